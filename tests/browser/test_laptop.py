"""A laptop's night: the tunnel, the address on screen, private links, and screens that stay on."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from picknight.server.host_link import host_token
from tests.browser.conftest import FLAGS
from tests.browser.night import ROOT, TV, Night, button, enter, inspect, press, see, text_on
from tests.cloudflared import StandIn, name
from tests.services import free_port, require

TUNNEL_PORT = free_port()
SHARE_SHEET = "navigator.share = async ({url}) => { window.shared = url }"


@pytest.fixture(scope="module")
def browser():
    """Every tunnel's name leads to the stand-in, and no other name leads off this machine."""
    rule = f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{TUNNEL_PORT}, "
    flags = [flag.replace("--host-resolver-rules=", rule) for flag in FLAGS]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=require("chromium"), args=flags)


class Laptop:
    def __init__(self, folder):
        self.data, self.port = folder / "data", free_port()
        self.tunnel = StandIn(folder / "tunnel", TUNNEL_PORT)
        flags = ["--share", "--port", str(self.port), "--data", self.data]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.browser.laptop_server", "serve", *flags],
            cwd=ROOT,
            env=os.environ | self.tunnel.environment,
            stdout=subprocess.PIPE,
            text=True,
        )

    def far_link(self):
        link = next(
            found[0] for line in self.process.stdout if (found := re.search(r"https:\S+", line))
        )
        while not self.tunnel.answers():
            time.sleep(0.02)
        return link

    def kill(self):
        self.process.terminate()
        self.process.communicate()


class LaptopNight(Night):
    def visit(self, url, **device):
        self.url = ""
        return self.open(url, ignore_https_errors=True, **device)


@pytest.fixture
def laptop(browser, tmp_path):
    night = LaptopNight(browser, Laptop(tmp_path))
    yield night
    night.close()
    assert night.faults == []


def pasted(page):
    """What is on the clipboard, which a page on plain HTTP cannot simply read."""
    page.evaluate(
        "addEventListener('paste', (e) => (window.pasted = e.clipboardData.getData('text')))"
    )
    page.keyboard.press("ControlOrMeta+V")
    return page.evaluate("window.pasted")


@pytest.mark.slow
def test_a_shared_night_outlasts_a_wrong_address_and_a_new_link(laptop):
    server, link = laptop.server, laptop.server.far_link()
    code, here = link.partition("#")[2], f"http://127.0.0.1:{server.port}/"
    tv = laptop.visit(f"{here}#{code}/tv", size=TV, before=lambda page: page.clock.install())
    expect(tv.get_by_label("Link for friends far away")).to_have_value(link)
    expect(tv.locator(".invite")).to_contain_text(f"192.168.0.12:{server.port}")
    expect(button(tv, "Phones can't get in?")).to_be_hidden()
    tv.clock.fast_forward(60_000)
    expect(button(tv, "Phones can't get in?")).to_be_visible()
    inspect(tv, "share-tv")
    press(tv, "Phones can't get in?")
    with tv.expect_response(re.compile(r"/qr/.*192\.168\.1\.23")):
        tv.get_by_label("192.168.1.23 (Wi-Fi)").click()
    expect(tv.get_by_label("192.168.1.23 (Wi-Fi)")).to_be_checked()
    inspect(tv, "share-tv-help")
    press(tv, "Close")
    expect(tv.locator(".invite")).to_contain_text(f"192.168.1.23:{server.port}")

    private = f"{here}#device/{host_token(server.data)}"
    ben = laptop.visit(link, before=lambda page: page.add_init_script(SHARE_SHEET))
    enter(ben, "Your name", "Ben")
    press(ben, "Share")
    assert ben.evaluate("window.shared") == link
    inspect(ben, "share-far-owner")
    far_tv = laptop.visit(f"{link}/tv", size=TV)
    expect(button(far_tv, "Copy")).to_be_visible()
    inspect(far_tv, "share-far-tv")
    ada = laptop.visit(private)
    expect(text_on(ada, f"takes the controls of room {code}")).to_be_visible()
    inspect(ada, "share-host-link")
    press(ada, "Use this link here")
    enter(ada, "Your name", "Ada")
    press(ada, "Copy")
    assert pasted(ada) == link
    press(ada, f"Invite people {code}")
    inspect(ada, "share-invite")
    press(ada, "Phones can't get in?")
    expect(text_on(ada, "It works here too")).to_be_visible()
    inspect(ada, "share-help")
    ada.go_back()
    press(ada, "Start")

    os.kill(server.tunnel.pids[0], signal.SIGKILL)
    assert server.far_link() == f"https://{name(2)}/#{code}"
    expect(text_on(ada, "has changed. Send it again")).to_be_visible()
    expect(text_on(ben, "ask for the new one")).to_be_visible()
    inspect(ada, "share-new-link")
    press(ada, "Copy")
    back = laptop.visit(pasted(ada))
    press(back, re.compile("^I was playing"))
    press(back, re.compile("^Ben"))
    press(ada, "Hand it over")
    expect(back.locator(".bar-who")).to_contain_text("Ben")


def keep_a_deck(page, title):
    page.evaluate(
        """(title) => fetch(`api/decks?title=${title}`, {method: "POST", body: "cat\\ndog",
            headers: {Authorization: `Bearer ${localStorage["picknight.token"]}`}})""",
        title,
    )


def test_a_private_link_brings_decks_and_seats_and_loses_nothing(night):
    ada = night.start_room("Ada")
    keep_a_deck(ada, "Pets")
    press(ada, "Menu")
    press(ada, "My private link")
    press(ada, "Show my link")
    expect(ada.get_by_role("img", name="QR code for your private link")).to_be_visible()
    inspect(ada, "device-link")
    press(ada, "Copy")
    link = pasted(ada)
    ada.close()

    # The router has given the laptop a new address, where this browser has begun afresh.
    night.url = f"http://127.0.0.1:{night.server.port}/"
    moved = night.open()
    moved.get_by_role("link", name="My private link").click()
    expect(text_on(moved, "No decks are kept yet")).to_be_visible()
    keep_a_deck(moved, "Towns")
    enter(moved, "Paste it here", link)
    expect(text_on(moved, f"It is in room {night.code}")).to_be_visible()
    press(moved, "Use this link here")
    see(moved, "My private link")
    assert moved.url.endswith("#device")
    expect(button(moved, "Move decks and nights here")).to_be_visible()
    inspect(moved, "device-earlier")
    for has_room in (False, True):
        press(moved, "Switch back")
        expect(text_on(moved, "It is in room")).to_be_visible(visible=not has_room)
        expect(moved.get_by_role("link", name="Room ")).to_be_visible(visible=has_room)
    press(moved, "Move decks and nights here")
    expect(text_on(moved, "It keeps 2 decks")).to_be_visible()
    moved.get_by_role("link", name=f"Room {night.code}").click()
    expect(moved.locator(".bar-who")).to_contain_text("Ada")


def test_screens_stay_on_in_a_room_with_a_wake_lock_or_without(night):
    plain = night.start_room("Ada")
    video = plain.locator("video.stay-awake")
    expect(video).to_have_js_property("videoWidth", 16)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_be_in_viewport(ratio=1)
    plain.evaluate("location.hash = ''")
    expect(video).to_have_count(0)
    plain.close()

    night.url = f"http://127.0.0.1:{night.server.port}/"
    locks = """window.locks = []; navigator.wakeLock.request = async () =>
        locks[locks.push({release() { this.released = true; this.onrelease() }}) - 1]"""
    secure = night.join("Ben", before=lambda page: page.add_init_script(locks))
    secure.evaluate("locks[0].release()")
    for _ in range(2):
        secure.locator(".bar-who").click()
    secure.evaluate("location.hash = ''")
    see(secure, "Picknight")
    secure.wait_for_function("() => locks.length === 2 && locks[1].released")
