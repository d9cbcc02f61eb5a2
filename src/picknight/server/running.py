"""The server as a program: its event loop, its log and its signals."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from dataclasses import replace

from picknight.room.game_list import GameList
from picknight.server.config import Config
from picknight.server.http import ADMISSION, CONFIG
from picknight.server.laptop import attending
from picknight.server.monitor import DiscreetFormatter, logger
from picknight.server.serving import serving
from picknight.server.tunnel import find_cloudflared

SPARE_FILES = 200
"""For the database, workers and plain HTTP."""


def run(config: Config, games: GameList) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %X"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    with suppress(KeyboardInterrupt):
        if sys.platform == "win32":
            asyncio.run(_serve(config, games))
        else:
            import uvloop

            uvloop.run(_serve(_within_open_files(config), games))


def _within_open_files(config: Config) -> Config:
    """Raise the limit on open files, and stop taking sockets before it would be met."""
    if sys.platform == "win32":
        return config
    import resource

    files, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, and then refuses more than it has.
    for wanted in (2**20, 65_536, 24_576, 10_240):
        if (more := wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)) > files >= 0:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (more, hard))
                files = more
    if files == resource.RLIM_INFINITY:
        return config
    sockets = min(config.limits.sockets, max(files - SPARE_FILES, files // 2))
    return replace(config, limits=replace(config.limits, sockets=sockets))


def _spare_the_collector() -> None:
    """A collection stops every room, and play leaves almost no cycles to collect."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


async def _serve(config: Config, games: GameList) -> None:
    cloudflared = find_cloudflared() if config.share else None
    stop = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with serving(config, games) as app:
        config = app[CONFIG]
        logger.info(
            "Listening on %s port %d, for up to %d sockets. Games are kept in %s%s",
            config.host,
            config.port,
            config.limits.sockets,
            "PostgreSQL" if config.database else config.data,
            f" for {config.keep_days} days" if config.keep_days else "",
        )
        async with attending(app, cloudflared):
            _spare_the_collector()
            # Or the log's writer waits 5 ms for a busy event loop, before and after every commit.
            sys.setswitchinterval(0.001)
            await stop.wait()
        logger.info("Stopping, with %d sockets open", len(app[ADMISSION].sockets))
    logger.info("Stopped")
