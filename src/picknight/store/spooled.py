"""A lone server's log. Rows are synced to the spool, and folded into SQLite many at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from itertools import chain, count
from pathlib import Path
from typing import Self

from picknight.store import spool, sqlite_file
from picknight.store.log import Conflict, LogPosition, Row, Unavailable
from picknight.store.spool import Spool
from picknight.store.spool_writer import SpoolWriter, Tail
from picknight.store.sqlite import SqliteLog, connect_both
from picknight.store.sqlite_writer import fold

FOLD_SECONDS = 30
FORGET_EVERY = 4
"""Folds. A room with no row since the last such round leaves memory."""

logger = logging.getLogger("picknight")


class SpooledLog(SqliteLog):
    """Holds its folder against other servers, so nobody else appends."""

    def __init__(
        self,
        path: Path,
        writing: sqlite3.Connection,
        reading: sqlite3.Connection,
        held: ExitStack,
        files: Spool,
    ) -> None:
        super().__init__(writing, reading, held)
        self._path = path
        self._spool = SpoolWriter(files)
        self._tails: dict[str, Tail] = {}
        self._folding = asyncio.Lock()
        self._failure: Unavailable | None = None
        self._rounds = asyncio.create_task(self._keep_folding())

    @classmethod
    async def open(cls, path: Path) -> Self:
        return cls(path, *await asyncio.to_thread(_recover, path))

    async def append(self, room: str, row: Row, *more: Row) -> None:
        if self._writer.failed:
            # While the database takes nothing, the spool must not grow.
            await self.check()
        if (tail := self._tails.get(room)) is None or not tail.seq:
            tail = await self._load(room)
        rows = [(room, row.seq, row.command_id, row.at, row.body)]
        for row in more:
            rows.append((room, row.seq, row.command_id, row.at, row.body))
        await self._spool.submit(tail, rows)

    async def read(self, room: str, after: int = 0) -> list[Row]:
        # Taken first: whatever has left it by then is in the database.
        unfolded = tail.unfolded[:] if (tail := self._tails.get(room)) else []
        rows = await super().read(room, after)
        last = rows[-1].seq if rows else after
        return rows + [Row(*row[1:]) for row in unfolded if row[1] > last]

    async def check(self) -> None:
        await self._fold()
        await super().check()
        self._writer.failed = False
        await self._spool.submit(Tail(), [])

    async def with_news(self, positions: Sequence[LogPosition]) -> list[LogPosition]:
        await self._fold()
        return await super().with_news(positions)

    async def release_codes(self, idle_since: int) -> int:
        await self._fold()
        return await super().release_codes(idle_since)

    async def delete_rooms(self, idle_since: int, max_rows: int | None = None) -> int:
        await self._fold()
        return await super().delete_rooms(idle_since, max_rows)

    async def close(self) -> None:
        if not self._open:
            return
        self._open = False
        self._rounds.cancel()
        await self._spool.close()
        try:
            await self._fold()
            spool.remove(self._path)
        except (Unavailable, OSError) as error:
            warning = "The latest moves are still in %s-spool-a and -b: keep them with it. %s"
            logger.warning(warning, self._path, error)
        await super().close()

    async def _change_idle_room(self, room: str, sql: str, *values: object) -> int:
        if (tail := self._tails.get(room)) and tail.busy:
            return 0
        self._tails.pop(room, None)
        return await self._change(sql, *values)

    async def _load(self, room: str) -> Tail:
        tail, found = self._tails.setdefault(room, Tail()), set[str]()

        def ask(db: sqlite3.Connection) -> int:
            ids = db.execute("SELECT command_id FROM log WHERE room = ?", (room,))
            found.update(id for (id,) in ids)
            return len(found)

        tail.waiting += 1
        try:
            # Asked of the writer, so that the answer follows any deletion that is under way.
            seq = await self._writer.submit(ask)
        finally:
            tail.waiting -= 1
        if not seq:
            raise Conflict("there is no such room")
        if not tail.seq:
            tail.seq, tail.command_ids = seq, found
        return tail

    async def _fold(self) -> None:
        earlier_failure = self._failure
        async with self._folding:
            # Or everyone in the queue would wait out a locked database in turn.
            if self._failure is not earlier_failure:
                raise Unavailable(str(self._failure))
            lap, unfolded = self._spool.lap, self._spool.unfolded
            taken = {tail: tail.unfolded[:] for tail in unfolded}
            try:
                if any(taken.values()):
                    # In the order of the table's key, so that each page is visited once.
                    await self._writer.submit(
                        lambda db: fold(db, chain.from_iterable(sorted(taken.values())))
                    )
            except Unavailable as error:
                self._failure = Unavailable(str(error))
                raise
            for tail, folded in taken.items():
                del tail.unfolded[: len(folded)]
                if not tail.unfolded:
                    unfolded.remove(tail)
            self._spool.folded_lap = lap

    async def _keep_folding(self) -> None:
        for round in count(1):
            with suppress(TimeoutError):
                async with asyncio.timeout(FOLD_SECONDS):
                    await self._spool.turned.wait()
            self._spool.turned.clear()
            with suppress(Unavailable):
                await self._fold()
            if round % FORGET_EVERY == 0:
                self._tails = {room: t for room, t in self._tails.items() if t.used or t.busy}
                for tail in self._tails.values():
                    tail.used = False


def _recover(path: Path) -> tuple[sqlite3.Connection, sqlite3.Connection, ExitStack, Spool]:
    with sqlite_file.explained(path), ExitStack() as held:
        sqlite_file.make_folder(path.parent)
        held.enter_context(closing(sqlite_file.lock_folder(path.parent)))
        left = spool.spooled(path)
        writing, reading = connect_both(path, held)
        with sqlite_file.transaction(writing):
            fold(writing, left)
        files = Spool(path)
        return writing, reading, held.pop_all(), files
