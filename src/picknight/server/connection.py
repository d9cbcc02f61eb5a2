"""One client's connection, from its hello to its end, whichever transport carries it."""

import asyncio
from typing import Protocol

from aiohttp import web

from picknight.engine import Refused
from picknight.runtime.codes import key_of
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.messages import StorageChanged, Welcome, encode
from picknight.server.admission import stopping
from picknight.server.http import ADMISSION, CONFIG, MANAGER, unavailable, visitor
from picknight.server.message_handler import MessageHandler, read
from picknight.server.messages import Hello
from picknight.server.peer import QueuedPeer
from picknight.server.rates import RateLimiter, Visitor
from picknight.server.routes.invite import join_url
from picknight.server.routes.page import BUNDLE
from picknight.store.log import Unavailable

_PASSING = ("busy", "slow-down", "stopping")


class Transport(Protocol):
    """A WebSocket, or plain HTTP requests. It delivers whatever is queued in `peer`."""

    peer: QueuedPeer
    rates: RateLimiter

    async def next_message(self) -> bytes | None:
        """What the client says next, or None once it has gone. May raise `Refused`."""


async def serve_connection(request: web.Request, transport: Transport) -> None:
    """Returns when the client has gone or been dismissed, with its peer closed."""
    admission, peer, who = request.app[ADMISSION], transport.peer, visitor(request)
    no_place = admission.no_place_for(who)
    admission.sockets.add(peer)
    admission.visitors.count_socket(who, 1)
    try:
        room, device = await _greet(request, transport, who, no_place)
        config = request.app[CONFIG]
        handler = MessageHandler(config, admission, who, room, device, peer, transport.rates)
        try:
            admission.seat(room, device, peer)
            room.connect(peer, device)
            while not peer.closed:
                if (data := await transport.next_message()) is None or peer.closed:
                    break
                await handler.answer(data)
                # An idle connection would hold on to its last message.
                del data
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
        admission.forget(peer)
        admission.visitors.count_socket(who, -1)
        peer.close()


async def _greet(
    request: web.Request, transport: Transport, who: Visitor, no_place: Refused | None
) -> tuple[LiveRoom, int]:
    admission, peer = request.app[ADMISSION], transport.peer
    if admission.stopping:
        raise stopping()
    # Even a client with no place is heard out: closing on unread data can lose the goodbye.
    data = await _first_message(transport, who, 1 if no_place else admission.limits.hello_seconds)
    if no_place:
        raise no_place
    games = request.app[MANAGER].services.games
    if data is None or not isinstance(hello := read(data, admission.limits, games), Hello):
        raise Refused("no-hello", "the first message must be a hello")
    peer.screen.patches = hello.patches
    key = key_of(hello.token)
    room = await admission.find_room(who, hello.code, key, may_be_new=True)
    device = await room.admit(key, tv=hello.tv)
    url = join_url(request, room.writer.state.code)
    peer.send(encode(Welcome(request.app[BUNDLE].build, url, room.writer.now())))
    if admission.monitor.away_since is not None:
        peer.send(encode(StorageChanged(working=False)))
    return room, device


async def _first_message(transport: Transport, who: Visitor, seconds: float) -> bytes | None:
    for each in (waiting := who.with_site):
        each.ungreeted += 1
    try:
        async with asyncio.timeout(seconds):
            return await transport.next_message()
    except TimeoutError:
        return None
    finally:
        for each in waiting:
            each.ungreeted -= 1
