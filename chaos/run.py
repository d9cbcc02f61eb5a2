"""One run: rooms keep playing while their servers, database and broker are killed in turn."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

import aiohttp

from chaos.phone import Network, Phone
from chaos.players import Group
from chaos.servers import Deployment


@dataclass(frozen=True)
class Plan:
    """In seconds, `interval` is the mean time between kills, and `outages` are each service's."""

    kills: int
    moves: int
    interval: float
    outages: tuple[float, ...]
    slow_turns: int
    seconds: float


FULL = Plan(kills=20, moves=10_000, interval=4.0, outages=(0, 7, 0), slow_turns=2, seconds=290)
SHORT = Plan(kills=2, moves=150, interval=0.1, outages=(0,), slow_turns=0, seconds=200)


@dataclass
class Run:
    """What happened, as seen from outside the servers."""

    plan: Plan
    seed: int
    groups: list[Group]
    counts: Counter[str]
    failures: list[str]
    seconds: float


def _groups(plan: Plan) -> list[Group]:
    draft, party = {"game": "pick-and-pass"}, {"game": "pick-n-choose", "typing": True}
    groups = [Group(4, draft), Group(2, draft | {"seats": 4}), Group(2, party)]
    if plan.slow_turns:
        groups += [
            Group(8, draft),
            Group(4, draft | {"pick_time": 5_000}),
            Group(2, draft | {"bots": ["expert"]}),
            *(Group(size, party) for size in (3, 4, 6)),
            *(Group(4, party, slow=True) for _ in range(plan.slow_turns)),
        ]
    return groups


async def play(deployment: Deployment, plan: Plan, seed: int) -> Run:
    """Ends within `plan.seconds`, whatever goes wrong. Failures are listed, not raised."""
    began, groups = time.monotonic(), _groups(plan)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        network = Network(deployment, http, Random(seed))
        try:
            async with asyncio.timeout(plan.seconds):
                await _play(network, plan, groups)
        except* TimeoutError:
            network.failures.append(f"the run was not over after {plan.seconds} s")
        except* Exception as errors:
            network.failures.append(f"the run broke off: {errors!r}")
    for server in deployment.servers:
        if server.process and server.process.poll() is not None and server.url:
            network.failures.append("a server stopped by itself")
        if traceback := server.traceback:
            network.failures.append(f"a server logged this:\n{traceback}")
        server.kill()
    return Run(plan, seed, groups, network.counts, network.failures, time.monotonic() - began)


async def _play(network: Network, plan: Plan, groups: list[Group]) -> None:
    async with asyncio.TaskGroup() as tasks:
        for server in network.deployment.servers:
            tasks.create_task(server.start())
    async with asyncio.TaskGroup() as tasks:
        for group in groups:
            tasks.create_task(group.gather(network))

    async def keep_playing(group: Group) -> None:
        await group.play_game()
        while not group.slow and (not kills.done() or network.counts["acknowledged"] < plan.moves):
            await group.play_game()

    async with asyncio.TaskGroup() as tasks:
        kills = tasks.create_task(_kill_in_turn(network, plan, groups))
        for group in groups:
            tasks.create_task(keep_playing(group))
    async with asyncio.TaskGroup() as tasks:
        for group in groups:
            tasks.create_task(group.fetch_records())


async def _kill_in_turn(network: Network, plan: Plan, groups: list[Group]) -> None:
    deployment, chance, counts = network.deployment, network.chance, network.counts
    services = {"database_restarts": deployment.database, "broker_restarts": deployment.broker}
    kills = [("kills", 0.0)] * plan.kills
    kills += [(name, away) for name in services if services[name] for away in plan.outages]
    chance.shuffle(kills)
    began = time.monotonic()
    for done, (kind, away) in enumerate(kills):
        watcher = Phone(network)
        watcher.code = chance.choice(groups).code
        await watcher.stop_reading()
        # A busy machine makes up for slow restarts: no pauses, and few moves to compete with them.
        late = time.monotonic() - began > (done + 1) * plan.seconds / 2 / len(kills)
        network.think_time = 5.0 if late else 0.4
        if not late:
            await asyncio.sleep(plan.interval * chance.uniform(0.5, 1.5))
        # The kill comes in a burst of moves, so that it catches some half done.
        network.burst.set()
        enough = counts["acknowledged"] + chance.randint(5, 15) * len(groups)
        while counts["acknowledged"] < enough:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        network.burst.clear()
        if service := services.get(kind):
            await asyncio.to_thread(service.kill)
            await asyncio.sleep(away)
            await asyncio.to_thread(service.start)
        else:
            server = chance.choice(deployment.servers)
            if server.process and server.process.poll() is not None:
                network.failures.append("a server stopped by itself")
            server.kill()
            await server.start()
        counts[kind] += 1
    network.burst.set()
