import json
from statistics import pstdev

import pytest
from typer.testing import CliRunner

from picknight.cli import app
from picknight.errors import BadInput
from picknight.games.pick_and_pass.lab.sweeps import plan_sweep

BOTS = ["planner", "greedy", "random"]


def printed(*more):
    command = ["simulate", "--bots", ",".join(BOTS), "--games", "200", "--seed", "5", *more]
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def simulated(*more):
    return json.loads(printed("--json", *more))


def planned(sweep, *settings):
    return plan_sweep(sweep, settings, BOTS, 10, 0, compare=False)


def test_a_sweep_gives_what_simulate_gives_for_each_value_in_order():
    swept = simulated("--set", "run-points=5", "--set", "hand=2", "--sweep", "hand-size=5,3,4")
    alone = [simulated("--set", "run-points=5", "--set", f"hand-size={n}") for n in (5, 3, 4)]
    assert swept == {"runs": alone}


def test_people_get_a_line_for_each_value():
    lines = [line.split() for line in printed("--sweep", "runs=one-colour,any-colour").splitlines()]
    run = simulated("--set", "runs=one-colour")
    assert lines[2][0] == "runs"
    assert lines[3][:3] == [
        "one-colour",
        f"{run['skill']['edge']:.2f}",
        f"{run['shared_wins']:.1%}",
    ]
    assert lines[4][0] == "any-colour"


def test_the_spread_is_the_standard_deviation_of_all_scores():
    run = simulated()
    scores = [each["points"] for each in run["scores"] for _ in range(round(each["share"] * 600))]
    assert run["score_spread"] == pytest.approx(pstdev(scores))


def test_any_two_variants_are_compared():
    both = simulated("--set", "hand-size=4", "--against", "run-points=5", "--against", "players=3")
    other = simulated("--set", "run-points=5", "--set", "players=3")
    assert both["variant"]["hand-size"] == 4
    assert both["against"] | {"standard": None, "against": None} == other


def test_a_sweep_of_players_seats_each_table():
    _, experiments = planned("players=2,5,auto")
    assert [list(each.trial.bots) for each in experiments] == [
        BOTS[:2],
        [*BOTS, "random", "random"],
        BOTS,
    ]


@pytest.mark.parametrize("typed", ["Hand_Size= 4, 5,", "hand=4;5"])
def test_a_sweep_is_read_as_people_type_it(typed):
    assert planned(typed) == planned("hand-size=4,5")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("hand-size", "a sweep reads KEY=A,B,C"),
        ("hand-size=,", "a sweep reads KEY=A,B,C"),
        ("size=4,5", "there is no setting 'size'"),
        ("hand-size=4,five", "whole number from 2 to 10, not 'five'"),
        ("hand-size=6,7", "with hand-size=7: 3 hands of 7 need 21 cards"),
        ("players=3,999999999", "players must be from 2 to 8"),
        ("hand-size=" + "4," * 101, "up to 100 values"),
    ],
    ids=lambda text: text[:20],
)
def test_a_sweep_that_cannot_be_played_says_why(typed, reason):
    with pytest.raises(BadInput, match=reason):
        planned(typed)
