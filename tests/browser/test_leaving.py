"""People leave, borrow phones, and are taught."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.night import TV, button, enter, inspect, press, see, text_on
from tests.browser.party import announce, look, start, turn_timer, volunteer


def leave(page, name):
    press(page, "Menu")
    press(page, re.compile(f"^{name} .*you"))
    press(page, "Leave the room")
    press(page.get_by_role("dialog").last, "Leave the room")


@pytest.mark.slow
def test_the_host_leaves_and_a_dead_phone_is_replaced_in_a_locked_room(night):
    ann, bo, cy, dee, eve = night.room("Ann", "Bo", "Cy", "Dee", "Eve")
    tv = night.tv()
    start(ann, youngest="Cy")
    volunteer(cy, "Cy")
    turn_timer(cy)
    word = look(cy)
    announce(cy, "Drawing")
    leave(cy, "Cy")
    for page in (eve, bo, tv):
        see(page, "Cy has stepped out")
    inspect(eve, "host-left")
    inspect(tv, "host-left-tv")
    press(eve, "Eve takes over as Host")
    assert look(eve) == word

    eve.close()
    expect(button(bo, "Away: Eve")).to_be_visible()
    inspect(ann, "away")
    inspect(tv, "away-tv")
    press(ann, "Away: Eve")
    press(ann, "Cy left")
    enter(ann, "New name", "Cyril")
    expect(button(ann, "Cyril left")).to_be_visible()
    text_on(ann, "Lock the room").click()
    expect(ann.get_by_role("checkbox", name="Lock the room")).to_be_checked()
    inspect(ann, "menu-away")
    press(ann, "Close")
    spare = night.open(f"#{night.code}")
    expect(spare.locator(".headline")).to_contain_text("The room is locked")
    inspect(spare, "locked")
    enter(spare, "Your name", "eve")
    press(ann, "No")
    expect(spare.locator(".headline")).to_contain_text("You were not given that seat")
    press(spare, "Try again")
    enter(spare, "Your name", "eve")
    press(ann, "Hand it over")
    expect(text_on(tv, "Eve's seat has moved to another device")).to_be_visible()
    expect(spare.locator(".bar-who")).to_have_text("Eve")

    leave(spare, "Eve")
    see(ann, "Owls are short of players")
    inspect(ann, "team-short")
    inspect(tv, "team-short-tv")
    press(ann, "End the turn")
    see(dee, "Foxes can steal")


def test_a_pasted_link_an_onlooker_who_reloads_and_a_name_that_has_a_seat(night):
    ann, bo = night.room("Ann", "Bo")
    spare = night.open()
    inspect(spare, "home")
    enter(spare, "Room code", f"Come and play! #gamenight {night.url}#{night.code} See you")
    press(spare, "Just watch")
    spare.reload()
    see(spare, "about to start")
    press(spare, "Join in")
    bo.close()
    press(spare, "I was playing on another phone")
    press(spare, "Bo away")
    press(ann, "No")
    expect(text_on(spare, "The owner did not give you that seat")).to_be_visible()
    enter(spare, "Your name", " BO")
    inspect(spare, "same-name")
    press(spare, "Yes, that is my seat")
    see(spare, "Waiting for the owner")
    inspect(spare, "asking")
    press(ann, "Hand it over")
    expect(spare.locator(".bar-who")).to_have_text("Bo")


@pytest.mark.slow
def test_a_teacher_runs_a_class_or_claims_the_projectors_room(night):
    teacher = night.open()
    press(teacher, "Run a class")
    expect(teacher.get_by_role("link", name="Open the projector's view")).to_be_visible()
    night.code = teacher.url.split("#")[1]
    pupil = night.join("Pip")
    inspect(teacher, "class-lobby")
    text_on(teacher, "On another computer").click()
    expect(teacher.get_by_label("Link for the projector")).to_have_value(re.compile(r"#\w+/tv$"))
    inspect(teacher, "class-links")
    press(pupil, "Pip you")
    expect(button(pupil, "Sit out")).to_be_visible()
    expect(button(pupil, "Rename")).to_have_count(0)

    projector = night.open(size=TV)
    press(projector, "Make this screen the TV")
    night.code = projector.locator(".bar-code").inner_text()
    quick = night.join("Quick")
    expect(button(quick, "Start")).to_be_visible()
    teacher.goto(f"{night.url}#{night.code}")
    press(teacher, "I run this room")
    inspect(teacher, "claim")
    press(projector, "Menu")
    press(projector, "Give the room to a phone")
    inspect(projector, "claim-tv")
    enter(projector, "The number on the phone", teacher.locator(".claim-number").inner_text())
    expect(button(teacher, "Start")).to_be_visible()
    expect(button(quick, "Start")).to_have_count(0)
    press(projector, "Take the controls")
    inspect(projector, "take-back-tv")
    asked = projector.get_by_role("dialog", name=re.compile("Take the room back"))
    press(asked, "Take the controls")
    expect(button(teacher, "Start")).to_have_count(0)
