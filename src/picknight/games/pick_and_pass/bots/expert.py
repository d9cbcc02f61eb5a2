"""The expert: how deep and how wide to search, for a fixed amount of work."""

import numpy as np

from picknight.games.pick_and_pass.bots.belief import Belief, believe
from picknight.games.pick_and_pass.bots.habits import PLANNER
from picknight.games.pick_and_pass.bots.search import EXACT, Search, exact, work
from picknight.games.pick_and_pass.views import DraftView

_WORK = 700_000
_MOST_DEALS = 500
_ENOUGH_DEALS = 120
_FEWEST_DEALS = 48
_CHANCE_FOR_A_POINT = 1e-5


def rate_cards(view: DraftView, dice: np.random.Generator) -> list[float]:
    """A rating for each card of the hand, which ranks them by the chance of winning."""
    assert view.seat is not None
    belief = believe(view, _MOST_DEALS, dice)
    deals, widths = _plan(belief)
    positions = belief.sample(deals)
    search = Search(view.seat, belief.mix_with(view.seat, PLANNER), widths, dice)
    chances = search.chances(positions).mean(axis=1, dtype=np.float64)
    # A game that is already won or lost is still played for points.
    points = positions.tables.expected(positions.options[:, :, view.seat, 0], view.round)
    return list((chances + points * _CHANCE_FOR_A_POINT).tolist())


def _plan(belief: Belief) -> tuple[int, dict[int, int]]:
    """How many deals to search, and the widths: the most thorough search that the work allows."""
    positions = belief.positions
    cards = positions.cards
    solved = exact(positions)
    if belief.certain:
        for widths in (solved, dict.fromkeys(solved, 4) | {cards: 64, 2: EXACT}):
            if work(positions, widths) <= _WORK:
                return 1, widths
    ladder = [
        *([solved] if cards <= 3 else []),
        *([dict.fromkeys(solved, 1) | {2: EXACT}] if 3 <= cards <= 5 else []),
        dict.fromkeys({cards, min(cards, 3), 2}, 1),
        {cards: 1},
    ]
    for widths in ladder:
        deals = _WORK // work(positions, widths)
        if deals >= _ENOUGH_DEALS:
            break
    return min(max(deals, _FEWEST_DEALS), _MOST_DEALS), widths
