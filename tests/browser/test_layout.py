"""Every phase of both games fits small phones and the TV, with long names and a full room."""

import asyncio
import subprocess

import pytest
from playwright.async_api import async_playwright

from support import client
from tests.browser.conftest import FLAGS
from tests.browser.layout import EVERYTHING, MISFITS, Onlookers
from tests.browser.others.players import Party, pick
from tests.harness import running_server
from tests.services import require

STRETCHED = "en-XA"
# German is the longest of the real ones.
MEASURED = ["en", "de", STRETCHED]
NAMES = [
    f"{first} {last}"[:24]
    for last in ["Montgomery-Whitmore", "Oyelaran Wamukota", "van der Meulen", "Subramaniam"]
    for first in ["Wilhelmina", "Maximilian", "Guadalupe", "Bartholomew", "Anastasia"]
]
LONG_GUESS = "a very large hippopotamus on its way home from a wedding"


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


@pytest.mark.slow
@pytest.mark.timeout(480)
@pytest.mark.parametrize("language", MEASURED)
async def test_every_phase_fits(server, look):
    await arrive(server, look)
    await play_pick_n_choose(server, look)
    await play_pick_and_pass(server, look)


@pytest.mark.slow
@pytest.mark.parametrize("language", MEASURED)
async def test_other_parties_fit(server, look):
    """Two who play together, three rivals, four teams, and a class with ten winners."""
    for count, settings in ((2, {}), (3, {}), (8, {"teams": 4})):
        phones = await server.room(*NAMES[:count], turns=1, **settings)
        party = Party(server, phones)
        await look.seat(host=phones[0])
        await look.check(f"lobby-of-{count}", host=[], tv=EVERYTHING)
        await phones[0].do("start", game=1)
        await party.sync()
        await look.check(f"first-of-{count}", host=["h1"], tv=EVERYTHING)
        await party.finish_turn()
        await look.check(f"second-of-{count}", host=["h1"], tv=EVERYTHING)
        while party.phase != "over":
            await party.finish_turn()
        await look.check(f"finale-of-{count}", host=[".winners"], tv=EVERYTHING)

    names = [*NAMES, *(name.upper()[::-1].title() for name in NAMES)]
    phones = await server.room(*names, game="pick-and-pass", classroom=True)
    await look.seat(host=phones[0])
    await look.check("class-lobby", host=[], tv=EVERYTHING)
    await phones[0].do("start", game=1)
    await look.check("class", host=[".hand"], tv=EVERYTHING)
    for _ in range(5):
        await asyncio.gather(*map(pick, phones))
    await look.check("class-result", host=["h1"], tv=EVERYTHING)


SPOILED = {
    "out of view": ".home .primary { margin-top: 100vh }",
    "overlap": ".home nav { margin-top: -4rem }",
    "clipped by": ".home h2 { height: 0.5em; overflow: hidden }",
    "spills out of": ".home .primary { width: 5rem; white-space: nowrap }",
    "is split": ".home h1 { width: 2em }",
    "scrolls sideways": ".home .panel { width: 120vw }",
    "too small for a finger": ".home .entry .button { min-height: 0; height: 20px }",
    "type of 9 px": ".home .headline p { font-size: 9px }",
}


async def test_the_check_finds_each_kind_of_misfit(look):
    page = await look.open("host")
    assert await page.evaluate(MISFITS, []) == []
    assert await page.evaluate(MISFITS, [".absent"]) == ["missing: .absent"]
    for fault, style in SPOILED.items():
        await page.evaluate("(style) => document.adoptedStyleSheets[0].replaceSync(style)", style)
        assert fault in "\n".join(await page.evaluate(MISFITS, []))


async def arrive(server, look):
    await look.open("host")
    await look.check("start", host=[".home input"])
    owner, guest, *_ = await server.room(*NAMES[:4])
    await look.open("rival", f"#{owner.code}")
    await look.check("join", rival=["main input"])
    await look.seat(host=owner, guesser=guest)
    people = [".lobby-people li:first-child"]
    await look.check("lobby", host=[".invite img"], guesser=[], tv=people)


async def ask_for_seats(server, look, phones):
    """Two phones die, and other phones ask the owner for their seats. They are turned down."""
    owner, dead = phones[0], phones[-2:]
    page = look.pages["host"]

    async def pad():
        await page.set_viewport_size({"width": 320, "height": 568})
        await page.wait_for_function("innerWidth === 320")
        return (await page.locator(".stage").bounding_box())["y"]

    before = await pad()
    for count, phone in enumerate(dead, 1):
        await phone.ws.close()
        await owner.until(lambda n=count: sum(not m["online"] for m in owner.room["members"]) == n)
        await look.check(f"away-{count}", host=[".bar-away"], tv=[".bar-away"])
        assert await pad() == before
    for phone in dead:
        await (await server.phone(owner.code)).do("ask-for-seat", player=phone.you["player"])
    await look.check("asked", host=[*EVERYTHING, ".bar-request"])
    assert await pad() == before
    for request in owner.you["requests"]:
        await owner.do("deny-seat", device=request["device"])
    for phone in dead:
        await phone.connect()


async def play_pick_n_choose(server, look):
    phones = await server.room(*NAMES, place="apart", turns=1)
    owner, party = phones[0], Party(server, phones)
    await owner.do("change-settings", calls=False, youngest=owner.you["player"])
    await look.seat(host=owner, guesser=phones[2], rival=phones[1])
    await look.check("full-lobby", host=[], tv=[".lobby-people"])

    async def everyone(moment, in_view, tv=EVERYTHING):
        await look.check(moment, host=in_view, guesser=in_view, rival=in_view, tv=tv)

    await owner.do("start", game=1)
    await party.sync()
    guesser, rival = phones[2], phones[1]
    assert guesser.you["player"] in party.game["sides"][party.game["side"]]["players"]
    await everyone("appointing", ["h1"])
    await party.play("name-host", host=owner.you["player"])
    await everyone("ready", [".wheel"])
    await party.play("turn-timer")
    await everyone("taking", EVERYTHING)
    await party.play("look-at-card", card=0)
    await look.check("choosing", host=EVERYTHING)
    await party.play("pass-card")

    for wanted in ["drawing", "one-word", "question", "wire", "clay"]:
        activity = await party.announce([wanted])
        if activity == "one-word":
            await look.pages["host"].fill("main input", party.host.table["phase"]["face"]["word"])
            await look.pages["host"].press("main input", "Enter")
            await look.check("refused-clue", host=[*EVERYTHING, "[role=alert] .note"])
        pad = look.pages["host"].locator(".stage")
        await look.pages["host"].evaluate("catchUp()")
        before = await pad.bounding_box()
        await party.play("make-guess", LONG_GUESS)
        await look.pages["host"].wait_for_selector(".guesses li")
        assert await pad.bounding_box() == before
        if activity == "drawing":
            await ask_for_seats(server, look, phones)
        if activity == "clay":
            await party.play("flag-card", foul="letters", card=4)
        await everyone(activity, [*EVERYTHING, ".stage"])
        await party.play("pass-card" if activity in ("clay", "question") else "mark-guessed")
        if activity == "question":
            await rival.play("note-steal", turn=1, card=2, text=LONG_GUESS)
    await owner.do("pause")
    await look.check("paused", host=EVERYTHING, tv=EVERYTHING)
    await owner.do("resume")

    await party.run_out_the_sand()
    for _ in range(3):
        await party.play("confer", LONG_GUESS)
    steal = [".stage", ".billing"]
    conferring = [*steal, ".conference"]
    await look.check("steal", host=steal, guesser=steal, rival=conferring, tv=EVERYTHING)
    await party.play("decline-steal")
    await look.check("steal-clay", rival=conferring, tv=EVERYTHING)
    (aloud, *_) = (each for each in party.offers("answer-steal") if each[1]["text"] is None)
    await aloud[0].play(**aloud[1])
    await party.sync()
    await look.check("judging", host=[".word-card"], tv=EVERYTHING)
    async with look.scenes("reveal", "guesser", "tv"):
        await party.play("judge-steal", right=False)
    await everyone("review", ["h1"])
    await party.finish_turn()
    await party.play("name-host", host=rival.you["player"])
    await party.play("spin-wheel")
    await look.check("spun", rival=[".wheel"], tv=EVERYTHING)
    await party.play("turn-timer")
    await party.run_out_the_sand()
    async with look.scenes("awards", "guesser", "tv"):
        await party.play("move-on")
    assert len(party.game["sides"][party.game["phase"]["outcome"]["winners"][0]]["players"]) == 10
    finale = [".winners", ".button:has(.lucide-images)"]
    await look.check("finale", host=finale, rival=finale, tv=[*EVERYTHING, ".exhibit"])
    await look.pages["rival"].dispatch_event(finale[1], "click")
    await look.check("gallery", rival=[".exhibit:first-child canvas"])
    await look.pages["host"].dispatch_event(".bar button:last-child", "click")
    await look.check("menu", host=["dialog h2"])


async def play_pick_and_pass(server, look):
    phones = await server.room(*NAMES[:4], game="pick-and-pass")
    await look.seat(host=phones[0], guesser=phones[1])
    await look.check("draft-lobby", host=[], tv=EVERYTHING)
    await phones[0].do("start", game=1)
    await look.check("draft-first", host=[".hand"], tv=EVERYTHING)
    for round in range(5):
        await pick(phones[0])
        if round == 3:
            await look.check("draft-late", host=[".hand"], guesser=[".hand"], tv=EVERYTHING)
        for phone in phones[1:]:
            await pick(phone)
    await look.check("draft-result", host=["h1"], guesser=["h1"], tv=EVERYTHING)
