"""Phones that speak boardgame.io's protocol: Socket.IO, straight over a WebSocket."""

import asyncio
import secrets

import msgspec

from bench.tables import SEATS, Clients, Phone, Table
from bench.websocket import Failed

_EVENT = b"42/draft,"
_PICK = _EVENT + (
    b'["update",{"type":"MAKE_MOVE","payload":{"type":"pick","args":[%d,"%s"],"playerID":"%d"}},'
    b'%d,"%s","%d"]'
)


class _Draft(msgspec.Struct, gc=False):
    round: int
    hand: list[str]
    picked: list[bool]


class _State(msgspec.Struct, gc=False):
    draft: _Draft = msgspec.field(name="G")
    id: int = msgspec.field(name="_stateID")


class _Synced(msgspec.Struct, gc=False):
    state: _State


_decode_update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode
_decode_sync = msgspec.json.Decoder(tuple[str, str, _Synced]).decode


class TheirPhone(Phone):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self._match = self._view = b""
        self._state_id = 0
        self._connected = asyncio.Event()

    async def join(self) -> None:
        await self.socket.connect(self.table.clients.port, "/socket.io/?EIO=4&transport=websocket")
        await self._connected.wait()

    async def sync(self, match: bytes) -> None:
        self._match = match
        self.socket.send(_EVENT + b'["sync","%s","%d",null,%d]' % (match, self.seat, SEATS))
        await self.dealt.wait()

    def send_pick(self, card: str) -> None:
        seat = self.seat
        self.socket.send(
            _PICK % (self.round, card.encode(), seat, self._state_id, self._match, seat)
        )

    def hear(self, message: bytes) -> None:
        event = message.removeprefix(_EVENT)
        if event.startswith(b'["update"'):
            self._view = event
            self._show(_decode_update(event)[2])
        elif event.startswith(b'["sync"'):
            self._show(_decode_sync(event)[2].state)
        elif message == b"2":
            self.socket.send(b"3")
        elif message.startswith(b"0"):
            self.socket.send(b"40/draft,")
        elif message.startswith(b"40"):
            self._connected.set()
        elif not event.startswith(b'["matchData"'):
            raise Failed(f"boardgame.io said {message.decode()}")

    def result(self) -> tuple[list[list[str]], list[int]]:
        draft = msgspec.json.decode(self._view)[2]["G"]
        return draft["kept"], draft["scores"]

    def _show(self, state: _State) -> None:
        self._state_id = state.id
        self.show(state.draft.round, state.draft.hand, state.draft.picked)


class TheirTable(Table):
    phones: list[TheirPhone]

    def __init__(self, clients: Clients) -> None:
        super().__init__(clients)
        self.phones = [TheirPhone(self, seat) for seat in range(SEATS)]

    async def connect(self) -> None:
        for phone in self.phones:
            await phone.join()

    async def start(self) -> None:
        # The first to ask for an unknown match makes it, so they must ask one at a time.
        match = secrets.token_urlsafe(8).encode()
        for phone in self.phones:
            await phone.sync(match)
