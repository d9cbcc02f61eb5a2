"""The game's chance: where the Wheel stops, and which cards come off the deck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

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
        # A word that is in two decks is barred if either copy is: its author may be guessing.
        barred = {word_key(c.word) for d in self.decks for c in d if c.authors and not fits(c)}
        authors = {word_key(c.word): c for d in self.decks for c in d if c.authors}
        piles = [
            {key: c for c in deck if fits(c) and (key := word_key(c.word)) not in barred}
            for deck in (*self.decks, self.reserve)
        ]
        if (count := len(set().union(*piles))) < CARDS_A_TURN:
            raise Refused("too-few-cards", "too few cards are left for this turn", count=count)
        hand = []
        for _ in range(CARDS_A_TURN):
            key, card = self._draw(piles[:-1], piles[-1])
            hand.append(authors.get(key, card))
            for pile in piles:
                pile.pop(key, None)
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
