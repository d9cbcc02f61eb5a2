"""The parts of a run. Each starts servers of its own, and returns its share of the report."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench import figures, load, strokes
from bench.servers import Server, boardgame_io, picknight
from bench.tables import PICKS_A_GAME, ROUNDS, SEATS

Report = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    rooms: int = 200
    rate: int = 500
    rounds: int = 5
    warm_up_games: int = 3
    unpaced_games: int = 3
    connections: int = 5_000
    drawing_rooms: int = 40
    seconds: float = 8


QUICK = Plan(rooms=40, rounds=1, connections=1_000, seconds=2)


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
        await load.games(young, await load.open_rooms(young, plan.rooms), plan.warm_up_games)
        young.clients.leave()
        async with picknight(disk) as old:
            played = await load.open_rooms(old, plan.rooms)
            await load.games(old, played, 9)
            tables = await load.open_rooms(young, plan.rooms)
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
            "idle_room_us_a_second": 1e6 * idle / (10 * plan.rooms),
        }
    }


async def _among_many_rooms(plan: Plan, disk: Path) -> tuple[figures.Sample, float]:
    """A round among ten times the rooms, and then their idle load."""
    async with picknight(disk) as server:
        tables = await load.open_rooms(server, 10 * plan.rooms)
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


async def lab(plan: Plan, disk: Path) -> Report:
    from bench.lab import measure

    return {"lab": measure()}


PARTS: dict[str, Callable[[Plan, Path], Awaitable[Report]]] = {
    "picks": picks,
    "memory": memory,
    "growth": growth,
    "strokes": drawing,
    "lab": lab,
}
