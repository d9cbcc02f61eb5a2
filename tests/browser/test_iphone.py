"""Chromium, made to answer as an iPhone does."""

from playwright.sync_api import expect

from tests.browser.apart import begin
from tests.browser.night import PHONE, inspect, press
from tests.browser.party import announce, look

IPHONE = """
    navigator.audioSession = {type: "ambient"};
    window.keyboardLeaves = (height, offsetTop) => {
        for (const [name, value] of Object.entries({height, offsetTop}))
            Object.defineProperty(visualViewport, name, {value, configurable: true});
        visualViewport.dispatchEvent(new Event("resize"));
    };
"""
DEVICE = {"size": PHONE, "before": lambda page: page.add_init_script(IPHONE)}


def apart(night):
    """The Host, with the sand running, and the guesser."""
    ann, ben = night.room("Ann", "Ben", **DEVICE)
    begin(ann)
    look(ann)
    return ann, ben


def test_the_keyboard_hides_neither_the_timer_nor_the_picture(night):
    host, guesser = apart(night)
    announce(host, "Drawing")
    picture = guesser.locator(".stage canvas")
    expect(picture).to_be_visible()
    whole = picture.bounding_box()
    box = guesser.get_by_role("textbox")
    box.focus()
    # Safari slides the page up as far as it goes, to show the box.
    height, top = 380, PHONE[1] - 380
    guesser.evaluate("([height, top]) => keyboardLeaves(height, top)", [height, top])
    inspect(guesser, "iphone-keyboard")
    for part in (guesser.get_by_role("timer"), picture, box):
        place = part.bounding_box()
        assert top <= place["y"] <= place["y"] + place["height"] <= top + height
    assert picture.bounding_box()["height"] > 150
    guesser.evaluate("(height) => keyboardLeaves(height, 0)", PHONE[1])
    assert picture.bounding_box() == whole


def test_a_hum_is_heard_with_the_silent_switch_on(night):
    host, guesser = apart(night)
    announce(host, "Hum")
    host.wait_for_function("() => navigator.audioSession.type === 'play-and-record'")
    guesser.wait_for_function("() => navigator.audioSession.type === 'playback'")
    press(host, "Pass")
    guesser.wait_for_function("() => navigator.audioSession.type === 'ambient'")


def test_codes_and_names_are_not_corrected(night):
    night.start_room("Ada")
    for path in ("", f"#{night.code}"):
        box = night.open(path).get_by_role("textbox")
        expect(box).to_have_attribute("autocorrect", "off")
        expect(box).to_have_attribute("spellcheck", "false")
