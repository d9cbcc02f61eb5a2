"""Typing and drawing as they go wrong at a real game night."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.apart import (
    begin,
    choose_apart,
    device,
    expect_marks,
    line,
    resume,
    return_to,
    take,
)
from tests.browser.gestures import Stroke, ball, double_tap, perform
from tests.browser.night import enter, inspect, press, see, text_on
from tests.browser.party import expect_scores, start, turn_timer, volunteer

MAKE_SCROLLABLE = """() => {
    document.querySelector(".screen-body").style.minHeight = "120vh";
    addEventListener("pointerdown", () => {
        window.scrolledAtTouch = document.querySelector(".screen").scrollTop;
    });
}"""


def duo(night, activity):
    ann, bo = night.room("Ann", "Bo", **device(permissions=[]))
    begin(ann)
    return ann, bo, take(ann, activity)


def middles(*heights):
    return [(0.5, y) for y in heights]


def finger(page, session, kind, x, y):
    box = page.locator(".surface-editor canvas").bounding_box()
    point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})


def send(page, *messages):
    page.evaluate("all => all.forEach(m => socket.send(m))", [json.dumps(m) for m in messages])


def enter_confirms_a_candidate(page, label):
    """The text must stay in the box, unsent."""
    box = page.get_by_role("textbox", name=label)
    box.focus()
    session = page.context.new_cdp_session(page)
    session.send(
        "Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2}
    )
    box.press("Enter")
    session.send("Input.insertText", {"text": "猫"})
    expect(box).to_have_value("猫")


@pytest.mark.slow
def test_touches_land_where_they_should_on_every_screen(night):
    ann, bo, _ = duo(night, "Drawing")

    # Three strokes, one undo, and a guesser reloads.
    perform(ann, [line(0.2), line(0.3), line(0.4)])
    expect_marks(bo, at=middles(0.2, 0.3, 0.4))
    press(ann, "Undo")
    expect_marks(bo, not_at=middles(0.4))
    bo.reload()
    expect_marks(bo, at=middles(0.2, 0.3), not_at=middles(0.4))

    # Two quick taps are two dots, with no line between and no zoom.
    double_tap(ann, (0.45, 0.5), (0.55, 0.5))
    for page in (ann, bo):
        expect_marks(page, at=[(0.45, 0.5), (0.55, 0.5)], not_at=middles(0.5))
    assert ann.evaluate("visualViewport.scale") == 1

    # A drag along a screen that could scroll is one stroke, which one undo takes away.
    ann.evaluate(MAKE_SCROLLABLE)
    along = [(0.15, y) for y in (0.15, 0.5, 0.75)]
    for path in ([(0.15, 0.1), (0.15, 0.8)], [(0.15, 0.8), (0.15, 0.1)]):
        perform(ann, [Stroke("Pencil", 0.5, path)])
        expect_marks(bo, at=along)
        assert ann.evaluate("document.querySelector('.screen').scrollTop - scrolledAtTouch") == 0
        press(ann, "Undo")
        expect_marks(bo, not_at=along)
    ann.evaluate("document.querySelector('.screen-body').style.minHeight = ''")

    # The guesser's keyboard comes up.
    bo.set_viewport_size({"width": 360, "height": 340})
    for part in (bo.get_by_role("textbox", name="Your guess"), bo.locator(".stage canvas")):
        expect(part).to_be_in_viewport(ratio=0.99)
    inspect(bo, "surfaces-keyboard")
    bo.set_viewport_size({"width": 360, "height": 640})

    # The phone rotates in the middle of a stroke, which ends there.
    session = ann.context.new_cdp_session(ann)
    finger(ann, session, "touchStart", 0.3, 0.85)
    finger(ann, session, "touchMove", 0.7, 0.85)
    expect_marks(bo, at=middles(0.85))
    ann.set_viewport_size({"width": 640, "height": 360})
    expect_marks(ann, at=middles(0.2, 0.3, 0.85))
    finger(ann, session, "touchMove", 0.7, 0.45)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    perform(ann, [line(0.7)])
    for page in (ann, bo):
        expect_marks(page, at=middles(0.2, 0.3, 0.7), not_at=[*middles(0.65, 0.75), (0.7, 0.6)])
    inspect(ann, "surfaces-landscape")


@pytest.mark.slow
def test_each_card_keeps_its_surface_across_a_pass_a_reload_and_a_killed_server(night):
    ann, bo, _ = duo(night, "Drawing")
    perform(ann, [line(0.2)])
    press(ann, "Pass")
    take(ann, "Clay")
    expect_marks(bo, not_at=middles(0.2))
    perform(ann, [ball(0.5, 0.5, 0.1)])
    return_to(ann, 0)
    see(bo, "Ann draws")
    ann.reload()
    for page in (ann, bo):
        expect_marks(page, at=middles(0.2), not_at=middles(0.5))

    perform(ann, [line(0.3)])
    night.server.kill()
    perform(ann, [line(0.7)])
    resume(night, ann, bo)
    expect_marks(bo, at=middles(0.2, 0.3, 0.7))

    # The same again, but the Host reloads before play resumes.
    night.server.kill()
    perform(ann, [line(0.8)])
    night.server.start()
    see(ann, "The server was away")
    ann.reload()
    press(ann, "Resume")
    expect_marks(bo, at=middles(0.2, 0.3, 0.7, 0.8))
    return_to(ann, 1)
    see(bo, "Ann sculpts")
    expect_marks(bo, at=middles(0.5), not_at=middles(0.2))


def test_quick_oversized_and_flooding_traffic(make_night):
    night = make_night(limits=["guesses=8/600", "edits=40/4"])
    ann, bo, word = duo(night, "Drawing")
    price = int(ann.locator(".activity-tag b").inner_text())
    box = bo.get_by_role("textbox", name="Your guess")
    see(bo, "Ann draws")
    box.focus()
    bo.keyboard.type(f"qa\nqb\nqc\nqd\n{word}\n")
    expect_scores(bo, price)

    take(ann, "Drawing")
    see(bo, "Ann draws")
    enter_confirms_a_candidate(bo, "Your guess")
    box.evaluate("box => box.removeAttribute('maxlength')")
    enter(bo, "Your guess", "long " * 200)
    expect(bo.locator(".toast")).to_contain_text(re.compile(r"\d+"))
    for guess in ("qe", "qf", "qg", "qh"):
        enter(bo, "Your guess", guess)
    expect(bo.locator(".toast")).to_contain_text("too much at once")
    expect(box).to_have_value("qh")
    expect(ann.locator(".guesses bdi")).to_have_text(["qg", "qf", "qe"])

    touch = {"type": "touch", "surface": "1-1-1", "first": 0}
    send(bo, {**touch, "edits": [[8, 0, 500, 500]]})
    send(ann, {**touch, "edits": [[8, 0, 500, 500]] * 5000})
    expect(ann.locator(".toast")).to_contain_text("65,536 bytes at most")
    send(ann, {**touch, "edits": [[8, 0, 500, 10**6]]})
    expect(ann.locator(".toast")).to_contain_text("out of range")
    send(ann, *[{**touch, "edits": []}] * 100)
    perform(ann, [line(0.3)])
    expect(ann.locator(".toast")).to_contain_text("too much at once")
    expect_marks(bo, at=[(0.35, 0.3), (0.65, 0.3)], not_at=middles(0.5))
    press(ann, "Got it!")
    see(bo, "Ann is taking a card")


def test_a_shared_tablet_and_a_steal_typed_with_an_input_method(night):
    tablet = night.start_room("Ann", size=(820, 1180))
    bo = night.join("Bo")
    press(tablet, "Add a player on this device")
    enter(tablet, "Their name", "Cy")
    expect(bo.locator(".teams .player")).to_have_count(3)
    night.join("Dee")
    choose_apart(tablet)
    start(tablet, youngest="Ann")
    volunteer(tablet, "Ann")
    press(tablet, "I'm Ann")
    turn_timer(tablet)
    press(tablet, "Look at the first card")
    press(tablet, re.compile(r"^Drawing, \d+ points"))
    perform(tablet, [line(0.4)])
    expect(tablet.locator(".word")).to_be_hidden()
    expect_marks(bo, at=middles(0.4))
    inspect(tablet, "surfaces-tablet")

    night.skip(150)
    see(bo, "Foxes can steal")
    expect_marks(tablet, at=middles(0.4))
    expect(tablet.locator(".surface-editor")).to_be_hidden()
    enter_confirms_a_candidate(bo, "Your one answer")
    enter(bo, "Your one answer", "qqq")
    expect(text_on(tablet, "They answered “qqq”.")).to_be_visible()
