"""How long a room's moves wait while the server loads another room, which is very large."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from bench import load
from bench.ours import OurTable
from bench.servers import picknight

Events = list[dict[str, Any]]


def decks(scale: float) -> Iterator[Events]:
    """A deck of 1.7 MB, used and dropped 144 times, as the first release stored it."""
    points = dict.fromkeys(("drawing", "clay", "mime"), 50)
    cards = [
        {"word": f"word {n}", "points": points, "question": "é" * 290, "accept": ["x" * 90] * 2}
        for n in range(2_000)
    ]
    for number in range(1, round(144 * scale) + 1):
        yield [{"type": "deck-added", "number": number, "id": "a", "title": "A", "cards": cards}]
        yield [{"type": "deck-dropped", "number": number}]


def rows(scale: float) -> Iterator[Events]:
    """As many small rows as a room may have."""
    for number in range(round(100_000 * scale)):
        yield [{"type": "lock-set", "locked": number % 2 == 0}]


ROOMS: dict[str, Callable[[float], Iterator[Events]]] = {"decks": decks, "rows": rows}


async def measure(disk: Path, checkout: Path, history: Iterator[Events]) -> dict[str, float]:
    async with picknight(disk, checkout) as server:
        assert server.database is not None
        large, other = OurTable(server.clients, 1), OurTable(server.clients, 1)
        await load.set_up(server, [other], OurTable.connect)
        _fill(server.database, code := await large.create(), history)
        began, waits = time.perf_counter(), list[float]()
        joining = asyncio.create_task(large.phones[0].join(code))

        async def keep_moving(table: OurTable) -> None:
            while not joining.done():
                sent = time.perf_counter()
                await table.phones[0].do("lock", locked=len(waits) % 2 == 0)
                waits.append(time.perf_counter() - sent)
                await asyncio.sleep(0.005)
            await joining

        await load.set_up(server, [other], keep_moving)
        return {
            "load_ms": 1000 * (time.perf_counter() - began),
            "longest_wait_ms": 1000 * max(waits),
        }


def _fill(database: Path, code: str, history: Iterator[Events]) -> None:
    """Behind the server's back, which has not loaded the room yet."""
    with closing(sqlite3.connect(database)) as db:
        (room,) = db.execute("SELECT id FROM rooms WHERE code = ?", (code,)).fetchone()
        for seq, events in enumerate(history, 2):
            body = msgspec.json.encode({"v": 1, "events": events})
            row = (room, seq, f"#{seq}", time.time_ns() // 10**6, body)
            db.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?)", row)
        db.commit()
