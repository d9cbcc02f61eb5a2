"""The gallery of a finished game, on a phone and on the TV."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser.apart import SMALL_TV, begin, expect_marks, let_turns_lapse, line, take
from tests.browser.gestures import ball, perform
from tests.browser.night import button, enter, inspect, press, ready, text_on

_DARK_AT = """async ([png, points]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return points.map(([x, y]) => pen.getImageData(x, y, 1, 1).data[0] < 128);
}"""


@pytest.mark.slow
def test_pieces_are_hung_played_back_and_saved(night):
    ann, bo = night.room("Ann", "Bo")
    tv = night.tv(viewport=SMALL_TV)
    begin(ann)
    words = []
    for activity, strokes in (
        ("Drawing", [line(0.3), line(0.5), line(0.7)]),
        ("Clay", [ball(0.5, 0.4, 0.15)]),
        ("Wire", [line(0.3, "Lay")]),
    ):
        words.append(take(ann, activity))
        perform(ann, strokes)
        press(ann, "Got it!")
    take(ann, "Wire")
    press(ann, "Got it!")
    take(ann, "Drawing")
    perform(ann, [line(0.5)])
    press(ann, "Clear")
    press(ann, "Got it!")
    press(ann, "Next turn")
    let_turns_lapse(night, (bo, "Bo"), (ann, "Ann"), (bo, "Bo"))

    first, last = (0.5, 0.3), (0.5, 0.7)
    expect_marks(tv, at=[first], not_at=[last], within=".exhibit.drawing")
    expect_marks(tv, at=[first, last], within=".exhibit.drawing")
    inspect(tv, "gallery-tv")

    press(bo, "Gallery")
    expect(bo.locator(".exhibit bdi")).to_have_text(words)
    expect(text_on(bo, "Hanging the pictures")).to_be_hidden()
    expect(bo.locator(".exhibit figcaption")).to_contain_text(["by Ann"] * 3)
    expect(bo.locator(".exhibit")).to_have_count(3)
    expect_marks(bo, at=[(0.5, 0.4)], within=".exhibit.clay")
    expect_marks(bo, at=[first], within=".exhibit.wire")
    inspect(bo, "gallery-phone")
    button(bo, re.compile("Watch it being made")).first.click()
    expect_marks(bo, at=[first], not_at=[last], within=".exhibit.drawing")
    bo.locator("dialog").evaluate("(wall) => wall.scrollTop = 100")
    expect_marks(bo, at=[first, last], within=".exhibit.drawing")
    expect(button(bo, re.compile("Watch it being made"))).to_have_count(3)
    expect(bo.locator("dialog")).to_have_js_property("scrollTop", 100)

    with bo.expect_download() as download:
        press(bo, f"Save “{words[0]}” by Ann as a picture")
    assert re.fullmatch(r"picknight-[\w-]+-Ann\.png", download.value.suggested_filename)
    png = base64.b64encode(download.value.path().read_bytes()).decode()
    assert bo.evaluate(_DARK_AT, [png, [(600, 600), (600, 500)]]) == [True, False]

    expect(text_on(tv, re.compile("The gallery: [23] of 3"))).to_be_visible()
    press(ann, "Menu")
    ready(ann.locator("dialog .roster button", has_text="Ann")).click()
    enter(ann, "New name", "Anna")
    expect(tv.locator(".exhibit figcaption")).to_contain_text("by Anna")
    press(ann, "Close")
    press(ann, "Change game")
    text_on(ann, "Earlier games").click()
    press(ann, "Gallery")
    expect(ann.locator(".exhibit bdi")).to_have_text(words)
