"""What a client that reads slowly is sent, and in which order."""

import asyncio
import json
import socket

from picknight.engine import Refused
from picknight.runtime.screens import Part, ViewParts
from picknight.server import peer as module
from picknight.server.http import ADMISSION, CONFIG
from picknight.server.limits import MAX_BACKLOG
from picknight.server.peer import QueuedPeer
from tests.server.helpers import HANDSHAKE, frame


def view(number):
    return ViewParts(Part({}), Part(number), Part({}))


def taken(peer):
    messages = map(json.loads, iter(peer.take, None))
    return [m if isinstance(m, str) else m.get("table", m["type"]) for m in messages]


async def test_the_newest_view_takes_the_place_of_the_one_that_waits():
    peer = QueuedPeer(lambda: None)
    peer.send(b'"welcome"')
    for number, after in enumerate([b'"done"', b'"edits"', b'"pong"']):
        peer.show(view(number))
        peer.send(after)
    assert taken(peer) == ["welcome", 2, "done", "edits", "pong"]
    peer.show(view(3))
    peer.show(view(2))
    assert taken(peer) == []


async def test_nothing_follows_a_goodbye():
    peer = QueuedPeer(lambda: None)
    peer.show(view(1))
    peer.dismiss(Refused("removed", "gone"), retry=False)
    peer.show(view(2))
    peer.send(b'"pong"')
    assert taken(peer) == [1, "goodbye"]
    assert await peer.next() is None


async def test_a_client_that_is_too_far_behind_is_cut_off(monkeypatch):
    monkeypatch.setattr(module, "CLOSING_SECONDS", 0)
    cut_off = asyncio.Event()
    peer = QueuedPeer(cut_off.set)
    for _ in range(3):
        peer.send(bytes(MAX_BACKLOG + 1))
        assert await peer.next()
    peer.send(bytes(MAX_BACKLOG + 1))
    assert not peer.closed
    peer.send(b"more")
    await cut_off.wait()


async def test_a_stalled_phone_holds_up_nobody_and_wakes_to_the_newest_view(serve):
    server = await serve("all=off")
    ada, *_ = await server.room(*(f"Guest {number}" for number in range(20)))
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", server.app[CONFIG].port))
    reader, writer = await asyncio.open_connection(sock=line, limit=2**22)
    hello = {"type": "hello", "code": ada.code, "token": "t" * 22}
    writer.write(HANDSHAKE + frame(json.dumps(hello).encode()))
    await reader.readuntil(b'"view"')
    writer.transport.pause_reading()
    for number in range(200):
        await ada.do("rename", player=1, name=f"Ada {number}")
    assert len(server.app[ADMISSION].sockets) == 21
    writer.transport.resume_reading()
    assert (await reader.readuntil(b"Ada 199")).count(b'"view"') < 60
    writer.transport.abort()
