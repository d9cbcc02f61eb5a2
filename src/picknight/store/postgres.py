"""The log in PostgreSQL, shared by any number of processes."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from itertools import count
from typing import Any, Self

import asyncpg

from picknight.errors import BadInput
from picknight.store import postgres_database as database
from picknight.store.log import Conflict, LogPosition, Row, Unavailable
from picknight.store.sql import IDLE, SqlLog

POOL_SIZE = 10


class PostgresLog(SqlLog):
    """No call waits more than a few seconds. Lost connections are replaced by the next calls."""

    def __init__(self, url: str) -> None:
        self._connections: list[asyncpg.Connection] = []
        # The server's process ids for the connections that are in use.
        self._busy: set[int] = set()
        self._pool = asyncpg.create_pool(
            url, min_size=0, max_size=POOL_SIZE, connect=self._connect, reset=_keep_session
        )

    @classmethod
    async def open(cls, url: str) -> Self:
        async with database.connected(url) as db, db.transaction(isolation="read_committed"):
            await database.migrate(db)
        log = cls(url)
        await log._pool
        return log

    async def now(self) -> int:
        sql = "SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
        return int(await self._value(sql))

    async def check(self) -> None:
        await self._change("INSERT INTO probe VALUES (1) ON CONFLICT (id) DO UPDATE SET id = 1")

    async def size(self) -> int:
        return int(await self._value("SELECT pg_database_size(current_database())"))

    async def create_room(self, room: str, code: str, first: Row) -> None:
        if first.seq != 1:
            raise Conflict("the row before it is missing")
        sql = """WITH room AS (INSERT INTO rooms (id, code) VALUES (?, ?) RETURNING id)
            INSERT INTO log SELECT id, 1, ?, ?, ? FROM room"""
        await self._change(sql, room, code, first.command_id, first.at, first.body)

    async def append(self, room: str, row: Row, *more: Row) -> None:
        sql = """INSERT INTO log SELECT room, seq + place, new.command_id, new.at, new.body
            FROM log, unnest(?::text[], ?::bigint[], ?::bytea[])
                WITH ORDINALITY AS new (command_id, at, body, place)
            WHERE room = ? AND seq = ? ORDER BY place"""
        columns = zip(*((r.command_id, r.at, r.body) for r in (row, *more)), strict=True)
        if not await self._change(sql, *map(escaped, columns), room, row.seq - 1):
            raise Conflict("the row before it is missing")

    async def with_news(self, positions: Sequence[LogPosition]) -> list[LogPosition]:
        # Not EXISTS, which the planner may answer by hashing the whole table.
        sql = """SELECT place FROM unnest(?::text[], ?::text[], ?::bigint[])
                WITH ORDINALITY AS mark (room, surface, next, place)
            WHERE CASE WHEN surface IS NULL
                THEN (SELECT true FROM log WHERE room = mark.room AND seq = mark.next)
                ELSE (SELECT true FROM edits
                    WHERE room = mark.room AND surface = mark.surface AND first_edit = mark.next)
            END ORDER BY place"""
        if not positions:
            return []
        columns = map(escaped, zip(*positions, strict=True))
        return [positions[place - 1] for (place,) in await self._fetch(sql, *columns)]

    async def beat(self, rooms: Sequence[str], at: int) -> None:
        # Locked in one order, or two processes that serve the same rooms could deadlock.
        sql = """UPDATE rooms SET beat = ? WHERE id IN (
            SELECT id FROM rooms WHERE id = ANY (?) AND (beat IS NULL OR beat < ?)
            ORDER BY id FOR NO KEY UPDATE)"""
        if rooms:
            await self._change(sql, at, [_escape(room) for room in rooms], at)

    async def close(self) -> None:
        # When cancelled, the pool cuts its connections.
        with suppress(*database.FAILURES):
            async with asyncio.timeout(database.TIMEOUT_SECONDS):
                await self._pool.close()

    async def _delete_room(self, room: str, idle_since: int, max_rows: int) -> int:
        async with self._connection() as db:
            await db.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
            # Wait for any move in flight, so that the next statement sees it and spares the room.
            await db.execute("SELECT FROM rooms WHERE id = $1 FOR UPDATE", _escape(room))
            sql = f"""WITH gone AS (DELETE FROM rooms WHERE id = ? AND {IDLE} RETURNING id),
                wiped AS (DELETE FROM edits WHERE room IN (SELECT id FROM gone))
                SELECT count(*) FROM gone"""
            deleted = await db.fetchval(_numbered(sql), _escape(room), idle_since, max_rows)
            await db.execute("COMMIT")
        return int(deleted)

    async def _change(self, sql: str, *values: object) -> int:
        async with self._connection() as db:
            status = await db.execute(_numbered(sql), *escaped(values))
        return int(status.rpartition(" ")[2])

    async def _fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        async with self._connection() as db:
            found = await db.fetch(_numbered(sql), *escaped(values))
        return [unescaped(record) for record in found]

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[asyncpg.Connection]:
        try:
            async with asyncio.timeout(database.TIMEOUT_SECONDS), self._pool.acquire() as db:
                self._busy.add(process := db.get_server_pid())
                try:
                    yield db
                except asyncio.CancelledError:
                    # Else the pool would wait for a frozen server to confirm the cancellation.
                    with suppress(asyncpg.InterfaceError):
                        db.terminate()
                    raise
                finally:
                    self._busy.discard(process)
        except (asyncpg.UniqueViolationError, asyncpg.ForeignKeyViolationError) as error:
            raise Conflict(database.reason(error)) from error
        except (*database.FAILURES, BadInput) as error:
            if isinstance(error, TimeoutError | asyncpg.ReadOnlySQLTransactionError):
                self._drop_idle()
            raise Unavailable(f"PostgreSQL cannot be used: {database.reason(error)}") from error

    def _drop_idle(self) -> None:
        """After a cut or a failover, each old connection would cost another refused move."""
        for db in self._connections:
            if not db.is_closed() and db.get_server_pid() not in self._busy:
                db.terminate()

    async def _connect(self, url: str, **options: object) -> asyncpg.Connection:
        db = await database.connect(url, **options)
        # So that work we have given up on does not hold its locks and its connection.
        limit = round(database.TIMEOUT_SECONDS * 1000)
        settings = ("statement_timeout", "idle_in_transaction_session_timeout")
        try:
            await db.execute(";".join(f"SET {setting} = {limit}" for setting in settings))
        except BaseException:
            db.terminate()
            raise
        self._connections = [db, *(old for old in self._connections if not old.is_closed())]
        return db


async def _keep_session(db: asyncpg.Connection) -> None:
    """The pool's own reset would cost every call a second round trip."""


@cache
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def _escape(text: str) -> str:
    """PostgreSQL's text cannot hold NUL, which SQLite's can and a client may send in an id."""
    return text.replace("\\", "\\\\").replace("\0", "\\0")


def _unescape(text: str) -> str:
    return "\\".join(part.replace("\\0", "\0") for part in text.split("\\\\"))


def escaped(values: Sequence[object]) -> list[object]:
    return [_escape(value) if isinstance(value, str) else value for value in values]


def unescaped(values: Sequence[object]) -> list[object]:
    return [_unescape(value) if isinstance(value, str) else value for value in values]
