"""The spool: two files that take turns to hold the newest rows. docs/storage.md has the format.

A commit in SQLite rewrites about six pages. Here it is one small write, nearly always over space
that the file already has, so that the file system has nothing of its own to sync.
"""

import os
import secrets
import struct
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from zlib import crc32

import msgspec

from picknight.errors import BadInput
from picknight.store import durable

VERSION = 1
LAP_BYTES = 2 * 2**20

LogRow = tuple[str, int, str, int, bytes]
"""The columns of the `log` table."""

_MARK = b"Picknight spool\n"
_HEADER = struct.Struct("<16sHQ")
_RECORD = struct.Struct("<II")
_GROWTH = 64 * 1024

encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[LogRow]).decode


class Spool:
    """Starts empty, so fold what is `spooled` first. For one thread at a time."""

    def __init__(self, database: Path) -> None:
        with ExitStack() as held:
            self._files = []
            for path in _paths(database):
                self._files.append(durable.create(path))
                held.callback(os.close, self._files[-1])
            self.close = held.pop_all().close
        # It seeds the checksums, so no text that a player types can pass for a record.
        self._lap = secrets.randbits(62)
        self.end = self._checksum = self._tried = 0
        """`_tried` is how far a write that failed may have reached."""
        self._sizes = [0, 0]

    def write(self, records: Iterable[bytes]) -> None:
        """Returns once they are on the disk. After a failure, the next write erases them."""
        data, checksum = bytearray(), self._checksum
        if not self.end:
            data += _HEADER.pack(_MARK, VERSION, self._lap)
            checksum = crc32(data)
        for record in records:
            checksum = crc32(record, checksum)
            data += _RECORD.pack(len(record), checksum) + record
        side, end = self._lap % 2, self.end + len(data)
        reach = end if end > self._tried else self._tried
        if reach > self._sizes[side]:
            reach += -reach % _GROWTH
        self._tried = reach
        durable.write(self._files[side], data.ljust(reach - self.end, b"\0"), self.end)
        if reach > self._sizes[side]:
            self._sizes[side] = reach
        self.end, self._checksum, self._tried = end, checksum, 0

    def turn(self) -> None:
        """Go on in the other file, whose rows must all be in the database by now."""
        self._lap, self.end = self._lap + 1, 0


def spooled(database: Path) -> list[LogRow]:
    """The rows in that database's spool, oldest first. It may have some of them already."""
    laps = []
    for path, data in _read(database).items():
        if data.startswith(_MARK) and len(data) >= _HEADER.size:
            _, version, lap = _HEADER.unpack_from(data)
            if version > VERSION:
                raise BadInput(
                    f"{path} is from a newer release of Picknight. Upgrade Picknight to use it."
                )
            laps.append((lap, data))
    return [row for _, data in sorted(laps) for record in _records(data) for row in _decode(record)]


def headers(database: Path) -> list[bytes]:
    """While they stay the same, no row leaves the spool."""
    return list(_read(database, _HEADER.size).values())


def remove(database: Path) -> None:
    for path in _paths(database):
        path.unlink(missing_ok=True)


def _read(database: Path, size: int = -1) -> dict[Path, bytes]:
    found = {}
    for path in _paths(database):
        with suppress(FileNotFoundError), path.open("rb") as file:
            found[path] = file.read(size)
    return found


def _records(data: bytes) -> Iterator[bytes]:
    """A checksum covers all before it, so a torn write and the remains of old ones both end it."""
    at, checksum = _HEADER.size, crc32(data[: _HEADER.size])
    while (start := at + _RECORD.size) <= len(data):
        size, expected = _RECORD.unpack_from(data, at)
        record = data[start : (at := start + size)]
        if not size or (checksum := crc32(record, checksum)) != expected:
            return
        yield record


def _paths(database: Path) -> list[Path]:
    return [database.with_name(f"{database.name}-spool-{name}") for name in "ab"]
