"""A WebSocket as a transport."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web

from picknight.engine import Refused
from picknight.server.admission import Admission
from picknight.server.connection import serve_connection
from picknight.server.http import ADMISSION, require_our_page, visitor
from picknight.server.limits import KIB
from picknight.server.peer import QueuedPeer
from picknight.server.rates import RateLimiter
from picknight.server.reading import too_large

routes = web.RouteTableDef()

_MOST_UNSENT = 16 * KIB


class _Socket(web.WebSocketResponse[Literal[False]]):
    def __init__(self, admission: Admission, transport: asyncio.Transport) -> None:
        limits = admission.limits
        super().__init__(
            timeout=1,
            heartbeat=limits.heartbeat_seconds,
            autoping=False,
            compress=False,
            max_msg_size=max(limits.frame_bytes, limits.message_bytes + 1),
            # Only `deliver` waits for a slow client. A pong or a close must not.
            writer_limit=sys.maxsize,
            decode_text=False,
        )
        self._admission, self._transport = admission, transport
        self.peer = QueuedPeer(transport.abort)
        self.rates = RateLimiter(admission.intervals)

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        # aiohttp calls this for a frame that it will not read, and there is no going on after it.
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            # A client that came back unasked would send the same again.
            most = self._admission.limits.message_bytes
            self.peer.dismiss(too_large("a message", most), retry=False)
            return False
        # Draining would wait for ever on a client that has stopped reading.
        return await super().close(code=code, message=message, drain=False)

    async def deliver(self, request: web.Request) -> None:
        """Write the peer's messages as fast as the client takes them, and then close."""
        with suppress(OSError):
            _keep_buffers_short(self._transport)
            while message := await self.peer.next():
                await self.send_frame(message, WSMsgType.TEXT)
                await request.writer.drain()
        await self.close()

    async def next_message(self) -> bytes | None:
        while True:
            kind, data, _ = await self.receive()
            if kind is not WSMsgType.PING and kind is not WSMsgType.PONG:
                return data if kind in (WSMsgType.TEXT, WSMsgType.BINARY) else None
            self.rates.take("refusals", self._admission.now())
            if kind is WSMsgType.PING and self._transport.get_write_buffer_size() < _MOST_UNSENT:
                with suppress(ConnectionError):
                    await self.pong(data)


def _keep_buffers_short(transport: asyncio.Transport) -> None:
    """A view in a buffer can no longer give way to a newer one, and the system's hold megabytes."""
    transport.set_write_buffer_limits(_MOST_UNSENT)
    if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, _MOST_UNSENT)


@routes.get("/ws", allow_head=False)
async def websocket(request: web.Request) -> web.StreamResponse:
    admission = request.app[ADMISSION]
    require_our_page(request)
    visitor(request).take("connections", admission.now())
    if request.transport is None:
        raise ConnectionResetError
    ws = _Socket(admission, request.transport)
    if not _is_handshake(request, ws):
        raise Refused("no-upgrade", "this is a WebSocket: a proxy must pass on the Upgrade header")
    await ws.prepare(request)
    delivering = asyncio.create_task(ws.deliver(request))
    await serve_connection(request, ws)
    await delivering
    return ws


def _is_handshake(request: web.Request, ws: _Socket) -> bool:
    # There are no subprotocols, and aiohttp would copy any that is asked for into the log.
    with suppress(ValueError):
        return "Sec-WebSocket-Protocol" not in request.headers and ws.can_prepare(request).ok
    return False
