"""Databases from earlier releases open whole. `freeze.py` makes them."""

import json
import shutil
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from picknight.games import GAMES
from picknight.room.events import RoomEvent
from picknight.room.placeholders import GameEvent, GameOpening
from tests.runtime.freeze import FIXTURES
from tests.runtime.helpers import move, sync, watched

FROZEN = sorted(FIXTURES.iterdir())


def as_known_then(now, then):
    """Without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known_then, now, then))
    return now


async def same_screens(server, screens, **match):
    phones = [await server.phone(s["room"]["code"], token=s["token"]) for s in screens]
    await sync(*phones)
    for phone, then in zip(phones, screens, strict=True):
        if match:
            then["room"]["match"] |= match
        now = {"token": phone.token, "room": phone.room, "you": phone.you, "table": phone.table}
        assert as_known_then(now, then) == then
    return phones


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda folder: folder.name)
async def test_a_frozen_database_gives_what_its_players_saw(serve, tmp_path, clock, frozen):
    expected = json.loads((frozen / "expected.json").read_text())
    shutil.copy(frozen / "picknight.db", tmp_path)
    clock.time = expected["now"] + 3_600_000
    server = await serve(tmp_path)

    owner, *_ = await same_screens(server, expected["finished"])
    for path, then in expected["downloads"].items():
        async with owner.get(path) as answer:
            assert as_known_then(await answer.json(), then) == then

    paused = {"paused": "outage", "paused_at": expected["now"]}
    host, guesser, *_ = await same_screens(server, expected["running"], **paused)
    assert host.table["phase"]["ends"] - expected["now"] == expected["time_left"]
    assert await watched(guesser) == expected["surface"]
    await host.do("resume")
    await host.do("play", **move("mark-guessed", card=0))


def test_the_frozen_databases_hold_every_type_of_event():
    unions = map(GAMES.complete, (RoomEvent, GameEvent, GameOpening))
    known = {event.__struct_config__.tag for union in unions for event in get_args(union)}
    frozen = set()
    for folder in FROZEN:
        address = (folder / "picknight.db").as_uri() + "?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as db:
            for (body,) in db.execute("SELECT body FROM log"):
                for event in json.loads(body)["events"]:
                    inner = [event.get("event", event), *event.get("openings", ())]
                    frozen |= {each["type"] for each in (event, *inner)}
    assert known - frozen == set(), "freeze a database that holds these: see freeze.py"
    assert frozen - known == set(), "a stored event must be understood for ever"
