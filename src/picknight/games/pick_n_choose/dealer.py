"""The game's chance: where the Wheel stops, and which cards come off the deck."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from msgspec.structs import replace

from picknight import words
from picknight.engine import Millis, Refused
from picknight.games.pick_n_choose.cards import Card, word_key
from picknight.games.pick_n_choose.setup import CARDS_A_TURN
from picknight.games.pick_n_choose.wheel import Sector


class Chance(Protocol):
    def spin(self, sectors: Sequence[Sector]) -> int:
        """The place of the sector that the Wheel stops on."""

    def deal(self, fits: Callable[[Card], bool]) -> Sequence[Card]:
        """Five cards that fit."""


@dataclass(frozen=True)
class Dealer:
    """Deals the least-dealt words first, so none repeats until the decks are used up.

    Decks take equal shares, or twenty family jokes would vanish among 384 other cards. The
    `reserve` makes up a hand that the decks cannot fill and, with `top_up`, comes before repeats.
    Among a deck's least-dealt words, those that `last_dealt` has gone longest without come first.
    """

    random: Random
    decks: Sequence[Sequence[Card]]
    reserve: Sequence[Card]
    times_dealt: Mapping[str, int]
    top_up: bool = False
    last_dealt: Mapping[str, Millis] = field(default_factory=dict)

    def spin(self, sectors: Sequence[Sector]) -> int:
        return self.random.randrange(len(sectors))

    def deal(self, fits: Callable[[Card], bool]) -> list[Card]:
        guests = {word_key(c.word): c for deck in self.decks for c in deck if c.authors}
        piles = [
            {word_key(c.word): c for c in deck if fits(c)} for deck in (*self.decks, self.reserve)
        ]
        hand: list[Card] = []
        while len(hand) < CARDS_A_TURN:
            if not any(piles):
                raise Refused(
                    "too-few-cards", "too few cards are left for this turn", count=len(hand)
                )
            key, card = self._draw(piles[:-1], piles[-1])
            for pile in piles:
                pile.pop(key, None)
            # It may no longer fit: another guest who wrote it may be guessing.
            if fits(card := _with_authors(guests.get(key, card), guests.values())):
                hand.append(card)
        return hand

    def _draw(self, decks: list[dict[str, Card]], reserve: dict[str, Card]) -> tuple[str, Card]:
        def fewest(pile: dict[str, Card]) -> float:
            return min((self.times_dealt.get(key, 0) for key in pile), default=float("inf"))

        lows = [fewest(deck) for deck in decks]
        low = min(lows, default=float("inf"))
        if not any(decks) or (self.top_up and fewest(reserve) < low):
            pile, low = reserve, fewest(reserve)
        else:
            pile = self.random.choice([d for d, own in zip(decks, lows, strict=True) if own == low])
        due = {k: self.last_dealt.get(k, 0) for k in pile if self.times_dealt.get(k, 0) == low}
        oldest = min(due.values())
        key = self.random.choice([key for key, at in due.items() if at == oldest])
        return key, pile[key]


def _with_authors(card: Card, guests_cards: Iterable[Card]) -> Card:
    """Whoever added a word that would score for `card`, in any spelling, is an author of it."""
    answers = (card.word, *card.accept)
    same = (
        c for c in guests_cards if words.judge_answers(c.word, answers, card.language) == "right"
    )
    authors = {*card.authors, *(author for other in same for author in other.authors)}
    return replace(card, authors=tuple(sorted(authors))) if authors else card
