"""The one place where a running room learns the time."""

import time
from typing import Protocol

from picknight.engine import Millis
from picknight.store.log import EventLog


class Clock(Protocol):
    def now(self) -> Millis:
        """Epoch milliseconds."""

    async def set_by(self, log: EventLog) -> None: ...


class DatabaseClock:
    """The database's time, so that all processes agree, read without a query each time.

    It rests on the wall clock, which counts the time that a laptop spends asleep.
    """

    def __init__(self) -> None:
        self._ahead = 0

    def now(self) -> Millis:
        return time.time_ns() // 1_000_000 + self._ahead

    async def set_by(self, log: EventLog) -> None:
        before = self.now()
        theirs = await log.now()
        after = self.now()
        # The least change that fits, so that one slow answer cannot throw the clock off.
        self._ahead += theirs - min(max(theirs, before), after)
