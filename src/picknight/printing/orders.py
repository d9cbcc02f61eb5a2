"""What is asked of a game that can be printed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from picknight.engine import Value
from picknight.printing.typesetting import Paper
from picknight.room.game_list import GameList, extended, fields_of
from picknight.room.placeholders import GameId
from picknight.store.log import EventLog


class PrintOrder(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each game adds its options. Without them, it is printed as it is in the box."""

    game: GameId
    paper: Paper = "a4"
    backs: bool = False


class PrintFlags(Value, frozen=True):
    """`picknight print`'s arguments. A game raises `BadInput` for those that it cannot use."""

    out: Path
    paper: Paper
    backs: bool
    deck: Path | None
    settings: Sequence[str]
    leave_out: bool = False


class Printer(Protocol):
    @property
    def options(self) -> type[Value]:
        """The fields that it adds to a `PrintOrder`, each with a default."""

    async def job(self, order: Any, log: EventLog, key: str) -> Callable[[], bytes]:
        """What a worker process calls to make the PDF. `key` is the asking device's."""

    def pdf(self, flags: PrintFlags) -> bytes: ...


def printers(games: GameList) -> dict[str, Printer]:
    return {game.id: printer for game in games if (printer := game.printer())}


def order_type(games: GameList) -> type[PrintOrder]:
    options = fields_of(printer.options for printer in printers(games).values())
    order: type[PrintOrder] = extended(games.complete(PrintOrder), options)
    return order
