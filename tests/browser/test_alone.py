"""Play alone, through its screens."""

import re

from playwright.sync_api import expect

from picknight.games.pick_n_choose.partner.knowledge import associations
from tests.browser.night import button, enter, inspect, press, see
from tests.browser.party import announce


def test_one_person_hosts_and_guesses_with_the_partner(night):
    page = night.open()
    inspect(page, "alone-home")
    press(page, "Play alone")
    expect(page.get_by_text("Pickbot is a bot. It knows a list of 384 words")).to_be_visible()
    inspect(page, "alone-ready")
    press(page, "Turn the timer")
    word = page.locator(".word bdi").inner_text()
    for activity in ("Mime", "Clay"):
        expect(button(page, re.compile(f"^{activity},"))).to_be_disabled()
    expect(page.get_by_text("--partner")).to_be_visible()
    inspect(page, "alone-choosing")
    points = announce(page, "One word")
    clue = page.get_by_role("textbox")
    clue.fill(associations("standard")[word][0])
    clue.press("Enter")
    inspect(page, "alone-clue")
    expect(page.locator(".score b")).to_have_text(f"{points} of 400")

    night.skip(150)
    press(page, "Next turn")
    see(page, "Pickbot")
    inspect(page, "alone-waiting")
    night.skip(5)
    expect(button(page, "I'm stuck")).to_be_visible()
    enter(page, "Your guess", "nonsense")
    expect(page.get_by_role("list", name="Guesses")).to_contain_text("nonsense")
    inspect(page, "alone-guessing")
    press(page, "I'm stuck")
    expect(page.get_by_role("list", name="Guesses")).to_contain_text("?")


def test_the_lobby_adds_the_partner_as_the_neutral_and_then_as_a_teammate(night):
    ann, bo = night.room("Ann", "Bo")
    ann.get_by_text("Add Pickbot, a bot").click()
    expect(bo.locator(".teams section").last).to_contain_text("Pickbot")
    inspect(ann, "partner-neutral")
    night.join("Cy")
    expect(ann.get_by_text("It joins the smallest team")).to_be_visible()
    expect(bo.locator(".teams section").last).to_contain_text("Pickbot")
    inspect(ann, "partner-teammate")
    press(ann, "Start")
    see(bo, "Up next")
