"""What the server does for a host who sits beside it: a room, links, and a laptop that stays on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from picknight.runtime.codes import key_of
from picknight.runtime.default_room import default_room_code
from picknight.server import greeting
from picknight.server.address import ADDRESSES
from picknight.server.awake import SleepBlocker
from picknight.server.host_link import HOST, host_token
from picknight.server.http import CONFIG, MANAGER
from picknight.server.routes.invite import tell_screens
from picknight.server.tunnel import keep_tunnel

ROUND_SECONDS = 5.0


@asynccontextmanager
async def attending(app: web.Application, cloudflared: str | None) -> AsyncIterator[None]:
    """Greet whoever started the server, and keep them and their guests informed until the end."""
    config, host, token = app[CONFIG], app[HOST], None
    # A public server's log is no place for a code, and its guests are not one party.
    if config.at_home:
        token = host_token(config.data)
        host.key = key_of(token)
        host.room = await default_room_code(app[MANAGER], host.key)
    greeting.greet(config, host.room, token)
    tasks = []
    if config.at_home:
        tasks.append(asyncio.create_task(_follow_network(app)))
    if config.at_home or cloudflared:
        tasks.append(asyncio.create_task(_stay_awake(app)))
    if cloudflared:
        tasks.append(asyncio.create_task(_share(app, cloudflared)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _share(app: web.Application, cloudflared: str) -> None:
    addresses, again = app[ADDRESSES], False

    def changed(url: str | None) -> None:
        nonlocal again
        addresses.far = url
        tell_screens(app)
        if url:
            greeting.show_far_link(url, app[HOST].room, again=again)
            again = True

    await keep_tunnel(cloudflared, addresses.for_tunnel(), changed)


async def _follow_network(app: web.Application) -> None:
    """A laptop joins the Wi-Fi late, or is given a new address, or the host picks another."""
    shown = app[ADDRESSES].near()
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        if (url := await asyncio.to_thread(app[ADDRESSES].near)) != shown:
            shown = url
            tell_screens(app)
            greeting.show_new_address(url, app[HOST].room)


async def _stay_awake(app: web.Application) -> None:
    advice = "Picknight cannot keep this computer awake. See that it does not sleep during play."
    blocker = SleepBlocker(app[MANAGER], lambda: greeting.say(advice))
    try:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            blocker.check()
    finally:
        blocker.release()
