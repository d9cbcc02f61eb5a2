"""The partner in a running server."""

import re
from pathlib import Path

import pytest

from picknight.games.pick_n_choose.decks.trial_store import TrialRecorder
from picknight.games.pick_n_choose.partner.knowledge import associations
from picknight.games.pick_n_choose.partner.sight import worker
from picknight.games.pick_n_choose.routes.partner import MAX_BYTES, MAX_SIDE
from tests.harness import running_server
from tests.partner import pretend_model
from tests.partner.pretend_model import picture
from tests.runtime.helpers import live, move_to, show_card

CLUES = associations("standard")


async def alone(server, **settings):
    """Ada, as the Host of a turn that has begun."""
    [ada] = await server.room("Ada", partner=True, **settings)
    await ada.do("start", game=1)
    await ada.until(lambda: ada.table["host"])
    await ada.play("turn-timer", turn=1)
    return ada


async def wait(phone, millis):
    await phone.server.let_pass(millis)
    await phone.sync()


async def status(phone):
    await phone.server.manager.services.idle()
    async with phone.get(f"api/rooms/{phone.code}/partner") as response:
        return await response.json()


async def show(phone, body, surface="1-1-0"):
    url = f"{phone.server.url}api/rooms/{phone.code}/partner/pictures/{surface}"
    headers = {"Authorization": f"Bearer {phone.token}"}
    async with phone.server.http.post(url, data=body, headers=headers) as response:
        return response.status


def guesses(phone, card):
    return [guess["text"] for guess in phone.table["slots"][card]["guesses"]]


async def wins_by_a_clue(ada, card):
    word = await show_card(ada, card, "two-words")
    await ada.play("give-clue", turn=1, card=card, text=" ".join(CLUES[word][:2]))
    await wait(ada, 15_000)
    return ada.table["slots"][card]["result"] == "guessed"


@pytest.fixture
def seeing(monkeypatch):
    monkeypatch.setattr(worker, "ranking", pretend_model)
    return {"game_options": {"partner_model": Path("pretend")}}


async def test_a_whole_game_leaks_no_clue_early_and_teaches_no_price(server, monkeypatch):
    saved = []
    monkeypatch.setattr(TrialRecorder, "_save", lambda self: saved.append(self))
    ada = await alone(server, turns=2, turn_time=30_000)
    assert await wins_by_a_clue(ada, 0)
    await wait(ada, 15_000)
    await ada.play("move-on", turn=1)
    since = len(ada.heard)
    await wait(ada, 30_000)
    heard = "".join(ada.heard[since:])
    slots = live(server).writer.state.match.tables[0].turn.slots
    assert any(slot.clues for slot in slots)
    for slot in slots:
        given = {clue.text for clue in slot.clues}
        secrets = {slot.card.word, *CLUES[slot.card.word]} - {"partner"}
        assert {secret for secret in secrets if re.search(f'"{secret}"(?!:)', heard)} == given
    await wait(ada, 6_000)
    await ada.play("move-on", turn=2)
    async with ada.get(f"api/rooms/{ada.code}/games/1/tables/0/record") as response:
        assert (await response.json())["partner"] == "Pickbot"
    assert saved == []


async def test_it_waits_out_a_pause_and_plays_on_after_a_restart(tmp_path):
    async with running_server(tmp_path) as server:
        ada = await alone(server)
        word = await show_card(ada, 0, "two-words")
        await ada.play("give-clue", turn=1, card=0, text=" ".join(CLUES[word][:2]))
        await ada.do("pause")
        await wait(ada, 5_000)
        assert guesses(ada, 0) == []
    async with running_server(tmp_path, server.clock) as server:
        await move_to(server, ada)
        await ada.do("resume")
        await wait(ada, 15_000)
        assert guesses(ada, 0)[-1] == word


@pytest.mark.parametrize("why", ["not-installed", "download-failed"])
async def test_without_the_model_it_says_why_it_cannot_see(serve, why):
    said = await status(await alone(await serve(game_options={"partner_model": why})))
    assert (said["sight"], said["words"]) == (why, len(CLUES))
    assert (said["cannot"]["clay"], said["cannot"]["hum"]) == ("no-sight", "acted")


async def test_it_guesses_from_pictures_and_from_clues_once_its_worker_has_died(serve, seeing):
    ada = await alone(await serve(**seeing))
    word = await show_card(ada, 0, "clay")
    assert "clay" not in (await status(ada))["cannot"]
    for shown in (wrong := next(other for other in CLUES if other != word), word):
        assert await show(ada, picture(shown)) == 200
        await wait(ada, 3_000)
    assert guesses(ada, 0) == [wrong, word]

    await show_card(ada, 1, "wire")
    assert await show(ada, picture("a crash"), "1-1-1") == 200
    assert (await status(ada))["sight"] == "stopped"
    await ada.play("pass-card", turn=1, card=1)
    assert await wins_by_a_clue(ada, 2)
    await wait(ada, worker.RESTART_AFTER)
    await status(ada)
    assert (await status(ada))["sight"] == "ready"


async def test_pictures_are_limited_in_sender_kind_size_and_rate(serve):
    ada = await alone(server := await serve("pictures=7/60"))
    onlooker = await server.phone(ada.code)
    await show_card(ada, 0, "drawing")
    await server.manager.services.idle()
    assert [
        await show(onlooker, picture("cat")),
        await show(ada, picture("cat"), "1-1-3"),
        await show(ada, b"GIF89a"),
        await show(ada, picture("cat", MAX_SIDE + 1)),
        await show(ada, picture("x" * MAX_BYTES)),
        await show(ada, picture("cat", MAX_SIDE)),
        await show(ada, picture("cat")),
        await show(ada, picture("cat")),
    ] == [403, 403, 400, 413, 413, 200, 200, 429]
