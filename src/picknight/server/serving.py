"""Starting and stopping the whole server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from random import Random

from aiohttp import web

from picknight.room.game_list import GameList
from picknight.runtime.clock import Clock
from picknight.runtime.room_manager import RoomManager
from picknight.runtime.services import Services
from picknight.server.app import create_app
from picknight.server.config import Config
from picknight.server.http import ADMISSION
from picknight.server.listening import accepting, listen
from picknight.server.maintenance import maintain
from picknight.server.monitor import http_logger
from picknight.server.requests import mend_requests
from picknight.store import open_bus, open_log


@asynccontextmanager
async def serving(
    config: Config, games: GameList, *, clock: Clock | None = None, random: Random | None = None
) -> AsyncIterator[web.Application]:
    """Serve until the block ends. The application's config holds the port, even if 0 was asked."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(config.host, config.port))
        config = replace(config, port=listener.getsockname()[1])
        alone = not config.database and not config.broker
        async with AsyncExitStack() as opening:
            log = await open_log(config.data, config.database, exclusive=alone)
            opening.push_async_callback(log.close)
            bus = await open_bus(config.broker)
            opening.pop_all()
        services = Services(
            games, log, bus, alone=alone, clock=clock, random=random, options=config.game_options
        )
        manager = RoomManager(services)
        stack.push_async_callback(manager.close)
        await manager.services.load()
        await manager.services.clock.set_by(log)
        stack.callback(asyncio.create_task(manager.run()).cancel)
        runner = web.AppRunner(
            create_app(config, manager),
            # An address holds a room's code.
            access_log=None,
            logger=http_logger(),
            auto_decompress=False,
            keepalive_timeout=config.limits.idle_seconds,
            shutdown_timeout=1,
        )
        await runner.setup()
        assert runner.server is not None
        mend_requests(runner.server)
        stack.push_async_callback(runner.cleanup)
        await runner.app[ADMISSION].measure_database()
        stack.callback(asyncio.create_task(maintain(runner.app)).cancel)
        await stack.enter_async_context(accepting(runner, listener))
        yield runner.app
