"""A phone on a bad network, which keeps its own account of what it sent and was told."""

import asyncio
import json
import secrets
import socket
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

import aiohttp

from chaos.servers import Deployment

Json = dict[str, Any]

ANSWER_SECONDS = 15
FAULTS = {"cut_sockets": 0.01, "half_open_sockets": 0.005, "stalls": 0.002, "resends": 0.03}
"""The chance of each, for every command sent."""


class SocketLost(Exception):
    """The socket is of no more use."""


@dataclass
class Sent:
    """A command as the phone knows it. `verdict` is "done", a refusal's code, or None."""

    device: int
    id: str
    command: Json
    copies: int = 0
    verdict: str | None = None


@dataclass
class Network:
    """What all phones share. Players think for up to `think_time` seconds, but not in a `burst`."""

    deployment: Deployment
    http: aiohttp.ClientSession
    chance: Random
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    abandoned: list[aiohttp.ClientWebSocketResponse] = field(default_factory=list)
    burst: asyncio.Event = field(default_factory=asyncio.Event)
    think_time: float = 0.4

    async def think(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self.chance.uniform(0, self.think_time)):
                await self.burst.wait()


class Phone:
    """`room`, `you` and `table` are the last view that it has read."""

    def __init__(self, network: Network) -> None:
        self.network, self.token, self.code = network, secrets.token_urlsafe(16), ""
        self.room: Json = {}
        self.you: Json = {}
        self.table: Json = {}
        self.sent: list[Sent] = []
        self._ws: aiohttp.ClientWebSocketResponse | None = None

    async def fetch(self, method: str, path: str, body: Json | None = None) -> bytes:
        network, headers = self.network, {"Authorization": f"Bearer {self.token}"}
        while True:
            url = await network.deployment.any_url(network.chance) + path
            with suppress(aiohttp.ClientConnectionError):
                async with network.http.request(method, url, json=body, headers=headers) as answer:
                    if answer.status != 503:
                        answer.raise_for_status()
                        return await answer.read()
            await asyncio.sleep(0.2)

    async def listen(self) -> None:
        """Read one more message. It has no time limit, so a view that never comes is noticed."""
        if self._ws is None:
            await self._connect()
        else:
            with suppress(SocketLost):
                await self._read()

    async def attempt(self, command: Json) -> str:
        """Send the command under one id until it is done or refused for good."""
        if self._ws is None:
            await self._connect()
        self.sent.append(sent := Sent(self.you["device"], f"c{len(self.sent)}", command))
        while (verdict := await self._try(sent)) in (None, "unavailable", "busy"):
            if verdict:
                self.network.counts["refused_in_outage"] += 1
                await asyncio.sleep(0.3)
        sent.verdict = verdict
        if verdict == "done" and command["type"] == "play":
            self.network.counts["acknowledged"] += 1
        if self._happens("resends"):
            await self._resend()
        return verdict

    async def stop_reading(self) -> None:
        """Open a socket and never read it again."""
        await self._connect()
        self._abandon()
        self.network.counts["deaf_sockets"] += 1

    async def _resend(self) -> None:
        """Send an old command again, perhaps from before a kill."""
        old = self.network.chance.choice(self.sent[-200:])
        if old.verdict != "done":
            return
        if (verdict := await self._try(old)) not in (None, "unavailable", "done"):
            self.network.failures.append(f"{self.code}: {old} was sent again and got {verdict}")

    async def _try(self, sent: Sent) -> str | None:
        """The answer, or None if the socket went first."""
        if self._ws is None:
            await self._connect()
        assert self._ws is not None
        sent.copies += 1
        try:
            await self._ws.send_json({"type": "do", "id": sent.id, "command": sent.command})
            if self._happens("cut_sockets") and (link := self._ws.get_extra_info("socket")):
                link.shutdown(socket.SHUT_RDWR)
                raise SocketLost
            if self._happens("half_open_sockets"):
                raise SocketLost
            if self._happens("stalls"):
                await asyncio.sleep(self.network.chance.uniform(0.3, 1.5))
            async with asyncio.timeout(ANSWER_SECONDS):
                while (answer := await self._read()).get("id") != sent.id:
                    pass
        except (SocketLost, OSError):
            self.network.counts["unanswered"] += 1
            self._abandon()
            return None
        return "done" if answer["type"] == "done" else answer["reason"]["code"]

    async def _connect(self) -> None:
        network = self.network
        while True:
            url = await network.deployment.any_url(network.chance)
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    self._ws = await network.http.ws_connect(url + "ws")
                    hello = {"type": "hello", "code": self.code, "token": self.token}
                    await self._ws.send_json(hello)
                    while (await self._read())["type"] != "view":
                        pass
                    return
            except (SocketLost, OSError, aiohttp.ClientError):
                self._abandon()
                await asyncio.sleep(0.2)

    async def _read(self) -> Json:
        assert self._ws is not None
        try:
            frame = await self._ws.receive()
        except OSError:
            frame = None
        if frame is None or frame.type is not aiohttp.WSMsgType.TEXT:
            self._abandon()
            raise SocketLost
        message: Json = json.loads(frame.data)
        if message["type"] == "view":
            self.room = message.get("room", self.room)
            self.you, self.table = message["you"], message["table"]
        elif message["type"] == "goodbye" and not message["retry"]:
            raise RuntimeError(f"{self.code}: a phone was sent away: {message['reason']}")
        return message

    def _abandon(self) -> None:
        """Stop using the socket, without telling the server."""
        if self._ws is not None and not self._ws.closed:
            self.network.abandoned.append(self._ws)
        self._ws = None

    def _happens(self, fault: str) -> bool:
        if happens := self.network.chance.random() < FAULTS[fault]:
            self.network.counts[fault] += 1
        return happens
