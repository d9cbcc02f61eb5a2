"""A person at one of the other browsers."""

import asyncio
import base64
import json
import os
import time
from pathlib import Path

from tests.browser.night import OVERFLOWING

PATIENCE = 40

_WATCH = """() => {
    window.faults = [];
    window.aimedAt = document.body;
    addEventListener("error", (event) => faults.push(`${event.message} ${event.filename}`));
    addEventListener("unhandledrejection", ({reason}) => faults.push(`${reason} ${reason.stack}`));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
    addEventListener("pointerup", () => window.tap = {}, true);
    addEventListener("click", ({target}) => window.tap = {taken: aimedAt.contains(target)});
    document.body.style.setProperty("--time-to-see", 60);
}"""

# Its place, once it has stopped moving and would take a tap.
_PLACE = """(selector) => {
    for (const control of document.querySelectorAll(selector)) {
        if (control.disabled) continue;
        control.scrollIntoView({block: "nearest"});
        const {left, top, width, height} = control.getBoundingClientRect();
        const place = [left, top, width, height], before = control.lastPlace;
        control.lastPlace = place;
        const hit = document.elementFromPoint(left + width / 2, top + height / 2);
        if (!control.contains(hit) || String(before) !== String(place)) continue;
        Object.assign(window, {aimedAt: control, tap: null});
        return place;
    }
}"""


class Device:
    """An engine supplies `navigate`, `evaluate`, `press`, `picture` and, with a pointer, `drag`."""

    async def open(self, url):
        await self.navigate(url)
        await self.see("#app main")
        await self.run(_WATCH)

    async def run(self, function, *arguments):
        return await self.evaluate(f"({function})(...{json.dumps(arguments)})")

    async def until(self, function, *arguments, pause=0.05):
        deadline = time.monotonic() + PATIENCE
        while not (result := await self.run(function, *arguments)):
            if time.monotonic() > deadline:
                await self.save_picture("stuck")
                shown = await self.run("() => [document.body.innerText, window.faults]")
                raise TimeoutError(f"waited for {arguments or function}, and the page has {shown}")
            await asyncio.sleep(pause)
        return result

    async def see(self, selector):
        await self.until("(selector) => !!document.querySelector(selector)", selector)

    async def read(self, text):
        await self.until("(text) => document.body.textContent.includes(text)", text)

    async def tap(self, selector):
        """The control may move, or be held back as new, while the pointer is on its way to it."""
        for _ in range(5):
            await self.stroke(selector, [(0.5, 0.5)])
            if (await self.until("() => window.tap && [tap.taken]"))[0]:
                return
        raise AssertionError(f"{selector} took none of five taps")

    async def stroke(self, selector, path):
        """`path` runs from 0 to 1 across the element."""
        left, top, width, height = await self.until(_PLACE, selector)
        await self.drag([(left + x * width, top + y * height) for x, y in path])

    async def enter(self, selector, text):
        await self.tap(selector)
        await self.press(*text, "Enter")

    async def inspect(self, name):
        """Fail if a script has failed, the screen spills sideways, or a TV would scroll."""
        await self.until("() => !document.querySelector('#app p.muted.centre.middle')")
        await self.save_picture(name)
        await self.until(f"() => ({OVERFLOWING})().length === 0")
        assert await self.run("() => faults") == [], name

    async def save_picture(self, name):
        if folder := os.environ.get("PICKNIGHT_SHOTS"):
            # For whoever looks: things take a moment to slide into place.
            await asyncio.sleep(1)
            picture = base64.b64decode(await self.picture())
            await asyncio.to_thread(Path(folder, f"{name}.png").write_bytes, picture)
