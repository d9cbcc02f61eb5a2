"""The server's slow rounds: housekeeping, and a database that went away."""

import asyncio
from collections.abc import Awaitable, Callable

from aiohttp import web

from picknight.runtime.cleanup import DAY, HOUR, Retention, RoomCleaner
from picknight.server.config import Config
from picknight.server.http import ADMISSION, CONFIG, MANAGER
from picknight.server.monitor import logger
from picknight.store.log import Unavailable

ROUND_SECONDS = 3


def retention(config: Config) -> Retention:
    games = config.keep_days and config.keep_days * DAY
    return Retention(config.limits.unjoined_hours * HOUR, config.limits.code_days * DAY, games)


async def maintain(app: web.Application) -> None:
    """Runs until cancelled."""
    manager, monitor = app[MANAGER], app[ADMISSION].monitor
    keeper = RoomCleaner(manager, retention(app[CONFIG]))

    async def watch() -> None:
        if monitor.away_since is not None:
            await manager.services.log.check()
            monitor.database_back()
        await app[ADMISSION].measure_database()
        await keeper.mark()

    async def clear() -> None:
        if monitor.away_since is None:
            await keeper.mark()
            await keeper.clear()

    async def repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                await chore()
            except Unavailable as error:
                monitor.database_away(error)
            except Exception:
                logger.exception("Housekeeping failed")

    # Apart, because clearing a large database takes minutes, and marks must not wait for it.
    await asyncio.gather(repeat(watch, ROUND_SECONDS), repeat(clear, 20 * ROUND_SECONDS))
