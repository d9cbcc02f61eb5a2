"""Every phase of both games fits small phones and the TV, with long names and a full room."""

import json
import subprocess

import pytest
from playwright.async_api import async_playwright

from support import client
from tests.browser.conftest import FLAGS
from tests.browser.layout import MISFITS, Onlookers
from tests.browser.others.players import Party, pick
from tests.harness import running_server
from tests.services import require

STRETCHED = "en-XA"
LISTED = json.loads((client.CLIENT / "locales/languages.json").read_bytes())
LANGUAGES = [
    pytest.param(code, marks=() if code == "en" else pytest.mark.slow)
    for code in [*LISTED, STRETCHED]
]
NAMES = [
    f"{first} {last}"[:24]
    for last in ["Montgomery-Whitmore", "Oyelaran Wamukota", "van der Meulen", "Subramaniam"]
    for first in ["Wilhelmina", "Maximilian", "Guadalupe", "Bartholomew", "Anastasia"]
]
LONG_GUESS = "a very large hippopotamus on its way home from a wedding"
# While the sand runs, nobody has time to scroll.
ALL = [".screen-body > :not(.unseen, :empty)"]


@pytest.fixture(scope="session")
def stretched_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stretched")
    wishes = {"PICKNIGHT_STATIC": str(folder), "PICKNIGHT_STRETCHED": "1"}
    build = [client.deno(), "run", "--allow-all", "--no-lock", "build.mjs"]
    subprocess.run(build, cwd=client.CLIENT, env=client.deno_environment() | wishes, check=True)
    return folder


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def build(language, request, monkeypatch):
    if language == STRETCHED:
        monkeypatch.setenv("PICKNIGHT_STATIC", str(request.getfixturevalue("stretched_build")))


@pytest.fixture
async def server(build, tmp_path):
    async with running_server(tmp_path / "data") as running:
        yield running


@pytest.fixture
async def look(server, language):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=require("chromium"), args=FLAGS)
        onlookers = Onlookers(browser, server.url, language)
        yield onlookers
    assert not onlookers.faults, "\n".join(onlookers.faults)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_phase_fits(server, look):
    await arrive(server, look)
    await play_pick_n_choose(server, look)
    await play_pick_and_pass(server, look)


async def arrive(server, look):
    await look.open("host")
    await look.check("start", host=[".home input"])
    owner, guest, *_ = await server.room(*NAMES[:4])
    await look.open("rival", f"#{owner.code}")
    await look.check("join", rival=["main input"])
    await look.seat(host=owner, guesser=guest)
    people = [".lobby-people li:first-child"]
    await look.check("lobby", host=[".invite img"], guesser=people, tv=people)


async def play_pick_n_choose(server, look):
    phones = await server.room(*NAMES, place="apart", turns=1)
    owner, party = phones[0], Party(server, phones)
    await owner.do("change-settings", calls=False, youngest=owner.you["player"])
    await look.seat(host=owner, guesser=phones[2], rival=phones[1])
    await look.check("full-lobby", host=[], tv=[".lobby-people"])

    async def everyone(moment, in_view, tv=ALL):
        await look.check(moment, host=in_view, guesser=in_view, rival=in_view, tv=tv)

    await owner.do("start", game=1)
    await party.sync()
    guesser, rival = phones[2], phones[1]
    assert guesser.you["player"] in party.game["sides"][party.game["side"]]["players"]
    await everyone("appointing", ["h1"])
    await party.play("name-host", host=owner.you["player"])
    await everyone("ready", [".wheel"])
    await party.play("turn-timer")
    await everyone("taking", ALL)
    await party.play("look-at-card", card=0)
    await look.check("choosing", host=ALL)
    await party.play("pass-card")

    for wanted in ["drawing", "one-word", "question", "wire", "clay"]:
        activity = await party.announce([wanted])
        if activity == "one-word":
            await look.pages["host"].fill("main input", party.host.table["phase"]["face"]["word"])
            await look.pages["host"].press("main input", "Enter")
            await look.check("refused-clue", host=[*ALL, "[role=alert] .note"])
        pad = look.pages["host"].locator(".stage")
        await look.pages["host"].evaluate("catchUp()")
        before = await pad.bounding_box()
        await party.play("make-guess", LONG_GUESS)
        await look.pages["host"].wait_for_selector(".guesses li")
        assert await pad.bounding_box() == before
        if activity == "clay":
            await party.play("flag-card", foul="letters")
        await everyone(activity, [*ALL, ".stage"])
        await party.play("pass-card" if activity in ("clay", "question") else "mark-guessed")
        if activity == "question":
            await rival.play("note-steal", turn=1, card=2, text=LONG_GUESS)
    await owner.do("pause")
    await look.check("paused", host=ALL, tv=ALL)
    await owner.do("resume")

    await party.run_out_the_sand()
    for _ in range(3):
        await party.play("confer", LONG_GUESS)
    steal = [".stage", ".billing"]
    conferring = [*steal, ".conference"]
    await look.check("steal", host=steal, guesser=steal, rival=conferring, tv=ALL)
    await party.play("decline-steal")
    await look.check("steal-clay", rival=conferring, tv=ALL)
    (aloud, *_) = (each for each in party.offers("answer-steal") if each[1]["text"] is None)
    await aloud[0].play(**aloud[1])
    await party.sync()
    await look.check("judging", host=[".word-card"], tv=ALL)
    await party.play("judge-steal", right=False)
    await everyone("review", ["h1"])
    await party.finish_turn()
    await party.play("name-host", host=rival.you["player"])
    await party.play("spin-wheel")
    await look.check("spun", rival=[".wheel"], tv=ALL)
    await party.finish_turn()
    assert len(party.game["sides"][party.game["phase"]["outcome"]["winners"][0]]["players"]) == 10
    finale = [".winners", ".button:has(.lucide-images)"]
    await look.check("finale", host=finale, rival=finale, tv=[*ALL, ".exhibit"])
    await look.pages["rival"].click(finale[1])
    await look.check("gallery", rival=[".exhibit:first-child canvas"])
    await look.pages["host"].click(".bar button:last-child")
    await look.check("menu", host=["dialog h2"])


async def play_pick_and_pass(server, look):
    phones = await server.room(*NAMES[:4], game="pick-and-pass")
    await look.seat(host=phones[0], guesser=phones[1])
    await look.check("draft-lobby", host=[], tv=ALL)
    await phones[0].do("start", game=1)
    await look.check("draft-first", host=[".hand"], tv=ALL)
    for round in range(5):
        await pick(phones[0])
        if round == 3:
            await look.check("draft-late", host=[".hand"], guesser=[".hand"], tv=ALL)
        for phone in phones[1:]:
            await pick(phone)
    await look.check("draft-result", host=["h1"], guesser=["h1"], tv=ALL)
