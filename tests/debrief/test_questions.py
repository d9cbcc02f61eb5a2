import pytest

from picknight.games.pick_and_pass.debrief.questions import plan_change, strategy
from picknight.games.pick_and_pass.debrief.values import (
    DebriefPlan,
    DebriefPlanChange,
    DebriefStrategy,
)
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.play import STANDARD, cards

RED, BLUE = DebriefPlan("colour", "red"), DebriefPlan("colour", "blue")
RUNS = DebriefPlan("runs", None)


def change_in(text, also_offered="", variant=STANDARD):
    kept = cards(text)
    return plan_change(kept, [(card, *cards(also_offered)) for card in kept], variant)


@pytest.mark.parametrize(
    ("kept", "kind"),
    [
        ("r1 r2 r4 r5 b1 g4", "colour"),
        ("r1 b2 g3 y4 r5 b6", "runs"),
        ("r1 r2 r3 r4 r5 r6", "both"),
        ("r1 b1 g4 y4 r6 b6", "scattered"),
    ],
)
def test_strategy_is_what_most_picks_scored_for(kept, kind):
    assert strategy(cards(kept), STANDARD).kind == kind


def test_strategy_says_what_each_pick_served():
    assert strategy(cards("r6 r1 b2 g5 r3 y6"), STANDARD) == DebriefStrategy(
        "both", "red", ("colour", "both", "runs", "neither", "both"), 3, 3
    )


def test_what_scores_nothing_is_no_strategy():
    kept = cards("r1 r2 r3 r4 r5 r6")
    assert strategy(kept, Variant(run_points=0)).kind == "colour"
    assert strategy(kept, Variant(colour_points=0)).kind == "runs"
    assert strategy(kept, Variant(colour_points=0)).colour is None


@pytest.mark.parametrize(
    ("kept", "change"),
    [
        ("r1 r5 b1 b4 b2 b5", (3, "blue-1", RED, BLUE)),
        ("r1 r5 r2 b4 b1 b5", (4, "blue-4", RED, BLUE)),
        ("r6 r5 b1 g2 y3 g6", (3, "blue-1", RED, RUNS)),
        ("r1 g2 b4 b5 b1 b2", (3, "blue-4", RUNS, BLUE)),
    ],
)
def test_a_change_of_plan_is_found_in_its_round(kept, change):
    assert change_in(kept) == DebriefPlanChange(*change, forced=True)


def test_a_change_is_not_forced_while_the_old_plan_was_on_offer():
    assert not change_in("r1 r5 b1 b4 b2 b5", also_offered="r2").forced


@pytest.mark.parametrize(
    "kept",
    [
        pytest.param("r1 r2 r3 r4 r5 r6", id="one plan"),
        pytest.param("r1 r5 b1 r2 r4 g4", id="one stray pick"),
        pytest.param("r1 r5 r2 r4 b1 b5", id="one pick and the card that nobody picks"),
        pytest.param("r1 r5 r2 b1 b5 r4", id="a second colour that never caught up"),
        pytest.param("r1 b1 g4 y4 r6 b6", id="no plan"),
    ],
)
def test_no_change_of_plan(kept):
    assert change_in(kept) is None
