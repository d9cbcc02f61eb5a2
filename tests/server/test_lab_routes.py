import json
import subprocess
import sys

import msgspec
import pytest

from picknight.games.pick_and_pass.lab.experiments import estimated_seconds, plan
from picknight.games.pick_and_pass.lab.findings import run
from picknight.games.pick_and_pass.routes import lab_runs
from picknight.games.pick_and_pass.routes.lab_runs import LAB
from picknight.games.pick_and_pass.variant import Variant
from tests.server.helpers import ask, bearer, eventually, verdict

WISH = {"variant": {"hand-size": 5}, "bots": ["planner", "greedy", "random"], "games": 20_000}
WISH |= {"seed": 3}
LONG = WISH | {"bots": ["expert", "greedy", "random"], "games": 1300}


def post(server, path, wish, **headers):
    return server.http.post(f"{server.url}api/lab/{path}", json=wish, headers=bearer() | headers)


async def checked(server, **changes):
    async with post(server, "check", WISH | changes) as response:
        return await response.json()


async def test_a_run_streams_progress_and_then_what_the_command_would_give(server):
    async with post(server, "run", WISH) as response:
        assert response.headers["X-Accel-Buffering"] == "no"
        *progress, last = [json.loads(line) async for line in response.content]
    experiment = plan(Variant(hand_size=5), WISH["bots"], 20_000, 3, compare=True)
    assert progress[0] == {"type": "lab-progress", "played": 0, "games": experiment.games}
    assert last["report"] == json.loads(msgspec.json.encode(run(experiment)))


async def test_a_game_goes_on_during_a_run_and_closing_the_response_stops_the_work(server):
    (phone,) = await server.room("Ada", game="pick-and-pass")
    lab = server.app[LAB]
    async with post(server, "run", LONG) as response:
        while not json.loads(await response.content.readline())["played"]:
            pass
        await phone.do("start", game=1)
        (job,) = lab.runs
        assert lab.queue.taken == 1
        response.close()
    await eventually(job.task.done)
    assert job.task.cancelled()
    assert (lab.runs, lab.queue.taken) == (set(), 0)


async def test_settings_are_written_out_or_refused_with_the_reason(server):
    assert "5 cards" in (await checked(server))["steps"][1]["text"]
    assert "need 21 cards" in (await checked(server, variant={"hand-size": 7}))["message"]


async def test_a_room_takes_a_variant_that_only_three_can_play(server):
    variant = (await checked(server, variant={"colours": 3}))["for_room"]
    (phone,) = await server.room("Ada", game="pick-and-pass", variant=variant)
    assert phone.room["settings"]["variant"]["players"] == 3


@pytest.mark.parametrize("bots", [WISH["bots"], LONG["bots"]])
async def test_too_long_a_run_is_refused_with_a_number_that_fits(server, bots):
    huge = WISH | {"bots": bots, "games": 10**9}
    refusal = await verdict(server, "api/lab/run", "POST", json=huge, headers=bearer())
    assert refusal == (400, "run-too-long")
    most = (await checked(server, **huge))["too_long"]["details"]["most"]
    assert (await checked(server, bots=bots, games=most))["too_long"] is None
    assert (await checked(server, bots=bots, games=int(most * 1.2)))["too_long"]


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("ADDRESS_RUNS", "your network"),
        ("ADDRESS_SECONDS", "your network"),
        ("SERVER_RUNS", "the lab is full"),
        ("SERVER_SECONDS", "the lab is full"),
    ],
)
async def test_runs_at_once_are_bounded_and_a_place_is_given_back(
    server, monkeypatch, limit, reason
):
    seconds = estimated_seconds(plan(Variant(hand_size=5), LONG["bots"], 1300, 3, compare=True))
    monkeypatch.setattr(lab_runs, limit, 1 if limit.endswith("RUNS") else 1.5 * seconds)
    async with server.app[LAB].queue.turn():
        async with post(server, "run", LONG) as first, post(server, "run", LONG) as second:
            assert (first.status, second.status) == (200, 503)
            assert reason in (await second.json())["message"]
            first.close()
        await eventually(lambda: not server.app[LAB].runs)
        async with post(server, "run", LONG) as third:
            assert third.status == 200


async def test_a_run_is_cut_off_by_the_time_that_it_really_takes(server, monkeypatch):
    monkeypatch.setattr(lab_runs, "CUT_OFF_SECONDS", 0)
    async with post(server, "run", LONG) as response:
        *_, last = [json.loads(line) async for line in response.content]
    assert (last["type"], last["reason"]["code"]) == ("lab-stopped", "run-too-long")


async def test_malformed_wishes_are_refused(server):
    odd = [None, -1, 10**30, 1.5, "x", [], ["expert"] * 9, {"players": 0}, {"hand-size": 10**18}]
    wishes = [WISH | {key: value} for key in ("variant", "bots", "games") for value in odd]
    for path in ("api/lab/check", "api/lab/run"):
        assert await verdict(server, path, "POST", json=WISH) == (401, "no-token")
        for wish in (*wishes, [], {}, WISH | {"seed": "x"}):
            assert (await ask(server, path, "POST", json=wish, headers=bearer())).status == 400


def test_the_server_starts_without_the_heavy_libraries():
    script = "import sys, picknight.server.app; print({'numpy', 'typst'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


async def test_a_room_plays_the_labs_variant_at_the_labs_table(server):
    for players in range(2, 9):
        variant = msgspec.to_builtins(Variant(players, 8, 7, 4, 2, 3, 5, "one-colour", "alternate"))
        for_room = (await checked(server, variant=variant, bots=["random"] * players))["for_room"]
        [ann] = await server.room("Ann", game="pick-and-pass", variant=for_room)
        await ann.do("start", game=1)
        table = await ann.until(lambda ann=ann: ann.table)
        assert (table["variant"], len(table["seats"])) == (variant, players)
