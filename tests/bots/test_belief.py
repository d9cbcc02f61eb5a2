import numpy as np
import pytest
from hypothesis import given, settings

from picknight.games.pick_and_pass.bots.belief import believe
from tests.bots.play import drafted, play, seen_by
from tests.bots.variants import variants


def belief_of(state, guesses=20):
    return believe(seen_by(state, 0), guesses, np.random.default_rng(0))


def hands_in(positions, which):
    deck = positions.tables.deck
    return [{deck[place] for place in hand} for hand in positions.hands[:, :, which].T]


@pytest.mark.parametrize(("players", "passes"), [(3, 1), (4, 2)])
def test_every_hand_is_deduced_as_soon_as_it_can_be(players, passes):
    assert not belief_of(play(["random"] * players, 1, rounds=passes - 1)).certain
    state = play(["random"] * players, 1, rounds=passes)
    belief = belief_of(state)
    assert belief.certain
    assert hands_in(belief.positions, 0) == [set(state.hand(seat)) for seat in range(players)]


@settings(max_examples=20)
@given(variants())
def test_guessed_deals_fit_all_that_was_seen(variant):
    for rounds in range(variant.hand_size - 1):
        state = play(["random"] * variant.players, 2, variant, rounds)
        positions = belief_of(state).positions
        seen = {card for hand in state.seen[0] for card in hand}
        kept = {card for cards in state.kept for card in cards}
        assert positions.tables.score(positions.held)[:, 0].tolist() == [
            tally.points for tally in state.tallies
        ]
        for which in range(positions.count):
            hands = hands_in(positions, which)
            assert len(set().union(*hands) - kept) == variant.players * positions.cards
            for seat, hand in enumerate(hands):
                assert hand & seen == set(state.hand(seat)) & seen


def test_habits_are_learnt_from_picks():
    bots = ["random", "random", "greedy", "planner"]
    mix = np.mean([belief_of(play(bots, seed, rounds=4)).mix for seed in range(40)], axis=0)
    assert mix[:, 1:].argmax(axis=0).tolist() == [0, 1, 2]
    assert mix[:, 1:].diagonal().min() > 0.5


def test_picks_hint_at_the_hands_that_they_came_from():
    state = drafted(
        "r3 r4 b3 b4 g3 g4", "r6 r1 r2 r5 b1 b2", "y3 b5 b6 g1 g2 g5", "g6 y1 y2 y4 y5 y6", rounds=1
    )
    positions = belief_of(state, 4000).positions
    middles = np.isin(positions.hands % 6 + 1, [3, 4]).sum(axis=0).mean(axis=1)
    # Two middle numbers are unseen. Yellow-3, which came from the hand now at seat 3, is a likelier
    # pick the fewer such rivals it had; red-6 was no planner's pick either way.
    assert middles[2] + middles[3] == pytest.approx(2)
    assert middles[3] < 0.9
