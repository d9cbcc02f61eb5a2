import json
import pickle
import tracemalloc
from collections import defaultdict

import msgspec
import numpy as np
import pytest
from typer.testing import CliRunner

from picknight.cli import app
from picknight.errors import BadInput
from picknight.games.pick_and_pass.lab.batches import Batch
from picknight.games.pick_and_pass.lab.counting import count
from picknight.games.pick_and_pass.lab.experiments import (
    chunks,
    estimated_seconds,
    plan,
    play_chunk,
)
from picknight.games.pick_and_pass.lab.findings import (
    LabFirstPick,
    LabReport,
    LabScore,
    report,
    run,
)
from picknight.games.pick_and_pass.lab.totals import NO_GAMES
from picknight.games.pick_and_pass.variant import Variant

MIXED = ["planner", "greedy", "random", "random"]


@pytest.mark.parametrize(
    ("bots", "win_share", "mean_score"),
    [(["greedy"] + ["random"] * 3, 0.524, 5.47), (["planner"] + ["greedy"] * 3, 0.353, 6.11)],
)
def test_the_known_results(bots, win_share, mean_score):
    seat = run(plan(Variant(), bots, 200_000, 1)).findings.seats[0]
    assert seat.win_share == pytest.approx(win_share, abs=0.004)
    assert seat.mean_score == pytest.approx(mean_score, abs=0.015)


def test_two_games_counted_by_hand():
    bots = ("greedy", "random", "random")
    experiment = plan(Variant(players=3, numbers=2, hand_size=2, run_length=2), bots, 2, 0)
    dealt = np.array([[[0, 0], [1, 1]], [[16, 16], [17, 17]], [[32, 32], [33, 33]]])
    kept = dealt.copy()
    kept[0, :, 0] = [1, 0]
    totals = count(Batch(dealt, kept, np.array([[4, 4], [4, 1], [1, 3]])), bots, 2)
    findings = report(experiment, dict.fromkeys(experiment.trials, totals)).findings
    assert findings.shared_wins == 0.5
    assert [seat.win_share for seat in findings.seats] == [0.75, 0.25, 0]
    assert [(bot.seats, bot.win_share, bot.mean_score) for bot in findings.bots] == [
        ((0,), 0.75, 4),
        ((1, 2), 0.125, 2.25),
    ]
    assert findings.scores == tuple(map(LabScore, [1, 2, 3, 4], [2 / 6, 0, 1 / 6, 3 / 6]))
    assert findings.first_picks == (LabFirstPick(1, 6, 5, 5 / 6), LabFirstPick(2, 6, 1, 1 / 6))
    assert findings.skill.edge == pytest.approx(0.625)


def test_intervals_hold_the_truth_about_95_times_in_100():
    held = 0
    for seed in range(400):
        experiment = plan(Variant(hand_size=3), ["random"] * 4, 300, seed)
        totals = dict.fromkeys(experiment.trials, play_chunk(next(chunks(experiment))))
        low, high = report(experiment, totals).findings.seats[0].interval
        held += low <= 0.25 <= high
    assert 368 <= held <= 392


def test_chunks_sent_elsewhere_and_played_backwards_give_the_same_report():
    experiment = plan(Variant(runs="one-colour"), MIXED, 20_000, 7, compare=True)
    totals = defaultdict(lambda: NO_GAMES)
    for chunk in reversed(list(chunks(experiment))):
        played = play_chunk(pickle.loads(pickle.dumps(chunk)))
        totals[chunk.trial] += pickle.loads(pickle.dumps(played))
    progress = []
    whole = run(experiment, progress.append)
    assert report(experiment, totals) == whole
    assert sum(progress) == experiment.games
    assert msgspec.json.decode(msgspec.json.encode(whole), type=LabReport) == whole
    assert whole.standard == run(plan(Variant(), MIXED, 20_000, 7)).findings


def test_each_seed_and_each_chunk_plays_other_games():
    experiments = [plan(Variant(), MIXED, 16_384, seed) for seed in (1, -1)]
    played = [play_chunk(each) for experiment in experiments for each in chunks(experiment)]
    assert len(set(played)) == len(played)


def test_the_standard_game_beside_itself_is_played_once():
    alone, beside = (run(plan(Variant(), MIXED, 10, 0, compare=both)) for both in (False, True))
    assert beside.findings == beside.standard == alone.findings


def test_skill_has_no_edge_where_every_score_is_the_same():
    variant = Variant(players=2, colours=1, numbers=12, run_points=0)
    findings = run(plan(variant, ["planner", "random"], 10, 0)).findings
    assert (findings.skill.edge, findings.shared_wins) == (0, 1)


def test_an_expert_gets_small_chunks_a_high_estimate_and_the_same_games():
    fast, slow = (plan(Variant(), [bot, *MIXED[1:]], 5000, 0) for bot in ("planner", "expert"))
    assert next(chunks(slow)).games < 20
    assert estimated_seconds(slow) > 1000 * estimated_seconds(fast)
    chunk = next(chunks(plan(Variant(), ["expert", *MIXED[1:]], 1, 0)))
    assert play_chunk(chunk) == play_chunk(chunk)


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            run(plan(Variant(), MIXED, games, 0))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    few = peak(20_000)
    assert peak(200_000) < 1.1 * few


@pytest.mark.parametrize(
    ("variant", "bots", "games", "reason"),
    [
        (Variant(), ["random"] * 5, 1, "set players=5"),
        (Variant(), ["random"], 1, "2 to 8 seats"),
        (Variant(), ["random", "random", "clever"], 1, "'clever': choose from random"),
        (Variant(colours=3), MIXED, 1, "need 24 cards"),
        (Variant(), MIXED, 0, "games must be from 1"),
    ],
)
def test_impossible_experiments_say_why(variant, bots, games, reason):
    with pytest.raises(BadInput, match=reason):
        plan(variant, bots, games, 0)


def test_the_command_prints_json_or_a_sheet_and_no_progress_bar():
    command = ["simulate", "--bots", "Greedy, random", "--games", "50", "--set", "players=2"]
    as_json, for_people = (CliRunner().invoke(app, command + more) for more in (["--json"], []))
    printed = json.loads(as_json.stdout)
    assert (printed["games"], as_json.stderr) == (50, "")
    assert [seat["bot"] for seat in printed["seats"]] == ["greedy", "random"]
    assert sum(seat["win_share"] for seat in printed["seats"]) == pytest.approx(1)
    assert f"shared in {printed['shared_wins']:.1%} of games" in for_people.stdout
    assert f"{printed['seats'][0]['mean_score']:.2f}" in for_people.stdout
