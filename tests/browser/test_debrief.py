"""The debrief's screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.draft import (
    OVER,
    WORKER_TIMEOUT,
    await_debrief,
    choose_draft,
    cut_off,
    doubled_text,
    in_round,
    option,
    play_rounds,
    variant_room,
)
from tests.browser.night import PHONE, button, inspect, press, see, text_on

BUSY = {"code": "busy", "message": "the server is busy", "details": {}}


def percent(chance):
    return f"{int(chance * 100 + 0.5)}%"


def at_step(page, title):
    expect(page.get_by_role("dialog").get_by_role("heading", level=3)).to_contain_text(title)


def play_alone(night, **device):
    ann = night.start_room("Ann", **device)
    choose_draft(ann)
    option(ann, "4 seats")
    press(ann, "Start")
    play_rounds([ann], range(1, 6))
    see(ann, OVER)
    return ann


@pytest.mark.slow
def test_a_phone_steps_through_its_own_picks_after_a_busy_server(night):
    ann = play_alone(night, size=PHONE)
    ann.route("**/debrief", lambda route: route.fulfill(status=503, json=BUSY))
    press(ann, "Look back at the picks")
    expect(text_on(ann, "This will load by itself")).to_be_visible()
    with ann.expect_response(
        lambda answer: answer.url.endswith("/debrief") and answer.ok, timeout=WORKER_TIMEOUT
    ) as got:
        ann.unroute("**/debrief")
    names, told = got.value.json()["names"], got.value.json()["debrief"]

    at_step(ann, "The moments that mattered")
    expect(ann.locator(".moment .headline")).to_have_text(
        [re.compile(f"^Round {each['round']}: ") for each in told["seats"][0]["account"]["moments"]]
    )
    inspect(ann, "debrief-moments")
    press(ann, "Next")
    for played, outcome in zip(
        told["rounds"], told["seats"][0]["account"]["outcomes"], strict=True
    ):
        at_step(ann, f"Round {played['round']}")
        pick, own = played["picks"][0], ann.locator(".debrief-row")
        expect(own.locator(".captioned li")).to_have_text(
            [re.compile(f"{percent(card['chance'])}$") for card in pick["cards"]]
        )
        expect(own).to_contain_text(outcome["taken"].replace("-", " "))
        expect(own).to_contain_text(pick["alternative"]["card"].replace("-", " "), ignore_case=True)
        if (
            pick["alternative"]["verdict"] != "too-close"
            and pick["alternative"]["basis"] == "chance"
        ):
            [other] = (c for c in pick["cards"] if c["card"] == pick["alternative"]["card"])
            expect(own).to_contain_text(f"about {percent(other['chance'])}")
        expect(own.locator(".pass-kind")).to_have_count(int(pick["passed"]["kind"] != "neither"))
        expect(ann.locator(".other-hand .playing-card")).to_have_count(3 * len(pick["cards"]))
        if played["round"] == 2:
            inspect(ann, "debrief-round")
        press(ann, "Next")

    turn = told["turning_point"]
    expect(text_on(ann, f"The turning point was round {turn['round']}")).to_be_visible()
    lines = ann.locator(".course > svg polyline")
    assert len({line.get_attribute("stroke-dasharray") for line in lines.all()}) == 4
    expect(ann.get_by_role("row", name="Ann").get_by_role("cell")).to_have_text(
        [percent(row[0]) for row in told["chances"]]
    )
    inspect(ann, "debrief-course")
    press(ann, "Next")
    expect(ann.locator(".evidence")).to_have_text([re.compile("Ann")] * 3)
    inspect(ann, "debrief-questions")
    option(ann, names[1])
    expect(ann.locator(".evidence")).to_have_text([re.compile(names[1])] * 3)

    # Back closes a sheet, and leaves the room only when none is open.
    ann.go_back()
    expect(ann.get_by_role("dialog")).to_be_hidden()
    see(ann, OVER)
    press(ann, "Menu")
    text_on(ann, "How to play").click()
    expect(ann.get_by_role("dialog")).to_contain_text("for each run of 3")
    inspect(ann, "draft-how-to-play")
    press(ann, "Back to the start page")
    expect(button(ann, "Start a game night")).to_be_visible()
    ann.go_back()
    see(ann, OVER)
    ann.go_back()
    expect(button(ann, "Start a game night")).to_be_visible()


def test_a_pick_by_the_clock_is_told_at_once_and_not_judged_afterwards(night):
    ann = variant_room(night, "Ann", {"hand-size": 3})
    option(ann, "4 seats")
    option(ann, "15 s")
    tv = night.tv()
    press(ann, "Start")
    for number in (1, 2):
        in_round(ann, number)
        expect(ann.locator(".seat .slot.picked")).to_have_count(3)
        night.skip(16)
        expect(text_on(ann, re.compile(r"^The clock picked \w+ \d for Ann\.$"))).to_be_visible()
        inspect(ann, f"draft-clock-picked-{number}")
        expect(text_on(tv, "The clock picked")).to_be_visible()
        inspect(tv, f"draft-clock-picked-{number}-tv")
    press(ann, "Look back at the picks")
    await_debrief(ann)
    expect(text_on(ann, "None of Ann's own picks")).to_be_visible()
    press(ann, "Next")
    expect(ann.locator(".findings")).to_contain_text("It was not Ann's choice.")
    inspect(ann, "debrief-clock-picked")


@pytest.mark.slow
def test_the_tv_steps_through_by_itself_until_it_is_paused(night):
    play_alone(night)
    tv = night.tv(before=lambda page: page.clock.install())
    see(tv, OVER)

    def wait(seconds):
        """Timers are set just after a screen is painted."""
        tv.clock.run_for(200)
        tv.clock.fast_forward(seconds * 1000)

    wait(15)
    await_debrief(tv)
    at_step(tv, "The moments that mattered")
    inspect(tv, "debrief-moments-tv")
    wait(35)
    at_step(tv, "Round 1")
    inspect(tv, "debrief-round-tv")
    wait(25)
    at_step(tv, "Round 2")
    tv.keyboard.press("Space")
    expect(button(tv, "Play")).to_be_visible()
    wait(25)
    tv.keyboard.press("ArrowLeft")
    at_step(tv, "Round 1")
    titles = ["Round 2", "Round 3", "Round 4", "Round 5", "Who was winning?"]
    for title in [*titles, "one plan", "someone else", "switched plans"]:
        tv.keyboard.press("ArrowRight")
        at_step(tv, title)
        assert cut_off(tv, ".debrief-row, .debrief-page") == []
        if title in ("Round 5", "Who was winning?", "someone else"):
            inspect(tv, f"debrief-{title[:3].lower()}-tv")
    expect(tv.locator(".evidence")).to_have_count(4)


@pytest.mark.slow
def test_an_earlier_games_debrief_opens_from_the_lobby_with_text_at_200_percent(night):
    ann = play_alone(night, before=doubled_text)
    press(ann, "Change game")
    text_on(ann, "Earlier games").click()
    press(ann, "Debrief")
    await_debrief(ann)
    at_step(ann, "The moments that mattered")
    inspect(ann, "debrief-large-round")
    for step in range(1, 9):
        expect(ann.locator(".debrief-controls")).to_contain_text(f"{step} of 8")
        assert ann.locator(".debrief-page").evaluate("page => page.scrollWidth <= page.clientWidth")
        ann.keyboard.press("ArrowRight")
    press(ann, "Close")
    expect(button(ann, "Start")).to_be_visible()
