"""The messages that wait for one client, so that nobody else waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable

from picknight.engine import Refused
from picknight.room.views import Reason
from picknight.runtime.messages import Goodbye, encode
from picknight.runtime.screens import Screen, ViewParts
from picknight.server.limits import MAX_BACKLOG

CLOSING_SECONDS = 1
"""How long a client has to take its last messages."""


class QueuedPeer:
    """Holds one view at most: a newer one takes the place of the one that waits.

    So whatever was queued behind a view still arrives after a view that is at least as new.
    `cut_off` must end the connection at once, whatever is unsent.
    """

    def __init__(self, cut_off: Callable[[], None]) -> None:
        self.screen = Screen()
        self.closed = False
        self.backlog = 0
        """The bytes that wait, the view aside."""
        self._cut_off = cut_off
        self._queue: deque[bytes | None] = deque()
        """None holds the place of `_view`."""
        self._view: ViewParts | None = None
        self._news = asyncio.Event()

    def send(self, message: bytes) -> None:
        if self.backlog > MAX_BACKLOG:
            # It reconnects, and is sent a fresh view and whichever surface it then shows.
            self.close()
        if not self.closed:
            self.backlog += len(message)
            self._queue.append(message)
            self._news.set()

    def show(self, view: ViewParts) -> None:
        if not self.closed:
            if self._view is None:
                self._queue.append(None)
            self._view = view
            self._news.set()

    def dismiss(self, refusal: Refused, *, retry: bool) -> None:
        self.send(encode(Goodbye(Reason.of(refusal), retry)))
        self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._news.set()
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, self._cut_off)

    def take(self) -> bytes | None:
        """The next message, if one waits."""
        while self._queue:
            if (message := self._queue.popleft()) is not None:
                self.backlog -= len(message)
                return message
            view, self._view = self._view, None
            if view is not None and (message := self.screen.update(view)):
                return message
        return None

    async def next(self) -> bytes | None:
        """Waits for the next message. None means that it is closed, and all have been taken."""
        while (message := self.take()) is None and not self.closed:
            self._news.clear()
            await self._news.wait()
        return message
