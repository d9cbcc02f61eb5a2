"""One WebSocket, from its handshake to its end."""

import asyncio
from contextlib import suppress
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web

from picknight.engine import Refused
from picknight.runtime.codes import key_of
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.messages import Welcome, encode
from picknight.server.admission import Admission, stopping
from picknight.server.http import ADMISSION, CONFIG, require_our_page, unavailable, visitor
from picknight.server.limits import Limits
from picknight.server.message_handler import MessageHandler, read
from picknight.server.messages import Hello
from picknight.server.peer import SocketPeer
from picknight.server.rates import Visitor
from picknight.server.reading import too_large
from picknight.server.routes.page import BUNDLE
from picknight.server.routes.rooms import join_url
from picknight.store.log import Unavailable

routes = web.RouteTableDef()

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_PASSING = ("busy", "slow-down", "stopping")


class _Socket(web.WebSocketResponse[Literal[False]]):
    peer: SocketPeer

    def __init__(self, limits: Limits) -> None:
        super().__init__(
            timeout=1,
            autoping=False,
            compress=False,
            max_msg_size=max(limits.frame_bytes, limits.message_bytes + 1),
            decode_text=False,
        )
        self._limits = limits

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        # aiohttp calls this for a frame that it will not read, and there is no going on after it.
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            # A client that came back unasked would send the same again.
            self.peer.dismiss(too_large("a message", self._limits.message_bytes), retry=False)
        # Draining would wait for ever on a client that has stopped reading.
        return await super().close(code=code, message=message, drain=False)


@routes.get("/ws", allow_head=False)
async def socket(request: web.Request) -> web.StreamResponse:
    admission = request.app[ADMISSION]
    require_our_page(request)
    visitor(request).take("connections", admission.now())
    ws = _Socket(admission.limits)
    if not _is_handshake(request, ws):
        raise Refused("no-upgrade", "this is a WebSocket: a proxy must pass on the Upgrade header")
    transport = request.transport
    await ws.prepare(request)
    assert transport is not None
    peer = ws.peer = SocketPeer(transport, admission.outbox)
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
            # In a task of its own, a message does not climb through the request's coroutines.
            await asyncio.create_task(_converse(ws, handler, admission))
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
        if transport.get_write_buffer_size():
            # A transport that is merely closed stays open until its backlog is read.
            transport.abort()
    return ws


async def _converse(ws: _Socket, handler: MessageHandler, admission: Admission) -> None:
    while True:
        kind, data, _ = await ws.receive()
        ws.peer.silence = 0
        if kind in _DATA:
            await handler.answer(data)
        elif kind is WSMsgType.PING or kind is WSMsgType.PONG:
            handler.left.take("refusals", admission.now())
            if kind is WSMsgType.PING:
                await _pong(ws, data)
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
    if data is None or not isinstance(hello := read(data, admission.limits), Hello):
        raise Refused("no-hello", "the first message must be a hello")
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
                ws.peer.silence = 0
                if kind is WSMsgType.PING:
                    await _pong(ws, data)
                elif kind is not WSMsgType.PONG:
                    return data if kind in _DATA else None
    except TimeoutError:
        pass
    finally:
        for each in waiting:
            each.ungreeted -= 1
    return None


async def _pong(ws: _Socket, data: bytes) -> None:
    with suppress(ConnectionError):
        await ws.pong(data)
