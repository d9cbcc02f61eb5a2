"""The players, who are the same for both servers. Only their phones speak differently."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from time import perf_counter

from bench.websocket import Failed, WebSocket
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.variant import Variant

SEATS = 4
ROUNDS = 5
PICKS_A_GAME = SEATS * ROUNDS
TIMEOUT = 60


class Clients:
    """What all the phones of one server share. `awaited` counts the things yet to be seen."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.chance = Random(1)
        self.sockets: list[WebSocket] = []
        self.delays: list[float] = []
        self.awaited = 0
        self.acknowledged = 0
        self._failure: str | None = None
        self._settled = asyncio.Event()

    def socket(self, hear: Callable[[bytes], None]) -> WebSocket:
        self.sockets.append(WebSocket(hear, self.fail))
        return self.sockets[-1]

    @property
    def received(self) -> int:
        return sum(socket.received for socket in self.sockets)

    def fail(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._settled.set()

    def saw_one(self) -> None:
        self.awaited -= 1
        if not self.awaited:
            self._settled.set()

    async def settle(self) -> None:
        """Wait until nothing is awaited, or raise `Failed`."""
        try:
            async with asyncio.timeout(TIMEOUT):
                while self.awaited and not self._failure:
                    self._settled.clear()
                    await self._settled.wait()
        except TimeoutError:
            self.fail(f"{self.awaited} moves had not reached every phone after {TIMEOUT} s")
        if self._failure:
            raise Failed(self._failure)

    def leave(self) -> None:
        for socket in self.sockets:
            socket.close()


class Phone(ABC):
    def __init__(self, table: "Table", seat: int) -> None:
        self.table, self.seat = table, seat
        self.socket = table.clients.socket(self.hear)
        self.round = 0
        self.hand: Sequence[str] = ()
        self.picks: list[str] = []
        self.unseen: list[_Pick] = []
        self.dealt = asyncio.Event()

    @abstractmethod
    def hear(self, message: bytes) -> None:
        """Calls `show` for each view of the draft."""

    @abstractmethod
    def send_pick(self, card: str) -> None: ...

    @abstractmethod
    def result(self) -> tuple[list[list[str]], list[int]]:
        """Each seat's kept cards and score, from the last view."""

    def show(self, round: int, hand: Sequence[str], picked: Sequence[bool]) -> None:
        table, unseen = self.table, []
        for pick in self.unseen:
            if round < pick.round or (round == pick.round and not picked[pick.seat]):
                unseen.append(pick)
            elif pick.phones_left > 1:
                pick.phones_left -= 1
            else:
                table.clients.delays.append(perf_counter() - pick.sent)
                table.clients.saw_one()
        self.unseen = unseen
        if round != self.round:
            self.round, self.hand = round, hand
            if round == 1:
                self.dealt.set()
            if hand:
                table.ready.append(self)
                table.allow(0)


class _Pick:
    __slots__ = ("phones_left", "round", "seat", "sent")

    def __init__(self, seat: int, round: int) -> None:
        self.seat, self.round, self.phones_left, self.sent = seat, round, SEATS, perf_counter()


class Table(ABC):
    """One room of four phones."""

    def __init__(self, clients: Clients) -> None:
        self.clients = clients
        self.phones: Sequence[Phone] = ()
        self.ready: list[Phone] = []
        self.game = 0
        self._owed = 0

    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    async def start(self) -> None:
        """Ask for game number `game`."""

    async def deal(self) -> None:
        self.game += 1
        for phone in self.phones:
            phone.picks.clear()
            phone.dealt.clear()
        await self.start()
        for phone in self.phones:
            await phone.dealt.wait()

    def allow(self, picks: int) -> None:
        """Make that many more picks, each as soon as some player has a hand to pick from."""
        self._owed += picks
        self.clients.awaited += picks
        chance = self.clients.chance
        while self._owed and self.ready:
            self._owed -= 1
            phone = self.ready.pop(int(chance.random() * len(self.ready)))
            phone.picks.append(card := chance.choice(phone.hand))
            pick = _Pick(phone.seat, phone.round)
            for watcher in self.phones:
                watcher.unseen.append(pick)
            phone.send_pick(card)

    def allow_one(self) -> None:
        self.allow(1)

    def check(self) -> None:
        """Every phone must show a finished game, made of the very picks that were sent."""
        sent = [phone.picks for phone in self.phones]
        for phone in self.phones:
            kept, scores = phone.result()
            if [cards[:ROUNDS] for cards in kept] != sent:
                raise Failed(f"the picks were {sent}, but a phone shows {kept}")
            if scores != [score(cards, Variant()) for cards in kept]:
                raise Failed(f"{kept} was scored {scores}")
