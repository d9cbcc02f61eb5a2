"""A real server on loopback with a clock that tests move, and phones that talk to it."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager
from random import Random

import aiohttp
import jsonpatch

from picknight.games import GAMES
from picknight.server.config import Config
from picknight.server.http import CONFIG, MANAGER
from picknight.server.limits import Limits
from picknight.server.serving import serving


def blank_page(folder):
    """A folder for `PICKNIGHT_STATIC`, so that a server starts without the client being built."""
    folder.mkdir(exist_ok=True)
    (folder / "index.html").write_text("<!doctype html>")
    (folder / "build").write_text("blank")
    return folder


class StillClock:
    """Stands still until it is moved."""

    def __init__(self):
        self.time = 1_800_000_000_000

    def now(self):
        return self.time

    async def set_by(self, log):
        pass

    def move(self, millis):
        self.time += millis


async def let_time_pass(clock, managers, millis):
    """In steps that the heartbeat keeps up with, so that it does not look like an outage."""
    while millis > 0:
        clock.move(step := min(millis, 1000))
        millis -= step
        for manager in managers:
            manager.tick()
        for manager in managers:
            await manager.services.idle()


def updated(view, message):
    """The view after that message. Patches are applied by another library than makes them."""
    if message["type"] == "patch":
        return jsonpatch.apply_patch(view, message["ops"])
    if message["type"] == "view":
        return view | {part: message[part] for part in message.keys() - {"type"}}
    return view


class Phone:
    """One device. `room`, `you` and `table` are its latest view; `heard` is every raw message."""

    def __init__(self, server, code, token=None, tv=False, patches=False):
        self.server, self.code, self.tv, self.patches = server, code, tv, patches
        self.token = token or secrets.token_urlsafe(16)
        self.room = self.you = self.table = self.ws = None
        self.heard, self.messages = [], []
        self._news = asyncio.Event()

    async def connect(self, server=None):
        """Returns the welcome or the goodbye."""
        self.server = server or self.server
        self.ws = await self.server.http.ws_connect(self.server.url + "ws")
        self._listening = asyncio.create_task(self._listen(self.ws))
        since = len(self.messages)
        wishes = {"tv": self.tv} | ({"patches": True} if self.patches else {})
        await self.send(type="hello", code=self.code, token=self.token, **wishes)
        greeting = await self.next("welcome", "goodbye", since=since)
        if greeting["type"] == "welcome":
            await self.next("view", since=since)
        return greeting

    async def _listen(self, ws):
        async for frame in ws:
            self.heard.append(frame.data)
            self.messages.append(message := json.loads(frame.data))
            view = updated({"you": self.you, "table": self.table, "room": self.room}, message)
            self.you, self.table, self.room = view["you"], view["table"], view["room"]
            self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not (result := condition()):
                self._news.clear()
                await self._news.wait()
        return result

    async def next(self, *types, since, **fields):
        """The first message of those types and fields, from that place in `messages` on."""

        def wanted(message):
            return message["type"] in types and fields.items() <= message.items()

        return await self.until(lambda: next(filter(wanted, self.messages[since:]), None))

    async def send(self, **message):
        await self.ws.send_json(message)

    async def sync(self):
        """Wait until all that the server has sent so far has arrived."""
        since = len(self.messages)
        await self.send(type="ping", sent=since)
        await self.next("pong", since=since, sent=since)

    async def attempt(self, type, *, id=None, **fields):
        """The refusal's code, or None if the command was done."""
        id, since = id or secrets.token_hex(6), len(self.messages)
        await self.send(type="do", id=id, command={"type": type, **fields})
        answer = await self.next("done", "refusal", since=since, id=id)
        return answer["reason"]["code"] if answer["type"] == "refusal" else None

    async def do(self, type, **fields):
        assert (code := await self.attempt(type, **fields)) is None, code

    async def play(self, type, **fields):
        await self.do("play", game=self.room["match"]["number"], move={"type": type, **fields})

    def get(self, path):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.get(self.server.url + path, headers=headers)


class Server:
    def __init__(self, app, http, clock):
        self.app, self.manager, self.http, self.clock = app, app[MANAGER], http, clock
        self.url = f"http://127.0.0.1:{app[CONFIG].port}/"

    async def let_pass(self, millis):
        await let_time_pass(self.clock, [self.manager], millis)

    async def phone(self, code, name=None, **device):
        phone = Phone(self, code, **device)
        assert (await phone.connect())["type"] == "welcome"
        if name is not None:
            await phone.do("join", name=name)
        return phone

    async def room(self, *names, patches=False, **settings):
        """A phone for each name, all in a new room. The first is the owner."""
        token = secrets.token_urlsafe(16)
        async with self.http.post(
            self.url + "api/rooms",
            json={"settings": {"type": "change-settings", **settings}},
            headers={"Authorization": f"Bearer {token}"},
        ) as response:
            code = (await response.json())["code"]
        phones = [await self.phone(code, names[0], token=token, patches=patches)]
        phones += [await self.phone(code, name, patches=patches) for name in names[1:]]
        for phone in phones:
            await phone.sync()
        return phones


@asynccontextmanager
async def running_server(data, clock=None, seed=1, games=GAMES, **config):
    clock = clock or StillClock()
    # With a clock that stands still, no rate is ever earned back.
    config.setdefault("limits", Limits().lifted())
    settings = Config(data, host="127.0.0.1", port=0, **config)
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
        serving(settings, games, clock=clock, random=Random(seed)) as app,
    ):
        yield Server(app, http, clock)
