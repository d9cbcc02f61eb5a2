"""The lobby's lengths and options, and a game by house rules."""

import re

import pytest
from playwright.sync_api import expect

from picknight.games.pick_n_choose.decks import builtin
from tests.browser.night import button, enter, inspect, press, ready, see, text_on
from tests.browser.party import (
    announce,
    expect_scores,
    look,
    more_options,
    seconds_left,
    start,
    turn_timer,
    volunteer,
)


def test_a_quick_game_with_a_junior(night):
    ann, bo = night.room("Ann", "Bo")
    expect(ann.get_by_role("radio", name="By the box about 13 min")).to_be_checked()
    expect(ann.get_by_role("radio", name="Relaxed")).to_be_in_viewport()
    expect(ann.get_by_role("radio", name="Apart")).to_be_hidden()
    inspect(ann, "house-lobby")
    ann.get_by_role("radio", name="Quick").click()
    expect(bo.locator(".length-chosen")).to_contain_text("2 turns a side, with 1:30 on the timer")
    expect(text_on(bo, "aiming for 200")).to_be_visible()
    inspect(bo, "house-guest")

    more_options(ann, "Words (")
    ann.get_by_role("checkbox", name="Tricky").click()
    expect(text_on(ann, "Words (576 cards)")).to_contain_text("Standard and Tricky")
    ann.get_by_role("checkbox", name="Bo", exact=True).click()
    expect(ann.get_by_role("checkbox", name="Bo", exact=True)).to_be_checked()
    inspect(ann, "house-packs")

    start(ann)
    volunteer(bo, "Bo")
    turn_timer(bo)
    assert 60 < seconds_left(bo) <= 90
    assert look(bo) in {card.word for card in builtin("junior").cards}


@pytest.mark.slow
def test_four_teams_play_with_no_timer_until_the_last_round_is_called(night):
    ann, bo = night.room("Ann", "Bo")
    tv = night.tv()
    press(ann, "Add a player on this device")
    for name in ("Cy", "Dee", "Eve", "Flo", "Gus", "Hal"):
        enter(ann, "Their name", name)
        expect(ann.locator(".lobby-people")).to_contain_text(name)
        if name == "Dee":
            more_options(ann, "Teams (2)")
            ann.get_by_role("radio", name="4", exact=True).click()
            expect(text_on(ann, "4 teams need 8 players")).to_be_visible()
    enter(ann, "Name of team 4", "The Extraordinary Moles")
    more_options(ann, "House rules")
    ann.get_by_label("Time a turn").select_option("No timer")
    expect(tv.locator(".length-chosen")).to_contain_text("4 turns a side, with no timer")
    inspect(ann, "house-options")
    inspect(tv, "house-lobby-tv")
    start(ann, youngest="Bo")

    press(ann, "Menu")
    press(ann, "Call the last round")
    ready(button(ann, "Call the last round").last).click()
    expect(tv.locator(".score-turn")).to_have_text("Last round")
    expect(button(ann, "Call the last round")).to_have_count(0)
    press(ann, "Close")

    volunteer(bo, "Bo")
    press(bo, "Deal the cards")
    look(bo)
    price = announce(bo, "Drawing")
    night.skip(3_600)
    expect(tv.locator(".score-turn")).to_have_text("No timer")
    inspect(bo, "house-hosting")
    inspect(tv, "house-turn-tv")
    press(bo, "End turn")
    ready(bo.locator("dialog").get_by_role("button", name="End turn")).click()
    see(tv, "^Bears can steal")
    press(ann, "We've said it: show the word")
    press(bo, "Right")
    expect_scores(tv, 0, price, 0, 0)
    press(ann, "Next turn")

    for turn in (2, 3, 4):
        see(ann, "Up next")
        if turn == 4:
            inspect(bo, "house-appointing")
        ready(ann.locator(".dock").get_by_role("button", name=re.compile("is the Host"))).click()
        press(ann, re.compile("^I'm "))
        press(ann, "Deal the cards")
        press(ann, "End turn")
        ready(ann.locator("dialog").get_by_role("button", name="End turn")).click()
        press(ann, "Next turn" if turn < 4 else "See the result")
    see(bo, "Bears win")
    inspect(bo, "house-over")
    inspect(tv, "house-over-tv")
