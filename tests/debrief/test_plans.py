import pytest

from picknight.games.pick_and_pass.debrief.plans import read_plans
from picknight.games.pick_and_pass.debrief.values import (
    DebriefPlan,
    DebriefPlanChange,
    DebriefPlanPicks,
    DebriefStrategy,
)
from picknight.games.pick_and_pass.scoring import credited
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.play import STANDARD, cards

RED, BLUE = DebriefPlan("colour", "red"), DebriefPlan("colour", "blue")
RUNS = DebriefPlan("runs", None)


def reading(text, also_offered="", variant=STANDARD, automatic=()):
    kept = cards(text)
    own = {n: card for n, card in enumerate(kept[:-1], 1) if n not in automatic}
    return read_plans(kept, [(card, *cards(also_offered)) for card in kept], own, variant)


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
    assert reading(kept).strategy.kind == kind


def test_strategy_says_what_each_pick_served():
    assert reading("r6 r1 b2 g5 r3 y6").strategy == DebriefStrategy(
        "both", "red", ("colour", "both", "runs", "neither", "both"), 3, 3
    )


def test_what_scores_nothing_is_no_strategy():
    kept = "r1 r2 r3 r4 r5 r6"
    assert reading(kept, variant=Variant(run_points=0)).strategy.kind == "colour"
    runs_only = reading(kept, variant=Variant(colour_points=0)).strategy
    assert (runs_only.kind, runs_only.colour) == ("runs", None)


def test_a_colour_that_draws_level_on_the_last_card_does_not_hide_the_one_collected():
    plans, strategy, change = reading("b1 b2 b4 r4 r1 r5")
    assert plans == (DebriefPlanPicks(BLUE, (1, 2, 3)), DebriefPlanPicks(RED, (4, 5)))
    assert (strategy.kind, strategy.colour, strategy.colour_picks) == ("colour", "blue", 3)
    assert (change.round, change.old, change.new) == (4, BLUE, RED)


@pytest.mark.parametrize("kept", ["b2 g3 y4 g6 b6 r1", "r2 b3 g4 y6 b6 y4"])
def test_a_last_card_that_could_also_make_the_run_does_not_hide_the_one_built(kept):
    assert reading(kept).plans == (DebriefPlanPicks(RUNS, (1, 2, 3)),)


def test_the_result_shows_the_run_and_the_colour_that_were_built():
    kept = cards("b3 g4 b5 r2 y1 r1")
    shown = credited(kept, kept[:-1], STANDARD)
    assert (shown.colour, shown.runs) == (("blue-3", "blue-5"), (("blue-3", "green-4", "blue-5"),))


def test_picks_that_built_a_run_are_not_also_a_switch_of_colour():
    plans, strategy, change = reading("b2 b1 g3 g6 y4 r4")
    assert (plans, strategy.kind, change) == ((DebriefPlanPicks(RUNS, (1, 2, 3)),), "runs", None)


def test_picks_that_were_made_for_a_player_show_no_plan_of_theirs():
    assert reading("r1 r2 r4 b1 g5 y5").strategy.kind == "colour"
    plans, strategy, _ = reading("r1 r2 r4 b1 g5 y5", automatic=(1, 2))
    assert (plans, strategy.kind, strategy.colour_picks) == ((), "scattered", 1)
    assert reading("r1 r5 b1 b4 b2 b5", automatic=(1, 2)).change is None
    assert reading("r1 r2 r3 r4 r5 r6", automatic=(1, 2, 3, 4, 5)).plans == ()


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
    assert reading(kept).change == DebriefPlanChange(*change, forced=True)


def test_a_change_is_not_forced_while_the_old_plan_was_on_offer():
    assert not reading("r1 r5 b1 b4 b2 b5", also_offered="r2").change.forced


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
    assert reading(kept).change is None
