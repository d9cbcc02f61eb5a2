"""What one seat can work out from its view: the other hands, and the other players' habits."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from picknight.games.pick_and_pass.bots.habits import learn
from picknight.games.pick_and_pass.bots.positions import Floats, Positions
from picknight.games.pick_and_pass.bots.tables import Ints, score_tables
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.variant import Variant
from picknight.games.pick_and_pass.views import DraftView


@dataclass(frozen=True)
class Belief:
    """Equally likely `positions`, and each seat's `mix` of ways to pick, (way, seat).

    When every hand can be deduced, `certain` is true and there is one position. The viewer's
    slots are in the order of the view's hand.
    """

    positions: Positions
    mix: Floats
    certain: bool

    def sample(self, count: int) -> Positions:
        """That many positions, spread evenly over those believed."""
        return self.positions.take(np.arange(count) * self.positions.count // count)

    def mix_with(self, seat: int, own: Sequence[float]) -> Floats:
        """`mix`, with one seat's replaced."""
        mix = self.mix.copy()
        mix[:, seat] = own
        return mix


def believe(view: DraftView, guesses: int, dice: np.random.Generator) -> Belief:
    """Deal the unseen cards `guesses` times, favouring deals that explain the picks made."""
    assert view.seat is not None
    seats, size = len(view.seats), len(view.hand)
    tables = score_tables(view.variant, seats)
    kept = [seat.kept for seat in view.seats]
    taken = {card for cards in kept for card in cards}
    known = {
        (view.seat + _moved(view.variant, number, view.round)) % seats: [
            card for card in hand if card not in taken
        ]
        for number, hand in enumerate(view.seen, 1)
    }
    placed = taken.union(*known.values())
    unseen = tables.places(card for card in tables.deck if card not in placed)
    hidden = [seat for seat in range(seats) if seat not in known]
    certain = deducible(view.variant, seats, view.round)
    count = 1 if certain else guesses

    hands = np.empty((size, seats, count), np.int32)
    for seat, cards in known.items():
        hands[:, seat] = tables.places(cards)[:, None]
    shuffled = dice.permuted(np.tile(unseen[:, None], count), axis=0)
    hands[:, hidden] = shuffled[: size * len(hidden)].reshape(size, len(hidden), count)

    *history, now = retrace(view.variant, kept, hands)
    likelihood, mixes = learn(history, seats, count)
    weights = np.delete(likelihood, view.seat, axis=0).prod(axis=0)
    weights /= weights.sum()
    evenly = (np.arange(count) + dice.random()) / count
    chosen = np.searchsorted(weights.cumsum()[:-1], evenly)
    return Belief(now.take(chosen), (mixes * weights).sum(axis=-1), certain)


def deducible(variant: Variant, seats: int, number: int) -> bool:
    """Whether a seat can work out every hand in that round."""
    seen = len({_moved(variant, 1, until) % seats for until in range(1, number + 1)})
    all_dealt = variant.colour_count(seats) * variant.numbers == seats * variant.hand_size
    return seen + all_dealt >= seats


def retrace(variant: Variant, kept: Sequence[Sequence[Card]], hands: Ints) -> list[Positions]:
    """Every round up to the one in which `hands` are held; a past pick is its hand's last slot."""
    _, seats, count = hands.shape
    tables = score_tables(variant, seats)
    picks = [np.tile(tables.places(cards)[:, None], count) for cards in zip(*kept, strict=True)]
    held = [tables.empty(seats, count)]
    for cards in picks:
        held.append(tables.add(held[-1], cards))
    rounds = [Positions(variant, tables, held[-1], hands)]
    for number in range(len(picks), 0, -1):
        passed = np.roll(rounds[0].hands, -variant.step(number), axis=1)
        before = np.concatenate([passed, picks[number - 1][None]])
        rounds.insert(0, Positions(variant, tables, held[number - 1], before))
    return rounds


def _moved(variant: Variant, since: int, until: int) -> int:
    """How many seats up a hand moves between two rounds."""
    return sum(variant.step(number) for number in range(since, until))
