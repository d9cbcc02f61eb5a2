"""A whole class at many tables, the pick clock, and the largest variant."""

import json
import re

import pytest
from playwright.sync_api import expect

from picknight.games import GAMES
from picknight.records import replay
from tests.browser.draft import (
    OVER,
    Crowd,
    await_debrief,
    choose_draft,
    cut_off,
    hand,
    in_round,
    keep,
    option,
    play_rounds,
    record,
    seat,
    variant_room,
)
from tests.browser.night import button, inspect, press, see, text_on


@pytest.mark.slow
def test_fifty_people_play_at_thirteen_tables(night):
    ann = night.start_room("Ann")
    choose_draft(ann)
    pupils = [f"Pupil {number}" for number in range(1, 49)] + ["Wolfeschlegelsteinhausen"]
    crowd, tv = Crowd(night, pupils), night.tv()
    expect(ann.get_by_role("heading", name="13 tables")).to_be_visible()
    press(ann, "Start")
    see(tv, "13 tables are drafting")
    expect(ann.locator(".draft-progress")).to_contain_text("Table 1 ·")

    crowd.play_to(2, but=["Pupil 20"])
    crowd.play_to(5, but=pupils[18:30])
    play_rounds([ann], range(1, 6))
    see(ann, OVER)
    see(tv, "9 of 13 tables have finished")
    stalled = tv.locator(".class-table", has_text="Pupil 20")
    expect(stalled).to_contain_text("Round 1/5")
    expect(stalled.get_by_role("img", name="choosing…")).to_have_count(1)
    expect(ann.locator(".class-table")).to_have_count(13)
    inspect(tv, "class-playing-tv")
    inspect(ann, "class-finished-early")

    crowd.play_to(5)
    see(tv, "The class's results")
    expect(tv.locator(".class-table li")).to_have_count(50)
    points = list(map(int, tv.locator(".class-table li b").all_inner_texts()))
    expect(tv.locator(".headline")).to_contain_text(f"Top score: {max(points)} points")
    assert cut_off(tv, ".class-table, .tables") == []
    inspect(tv, "class-results-tv")

    shown = tv.locator(".class-table").nth(12).locator("li b").all_inner_texts()
    press(tv, "Table 13 debrief")
    await_debrief(tv)
    tv.keyboard.press("ArrowRight")
    expect(tv.locator(".debrief-row")).to_have_count(4)
    replayed = replay(GAMES, json.dumps(record(tv, "Table 13 record")).encode())
    assert sorted(replayed.scores, reverse=True) == list(map(int, shown))


def test_the_pick_clock_keeps_a_card_for_a_dreamer(night):
    ann = night.start_room("Ann")
    choose_draft(ann)
    option(ann, "60 s")
    press(ann, "Start")
    dealt = hand(ann)
    expect(ann.get_by_role("timer")).to_have_text(re.compile(r"1:00|0:[3-5]\d"))
    inspect(ann, "draft-clock")
    night.skip(60)
    in_round(ann, 2)
    assert seat(ann, "Ann").locator(".playing-card").get_attribute("aria-label") in dealt


@pytest.mark.slow
def test_the_largest_variant_fits_a_phone_and_the_tv(night):
    variant = {"players": 8, "numbers": 12, "hand-size": 10, "direction": "alternate"}
    ann = variant_room(night, "Ann", variant)
    tv = night.tv()
    expect(text_on(ann, "Hands of 10 pass left and right in turn")).to_be_visible()
    press(ann, "Start")
    assert len(hand(ann)) == 10
    inspect(ann, "variant-hand")
    takers = []
    for number in range(1, 10):
        in_round(ann, number)
        takers.append(ann.locator(".seat", has_text="gets your cards").locator("bdi").inner_text())
        if number == 9:
            assert cut_off(tv, ".seat-name, .kept") == []
            inspect(tv, "variant-picking-tv")
        keep(ann)
    assert takers[0] == takers[2] != takers[1] == takers[3]
    see(tv, OVER)
    assert cut_off(tv, ".seat") == []
    inspect(tv, "variant-result-tv")

    press(tv, "Look back at the picks")
    await_debrief(tv)
    for step in range(1, 27):
        expect(tv.locator(".debrief-controls")).to_contain_text(f"{step} of 26")
        assert cut_off(tv, ".debrief-row, .debrief-page") == []
        if step in (2, 20):
            inspect(tv, f"variant-debrief-{step}-tv")
        tv.keyboard.press("ArrowRight")

    press(ann, "Change game")
    press(ann, "Back to the standard game")
    expect(ann.get_by_role("radio", name="3 seats")).to_be_checked()
    expect(button(ann, "Back to the standard game")).to_have_count(0)
