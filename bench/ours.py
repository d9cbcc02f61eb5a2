"""Phones that speak Picknight's protocol."""

import asyncio
import secrets
from collections.abc import Sequence
from time import monotonic
from typing import Any

import aiohttp
import msgspec

from bench.tables import SEATS, Clients, Phone, Table
from bench.websocket import HOST, Failed

QUIET_SECONDS, PING_SECONDS = 10, 60
"""As the page does, a phone pings when it has heard nothing for a while, and once a minute."""

_PING = b'{"type":"ping","sent":0}'
_PICK = (
    b'{"type":"do","id":"%s","command":{"type":"play","game":%d,'
    b'"move":{"type":"pick-card","round":%d,"card":"%s"}}}'
)


class _Seat(msgspec.Struct, gc=False):
    picked: bool


class _Draft(msgspec.Struct, gc=False):
    round: int
    hand: list[str]
    seats: list[_Seat]


class _View(msgspec.Struct, gc=False):
    table: _Draft | None


_decode_view = msgspec.json.Decoder(_View).decode


class OurPhone(Phone):
    table: "OurTable"

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.token = secrets.token_urlsafe(16)
        self.view = b""
        self._commands = 0
        self._done, self._ponged = asyncio.Event(), asyncio.Event()
        self._awaited = b""
        self._pinged_at = 0.0

    async def join(self, code: str) -> None:
        await self.socket.connect(self.table.clients.port, "/ws")
        hello = {"type": "hello", "code": code, "token": self.token}
        self.socket.send(
            msgspec.json.encode(hello | {"patches": True} if self.table.patches else hello)
        )
        await self.do("join", name=f"Player {self.seat + 1}")
        # As if the phones had come one by one, over the last minute.
        self._pinged_at = monotonic() - self.table.clients.chance.uniform(0, PING_SECONDS)
        self._check()

    async def do(self, type: str, **fields: Any) -> None:
        self._awaited = self._new_id()
        self._done.clear()
        message = {"type": "do", "id": self._awaited.decode(), "command": {"type": type, **fields}}
        self.socket.send(msgspec.json.encode(message))
        await self._done.wait()

    async def ping(self) -> None:
        """Returns once all that the server had sent this phone has arrived."""
        self._ponged.clear()
        self.socket.send(_PING)
        await self._ponged.wait()

    def send_move(self, move: dict[str, Any]) -> None:
        command = {"type": "play", "game": 1, "move": move}
        message = {"type": "do", "id": self._new_id().decode(), "command": command}
        self.socket.send(msgspec.json.encode(message))

    def send_pick(self, card: str) -> None:
        # Its `done` is awaited, as well as the four views.
        self.table.clients.awaited += 1
        self.socket.send(_PICK % (self._new_id(), self.table.game, self.round, card.encode()))

    def hear(self, message: bytes) -> None:
        if message.startswith(b'{"type":"view"'):
            self.view = message
            if draft := _decode_view(message).table:
                self.show(draft.round, draft.hand, [seat.picked for seat in draft.seats])
        else:
            self.hear_other(message)

    def hear_other(self, message: bytes) -> None:
        if message.startswith(b'{"type":"done"'):
            if message[21:-2] == self._awaited:
                self._done.set()
            else:
                if self.picks:
                    self.table.clients.acknowledged += 1
                self.table.clients.saw_one()
        elif message.startswith(b'{"type":"pong"'):
            self._ponged.set()
        elif not message.startswith(b'{"type":"welcome"'):
            raise Failed(f"Picknight said {message.decode()}")

    def result(self) -> tuple[list[list[str]], list[int]]:
        draft = msgspec.json.decode(self.view)["table"]
        return [seat["kept"] for seat in draft["seats"]], draft["outcome"]["scores"]

    def _new_id(self) -> bytes:
        self._commands += 1
        return b"%s-%d" % (self.token[:8].encode(), self._commands)

    def _check(self) -> None:
        if not self.socket.open:
            return
        now, quiet_since = monotonic(), max(self.socket.heard_at, self._pinged_at)
        if (wait := min(quiet_since + QUIET_SECONDS, self._pinged_at + PING_SECONDS) - now) <= 0:
            self.socket.send(_PING)
            self._pinged_at, wait = now, QUIET_SECONDS
        # The page looks twice a second, on a beat of its own.
        wait += self.table.clients.chance.uniform(0, 0.5)
        asyncio.get_running_loop().call_later(wait, self._check)


class OurTable(Table):
    phones: Sequence[OurPhone]
    code: str

    def __init__(self, clients: Clients, people: int = SEATS, *, patches: bool = False) -> None:
        super().__init__(clients)
        self.patches = patches
        self.phones = [self.new_phone(seat) for seat in range(people)]

    def new_phone(self, seat: int) -> OurPhone:
        return OurPhone(self, seat)

    def settings(self) -> dict[str, Any]:
        return {"game": "pick-and-pass"}

    async def connect(self) -> None:
        self.code = await self.create()
        for phone in self.phones:
            await phone.join(self.code)

    async def create(self) -> str:
        async with aiohttp.request(
            "POST",
            f"http://{HOST}:{self.clients.port}/api/rooms",
            json={"settings": {"type": "change-settings", **self.settings()}},
            headers={"Authorization": f"Bearer {self.phones[0].token}"},
        ) as response:
            answer = await response.json()
        if not response.ok:
            raise Failed(f"Picknight made no room: {answer}")
        return str(answer["code"])

    async def start(self) -> None:
        await self.phones[0].do("start", game=self.game)
