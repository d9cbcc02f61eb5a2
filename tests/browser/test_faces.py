"""Faces, reactions and the free table."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PIECES, Stroke, arc, ball, perform
from tests.browser.night import PHONE, button, enter, inspect, press, ready
from tests.browser.party import start, turn_timer, volunteer

FEATURES = [
    ball(0.41, 0.44, 0.05),
    ball(0.59, 0.44, 0.05),
    ball(0.28, 0.28, 0.09),
    ball(0.72, 0.28, 0.09),
    Stroke("Carve", 0.3, arc(0.5, 0.55, 0.12, 0.1, 20, 160)),
]


def made_face(page, name):
    return page.locator("main .player", has_text=name).locator(".face image")


@pytest.mark.slow
def test_a_guest_makes_a_face_that_the_room_sees_and_reacts_with(night):
    ann = night.start_room("Ann", size=PHONE)
    tv = night.tv()
    bo = night.join("Bo")
    expect(button(bo, "Make your face")).to_be_visible()
    inspect(bo, "faces-lobby")

    press(bo, "Make your face")
    press(bo, "Clear")
    press(bo, "That's me!")
    expect(bo.locator("dialog .toast")).to_have_text("There is nothing there yet.")
    press(bo, "Undo")
    perform(bo, FEATURES)
    inspect(bo, "faces-maker")
    press(bo, "That's me!")
    expect(tv.locator(".arrival.made image")).to_be_visible()
    picture = made_face(bo, "Bo").get_attribute("href")
    ann.reload()
    for page in (tv, ann):
        expect(made_face(page, "Bo")).to_have_attribute("href", picture)

    # The game starts while Bo is changing it, and the work is not lost.
    ready(bo.locator(".roster button", has_text="Bo")).click()
    press(bo, "Change your face")
    ready(bo.get_by_role("radio", name="Paper")).check()
    start(ann)
    perform(bo, PIECES["cat"].strokes[:4])
    press(bo, "That's me!")
    expect(bo.locator(".bar image")).not_to_have_attribute("href", picture)

    volunteer(ann, "Ann")
    turn_timer(ann)
    expect(button(ann, "Laugh")).to_have_count(0)
    press(bo, "Laugh")
    expect(tv.locator(".reaction.laugh image")).to_be_visible()
    expect(ann.locator(".reaction")).to_have_count(0)
    inspect(bo, "faces-reacting")

    bo.goto(night.url + "#/")
    press(bo, "Start a game night")
    enter(bo, "Your name", "Bo")
    expect(made_face(bo, "Bo")).to_be_visible()
    bo.goto(f"{night.url}#{night.code}")
    expect(button(bo, "Laugh")).to_be_visible()
    expect(bo.locator(".bar image")).to_be_visible()

    press(ann, "Menu")
    ready(ann.locator("dialog .roster button", has_text="Bo")).click()
    press(ann, "Reset the face")
    expect(bo.locator(".bar image")).to_have_count(0)


def test_the_free_table_keeps_a_piece_of_each_material_and_saves_it(night):
    page = night.open()
    press(page, "Play with clay")
    perform(page, FEATURES[:1])
    inspect(page, "free-table")
    ready(page.get_by_role("radio", name="Wire")).check()
    expect(button(page, "Clear")).to_be_disabled()
    ready(page.get_by_role("radio", name="Clay")).check()
    expect(button(page, "Clear")).to_be_enabled()
    with page.expect_download() as saved:
        press(page, "Save the picture")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
