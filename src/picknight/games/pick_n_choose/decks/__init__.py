"""Decks of word cards. `docs/decks.md` gives the formats and limits."""

from picknight.games.pick_n_choose.decks.deck import Deck, builtin
from picknight.games.pick_n_choose.decks.entries import check_card
from picknight.games.pick_n_choose.decks.limits import MAX_BYTES
from picknight.games.pick_n_choose.decks.notes import Note
from picknight.games.pick_n_choose.decks.reading import Reading, read_deck
from picknight.games.pick_n_choose.decks.rows import Choices
from picknight.games.pick_n_choose.decks.writing import write_deck

__all__ = [
    "MAX_BYTES",
    "Choices",
    "Deck",
    "Note",
    "Reading",
    "builtin",
    "check_card",
    "read_deck",
    "write_deck",
]
