"""The part of a log that is the same SQL in SQLite and PostgreSQL."""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from typing import Any

from picknight.store.log import LARGE_BODY, MOST_LARGE, Document, LogPosition, Row

# Rooms examined by one query of a sweep, so that none runs long however many are stored.
SWEEP_PAGE = 500
_ANY_NUMBER = 2**62
_SURROGATE = re.compile(r"[\ud800-\udfff]")

# Takes a time and a number of rows. With no gaps, the last row's `seq` is the room's length.
IDLE = """(SELECT (CASE WHEN rooms.beat > at THEN rooms.beat ELSE at END) < ? AND seq <= ?
    FROM log WHERE room = rooms.id ORDER BY seq DESC LIMIT 1)"""


class SqlLog(ABC):
    """Statements mark their parameters with `?`. The methods' contracts are those of `EventLog`."""

    @abstractmethod
    async def _fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]: ...

    @abstractmethod
    async def _change(self, sql: str, *values: object) -> int:
        """Run one statement durably, and count the rows that it changed."""

    @abstractmethod
    async def _delete_room(self, room: str, idle_since: int, max_rows: int) -> int:
        """Delete the room if it is still idle, and count it."""

    async def _select(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        # Bytes of a URL that are not UTF-8 arrive as surrogates, which no stored key holds.
        if any(isinstance(value, str) and _SURROGATE.search(value) for value in values):
            return []
        return await self._fetch(sql, *values)

    async def _value(self, sql: str, *values: object) -> Any:
        found = await self._select(sql, *values)
        return found[0][0] if found else None

    async def find_room(self, code: str) -> str | None:
        room: str | None = await self._value("SELECT id FROM rooms WHERE code = ?", code)
        return room

    async def count_rooms(self) -> int:
        return int(await self._value("SELECT count(*) FROM rooms WHERE code IS NOT NULL"))

    async def read(self, room: str, after: int = 0, most: int | None = None) -> list[Row]:
        sql = "SELECT seq, command_id, at, body FROM log WHERE room = ? AND seq > ?"
        values: tuple[object, ...] = (room, after)
        if most:
            sql += """ AND seq <= coalesce((SELECT seq FROM log WHERE room = ? AND seq > ?
                AND seq <= ? AND length(body) > ? ORDER BY seq LIMIT 1 OFFSET ?), ?)"""
            values += (room, after, after + most, LARGE_BODY, MOST_LARGE - 1, after + most)
        return [Row(*found) for found in await self._select(f"{sql} ORDER BY seq", *values)]

    async def with_news(self, positions: Sequence[LogPosition]) -> list[LogPosition]:
        sql = """SELECT 1 FROM log WHERE room = ? AND CAST(? AS TEXT) IS NULL AND seq = ?
            UNION SELECT 1 FROM edits WHERE room = ? AND surface = ? AND first_edit = ?"""
        return [mark for mark in positions if await self._select(sql, *mark, *mark)]

    async def last_beat(self, room: str) -> int | None:
        beat: int | None = await self._value("SELECT beat FROM rooms WHERE id = ?", room)
        return beat

    async def append_edits(self, room: str, surface: str, first: int, body: bytes) -> None:
        await self._change("INSERT INTO edits VALUES (?, ?, ?, ?)", room, surface, first, body)

    async def read_edits(self, room: str, surface: str, first: int = 0) -> list[bytes]:
        sql = """SELECT body FROM edits WHERE room = ? AND surface = ? AND first_edit >= ?
            ORDER BY first_edit"""
        return [body for (body,) in await self._select(sql, room, surface, first)]

    async def size_of_edits(self, room: str) -> int:
        return await self._value("SELECT sum(length(body)) FROM edits WHERE room = ?", room) or 0

    async def delete_edits(self, room: str, prefix: str) -> None:
        sql = "DELETE FROM edits WHERE room = ? AND substr(surface, 1, ?) = ?"
        await self._change(sql, room, len(prefix), prefix)

    async def put_document(self, document: Document) -> None:
        sql = """INSERT INTO documents VALUES (?, ?, ?, ?)
            ON CONFLICT (kind, id) DO UPDATE SET owner = excluded.owner, body = excluded.body"""
        await self._change(sql, document.kind, document.id, document.owner, document.body)

    async def swap_document(self, document: Document, before: bytes | None) -> bool:
        kind, id, owner, body = document.kind, document.id, document.owner, document.body
        if before is None:
            sql = "INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT (kind, id) DO NOTHING"
            return await self._change(sql, kind, id, owner, body) > 0
        sql = "UPDATE documents SET owner = ?, body = ? WHERE kind = ? AND id = ? AND body = ?"
        return await self._change(sql, owner, body, kind, id, before) > 0

    async def get_document(self, kind: str, id: str) -> Document | None:
        sql = "SELECT owner, body FROM documents WHERE kind = ? AND id = ?"
        found = await self._select(sql, kind, id)
        return Document(kind, id, *found[0]) if found else None

    async def list_documents(self, kind: str, owner: str) -> list[Document]:
        sql = "SELECT id, body FROM documents WHERE kind = ? AND owner = ? ORDER BY id"
        found = await self._select(sql, kind, owner)
        return [Document(kind, id, owner, body) for id, body in found]

    async def delete_document(self, kind: str, id: str) -> None:
        await self._change("DELETE FROM documents WHERE kind = ? AND id = ?", kind, id)

    async def release_codes(self, idle_since: int) -> int:
        sql = f"UPDATE rooms SET code = NULL WHERE id = ? AND code IS NOT NULL AND {IDLE}"
        released = 0
        async for room in self._idle_rooms("code", idle_since, _ANY_NUMBER):
            released += await self._change(sql, room, idle_since, _ANY_NUMBER)
        return released

    async def delete_room(self, room: str) -> None:
        await self._delete_room(room, _ANY_NUMBER, _ANY_NUMBER)

    async def delete_rooms(self, idle_since: int, max_rows: int | None = None) -> int:
        most = _ANY_NUMBER if max_rows is None else max_rows
        deleted = 0
        async for room in self._idle_rooms("id", idle_since, most):
            deleted += await self._delete_room(room, idle_since, most)
        return deleted

    async def _idle_rooms(self, key: str, idle_since: int, max_rows: int) -> AsyncIterator[str]:
        """The idle rooms that have a `key`. Sweeps take them singly, so moves get in between."""
        sql = f"SELECT {key}, id, {IDLE} FROM rooms WHERE {key} > ? ORDER BY {key} LIMIT ?"
        last = ""
        while page := await self._select(sql, idle_since, max_rows, last, SWEEP_PAGE):
            last = page[-1][0]
            for _, room, idle in page:
                if idle:
                    yield room
