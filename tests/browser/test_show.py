"""The show, with motion on: a secret note, a steal, the reveal, a vote and the finale."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.apart import begin, expect_marks, line, take
from tests.browser.gestures import perform
from tests.browser.night import button, enter, inspect, press, see
from tests.browser.party import volunteer

# While a scene is on, its timers wait for the test, so that no scene goes by unseen.
HOLD_SCENES = """{
    const [set, clear] = [setTimeout, clearTimeout].map((timer) => timer.bind(window));
    const held = new Map();
    window.setTimeout = (run, delay) => {
        if (!(delay > 700 && delay < 9000 && document.querySelector(".scene"))) {
            return set(run, delay);
        }
        const id = set(() => {});
        held.set(id, {run, delay});
        return id;
    };
    window.clearTimeout = (id) => held.delete(id) || clear(id);
    window.nextBeat = () => {
        const [first] = [...held].sort((a, b) => a[1].delay - b[1].delay);
        if (first) held.delete(first[0]) && first[1].run();
    };
}"""
MOVING = {
    "reduced_motion": "no-preference",
    "before": lambda page: page.add_init_script(HOLD_SCENES),
}


def run_until(page, selector):
    """Let the scenes go on, a beat at a time, until the selector matches."""
    page.wait_for_function(
        """(selector) => {
            if (document.querySelector(selector)) return true;
            nextBeat();
        }""",
        arg=selector,
        polling=200,
    )


def look_at(page, name):
    page.evaluate("""document.getAnimations().forEach((animation) => {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    })""")
    inspect(page, f"show-{name}")


@pytest.mark.slow
def test_a_turn_is_retold_and_the_game_ends_in_a_poster(night):
    ann, bo = night.room("Ann", "Bo")
    cy, dee, tv = night.join("Cy", **MOVING), night.join("Dee", **MOVING), night.tv(**MOVING)
    heard = []
    for page in (cy, tv):
        page.on("websocket", lambda ws: ws.on("framereceived", heard.append))
        page.reload()
    begin(ann)
    drawn = take(ann, "Drawing")
    perform(ann, [line(0.3), line(0.6)])
    for guess in ("a sad lamp", "two roads"):
        enter(cy, "Your guess", guess)
    enter(dee, "Your secret guess", "zeppelin")
    expect(bo.locator(".steal-notes")).to_contain_text("zeppelin")
    expect(tv.locator(".guesses li")).to_have_count(2)
    look_at(tv, "turn-tv")
    look_at(bo, "noting")
    enter(cy, "Your guess", drawn)

    # A note stays with the card at which it was begun.
    stolen = take(ann, "Question")
    see(dee, "Ann asks")
    note = dee.get_by_role("textbox", name="Your secret guess")
    note.fill(stolen)
    press(ann, "Pass")
    see(dee, "taking a card")
    note.press("Enter")
    expect(bo.locator(".steal-notes")).to_contain_text(stolen)
    night.skip(150)
    see(tv, "can steal")
    assert heard
    assert not [frame for frame in heard if "zeppelin" in frame or f'"{stolen}"' in frame]
    look_at(tv, "stealing-tv")
    look_at(bo, "stealing")
    press(bo, f"Answer “{stolen}”")

    expect(tv.locator(".drumroll .big-card.down")).to_be_visible()
    look_at(tv, "drumroll-tv")
    run_until(tv, ".scene.stolen")
    expect(tv.locator(".big-card")).to_have_text(stolen)
    look_at(tv, "stolen-tv")
    for page in (tv, dee):
        run_until(page, ".card-scene")
    expect_marks(tv, at=[(0.5, 0.6)], within=".scene-clue")
    expect(tv.locator(".wrong-guesses bdi")).to_have_text(["a sad lamp", "two roads"])
    press(dee, "My favourite")
    expect(tv.locator(".scene-votes .face")).to_have_count(1)
    for page, name in ((tv, "card-tv"), (dee, "card")):
        run_until(page, ".fate.guessed")
        expect(page.locator(".big-card")).to_have_text(drawn)
        look_at(page, name)
    press(dee, "Skip")
    for page in (cy, tv):
        see(page, r"Owls: \d+ points")
    press(bo, re.compile(f"^Vote for “{drawn}”"))
    expect(tv.locator(".votes")).to_contain_text("2 votes")
    look_at(tv, "pad-tv")
    look_at(bo, "pad")
    press(bo, "Next turn")

    volunteer(bo, "Bo")
    ann.get_by_role("button", name="Menu").click()
    press(ann, "End this game")
    button(ann, "End this game").last.click()
    run_until(tv, ".best-thief .award-winner bdi")
    expect(tv.locator(".award-winner bdi")).to_have_text("Dee")
    run_until(tv, ".favourite canvas")
    expect(tv.locator(".award-winner")).to_contain_text(f"“{drawn}”, with 2 votes")
    look_at(tv, "award-tv")
    run_until(tv, ".race-scene")
    run_until(tv, ".over .exhibit")
    expect(tv.locator(".awards li")).to_have_count(4)
    look_at(tv, "over-tv")
    press(dee, "Skip")
    look_at(dee, "over")
    press(dee, "The poster of the night")
    with dee.expect_download() as download:
        press(dee, "Save the poster")
    look_at(dee, "poster")
    width, height = struct.unpack_from(">II", download.value.path().read_bytes(), 16)
    assert width == 1440 < height
