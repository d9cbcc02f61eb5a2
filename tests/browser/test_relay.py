"""Calls that go through the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.apart import (
    KINDS,
    begin,
    device,
    expect_off_air,
    secure,
    take,
    until,
)
from tests.browser.conftest import FLAGS
from tests.browser.namespaces import HOME, home_and_far
from tests.browser.night import HOST, Night, ServerProcess, inspect, press, text_on
from tests.browser.relayed import (
    KEEP_UPLOADS,
    NO_ROUTE,
    NO_WEBSOCKET,
    audible,
    bare_audience,
    expect_one_upload,
    expect_relay,
    go_live,
)
from tests.services import require


@pytest.mark.slow
def test_with_no_route_each_activity_reaches_a_plain_page_that_polls(night):
    plain = Night(night.browser, night.server)
    ann = secure(night).start_room("Ann", **device(NO_ROUTE + KEEP_UPLOADS))
    plain.code, plain.pages, plain.faults = night.code, night.pages, night.faults
    bo = plain.join("Bo", **device(NO_ROUTE + NO_WEBSOCKET, permissions=[]))
    assert not bo.evaluate("isSecureContext")
    begin(ann)
    for activity, kinds in KINDS.items():
        take(ann, activity)
        ann.evaluate("uploads.length = 0")
        go_live(ann)
        expect_relay(bo, activity)
        assert sorted({frame["kind"] for frame in ann.evaluate("uploads")}) == kinds
        if activity != "Clown":
            press(ann, "Pass")
    expect(text_on(ann, "You are live, 1 watching")).to_be_visible()
    inspect(bo, "relay-clown")

    press(bo, "Mute")
    assert not audible(bo)
    press(bo, "Tap to hear")
    expect_relay(bo, "Clown")
    ann.goto("about:blank")
    expect(text_on(bo, "Ann's device is not connected.")).to_be_visible()


@pytest.mark.slow
def test_twelve_viewers_share_one_upload(night):
    ann, bo = secure(night).room("Ann", "Bo", **device(KEEP_UPLOADS))
    frames = bare_audience(night, 11)
    begin(ann)
    take(ann, "Clown")
    go_live(ann)
    expect(text_on(ann, "You are live, 12 watching")).to_be_visible()
    expect_relay(bo, "Clown")
    until(bo, frames, lambda viewers: all(min(had.values()) >= 3 for had in viewers))
    assert ann.evaluate("peers.every(peer => peer.connectionState === 'closed')")
    expect_one_upload(ann, "Clown")
    press(ann, "Pass")
    expect_off_air(ann)


@pytest.mark.slow
def test_between_networks_a_call_is_direct_until_udp_is_blocked(browser, tmp_path):
    def launch(namespace):
        program = namespace.wrap(require("chromium"), tmp_path)
        flags = [flag.replace(f"{HOST} 127.0.0.1", f"{HOST} {HOME}") for flag in FLAGS]
        return browser.browser_type.launch(executable_path=program, args=flags)

    with home_and_far() as (home, far), launch(home) as at_home, launch(far) as far_away:
        server = ServerProcess(tmp_path / "data", prefix=home.prefix, host="0.0.0.0")
        here, there = secure(Night(at_home, server)), Night(far_away, server)
        try:
            ann = here.start_room(
                "Ann",
                permissions=["camera", "microphone"],
                before=lambda page: page.add_init_script(KEEP_UPLOADS),
            )
            there.code = here.code
            bo = there.join("Bo")
            begin(ann)
            take(ann, "Mime")
            go_live(ann)
            direct = bo.locator(".monitor:not(.relayed) video")
            until(bo, lambda: direct.evaluate("v => v.getVideoPlaybackQuality().totalVideoFrames"))

            # First in mid-call, and then before a page that has never been relayed is called.
            for namespace in (home, far):
                namespace.block_udp()
            expect_relay(bo, "Mime")
            expect_one_upload(ann, "Mime")
            bo.reload()
            for activity in ("Hum", "Clown"):
                press(ann, "Pass")
                take(ann, activity)
                go_live(ann)
                expect_relay(bo, activity)
                expect_one_upload(ann, activity)
        finally:
            here.close()
        assert here.faults + there.faults == []
