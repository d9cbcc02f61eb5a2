"""Pages that look on while a game is played over sockets, and are measured at every size."""

import asyncio
import os
from contextlib import asynccontextmanager
from pathlib import Path

from tests.browser.night import SMALL_PHONE, TV
from tests.browser.test_show import HOLD_SCENES

PHONES = [SMALL_PHONE, (320, 568), (740, 360)]
EVERYTHING = [".screen-body > :not(.unseen, :empty)"]
MISFITS = Path(__file__).with_name("misfits.js").read_text()

# A pong comes after every view that was sent before it.
_CATCH_UP = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        let answered;
        this.addEventListener("message", (event) => {
            if (JSON.parse(event.data).sent !== -1) return;
            event.stopImmediatePropagation();
            answered();
        });
        window.catchUp = () => new Promise((resolve) => {
            answered = resolve;
            this.send(JSON.stringify({type: "ping", sent: -1}));
        });
    }
};
"""
# Notices that pass in a moment are meant to cover things.
_STILL = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(`
    body { --time-to-see: 1 }
    * { animation: none !important; transition: none !important }
    .toast, .reveal, .arrivals, .confetti { display: none !important }`);
"""
# Painting costs more than all the rest, and only a screenshot needs it.
_UNPAINTED = """document.adoptedStyleSheets[0].insertRule(
    "body { clip-path: inset(50%); background: none !important }");
"""
_LOADED = """() => document.querySelector("main") && document.fonts.status === "loaded"
    && !document.querySelector("p.muted.centre.middle")"""
_DRAWN = "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"


class Onlookers:
    """`faults` collects what does not fit, so that one run reports it all."""

    def __init__(self, browser, url, language):
        self.browser, self.url, self.language = browser, url, language
        self.pages, self.faults = {}, []
        self.shots = os.environ.get("PICKNIGHT_SHOTS")

    async def open(self, role, path="", token="token-of-a-new-visitor"):
        """With a phone's token, the page is a second tab on that phone."""
        if role not in self.pages:
            handheld = role != "tv"
            page = self.pages[role] = await self.browser.new_page(
                viewport=_viewport(PHONES[0] if handheld else TV),
                has_touch=handheld,
                is_mobile=handheld,
                locale=self.language,
                reduced_motion="reduce",
            )
            page.on("pageerror", lambda error: self.faults.append(f"{role}: {error.stack}"))
            await page.add_init_script(
                _CATCH_UP + HOLD_SCENES + _STILL + ("" if self.shots else _UNPAINTED)
            )
            await page.goto(self.url + "icon.svg")
        page = self.pages[role]
        await page.evaluate("(token) => localStorage['picknight.token'] = token", token)
        await page.goto("about:blank")
        await page.goto(self.url + path)
        await page.wait_for_selector(".bar-code" if path else "main")
        assert await page.get_attribute("html", "lang") == self.language
        return page

    async def seat(self, **phones):
        """A page for each role's phone, and the room's TV."""
        (code,) = {phone.code for phone in phones.values()}
        opening = [self.open(role, f"#{code}", phone.token) for role, phone in phones.items()]
        await asyncio.gather(*opening, self.open("tv", f"#{code}/tv"))

    async def check(self, moment, **in_view):
        """Measure each named role's page. Its selectors must be in view without scrolling."""
        await asyncio.gather(*(self._check(moment, *each) for each in in_view.items()))

    @asynccontextmanager
    async def scenes(self, moment, *roles):
        """Measure the scenes that the block's moves set off, each once it has said everything."""
        for role in roles:
            await self.pages[role].evaluate("catchUp()")
            await self.pages[role].emulate_media(reduced_motion="no-preference")
        yield
        await asyncio.gather(*(self._scenes(moment, role) for role in roles))

    async def _scenes(self, moment, role):
        page, beat = self.pages[role], 0
        await page.wait_for_selector(".scene")
        while await page.locator(".scene").count():
            if not await page.locator(".scene .big-card.down, .medal.alone").count():
                await self._check(f"{moment}-{(beat := beat + 1)}", role, EVERYTHING)
            await page.evaluate(f"nextBeat(), {_DRAWN}")
        await page.emulate_media(reduced_motion="reduce")

    async def _check(self, moment, role, in_view):
        page = self.pages[role]
        await page.evaluate("window.catchUp?.()")
        for selector in in_view:
            await page.wait_for_selector(selector, state="attached")
        await page.wait_for_function(_LOADED)
        await page.evaluate(_DRAWN)
        sizes = [TV] if role == "tv" else PHONES
        for width, height in sorted(sizes, key=lambda size: _viewport(size) != page.viewport_size):
            if _viewport((width, height)) != page.viewport_size:
                await page.set_viewport_size(_viewport((width, height)))
                await page.evaluate(_DRAWN)
            name = f"{self.language}-{moment}-{role}-{width}"
            self.faults += [f"{name}: {fault}" for fault in await page.evaluate(MISFITS, in_view)]
            if self.shots:
                await page.screenshot(path=Path(self.shots, f"{name}.png"))


def _viewport(size):
    return {"width": size[0], "height": size[1]}
