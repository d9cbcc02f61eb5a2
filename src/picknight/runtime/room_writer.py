"""The write path: a room's state, which changes only by a row that is already stored."""

import asyncio
from collections.abc import Callable, Sequence
from functools import reduce

from picknight.engine import Millis, Refused
from picknight.room import playing
from picknight.room.applying import UNOPENED, apply
from picknight.room.events import Paused, RoomEvent
from picknight.room.state import Room
from picknight.runtime import rows
from picknight.runtime.services import Services
from picknight.store.log import MOST_ROWS, Conflict, Row, Unavailable

OUTAGE_GAP = 5_000
"""With no heartbeat for this long, nobody was serving the room."""

SET_BACK = 1_000
"""A step back of more than this is a clock being set, not two clocks that differ a little."""

_ATTEMPTS = 100
_ROWS_AT_A_TIME = 200

Decider = Callable[[Room, Millis], Sequence[RoomEvent]]


class _Caller:
    __slots__ = ("command_id", "decide", "woken")

    def __init__(self, command_id: str | None, decide: Decider) -> None:
        self.command_id, self.decide = command_id, decide
        self.woken: asyncio.Future[None] | None = None

    def wake(self) -> None:
        if self.woken is not None and not self.woken.done():
            self.woken.set_result(None)


class RoomWriter:
    """`changed` is called after every change, with whether this process made it."""

    def __init__(self, id: str, services: Services, changed: Callable[[bool], None]) -> None:
        self.id = id
        self.state = UNOPENED
        self.seq = 0
        self.deadline: Millis | None = None
        """When the next timer runs out."""
        self.beat: Millis = 0
        """The last moment at which the room is known to have been served."""
        self._services, self._changed = services, changed
        self._ids: set[str] = set()
        self._queue: list[_Caller] = []
        """Only the first may write. Another is woken early if its command has been stored."""
        self._failure: Unavailable | None = None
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
        earlier_failure, queue = self._failure, self._queue
        queue.append(caller := _Caller(command_id, decide))
        try:
            if len(queue) > 1:
                caller.woken = asyncio.get_running_loop().create_future()
                await caller.woken
            elif command_id is not None:
                # Let in the commands that arrived together with this one, to share its write.
                await asyncio.sleep(0)
            if command_id in self._ids:
                return
            # Or everyone in the queue would wait out a hung database in turn.
            if self._failure is not earlier_failure:
                raise Unavailable(str(self._failure))
            behind, current = self.doubtful, self._services.alone
            for _ in range(_ATTEMPTS):
                try:
                    if behind:
                        await self._catch_up()
                        current = True
                        if command_id in self._ids:
                            return
                    behind = True
                    now = self.now() if self.deadline is None else await self._settle(self.deadline)
                    self._restarted = False
                    # Even a command that changes nothing is stored: sent again, it might.
                    if (events := decide(self.state, now)) or command_id is not None:
                        await self._append(command_id, events, now)
                        return
                    if current:
                        return
                except Conflict:
                    continue
                except rows.Unreadable:
                    raise
                except Refused:
                    # The log stops a wrong "yes" given on an old state, but not a wrong "no".
                    if current:
                        raise
                except Unavailable as error:
                    self._failure = Unavailable(str(error))
                    raise
            raise Refused("busy", "the room is too busy: try again")
        finally:
            queue.remove(caller)
            if queue:
                queue[0].wake()

    async def settle(self) -> None:
        """Bring the room up to the present: other processes' rows, an outage, a deadline."""
        await self.commit(None, lambda room, now: ())

    async def _settle(self, due: Millis) -> Millis:
        """Returns the moment up to which the room is settled."""
        now = self.now()
        if not self.served_up_to(now):
            self.beat = max(self.beat, await self._services.log.last_beat(self.id) or 0)
            self._latest = max(self._latest, self.beat)
            now = self.now()
        if not self.served_up_to(now):
            await self._append(None, [Paused(min(self.beat, due), "outage")], now)
        elif due <= now:
            expired = playing.expire(self.state, now, self._services.inputs)
            await self._append(None, expired, now)
        return now

    async def _append(
        self, command_id: str | None, events: Sequence[RoomEvent], at: Millis
    ) -> None:
        """Commands that are waiting behind a command share its write, and the view after it."""
        state = self.state
        for event in events:
            state = apply(state, event)
        new = [Row(self.seq + 1, command_id or f"#{self.seq + 1}", at, rows.encode(events))]
        sharing: list[_Caller] = []
        for caller in self._queue[1:MOST_ROWS] if command_id is not None else ():
            if (step := self._next_row(caller, state, new)) is None:
                break
            row, state = step
            new.append(row)
            sharing.append(caller)
        self.doubtful = True
        await self._services.log.append(self.id, *new)
        self.doubtful = False
        self._advance(new, state)
        # They run only after the view is sent, but soon enough for their answers to go with it.
        for caller in sharing:
            caller.wake()
        self._changed(True)

    def _next_row(self, caller: _Caller, state: Room, new: list[Row]) -> tuple[Row, Room] | None:
        """The row to follow the new ones, or None if the caller must have a turn of its own."""
        id, last = caller.command_id, new[-1]
        if id is None or id in self._ids or id in [row.command_id for row in new]:
            return None
        if (due := playing.deadline(state)) is not None and due <= last.at:
            return None
        try:
            events = caller.decide(state, last.at)
            return Row(last.seq + 1, id, last.at, rows.encode(events)), reduce(apply, events, state)
        except Exception:
            # It is raised again in that turn, to whom it belongs, on a state that is stored.
            return None

    async def _catch_up(self) -> None:
        news = await self._services.log.read(self.id, self.seq)
        # All or nothing, so that no half-read room is ever shown.
        state = self.state
        for count, row in enumerate(news, 1):
            state = reduce(apply, rows.decode(row.body), state)
            if count % _ROWS_AT_A_TIME == 0:
                # A long log must not hold up the other rooms.
                await asyncio.sleep(0)
        self.doubtful = False
        if news:
            self._advance(news, state)
            self._changed(False)

    def _advance(self, news: Sequence[Row], state: Room) -> None:
        self.state, self.deadline = state, playing.deadline(state)
        for row in news:
            self.seq = row.seq
            self._ids.add(row.command_id)
            if row.at > self.beat:
                self.beat = row.at
            if row.at > self._latest:
                self._latest = row.at
