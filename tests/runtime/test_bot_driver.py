"""Bots move at once, and once. The clock stands still, so no sweep helps unless time is passed."""

import asyncio

import pytest

from picknight.engine import Refused
from picknight.games.pick_and_pass.messages import PickCard
from tests.runtime.helpers import break_once, drafting, move_to, pick, stored


def bots_have_picked(phone):
    return all(seat["picked"] for seat in phone.table["seats"] if seat["player"] != 1)


@pytest.fixture
def thinking(server, monkeypatch):
    """Holds every slow bot in thought until it is set."""
    finished = asyncio.Event()

    async def run(job, bot, view, chance):
        await finished.wait()
        return PickCard(view.round, view.hand[0])

    monkeypatch.setattr(server.manager.services.bot_workers, "run", run)
    return finished


async def test_bots_pick_at_once_and_once_a_round(server):
    (ada,) = await drafting(server, 1, seats=4)
    while not ada.table["outcome"]:
        await ada.until(lambda: bots_have_picked(ada))
        await ada.do("play", **pick(ada))
    await server.let_pass(6_000)
    assert len(await stored(server, "card-picked")) == 4 * 5


async def test_a_bot_takes_a_seat_at_once(server):
    ada, *_ = await drafting(server)
    await ada.do("hand-seat-to-bot", player=3)
    await ada.until(lambda: ada.table["seats"][2]["picked"])


@pytest.mark.parametrize("landing", [True, False])
async def test_a_bot_whose_move_was_refused_moves_once(server, thinking, monkeypatch, landing):
    (ada,) = await drafting(server, 1, bots=["expert"])
    break_once(monkeypatch, server.manager.services.log, "append", landing=landing)
    thinking.set()
    await server.manager.services.idle()
    await server.let_pass(6_000)
    await ada.until(lambda: bots_have_picked(ada))
    assert len(await stored(server, "card-picked")) == 2


async def test_a_bot_that_finished_thinking_in_a_pause_moves_after_it(server, thinking):
    (ada,) = await drafting(server, 1, bots=["expert"])
    await ada.do("pause")
    thinking.set()
    await server.manager.services.idle()
    assert await stored(server, "card-picked") == []
    await ada.do("resume")
    await ada.until(lambda: bots_have_picked(ada))


async def test_an_expert_cut_short_by_a_kill_thinks_again_in_another_process(
    server, thinking, crash, monkeypatch, caplog
):
    (ada,) = await drafting(server, 1, bots=["expert", "greedy"])
    await ada.until(lambda: ada.table["seats"][2]["picked"])
    # Only this process is without it.
    monkeypatch.delattr("picknight.games.pick_and_pass.bots.expert.rate_cards")
    await move_to(server := await crash(server), ada)
    await ada.until(lambda: bots_have_picked(ada))
    assert len(await stored(server, "card-picked")) == 2
    assert "could not think" not in caplog.text


async def test_a_table_does_not_wait_on_a_bot_that_cannot_think(server, monkeypatch, caplog):
    async def broken(*_):
        raise Refused("busy", "that work was cut short")

    monkeypatch.setattr(server.manager.services.bot_workers, "run", broken)
    (ada,) = await drafting(server, 1, bots=["expert"])
    await ada.until(lambda: bots_have_picked(ada))
    assert "The expert bot could not think" in caplog.text
