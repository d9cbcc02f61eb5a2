"""Many drafts with every hand open, all at the same round, stepped together.

The position is always the last axis, which is the one that numpy runs along fastest.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from picknight.games.pick_and_pass.bots.tables import Held, Ints, ScoreTables
from picknight.games.pick_and_pass.variant import Variant

Floats = NDArray[np.floating]


@dataclass(frozen=True)
class Positions:
    """`held` is (part, seat, position); `hands` is (slot, seat, position), places in the deck."""

    variant: Variant
    tables: ScoreTables
    held: Held
    hands: Ints

    @property
    def cards(self) -> int:
        """How many are in each hand."""
        return len(self.hands)

    @property
    def seats(self) -> int:
        return int(self.hands.shape[1])

    @property
    def count(self) -> int:
        return int(self.hands.shape[2])

    @property
    def step(self) -> int:
        """How many seats up the hands move after this round."""
        return self.variant.step(self.variant.hand_size - self.cards + 1)

    def take(self, which: Ints) -> "Positions":
        held, hands = self.held.take(which, axis=-1), self.hands.take(which, axis=-1)
        return Positions(self.variant, self.tables, held, hands)

    @cached_property
    def options(self) -> Held:
        """Each collection with each card of its hand: (part, slot, seat, position)."""
        return self.tables.add(self.held[:, None], self.hands)

    def after(self, slots: Ints) -> "Positions":
        """The next round, once each seat has kept the card in `slots` (seat, position)."""
        last = self.hands[-1]
        # The last card moves into the gap, so nothing else needs to shift.
        change = (self.hands[:-1] - last) * (np.arange(self.cards - 1)[:, None, None] == slots)
        held = self.tables.add(self.held, last + change.sum(axis=0, dtype=np.int32))
        hands = self.passed_on(self.hands[:-1] - change)
        return Positions(self.variant, self.tables, held, hands)

    def passed_on(self, hands: Ints) -> Ints:
        """`hands` as they lie after this round's pass."""
        return hands.take(np.arange(-self.step, self.seats - self.step), axis=1, mode="wrap")

    def final_scores(self) -> Ints:
        """(seat, position), when each hand is down to the card that is kept without asking."""
        return self.tables.score(self.tables.add(self.held, self.hands[0]))


def win_shares(scores: Ints) -> Floats:
    """1 for a lone winner and 1/k for each of k, along the first axis."""
    top = scores == scores.max(axis=0)
    shares: Floats = top / top.sum(axis=0, dtype=np.float32)
    return shares
