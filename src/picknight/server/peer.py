"""The sending half of a WebSocket, which never waits for the phone at the other end."""

import asyncio
import struct

from picknight.engine import Refused
from picknight.room.views import Reason
from picknight.runtime.messages import Goodbye, encode
from picknight.server.limits import KIB, MAX_BACKLOG

BEAT_ROUNDS = 4
"""Call `count_silence` this many times in each `heartbeat-seconds`."""

_PING_FRAME = struct.pack("!BB", 0x89, 0)
_CLOSE_FRAME = struct.pack("!BBH", 0x88, 2, 1000)
_short, _medium, _long = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))
_LARGE = 64 * KIB
_MOST_UNSENT = 8 * KIB
_MAX_CREDIT = 8 * 2**20


class Outbox:
    """A write costs far more than a message, so what a socket is sent in one turn shares one."""

    def __init__(self) -> None:
        self.peers: list[SocketPeer] = []
        self.call_soon = asyncio.get_running_loop().call_soon

    def empty(self) -> None:
        peers, self.peers = self.peers, []
        for peer in peers:
            peer.write()


class SocketPeer:
    """Writes frames straight to the transport. One that falls too far behind is cut off: it
    reconnects and gets one fresh view, which is all that it missed.
    """

    __slots__ = ("_credit", "_outbox", "_transport", "_unsent", "silence")

    def __init__(self, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._transport, self._outbox = transport, outbox
        self._credit = 0
        self._unsent = b""
        self.silence = 0
        """Set it to 0 whenever the phone is heard from."""

    def send(self, message: bytes) -> None:
        if (size := len(message)) >= _LARGE:
            self._unsent += _long(0x81, 127, size) + message
            # A whole surface takes a while to reach a healthy phone.
            self.write(credit=size)
            return
        frame = (_short(0x81, size) if size < 126 else _medium(0x81, 126, size)) + message
        if self._unsent:
            self._unsent += frame
            if len(self._unsent) >= _MOST_UNSENT:
                self.write()
            return
        self._unsent, outbox = frame, self._outbox
        if not outbox.peers:
            outbox.call_soon(outbox.empty)
        outbox.peers.append(self)

    def dismiss(self, refusal: Refused, *, retry: bool) -> None:
        self.send(encode(Goodbye(Reason.of(refusal), retry)))
        self.write()
        if not self._transport.is_closing():
            self._transport.write(_CLOSE_FRAME)
            self._transport.close()

    def count_silence(self) -> None:
        """Ping a phone within a heartbeat of its last word, and give it half as long to answer."""
        self.silence += 1
        if self.silence == BEAT_ROUNDS:
            self._unsent += _PING_FRAME
            self.write()
        elif self.silence >= BEAT_ROUNDS * 1.5:
            self._transport.abort()

    def write(self, credit: int = 0) -> None:
        transport, frames, self._unsent = self._transport, self._unsent, b""
        if not frames or transport.is_closing():
            return
        if not (backlog := transport.get_write_buffer_size()):
            self._credit = 0
        elif backlog > MAX_BACKLOG + self._credit:
            transport.abort()
            return
        if credit:
            self._credit = min(self._credit + credit, _MAX_CREDIT)
        transport.write(frames)
