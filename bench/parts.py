"""The parts of a run. Each starts servers of its own, and returns its share of the report."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from bench import figures, load, loading, pages, strokes
from bench.guesses import CARDS, GuessingRoom
from bench.servers import ROOT, Server, boardgame_io, picknight
from bench.tables import PICKS_A_GAME, ROUNDS, SEATS

Report = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    rooms: int = 200
    rate: int = 500
    rounds: int = 3
    warm_up_games: int = 3
    unpaced_games: int = 2
    storing_rooms: int = 50
    storing_rate: int = 200
    """Slow enough for boardgame.io's file store to keep up."""
    connections: int = 5_000
    growth_rooms: int = 100
    drawing_rooms: int = 40
    guessing_people: tuple[int, ...] = (5, 15, 50)
    guessing_turns: int = 5
    large_room_scale: float = 1
    first_loads: int = 7
    seconds: float = 5
    compare: str | None = None
    """Another checkout, whose server also runs the parts `guesses`, `loading` and `page`."""


QUICK = Plan(
    rooms=40,
    rounds=1,
    storing_rooms=20,
    connections=1_000,
    growth_rooms=40,
    guessing_turns=1,
    large_room_scale=0.1,
    first_loads=2,
    seconds=2,
)


async def picks(plan: Plan, disk: Path) -> Report:
    async with picknight(disk) as ours, boardgame_io() as theirs:
        sides = [(s, await load.open_rooms(s, plan.rooms)) for s in (ours, theirs)]
        for server, tables in sides:
            await load.games(server, tables, plan.warm_up_games)
        rounds: list[list[figures.Figures]] = [[], []]
        for number in range(plan.rounds):
            order = (1, 0) if number % 2 else (0, 1)
            paced = {side: await load.games(*sides[side], rate=plan.rate) for side in order}
            for side in order:
                unpaced = await load.games(*sides[side], plan.unpaced_games)
                rounds[side].append(figures.of_round(paced[side], unpaced))
    by_round = figures.ratios_by_round(*rounds)
    slowest = min(each["paced_picks"] for side in rounds for each in side)
    return {
        "pace_held": slowest >= 0.9 * plan.rate,
        "ratios": figures.medians(by_round),
        "ratios_by_round": by_round,
        "picknight": figures.medians(rounds[0]) | {"picks_stored": ours.clients.acknowledged},
        "boardgame_io": figures.medians(rounds[1]),
    }


async def storing(plan: Plan, disk: Path) -> Report:
    with tempfile.TemporaryDirectory(prefix="bench-", dir=disk) as store:
        async with picknight(disk) as ours, boardgame_io(Path(store)) as theirs:
            sides = [(s, await load.open_rooms(s, plan.storing_rooms)) for s in (ours, theirs)]
            for server, tables in sides:
                await load.games(server, tables, plan.warm_up_games)
            rounds: list[list[figures.Sample]] = [[], []]
            for number in range(plan.rounds):
                for side in (1, 0) if number % 2 else (0, 1):
                    rounds[side].append(await load.games(*sides[side], rate=plan.storing_rate))
    mine, other = ([sample.microseconds_each for sample in side] for side in rounds)
    by_round = [a / b for a, b in zip(mine, other, strict=True)]
    return {
        "pace_held": min(each.rate for side in rounds for each in side) >= 0.8 * plan.storing_rate,
        "ratios": {"cpu_per_pick_storing": median(by_round)},
        "storing_ratios_by_round": by_round,
        "picknight": {"cpu_per_pick_storing_us": median(mine)},
        "boardgame_io": {"cpu_per_pick_storing_us": median(other)},
    }


async def guesses(plan: Plan, disk: Path) -> Report:
    """Each way of sending has a server of its own, and they take turns card by card."""
    checkouts = {"patches": ROOT, "whole_views": ROOT}
    if plan.compare:
        checkouts["compared"] = Path(plan.compare)
    async with AsyncExitStack() as running:
        servers = {
            way: await running.enter_async_context(picknight(disk, checkout))
            for way, checkout in checkouts.items()
        }
        # A first turn loads the dictionary.
        await _guessing(servers, people=5, turns=1)
        return {
            "guesses": {
                str(people): await _guessing(servers, people, plan.guessing_turns)
                for people in plan.guessing_people
            }
        }


async def _guessing(servers: dict[str, Server], people: int, turns: int) -> Report:
    samples = {way: figures.Sample() for way in servers}
    for _ in range(turns):
        rooms = {
            way: GuessingRoom(server.clients, people, patches=way == "patches")
            for way, server in servers.items()
        }
        for way, room in rooms.items():
            await load.set_up(servers[way], [room], GuessingRoom.start_turn)
        for card in range(CARDS):
            for way, room in rooms.items():
                samples[way] += await room.play_card(servers[way], card)
        for server in servers.values():
            server.clients.leave()
    return {
        way: {
            "bytes_per_browser": sample.received / len(sample.delays) / people,
            "cpu_us": sample.microseconds_each,
        }
        for way, sample in samples.items()
    }


async def large_rooms(plan: Plan, disk: Path) -> Report:
    checkouts = {"ours": ROOT} | ({"compared": Path(plan.compare)} if plan.compare else {})
    return {
        "loading": {
            room: {
                name: await loading.measure(disk, checkout, history(plan.large_room_scale))
                for name, checkout in checkouts.items()
            }
            for room, history in loading.ROOMS.items()
        }
    }


async def memory(plan: Plan, disk: Path) -> Report:
    ours, theirs = await _memory(picknight(disk), plan), await _memory(boardgame_io(), plan)
    return {
        "ratios": {"memory_per_room": ours["kib_per_room"] / theirs["kib_per_room"]},
        "picknight": ours,
        "boardgame_io": theirs,
    }


async def _memory(starting: AbstractAsyncContextManager[Server], plan: Plan) -> dict[str, float]:
    rooms = plan.connections // SEATS
    async with starting as server:
        # One game first, so that code which is loaded on first use is not charged to the rooms.
        await load.games(server, await load.open_rooms(server, 1))
        before = server.memory()
        tables = await load.open_rooms(server, rooms)
        await load.deal(server, tables)
        for first in range(0, rooms, load.AT_ONCE):
            await load.play(server, tables[first : first + load.AT_ONCE], PICKS_A_GAME // 2, None)
        await asyncio.sleep(plan.seconds)
        await server.clients.settle()
        after = server.memory()
    return {
        "mib_empty": before / 2**20,
        "mib_full": after / 2**20,
        "kib_per_room": (after - before) / rooms / 2**10,
    }


async def growth(plan: Plan, disk: Path) -> Report:
    """A machine's speed drifts, so each case takes turns with the one that it is held against."""
    first, tenth = figures.Sample(), figures.Sample()
    async with picknight(disk) as young:
        # In rooms that then empty. A cold start would make the first game look the dearer.
        await load.games(young, await load.open_rooms(young, plan.growth_rooms), plan.warm_up_games)
        young.clients.leave()
        async with picknight(disk) as old:
            played = await load.open_rooms(old, plan.growth_rooms)
            await load.games(old, played, 9)
            tables = await load.open_rooms(young, plan.growth_rooms)
            await load.deal(young, tables)
            await load.deal(old, played)
            for _ in range(ROUNDS):
                first += await load.play(young, tables, SEATS, plan.rate)
                tenth += await load.play(old, played, SEATS, plan.rate)
        few = await load.games(young, tables, rate=plan.rate)
        many, idle = await _among_many_rooms(plan, disk)
        few += await load.games(young, tables, rate=plan.rate)
    return {
        "growth": {
            "first_game_us": first.microseconds_each,
            "tenth_game_us": tenth.microseconds_each,
            "usual_rooms_us": few.microseconds_each,
            "ten_times_the_rooms_us": many.microseconds_each,
            "idle_room_us_a_second": 1e6 * idle / (10 * plan.growth_rooms),
        }
    }


async def _among_many_rooms(plan: Plan, disk: Path) -> tuple[figures.Sample, float]:
    """A round among ten times the rooms, and then their idle load."""
    async with picknight(disk) as server:
        tables = await load.open_rooms(server, 10 * plan.growth_rooms)
        await load.deal(server, tables)
        # A fifth of the rooms in each round, so that one more round is a whole game's mix of picks.
        for round in range(1, ROUNDS):
            await load.play(server, tables[round::ROUNDS], SEATS * round, None)
        return await load.play(server, tables, SEATS, plan.rate), await _idle_load(server, plan)


async def _idle_load(server: Server, plan: Plan) -> float:
    """The share of a core that goes on pings and upkeep while nobody moves."""
    async with load.timed(server) as sample:
        await asyncio.sleep(plan.seconds)
    return sample.cpu / sample.seconds


async def drawing(plan: Plan, disk: Path) -> Report:
    async with picknight(disk) as server:
        sample = await strokes.draw(server, plan.drawing_rooms, plan.seconds)
    return {
        "strokes": {
            "cpu_per_delivery_us": sample.microseconds_each,
            "deliveries_a_second": sample.rate,
            "p99_ms": 1000 * figures.percentile(sample.delays, 99),
        }
    }


async def page(plan: Plan, disk: Path) -> Report:
    checkouts = {"picknight": ROOT} | ({"compared": Path(plan.compare)} if plan.compare else {})
    async with AsyncExitStack() as stack:
        scratch, servers = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        for name, checkout in checkouts.items():
            static = pages.build_client(checkout, scratch / name)
            servers[name] = await stack.enter_async_context(picknight(disk, checkout, static))
        browser = await stack.enter_async_context(pages.chromium())
        loads: dict[str, list[figures.Figures]] = {name: [] for name in servers}
        # The first round warms the browser up, and is dropped.
        for number in range(1 + plan.first_loads):
            for name in sorted(servers, reverse=number % 2 == 1):
                loads[name].append(await pages.first_load(browser, servers[name]))
        return {
            "page": {
                name: {**figures.medians(loads[name][1:]), **await pages.sculpting(browser, server)}
                for name, server in servers.items()
            }
        }


async def lab(plan: Plan, disk: Path) -> Report:
    from bench.lab import measure

    return {"lab": measure()}


PARTS: dict[str, Callable[[Plan, Path], Awaitable[Report]]] = {
    "picks": picks,
    "storing": storing,
    "guesses": guesses,
    "loading": large_rooms,
    "memory": memory,
    "growth": growth,
    "strokes": drawing,
    "page": page,
    "lab": lab,
}
