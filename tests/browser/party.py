"""Playing Pick 'N' Choose through its screens."""

import re

from playwright.sync_api import expect

from tests.browser.night import button, press, see


def start(owner, youngest=None):
    if youngest:
        owner.get_by_label(re.compile("They start")).select_option(youngest)
    press(owner, "Start")
    see(owner, "Up next")


def more_options(owner, section=None):
    """Open the lobby's options, if they are shut, and then one of their sections."""
    more = owner.locator("details.more")
    if more.get_attribute("open") is None:
        more.get_by_text("More options").click()
    if section:
        more.locator("details > summary", has_text=section).last.click()


def volunteer(page, name):
    """Become the Host, by the big button or by one's own name."""
    see(page, "Up next")
    button(page, re.compile(f"I'll be the Host|^{name} is the Host")).last.click()


def turn_timer(host):
    press(host, "Turn the timer")
    see(host, "Take a card")


def look(host):
    """Turn up the next card, and return its word."""
    press(host, re.compile("first card|Next card"))
    return host.locator(".word bdi").inner_text()


def announce(host, activity):
    """Returns the price."""
    choice = button(host, re.compile(rf"^{activity}, \d+ points"))
    price = int(choice.locator("b").inner_text())
    choice.click()
    see(host, activity)
    return price


def win_cards(host, *activities):
    """Have a card guessed in each activity, and return what they paid."""
    total = 0
    for activity in activities:
        look(host)
        total += announce(host, activity)
        press(host, "Got it!")
    return total


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def expect_scores(page, *scores):
    wanted = [re.compile(rf"^{str(score).replace('-', '−')}( of 400)?$") for score in scores]
    expect(page.locator(".score b")).to_have_text(wanted)
