from random import Random

import pytest

from picknight.games.pick_and_pass.debrief import debrief
from picknight.games.pick_and_pass.debrief.picks import judge
from picknight.games.pick_and_pass.debrief.values import DebriefAlternative, DebriefPass
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.games import ALL_PERFECT, BLOCK_TO_WIN
from tests.bots.play import drafted, play, seen_by, with_secrets_changed


def test_the_block_that_wins():
    pick = judge(seen_by(drafted(*BLOCK_TO_WIN, rounds=4), 0), "green-5")
    assert (pick.before, pick.after, pick.knew_hands, pick.solved) == (0.5, 1, True, True)
    assert pick.alternative == DebriefAlternative("blue-1", -1, 0.02, "worse")
    assert pick.passed == DebriefPass(1, "block", "green-5", 3)


def test_the_gift_that_loses():
    pick = judge(seen_by(drafted(*BLOCK_TO_WIN, rounds=4), 0), "blue-1")
    assert (pick.before, pick.after) == (0.5, 0)
    assert pick.alternative == DebriefAlternative("green-5", 1, 0.02, "better")
    assert pick.passed == DebriefPass(1, "gift", "green-5", 3)


def test_the_neighbour_is_whoever_gets_the_hand():
    first, second, third = BLOCK_TO_WIN
    mirrored = drafted(first, third, second, rounds=4, variant=Variant(direction="right"))
    assert judge(seen_by(mirrored, 0), "green-5").passed == DebriefPass(2, "block", "green-5", 3)


def test_openings_that_differ_only_in_colour_are_too_close_to_call():
    state = drafted("r3 r2 r5 b3 r6 b2", "r4 b1 b4 b5 r1 b6", "g3 g2 g1 g5 g4 g6", rounds=0)
    assert state.hand(0) == ("red-1", "red-3", "blue-1", "blue-3", "green-1", "green-6")
    pick = judge(seen_by(state, 0), "red-3")
    assert (pick.alternative.card, pick.alternative.verdict) == ("blue-3", "too-close")
    assert (pick.knew_hands, pick.solved, pick.passed.kind) == (False, False, "neither")
    assert pick.after > pick.before


def test_passing_on_the_last_card_of_a_colour_is_a_gift():
    # Seat 1 has four blues and is about to keep a fifth, and blue-6 adds a point and a run.
    state = drafted(*ALL_PERFECT, rounds=4)
    assert judge(seen_by(state, 0), "red-5").passed == DebriefPass(1, "gift", "blue-6", 3)


@pytest.mark.parametrize("number", [1, 2])
def test_a_judgement_does_not_depend_on_what_the_player_could_not_know(number):
    real = play(["greedy"] * 4, 3)
    other = drafted(*with_secrets_changed(real, 2, number, Random(0)))
    one, two = (debrief(state).rounds[number - 1] for state in (real, other))
    assert one.hands != two.hands
    assert one.picks[2] == two.picks[2]
