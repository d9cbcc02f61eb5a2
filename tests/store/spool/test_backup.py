"""Backup and restore, with moves that are still in the spool."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from itertools import count

from picknight.store import spool, spool_writer
from picknight.store.backup import back_up, restore
from tests.store.helpers import LonePlace, row, until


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
