"""The same messages as a socket's, over plain requests."""

import asyncio
import json
import secrets
from itertools import count, cycle

import pytest

from picknight.server import polling
from picknight.server.http import ADMISSION
from picknight.server.polling import LINES
from tests.harness import StillClock, running_server, updated
from tests.server.helpers import NO_ROOM, ask, bearer, eventually, new_room, verdict
from tests.server.test_tunnel import TUNNELLED
from tests.services import Postgres, Redis


class Poller:
    """Takes its servers in turn, as a load balancer would."""

    def __init__(self, *servers, headers=None):
        self.servers, self.headers = cycle(servers), headers or {}
        self.numbers = {action: count(1) for action in ("send", "receive", "close")}
        self.view, self.messages, self.line = {}, [], None

    async def open(self, code):
        hello = {"type": "hello", "code": code, "token": secrets.token_urlsafe(16), "patches": True}
        self.line = (await self._post("poll", json.dumps(hello)))["line"]
        return self

    async def ask(self, action, *messages):
        path = f"poll/{action}/{next(self.numbers[action])}"
        return await self._post(path, "\n".join(map(json.dumps, messages)))

    async def _post(self, path, body):
        headers = bearer(self.line) | self.headers
        response = await ask(next(self.servers), path, "POST", data=body, headers=headers)
        answer = await response.json()
        for message in answer.get("messages", ()):
            self.messages.append(message)
            self.view = updated(self.view, message)
        return answer

    async def do(self, **command):
        """The answer's type, or the refusal's code."""
        await self.ask(
            "send", {"type": "do", "id": (id := secrets.token_hex(4)), "command": command}
        )
        while not (answers := [m for m in self.messages if m.get("id") == id]):
            assert "messages" in await self.ask("receive")
        return answers[0].get("reason", {}).get("code", "done")


def names(view):
    return [member["name"] for member in view["members"]]


async def test_a_poller_and_a_socket_share_a_room(server):
    (ada,) = await server.room("Ada")
    ben = await Poller(server).open(ada.code)
    assert ben.messages[0]["join_url"] == ada.messages[0]["join_url"]
    assert await ben.do(type="join", name="Ben") == "done"
    assert names(ben.view["room"]) == ["Ada", "Ben"]
    waiting = asyncio.create_task(ben.ask("receive"))
    await ada.do("rename", player=1, name="Ava")
    await waiting
    assert (ben.messages[-1]["type"], ben.view["room"]) == ("patch", ada.room)
    await ben.ask("close")
    await ada.until(lambda: not ada.room["members"][1]["online"])
    assert not server.app[LINES].lines


async def test_a_line_has_a_sockets_limits_and_spares_its_addresses_requests(serve):
    server = await serve("commands=1/60", "requests=5/60", "address-sockets=1", "polls=20/60")
    ben = await Poller(server).open(code := await new_room(server))
    assert [await ben.do(type="join", name="Ben") for _ in range(2)] == ["done", "slow-down"]
    (goodbye,) = (await Poller(server).open(code)).messages
    assert goodbye["reason"]["details"]["limit"] == "address-sockets"
    while "messages" in (answer := await ben.ask("send")):
        pass
    assert answer["details"]["limit"] == "polls"
    await eventually(lambda: not server.app[ADMISSION].sockets)


async def test_a_goodbye_is_delivered_and_then_the_line_is_gone(server):
    poller = await Poller(server).open(NO_ROOM)
    assert [m["reason"]["code"] for m in poller.messages] == ["no-such-room"]
    assert (await poller.ask("receive"))["code"] == "no-such-line"
    assert not server.app[LINES].lines


@pytest.mark.parametrize("action", ["send", "receive"])
@pytest.mark.parametrize("number", [0, 2])
async def test_a_request_out_of_turn_ends_the_line(server, action, number):
    poller = await Poller(server).open(await new_room(server))
    for path in (f"poll/{action}/{number}", "poll/send/1"):
        assert await verdict(server, path, "POST", headers=bearer(poller.line)) == (
            404,
            "no-such-line",
        )


@pytest.mark.parametrize("body", [b"", b"\xff", b"[]", b'{"type":"ping","sent":1}'])
async def test_a_line_that_does_not_begin_with_hello_is_told_goodbye(server, body):
    answer = await (await ask(server, "poll", "POST", data=body)).json()
    assert [message["type"] for message in answer["messages"]] == ["goodbye"]


async def test_a_quiet_poll_is_answered_and_a_line_that_stops_polling_is_let_go(serve):
    server = await serve("heartbeat-seconds=1")
    poller = await Poller(server).open(await new_room(server))
    assert await poller.ask("receive") == {"messages": []}
    await eventually(lambda: not server.app[LINES].lines and not server.app[ADMISSION].sockets)


async def test_only_so_many_polls_are_kept_waiting_in_the_tunnel(serve, monkeypatch):
    monkeypatch.setattr(polling, "MOST_HELD_IN_TUNNEL", 1)
    server = await serve("heartbeat-seconds=600", share=True)
    code = await new_room(server)
    first, second = [await Poller(server, headers=TUNNELLED).open(code) for _ in range(2)]
    waiting = asyncio.create_task(first.ask("receive"))
    await eventually(lambda: server.app[LINES].held_in_tunnel == 1)
    assert await second.ask("receive") == {"messages": []}
    assert await second.do(type="join", name="Ben") == "done"
    assert (await waiting)["messages"]
    assert server.app[LINES].held_in_tunnel == 0


async def test_any_process_of_a_cluster_answers_for_a_line(tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "FORWARDING_SECONDS", 1)
    clock = StillClock()
    with Postgres(fsync=False) as postgres, Redis() as redis:
        config = {"database": postgres.new_database(), "broker": redis.url}
        async with running_server(tmp_path, clock, **config) as there:
            async with running_server(tmp_path, clock, seed=2, **config) as here:
                (ada,) = await there.room("Ada")
                ben = await Poller(here, there, there).open(ada.code)
                for name in ("Ben", "Cy", "Di"):
                    assert await ben.do(type="join", name=name) == "done"
                assert await ben.do(type="lock", locked=True) == "not-the-owner"
                assert names(ben.view["room"]) == ["Ada", "Ben", "Cy", "Di"]
            gone = await verdict(there, "poll/send/5", "POST", headers=bearer(ben.line))
            assert gone == (404, "no-such-line")
