"""Opening the port and keeping it open, or saying plainly why it cannot be."""

import asyncio
import errno
import platform
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from picknight.errors import BadInput
from picknight.server.monitor import logger

CHECK_SECONDS = 0.5
_BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            reason = f"port {port} is taken: stop what is using it, or try --port {other}"
        elif error.errno == errno.EACCES and platform.system() == "Windows":
            # The reserved ranges are a hundred ports long, and often follow one another.
            other = port + 10_000 if port < 30_000 else 8000
            reason = (
                f"Windows has reserved port {port}, often for Hyper-V, WSL or Docker: "
                f"try --port {other}"
            )
        elif error.errno == errno.EACCES:
            reason = f"this user may not open port {port}: try --port 8000"
        else:
            reason = f"cannot listen on {host!r}: give --host an address of this machine"
        raise BadInput(reason) from None


@asynccontextmanager
async def accepting(runner: web.BaseRunner, listener: socket.socket) -> AsyncIterator[None]:
    """Take connections, and until the block ends open the port again whenever it is lost.

    On Windows, asyncio closes it for good if a client hangs up while being accepted (CPython
    issue 93821).
    """
    host, port = listener.getsockname()[:2]
    await web.SockSite(runner, listener, backlog=_BACKLOG).start()

    async def watch(listener: socket.socket) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if listener.fileno() != -1:
                continue
            try:
                listener = listen(host, port)
            except BadInput:
                continue
            for site in runner.sites:
                await site.stop()
            await web.SockSite(runner, listener, backlog=_BACKLOG).start()
            logger.warning("The system closed port %d, and it was opened again", port)

    watching = asyncio.create_task(watch(listener))
    try:
        yield
    finally:
        watching.cancel()
