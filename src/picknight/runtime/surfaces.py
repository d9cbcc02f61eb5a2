"""Pencil, clay and wire: edits go out at once, and are stored in batches."""

from collections.abc import Sequence

import msgspec

from picknight.engine import Refused, Value
from picknight.runtime import rows
from picknight.runtime.messages import Edit, Edits
from picknight.store.log import Conflict, EventLog

VERSION = 1
MAX_EDITS = 12_000
MAX_NUMBERS = 250_000
MAX_OPERATION = 31
MAX_TIME = 2**31 - 1
MAX_VALUE = 2**15


class _Batch(Value, frozen=True):
    v: int
    first: int
    edits: Sequence[Edit]


_batch = msgspec.json.Decoder(_Batch)


async def stored_edits(log: EventLog, room: str, surface: str, first: int = 0) -> list[Edit]:
    """From the batch that starts at `first`. Each starts where the one before it ends."""
    bodies = await log.read_edits(room, surface, first)
    return [edit for body in bodies for edit in rows.read(body, _batch, VERSION).edits]


class Surface:
    """One surface's edits, as far as this process knows them. The first `stored` are in the log."""

    def __init__(self, log: EventLog, room: str, id: str) -> None:
        self._log, self._room, self.id = log, room, id
        self.edits: list[Edit] = []
        self.loaded = False
        self.stored = 0
        self._numbers = 0
        self._owed = 0
        self._overdue = 0
        self._early: list[Edits] = []

    @property
    def behind(self) -> bool:
        return bool(self._early)

    @property
    def unsaved(self) -> bool:
        """Whether there are edits that it falls to this process to store."""
        return self.stored < self._owed

    def adopt(self) -> None:
        """Call every few seconds, to take on edits whose own process died before storing them."""
        self._owed, self._overdue = max(self._owed, self._overdue), len(self.edits)

    def since(self, first: int, *, whole: bool = False) -> Edits:
        return Edits(self.id, first, tuple(self.edits[first:]), whole)

    def touch(self, first: int, edits: Sequence[Edit]) -> None:
        """Add the performer's edits, which must not start past the end."""
        new = edits[len(self.edits) - first :]
        for operation, time, *values in new:
            if not (0 <= operation <= MAX_OPERATION and 0 <= time <= MAX_TIME) or (
                values and not -MAX_VALUE <= min(values) <= max(values) < MAX_VALUE
            ):
                raise Refused("bad-edit", "an edit holds a number that is out of range")
        if len(self.edits) + len(new) > MAX_EDITS or self._numbers + _count(new) > MAX_NUMBERS:
            raise Refused(
                "surface-full",
                f"a surface holds {MAX_EDITS} edits and {MAX_NUMBERS} numbers at most",
                most=MAX_EDITS,
            )
        self._extend(first, edits)
        self._owed = len(self.edits)

    def hear(self, message: Edits) -> None:
        """Take in another process's edits. Those after a gap wait until the log fills it."""
        if self.loaded and message.first <= len(self.edits):
            self._extend(message.first, message.edits)
        else:
            self._early.append(message)

    async def load(self) -> Edits | None:
        """Catch up with the log, and return what viewers must be told, if anything."""
        start = self.stored
        news = await stored_edits(self._log, self._room, self.id, start)
        known = len(self.edits)
        ours = self.edits[start : start + len(news)]
        # A performer who reloaded as a process died has drawn anew under the lost numbers.
        if forked := ours != news[: len(ours)]:
            del self.edits[start:]
            self._numbers, self._owed, self._overdue = _count(self.edits), 0, 0
        self._extend(start, news)
        self.stored, self.loaded = max(self.stored, start + len(news)), True
        early, self._early = self._early, []
        for message in early:
            self.hear(message)
        if forked:
            return self.since(0, whole=True)
        return self.since(known) if len(self.edits) > known else None

    async def save(self) -> bool:
        """False if the log has a batch that this surface has yet to load."""
        first, end = self.stored, len(self.edits)
        body = msgspec.json.encode(_Batch(VERSION, first, self.edits[first:end]))
        try:
            await self._log.append_edits(self._room, self.id, first, body)
        except Conflict:
            return False
        self.stored = max(self.stored, end)
        return True

    def _extend(self, first: int, edits: Sequence[Edit]) -> None:
        new = edits[len(self.edits) - first :]
        self.edits += new
        self._numbers += _count(new)


def _count(edits: Sequence[Edit]) -> int:
    return sum(map(len, edits))
