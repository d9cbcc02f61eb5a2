"""Clearing out rooms that nobody uses. Every process does it, and none needs to lead."""

import logging
from dataclasses import dataclass

from picknight.engine import Millis
from picknight.runtime.room_manager import RoomManager

HOUR = 3_600_000
DAY = 24 * HOUR
MARK_EVERY = HOUR // 6
CLEAR_EVERY = HOUR

logger = logging.getLogger("picknight")


@dataclass(frozen=True)
class Retention:
    """How long a room may go unused. With no `games`, one that was joined is never deleted."""

    unjoined: Millis
    codes: Millis
    games: Millis | None


class RoomCleaner:
    """A room that is open on a screen stores no rows, so it is marked as in use with a beat."""

    def __init__(self, manager: RoomManager, retention: Retention) -> None:
        self._manager, self._retention = manager, retention
        self._marked: dict[str, Millis] = {}
        self._cleared_at: Millis | None = None

    async def mark(self) -> None:
        """Call every few seconds, and before `clear`. May be `Unavailable`."""
        manager, log = self._manager, self._manager.services.log
        now = manager.services.clock.now()
        self._marked = {id: at for id, at in self._marked.items() if now - at < MARK_EVERY}
        due = [
            room
            for id, room in manager.rooms.items()
            # Where a timer runs, or may, a beat means more, and is the manager's to give.
            if room.writer.seq
            and room.writer.deadline is None
            and (room.viewers or (room.visited and now - room.used_at < MARK_EVERY))
            and now - room.writer.beat >= MARK_EVERY
            and id not in self._marked
        ]
        if not due:
            return
        await log.beat([room.writer.id for room in due], now)
        for room in due:
            # It may have been cleared, by any process, between its opening and this mark.
            if await log.find_room(room.writer.state.code) != room.writer.id:
                manager.turn_out(room)
            self._marked[room.writer.id] = now

    async def clear(self) -> None:
        """Does nothing if it ran within the hour. May be `Unavailable`."""
        log, keep = self._manager.services.log, self._retention
        now = self._manager.services.clock.now()
        if self._cleared_at is not None and abs(now - self._cleared_at) < CLEAR_EVERY:
            return
        unjoined = await log.delete_rooms(now - keep.unjoined, max_rows=1)
        old = 0 if keep.games is None else await log.delete_rooms(now - keep.games)
        released = await log.release_codes(now - keep.codes)
        self._cleared_at = now
        if unjoined or old or released:
            report = "Deleted %d rooms never joined and %d past --keep-days; released %d codes"
            logger.info(report, unjoined, old, released)
