from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest

from picknight.games.pick_and_pass.bots import choose
from picknight.games.pick_and_pass.bots.belief import believe
from picknight.games.pick_and_pass.bots.search import EXACT, Search, exact
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.games import BLOCK_TO_WIN
from tests.bots.play import STANDARD, drafted, play, play_round, seen_by, share

SLIP = 0.25


def mostly_greedy(state, seat):
    scores = {card: score((*state.kept[seat], card), state.variant) for card in state.hand(seat)}
    best = [card for card in scores if scores[card] == max(scores.values())]
    return {card: SLIP / len(scores) + (1 - SLIP) * (card in best) / len(best) for card in scores}


def by_the_rules(state, seat):
    """Expectimax written out slowly: the seat's win share with each card."""
    others = [mostly_greedy(state, who).items() for who in range(len(state.kept)) if who != seat]
    values = []
    for card in state.hand(seat):
        values.append(0)
        for choices in product(*others):
            picks, odds = zip(*choices, strict=True)
            after = play_round(state, [*picks[:seat], card, *picks[seat:]])
            value = share(after, seat) if after.scores else max(by_the_rules(after, seat))
            values[-1] += prod(odds) * value
    return values


def searched(state, seat, widths=None, copies=1):
    dice = np.random.default_rng(0)
    positions = believe(seen_by(state, seat), 1, dice).sample(copies)
    mix = np.tile([[SLIP], [1 - SLIP], [0]], positions.seats)
    return Search(seat, mix, widths or exact(positions), dice).chances(positions).mean(axis=1)


@pytest.mark.parametrize(
    ("variant", "players", "rounds"),
    [
        (STANDARD, 3, 3),
        (STANDARD, 4, 3),
        (STANDARD, 4, 4),
        (Variant(direction="alternate", runs="one-colour"), 3, 3),
        (Variant(players=2, colours=5, numbers=8, direction="right"), 2, 2),
    ],
)
def test_the_ending_is_solved_exactly(variant, players, rounds):
    for seat in range(players):
        state = play(["greedy"] * players, seat, variant, rounds)
        assert searched(state, seat) == pytest.approx(by_the_rules(state, seat), abs=1e-5)


@pytest.mark.parametrize("width", [1, 5])
def test_drawing_the_others_picks_is_right_on_average(width):
    for seed in range(3):
        state = play(["greedy"] * 4, seed, rounds=3)
        drawn = searched(state, 1, {3: width, 2: EXACT}, copies=4000)
        assert drawn == pytest.approx(searched(state, 1), abs=0.025)


def test_the_expert_blocks_when_that_wins():
    seen = seen_by(drafted(*BLOCK_TO_WIN, rounds=4), 0)
    assert choose("planner", seen, Random(0)) == "blue-1"
    assert choose("expert", seen, Random(0)) == "green-5"
