"""Rooms in which a Host draws and three others watch. Picknight only."""

from time import perf_counter

import msgspec

from bench import load
from bench.figures import Sample
from bench.ours import OurPhone
from bench.party import PartyPhone, PartyTable
from bench.servers import Server
from bench.tables import SEATS, Clients

EDITS_A_SECOND = 25
"""The most that the page sends for a moving finger."""

_TOUCH = (
    b'{"type":"touch","surface":"1-1-0","first":%d,'
    b'"edits":[[%d,%d,412,307,418,311,425,316,431,322]]}'
)
_PENCIL, _CONTINUE = 8, 0


class _Watcher(PartyPhone):
    table: "_DrawingRoom"

    def hear(self, message: bytes) -> None:
        if message.startswith(b'{"type":"edits"'):
            edits = msgspec.json.decode(message)
            for number in range(edits["first"], edits["first"] + len(edits["edits"])):
                self.table.clients.delays.append(perf_counter() - self.table.sent[number])
                self.table.clients.saw_one()
        else:
            super().hear(message)


class _DrawingRoom(PartyTable):
    def __init__(self, clients: Clients) -> None:
        super().__init__(clients)
        self.sent: list[float] = []

    def new_phone(self, seat: int) -> OurPhone:
        return _Watcher(self, seat)

    async def start_drawing(self) -> None:
        await self.start_turn()
        await self.announce(0)

    def draw(self) -> None:
        number = len(self.sent)
        self.sent.append(perf_counter())
        self.clients.awaited += SEATS - 1
        operation = _CONTINUE if number % EDITS_A_SECOND else _PENCIL
        self.host.socket.send(_TOUCH % (number, operation, 1000 * number // EDITS_A_SECOND))


async def draw(server: Server, rooms: int, seconds: float) -> Sample:
    """The sample has a delay for each edit that reached each watching phone."""
    tables = [_DrawingRoom(server.clients) for _ in range(rooms)]
    await load.set_up(server, tables, _DrawingRoom.start_drawing)
    turns = [table.draw for table in tables] * round(EDITS_A_SECOND * seconds)
    async with load.timed(server) as sample:
        await load.at_random_times(server, turns, rooms * EDITS_A_SECOND)
        await server.clients.settle()
    return sample
