"""The spool: what a kill or a pulled plug leaves in it must be all that was acknowledged."""

import asyncio
import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

from picknight.errors import BadInput
from picknight.store import durable, spool, spool_writer, spooled, sqlite_file
from picknight.store.backup import back_up, restore
from picknight.store.log import Conflict, Unavailable
from picknight.store.spool import Spool, encode
from picknight.store.spool_writer import Tail
from tests.store.helpers import LonePlace, row, until

FROZEN = Path(__file__).parent / "fixtures" / "spool-format-1"


@pytest.fixture
def place(tmp_path):
    return LonePlace(tmp_path / "data")


@pytest.fixture(params=["on the loop", "in a thread"])
def either_disk(request, monkeypatch):
    quick = {"on the loop": 3600, "in a thread": 0}[request.param]
    monkeypatch.setattr(spool_writer, "QUICK_SYNC", quick)


@pytest.fixture
def killed(place, tmp_path):
    """Gives a copy of the folder, as a kill would leave it now."""
    numbers = count()

    def copy():
        folder = tmp_path / f"killed-{next(numbers)}"
        folder.mkdir()
        for file in place.data.glob("*-spool-*"):
            shutil.copy(file, folder)
        with (
            closing(sqlite3.connect(place.data / "picknight.db")) as live,
            closing(sqlite3.connect(folder / "picknight.db")) as db,
        ):
            live.backup(db)
        return LonePlace(folder)

    return copy


def record(seq, size=10):
    return [("a", seq, f"c{seq}", seq, b"x" * size)]


def fail_next_write(monkeypatch, *, landing):
    real = durable.write

    def write(file, data, at):
        monkeypatch.setattr(durable, "write", real)
        real(file, data[:landing], at)
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(durable, "write", write)


def test_a_torn_write_costs_only_itself(tmp_path):
    database, file = tmp_path / "db", tmp_path / "db-spool-a"
    with closing(Spool(database)) as files:
        files._lap = 0
        # An earlier lap leaves records of the same lengths, each just where a new one would start.
        files.write(encode(record(seq)) for seq in range(1, 9))
        files.turn()
        files.turn()
        files.write([encode(record(11))])
        before, start = file.read_bytes(), files.end
        files.write([encode(record(12))])
        after, end = file.read_bytes(), files.end
    assert spool.spooled(database) == record(11) + record(12)
    for cut in range(start, end):
        for torn in (after[:cut] + before[cut:], before[:cut] + after[cut:], after[:cut]):
            file.write_bytes(torn)
            assert spool.spooled(database) == record(11) + record(12) * (torn == after)


def test_the_older_lap_is_read_first_whichever_file_it_is_in(tmp_path):
    with closing(Spool(tmp_path / "db")) as files:
        for seq in range(1, 5):
            files.write([encode(record(seq))])
            assert [row[1] for row in spool.spooled(tmp_path / "db")] == [seq - 1, seq][seq == 1 :]
            files.turn()


@pytest.mark.skipif(sys.platform == "win32", reason="it syncs after each write instead")
def test_every_write_is_synced_and_private(tmp_path):
    import fcntl

    with closing(Spool(tmp_path / "db")) as files:
        for file in files._files:
            assert fcntl.fcntl(file, fcntl.F_GETFL) & os.O_DSYNC
            assert os.fstat(file).st_mode & 0o077 == 0


@pytest.mark.parametrize("seed", range(6))
async def test_a_kill_at_any_moment_leaves_what_was_acknowledged(
    place, killed, either_disk, monkeypatch, seed
):
    monkeypatch.setattr(spool_writer, "LAP_BYTES", 1500)
    random, rooms, copies = Random(seed), {room: [row(1)] for room in "abc"}, []

    async def play(room):
        rows = rooms[room]
        for _ in range(40):
            first = len(rows) + random.choice([1, 1, 1, 1, 0, 2])
            new = [
                row(
                    seq,
                    f"c{random.randrange(2, 300)}",
                    body=random.randbytes(seq * 4),
                )
                for seq in range(first, first + random.randint(1, 3))
            ]
            ids = [each.command_id for each in rows + new]
            if first == len(rows) + 1 and len(set(ids)) == len(ids):
                await log.append(room, *new)
                rows += new
            else:
                with pytest.raises(Conflict):
                    await log.append(room, *new)
            if (luck := random.random()) < 0.05:
                copies.append((room, rows[:], killed()))
            elif luck < 0.3:
                after = random.randrange(len(rows) + 1)
                assert await log.read(room, after) == rows[after:]

    async with place.open() as log:
        for room in rooms:
            await log.create_room(room, room, row(1))
        await asyncio.gather(*map(play, rooms))
        copies.append(("a", rooms["a"], killed()))
        assert log._spool.lap >= 2
    for room, rows, copy in copies:
        async with copy.open() as log:
            assert await log.read(room) == rows
    assert not list(place.data.glob("*spool*"))
    assert await place.sql("SELECT count(*) FROM log") == [(sum(map(len, rooms.values())),)]


async def test_a_file_is_not_reused_before_its_rows_are_folded(place, log, killed, monkeypatch):
    monkeypatch.setattr(spool_writer, "LAP_BYTES", 1)
    await log.create_room("a", "ABCD", row(1))
    async with log._folding:
        for seq in range(2, 10):
            await log.append("a", row(seq))
        copy = killed()
    assert await copy.sql("SELECT count(*) FROM log") == [(1,)]
    async with copy.open() as reopened:
        assert await reopened.read("a") == [row(seq) for seq in range(1, 10)]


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


@pytest.fixture
async def locked(place, monkeypatch):
    """A log whose rooms have a row in the spool, and a rival who holds the database's lock."""
    connect = sqlite_file.connect
    monkeypatch.setattr(sqlite_file, "connect", lambda path, timeout=0: connect(path, timeout))
    async with place.open() as log:
        for room in "abc":
            await log.create_room(room, room, row(1))
            await log.append(room, row(2))
        with closing(connect(place.data / "picknight.db")) as rival:
            rival.execute("BEGIN IMMEDIATE")
            yield log, rival


async def test_moves_go_on_until_a_fold_fails_and_then_share_one_try(place, locked, monkeypatch):
    log, rival = locked
    await log.append("a", row(3))
    with pytest.raises(Unavailable):
        await log.check()
    submit, tries = log._writer.submit, []
    monkeypatch.setattr(log._writer, "submit", lambda work: tries.append(work) or submit(work))
    moves = log.append("a", row(4)), log.append("b", row(3)), log.append("c", row(3))
    outcomes = await asyncio.gather(*moves, return_exceptions=True)
    assert ([type(outcome) for outcome in outcomes], len(tries)) == ([Unavailable] * 3, 1)
    assert await log.read("a", 1) == [row(2), row(3)]
    rival.rollback()
    await log.append("a", row(4))
    assert await place.sql("SELECT max(seq) FROM log") == [(3,)]


async def test_a_room_is_not_forgotten_while_its_rows_cannot_be_folded(locked, monkeypatch):
    log, _ = locked
    monkeypatch.setattr(spooled, "FOLD_SECONDS", 0.001)
    monkeypatch.setattr(spooled, "FORGET_EVERY", 1)
    log._tails["quiet"] = Tail()
    log._spool.turned.set()
    await until(lambda: "quiet" not in log._tails)
    assert await log.read("a") == [row(1), row(2)]


async def test_a_stop_that_cannot_fold_keeps_the_spool_and_says_so(place, locked, caplog, tmp_path):
    log, rival = locked
    await log.close()
    rival.rollback()
    assert "picknight.db-spool-a and -b: keep them" in caplog.text
    with pytest.raises(BadInput, match="latest moves are in the spool"):
        restore(place.data / "picknight.db", tmp_path / "elsewhere", None)
    async with place.open() as reopened:
        assert await reopened.read("a") == [row(1), row(2)]


async def test_rows_are_folded_unasked_and_a_quiet_room_is_forgotten(place, monkeypatch):
    monkeypatch.setattr(spooled, "FOLD_SECONDS", 0.001)
    async with place.open() as log:
        await log.create_room("a", "ABCD", row(1))
        await log.append("a", row(2))
        await until(lambda: not log._tails)
        assert await place.sql("SELECT max(seq) FROM log") == [(2,)]
        with pytest.raises(Conflict):
            await log.append("a", row(3, "c2"))
        await log.append("a", row(3))


@pytest.mark.parametrize("sweep", ["delete_rooms", "release_codes"])
async def test_a_sweep_spares_a_room_whose_move_is_only_in_the_spool(log, monkeypatch, sweep):
    await log.create_room("a", "ABCD", row(1))
    idle_rooms = log._idle_rooms

    async def woken_once_listed(*arguments):
        async for room in idle_rooms(*arguments):
            await log.append(room, row(2, at=50))
            yield room

    monkeypatch.setattr(log, "_idle_rooms", woken_once_listed)
    assert await getattr(log, sweep)(50) == 0
    assert (await log.find_room("ABCD"), await log.read("a", 1)) == ("a", [row(2, at=50)])


async def test_a_deleted_room_does_not_come_back_from_the_spool(log, killed):
    await log.create_room("a", "ABCD", row(1))
    await log.append("a", row(2))
    assert await log.delete_rooms(50) == 1
    async with killed().open() as reopened:
        assert await reopened.read("a") == []


async def test_a_backup_holds_every_move_acknowledged_before_it(place, tmp_path, monkeypatch):
    monkeypatch.setattr(spool_writer, "LAP_BYTES", 2000)
    acknowledged = [row(1)]

    async def play():
        for seq in count(2):
            await log.append("a", row(seq))
            acknowledged.append(row(seq))

    async with place.open() as log:
        await log.create_room("a", "ABCD", row(1))
        playing = asyncio.create_task(play())
        await until(lambda: len(acknowledged) > 20)
        for attempt in range(5):
            before, out = acknowledged[:], tmp_path / f"{attempt}.db"
            await asyncio.to_thread(back_up, out, *place)
            restore(out, *(copy := LonePlace(tmp_path / f"copy{attempt}")))
            async with copy.open() as restored:
                assert (await restored.read("a"))[: len(before)] == before
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing


async def test_a_backup_starts_again_if_the_spool_moves_on_under_it(
    place, log, tmp_path, monkeypatch
):
    await log.create_room("a", "ABCD", row(1))
    await log.append("a", row(2))
    real, loop = spool.spooled, asyncio.get_running_loop()

    async def two_laps():
        monkeypatch.setattr(spool_writer, "LAP_BYTES", 1)
        for seq in (3, 4, 5):
            await log.append("a", row(seq))
            await log._fold()

    def late(path):
        monkeypatch.setattr(spool, "spooled", real)
        asyncio.run_coroutine_threadsafe(two_laps(), loop).result()
        return real(path)

    monkeypatch.setattr(spool, "spooled", late)
    await asyncio.to_thread(back_up, tmp_path / "backup.db", *place)
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        assert backup.execute("SELECT count(*) FROM log").fetchall() == [(5,)]


async def test_a_restore_leaves_out_the_spool_of_a_lost_database(place, log, killed, tmp_path):
    await log.create_room("a", "ABCD", row(1))
    back_up(tmp_path / "backup.db", *place)
    await log.append("a", row(2))
    ((copy := killed()).data / "picknight.db").unlink()
    restore(tmp_path / "backup.db", *copy)
    async with copy.open() as restored:
        assert await restored.read("a") == [row(1)]


async def test_the_frozen_spool_opens_whole(place):
    async with place.open() as log:
        for room in ("a", "Zoë"):
            await log.create_room(room, room, row(1))
    shutil.copytree(FROZEN, place.data, dirs_exist_ok=True)
    async with place.open() as log:
        assert await log.read("a") == [row(seq) for seq in range(1, 6)]
        assert await log.read("Zoë", 1) == [row(2, "2:🎲", 1_800_000_000_000, bytes(range(256)))]


async def test_a_spool_from_a_newer_release_is_refused_and_left_alone(place):
    shutil.copytree(FROZEN, place.data)
    file = place.data / "picknight.db-spool-a"
    file.write_bytes(newer := file.read_bytes().replace(b"spool\n\1\0", b"spool\n\2\0"))
    with pytest.raises(BadInput, match="newer release"):
        async with place.open():
            pass
    assert file.read_bytes() == newer
