"""What the runtime's tests share."""

import asyncio
import json
from base64 import b64encode

from picknight.server.http import CONFIG
from picknight.store.log import Unavailable
from tests.store.helpers import copy_as_killed

TURN = 150_000


def live(server):
    (room,) = server.manager.rooms.values()
    return room


def database_file(server):
    return server.app[CONFIG].data / "picknight.db"


def copy_database(server, folder):
    return copy_as_killed(server.app[CONFIG].data, folder)


async def stored(server, type):
    """The events of that type in the one room's log."""
    rows = await server.manager.services.log.read(live(server).writer.id)
    events = [event.get("event", event) for row in rows for event in json.loads(row.body)["events"]]
    return [event for event in events if event["type"] == type]


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (the server has no event to wait on)
            await asyncio.sleep(0.002)


async def sync(*phones):
    for phone in phones:
        await phone.sync()


async def hang_up(*phones):
    """Returns once the servers know."""
    for phone in phones:
        await phone.ws.close()
        viewers = live(phone.server).viewers
        await eventually(lambda: phone.you["device"] not in viewers.devices)  # noqa: B023


async def move_to(server, *phones):
    for phone in phones:
        await phone.ws.close()
        await phone.connect(server)
    await sync(*phones)


def break_once(monkeypatch, log, method, *, landing):
    """The next call is `Unavailable`. With `landing`, its write happens all the same."""
    real = getattr(log, method)

    async def broken(*arguments):
        monkeypatch.setattr(log, method, real)
        if landing:
            await real(*arguments)
        raise Unavailable("the answer was lost")

    monkeypatch.setattr(log, method, broken)


async def drafting(server, people=4, **settings):
    names = ("Ada", "Ben", "Cy", "Di")[:people]
    phones = await server.room(*names, game="pick-and-pass", **settings)
    await phones[0].do("start", game=1)
    await sync(*phones)
    return phones


def pick(phone, place=0):
    """The fields of a `play` command."""
    table = phone.table
    move = {"type": "pick-card", "round": table["round"], "card": table["hand"][place]}
    return {"game": phone.room["match"]["number"], "move": move}


def move(type, **fields):
    return {"game": 1, "move": {"type": type, "turn": 1, **fields}}


async def begin_turn(phones):
    """Name the Host and turn the timer. Returns the Host's phone."""
    await phones[0].sync()
    turn, player = phones[0].table["turn"], phones[0].table["phase"]["suggested"]
    host = next(phone for phone in phones if phone.you["player"] == player)
    await host.play("name-host", turn=turn, host=player)
    await host.play("turn-timer", turn=turn)
    return host


async def show_card(host, card, activity=None):
    """Look at the card and announce it. Returns its word."""
    turn = host.table["turn"]
    await host.play("look-at-card", turn=turn, card=card)
    face = host.table["phase"]["face"]
    await host.play("announce", turn=turn, card=card, activity=activity or min(face["points"]))
    return face["word"]


async def performing(server, activity="drawing"):
    """The Host, who is also the owner, the guesser and two opponents, with card 0 announced."""
    phones = await server.room("Ada", "Ben", "Cy", "Di", place="apart", activities=[activity])
    await phones[0].do("change-settings", youngest=1)
    await phones[0].do("start", game=1)
    assert await begin_turn(phones) is phones[0]
    await show_card(phones[0], 0)
    await sync(*phones)
    return phones[0], phones[2], phones[1], phones[3]


def time_left(phone):
    match = phone.room["match"]
    now = match["paused_at"] or live(phone.server).writer.now()
    return phone.table["phase"]["ends"] - (now - match["paused_for"])


def strokes(first, end):
    return [[1, number, number, -number] for number in range(first, end)]


async def send_live(phone, **message):
    """The refusal's code, or None if there was none."""
    since = len(phone.messages)
    await phone.send(**message)
    await phone.sync()
    refusals = [m for m in phone.messages[since:] if m["type"] == "refusal"]
    return refusals[0]["reason"]["code"] if refusals else None


def draw(phone, first, end, surface="1-1-0"):
    return send_live(phone, type="touch", surface=surface, first=first, edits=strokes(first, end))


def picture(phone, surface="1-1-0"):
    """The surface as the messages so far build it. A gap in them fails the test."""
    edits = []
    for message in phone.messages:
        if message["type"] == "edits" and message["surface"] == surface:
            edits = [] if message["whole"] else edits
            assert message["first"] <= len(edits)
            edits += message["edits"][len(edits) - message["first"] :]
    return edits


async def watched(phone, surface="1-1-0"):
    assert await send_live(phone, type="watch", surface=surface) is None
    return picture(phone, surface)


def signals(phone):
    return [(m["sender"], m["data"]) for m in phone.messages if m["type"] == "signalled"]


FRAMES = {
    "video": b64encode(b"\xff\xd8\xff frame-of-a-picture").decode(),
    "audio": b64encode(b"frame-of-sound").decode(),
}


def send_frame(phone, kind, data=None):
    return send_live(phone, type="send-media", kind=kind, data=data or FRAMES[kind])


def ask_media(phone, got=None):
    return send_live(phone, type="ask-media", got=got)


def frames(phone):
    return [(m["kind"], m["data"]) for m in phone.messages if m["type"] == "media"]
