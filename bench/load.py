"""Opening rooms and playing in them. Only picks are timed: set-up never is, on either side."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from time import perf_counter, process_time
from typing import TypeVar

from bench.figures import Sample
from bench.servers import Server
from bench.tables import PICKS_A_GAME, TIMEOUT, Table
from bench.websocket import Failed

AT_ONCE = 50

AnyTable = TypeVar("AnyTable", bound=Table)


async def open_rooms(server: Server, count: int) -> list[Table]:
    tables = [server.table(server.clients) for _ in range(count)]
    await set_up(server, tables, lambda table: table.connect())
    return tables


async def deal(server: Server, tables: Sequence[Table]) -> None:
    await set_up(server, tables, lambda table: table.deal())


async def set_up(
    server: Server, tables: Sequence[AnyTable], step: Callable[[AnyTable], Awaitable[None]]
) -> None:
    try:
        for first in range(0, len(tables), AT_ONCE):
            async with asyncio.timeout(TIMEOUT):
                await asyncio.gather(*map(step, tables[first : first + AT_ONCE]))
    except TimeoutError:
        server.clients.fail(f"rooms were not ready after {TIMEOUT} s")
    except OSError as error:
        raise Failed(f"cannot open a room: {error}") from error
    await server.clients.settle()


@asynccontextmanager
async def timed(server: Server) -> AsyncIterator[Sample]:
    """The sample is filled in when the block ends."""
    sample = Sample()
    server.clients.delays = sample.delays
    received = server.clients.received
    # A collection in this process would be counted as the server's delay.
    gc.disable()
    cpu, own_cpu, began = server.cpu(), process_time(), perf_counter()
    try:
        yield sample
        sample.seconds = perf_counter() - began
        sample.cpu, sample.generator_cpu = server.cpu() - cpu, process_time() - own_cpu
        sample.received = server.clients.received - received
    finally:
        server.clients.delays = []
        gc.enable()


async def at_random_times(server: Server, turns: Sequence[Callable[[], None]], rate: float) -> None:
    """Take the turns at that average rate, however the server is coping."""
    due = perf_counter()
    for turn in turns:
        due += server.clients.chance.expovariate(rate)
        if (wait := due - perf_counter()) > 0:
            # The loop's timers count whole milliseconds, and a shorter one would spin.
            await asyncio.sleep(max(wait, 0.001))
        turn()


async def play(server: Server, tables: Sequence[Table], picks: int, rate: float | None) -> Sample:
    """That many picks at each table: `rate` a second in all, or else each as soon as it can be."""
    turns = [table.allow_one for table in tables] * picks
    server.clients.chance.shuffle(turns)
    async with timed(server) as sample:
        if rate is None:
            for table in tables:
                table.allow(picks)
        else:
            await at_random_times(server, turns, rate)
        await server.clients.settle()
    return sample


async def games(
    server: Server, tables: Sequence[Table], count: int = 1, rate: float | None = None
) -> Sample:
    """Whole games at every table, each checked against the picks that were sent."""
    total = Sample()
    for _ in range(count):
        await deal(server, tables)
        total += await play(server, tables, PICKS_A_GAME, rate)
        for table in tables:
            table.check()
    return total
