"""Plain HTTP requests as a transport: one kind brings messages, and another waits for them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, assert_never

from picknight.engine import Refused
from picknight.server.admission import Admission
from picknight.server.limits import KIB, MAX_BACKLOG
from picknight.server.peer import QueuedPeer
from picknight.server.rates import RateLimiter

Action = Literal["send", "receive", "close"]

_BATCH_BYTES = 64 * KIB


def no_such_line() -> Refused:
    return Refused("no-such-line", "that line has ended: open another")


class PolledLine:
    """`forget` is called once no request for it is wanted any more."""

    def __init__(self, admission: Admission, forget: Callable[[], object]) -> None:
        self._admission, self._forget = admission, forget
        self.peer = QueuedPeer(self._stop_reading)
        self.rates = RateLimiter(admission.intervals)
        self._incoming: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unread = 0
        self._reading: list[bytes] = []
        self._counts = dict.fromkeys(("send", "receive"), 0)
        self._waiting = False
        self._silence = self._expect_a_poll()

    async def next_message(self) -> bytes | None:
        while not self._reading:
            if (body := await self._incoming.get()) is None:
                return None
            self._unread -= len(body)
            self._reading = body.splitlines()[::-1]
        return self._reading.pop()

    async def answer(self, action: Action, number: int, body: bytes, wait: float) -> list[bytes]:
        """The messages for the client. Any refusal ends the line, as it would a socket."""
        try:
            self.rates.take("polls", self._admission.now())
            match action:
                case "send":
                    self._count(action, number)
                    self.put(body)
                case "receive":
                    self._count(action, number)
                    return await self.take(wait)
                case "close":
                    self.end()
                case _:
                    assert_never(action)
        except Refused:
            self.end()
            raise
        return []

    def put(self, body: bytes) -> None:
        """The client's messages, one on each line of the body."""
        if self._unread > MAX_BACKLOG:
            raise no_such_line()
        self._unread += len(body)
        self._incoming.put_nowait(body)

    async def take(self, wait: float) -> list[bytes]:
        """What is queued for the client, after waiting at most so many seconds for something."""
        if self._waiting:
            raise no_such_line()
        self._silence.cancel()
        self._silence, self._waiting = self._expect_a_poll(), True
        message = None
        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                message = await self.peer.next()
        self._waiting = False
        messages, size = [], 0
        while message:
            messages.append(message)
            size += len(message)
            message = self.peer.take() if size < _BATCH_BYTES else None
        if self.peer.closed and not messages:
            raise no_such_line()
        return messages

    def end(self) -> None:
        self._silence.cancel()
        self._stop_reading()
        self.peer.close()
        self._forget()

    def _count(self, action: Action, number: int) -> None:
        """A request that a proxy repeats or drops would repeat or drop messages unseen."""
        self._counts[action] += 1
        if number != self._counts[action]:
            raise no_such_line()

    def _stop_reading(self) -> None:
        self._incoming.put_nowait(None)

    def _expect_a_poll(self) -> asyncio.TimerHandle:
        seconds = self._admission.limits.heartbeat_seconds * 1.5
        return asyncio.get_running_loop().call_later(seconds, self.end)
