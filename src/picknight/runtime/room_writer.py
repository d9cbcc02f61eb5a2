"""The write path: a room's state, which changes only by a row that is already stored."""

import asyncio
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from picknight.engine import Millis, Refused
from picknight.room import playing
from picknight.room.applying import apply, unopened
from picknight.room.events import Paused, RoomEvent
from picknight.room.state import Room
from picknight.runtime import rows
from picknight.runtime.services import Services
from picknight.store.log import MOST_ROWS, Conflict, Row

OUTAGE_GAP = 5_000
"""With no heartbeat for this long, nobody was serving the room."""

SET_BACK = 1_000
"""A step back of more than this is a clock being set, not two clocks that differ a little."""

_ATTEMPTS = 100
_COMMANDS_A_WRITE = MOST_ROWS // 2
"""Each may follow a row for a timer that has run out."""
_ROWS_AT_A_TIME = 200

Decider = Callable[[Room, Millis], Sequence[RoomEvent]]


class _Command(NamedTuple):
    id: str | None
    decide: Decider
    answer: asyncio.Future[Exception | None]


class _Pending:
    """Rows that are yet to be stored, and the state that they lead to."""

    def __init__(self, state: Room, seq: int, now: Millis) -> None:
        self.state, self.now, self._seq = state, now, seq
        self.rows: dict[str, Row] = {}

    def add(self, command_id: str | None, events: Sequence[RoomEvent]) -> None:
        seq = self._seq + len(self.rows) + 1
        row = Row(seq, command_id or f"#{seq}", self.now, rows.encode(events))
        self.state = reduce(apply, events, self.state)
        self.rows[row.command_id] = row


class RoomWriter:
    """`changed` is called after every change, with whether this process made it."""

    def __init__(self, id: str, services: Services, changed: Callable[[bool], None]) -> None:
        self.id = id
        self.state = unopened(services.games)
        self.seq = 0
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

    async def commit(self, command_id: str | None, decide: Decider) -> None:
        """Decide on the latest state, and store what comes of it, once for each `command_id`.

        Raises `Refused`, or `Unavailable`, after which the same id can safely be sent again.
        """
        if not self._queue:
            self._services.spawn(self._work())
        answer = asyncio.get_running_loop().create_future()
        self._queue.append(_Command(command_id, decide, answer))
        if error := await answer:
            raise error

    async def settle(self) -> None:
        """Bring the room up to the present: other processes' rows, an outage, a deadline."""
        await self.commit(None, lambda room, now: ())

    async def _work(self) -> None:
        """Empty the queue. Commands that wait together share one write, and the view after it."""
        try:
            while batch := self._queue[:_COMMANDS_A_WRITE]:
                try:
                    errors = await self._write(batch)
                except Exception as error:
                    # The whole queue, or everyone would wait out a hung database in turn.
                    errors = [error] * len(self._queue)
                for outcome in errors:
                    if not (answer := self._queue.pop(0).answer).cancelled():
                        answer.set_result(outcome)
        finally:
            while self._queue:
                self._queue.pop().answer.cancel()

    async def _write(self, batch: list[_Command]) -> list[Exception | None]:
        """Decide and store, and say for each command why it was refused, if it was."""
        for attempt in range(_ATTEMPTS):
            if caught_up := self.doubtful or attempt > 0:
                await self._catch_up()
            pending = await self._begin()
            errors = [self._decide(command, pending) for command in batch]
            if new := list(pending.rows.values()):
                self.doubtful = True
                try:
                    await self._services.log.append(self.id, *new)
                except Conflict:
                    continue
                self.doubtful = False
                self._advance(new, pending.state)
                self._changed(True)
            # The log stops a wrong "yes" given on an old state, but not a wrong "no".
            if new or caught_up or self._services.alone:
                self._restarted = False
                return errors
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

    def _decide(self, command: _Command, pending: _Pending) -> Exception | None:
        if (due := playing.deadline(pending.state)) is not None and due <= pending.now:
            pending.add(None, playing.expire(pending.state, pending.now, self._services.inputs))
        if command.id in self._ids or command.id in pending.rows:
            return None
        try:
            # Even a command that changes nothing is stored: sent again, it might.
            if (events := command.decide(pending.state, pending.now)) or command.id is not None:
                pending.add(command.id, events)
        except Exception as error:
            return error
        return None

    async def _catch_up(self) -> None:
        news = await self._services.log.read(self.id, self.seq)
        # All or nothing, so that no half-read room is ever shown.
        state = self.state
        for count, row in enumerate(news, 1):
            state = reduce(apply, rows.decode(state.games, row.body), state)
            if count % _ROWS_AT_A_TIME == 0:
                # A long log must not hold up the other rooms.
                await asyncio.sleep(0)
        self.doubtful = False
        if news:
            self._advance(news, state)
            self._changed(False)

    def _advance(self, news: Sequence[Row], state: Room) -> None:
        self.state, self.deadline = state, playing.deadline(state)
        self.seq = news[-1].seq
        self._ids.update(row.command_id for row in news)
        self.beat = max(self.beat, *(row.at for row in news))
        self._latest = max(self._latest, self.beat)
