"""A queue for slow work that may have only one of the workers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from picknight.engine import Refused


class JobQueue:
    """One at a time, in order of arrival. `busy` is what those who are turned away are told."""

    def __init__(self, places: int, busy: str) -> None:
        self.places, self.taken, self._busy = places, 0, busy
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, patience: float | None = None) -> AsyncIterator[None]:
        """`Refused` if every place is taken, or the turn has not come in `patience` seconds."""
        if self.taken >= self.places:
            raise Refused("busy", self._busy)
        self.taken += 1
        try:
            try:
                async with asyncio.timeout(patience):
                    await self._lock.acquire()
            except TimeoutError:
                raise Refused("busy", self._busy) from None
            try:
                yield
            finally:
                self._lock.release()
        finally:
            self.taken -= 1
