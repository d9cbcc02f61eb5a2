"""Pick 'N' Choose for two, for three, and for a whole party on one tablet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.night import button, enter, inspect, press, see, text_on
from tests.browser.party import (
    announce,
    expect_scores,
    look,
    more_options,
    start,
    turn_timer,
    volunteer,
    win_cards,
)

TABLET = (820, 1180)


def test_two_players_take_turns_and_reach_400(night):
    ann, bo = night.room("Ann", "Bo")
    inspect(bo, "duo-lobby")
    start(ann)
    total = 0
    for turn, (host, name) in enumerate([(ann, "Ann"), (bo, "Bo")] * 2, 1):
        see(host, f"Up next: {name}")
        volunteer(host, name)
        turn_timer(host)
        total += win_cards(host, "Hum", "Wire")
        look(host)
        announce(host, "Mime")
        night.skip(150)
        see(host, rf"{name}: \d+ points")
        expect_scores(ann, total)
        if turn == 1:
            inspect(bo, "duo-review")
        press(bo, "See the result" if turn == 4 else "Next turn")
    assert total >= 400
    see(ann, "You did it!")
    inspect(ann, "duo-over")


@pytest.mark.slow
def test_three_players_are_two_rivals_who_break_a_tie(night):
    ann, bo, cy = night.room("Ann", "Bo", "Cy")
    ann.get_by_label("Who guesses for both").select_option("Ann")
    expect(cy.locator(".teams section").last).to_contain_text("Ann")
    inspect(ann, "trio-lobby")
    start(ann, youngest="Cy")
    inspect(ann, "trio-appointing")
    for turn, (host, name) in enumerate([(cy, "Cy"), (bo, "Bo")] * 5, 1):
        see(host, f"Up next: {name}")
        volunteer(host, name)
        turn_timer(host)
        if turn == 10:
            look(host)
            stolen = announce(host, "Clown")
            expect(text_on(ann, "Shout your guesses!").last).to_be_visible()
        night.skip(150)
        if turn == 10:
            see(ann, "Cy can steal")
            expect(button(ann, "No idea")).to_have_count(0)
            press(cy, "We've said it: show the word")
            press(bo, "Right")
        press(
            ann,
            {8: "A tie! One more turn each", 10: "See the result"}.get(turn, re.compile("turn")),
        )
    see(ann, "Cy wins!")
    expect(ann.locator(".headline")).to_contain_text(f"By {stolen} points, after a tie-break")


@pytest.mark.slow
def test_a_whole_party_on_one_tablet(night):
    tablet = night.start_room("Ann", size=TABLET)
    press(tablet, "Add a player on this device")
    for name in ("Bo", "Cy", "Dee"):
        enter(tablet, "Their name", name)
        expect(button(tablet, re.compile(name))).to_be_visible()
    more_options(tablet, "Activities (9 of 9)")
    press(tablet, "Clay")
    expect(text_on(tablet, "Activities (8 of 9)")).to_be_visible()
    inspect(tablet, "tablet-lobby")
    start(tablet, youngest="Bo")

    for turn, name in enumerate(["Bo", "Ann", "Dee", "Cy"] * 2, 1):
        tablet.locator(".dock").get_by_role("button", name=f"{name} is the Host").click()
        see(tablet, f"Pass to {name}")
        if turn == 1:
            inspect(tablet, "tablet-cover")
        press(tablet, f"I'm {name}")
        turn_timer(tablet)
        if turn == 1:
            press(tablet, "Look at the first card")
            peek = tablet.get_by_role("button", name="Hold to see the word")
            expect(peek).to_be_visible()
            expect(button(tablet, re.compile("^Clay"))).to_have_count(0)
            peek.hover()
            tablet.mouse.down()
            word = tablet.locator(".word bdi").inner_text()
            inspect(tablet, "tablet-peeking")
            tablet.mouse.up()
            price = announce(tablet, "Drawing")
            expect(tablet.locator(".surface-editor")).to_be_visible()
            expect(tablet.locator(".word")).to_have_count(0)
            inspect(tablet, "tablet-drawing")
        night.skip(150)
        if turn == 1:
            see(tablet, "Owls can steal")
            expect(tablet.locator(".word")).to_have_count(0)
            press(tablet, "We've said it: show the word")
            expect(tablet.locator(".word")).to_have_text(word)
            press(tablet, "Right")
            expect_scores(tablet, 0, price)
        press(tablet, "See the result" if turn == 8 else "Next turn")
    see(tablet, "Owls win!")
