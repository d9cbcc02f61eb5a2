"""The owner's controls over what guests type and draw."""

import pytest
from playwright.sync_api import expect

from tests.browser.apart import choose_apart
from tests.browser.gestures import PIECES, perform
from tests.browser.night import PHONE, button, inspect, press, ready, text_on
from tests.browser.party import announce, look, start, turn_timer, volunteer


def guess(page, text):
    page.get_by_label("Your guess").fill(text)
    page.keyboard.press("Enter")


def options_for(owner, name):
    press(owner, "Menu")
    ready(owner.locator("dialog .roster button", has_text=name)).click()


@pytest.mark.slow
def test_the_owner_hides_a_line_and_a_drawing_mutes_and_removes(night):
    ann = night.start_room("Ann", size=PHONE)
    tv = night.tv()
    bo = night.join("Bo")
    choose_apart(ann)
    press(ann, "Menu")
    expect(ann.get_by_label("Mask rude words")).to_be_checked()
    inspect(ann, "moderation-menu")
    press(ann, "Close")
    start(ann)
    volunteer(ann, "Ann")
    turn_timer(ann)
    look(ann)
    announce(ann, "Drawing")
    perform(ann, PIECES["cat"].strokes[:2])
    for text in ("oh sh1t", "you smell", "you really smell"):
        guess(bo, text)
        expect(tv.locator(".guesses bdi").first).to_have_text(text.replace("sh1t", "****"))

    press(ann, "Menu")
    press(ann, "Hide a line or a picture")
    press(ann, "Hide: you smell")
    expect(tv.locator(".guesses bdi")).to_have_text(["you really smell", "oh ****"])
    press(ann, "Hide: A picture")
    for page in (tv, bo):
        expect(text_on(page, "The room's owner has hidden this.")).to_be_visible()
    inspect(ann, "moderation-list")
    inspect(tv, "moderation-tv")
    press(ann, "Close")

    options_for(ann, "Bo")
    inspect(ann, "moderation-player")
    press(ann, "Mute their typing and reactions")
    expect(button(bo, "Laugh")).to_have_count(0)
    guess(bo, "boo")
    expect(bo.locator(".toast")).to_contain_text("The room's owner has muted you")
    press(ann, "Close")

    options_for(ann, "Bo")
    press(ann, "Remove from the room")
    press(ann, "Remove from the room")
    expect(text_on(bo, "has removed this device").first).to_be_visible()
    expect(text_on(tv, "smell")).to_have_count(0)
