"""The browsers that Playwright cannot drive, each in its own protocol, behind one `Device`."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.util import find_spec
from itertools import count

import aiohttp
import psutil
import pytest

from tests.browser.others.device import PATIENCE, Device
from tests.services import free_port, require

_QT_WINDOW = """
import os, sys
from PyQt5.QtCore import QSocketNotifier, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["tv"])
view = QWebEngineView()
view.setFixedSize(int(sys.argv[1]), int(sys.argv[2]))
view.setHtml("")
view.show()
view.activateWindow()
key = lambda: getattr(Qt, os.read(0, 99).decode())
keys = QSocketNotifier(0, QSocketNotifier.Read)
keys.activated.connect(lambda: QTest.keyClick(view.focusProxy(), key()))
app.exec()
"""


@contextmanager
def _process(folder, *command, **settings):
    """With a home of its own. Its children end with it."""
    folder.mkdir(exist_ok=True)
    environment = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)} | settings
    with (folder / "output.log").open("ab") as log:
        process = psutil.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, stdout=log, stderr=log, env=environment
        )
    try:
        yield process
    finally:
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.communicate()


@contextmanager
def _display():
    """The name of a virtual screen."""
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


async def _once_listening(connect):
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(OSError, aiohttp.ClientError, LookupError):
                return await connect()
            await asyncio.sleep(0.1)


class _WebDriven(Device):
    """`command` takes a WebDriver command by Firefox's name for it, and by its path."""

    def __init__(self, command):
        self.command = command

    async def navigate(self, url):
        await self.command("Navigate", "url", {"url": url})

    async def evaluate(self, expression):
        body = {"script": f"return {expression}", "args": [], "sandbox": None}
        return await self.command("ExecuteScript", "execute/sync", body)

    async def drag(self, points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await self._act("pointer", [first, down, *rest, up])

    async def press(self, *keys):
        values = ["\ue007" if key == "Enter" else key for key in keys]
        await self._act(
            "key", [{"type": t, "value": v} for v in values for t in ("keyDown", "keyUp")]
        )

    async def picture(self):
        return await self.command("TakeScreenshot", "screenshot", None)

    async def _act(self, source, actions):
        body = {"actions": [{"type": source, "id": source, "actions": actions}]}
        await self.command("PerformActions", "actions", body)


@asynccontextmanager
async def webkit(folder, size):
    """WebKitGTK's MiniBrowser."""
    driver, port = require("WebKitWebDriver"), free_port()
    with (
        _display() as screen,
        _process(
            folder, driver, f"--port={port}", DISPLAY=screen, WEBKIT_DISABLE_COMPOSITING_MODE="1"
        ),
    ):
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:

            async def ask(path, body):
                async with http.request("POST" if body else "GET", path, json=body) as response:
                    answer = (await response.json())["value"]
                    assert response.ok, answer
                    return answer

            session = await _once_listening(lambda: ask("/session", {"capabilities": {}}))
            base = f"/session/{session['sessionId']}"
            await ask(f"{base}/window/rect", {"width": size[0], "height": size[1]})
            yield _WebDriven(lambda _, path, body: ask(f"{base}/{path}", body))


@asynccontextmanager
async def firefox(folder, size):
    """By Marionette, which is built in. Debian has no geckodriver."""
    program, port, numbers = require("firefox-esr"), free_port(), count()
    folder.mkdir()
    preferences = {"marionette.port": port, "network.dns.disabled": True}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    with _process(folder, program, "--headless", "--marionette", "--profile", folder):
        reader, writer = await _once_listening(lambda: asyncio.open_connection("127.0.0.1", port))

        async def receive():
            return json.loads(await reader.readexactly(int((await reader.readuntil(b":"))[:-1])))

        async def command(name, _path, body):
            message = json.dumps([0, next(numbers), f"WebDriver:{name}", body or {"full": False}])
            writer.write(f"{len(message)}:{message}".encode())
            _, _, error, answer = await receive()
            assert error is None, error
            return answer and answer.get("value")

        try:
            await receive()
            await command("NewSession", "", {"capabilities": {}})
            await command("SetWindowRect", "", {"width": size[0], "height": size[1]})
            yield _WebDriven(command)
        finally:
            writer.close()


class _Chromium(Device):
    def __init__(self, socket, keys):
        self.socket, self.keys, self.numbers = socket, keys, count()

    async def command(self, method, **params):
        number = next(self.numbers)
        await self.socket.send_json({"id": number, "method": method, "params": params})
        while (answer := await self.socket.receive_json(timeout=PATIENCE)).get("id") != number:
            pass
        assert "error" not in answer, answer
        assert "exceptionDetails" not in answer["result"], answer
        return answer["result"]

    async def navigate(self, url):
        await self.command("Page.navigate", url=url)

    async def evaluate(self, expression):
        answer = await self.command("Runtime.evaluate", expression=expression, returnByValue=True)
        return answer["result"].get("value")

    async def press(self, *keys):
        for key in keys:
            await self.run("() => { window.lifted = false; onkeyup = () => { lifted = true } }")
            # Qt crashes on a key that comes by the debugging protocol.
            self.keys.write(f"Key_{key.removeprefix('Arrow').replace('Enter', 'Return')}".encode())
            await self.until("() => lifted", pause=0.005)

    async def picture(self):
        return (await self.command("Page.captureScreenshot"))["data"]


@asynccontextmanager
async def chromium_77(folder, size):
    """Qt 5.14's web view. Like a TV, it has keys and no pointer."""
    if not find_spec("PyQt5"):
        pytest.skip("tests/browser/requirements.txt is not installed")
    port = free_port()
    settings = {
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu "
        "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
        "QT_QUICK_BACKEND": "software",
        "QT_QPA_PLATFORM": "xcb",
    }
    command = [sys.executable, "-c", _QT_WINDOW, *map(str, size)]
    with _display() as screen, _process(folder, *command, DISPLAY=screen, **settings) as window:
        async with aiohttp.ClientSession() as http:

            async def connect():
                async with http.get(f"http://127.0.0.1:{port}/json") as response:
                    address = (await response.json())[0]["webSocketDebuggerUrl"]
                return await http.ws_connect(address, max_msg_size=0)

            yield _Chromium(await _once_listening(connect), window.stdin)
