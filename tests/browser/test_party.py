"""A whole game of Pick 'N' Choose in one room: four phones and a TV."""

import json
import re

import pytest
from playwright.sync_api import expect

from picknight.games import GAMES
from picknight.records import replay
from tests.browser.night import PHONE, button, inspect, press, see, text_on
from tests.browser.party import (
    announce,
    expect_scores,
    look,
    seconds_left,
    start,
    turn_timer,
    volunteer,
    win_cards,
)


@pytest.mark.slow
def test_a_whole_game_with_a_reload_and_a_killed_server(night):
    ann = night.start_room("Ann")
    assert not ann.evaluate("isSecureContext")
    tv = night.tv()
    bo, cy = night.join("Bo"), night.join("Cy", size=PHONE, color_scheme="dark")
    dee = night.join("Dee")
    heard = []
    for page in (bo, cy, tv):
        page.on("websocket", lambda ws: ws.on("framereceived", heard.append))
        page.reload()
    expect(tv.locator(".teams .player")).to_have_count(4)

    def look_round(name, *pages):
        for label, page in {"ann": ann, "bo": bo, "cy": cy, "tv": tv}.items():
            if page in pages:
                inspect(page, f"party-{name}-{label}")

    look_round("lobby", ann, cy, tv)
    start(ann, youngest="Ann")
    see(tv, "Up next: Owls")
    look_round("appointing", ann, tv)

    # Turn 1: one card guessed, two left for the Foxes to steal.
    volunteer(ann, "Ann")
    see(tv, "Ann is the Host")
    look_round("ready", ann, tv)
    turn_timer(ann)
    look_round("cards", ann)
    first = look(ann)
    see(tv, "Ann is choosing")
    look_round("choosing", ann, tv)
    owls, foxes = announce(ann, "Mime"), 0
    see(tv, "Ann mimes")
    expect(cy.locator(".etiquette")).to_contain_text("No touching or pointing")
    expect(cy.locator(".etiquette")).to_contain_text("The Host's rules")
    look_round("mime", ann, bo, cy, tv)
    button(ann, "Got it!").click()
    expect(tv.locator(".reveal")).to_contain_text(first)
    expect_scores(tv, owls, 0)
    second = look(ann)
    foxes += announce(ann, "Question")
    expect(tv.locator(".poster")).to_have_text(ann.locator(".poster").inner_text())
    look_round("question", ann, tv)
    press(ann, "Pass")
    third = look(ann)
    announce(ann, "One word")
    press(ann, re.compile("Add a second word"))
    see(cy, "Ann gives two words")

    ann.reload()
    expect(ann.locator(".word bdi")).to_have_text(third)
    before = seconds_left(tv)
    night.server.kill()
    expect(text_on(tv, "Reconnecting")).to_be_visible()
    night.server.ahead += 600_000
    night.server.start()
    for page in (ann, bo, cy, dee, tv):
        see(page, "The server was away")
    assert abs(seconds_left(tv) - before) <= 2
    look_round("paused", ann, tv)
    press(ann, "Resume")
    expect(ann.locator(".word bdi")).to_have_text(third)
    expect_scores(cy, owls, 0)

    night.skip(150)
    for page in (bo, cy, tv):
        see(page, "Foxes can steal")
    look_round("stealing", ann, bo, tv)
    assert any(json.dumps(first) in frame for frame in heard)
    assert not [f for f in heard for word in (second, third) if json.dumps(word) in f]
    press(bo, "We've said it: show the word")
    expect(tv.locator(".word")).to_have_text(second)
    look_round("judging", ann, tv)
    press(ann, "Right")
    expect(text_on(dee, "Steal 2 of 2")).to_be_visible()
    press(ann, "End the steals")
    press(ann, "Cancel")
    press(dee, "No idea")
    see(tv, f"Owls: {owls} points")
    expect_scores(tv, owls, foxes)

    press(bo, re.compile(f"^{first}"))
    look_round("correcting", bo)
    expect(bo.locator(".sheet .row button").first).to_have_text("Mime (as played)")
    press(bo, "It earns nothing")
    owls = 0
    expect(tv.get_by_role("main")).to_contain_text(f"Bo corrected “{first}”")
    expect(tv.locator(".reveal")).to_be_hidden()
    look_round("review", bo, cy, tv)
    press(bo, "Next turn")

    # Turn 2: the Wheel.
    volunteer(bo, "Bo")
    press(bo, "Spin the Wheel")
    see(tv, "double points|Ouch")
    look_round("spun", bo, tv)
    doubled = "double" in tv.get_by_role("heading", level=1).inner_text()
    turn_timer(bo)
    look(bo)
    if doubled:
        foxes += int(bo.locator(".activity-tag b").inner_text())
    else:
        foxes += announce(bo, "Hum") - 100
    press(bo, "Got it!")
    expect_scores(tv, owls, foxes)
    night.skip(150)
    press(cy, "Next turn")

    hosts = [(cy, "Cy"), (dee, "Dee"), (ann, "Ann"), (bo, "Bo"), (cy, "Cy"), (dee, "Dee")]
    for turn, (host, name) in enumerate(hosts, 3):
        volunteer(host, name)
        turn_timer(host)
        if turn == 3:
            owls += win_cards(host, "Hum", "Clown", "Two words", "Mime", "Hum")
            see(tv, "All five!")
        else:
            points = win_cards(host, "Two words")
            owls, foxes = (owls + points, foxes) if turn % 2 else (owls, foxes + points)
            see(host, "Take a card")
            night.skip(150)
        expect_scores(tv, owls, foxes)
        press(ann, "See the result" if turn == 8 else "Next turn")

    assert owls > foxes
    for page in (ann, bo, cy, dee, tv):
        see(page, "Owls win!")
    look_round("over", ann, cy, tv)
    with bo.expect_download() as download:
        press(bo, "Game record")
    replayed = replay(GAMES, download.value.path().read_bytes())
    assert (replayed.scores, replayed.winners) == ((owls, foxes), (0,))
    press(ann, "Rematch")
    see(tv, "Up next: Owls")
    expect_scores(tv, 0, 0)
