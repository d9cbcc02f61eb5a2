"""Long polling, for a client whose WebSocket will not open.

A line lives in the process that opened it, and its id says which. Any other process passes a
request on through the broker, so a cluster needs no sticky routing.
"""

import asyncio
import secrets
from collections.abc import Coroutine
from typing import Any, assert_never, cast

import msgspec
from aiohttp import web

from picknight.engine import Refused, Tagged
from picknight.room.views import Reason
from picknight.runtime.services import Services
from picknight.server.admission import Admission
from picknight.server.callers import through_tunnel
from picknight.server.connection import serve_connection
from picknight.server.http import ADMISSION, CONFIG, json, read_body, token_of, visitor
from picknight.server.monitor import logger
from picknight.server.polled_line import Action, PolledLine, no_such_line

MOST_HELD_IN_TUNNEL = 100
"""The tunnel carries 200 requests at once. Further polls are answered without waiting."""

FORWARDING_SECONDS = 3


class _Poll(Tagged, frozen=True):
    line: str
    action: Action
    number: int
    body: bytes
    wait: float


class _Forwarded(Tagged, frozen=True):
    id: str
    sender: str
    poll: _Poll


class _Answered(Tagged, frozen=True):
    id: str
    messages: list[bytes]
    refusal: Reason | None = None


_decode = msgspec.msgpack.Decoder(_Forwarded | _Answered).decode


class PolledLines:
    def __init__(self, services: Services, admission: Admission) -> None:
        self._services, self._admission = services, admission
        self.lines: dict[str, PolledLine] = {}
        self.held_in_tunnel = 0
        self._awaited: dict[str, asyncio.Future[_Answered]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        if not services.alone:
            services.bus.subscribe(f"polls:{services.process}", self._hear)

    def open(self, request: web.Request) -> tuple[str, PolledLine]:
        id = f"{self._services.process}-{secrets.token_hex(16)}"
        line = self.lines[id] = PolledLine(self._admission, lambda: self.lines.pop(id, None))
        self._start(serve_connection(request, line))
        return id, line

    async def answer(self, poll: _Poll) -> list[bytes]:
        if line := self.lines.get(poll.line):
            return await line.answer(poll.action, poll.number, poll.body, poll.wait)
        process = poll.line.partition("-")[0]
        if process == self._services.process or not self._services.bus.connected:
            raise no_such_line()
        id = secrets.token_hex(8)
        self._awaited[id] = asyncio.get_running_loop().create_future()
        self._publish(process, _Forwarded(id, self._services.process, poll))
        try:
            answered = await asyncio.wait_for(self._awaited[id], poll.wait + FORWARDING_SECONDS)
        except TimeoutError:
            raise no_such_line() from None
        finally:
            del self._awaited[id]
        if reason := answered.refusal:
            raise Refused(reason.code, reason.message, **reason.details)
        return answered.messages

    async def close(self, app: web.Application) -> None:
        for line in list(self.lines.values()):
            line.end()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _hear(self, data: bytes) -> None:
        try:
            message: _Forwarded | _Answered = _decode(data)
        except msgspec.DecodeError:
            # The bus's own empty message, or one from a later release.
            return
        match message:
            case _Forwarded():
                self._start(self._answer_forwarded(message))
            case _Answered():
                if (awaited := self._awaited.get(message.id)) and not awaited.done():
                    awaited.set_result(message)
            case _:
                assert_never(message)

    async def _answer_forwarded(self, forwarded: _Forwarded) -> None:
        try:
            answered = _Answered(forwarded.id, await self.answer(forwarded.poll))
        except Refused as refusal:
            answered = _Answered(forwarded.id, [], Reason.of(refusal))
        self._publish(forwarded.sender, answered)

    def _publish(self, process: str, message: _Forwarded | _Answered) -> None:
        self._services.bus.publish(f"polls:{process}", msgspec.msgpack.encode(message))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A polled line failed", exc_info=error)


LINES = web.AppKey("lines", PolledLines)
routes = web.RouteTableDef()


@routes.post("/poll")
async def open_line(request: web.Request) -> web.Response:
    admission = request.app[ADMISSION]
    visitor(request).take("connections", admission.now())
    hello = await read_body(request, admission.limits.message_bytes)
    id, line = request.app[LINES].open(request)
    line.put(hello or b"\n")
    messages = await line.take(admission.limits.heartbeat_seconds)
    return json({"line": id, "messages": [msgspec.Raw(message) for message in messages]})


@routes.post(r"/poll/{action:send|receive|close}/{number:[0-9]{1,9}}")
async def poll_line(request: web.Request) -> web.Response:
    lines, limits = request.app[LINES], request.app[ADMISSION].limits
    action, number = cast(Action, request.match_info["action"]), int(request.match_info["number"])
    id, body = token_of(request), await read_body(request, limits.frame_bytes)
    tunnelled = through_tunnel(request, request.app[CONFIG])
    waits = action == "receive" and not (tunnelled and lines.held_in_tunnel >= MOST_HELD_IN_TUNNEL)
    lines.held_in_tunnel += (held := waits and tunnelled)
    try:
        wait = limits.heartbeat_seconds if waits else 0
        messages = await lines.answer(_Poll(id, action, number, body, wait))
    finally:
        lines.held_in_tunnel -= held
    # A line has a rate of its own, or a class that watches a drawing would use up its address's.
    visitor(request).give_back("requests")
    return json({"messages": [msgspec.Raw(message) for message in messages]})
