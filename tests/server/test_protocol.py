"""docs/protocol.md is run, and held to the code."""

import asyncio
import json
import re
import sys
from pathlib import Path
from typing import get_args

import pytest

import picknight
from picknight.games import GAMES
from picknight.room.commands import RoomCommand
from picknight.room.placeholders import GameMove
from picknight.runtime import room_manager
from picknight.runtime.messages import ServerMessage
from picknight.server.messages import ClientMessage
from tests.proxy import HOSTING, documented

PROTOCOL = HOSTING.with_name("protocol.md")
PAGE = PROTOCOL.read_text(encoding="utf-8")


async def test_the_example_client_plays_a_whole_game(server):
    client = await asyncio.create_subprocess_exec(
        sys.executable, "-c", documented("python", PROTOCOL), server.url, stdout=-1
    )
    printed, _ = await client.communicate()
    (room,) = server.manager.rooms.values()
    match = room.writer.state.match
    scores = match.rules.outcome(match.tables[0]).scores
    assert printed.decode().split() == ["Scores:", *map(str, scores)]


def part(whole, shown):
    if not isinstance(shown, dict) or not shown:
        return whole
    return {key: part(whole[key], value) for key, value in shown.items()}


async def test_the_worked_exchange_is_what_happens(serve, monkeypatch):
    monkeypatch.setattr(room_manager, "new_code", lambda chance, length: "KMRT")
    server = await serve(public_url="https://example.org/games/")
    await server.room("Ada")
    async with server.http.ws_connect(server.url + "ws") as ws:
        for line in documented("text", PROTOCOL).splitlines():
            if line[0] == ">":
                await ws.send_str(line[2:])
            else:
                shown = json.loads(line[2:])
                assert part(await ws.receive_json(timeout=30), shown) == shown


@pytest.mark.parametrize("union", [ClientMessage, ServerMessage, RoomCommand, GameMove])
def test_every_message_command_and_move_is_described_with_its_fields(union):
    paragraphs = [line for block in PAGE.split("\n\n") for line in re.split(r"\n(?=\|)", block)]
    for kind in get_args(GAMES.complete(union)):
        tag = kind.__struct_config__.tag
        fields = [f"`{name}`" for name in kind.__struct_fields__ if name != "turn"]
        places = [PAGE] if tag == "change-settings" else paragraphs
        assert any(all(word in text for word in (f"`{tag}`", *fields)) for text in places), tag


def test_every_refusal_code_is_listed():
    sources = Path(picknight.__file__).parent.rglob("*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in sources)
    raised = set(re.findall(r'\b(?:Refused|Reason)\(\s*"([a-z-]+)"', source))
    table = PAGE.partition("## Refusals")[2]
    listed = set(re.findall("[a-z-]+", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))))
    # A record is refused only by `picknight replay`.
    assert raised - listed == {"illegal-record"}, "list these under Refusals in docs/protocol.md"
    assert [code for code in listed if f'"{code}"' not in source] == []


async def test_every_route_is_listed(server):
    routes = {
        f"{route.method} {route.resource.canonical[1:]}"
        for route in server.app.router.routes()
        if route.method != "HEAD"
    }
    listed = set(re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) [^`?]+)", PAGE))
    assert routes - {"GET ", "GET {name}"} == listed
