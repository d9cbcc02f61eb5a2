"""Judging a pick from the player's view, and from nothing else."""

import numpy as np

from picknight.games.pick_and_pass.bots.belief import Belief, believe, deducible
from picknight.games.pick_and_pass.bots.habits import PLANNER, pick_odds
from picknight.games.pick_and_pass.bots.positions import Floats
from picknight.games.pick_and_pass.bots.search import EXACT, Search, exact, work
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.debrief.values import (
    DebriefAlternative,
    DebriefCard,
    DebriefPass,
    DebriefPick,
)
from picknight.games.pick_and_pass.variant import Variant
from picknight.games.pick_and_pass.views import DraftView

_WORK_FOR_A_DRAFT = 90_000_000
_MOST_DEALS = 2000
_ENOUGH_DEALS = 500
_FEWEST_DEALS = 60
_LEAST_NOISE = 0.02
"""Even an exact count rests on guessed habits."""


def judge(view: DraftView, card: Card) -> DebriefPick:
    """What keeping `card` was worth. The same view and card always give the same judgement."""
    assert view.seat is not None
    dice = np.random.default_rng(view.round)
    belief = believe(view, _MOST_DEALS, dice)
    deals, widths = _plan(belief)
    positions = belief.sample(deals)
    search = Search(view.seat, belief.mix_with(view.seat, PLANNER), widths, dice)
    games = search.chances(positions).astype(np.float64)
    chances = games.mean(axis=1)
    points = positions.tables.expected(positions.options()[:, :, view.seat, 0], view.round)
    slot = view.hand.index(card)
    others = [other for other in range(len(view.hand)) if other != slot]
    rival = max(others, key=lambda other: (as_chance(chances[other]), points[other]))
    return DebriefPick(
        card=card,
        before=as_chance(chances.mean()),
        after=as_chance(chances[slot]),
        cards=tuple(map(DebriefCard, view.hand, map(as_chance, chances), map(as_points, points))),
        alternative=_alternative(view.hand[rival], games[rival] - games[slot]),
        passed=_passed(view, belief, slot),
        knew_hands=belief.certain,
        solved=deals == 1,
    )


def stake(variant: Variant) -> float:
    """The fewest expected points worth remarking on: 0.4 in the standard game."""
    return 0.2 * max(variant.colour_points, variant.run_points)


def as_chance(value: float) -> float:
    return round(float(value), 3) + 0.0  # Adding zero turns -0.0 into 0.0.


def as_points(value: float) -> float:
    return round(float(value), 2) + 0.0


def _plan(belief: Belief) -> tuple[int, dict[int, int]]:
    """How many deals to search, and the widths. No later round is narrow, which would flatter."""
    positions = belief.positions
    variant, cards, seats = positions.variant, positions.cards, positions.seats
    allowed = _WORK_FOR_A_DRAFT // (seats * max(variant.hand_size - 1, 5))
    if belief.certain and work(positions, exact(positions)) <= allowed:
        return 1, exact(positions)
    # Searching a round in which hands are still hidden would let the player see them.
    ending = {
        size: width
        for size, width in {3: 8, 2: EXACT}.items()
        if size < cards and deducible(variant, seats, variant.hand_size - size + 1)
    }
    widths = {cards: 1} | ending
    if allowed // work(positions, widths) < _ENOUGH_DEALS:
        widths = {cards: 1}
    return min(max(allowed // work(positions, widths), _FEWEST_DEALS), _MOST_DEALS), widths


def _alternative(card: Card, gains: Floats) -> DebriefAlternative:
    gain = as_chance(float(gains.mean()))
    noise = as_chance(max(2 * float(gains.std()) / len(gains) ** 0.5, _LEAST_NOISE))
    if abs(gain) <= noise:
        return DebriefAlternative(card, gain, noise, "too-close")
    return DebriefAlternative(card, gain, noise, "better" if gain > 0 else "worse")


def _passed(view: DraftView, belief: Belief, slot: int) -> DebriefPass:
    assert view.seat is not None
    neighbour = (view.seat + belief.positions.step) % len(view.seats)
    left = _left_for(belief, view.seat, neighbour, view.round)
    given, denied = as_points(left[slot] - left.min()), as_points(left.max() - left[slot])
    if max(given, denied) < stake(view.variant):
        return DebriefPass(neighbour, "neither", None, 0.0)
    if denied > given:
        return DebriefPass(neighbour, "block", view.hand[slot], denied)
    return DebriefPass(neighbour, "gift", view.hand[int(left.argmin())], given)


def _left_for(belief: Belief, seat: int, neighbour: int, number: int) -> Floats:
    """For each card that the seat might keep, the neighbour's expected score from the best left.

    The neighbour is taken to make a planner's pick meanwhile, whatever their habits: a card that
    they ought to want is a gift even if they overlook it.
    """
    positions = belief.sample(min(belief.positions.count, _ENOUGH_DEALS))
    tables = positions.tables
    odds = pick_odds(positions, belief.mix_with(neighbour, PLANNER))[:, neighbour]
    offered = positions.hands[:, seat, None]
    worth = tables.expected(
        tables.add(positions.options()[:, None, :, neighbour], offered), number + 1
    )
    best = [np.delete(worth, slot, axis=0).max(axis=0) for slot in range(positions.cards)]
    return np.asarray((np.stack(best) * odds).sum(axis=1).mean(axis=1))
