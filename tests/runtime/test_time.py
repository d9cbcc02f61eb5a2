"""Deadlines, outages, and clocks that jump."""

import pytest

from picknight.runtime.clock import DatabaseClock
from picknight.runtime.room_manager import IDLE_AFTER
from tests.harness import running_server
from tests.runtime.helpers import (
    TURN,
    drafting,
    hang_up,
    move,
    move_to,
    performing,
    stored,
    time_left,
)

HOUR = 3_600_000


async def test_a_move_at_the_deadline_is_late_and_the_turn_ends_once(server, clock):
    host, guesser, *_ = await performing(server)
    await server.let_pass(TURN - 1)
    await guesser.do("play", **move("make-guess", card=0, text="zzz"))
    clock.move(1)
    assert await host.attempt("play", **move("mark-guessed", card=0)) == "too-late"
    await server.let_pass(10_000)
    assert host.table["phase"]["type"] == "stealing"
    assert [ended["at"] for ended in await stored(server, "turn-ended")] == [TURN]


async def test_the_pick_clock_fires_with_nobody_moving(server):
    ada, *_ = await drafting(server, pick_time=5_000)
    await server.let_pass(14_999)
    await ada.sync()
    assert ada.table["round"] == 3
    assert len(await stored(server, "card-picked")) == 8


@pytest.mark.parametrize("down", [0, 2_000, 9 * HOUR, -HOUR])
async def test_a_kill_leaves_the_turn_paused_with_the_time_that_it_had(server, crash, down):
    host, *_ = await performing(server)
    await server.let_pass(40_000)
    table = host.table
    await move_to(server := await crash(server, down), host)
    await server.let_pass(4_000)
    assert (host.room["match"]["paused"], time_left(host)) == ("outage", 110_000)
    assert host.table == table
    await host.do("resume")
    await server.let_pass(10_000)
    assert (host.room["match"]["paused"], time_left(host)) == (None, 100_000)


async def test_a_clean_stop_keeps_the_time_to_the_millisecond(serve, tmp_path, clock):
    async with running_server(tmp_path / "data", clock) as server:
        host, *_ = await performing(server)
        await server.let_pass(2_345)
    clock.move(HOUR)
    await move_to(await serve(), host)
    assert (host.room["match"]["paused"], time_left(host)) == ("outage", TURN - 2_345)


@pytest.mark.parametrize("first", ["a tick", "a move"])
async def test_a_laptop_that_slept_pauses_the_turn(server, clock, first):
    host, *_ = await performing(server)
    await server.let_pass(30_000)
    clock.move(HOUR)
    if first == "a tick":
        await server.let_pass(2_000)
    assert await host.attempt("play", **move("mark-guessed", card=0)) == "paused"
    assert time_left(host) == 120_000
    assert len(await stored(server, "paused")) == 1


async def test_the_sand_runs_on_when_the_clock_is_set_back(server, clock, crash):
    host, *_ = await performing(server)
    await server.let_pass(30_000)
    clock.move(-HOUR)
    server.manager.tick()
    await server.let_pass(119_000)
    assert (await stored(server, "paused"), time_left(host)) == ([], 1_000)
    restarted = await crash(server)
    await server.let_pass(1_000)
    await host.until(lambda: host.table["phase"]["type"] == "stealing")
    await move_to(restarted, host)
    assert time_left(host) == 1_000


async def test_a_turn_that_everyone_left_leaves_memory_and_waits(server):
    phones = await performing(server)
    await hang_up(*phones)
    await server.let_pass(IDLE_AFTER)
    assert not server.manager.rooms
    await server.let_pass(TURN)
    await move_to(server, host := phones[0])
    assert (host.room["match"]["paused"], time_left(host)) == ("outage", TURN - IDLE_AFTER)


async def test_idle_rooms_leave_memory_though_the_clock_is_set_back(server, clock):
    await hang_up(*await server.room("Ada"))
    clock.move(-HOUR)
    await server.let_pass(IDLE_AFTER + 3_000)
    assert not server.manager.rooms


@pytest.mark.parametrize(("theirs", "ahead"), [(1_000, 0), (2_900, 0), (3_010, 10), (400, -600)])
async def test_the_clock_is_set_no_more_than_a_slow_answer_proves(monkeypatch, theirs, ahead):
    class SlowLog:
        async def now(self):
            return theirs

    readings = iter([1_000, 3_000, 3_000])
    with monkeypatch.context() as patch:
        patch.setattr("time.time_ns", lambda: next(readings) * 1_000_000)
        await (clock := DatabaseClock()).set_by(SlowLog())
        assert clock.now() == 3_000 + ahead
