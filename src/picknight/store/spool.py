"""Reading the spool, two files in which the first release kept its newest rows.

Nothing writes one now. docs/storage.md has the format.
"""

import logging
import re
import secrets
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec

from picknight.store.sqlite_writer import LogRow, insert

_MARK = b"Picknight spool\n\1\0"
_HEADER = struct.Struct("<18sQ")
_RECORD = struct.Struct("<II")
_BLOCK = 512
"""A file grew by whole blocks."""
_REUSED_AT = 2 * 2**20
"""A file this long was written over from its start, so older records may follow its last one."""
_ARRAY_OF_ROWS = re.compile(rb"(?s)[\x91-\x9f]\x95|\xdc..\x95")

_decode = msgspec.msgpack.Decoder(list[LogRow]).decode
logger = logging.getLogger("picknight")


class Spool:
    """The spool beside a database, if there is one, as it was when this was made."""

    def __init__(self, database: Path) -> None:
        self.rows: list[LogRow] = []
        """Oldest first. The database may have some of them already."""
        self._files: dict[Path, bytes] = {}
        self._faults: list[str] = []
        self._leftovers: list[LogRow] = []
        paths = [database.with_name(f"{database.name}-spool-{side}") for side in "ab"]
        for path in paths:
            with suppress(FileNotFoundError):
                self._files[path] = path.read_bytes()
        for _, rows in sorted(self._read(*file) for file in self._files.items()):
            self.rows += rows
        if self._files:
            self._faults += [f"{path.name} is missing" for path in paths if path not in self._files]

    def fold(self, db: sqlite3.Connection) -> None:
        """Store the rows in the caller's transaction, and warn of whatever cannot be stored."""
        cut_off: set[str] = set()
        for row in self.rows:
            if row[0] not in cut_off and not _is_stored(db, row):
                try:
                    insert(db, [row])
                except sqlite3.IntegrityError:
                    cut_off.add(row[0])
        known = {room for room in cut_off if _has_room(db, room)}
        if known:
            self._faults.append(f"moves of {len(known)} room(s) do not follow on from the log")
        if unknown := cut_off - known:
            self._faults.append(f"it has moves of {len(unknown)} room(s) that the database lacks")
        if any(_has_room(db, row[0]) and not _is_stored(db, row) for row in self._leftovers):
            self._faults.append("it has moves after a record that fails its checksum")
        if self._faults:
            warning = "The spool in %s cannot all be stored, so some moves may be missing: %s."
            logger.warning(warning, next(iter(self._files)).parent, "; ".join(self._faults))

    def clear(self, db: sqlite3.Connection) -> None:
        """Call once the fold is committed. Only a spool that was stored whole is removed."""
        if not self._faults:
            for path in self._files:
                path.unlink()
        elif any(_has_room(db, row[0]) for row in self.rows):
            # Folded again after more play, its rows could land in a game that has moved on.
            self.set_aside()
        else:
            logger.warning("The spool is left as it is. Put its database back, or move it away.")

    def set_aside(self) -> None:
        ending = f".kept-{secrets.token_hex(3)}"
        for path in self._files:
            logger.warning("%s is kept as %s", path.name, path.rename(f"{path}{ending}"))

    def _read(self, path: Path, data: bytes) -> tuple[int, list[LogRow]]:
        """The file's place in the order, and its rows up to the first record that is not sound."""
        if len(data) % _BLOCK:
            self._faults.append(f"{path.name} is cut short")
        if len(data) < _HEADER.size:
            return 0, []
        mark, lap = _HEADER.unpack_from(data)
        if mark != _MARK:
            self._faults.append(f"{path.name} has a wrong header")
            return 0, []
        rows: list[LogRow] = []
        at, checksum = _HEADER.size, crc32(data[: _HEADER.size])
        while (start := at + _RECORD.size) <= len(data):
            size, expected = _RECORD.unpack_from(data, at)
            record = data[start : start + size]
            if not size or (checksum := crc32(record, checksum)) != expected:
                break
            rows += _decode(record)
            at = start + size
        if len(data) >= _REUSED_AT:
            self._leftovers += _unchecked_rows(data, at)
        elif any(data[at:]):
            self._faults.append(f"{path.name} fails its checksum at byte {at}")
        return lap, rows


def _unchecked_rows(data: bytes, at: int) -> Iterator[LogRow]:
    """Whatever looks like rows from there on. They can show a loss, but are never stored."""
    for found in _ARRAY_OF_ROWS.finditer(data, at + _RECORD.size):
        size, _ = _RECORD.unpack_from(data, found.start() - _RECORD.size)
        with suppress(msgspec.DecodeError, UnicodeError):
            yield from _decode(memoryview(data)[found.start() : found.start() + size])


def _has_room(db: sqlite3.Connection, room: str) -> bool:
    return bool(db.execute("SELECT 1 FROM rooms WHERE id = ?", (room,)).fetchall())


def _is_stored(db: sqlite3.Connection, row: LogRow) -> bool:
    sql = "SELECT 1 FROM log WHERE (room, seq, command_id, at, body) = (?, ?, ?, ?, ?)"
    return bool(db.execute(sql, row).fetchall())
