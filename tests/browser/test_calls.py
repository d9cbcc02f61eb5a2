"""Calls: when the camera is on, who gets the call, and what is said when nobody can."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.apart import (
    SMALL_TV,
    begin,
    capturing,
    choose_apart,
    device,
    expect_call,
    expect_off_air,
    resume,
    return_to,
    secure,
    take,
    until,
)
from tests.browser.coturn import Coturn
from tests.browser.night import button, inspect, press, see, text_on

# A browser's autoplay rule, which Playwright's own scripts count as a tap and so switch off.
NO_SOUND_UNTIL_TAPPED = """
let tapped = false;
addEventListener("click", () => { tapped = true; }, true);
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
    if (this.muted || tapped) return play.call(this);
    return Promise.reject(new DOMException("", "NotAllowedError"));
};
"""

FAIL_TO_CAPTURE = """(error) => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException(...error));
    navigator.mediaDevices.enumerateDevices = async () => [{kind: "audioinput"}];
}"""


def shows(page, text):
    expect(page.get_by_role("main").get_by_text(text)).to_be_visible()


@pytest.mark.slow
def test_the_camera_is_on_only_during_its_card_and_the_call_outlasts_reloads(night):
    ann, bo = secure(night).room("Ann", "Bo", **device())
    begin(ann)
    take(ann, "Mime")
    ann.get_by_label("Don't ask again in this game").check()
    press(ann, "Go live")
    expect_call(bo, "Mime")

    tv = night.tv(**device(viewport=SMALL_TV))
    expect_call(tv, "Mime")
    bo.reload()
    expect_call(bo, "Mime")
    for page in (bo, ann):
        before = bo.evaluate("peers.length")
        page.evaluate("socket.close()")
        until(bo, lambda: bo.evaluate("peers.length"), before.__lt__)
        expect_call(bo, "Mime")
    before = tv.evaluate("peers.length")
    ann.reload()
    until(tv, lambda: tv.evaluate("peers.length"), before.__lt__)
    expect_call(tv, "Mime")
    shows(ann, "You are live, 2 watching")

    # Of two notes, only the one about this card is heeded.
    for call, state in (("1-1-0", "busy"), ("1-1-4", "denied")):
        note = json.dumps({"call": call, "say": "state", "state": state})
        message = json.dumps({"type": "signal", "to": None, "data": note})
        ann.evaluate("message => socket.send(message)", message)
    press(ann, "Almost!")
    shows(bo, "Almost!")
    shows(bo, "Ann's camera would not start.")

    press(ann, "Pause")
    expect_off_air(ann)
    press(ann, "Resume")
    expect_call(bo, "Mime")
    night.server.kill()
    expect_off_air(ann)
    resume(night, ann, bo)
    expect_call(bo, "Mime")
    press(ann, "Pass")
    expect_off_air(ann)

    # Consent for the camera is not consent for the microphone.
    take(ann, "Hum")
    shows(ann, "Switch on your microphone?")
    inspect(ann, "calls-consent")
    press(ann, "We have our own call")
    shows(bo, "Ann is leaving the microphone off.")
    assert capturing(ann) == []

    # Saying no withdraws what was remembered.
    return_to(ann, 0)
    press(ann, "Go live")
    expect_call(bo, "Mime")
    press(ann, "Switch off")
    expect_off_air(ann)
    shows(bo, "Ann is leaving the camera off.")
    press(ann, "Try again")
    ann.get_by_label("Don't ask again in this game").check()
    press(ann, "Go live")
    expect_call(bo, "Mime")
    night.skip(150)
    expect_off_air(ann)

    press(ann, "Menu")
    ann.get_by_label("Go live without asking me").click()
    expect(ann.get_by_label("Go live without asking me")).to_be_hidden()


@pytest.mark.slow
def test_a_call_through_coturn_with_sound_that_waits_for_a_tap(make_night):
    relayed = "window.icePolicy = 'relay';"
    with Coturn() as coturn:
        night = secure(make_night(turn=[coturn.url], turn_secret=coturn.secret))
        ann, bo = night.room("Ann", "Bo", **device(relayed + NO_SOUND_UNTIL_TAPPED))
        begin(ann)
        bo.reload()
        take(ann, "Clown")
        press(ann, "Go live")
        expect(button(bo, "Tap to hear")).to_be_visible()
        inspect(bo, "calls-tap")
        press(bo, "Tap to hear")
        assert expect_call(bo, "Clown")["route"] == ["relay 127.0.0.1"] * 2
        expect(button(bo, "Tap to hear")).to_be_hidden()
        press(bo, "Mute")
        expect(bo.locator(".monitor video")).to_have_js_property("muted", True)
        ann.evaluate("location.hash = ''")
        expect_off_air(ann)


@pytest.mark.slow
def test_one_tab_of_the_hosts_captures_at_a_time(night):
    ann, bo = secure(night).room("Ann", "Bo", **device())
    begin(ann)
    take(ann, "Mime")
    ann.get_by_label("Don't ask again in this game").check()
    press(ann, "Go live")
    expect_call(bo, "Mime")

    second = ann.context.new_page()
    device()["before"](second)
    second.goto(ann.url)
    shows(ann, "The call is in another tab.")
    expect_off_air(ann)
    inspect(ann, "calls-other-tab")
    press(second, "Switch off")
    shows(bo, "Ann is leaving the camera off.")
    assert capturing(ann) == capturing(second) == []

    press(ann, "Use this tab")
    shows(second, "The call is in another tab.")
    press(ann, "Go live")
    expect_call(bo, "Mime")


def test_each_failure_to_capture_is_explained_to_everyone(night):
    ann, bo = secure(night).room("Ann", "Bo", **device(permissions=[]))
    ann.context.grant_permissions([])
    begin(ann)
    take(ann, "Mime")
    press(ann, "Go live")
    shows(ann, "The browser has no permission to use your camera.")
    bo.reload()
    shows(bo, "Ann's browser has no permission to use the camera.")
    shows(bo, "Use your own video call for this card.")
    inspect(ann, "calls-denied-host")
    inspect(bo, "calls-denied-guesser")
    for name, message, mine, theirs in [
        ("NotAllowedError", "Permission denied by system", "privacy settings", "device keeps the"),
        ("NotAllowedError", "Permission dismissed", "without an answer", "has not answered"),
        ("NotFoundError", "", "cannot find a camera", "cannot find a camera"),
        ("AbortError", "", "did not say why", "could not start the camera"),
    ]:
        ann.evaluate(FAIL_TO_CAPTURE, [message, name])
        press(ann, "Try again")
        press(ann, "Go live")
        shows(ann, mine)
        shows(bo, theirs)
    press(ann, "Got it!")
    see(bo, "Ann is taking a card")


def test_plain_http_is_explained_in_the_lobby_and_on_the_card(night):
    ann, bo = night.room("Ann", "Bo", **device(permissions=[]))
    warning = text_on(ann, "This game is on plain HTTP.")
    expect(warning).to_be_hidden()
    choose_apart(ann)
    expect(button(ann, "Switch those three off")).to_be_in_viewport()
    shows(ann, "scripts/play --share")
    inspect(ann, "calls-lobby")
    press(ann, "We have our own call")
    expect(warning).to_be_hidden()
    text_on(ann, "Activities (9 of 9)").click()
    ann.get_by_label("by camera and microphone").click()
    press(ann, "Switch those three off")
    shows(ann, "Activities (6 of 9)")
    expect(warning).to_be_hidden()

    press(ann, "Hum")
    begin(ann)
    take(ann, "Hum")
    shows(ann, "This page is not on HTTPS, so the browser locks the microphone.")
    shows(bo, "Ann's page is not on HTTPS")
    expect(button(ann, "Go live")).to_be_hidden()
