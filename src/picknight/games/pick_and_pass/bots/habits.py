"""How a player might choose, and what their picks say about it.

There are three ways to pick: any card, greedy's and planner's. A habit is how often a player uses
each, and a mix is the same thing averaged over the habits that a player may have.
"""

from collections.abc import Sequence

import numpy as np

from picknight.games.pick_and_pass.bots.positions import Floats, Positions
from picknight.games.pick_and_pass.bots.tables import Ints

PLANNER = (0.0, 0.0, 1.0)

# Any card, greedy's, planner's; then how likely that habit is in a stranger.
_HABITS_AND_PRIOR = np.array(
    [
        (0.02, 0.98, 0.00, 0.30),
        (0.02, 0.00, 0.98, 0.30),
        (0.30, 0.70, 0.00, 0.08),
        (0.30, 0.00, 0.70, 0.12),
        (0.10, 0.45, 0.45, 0.10),
        (1.00, 0.00, 0.00, 0.10),
    ]
)
_HABITS, _PRIOR = _HABITS_AND_PRIOR[:, :3], _HABITS_AND_PRIOR[:, 3]


def pick_odds(positions: Positions, mix: Floats) -> Floats:
    """The chance of each pick, (slot, seat, position), under `mix`, (way, seat)."""
    any_card, greedy, planner = mix.astype(np.float32)[:, :, None]
    options, tables = positions.options, positions.tables
    odds = _among_best(tables.score(options), greedy)
    odds += _among_best(tables.outlook(options), planner)
    odds += any_card / positions.cards
    return odds


def learn(history: Sequence[Positions], seats: int, count: int) -> tuple[Floats, Floats]:
    """Weigh `count` accounts of the rounds so far, in which each seat kept its hand's last slot.

    Gives how likely each seat's picks are in each account, (seat, account), and the mix that they
    point to, (way, seat, account).
    """
    belief = np.tile(_PRIOR[:, None, None], (1, seats, count))
    for positions in history:
        options, tables = positions.options, positions.tables
        ways = [
            np.full((seats, count), 1 / positions.cards),
            _among_best(tables.score(options), 1.0)[-1],
            _among_best(tables.outlook(options), 1.0)[-1],
        ]
        belief *= np.einsum("hw,wsa->hsa", _HABITS, ways)
    likelihood = belief.sum(axis=0)
    return likelihood, np.einsum("hw,hsa->wsa", _HABITS, belief / likelihood)


def _among_best(ratings: Ints, weight: Floats | float) -> Floats:
    """`weight`, shared between the slots that are rated highest."""
    best = (ratings == ratings.max(axis=0)).astype(np.float32)
    best *= weight / best.sum(axis=0)
    odds: Floats = best
    return odds
