"""All that the partner knows before a game: a list of words, and what goes with them.

Questions and prices are left out, since either would tell it which card is in play.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from picknight.games.pick_n_choose.cards import Card, word_key
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.packs import PACKS, PackId

MOST_OWN_WORDS = 500
"""Of a room's custom decks. The seeing model has to study each."""
FEWEST_WORDS = 150
"""A shorter list is hidden among the standard pack's words, or guesses would run through it."""


class Known(NamedTuple):
    word: str
    associations: tuple[str, ...]


Words = tuple[Known, ...]


@cache
def associations(pack: PackId) -> dict[str, tuple[str, ...]]:
    """Each word's model-written clues, the best first. A pack may have none."""
    file = files(__package__).joinpath("associations", f"{pack}.tsv")
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    return {word: tuple(clues.split()) for word, clues in (line.split("\t") for line in lines)}


@cache
def all_associations() -> dict[str, tuple[str, ...]]:
    """By `word_key`, so that they also serve a custom card with a built-in card's word."""
    return {word_key(word): clues for pack in PACKS for word, clues in associations(pack).items()}


@cache
def sketches() -> dict[str, str]:
    """What people draw for each standard word, model-written."""
    file = files(__package__).joinpath("sketches", "standard.tsv")
    return dict(line.split("\t") for line in file.read_text(encoding="utf-8").splitlines())


def clues_for(card: Card) -> tuple[str, ...]:
    return all_associations().get(word_key(card.word), ()) if card.language == "en" else ()


def words_of(packs: Iterable[PackId], own: Sequence[Card] = ()) -> Words:
    """In the alphabet's order, which tells nothing of the deck's."""
    cards = [*own[:MOST_OWN_WORDS], *(card for pack in packs for card in builtin(pack).cards)]
    if len({word_key(card.word) for card in cards}) < FEWEST_WORDS:
        cards += builtin().cards
    known = {word_key(card.word): Known(card.word, clues_for(card)) for card in cards}
    return tuple(known[key] for key in sorted(known))
