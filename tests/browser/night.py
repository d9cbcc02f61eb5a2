"""A game night in real Chromium: one server, and a separate browser context for each device."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.services import free_port

ROOT = Path(__file__).parents[2]
# Not localhost, which browsers trust as they trust no phone on a home network.
HOST = "picknight.test"
LANGUAGES = list(json.loads((ROOT / "client/locales/languages.json").read_bytes()))
SMALL_PHONE, PHONE, TV = (360, 640), (390, 844), (1920, 1080)

# A new control takes no tap for a moment. Tests wait for that, on a tenth of a person's time.
_QUICK_EYES = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { --time-to-see: 60 }");
    document.adoptedStyleSheets = [sheet];
}"""


class ServerProcess:
    def __init__(self, data, prefix=(), **settings):
        self.data, self.prefix, self.ahead = data, prefix, 0
        self.settings = {"seed": 1, "port": free_port(), **settings}
        self.port, self.environment = self.settings["port"], dict(os.environ)
        self.start()

    def start(self):
        arguments = [str(self.data), json.dumps({"ahead": self.ahead, **self.settings})]
        self.process = subprocess.Popen(
            [*self.prefix, sys.executable, "-m", "tests.browser.skipping_server", *arguments],
            cwd=ROOT,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout.readline() == "ready\n"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def skip(self, seconds):
        self.ahead += seconds * 1000
        print(seconds * 1000, file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "passed\n"


class Night:
    """`faults` collects page errors, policy violations and requests to any other server."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.url = f"http://{HOST}:{server.port}/"
        self.pages, self.faults, self.code = [], [], None

    def open(self, path="", size=SMALL_PHONE, before=None, human_pace=False, **options):
        """A new device. `before` is called with its page before anything is loaded.

        With `human_pace`, new controls wait as long as they do for people.
        """
        handheld = min(size) < 900
        context = self.browser.new_context(
            **{
                "viewport": {"width": size[0], "height": size[1]},
                "has_touch": handheld,
                "is_mobile": handheld,
                "reduced_motion": "reduce",
                **options,
            }
        )
        context.set_default_timeout(30_000)
        if not human_pace:
            context.add_init_script(_QUICK_EYES)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", self._console)
        page.on("request", self._request)
        self.pages.append(page)
        if before:
            before(page)
        page.goto(self.url + path)
        return page

    def _console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _request(self, request):
        if not request.url.removeprefix("blob:").startswith(self.url.rsplit(":", 1)[0]):
            self.faults.append(f"a request to {request.url}")

    def start_room(self, name, **device):
        page = self.open(**device)
        press(page, "Start a game night")
        self._sit(page, name)
        self.code = page.url.split("#")[1]
        return page

    def join(self, name, **device):
        page = self.open(f"#{self.code}", **device)
        self._sit(page, name)
        return page

    def _sit(self, page, name):
        enter(page, "Your name", name)
        expect(page.locator(".bar-who")).to_contain_text(name.strip())

    def room(self, *names, **device):
        """A phone for each name, in a new room. The first is the owner."""
        return [self.start_room(names[0], **device), *(self.join(n, **device) for n in names[1:])]

    def tv(self, **device):
        page = self.open(f"#{self.code}/tv", size=TV, **device)
        expect(page.locator(".bar-code")).to_have_text(self.code)
        return page

    def skip(self, seconds):
        """Let time pass on the server, and have every page set its clock, as on waking."""
        self.server.skip(seconds)
        for page in self.pages:
            if not page.is_closed():
                page.evaluate("dispatchEvent(new Event('online'))")

    def close(self):
        for page in self.pages:
            page.context.close()
        self.server.kill()


def button(page, name):
    """By its whole name, or by a pattern."""
    return page.get_by_role("button", name=name, exact=True)


def text_on(page, text, exact=False):
    """Not in the log for screen readers, which repeats a screen's heading a moment later."""
    return page.get_by_text(text, exact=exact).and_(page.locator(":not(.unseen[role=log] *)"))


def ready(control):
    """The control, once it has been there long enough to take a tap."""
    return control.and_(control.page.locator(":not([data-new], [data-new] *)"))


def press(page, name):
    ready(button(page, name)).click()


def enter(page, label, text):
    box = page.get_by_role("textbox", name=label, exact=True)
    box.fill(text)
    box.press("Enter")


def see(page, title):
    """Wait for the screen whose heading matches the pattern."""
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile(title))


@cache
def _axe():
    return (ROOT / "client/node_modules/axe-core/axe.min.js").read_text()


_SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""

OVERFLOWING = """() => {
    const tv = document.documentElement.classList.contains("tv");
    const boxes = document.querySelectorAll("html, .screen, .screen-body, dialog");
    const spilling = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1
        || (tv && box.tagName !== "DIALOG" && box.scrollHeight > box.clientHeight + 1));
    return spilling.map((box) => `${box.tagName}.${box.className} does not fit`);
}"""


def inspect(page, name):
    """Fail if axe finds anything serious, or the screen spills sideways, or a TV would scroll.

    With PICKNIGHT_SHOTS set to a folder, a screenshot is saved there under the name.
    """
    if folder := os.environ.get("PICKNIGHT_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe() + ";0")
    faults = page.evaluate(_SERIOUS) + page.evaluate(OVERFLOWING)
    assert not faults, f"{name}: {faults}"
