"""A keyboard alone, a screen reader, large text, no colour, and a full room."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.draft import Crowd
from tests.browser.night import enter, inspect, press, see
from tests.browser.party import announce, look, start, turn_timer, volunteer

LAPTOP = (1280, 900)


def tab_to(page, name):
    """Press Tab until the button has the focus, and then Enter."""
    target = page.get_by_role("button", name=re.compile(name)).last
    expect(target).to_be_enabled()
    for _ in range(40):
        if target.evaluate("button => button === document.activeElement"):
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


def large_text(page):
    """As a browser's own setting does it, so that media queries in em see it too."""
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def test_a_turn_by_keyboard_is_told_to_a_screen_reader(night):
    ann = night.start_room("Ann", size=LAPTOP)
    bo = night.join("Bo")
    for name in ("^Start", "I'll be the Host", "Turn the timer", "first card", "^Mime"):
        tab_to(ann, name)
    told = bo.locator(".unseen[role=log]")
    expect(told).to_contain_text("Ann mimes Shout your guesses!")
    word = ann.locator(".word bdi").inner_text()
    tab_to(ann, "Got it")
    expect(told).to_contain_text(f"{word}!")


def test_everything_fits_with_text_at_200_percent(night):
    ann = night.start_room("Annabella-Maria Longname", before=large_text)
    bo = night.join("Bo", before=large_text)
    assert ann.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    press(bo, "Add a player on this device")
    for name in ("Cy", "Dee"):
        enter(bo, "Their name", name)
    expect(ann.locator(".teams .player")).to_have_count(4)
    shapes = ann.locator(".teams h2 svg").evaluate_all("icons => icons.map(i => i.innerHTML)")
    assert len(set(shapes)) == 2
    inspect(ann, "large-lobby")
    start(ann, youngest="Annabella-Maria Longname")
    inspect(ann, "large-appointing")
    volunteer(ann, "Annabella-Maria Longname")
    see(ann, "You're the Host")
    inspect(ann, "large-ready")
    turn_timer(ann)
    look(ann)
    inspect(ann, "large-choosing")
    announce(ann, "Question")
    inspect(ann, "large-question")
    inspect(bo, "large-watching")
    night.skip(150)
    see(bo, "can steal")
    inspect(bo, "large-stealing")
    press(bo, "No idea")
    see(bo, "Owls: 0 points")
    inspect(bo, "large-review")


@pytest.mark.slow
def test_fifty_people_fit_on_the_tv(night):
    ann = night.start_room("Ann")
    Crowd(night, [f"Alexandra {number}" for number in range(2, 50)])
    tv = night.tv()
    expect(tv.locator(".teams .player")).to_have_count(49)
    press(ann, "Add a player on this device")
    enter(ann, "Their name", "Alexandra 50")
    expect(tv.locator(".teams .player")).to_have_count(50)
    enter(ann, "Their name", "One too many")
    expect(ann.get_by_role("alert")).to_contain_text("it holds 50 people")
    inspect(tv, "crowd-lobby-tv")
    start(ann)
    see(tv, "Up next")
    inspect(tv, "crowd-appointing-tv")
