"""The log in one SQLite file."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Self

from picknight.store import sqlite_file
from picknight.store.log import Row, Unavailable
from picknight.store.spool import Spool
from picknight.store.sql import IDLE, SqlLog
from picknight.store.sqlite_writer import LogRow, Writer, insert, unavailable


class SqliteLog(SqlLog):
    """One thread writes and another reads, so that neither waits for the other."""

    def __init__(
        self, writing: sqlite3.Connection, reading: sqlite3.Connection, held: ExitStack
    ) -> None:
        self._writer = Writer(writing)
        self._reading = reading
        self._reader = ThreadPoolExecutor(1, "picknight-reader")
        self._held = held
        self._open = True

    @classmethod
    async def open(cls, path: Path, *, exclusive: bool) -> Self:
        return cls(*await asyncio.to_thread(_connect, path, exclusive))

    async def now(self) -> int:
        return time.time_ns() // 1_000_000

    async def check(self) -> None:
        # As many pages as a move dirties, so that a nearly full disk does not pass.
        await self._change("INSERT OR REPLACE INTO probe VALUES (1, randomblob(16384))")

    async def size(self) -> int:
        sql = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return int(await self._value(sql))

    async def create_room(self, room: str, code: str, first: Row) -> None:
        def create(db: sqlite3.Connection) -> int:
            if not db.in_transaction:
                with sqlite_file.transaction(db):
                    return create(db)
            db.execute("INSERT INTO rooms (id, code) VALUES (?, ?)", (room, code))
            try:
                insert(db, [_columns(room, first)])
            except Exception:
                if db.in_transaction:
                    db.execute("DELETE FROM rooms WHERE id = ?", (room,))
                raise
            return 1

        await self._writer.submit(create)

    async def append(self, room: str, row: Row, *more: Row) -> None:
        rows = [_columns(room, each) for each in (row, *more)]
        await self._writer.submit(lambda db: insert(db, rows))

    async def beat(self, rooms: Sequence[str], at: int) -> None:
        sql = """UPDATE rooms SET beat = ?
            WHERE id IN (SELECT value FROM json_each(?)) AND (beat IS NULL OR beat < ?)"""
        if rooms:
            await self._change(sql, at, json.dumps(list(rooms)), at)

    async def close(self) -> None:
        self._open = False
        await self._writer.close()
        await asyncio.to_thread(self._reader.shutdown)
        await asyncio.to_thread(self._held.close)

    async def _delete_room(self, room: str, idle_since: int, max_rows: int) -> int:
        sql = f"DELETE FROM rooms WHERE id = ? AND {IDLE}"
        return await self._change(sql, room, idle_since, max_rows)

    async def _change(self, sql: str, *values: object) -> int:
        return await self._writer.submit(lambda db: db.execute(sql, values).rowcount)

    async def _fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        if not self._open:
            raise Unavailable("The log is closed")
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._reader, lambda: self._reading.execute(sql, values).fetchall()
            )
        except sqlite3.Error as error:
            raise unavailable(error) from error


def _columns(room: str, row: Row) -> LogRow:
    return room, row.seq, row.command_id, row.at, row.body


def _connect(
    path: Path, exclusive: bool
) -> tuple[sqlite3.Connection, sqlite3.Connection, ExitStack]:
    """One connection to write through and one to read, at the current schema."""
    with sqlite_file.explained(path), ExitStack() as held:
        sqlite_file.make_folder(path.parent)
        if exclusive:
            held.enter_context(closing(sqlite_file.lock_folder(path.parent)))
        writing = held.enter_context(closing(sqlite_file.connect(path)))
        sqlite_file.prepare(writing, path)
        # Without the lock, a server of the first release could still be writing its spool.
        if exclusive:
            spool = Spool(path)
            with sqlite_file.transaction(writing):
                spool.fold(writing)
            spool.clear(writing)
        return writing, held.enter_context(closing(sqlite_file.connect(path))), held.pop_all()
