"""What a route or the command asks for when it prints the word game."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks import Deck, builtin
from picknight.games.pick_n_choose.decks.library import readable_deck
from picknight.games.pick_n_choose.decks.notes import Problem
from picknight.games.pick_n_choose.packs import first_pack
from picknight.games.pick_n_choose.printing.house import BOXED, PrintedRules, read_settings
from picknight.games.pick_n_choose.printing.pdf import pick_n_choose_pdf
from picknight.games.pick_n_choose.setup import CARDS_A_TURN
from picknight.printing.orders import PrintFlags
from picknight.store.log import EventLog
from picknight.wording import LANGUAGE


class _Options(Value, frozen=True):
    deck: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")] | None = None
    leave_out: bool = False
    house: PrintedRules = BOXED


class PartyPrinter:
    options = _Options

    async def job(self, order: Any, log: EventLog, key: str) -> Callable[[], bytes]:
        deck = await readable_deck(log, order.deck, key) if order.deck else None
        leave_out = _say_nothing if order.leave_out else None
        return partial(_pdf_of, deck, order.paper, order.backs, leave_out, order.house)

    def pdf(self, flags: PrintFlags) -> bytes:
        house = read_settings(flags.settings)
        deck = _read(flags.deck, flags.out, house) if flags.deck else builtin()
        try:
            return pick_n_choose_pdf(
                deck, flags.paper, flags.backs, _say_left_out if flags.leave_out else None, house
            )
        except BadInput as error:
            if "cards" in error.details:
                raise BadInput(f"{error}. Or give --leave-out to print the other cards") from None
            raise


def _pdf_of(deck: Deck | None, *options: Any) -> bytes:
    """With no deck, the cards are in the language of the sheets."""
    return pick_n_choose_pdf(deck or builtin(first_pack(LANGUAGE.get()) or "standard"), *options)


def _say_nothing(word: str) -> None:
    """The refusal of the order before has named these cards."""


def _say_left_out(word: str) -> None:
    print(f"left out: {word}", file=sys.stderr)


def _read(file: Path, out: Path, house: PrintedRules) -> Deck:
    from picknight.games.pick_n_choose.cli.deck import read_file

    reading = read_file(file)
    if file.resolve() == out.resolve():
        raise BadInput("the PDF would replace the deck: give -o another name")
    for note in reading.notes:
        # That note counts by the box, and sends its reader to a lobby.
        if note.code != Problem.FEW_CARDS.code:
            print(f"{note.kind}: {note}", file=sys.stderr)
    if (cards := len(reading.deck.cards)) < (drawn := house.turns * house.teams * CARDS_A_TURN):
        print(
            f"doubtful: A game draws {drawn} cards, and this deck has {cards}. "
            "Shuffle the used cards back in when they run out.",
            file=sys.stderr,
        )
    return reading.deck
