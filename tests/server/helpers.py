"""What the server's tests share."""

import asyncio
import io
import re
import secrets
import struct
from xml.etree import ElementTree

import segno

from picknight.server.http import CONFIG
from tests.harness import Phone

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
NO_ROOM = "AAAA"


def bearer(token=None):
    return {"Authorization": f"Bearer {token or secrets.token_urlsafe(16)}"}


async def ask(server, path, method="GET", **options):
    """The response, with its body read."""
    async with server.http.request(method, server.url + path, **options) as response:
        await response.read()
        return response


async def verdict(server, path, method="GET", **options):
    """The status, and the refusal's code if it is one."""
    response = await ask(server, path, method, **options)
    return response.status, (await response.json())["code"] if response.status >= 400 else None


async def new_room(server, token=None):
    return (await (await ask(server, "api/rooms", "POST", headers=bearer(token))).json())["code"]


async def greeting(server, code, token=None):
    """The word "welcome", or the goodbye's code."""
    answer = await Phone(server, code, token).connect()
    return answer["reason"]["code"] if answer["type"] == "goodbye" else answer["type"]


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (the server has no event to wait on)
            await asyncio.sleep(0.005)


def raw_connection(server):
    return asyncio.open_connection("127.0.0.1", server.app[CONFIG].port)


def frame(payload, first=0x81):
    if len(payload) < 126:
        return bytes([first, 0x80 | len(payload), 0, 0, 0, 0]) + payload
    return struct.pack("!BBH4x", first, 0xFE, len(payload)) + payload


def live(server):
    (room,) = server.manager.rooms.values()
    return room


def refusals(phone, since=0):
    return [m for m in phone.messages[since:] if m["type"] == "refusal"]


def codes(phone, since=0):
    return [m["reason"]["code"] for m in refusals(phone, since)]


async def performing(server, activity, onlookers=0):
    """The Host and the guesser of a two-player game apart, with card 0 announced."""
    phones = await server.room("Ada", "Ben", place="apart", activities=[activity])
    await phones[0].do("start", game=1)
    host, guesser = phones
    if host.table["host"] is None:
        await host.play("name-host", turn=1, host=host.you["player"])
    if host.table["host"] != host.you["player"]:
        host, guesser = guesser, host
    await host.sync()
    await host.play("turn-timer", turn=1)
    await host.play("look-at-card", turn=1, card=0)
    await host.play("announce", turn=1, card=0, activity=activity)
    await guesser.sync()
    return host, guesser, *[await server.phone(host.code) for _ in range(onlookers)]


def guess(text):
    return {"game": 1, "move": {"type": "make-guess", "turn": 1, "card": 0, "text": text}}


def dark_modules(svg):
    """The (row, column) of each dark module in a QR code's picture, from its top left corner."""
    (path,) = (
        element.get("d")
        for element in ElementTree.parse(io.BytesIO(svg)).iter()
        if element.get("stroke", "#fff") != "#fff"
    )
    dark, x, y = set(), 0.0, 0.0
    for step, numbers in re.findall(r"([Mmh])([-0-9. ]+)", path):
        across, *down = map(float, re.findall(r"-?[0-9.]+", numbers))
        if step == "h":
            dark |= {(int(y), int(x) + module) for module in range(int(across))}
        x, y = x + across, y + sum(down)
    top, left = min(dark)
    return {(row - top, column - left) for row, column in dark}


def modules_of(url):
    matrix = segno.make_qr(url, error="m").matrix
    return {(y, x) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
