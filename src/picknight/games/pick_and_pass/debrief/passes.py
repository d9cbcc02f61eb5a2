"""Gifts and blocks: what a pick meant for the neighbour, as far as its player could tell."""

from typing import NamedTuple

import numpy as np

from picknight.games.pick_and_pass.bots.belief import Belief
from picknight.games.pick_and_pass.bots.habits import PLANNER, pick_odds
from picknight.games.pick_and_pass.bots.positions import Floats
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.debrief.figures import as_points, stake
from picknight.games.pick_and_pass.debrief.knowledge import belief_of, views_by_round
from picknight.games.pick_and_pass.debrief.values import DebriefPass
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.views import DraftView


class GiftsAndBlocks(NamedTuple):
    """One player's, by round."""

    gifts: dict[int, DebriefPass]
    blocks: dict[int, DebriefPass]


def gifts_and_blocks(finished: Draft) -> tuple[GiftsAndBlocks, ...]:
    """By seat: the very ones that the debrief names, for a fraction of its work.

    A pick made by the clock or a stand-in bot is neither.
    """
    seats = tuple(GiftsAndBlocks({}, {}) for _ in finished.players)
    for views in views_by_round(finished):
        for seat, view in enumerate(views):
            if finished.picked_by(seat, view.round) == "player":
                passed = judge_pass(view, belief_of(view), finished.kept[seat][view.round - 1])
                if passed.kind == "gift":
                    seats[seat].gifts[view.round] = passed
                elif passed.kind == "block":
                    seats[seat].blocks[view.round] = passed
    return seats


def judge_pass(view: DraftView, belief: Belief, card: Card) -> DebriefPass:
    assert view.seat is not None
    neighbour = (view.seat + belief.positions.step) % len(view.seats)
    left = _left_for(belief, view.seat, neighbour, view.round)
    actual = left[view.hand.index(card)]
    given, denied = as_points(actual - left.min()), as_points(left.max() - actual)
    if max(given, denied) < stake(view.variant):
        return DebriefPass(neighbour, "neither", None, 0.0)
    if denied > given:
        return DebriefPass(neighbour, "block", card, denied)
    return DebriefPass(neighbour, "gift", view.hand[int(left.argmin())], given)


def _left_for(belief: Belief, seat: int, neighbour: int, number: int) -> Floats:
    """For each card that the seat might keep, the neighbour's expected score from the best left.

    The neighbour is taken to make a planner's pick meanwhile, whatever their habits: a card that
    they ought to want is a gift even if they overlook it.
    """
    positions, tables = belief.positions, belief.positions.tables
    odds = pick_odds(positions, belief.mix_with(neighbour, PLANNER))[:, neighbour]
    offered = positions.hands[:, seat, None]
    worth = tables.expected(
        tables.add(positions.options[:, None, :, neighbour], offered), number + 1
    )
    best = [np.delete(worth, slot, axis=0).max(axis=0) for slot in range(positions.cards)]
    return np.asarray((np.stack(best) * odds).sum(axis=1).mean(axis=1))
