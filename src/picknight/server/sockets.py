"""One WebSocket, from its handshake to its end."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web

from picknight.engine import Refused
from picknight.runtime.codes import key_of
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.messages import Welcome, encode
from picknight.server.admission import Admission, stopping
from picknight.server.http import ADMISSION, CONFIG, MANAGER, require_our_page, unavailable, visitor
from picknight.server.limits import KIB, Limits
from picknight.server.message_handler import MessageHandler, read
from picknight.server.messages import Hello
from picknight.server.peer import QueuedPeer
from picknight.server.rates import Visitor
from picknight.server.reading import too_large
from picknight.server.routes.invite import join_url
from picknight.server.routes.page import BUNDLE
from picknight.store.log import Unavailable

routes = web.RouteTableDef()

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_PASSING = ("busy", "slow-down", "stopping")
_MOST_UNSENT = 16 * KIB


class _Socket(web.WebSocketResponse[Literal[False]]):
    def __init__(self, limits: Limits, transport: asyncio.Transport) -> None:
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
        self._limits, self._transport = limits, transport
        self.peer = QueuedPeer(transport.abort)

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        # aiohttp calls this for a frame that it will not read, and there is no going on after it.
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            # A client that came back unasked would send the same again.
            self.peer.dismiss(too_large("a message", self._limits.message_bytes), retry=False)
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

    async def answer_ping(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() < _MOST_UNSENT:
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
    ws = _Socket(admission.limits, request.transport)
    if not _is_handshake(request, ws):
        raise Refused("no-upgrade", "this is a WebSocket: a proxy must pass on the Upgrade header")
    await ws.prepare(request)
    peer, delivering = ws.peer, asyncio.create_task(ws.deliver(request))
    who = visitor(request)
    no_place = admission.no_place_for(who)
    admission.sockets.add(peer)
    admission.visitors.count_socket(who, 1)
    try:
        room, device = await _greet(request, ws, who, no_place)
        handler = MessageHandler(request.app[CONFIG], admission, who, room, device, peer)
        try:
            admission.seat(room, device, peer)
            room.connect(peer, device)
            await _converse(ws, handler, admission)
        finally:
            admission.unseat(room, device, peer)
            room.disconnect(peer)
    except Refused as refusal:
        admission.monitor.refused(refusal, who)
        # Trying a code again unasked would use up the guesses that its neighbours earn back.
        guessing = refusal.details.get("limit") == "wrong-codes"
        peer.dismiss(refusal, retry=refusal.code in _PASSING and not guessing)
    except Unavailable as error:
        admission.monitor.database_away(error)
        peer.dismiss(unavailable(), retry=True)
    finally:
        admission.sockets.discard(peer)
        admission.visitors.count_socket(who, -1)
        peer.close()
    await delivering
    return ws


async def _converse(ws: _Socket, handler: MessageHandler, admission: Admission) -> None:
    while not ws.peer.closed:
        kind, data, _ = await ws.receive()
        if kind in _DATA and not ws.peer.closed:
            await handler.answer(data)
        elif kind is WSMsgType.PING or kind is WSMsgType.PONG:
            handler.left.take("refusals", admission.now())
            if kind is WSMsgType.PING:
                await ws.answer_ping(data)
        else:
            return
        # An idle socket would hold on to its last message.
        del data


def _is_handshake(request: web.Request, ws: _Socket) -> bool:
    # There are no subprotocols, and aiohttp would copy any that is asked for into the log.
    with suppress(ValueError):
        return "Sec-WebSocket-Protocol" not in request.headers and ws.can_prepare(request).ok
    return False


async def _greet(
    request: web.Request, ws: _Socket, who: Visitor, no_place: Refused | None
) -> tuple[LiveRoom, int]:
    admission = request.app[ADMISSION]
    if admission.stopping:
        raise stopping()
    # Even a socket with no place is heard out: closing on unread data can lose the goodbye.
    data = await _first_message(ws, who, 1 if no_place else admission.limits.hello_seconds)
    if no_place:
        raise no_place
    games = request.app[MANAGER].services.games
    if data is None or not isinstance(hello := read(data, admission.limits, games), Hello):
        raise Refused("no-hello", "the first message must be a hello")
    ws.peer.screen.patches = hello.patches
    key = key_of(hello.token)
    room = await admission.find_room(who, hello.code, key, may_be_new=True)
    device = await room.admit(key, tv=hello.tv)
    url = join_url(request, room.writer.state.code)
    ws.peer.send(encode(Welcome(request.app[BUNDLE].build, url, room.writer.now())))
    return room, device


async def _first_message(ws: _Socket, who: Visitor, seconds: float) -> bytes | None:
    for each in (waiting := who.with_site):
        each.ungreeted += 1
    try:
        async with asyncio.timeout(seconds):
            for _ in range(100):
                kind, data, _extra = await ws.receive()
                if kind is WSMsgType.PING:
                    await ws.answer_ping(data)
                elif kind is not WSMsgType.PONG:
                    return data if kind in _DATA else None
    except TimeoutError:
        pass
    finally:
        for each in waiting:
            each.ungreeted -= 1
    return None
