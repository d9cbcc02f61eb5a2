"""Getting into a room, and the owner's controls over who is in it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.night import TV, button, enter, inspect, press, see, text_on
from tests.browser.party import look, start, turn_timer, volunteer


def manage(owner, name, action):
    press(owner, re.compile(f"^{name}"))
    press(owner, action)


def test_the_tv_starts_a_room_and_the_first_guest_runs_it(night):
    tv = night.open(size=TV)
    inspect(tv, "home-tv")
    press(tv, "Make this screen the TV")
    night.code = tv.locator(".invite-code").inner_text()
    expect(tv.get_by_role("img", name=f"QR code for {night.url}#{night.code}")).to_be_visible()
    inspect(tv, "lobby-empty-tv")

    sam = night.open()
    inspect(sam, "home")
    enter(sam, "Room code", "bcdf")
    expect(sam.locator(".headline")).to_contain_text("No room has that code")
    inspect(sam, "no-room")
    press(sam, "Back to the start")
    enter(sam, "Room code", f" {night.code.lower()} ")
    see(sam, "What shall we call you")
    inspect(sam, "joining")
    enter(sam, "Your name", "Sam")
    expect(button(sam, "Start")).to_be_disabled()
    expect(sam.locator(".dock")).to_contain_text("at least 2 players")

    namesake = night.open(f"#{night.code}")
    enter(namesake, "Your name", "sam ")
    press(namesake, "No, I am someone else")
    expect(namesake.locator(".bar-who")).to_have_text("sam 2")
    night.join("<img src=x>")
    expect(tv.locator(".player bdi")).to_have_text(["Sam", "sam 2", "<img src=x>"])
    expect(tv.locator(".player img")).to_have_count(0)
    press(sam, "Invite people " + night.code)
    inspect(sam, "invite")


def test_the_owner_renames_removes_and_locks(night):
    ann, rude = night.room("Ann", "Bumface")
    tv = night.tv()
    press(ann, re.compile("^Bumface"))
    inspect(ann, "member")
    enter(ann, "New name", "Bo")
    for page in (ann, rude, tv):
        expect(page.locator(".player bdi")).to_have_text(["Ann", "Bo"])

    press(ann, "Menu")
    ann.get_by_label("Lock the room").click()
    expect(ann.get_by_label("Lock the room")).to_be_checked()
    inspect(ann, "menu")
    press(ann, "Close")
    manage(ann, "Bo", "Remove from the room")
    press(ann, "Remove from the room")
    expect(rude.locator(".headline")).to_contain_text("has removed this device")
    expect(tv.locator(".player bdi")).to_have_text(["Ann"])
    press(rude, "Try again")
    expect(rude.locator(".headline")).to_contain_text("The room is locked")

    # The token of a room that is closed to it does not stand in the way of another.
    press(rude, "Back to the start")
    press(rude, "Start a game night")
    enter(rude, "Your name", "Bo")
    expect(button(rude, "Start")).to_be_visible()


@pytest.mark.slow
def test_walking_off_arriving_late_and_a_dead_phone(night):
    ann, bo, cy, dee, eve, fay = night.room("Ann", "Bo", "Cy", "Dee", "Eve", "Fay")
    manage(ann, "Cy", "Move to Foxes")
    expect(ann.locator(".dock")).to_contain_text("Move 1 from Foxes to Owls")
    expect(button(ann, "Start")).to_be_disabled()
    for page in (dee, fay):
        page.close()
    press(ann, "Play without Dee and Fay (away)")
    expect(eve.locator(".teams .player")).to_have_count(4)
    inspect(ann, "lobby-sitting-out")
    start(ann, youngest="Bo")
    volunteer(bo, "Bo")
    turn_timer(bo)
    word = look(bo)

    gus = night.join("Gus")
    expect(text_on(gus, "You can join a team between turns")).to_be_visible()
    inspect(gus, "latecomer")

    bo.close()
    borrowed = night.open(f"#{night.code}")
    press(borrowed, "I was playing on another phone")
    press(borrowed, "Bo away")
    expect(text_on(ann, "Another phone asks for Bo's seat")).to_be_visible()
    inspect(ann, "seat-request")
    press(ann, "Hand it over")
    expect(borrowed.locator(".word bdi")).to_have_text(word)

    ann.close()
    night.skip(150)
    press(gus, "Gus joins Owls")
    press(gus, "Next turn")
    expect(cy.locator(".line-up")).to_contain_text("Gus")
    press(borrowed, "Menu")
    expect(button(borrowed, "End this game")).to_be_visible()
