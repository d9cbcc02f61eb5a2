"""One seat's chance of winning with each card, against opponents of known habits.

The search goes a round at a time over all positions at once. Picks are simultaneous, so every
card of the seat is averaged over the same picks of the others before the best is taken. Where a
later round is narrow, that average is over few draws and flatters the seat: such values rank
cards well, but overstate its chance.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

import numpy as np

from picknight.games.pick_and_pass.bots.habits import pick_odds
from picknight.games.pick_and_pass.bots.positions import Floats, Positions, win_shares
from picknight.games.pick_and_pass.bots.tables import Ints

EXACT = 0
"""As a width: every combination of the others' picks, each with its true probability."""

_STREAMS = 4093


@dataclass(frozen=True)
class Search:
    """`widths` goes by hand size: how many draws of the others' picks each card is tried against.

    At a hand size that it leaves out, the seat does not search but picks by its own `mix`.
    """

    seat: int
    mix: Floats
    widths: Mapping[int, int]
    dice: np.random.Generator

    def chances(self, positions: Positions) -> Floats:
        """The seat's win share after keeping each card: (slot, position)."""
        return self._by_card(positions, np.arange(positions.count) % _STREAMS)

    def points(self, positions: Positions) -> Floats:
        """The seat's final score after keeping each card: (slot, position).

        It goes on by its own `mix`, and makes its last pick for the most points.
        """
        cards, count = positions.cards, positions.count
        if cards == 2:
            return _last_points(positions, pick_odds(positions, self.mix), self.seat)
        streams = np.arange(count)
        slots = np.tile(draw(pick_odds(positions, self.mix), self._luck(positions, streams)), cards)
        slots[self.seat] = np.arange(cards).repeat(count)
        streams = np.tile(streams, cards)
        positions = positions.take(streams).after(slots)
        while positions.cards > 2:
            positions = self._played_on(positions, streams)
        return np.asarray(self.points(positions).max(axis=0).reshape(cards, count))

    def _played_on(self, positions: Positions, streams: Ints) -> Positions:
        odds = pick_odds(positions, self.mix)
        return positions.after(draw(odds, self._luck(positions, streams)))

    def _by_card(self, positions: Positions, streams: Ints) -> Floats:
        odds = pick_odds(positions, self.mix)
        cards, width = positions.cards, self.widths[positions.cards]
        if cards == 2 and width == EXACT:
            return _last_round(positions, odds, self.seat)
        if width == 1:
            parents: Ints = np.arange(positions.count)
            weights: Floats = np.ones(positions.count, np.float32)
            slots = draw(odds, self._luck(positions, streams))
        else:
            parents, slots, weights, streams = self._branch(positions, odds, streams, width)
        slots = np.tile(slots, cards)
        slots[self.seat] = np.arange(cards).repeat(len(parents))
        children = positions.take(np.tile(parents, cards)).after(slots)
        values = self._value(children, np.tile(streams, cards)).reshape(cards, -1)
        return np.stack([np.bincount(parents, row * weights, positions.count) for row in values])

    def _value(self, positions: Positions, streams: Ints) -> Floats:
        while positions.cards > 1 and positions.cards not in self.widths:
            positions = self._played_on(positions, streams)
        if positions.cards == 1:
            return np.asarray(win_shares(positions.final_scores())[self.seat])
        return np.asarray(self._by_card(positions, streams).max(axis=0))

    def _luck(self, positions: Positions, streams: Ints) -> Floats:
        """A number from 0 to 1 for each seat and position.

        Positions that differ only in the seat's own picks share a stream, and so their luck: the
        differences between cards then need far fewer games to show.
        """
        size = (positions.seats, int(streams.max()) + 1)
        return self.dice.random(size, np.float32).take(streams, axis=1)

    def _branch(
        self, positions: Positions, odds: Floats, streams: Ints, width: int
    ) -> tuple[Ints, Ints, Floats, Ints]:
        """Distinct combinations of the others' picks: parents, slots, weights and streams.

        Each position's `width` draws are shared out a seat at a time, in proportion to the odds.
        """
        luck = self._luck(positions, streams)
        parents: Ints = np.arange(positions.count)
        slots = np.zeros((positions.seats, positions.count), np.int8)
        draws: Floats = np.full(positions.count, width or 1, np.float32)
        for seat in range(positions.seats):
            if seat == self.seat:
                continue
            shares: Floats = odds[:, seat].take(parents, axis=1) * draws
            if width != EXACT:
                shares = _whole(shares, draws, luck[seat].take(parents))
            slot, branch = np.nonzero(shares)
            parents, slots, draws = parents[branch], slots[:, branch], shares[slot, branch]
            slots[seat] = slot
            streams = (streams[branch] * positions.cards + slot) % _STREAMS
        return parents, slots, draws / (width or 1), streams


def work(positions: Positions, widths: Mapping[int, int]) -> int:
    """At most how many look-ups a search of one position takes, roughly."""
    seats, parts = positions.seats, len(positions.held)
    total, nodes = 0, 1
    for cards in range(positions.cards, 1, -1):
        total += nodes * cards * seats * parts
        if cards == 2 and widths.get(2) == EXACT:
            return total + nodes * (1 << seats)
        if cards in widths:
            combinations = cards ** (seats - 1)
            nodes *= cards * min(combinations, widths[cards] or combinations)
    return total + nodes * seats * parts


def exact(positions: Positions) -> dict[int, int]:
    """The widths that solve the rest of the draft."""
    return dict.fromkeys(range(2, positions.cards + 1), EXACT)


def play_out(positions: Positions, mix: Floats, dice: np.random.Generator) -> Floats:
    """Each seat's win share, (seat, position), in one game on from each position."""
    while positions.cards > 1:
        luck = dice.random((positions.seats, positions.count), np.float32)
        positions = positions.after(draw(pick_odds(positions, mix), luck))
    return win_shares(positions.final_scores())


def draw(odds: Floats, luck: Floats) -> Ints:
    """The slot, along the first axis of `odds`, on which each number from 0 to 1 falls."""
    slots = np.zeros(luck.shape, np.int8)
    for chance in odds[:-1]:
        luck = luck - chance
        slots += luck >= 0
    return slots


def _whole(shares: Floats, totals: Floats, luck: Floats) -> Floats:
    """Round each column to whole numbers that keep its total and are right on average."""
    whole = np.empty_like(shares)
    reached, given = luck, np.zeros_like(totals)
    for slot, share in enumerate(shares[:-1]):
        reached = reached + share
        whole[slot] = np.minimum(np.floor(reached), totals) - given
        given += whole[slot]
    whole[-1] = totals - given
    return whole


def _last_points(positions: Positions, odds: Floats, seat: int) -> Floats:
    """Exactly, over the two cards that may arrive."""
    tables, giver = positions.tables, (seat - positions.step) % positions.seats
    final = tables.add(positions.options[:, :, None, seat], positions.hands[::-1, giver])
    return np.asarray((tables.score(final) * odds[:, giver]).sum(axis=1, dtype=np.float64))


def _last_round(positions: Positions, odds: Floats, seat: int) -> Floats:
    """Exactly, with an axis for each seat's pick. A score depends on only two of them."""
    tables, seats, step = positions.tables, positions.seats, positions.step
    arriving = positions.passed_on(positions.hands[::-1])
    by_picks = tables.score(tables.add(positions.options[:, :, None], arriving))
    picks = np.indices((2,) * seats, sparse=True)
    scores = [by_picks[picks[who], picks[(who - step) % seats], who] for who in range(seats)]
    own = scores.pop(seat)
    level = reduce(np.add, [(score == own).view(np.int8) for score in scores], np.int8(1))
    shares: Floats = np.divide(own >= reduce(np.maximum, scores), level, dtype=np.float32)
    shares = np.moveaxis(shares, seat, -2)
    for other in range(seats):
        if other != seat:
            shares = shares[0] * odds[0, other] + shares[1] * odds[1, other]
    return shares
