"""Keeping the host's laptop from going to sleep while a room is in use."""

import asyncio
import logging
import threading
from collections.abc import Callable

from picknight.engine import Millis
from picknight.runtime.room_manager import RoomManager

AFTER_LAST_USE = 3_600_000
"""Long enough for a meal. A tab that was left open must not keep a laptop awake all night."""


class SleepBlocker:
    """`failed` is called, once, if this system has no way to stay awake."""

    def __init__(self, manager: RoomManager, failed: Callable[[], None]) -> None:
        self._manager, self._failed = manager, failed
        self._seen: dict[str, tuple[int, int]] = {}
        self._until: Millis = 0
        self._release: threading.Event | None = None
        self._impossible = False

    @property
    def holding(self) -> bool:
        return self._release is not None

    def check(self) -> None:
        """Call every few seconds. A move is use, and so is a screen that comes or goes."""
        now, rooms = self._manager.services.clock.now(), self._manager.rooms
        seen = {id: (r.writer.seq, len(r.viewers)) for id, r in rooms.items() if r.viewers}
        if seen != self._seen:
            self._seen, self._until = seen, now + AFTER_LAST_USE
        if now >= self._until:
            self.release()
        elif not self.holding and not self._impossible:
            self._release = threading.Event()
            # Asking the system can take seconds, and only the thread that asked can let go.
            arguments = (self._release, asyncio.get_running_loop())
            threading.Thread(target=self._hold, args=arguments, daemon=True).start()

    def release(self) -> None:
        if self._release is not None:
            self._release.set()
            self._release = None

    def _hold(self, release: threading.Event, loop: asyncio.AbstractEventLoop) -> None:
        from wakepy import keep

        logging.getLogger("wakepy").setLevel(logging.ERROR)
        with keep.running(on_fail="pass") as mode:
            if mode.active:
                release.wait()
            elif not release.is_set():
                self._impossible = True
                loop.call_soon_threadsafe(self._failed)
