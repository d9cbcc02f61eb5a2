"""From the spool to the database, through kills, locks and sweeps."""

import asyncio
from contextlib import closing
from random import Random

import pytest

from picknight.errors import BadInput
from picknight.store import spool_writer, spooled, sqlite_file
from picknight.store.backup import restore
from picknight.store.log import Conflict, Unavailable
from picknight.store.spool_writer import Tail
from tests.store.helpers import row, until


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
