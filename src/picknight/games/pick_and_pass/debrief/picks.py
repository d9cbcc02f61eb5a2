"""Judging a pick from the player's view, and from nothing else."""

from typing import Literal

import numpy as np

from picknight.games.pick_and_pass.bots.belief import Belief, deducible
from picknight.games.pick_and_pass.bots.habits import PLANNER
from picknight.games.pick_and_pass.bots.positions import Floats
from picknight.games.pick_and_pass.bots.search import EXACT, Search, exact, work
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.debrief.figures import as_chance, as_points, stake
from picknight.games.pick_and_pass.debrief.knowledge import MOST_DEALS, belief_of
from picknight.games.pick_and_pass.debrief.passes import judge_pass
from picknight.games.pick_and_pass.debrief.values import (
    DebriefAlternative,
    DebriefCard,
    DebriefPick,
)
from picknight.games.pick_and_pass.views import DraftView

_WORK_FOR_A_DRAFT = 11_000_000
_ENOUGH_DEALS = 300
_FEWEST_DEALS = 60
_DEALS_FOR_POINTS = 100
_NARROW, _NARROW_SEARCHES = 4, 8
_LEAST_NOISE = 0.02
"""Even an exact count rests on guessed habits."""

_BEST_FIRST = (
    ("better", "chance"),
    ("better", "points"),
    ("too-close", "chance"),
    ("worse", "points"),
    ("worse", "chance"),
)


def judge(view: DraftView, card: Card) -> DebriefPick:
    """What keeping `card` was worth. The same view and card always give the same judgement."""
    assert view.seat is not None
    belief = belief_of(view)
    deals, widths = _plan(belief)
    dice = np.random.default_rng((view.round, 1))
    search = Search(view.seat, belief.mix_with(view.seat, PLANNER), widths, dice)
    games = search.chances(belief.sample(deals)).astype(np.float64)
    chances = games.mean(axis=1)
    scores = search.points(belief.sample(_DEALS_FOR_POINTS))
    points = scores.mean(axis=1)
    cards = tuple(map(DebriefCard, view.hand, map(as_chance, chances), map(as_points, points)))
    slot = view.hand.index(card)
    others = (
        _compared(
            other,
            cards[slot],
            noise=as_chance(max(_noise(games[place] - games[slot]), _LEAST_NOISE)),
            least_points=max(_noise(scores[place] - scores[slot]), stake(view.variant)),
        )
        for place, other in enumerate(cards)
        if place != slot
    )
    return DebriefPick(
        card=card,
        before=as_chance(chances.mean()),
        after=as_chance(chances[slot]),
        cards=cards,
        alternative=min(others, key=_rank),
        passed=judge_pass(view, belief, card),
        knew_hands=belief.certain,
        solved=deals == 1,
    )


def _plan(belief: Belief) -> tuple[int, dict[int, int]]:
    """How many deals to search, and the widths: the most thorough search that the work allows."""
    positions = belief.positions
    variant, cards, seats = positions.variant, positions.cards, positions.seats
    allowed = _WORK_FOR_A_DRAFT // (seats * max(variant.hand_size - 1, 5))
    if belief.certain:
        # `work` counts every branch, and an exact search gets through them faster than deals.
        if work(positions, exact(positions)) <= 2 * allowed:
            return 1, exact(positions)
        narrow = dict.fromkeys(exact(positions), _NARROW) | {cards: 2 * _NARROW, 2: EXACT}
        if _NARROW_SEARCHES * work(positions, narrow) <= 2 * allowed:
            return _NARROW_SEARCHES, narrow
    # Searching a round in which hands are still hidden would let the player see them.
    ending = {
        size: width
        for size, width in {3: 1, 2: EXACT}.items()
        if size < cards and deducible(variant, seats, variant.hand_size - size + 1)
    }
    widths = {cards: 1} | ending
    if allowed // work(positions, widths) < _ENOUGH_DEALS:
        widths = {cards: 1}
    return min(max(allowed // work(positions, widths), _FEWEST_DEALS), MOST_DEALS), widths


def _noise(differences: Floats) -> float:
    """Two standard errors of their mean."""
    return 2 * float(differences.std() / np.sqrt(max(len(differences) - 1, 1)))


def _compared(
    other: DebriefCard, kept: DebriefCard, noise: float, least_points: float
) -> DebriefAlternative:
    """By the chance of winning or, where that cannot tell the two apart, by points."""
    gain = as_chance(other.chance - kept.chance)
    points = as_points(other.points - kept.points)
    verdict: Literal["better", "too-close", "worse"] = "too-close"
    basis: Literal["chance", "points"] = "chance"
    if abs(gain) > noise:
        verdict = "better" if gain > 0 else "worse"
    elif abs(points) >= least_points:
        verdict, basis = "better" if points > 0 else "worse", "points"
    return DebriefAlternative(other.card, gain, noise, verdict, basis, points)


def _rank(other: DebriefAlternative) -> tuple[float, ...]:
    by_points = other.points_gain if other.basis == "points" else 0
    return _BEST_FIRST.index((other.verdict, other.basis)), -by_points, -other.gain
