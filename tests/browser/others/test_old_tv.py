"""Each phase of both games on Chromium 77, worked by a remote's arrows and OK alone."""

from collections import deque

import pytest
from playwright.async_api import async_playwright

from picknight.runtime.codes import LETTERS
from tests.browser.conftest import FLAGS
from tests.browser.night import TV
from tests.browser.others import engines
from tests.browser.others.players import Party, pick
from tests.browser.test_music import RENDER
from tests.services import require

pytestmark = pytest.mark.slow

ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
NAMES = ["Ada", "Ben", "Cleopatra", "Di", "Emmanuel", "Flo"]

_LIST = """() => {
    const within = [...document.querySelectorAll("dialog[open]")].pop() || document;
    window.controls = [...within.querySelectorAll("button, a[href], summary, select, input")]
        .filter((each) => !each.matches(":disabled, details:not([open]) > :not(summary) *"))
        .filter((each) => (each.closest("label") || each).offsetWidth > 1);
    return controls.map((each) =>
        (each.getAttribute("aria-label") || (each.closest("label") || each).textContent).trim());
}"""
_FOCUSED = "() => controls.indexOf(document.activeElement)"
# Preact's effects wait for a frame or for 35 ms, so the TV's answer arrives before they have run.
_PAINTS_LATE = """;{
    const later = setTimeout;
    window.requestAnimationFrame = (call) => later(call, 400);
    window.setTimeout = (call, wait) => later(call, wait === 35 ? 400 : wait);
}"""
_CHANGED = """() => {
    const canvas = document.querySelector(".relayed canvas"), before = window.lastPicture;
    window.lastPicture = canvas && canvas.toDataURL();
    return !!before && !!lastPicture && before !== lastPicture;
}"""
_NO_ROUTE = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor() { super({iceTransportPolicy: "relay"}) }
}"""


@pytest.fixture
async def tv(tmp_path):
    async with engines.chromium_77(tmp_path / "browser", TV) as device:
        assert "Chrome/77." in await device.evaluate("navigator.userAgent")
        yield device


async def routes(tv):
    """The presses that lead from the focus to each control, by name. All must have some."""
    names = await tv.run(_LIST)
    if await tv.run(_FOCUSED) < 0:
        await tv.press("ArrowDown")
    start = await tv.run(_FOCUSED)
    found, waiting = {start: []}, deque([start])
    while waiting:
        place = waiting.popleft()
        for arrow in ARROWS:
            await tv.run("(place) => controls[place].focus()", place)
            await tv.press(arrow)
            if (reached := await tv.run(_FOCUSED)) not in found:
                found[reached] = [*found[place], arrow]
                waiting.append(reached)
    assert [name for place, name in enumerate(names) if place not in found] == []
    await tv.run("(place) => controls[place].focus()", start)
    return {names[place]: presses for place, presses in found.items()}


async def choose(tv, name):
    (presses, *_) = (each for label, each in (await routes(tv)).items() if label.startswith(name))
    await tv.press(*presses, "Enter")


async def show(tv, selector, name):
    await tv.see(selector)
    await tv.inspect(f"tv-{name}")
    assert await tv.run("() => innerWidth - document.body.clientWidth") == 0, "a scroll bar"


async def test_the_short_address_and_each_phase_of_pick_n_choose(server, tv):
    party = Party(server, await server.room(*NAMES, place="apart"))
    code = party.phones[0].code
    await tv.open(server.url + "tv")
    await tv.see(".tv-keys :focus")
    assert [key for key in sorted(await routes(tv)) if len(key) == 1] == list(LETTERS)
    for letter in code:
        await tv.press(*(await routes(tv))[letter], "Enter")
    await show(tv, ".primary:focus", "code")
    await tv.press("Enter")
    await show(tv, ".lobby .player", "lobby")
    await choose(tv, "Menu")
    await show(tv, "dialog[open]", "menu")
    await choose(tv, "Close")
    await party.phones[0].send(type="show-rules", on=True)
    await show(tv, ".film-card", "rules")
    await choose(tv, "Skip")
    await tv.evaluate(f"({RENDER})(['lobby', 8]).then((levels) => window.levels = levels)")
    assert -36 < (await tv.until("() => window.levels"))["mean"] < -23

    await party.phones[0].do("start", game=1)
    await party.sync()
    await show(tv, ".party", "appointing")
    await party.play("name-host")
    await show(tv, ".wheel", "ready")
    await party.play("spin-wheel")
    await party.play("turn-timer")
    await show(tv, ".cards", "taking-a-card")
    for activity in ["drawing", "question", "mime", "wire", "clay"]:
        activity = await party.announce([activity])
        await party.play("make-guess", "a wild guess")
        await tv.read("a wild guess")
        surface = activity in ("drawing", "wire", "clay")
        await show(tv, ".stage canvas" if surface else ".stage", activity)
        word = party.host.table["phase"]["face"]["word"]
        if activity != "clay":
            await party.play("mark-guessed")
            await tv.read(word)
            await tv.inspect("tv-guessed")
    await party.phones[0].do("pause")
    await show(tv, ".emblem", "paused")
    await party.phones[0].do("resume")
    await party.run_out_the_sand()
    await show(tv, ".stealing", "stealing")
    await party.play("answer-steal", word)
    await show(tv, ".review", "reviewing")
    await party.finish_turn()
    await party.finish_turn()
    await show(tv, ".score-pad", "score-pad")
    while party.phase != "over":
        await party.finish_turn()
    await show(tv, ".over", "over")
    await routes(tv)


async def test_a_remote_runs_a_room_and_each_phase_of_pick_and_pass(server, tv):
    await tv.open(server.url + "tv")
    await tv.see(".tv-keys :focus")
    await choose(tv, "No room yet")
    await show(tv, ".lobby", "empty-lobby")
    code = await tv.run("() => document.querySelector('.bar-code').textContent")
    phones = [await server.phone(code, name) for name in NAMES[:4]]
    await choose(tv, "Menu")
    await tv.see("dialog[open]")
    await choose(tv, "Take the controls")
    await tv.see(".runs")
    await choose(tv, "Close")
    await show(tv, ".runs", "running-the-lobby")
    await choose(tv, "Pick-and-pass")
    await tv.read("The table")
    await tv.inspect("tv-draft-lobby")
    await choose(tv, "Start")
    for round in range(1, 6):
        await tv.read(f"Round {round} of")
        for phone in phones[:2]:
            await pick(phone)
        await tv.inspect("tv-picking")
        for phone in phones[2:]:
            await pick(phone)
    await tv.until("() => /wins?!/.test(document.querySelector('h1').textContent)")
    await tv.inspect("tv-result")
    await choose(tv, ("Debrief", "Look back"))
    await tv.see(".debrief-page")
    for step in range(9):
        await tv.inspect(f"tv-debrief-{step}")
        await tv.press("ArrowRight")
    await routes(tv)


async def test_a_clown_is_relayed_to_the_old_tv(server, tv):
    party = Party(server, await server.room("Ada", "Ben", place="apart", activities=["clown"]))
    link = f"{server.url}#{party.phones[0].code}"
    await tv.open(f"{link}/tv")
    await party.phones[0].do("start", game=1)
    await party.sync()
    if party.phase == "appointing":
        await party.play("name-host")
    await party.play("turn-timer")
    assert await party.announce(["clown"]) == "clown"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=require("chromium"), args=FLAGS)
        host = await browser.new_page(permissions=["camera", "microphone"])
        await host.add_init_script(_NO_ROUTE + _PAINTS_LATE)
        await host.add_init_script(f"localStorage['picknight.token'] = '{party.host.token}'")
        await host.goto(link)
        # By key, since a tap is dropped if the button has only just appeared or moved.
        await host.locator(".call .button.primary, .call .button.go").press("Enter")
        await tv.until(_CHANGED)
        await tv.inspect("tv-clown")
