"""Play alone, through its screens."""

import re

import pytest
from playwright.sync_api import expect

from picknight.games.pick_n_choose.partner.knowledge import associations
from tests.browser.gestures import PIECES, perform
from tests.browser.night import PHONE, button, enter, inspect, press, see, text_on
from tests.browser.party import announce


def test_one_person_hosts_and_guesses_with_the_partner(night):
    page = night.open()
    press(page, "Play alone")
    expect(text_on(page, "Pickbot is a bot. It knows a list of 384 words")).to_be_visible()
    inspect(page, "alone-ready")
    press(page, "Turn the timer")
    word = page.locator(".word bdi").inner_text()
    for activity in ("Mime", "Clay"):
        expect(button(page, re.compile(f"^{activity},"))).to_be_disabled()
    expect(text_on(page, "--partner")).to_be_visible()
    inspect(page, "alone-choosing")
    points = announce(page, "One word")
    clue = page.get_by_role("textbox")
    clue.fill(associations("standard")[word][0])
    clue.press("Enter")
    expect(page.locator(".score b")).to_have_text(f"{points} of 400")

    night.skip(150)
    press(page, "Next turn")
    see(page, "Pickbot")
    night.skip(15)
    expect(button(page, "I'm stuck")).to_be_visible()
    enter(page, "Your guess", "nonsense")
    expect(page.get_by_role("list", name="Guesses")).to_contain_text("nonsense")
    inspect(page, "alone-guessing")
    press(page, "I'm stuck")
    expect(page.get_by_role("list", name="Guesses")).to_contain_text("?")


def test_the_lobby_adds_the_partner_as_the_neutral(night):
    ann, bo = night.room("Ann", "Bo")
    text_on(ann, "Add Pickbot, a bot").click()
    expect(bo.locator(".teams section").last).to_contain_text("Pickbot")
    inspect(ann, "partner-neutral")
    press(ann, "Start")
    see(bo, "Up next")


@pytest.mark.slow
def test_the_real_model_watches_the_clay(make_night, model, tmp_path, monkeypatch):
    monkeypatch.setenv("PICKNIGHT_CACHE", str(tmp_path / "cache"))
    page = make_night(partner_model=str(model), games="tests.partner.few_words").open(size=PHONE)
    press(page, "Play alone")
    expect(text_on(page, "It watches your pencil, clay")).to_be_visible(timeout=180_000)
    press(page, "Turn the timer")
    announce(page, "Clay")
    perform(page, PIECES["snowman"].strokes)
    expect(page.get_by_role("list", name="Guesses")).to_contain_text("snowman")
    inspect(page, "alone-clay")
