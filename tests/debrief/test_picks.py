from random import Random

import pytest
from msgspec.structs import astuple

from picknight.games.pick_and_pass.debrief import debrief
from picknight.games.pick_and_pass.debrief.picks import judge
from picknight.games.pick_and_pass.debrief.values import DebriefPass
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.games import ALL_PERFECT, BLOCK_TO_WIN
from tests.bots.play import drafted, play, seen_by, with_secrets_changed


def test_the_block_that_wins():
    pick = judge(seen_by(drafted(*BLOCK_TO_WIN, rounds=4), 0), "green-5")
    assert (pick.before, pick.after, pick.knew_hands, pick.solved) == (0.5, 1, True, True)
    assert astuple(pick.alternative)[:5] == ("blue-1", -1, 0.02, "worse", "chance")
    assert pick.passed == DebriefPass(1, "block", "green-5", 3)


def test_the_gift_that_loses():
    pick = judge(seen_by(drafted(*BLOCK_TO_WIN, rounds=4), 0), "blue-1")
    assert (pick.before, pick.after) == (0.5, 0)
    assert astuple(pick.alternative)[:5] == ("green-5", 1, 0.02, "better", "chance")
    assert pick.passed == DebriefPass(1, "gift", "green-5", 3)


def test_in_a_lost_game_a_last_pick_is_judged_by_its_points():
    # Seat 1 cannot be caught. Green-3 would make seat 0 a run, and green-6 adds nothing.
    lost = ("r1 r2 r6 y6 g6 y1", "b1 b2 b3 b4 b5 g3", "r3 r5 g2 g4 y2 b6", "r4 g1 g5 y3 y5 y4")
    pick = judge(seen_by(drafted(*lost, rounds=4), 0), "green-6")
    assert {card.card: (card.chance, card.points) for card in pick.cards} == {
        "green-3": (0, 5),
        "green-6": (0, 3),
    }
    assert astuple(pick.alternative) == ("green-3", 0, 0.02, "better", "points", 2)
    other = judge(seen_by(drafted(*lost, rounds=4), 0), "green-3").alternative
    assert (other.verdict, other.basis) == ("worse", "points")


def test_a_block_that_cost_the_win_did_not_suit_its_player():
    blocks = [
        (block, told.rounds[block.round - 1].picks[seat].alternative)
        for told in (debrief(play(["random"] * 3, seed)) for seed in range(6))
        for seat, player in enumerate(told.seats)
        for block in player.denial.blocks
    ]
    cheap_in_points = [
        block for block, other in blocks if other.verdict == "better" and block.points_cost < 0.4
    ]
    assert cheap_in_points
    assert all(block.sacrifice for block in cheap_in_points)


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
