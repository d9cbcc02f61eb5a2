"""The least that a WebSocket client can be, so that the load costs far less than serving it."""

import asyncio
import struct
from collections.abc import Callable
from time import monotonic
from typing import cast

HOST = "127.0.0.1"

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nOrigin: http://{host}:{port}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: UGlja25pZ2h0IGJlbmNoIQ==\r\n\r\n"
)


class Failed(Exception):
    """The run cannot be trusted, so it gives no figures."""


class WebSocket(asyncio.Protocol):
    """Calls `hear` with each text message, and `fail` if that raises or the server hangs up."""

    def __init__(self, hear: Callable[[bytes], None], fail: Callable[[str], None]) -> None:
        self.hear, self._fail = hear, fail
        self.open = False
        self.heard_at = 0.0
        self.received = 0
        """Bytes, with the frames' headers."""
        self._unread = b""

    async def connect(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        self._answered: asyncio.Future[bytes] = loop.create_future()
        transport, _ = await loop.create_connection(lambda: self, HOST, port)
        transport.write(_HANDSHAKE.format(path=path, host=HOST, port=port).encode())
        status = await self._answered
        if not self.open:
            raise Failed(f"the server refused a socket: {status.decode()}")

    def send(self, message: bytes, kind: int = _TEXT) -> None:
        # A mask of zeros leaves the payload as it is. The server still does the work of unmasking.
        if (size := len(message)) < 126:
            self._transport.write(struct.pack("!BB4x", kind, 0x80 | size) + message)
        else:
            self._transport.write(struct.pack("!BBH4x", kind, 0xFE, size) + message)

    def close(self) -> None:
        if self.open:
            self.open = False
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._answered.done():
            self._answered.set_result(b"it hung up")
        if self.open:
            self.open = False
            self._fail("the server closed a socket")

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        data = self._unread + data
        if not self._answered.done():
            head, blank_line, rest = data.partition(b"\r\n\r\n")
            if not blank_line:
                self._unread = data
                return
            self.open, data = head.startswith(b"HTTP/1.1 101"), rest
            self._answered.set_result(head.partition(b"\r\n")[0])
        try:
            self._unread = self._read_frames(data) if self.open else b""
        except Exception as error:
            self._fail(str(error))

    def _read_frames(self, data: bytes) -> bytes:
        """Returns what is left over. Neither server splits a message."""
        at, end = 0, len(data)
        while at + 2 <= end:
            start, size = at + 2, data[at + 1]
            if size == 126:
                start, size = at + 4, int.from_bytes(data[at + 2 : at + 4])
            elif size == 127:
                start, size = at + 10, int.from_bytes(data[at + 2 : at + 10])
            if start + size > end:
                break
            if data[at] == _TEXT:
                self.heard_at = monotonic()
                self.hear(data[start : start + size])
            elif data[at] == _PING:
                self.send(data[start : start + size], _PONG)
            else:
                raise Failed(f"the server sent a frame of kind {data[at]:#x}")
            at = start + size
        return data[at:]
