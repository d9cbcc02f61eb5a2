"""The page in Chromium, on a slow phone: its first load, and its frames under a finger."""

import asyncio
import math
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter
from typing import Any

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from bench import figures, load
from bench.ours import OurPhone
from bench.party import PartyPhone, PartyTable
from bench.servers import Server
from bench.websocket import HOST, Failed
from support.programs import COMMANDS

CPU_SLOWDOWN = 4
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
FRAME = 1 / 60

_NAME_BOX = """window.nameBox = new Promise((shown) => new MutationObserver(() => {
    const box = document.querySelector("input[aria-label='Your name']");
    if (box) requestAnimationFrame(() => setTimeout(() => shown(performance.now())));
}).observe(document, {childList: true, subtree: true}))"""

_NOTE_FRAMES = """() => {
    window.frameTimes = [];
    let last, touching = false;
    addEventListener("pointerdown", ({target}) => { touching = target.matches("canvas") }, true);
    addEventListener("pointerup", () => { touching = false }, true);
    requestAnimationFrame(function frame(now) {
        if (touching) frameTimes.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


def build_client(checkout: Path, static: Path) -> Path:
    """By that checkout's own scripts, which leave it as it was."""
    code = f"import pathlib, support.client as c; c.build_apart(pathlib.Path({str(static)!r}))"
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=checkout / "scripts", capture_output=True, text=True)
    if done.returncode:
        raise Failed(f"the client in {checkout} was not built: {done.stderr.strip()}")
    return static


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    program = next(filter(None, map(shutil.which, COMMANDS["chromium"])))
    flags = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server"]
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=program, args=flags)


@asynccontextmanager
async def _slow_phone(browser: Browser) -> AsyncIterator[tuple[Page, CDPSession]]:
    """With nothing in its cache."""
    async with await browser.new_context(
        viewport={"width": 390, "height": 844},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    ) as context:
        page = await context.new_page()
        session = await context.new_cdp_session(page)
        await session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield page, session


async def first_load(browser: Browser, server: Server) -> figures.Figures:
    """A guest follows a room's link. Requests and bytes count until the page falls quiet."""
    code = await PartyTable(server.clients).create()
    async with _slow_phone(browser) as (page, session):
        sizes: list[float] = []
        session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        session.on("Network.webSocketCreated", lambda _: sizes.append(0))
        await session.send("Network.enable")
        await session.send("Network.emulateNetworkConditions", NETWORK)
        await page.add_init_script(_NAME_BOX)
        await page.goto(f"http://{HOST}:{server.clients.port}/#{code}")
        await page.get_by_role("textbox", name="Your name").wait_for()
        shown = await page.evaluate("nameBox")
        count = 0
        while len(sizes) > count:
            count = len(sizes)
            await asyncio.sleep(1)
        return {"name_box_ms": shown, "requests": len(sizes), "kilobytes": sum(sizes) / 1000}


class _Onlooker(PartyPhone):
    def hear_other(self, message: bytes) -> None:
        if not message.startswith(b'{"type":"edits"'):
            super().hear_other(message)


class _ClayRoom(PartyTable):
    def new_phone(self, seat: int) -> OurPhone:
        return _Onlooker(self, seat)

    def settings(self) -> dict[str, Any]:
        return super().settings() | {"activities": ["clay"]}

    async def start_sculpting(self) -> None:
        await self.start_turn()
        await self.play(self.host, "look-at-card", card=0)
        await self.play(self.host, "announce", card=0, activity="clay")


async def sculpting(browser: Browser, server: Server) -> figures.Figures:
    """The Host makes three balls, and takes each of the other tools round each."""
    room = _ClayRoom(server.clients)
    await load.set_up(server, [room], _ClayRoom.start_sculpting)
    async with _slow_phone(browser) as (page, session):
        await page.add_init_script(f"localStorage['picknight.token'] = '{room.host.token}'")
        await page.goto(f"http://{HOST}:{server.clients.port}/#{room.view['room']['code']}")
        await page.evaluate(_NOTE_FRAMES)
        for tool in ("Ball", "Roll", "Pull", "Flatten", "Carve"):
            await page.get_by_role("button", name=tool, exact=True).click()
            box = await page.locator(".surface-canvas").bounding_box()
            assert box is not None
            for height in (0.75, 0.5, 0.25):
                centre = box["x"] + box["width"] / 2, box["y"] + box["height"] * height
                await _spiral(session, *centre, 0.16 * box["width"])
        frames = await page.evaluate("frameTimes")
    return {
        "median_frame_ms": figures.percentile(frames, 50),
        "p95_frame_ms": figures.percentile(frames, 95),
        "longest_frame_ms": max(frames),
    }


async def _spiral(session: CDPSession, x: float, y: float, radius: float) -> None:
    """Outwards, in a second. A finger does not wait for a slow browser, so this may skip ahead."""
    began, kind = perf_counter(), "touchStart"
    while (share := perf_counter() - began) < 1:
        out, angle = radius * share, math.tau * share
        finger = {"x": x + out * math.cos(angle), "y": y + out * math.sin(angle)}
        touch = session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        await asyncio.gather(touch, asyncio.sleep(FRAME))
        kind = "touchMove"
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
