"""What each player knew at each pick of a finished draft."""

from collections.abc import Iterator

import numpy as np

from picknight.engine import Actor
from picknight.games.pick_and_pass.bots.belief import Belief, believe
from picknight.games.pick_and_pass.messages import CardPicked, HandsDealt, HandsPassed
from picknight.games.pick_and_pass.state import Draft, apply, begin
from picknight.games.pick_and_pass.views import DraftView, view

MOST_DEALS = 450


def views_by_round(finished: Draft) -> Iterator[list[DraftView]]:
    """Every seat's view as each round of picks began. An unfinished draft raises `ValueError`."""
    if finished.scores is None:
        raise ValueError("only a finished draft has a debrief")
    hands = tuple(seen[0] for seen in finished.seen)
    state = begin(HandsDealt(finished.players, finished.variant, hands, 0))
    for picks in list(zip(*finished.kept, strict=True))[:-1]:
        yield [view(state, Actor.alone(player)) for player in state.players]
        for seat, card in enumerate(picks):
            state = apply(state, CardPicked(seat, card))
        state = apply(state, HandsPassed(0))


def belief_of(view: DraftView) -> Belief:
    """The same view always gives the same belief."""
    return believe(view, MOST_DEALS, np.random.default_rng((view.round, 0)))
