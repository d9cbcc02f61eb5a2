"""Sleeping phones, wrong clocks, upgrades and proxies."""

import re
import shutil
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from picknight import server
from tests.browser import apart, draft
from tests.browser.gestures import perform
from tests.browser.night import HOST, button, enter, inspect, press, see, text_on
from tests.browser.party import announce, look, seconds_left, start, turn_timer, volunteer
from tests.proxy import Nginx


def clock_off_by(minutes):
    script = f"{{ const now = Date.now; Date.now = () => now() + {minutes * 60_000}; }}"
    return lambda page: page.add_init_script(script)


class Line:
    """Carries a page's sockets, and can go dead without telling either end."""

    def __init__(self):
        self.dead = self.made = 0

    def carry(self, page):
        page.route_web_socket("**/ws", self._connect)

    def cut(self):
        self.dead = self.made

    def _connect(self, near):
        self.made = number = self.made + 1
        far = near.connect_to_server()
        near.on_message(lambda message: number > self.dead and far.send(message))
        far.on_message(lambda message: number > self.dead and near.send(message))
        near.on_close(lambda code, reason: None)


@pytest.mark.slow
def test_wrong_clocks_agree_and_sleepers_wake_to_the_present(night):
    lines = [Line(), Line()]
    host = night.start_room("Ann", before=lines[0].carry)
    fast, slow = (
        night.join("Bo", before=clock_off_by(10)),
        night.join("Cy", before=clock_off_by(-10)),
    )
    tv = night.tv(before=lines[1].carry)
    start(host, youngest="Ann")
    volunteer(host, "Ann")
    turn_timer(host)
    word = look(host)
    announce(host, "Mime")
    see(tv, "Ann mimes")

    for line in lines:
        line.cut()
    night.skip(90)
    for page in (host, tv, fast, slow):
        expect(page.get_by_role("timer")).to_contain_text("0:")
    assert [line.made for line in lines] == [2, 2]
    expect(host.locator(".word bdi")).to_have_text(word)

    # Each page is read between two readings of the other, so a slow machine cannot blur it.
    earlier, between, later = seconds_left(fast), seconds_left(slow), seconds_left(fast)
    assert earlier + 1 >= between >= later - 1
    press(host, "Got it!")
    see(tv, "Ann is taking a card")


def test_an_upgraded_server_reloads_the_tab_into_its_seat(night, tmp_path):
    ann = night.start_room("Ann")
    built = night.server.environment.get(
        "PICKNIGHT_STATIC", Path(server.__file__).parent / "static"
    )
    newer = shutil.copytree(built, tmp_path / "newer")
    old = (newer / "build").read_text().strip()
    for file in (newer / "build", newer / "index.html"):
        file.write_text(file.read_text().replace(old, "newer"))
    night.server.kill()
    night.server.environment["PICKNIGHT_STATIC"] = str(newer)
    night.server.start()
    expect(ann.locator("meta[name=build]")).to_have_attribute("content", "newer")
    expect(ann.locator(".bar-who")).to_have_text("Ann")


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
@pytest.mark.slow
def test_a_pick_refused_for_a_full_disk_goes_in_by_itself_once_there_is_space(night):
    ann, bo, cy = night.room("Ann", "Bo", "Cy")
    tv = night.tv()
    draft.choose_draft(ann)
    press(ann, "Start")
    draft.play_rounds([bo, cy], [1])
    see(bo, "Waiting for Ann$")
    process = psutil.Process(night.server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, roomy[1]))
    card = draft.keep(ann)
    for page in (ann, tv):
        expect(text_on(page, "The server cannot save anything").first).to_be_visible()
    inspect(tv, "full-disk-tv")
    inspect(ann, "full-disk")
    draft.in_round(bo, 1)
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    for page in (ann, bo, cy):
        draft.in_round(page, 2)
    expect(draft.seat(bo, "Ann").get_by_role("img", name=card)).to_be_visible()
    expect(text_on(tv, "The server cannot save anything")).to_be_hidden()


def behind_nginx(make_night, **options):
    nginx = Nginx(HOST, **options)
    night = make_night(public_url=nginx.url, trusted_proxies=["127.0.0.1"])
    night.url = nginx.url
    return night, nginx.in_front_of(night.server.port)


def test_it_plays_under_a_sub_path_behind_tls(make_night):
    night, nginx = behind_nginx(make_night)
    addresses = []

    def listen(page):
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))

    with nginx:
        ann, bo = night.room("Ann", "Bo", before=listen, ignore_https_errors=True)
        qr = ann.get_by_role("img", name=f"QR code for {nginx.url}#{night.code}")
        expect(qr).not_to_have_js_property("naturalWidth", 0)
        start(ann)
        volunteer(ann, "Ann")
        turn_timer(ann)
        look(ann)
        announce(ann, "Wire")
        expect(bo.locator(".surface-canvas")).to_be_visible()
    assert {a for a in addresses if not a.startswith(nginx.url)} == {f"wss{nginx.url[5:]}ws"}


@pytest.mark.slow
def test_a_whole_game_with_drawing_plays_through_a_proxy_that_refuses_websockets(make_night):
    night, nginx = behind_nginx(make_night, upgrades=False)
    with nginx:
        ann, bo = night.room("Ann", "Bo", ignore_https_errors=True)
        apart.choose_apart(ann)
        start(ann)
        for turn, (host, name, guesser) in enumerate([(ann, "Ann", bo), (bo, "Bo", ann)] * 2, 1):
            volunteer(host, name)
            turn_timer(host)
            word = apart.take(host, "Drawing")
            perform(host, [apart.line(0.5)])
            apart.expect_marks(guesser, at=[(0.5, 0.5)], not_at=[(0.5, 0.8)])
            enter(guesser, "Your guess", word)
            see(host, "Take a card")
            night.skip(150)
            press(guesser, "See the result" if turn == 4 else "Next turn")
        expect(button(ann, "Rematch")).to_be_visible()


def test_a_websocket_that_hangs_gives_way_to_plain_requests(night):
    ann = night.start_room("Ann")
    night.join("Bo", before=lambda page: page.route_web_socket("**/ws", lambda socket: None))
    expect(text_on(ann, "Bo", exact=True).first).to_be_visible()


def test_a_server_that_falls_silent_stops_the_clock_and_greys_the_controls(night):
    ann, _ = night.room("Ann", "Bo")
    tv = night.tv()
    start(ann)
    volunteer(ann, "Ann")
    turn_timer(ann)
    look(ann)
    announce(ann, "Mime")
    see(tv, "Ann mimes")
    process = psutil.Process(night.server.process.pid)
    process.suspend()
    for page in (ann, tv):
        expect(text_on(page, "Reconnecting…")).to_be_visible()
    expect(button(ann, "Got it!")).to_have_css("filter", re.compile("grayscale"))
    stopped_at, later = seconds_left(tv), tv.evaluate("Date.now() + 1500")
    inspect(ann, "silent-server")
    inspect(tv, "silent-server-tv")
    apart.until(tv, lambda: tv.evaluate("Date.now()") > later)
    assert seconds_left(tv) == stopped_at
    process.resume()
    expect(text_on(ann, "Reconnecting…")).to_be_hidden()
    expect(ann.locator(".dock button").last).to_have_css("filter", "none")
