"""Syncing to the spool: shared writes, slow disks and failures."""

import asyncio
import os
import threading
from contextlib import suppress
from itertools import count

import pytest

from picknight.store import durable, spool_writer
from picknight.store.log import Unavailable
from picknight.store.spool_writer import Tail
from tests.store.helpers import row
from tests.store.spool.helpers import record


def fail_next_write(monkeypatch, *, landing):
    real = durable.write

    def write(file, data, at):
        monkeypatch.setattr(durable, "write", real)
        real(file, data[:landing], at)
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(durable, "write", write)


@pytest.mark.parametrize("landing", [0, 20, None])
async def test_a_failed_write_never_outlives_the_one_that_replaced_it(
    either_disk, log, killed, monkeypatch, landing
):
    for room in "ab":
        await log.create_room(room, room, row(1))
        await log.append(room, row(2))
    fail_next_write(monkeypatch, landing=landing)
    writes = log.append("a", row(3, "old")), log.append("b", row(3, "old"), row(4))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 2
    assert await log.read("a", 2) == await log.read("b", 2) == []
    await log.append("b", row(3, "new"))
    async with killed().open() as reopened:
        assert [await reopened.read(room, 2) for room in "ab"] == [[], [row(3, "new")]]


async def test_a_failed_write_is_erased_before_the_other_file_takes_over(log, killed, monkeypatch):
    await log.create_room("a", "ABCD", row(1))
    await log.append("a", row(2))
    monkeypatch.setattr(spool_writer, "LAP_BYTES", 1)
    fail_next_write(monkeypatch, landing=None)
    # A health check's record comes first, and the next check writes the very same bytes.
    writes = log._spool.submit(Tail(), []), log._spool.submit(log._tails["a"], record(3))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 2
    assert log._spool.lap == 0
    async with log._folding:
        await log._spool.submit(Tail(), [])
        await log.append("a", row(3, "new"))
        copy = killed()
    async with copy.open() as reopened:
        assert await reopened.read("a", 2) == [row(3, "new")]


async def test_the_health_check_fails_for_as_long_as_a_move_would(log, monkeypatch):
    await log.create_room("a", "ABCD", row(1))
    await log.append("a", row(2))
    real, large = durable.write, row(3, body=bytes(100_000))

    def nearly_full(file, data, at):
        if at + len(data) > os.fstat(file).st_size:
            raise OSError(28, "No space left on device")
        real(file, data, at)

    with monkeypatch.context() as patch:
        patch.setattr(durable, "write", nearly_full)
        for refused in (lambda: log.append("a", large), log.check):
            with pytest.raises(Unavailable, match="No space"):
                await refused()
    await log.check()
    await log.append("a", large)


async def test_any_fault_in_a_write_is_a_refusal_and_the_next_goes_ahead(
    either_disk, log, monkeypatch
):
    await log.create_room("a", "ABCD", row(1))
    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(durable, "write", None)
        await log.append("a", row(2))
    await log.append("a", row(2))


async def test_appends_of_one_turn_share_a_sync(log, monkeypatch):
    for room in "abc":
        await log.create_room(room, room, row(1))
        await log.append(room, row(2))
    real, writes = durable.write, []
    monkeypatch.setattr(durable, "write", lambda *write: writes.append(real(*write)))
    await asyncio.gather(*(log.append(room, row(3)) for room in "abc"))
    assert len(writes) == 1


@pytest.mark.parametrize("failing", [False, True])
async def test_the_event_loop_waits_only_for_a_quick_disk(log, monkeypatch, failing):
    await log.create_room("a", "ABCD", row(1))
    seqs, clock, on_the_loop = count(2), [0.0], []
    monkeypatch.setattr(spool_writer, "perf_counter", lambda: clock[0])

    def write(file, data, at):
        clock[0] += takes
        on_the_loop.append(threading.current_thread() is threading.main_thread())
        if failing:
            raise OSError(5, "Input/output error")

    monkeypatch.setattr(durable, "write", write)
    for takes, quick in [(0.0002, True), (0.01, False), (0.0002, True)]:  # noqa: B007
        for _ in range(60):
            with suppress(Unavailable):
                await log.append("a", row(2 if failing else next(seqs)))
        assert on_the_loop[-10:] == [quick] * 10
    assert on_the_loop[60:120].count(True) <= 2
