"""What all the rooms of one process share."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Mapping
from random import Random, SystemRandom
from typing import Any

from picknight.engine import Refused
from picknight.room.game_list import GameList
from picknight.room.inputs import Inputs
from picknight.runtime.clock import Clock, DatabaseClock
from picknight.runtime.workers import Workers
from picknight.store.bus import Bus
from picknight.store.log import EventLog, Unavailable

logger = logging.getLogger("picknight")


class Services:
    """`alone` says that no other process uses this log, so that memory is never behind it.

    Bots think in `bot_workers`. Everything else that is slow goes to `job_workers`, so that a long
    job never keeps a table waiting.
    """

    def __init__(
        self,
        games: GameList,
        log: EventLog,
        bus: Bus,
        *,
        alone: bool,
        clock: Clock | None = None,
        random: Random | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.options = options or {}
        """What the operator has set for the games."""
        self.games, self.log, self.bus, self.alone = games, log, bus, alone
        self.clock = clock or DatabaseClock()
        self.inputs = Inputs(random or SystemRandom(), {})
        self.process = secrets.token_hex(6)
        self.bot_workers = Workers(size=2, niceness=5, queue=10_000)
        self.job_workers = Workers(size=2, niceness=10, queue=64)
        self.database_away: Callable[[Unavailable], None] = lambda error: None
        """Told when a chore finds the database away."""
        self._tasks: set[asyncio.Task[None]] = set()
        self.of_games = {g.id: service for g in games if (service := g.service(self))}

    async def load(self) -> None:
        """Read what the games need before any room is served."""
        loaded = {id: await service.load() for id, service in self.of_games.items()}
        self.inputs = Inputs(self.inputs.random, loaded)

    def spawn(self, chore: Coroutine[Any, Any, object]) -> None:
        """Run a chore in the background. One that is refused is tried again by a later tick."""
        task = asyncio.create_task(_quietly(chore, self.database_away))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # A task that is cancelled before it starts would leave its chore unawaited.
        task.add_done_callback(lambda _: chore.close())

    async def idle(self) -> None:
        """Wait until no chore is running."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.idle()
        self.bot_workers.close()
        self.job_workers.close()
        for service in self.of_games.values():
            service.close()
        await self.bus.close()
        await self.log.close()


async def _quietly(
    chore: Coroutine[Any, Any, object], database_away: Callable[[Unavailable], None]
) -> None:
    try:
        await chore
    except Unavailable as error:
        database_away(error)
    except Refused as error:
        logger.debug("a chore must wait: %s", type(error).__name__)
    except Exception:
        logger.exception("a chore failed")
