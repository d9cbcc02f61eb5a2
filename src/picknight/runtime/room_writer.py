"""The write path: a room's state, which changes only by a row that is already stored."""

import asyncio
from collections.abc import Callable, Sequence
from functools import reduce
from time import perf_counter
from typing import NamedTuple

from picknight.engine import Millis, Refused
from picknight.room import playing
from picknight.room.applying import apply, unopened
from picknight.room.events import Paused, RoomEvent
from picknight.room.state import Room
from picknight.runtime import rows
from picknight.runtime.services import Services
from picknight.store.log import MOST_LARGE, MOST_ROWS, Conflict, Row

OUTAGE_GAP = 5_000
"""With no heartbeat for this long, nobody was serving the room."""

SET_BACK = 1_000
"""A step back of more than this is a clock being set, not two clocks that differ a little."""

_ATTEMPTS = 100
_COMMANDS_A_WRITE = MOST_ROWS // 2
"""Each may follow a row for a timer that has run out."""
_ROWS_A_READ = 1_000
_SLICE_SECONDS = 0.002

Decider = Callable[[Room, Millis], Sequence[RoomEvent]]


class _Command(NamedTuple):
    id: str | None
    decide: Decider
    answer: asyncio.Future[int | Exception]


class _Pending:
    """Rows that the room has yet to take on, and the state that they lead to."""

    def __init__(self, state: Room, seq: int, now: Millis = 0) -> None:
        self.state, self.seq, self.now = state, seq, now
        self.ids: set[str] = set()
        self.size = 0
        self.started: dict[int, Millis] = {}
        self.unstored: list[Row] = []

    def follow(self, row: Row, events: Sequence[RoomEvent]) -> None:
        before, self.state = self.state, reduce(apply, events, self.state)
        if self.state.last_game != before.last_game:
            self.started[self.state.last_game] = row.at
        self.seq, self.now = row.seq, max(self.now, row.at)
        self.ids.add(row.command_id)
        self.size += len(row.command_id) + len(row.body)

    def add(self, command_id: str | None, events: Sequence[RoomEvent]) -> None:
        row = Row(self.seq + 1, command_id or f"#{self.seq + 1}", self.now, rows.encode(events))
        self.follow(row, events)
        self.unstored.append(row)


class RoomWriter:
    """`changed` is called after every change, with whether this process made it."""

    def __init__(self, id: str, services: Services, changed: Callable[[bool], None]) -> None:
        self.id = id
        self.state = unopened(services.games)
        self.seq = 0
        self.size = 0
        """The bytes that the room has stored. The stage's relay adds those of new edits."""
        self.started: dict[int, Millis] = {}
        """When each game began, by its number."""
        self.deadline: Millis | None = None
        """When the next timer runs out."""
        self.beat: Millis = 0
        """The last moment at which the room is known to have been served."""
        self._services, self._changed = services, changed
        self._ids: set[str] = set()
        self._queue: list[_Command] = []
        self._latest: Millis = 0
        self.ahead: Millis = 0
        """How far the room's time is ahead of a clock that was set back."""
        self.doubtful = True
        """Whether the log may hold a row of this process's that the state lacks."""
        # A lone server that finds a timer running in the log must have been stopped.
        self._restarted = services.alone

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def now(self) -> Millis:
        """The room's time. It never goes back, and it runs on when the clock does go back."""
        now = self._services.clock.now() + self.ahead
        if now >= self._latest:
            self._latest = now
        elif self._latest - now > SET_BACK:
            self.ahead += self._latest - now
        return self._latest

    def served_up_to(self, now: Millis) -> bool:
        return not self._restarted and now - self.beat <= OUTAGE_GAP

    async def commit(self, command_id: str | None, decide: Decider) -> int:
        """Decide on the latest state, and store what comes of it, once for each `command_id`.

        Returns the bytes stored. Raises `Refused`, or `Unavailable`, after which the same id can
        safely be sent again.
        """
        if not self._queue:
            self._services.spawn(self._work())
        answer: asyncio.Future[int | Exception] = asyncio.get_running_loop().create_future()
        self._queue.append(_Command(command_id, decide, answer))
        if isinstance(outcome := await answer, Exception):
            raise outcome
        return outcome

    async def settle(self) -> None:
        """Bring the room up to the present: other processes' rows, an outage, a deadline."""
        await self.commit(None, lambda room, now: ())

    async def _work(self) -> None:
        """Empty the queue. Commands that wait together share one write, and the view after it."""
        try:
            while batch := self._queue[:_COMMANDS_A_WRITE]:
                try:
                    outcomes = await self._write(batch)
                except Exception as error:
                    # The whole queue, or everyone would wait out a hung database in turn.
                    outcomes = [error] * len(self._queue)
                for outcome in outcomes:
                    if not (answer := self._queue.pop(0).answer).cancelled():
                        answer.set_result(outcome)
        finally:
            while self._queue:
                self._queue.pop().answer.cancel()

    async def _write(self, batch: list[_Command]) -> list[int | Exception]:
        """Decide and store, and give for each command its bytes, or why it was refused."""
        for attempt in range(_ATTEMPTS):
            if caught_up := self.doubtful or attempt > 0:
                await self._catch_up()
            pending = await self._begin()
            outcomes = [self._decide(command, pending) for command in batch]
            if new := pending.unstored:
                self.doubtful = True
                try:
                    await self._services.log.append(self.id, *new)
                except Conflict:
                    continue
                self.doubtful = False
                self._advance(pending)
                self._changed(True)
            # The log stops a wrong "yes" given on an old state, but not a wrong "no".
            if new or caught_up or self._services.alone:
                self._restarted = False
                return outcomes
        raise Refused("busy", "the room is too busy: try again")

    async def _begin(self) -> _Pending:
        """New rows start with a pause if a timer ran while nobody served the room."""
        if self.deadline is not None and not self.served_up_to(self.now()):
            self.beat = max(self.beat, await self._services.log.last_beat(self.id) or 0)
            self._latest = max(self._latest, self.beat)
        pending = _Pending(self.state, self.seq, self.now())
        if self.deadline is not None and not self.served_up_to(pending.now):
            pending.add(None, [Paused(min(self.beat, self.deadline), "outage")])
        return pending

    def _decide(self, command: _Command, pending: _Pending) -> int | Exception:
        if (due := playing.deadline(pending.state)) is not None and due <= pending.now:
            pending.add(None, playing.expire(pending.state, pending.now, self._services.inputs))
        if command.id in self._ids or command.id in pending.ids:
            return 0
        before = pending.size
        try:
            # Even a command that changes nothing is stored: sent again, it might.
            if (events := command.decide(pending.state, pending.now)) or command.id is not None:
                pending.add(command.id, events)
        except Exception as error:
            return error
        return pending.size - before

    async def _catch_up(self) -> None:
        """All or nothing, so that no half-read room is ever shown."""
        log, pending = self._services.log, _Pending(self.state, self.seq)
        if not self.seq:
            pending.size = await log.size_of_edits(self.id)
        while True:
            page = await log.read(self.id, pending.seq, _ROWS_A_READ)
            began = perf_counter()
            for row in page:
                pending.follow(row, rows.decode(self.state.games, row.body))
                if perf_counter() - began > _SLICE_SECONDS:
                    # Not 0: another room's move needs several turns of the loop, and a thread.
                    await asyncio.sleep(_SLICE_SECONDS / 2)
                    began = perf_counter()
            # Only the log's end makes a page this short.
            if len(page) < MOST_LARGE:
                break
        self.doubtful = False
        if pending.ids:
            self._advance(pending)
            self._changed(False)

    def _advance(self, pending: _Pending) -> None:
        self.state, self.deadline = pending.state, playing.deadline(pending.state)
        self.seq, self.size = pending.seq, self.size + pending.size
        self._ids |= pending.ids
        self.started |= pending.started
        self.beat = max(self.beat, pending.now)
        self._latest = max(self._latest, self.beat)
