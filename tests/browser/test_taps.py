"""A tap counts only for a control that was there long enough to be seen."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.draft import choose_draft, hand
from tests.browser.night import button, inspect, press, ready, see, text_on
from tests.browser.party import announce, look, start, turn_timer, volunteer


def person():
    """Options for a phone that is held back as a person's is, on a clock that can be stopped."""
    return {"human_pace": True, "before": lambda page: page.clock.install()}


@contextmanager
def stopped_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    yield
    page.clock.resume()


def middle(control):
    box = ready(control).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def commands_of(page):
    """The types of the commands that the page sends from now on."""
    page.evaluate(
        """() => {
            window.commands = [];
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                const {command} = JSON.parse(text);
                if (command) commands.push((command.move ?? command).type);
                send.call(this, text);
            };
        }"""
    )
    return lambda: page.evaluate("commands")


def test_late_and_doubled_taps_spoil_no_turn(night):
    ann = night.start_room("Ann", **person())
    bo, cy = night.join("Bo"), night.join("Cy")
    dee = night.join("Dee", **person())
    cy.close()
    start(ann, youngest="Ann")
    volunteer(ann, "Ann")
    turn_timer(ann)

    card = middle(button(ann, "Card 3"))
    sent = commands_of(ann)
    with stopped_clock(ann):
        ann.touchscreen.tap(*card)
        see(ann, "How will you")
        ann.clock.run_for(250)
        ann.touchscreen.tap(*card)
        assert ann.evaluate(
            "([x, y]) => !!document.elementFromPoint(x, y).closest('.prices')", card
        )
    assert sent() == ["look-at-card"]

    announce(ann, "Mime")
    press(ann, "Pass")
    look(ann)
    announce(ann, "Question")
    middle(button(ann, "Got it!"))
    before = sent()
    with stopped_clock(ann):
        night.skip(150)
        see(ann, "can steal")
        ann.clock.run_for(300)
        for control in ann.get_by_role("main").get_by_role("button").all():
            control.tap(force=True)
        expect(ann.get_by_role("alert")).to_contain_text("Time ran out")
        expect(ann.get_by_role("dialog")).to_have_count(0)
    assert sent() == before
    inspect(ann, "taps-time-ran-out")

    no_idea = middle(button(dee, "No idea"))
    sent = commands_of(dee)
    with stopped_clock(dee):
        press(bo, "No idea")
        expect(text_on(dee, "Steal 2 of 2")).to_be_visible()
        dee.clock.run_for(500)
        dee.touchscreen.tap(*no_idea)
        assert sent() == []
        dee.clock.run_for(101)
        dee.touchscreen.tap(*no_idea)
        assert sent() == ["decline-steal"]


@pytest.mark.slow
def test_the_later_of_two_taps_on_see_the_result_starts_no_rematch(night):
    ann, bo = night.start_room("Ann", **person()), night.join("Bo")
    start(ann)
    for turn in range(4):
        if turn:
            press(bo, "Next turn")
        host, name = (bo, "Bo") if turn % 2 else (ann, "Ann")
        volunteer(host, name)
        turn_timer(host)
        night.skip(150)
    where = middle(button(ann, "See the result"))
    sent = commands_of(ann)
    with stopped_clock(ann):
        press(bo, "See the result")
        expect(button(ann, "Rematch")).to_be_visible()
        ann.clock.run_for(300)
        ann.touchscreen.tap(*where)
        assert sent() == []
        ann.clock.run_for(301)
        ann.touchscreen.tap(*where)
        assert sent() == ["start"]


def test_a_finger_held_through_a_change_presses_nothing_but_a_key_never_waits(night):
    page = night.open("#companion", **person())
    where = middle(button(page, "Turn the timer"))
    with stopped_clock(page):
        page.mouse.move(*where)
        page.mouse.down()
        page.keyboard.press("Enter")
        expect(button(page, "Pause")).to_be_visible()
        page.clock.run_for(1000)
        page.mouse.up()
        button(page, "Pause").press("Enter")
        button(page, "Carry on").press("Enter")
        expect(button(page, "Pause")).to_be_visible()


def test_a_control_that_is_pushed_aside_waits_but_one_that_is_scrolled_does_not(night):
    ann = night.start_room("Ann", **person())
    night.join("Bo")
    expect(ann.locator(".player")).to_have_count(2)
    middle(button(ann, "Add a player on this device"))
    held = ann.locator("[data-new]")
    with stopped_clock(ann):
        ann.get_by_role("main").evaluate("main => { main.scrollBy(0, 150); main.append('') }")
        expect(held).to_have_count(0)
        night.join("Cy")
        expect(held.filter(has_text="Add a player")).to_have_count(1)


def test_a_card_is_lifted_and_kept_with_no_wait_between(night):
    ann = night.start_room("Ann", **person())
    choose_draft(ann)
    press(ann, "Start")
    card = ann.get_by_role("radio", name=hand(ann)[0], exact=True)
    middle(card)
    sent = commands_of(ann)
    with stopped_clock(ann):
        card.tap(force=True)
        button(ann, re.compile("^Keep")).tap(force=True)
        assert sent() == ["pick-card"]


def test_a_double_tap_skips_one_turn(night):
    ann = night.start_room("Ann", **person())
    bo = night.join("Bo")
    start(ann)
    press(bo, "Menu")
    press(bo, re.compile("^Bo .*you"))
    press(bo, "Sit out")
    skip = middle(button(ann, "Skip the turn"))
    sent = commands_of(ann)
    with stopped_clock(ann):
        ann.touchscreen.tap(*skip)
        expect(text_on(ann, "Turn 2 of")).to_be_visible()
        ann.clock.run_for(150)
        ann.touchscreen.tap(*skip)
    assert sent() == ["end-turn"]
