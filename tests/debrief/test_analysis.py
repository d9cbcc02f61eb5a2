import msgspec
import pytest
from hypothesis import given, settings

from picknight.games.pick_and_pass.debrief import Debrief, debrief
from picknight.games.pick_and_pass.debrief.course import course
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.games import ALL_PERFECT, BLOCK_TO_WIN, GIFT_TO_LOSE
from tests.bots.play import drafted, play, share
from tests.bots.variants import LARGEST, variants


def check_against_the_draft(state):
    result = debrief(state)
    seats = range(len(state.players))
    assert msgspec.json.decode(msgspec.json.encode(result), type=Debrief) == result
    assert len(result.rounds) + 1 == len(result.chances) == state.variant.hand_size
    assert [sum(row) for row in result.chances] == pytest.approx([1] * len(result.chances))
    assert list(result.chances[-1]) == [share(state, seat) for seat in seats]
    for played in result.rounds:
        before = played.round - 1
        for seat, pick in zip(seats, played.picks, strict=True):
            assert played.hands[seat] == state.seen[seat][before]
            assert (*played.kept[seat], pick.card) == state.kept[seat][: played.round]
            assert tuple(option.card for option in pick.cards) == played.hands[seat]
            assert all(0 <= option.chance <= 1 for option in pick.cards)
            assert pick.alternative.card in state.seen[pick.passed.neighbour][played.round]
            if pick.passed.kind == "gift":
                assert pick.passed.card in state.seen[pick.passed.neighbour][played.round]


@settings(max_examples=6)
@given(variants())
def test_any_variant_has_a_debrief_true_to_its_draft(variant):
    check_against_the_draft(play(["random"] * variant.players, 0, variant))


def test_the_largest_variant_has_one_too():
    check_against_the_draft(play(["greedy"] * 8, 0, LARGEST))


def test_the_same_draft_gives_the_same_debrief():
    state = play(["planner", "greedy", "random"], 0)
    assert debrief(state) == debrief(state)


def test_an_unfinished_draft_has_none():
    with pytest.raises(ValueError, match="finished"):
        debrief(play(["random"] * 3, 0, rounds=4))


def test_an_unexpected_block_is_the_turning_point_and_the_evidence_for_denying():
    result = debrief(drafted(*BLOCK_TO_WIN))
    turn = result.turning_point
    assert (turn.round, turn.seat, turn.card, turn.after) == (5, 0, "green-5", 1)
    block = result.seats[0].denial.blocks[-1]
    assert (block.round, block.card, block.neighbour, block.points) == (5, "green-5", 1, 3)
    assert (block.chance_cost, result.seats[0].account.outcomes[-1].withheld_points) == (0, 3)
    assert 5 not in result.seats[0].denial.gift_rounds


def test_the_gift_instead_changes_nothing_before_it():
    blocked, gave = debrief(drafted(*BLOCK_TO_WIN)), debrief(drafted(*GIFT_TO_LOSE))
    assert gave.rounds[:4] == blocked.rounds[:4]
    assert gave.chances[:5] == blocked.chances[:5]
    assert (gave.winners, gave.chances[5]) == ((1,), (0, 1, 0))
    assert gave.seats[0].denial.gift_rounds[-1] == 5


def test_a_draft_that_treats_everyone_alike_gives_them_the_same_chances():
    for row in course(drafted(*ALL_PERFECT)):
        assert row == pytest.approx([1 / 3] * 3, abs=0.03)


def test_a_draft_that_can_only_be_shared_has_no_turning_point():
    one_colour = Variant(players=2, colours=1, hand_size=3, run_points=0)
    result = debrief(play(["random"] * 2, 0, one_colour))
    assert result.chances == ((0.5, 0.5),) * 3
    assert result.turning_point is None
    verdicts = {pick.alternative.verdict for played in result.rounds for pick in played.picks}
    assert verdicts == {"too-close"}
