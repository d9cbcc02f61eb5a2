"""One run: rooms keep playing while their servers, database and broker are killed in turn."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

import aiohttp

from chaos.phone import Network, Phone
from chaos.players import Group
from chaos.site import Site


@dataclass(frozen=True)
class Plan:
    """`calm` is the mean time between blows. `outages` are those of each service, in seconds."""

    kills: int
    moves: int
    calm: float
    outages: tuple[float, ...]
    slow_turns: int
    seconds: float


FULL = Plan(kills=20, moves=10_000, calm=4.0, outages=(0, 7, 0), slow_turns=2, seconds=290)
SHORT = Plan(kills=2, moves=150, calm=0.1, outages=(0,), slow_turns=0, seconds=200)


@dataclass
class Night:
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


async def play(site: Site, plan: Plan, seed: int) -> Night:
    """Ends within `plan.seconds`, whatever goes wrong. Failures are listed, not raised."""
    began, groups = time.monotonic(), _groups(plan)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        network = Network(site, http, Random(seed))
        try:
            async with asyncio.timeout(plan.seconds):
                await _play(network, plan, groups)
        except* TimeoutError:
            network.failures.append(f"the run was not over after {plan.seconds} s")
        except* Exception as errors:
            network.failures.append(f"the run broke off: {errors!r}")
    for server in site.servers:
        if server.process and server.process.poll() is not None and server.url:
            network.failures.append("a server stopped by itself")
        if traceback := server.traceback:
            network.failures.append(f"a server logged this:\n{traceback}")
        server.kill()
    return Night(plan, seed, groups, network.counts, network.failures, time.monotonic() - began)


async def _play(network: Network, plan: Plan, groups: list[Group]) -> None:
    async with asyncio.TaskGroup() as tasks:
        for server in network.site.servers:
            tasks.create_task(server.start())
    async with asyncio.TaskGroup() as tasks:
        for group in groups:
            tasks.create_task(group.gather(network))

    async def keep_playing(group: Group) -> None:
        await group.play_game()
        while not group.slow and (not blows.done() or network.counts["acknowledged"] < plan.moves):
            await group.play_game()

    async with asyncio.TaskGroup() as tasks:
        blows = tasks.create_task(_strike(network, plan, groups))
        for group in groups:
            tasks.create_task(keep_playing(group))
    async with asyncio.TaskGroup() as tasks:
        for group in groups:
            tasks.create_task(group.fetch_records())


async def _strike(network: Network, plan: Plan, groups: list[Group]) -> None:
    site, chance, counts = network.site, network.chance, network.counts
    services = {"database_restarts": site.database, "broker_restarts": site.broker}
    blows = [("kills", 0.0)] * plan.kills
    blows += [(name, away) for name in services if services[name] for away in plan.outages]
    chance.shuffle(blows)
    began = time.monotonic()
    for done, (kind, away) in enumerate(blows):
        onlooker = Phone(network)
        onlooker.code = chance.choice(groups).code
        await onlooker.go_deaf()
        # A busy machine makes up for slow restarts: no calm, and few moves to compete with them.
        late = time.monotonic() - began > (done + 1) * plan.seconds / 2 / len(blows)
        network.leisure = 5.0 if late else 0.4
        if not late:
            await asyncio.sleep(plan.calm * chance.uniform(0.5, 1.5))
        # The blow falls in a burst of moves, so that it catches some half done.
        network.rush.set()
        enough = counts["acknowledged"] + chance.randint(5, 15) * len(groups)
        while counts["acknowledged"] < enough:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        network.rush.clear()
        if service := services.get(kind):
            await asyncio.to_thread(service.kill)
            await asyncio.sleep(away)
            await asyncio.to_thread(service.start)
        else:
            server = chance.choice(site.servers)
            if server.process and server.process.poll() is not None:
                network.failures.append("a server stopped by itself")
            server.kill()
            await server.start()
        counts[kind] += 1
    network.rush.set()
