"""Generated nonsense. The `serve` fixture fails any test in which a traceback is logged."""

import asyncio
import copy
import json
import re
from contextlib import suppress
from functools import reduce
from random import Random

from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st
from yarl import URL

from picknight.games import GAMES
from picknight.room.applying import apply, unopened
from picknight.runtime.rows import decode
from picknight.server.http import ADMISSION, read_body
from picknight.server.reading import nests_deeper
from picknight.server.routes import rooms
from tests.server.helpers import (
    HANDSHAKE,
    bearer,
    eventually,
    frame,
    guess,
    live,
    performing,
    raw_connection,
    refusals,
    verdict,
)

NASTY = [
    *(b"NaN", b"-Infinity", b"1e999", b"-1", b"0.5", b"-0", b"9" * 19, b"9" * 30, b"9" * 5000),
    *(b"null", b"true", b"[]", b"{}", b'""', b'"\\ud800"', b'"\\udfff\\ud800"', b'"\\u0000"'),
    *(b'"\x00"', b'"\xff\xfe"', b'"\xed\xa0\x80"', b'"' + b"a" * 300 + b'"', b'"%s{0}<b>"'),
    *(b"[" * 5000, b"[" * 3000 + b"]" * 3000, b'{"a":' * 2000 + b"1" + b"}" * 2000),
    *(b'{"\\ud800": 1}', b'{"\xff": 1}', b'{"type": "\xff"}', b'{"type": 3}'),
]
COMMANDS = [
    {"type": "rename", "player": 1, "name": "Eve"},
    {"type": "hand-seat", "player": 1, "device": 3},
    {"type": "change-settings", "team_names": ["a", "b"], "variant": {"numbers": 6}, "seats": 3},
    {"type": "add-words", "words": ["cat"]},
    {"type": "use-deck", "deck": "a"},
    {"type": "start", "game": 2},
    {"type": "play", **guess("cat")},
    {"type": "play", "game": 1, "move": {"type": "pick-card", "round": 1, "card": "red-1"}},
    {"type": "play", "game": 1, "move": {"type": "pass-card", "turn": 1, "card": 0}},
]
MESSAGES = [
    {"type": "hello", "code": "AAAA", "token": "t" * 22, "tv": False},
    {"type": "ping", "sent": 1},
    {"type": "watch", "surface": "1-1-0"},
    {"type": "touch", "surface": "1-1-0", "first": 0, "edits": [[8, 0, 1, 1]]},
    {"type": "signal", "to": 1, "data": "x"},
    {"type": "send-media", "kind": "audio", "data": "AAAA"},
    {"type": "ask-media", "got": 1},
    *({"type": "do", "id": "a", "command": command} for command in COMMANDS),
]


def spoilt(message):
    """The message with each of its values in turn replaced by each nasty one."""
    message = copy.deepcopy(message)

    def walk(holder):
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            value, holder[key] = holder[key], "HERE"
            text = json.dumps(message).encode()
            yield from (text.replace(b'"HERE"', nasty) for nasty in NASTY)
            holder[key] = value
            if isinstance(value, dict | list):
                yield from walk(value)

    return list(walk(message))


def garbled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        filler = chance.choice([chance.randbytes(1), chance.choice(NASTY)[:40], b"", b"%", b"\r\n"])
        data[at : at + chance.choice([0, 1, 1, 5, 500])] = filler
    return bytes(data)


async def answered(phone):
    """Like `sync`, but not fooled by the pongs that some nonsense earns."""
    since = len(phone.messages)
    await phone.send(type="ping", sent=12345.5)
    await phone.next("pong", since=since, sent=12345.5)


async def throw(server, data, *, vanish=False):
    """Send bytes on a new connection. Returns the start of whatever comes back."""
    reader, writer = await raw_connection(server)
    writer.write(data)
    answer = b""
    # Some nonsense is the start of a request, and rightly gets no answer.
    with suppress(ConnectionError, TimeoutError):
        if not vanish:
            answer = await asyncio.wait_for(reader.read(200), 0.4)
    writer.transport.abort()
    return answer


async def test_nothing_that_an_onlooker_sends_changes_the_game(serve):
    server = await serve("all=off")
    host, _, onlooker = await performing(server, "drawing", onlookers=1)
    before, chance = live(server).writer.seq, Random(1)
    nonsense = NASTY + [data for message in MESSAGES for data in spoilt(message)]
    nonsense += [garbled(json.dumps(chance.choice(MESSAGES)).encode(), chance) for _ in range(2000)]
    since = len(onlooker.messages)
    for start in range(0, len(nonsense), 200):
        for data in nonsense[start : start + 200]:
            await onlooker.ws.send_frame(data, chance.choice([1, 2]))
        await answered(onlooker)
    assert len(refusals(onlooker, since)) > 0.95 * len(nonsense)
    assert "done" not in {message["type"] for message in onlooker.messages}
    assert live(server).writer.seq == before
    await host.play("mark-guessed", turn=1, card=0)


async def test_an_owners_odd_values_are_refused_or_stored_soundly(serve):
    server = await serve("all=off")
    host, guesser = await performing(server, "drawing")
    (lobby,) = await server.room("Cy")
    for phone in (host, guesser, lobby):
        (room,) = (r for r in server.manager.rooms.values() if r.writer.state.code == phone.code)
        rows, since = room.writer.seq, len(phone.messages)
        for place, message in enumerate(MESSAGES):
            for number, data in enumerate(spoilt(message)):
                await phone.ws.send_bytes(
                    data.replace(b'"id": "a"', b'"id": "%d-%d"' % (place, number))
                )
            await answered(phone)
        done = {m["id"] for m in phone.messages[since:] if m["type"] == "done"}
        assert room.writer.seq - rows <= len(done)
        stored = await server.manager.services.log.read(room.writer.id)
        events = [event for row in stored for event in decode(GAMES, row.body)]
        assert reduce(apply, events, unopened(GAMES)) == room.writer.state


async def test_a_spoilt_hello_gets_a_goodbye(serve):
    server = await serve("all=off")
    for data in NASTY + spoilt(MESSAGES[0]):
        async with server.http.ws_connect(server.url + "ws") as ws:
            await ws.send_bytes(data)
            assert [answer.json()["type"] async for answer in ws] == ["goodbye"]


async def test_a_spoilt_body_gets_a_reason_and_makes_no_room(serve):
    server = await serve("all=off")
    made = 0
    for data in NASTY + spoilt({"tv": False, "settings": COMMANDS[2]}) + [b" " * 70_000]:
        status, _ = await verdict(server, "api/rooms", "POST", data=data, headers=bearer())
        assert status in (201, 400, 413), data[:80]
        made += status == 201
    assert await server.manager.services.log.count_rooms() == made < 30


async def test_every_route_refuses_nonsense_without_a_fault(serve):
    server = await serve("all=off")
    ada, _ = await server.room("Ada", "Ben")
    fillers = ["1", ada.code, "%00", "%ff%ed%a0%80", "9" * 40]
    bodies = [b"", b"\xff\x00", b"[" * 5000, b'{"\\ud800": NaN}', b"9" * 5000]
    for route in server.app.router.routes():
        for filler, body in zip(fillers, bodies, strict=True):
            path = re.sub(r"\{\w+\}", filler, route.resource.canonical.replace("{code}", ada.code))
            query = "&".join(f"{name}={filler}" for name in ("name", "title", "language", "set"))
            url = URL(f"{server.url}{path[1:]}?{query}", encoded=True)
            async with server.http.request(
                route.method, url, data=body, headers=bearer(ada.token)
            ) as answer:
                assert answer.status < 500, (route, filler)
    await ada.do("start", game=1)


async def test_stalled_uploads_cannot_fill_memory_or_keep_a_room_from_being_made(
    serve, monkeypatch
):
    async def measure(request):
        return web.json_response(len(await read_body(request, 10_000)))

    monkeypatch.setattr(rooms, "routes", [*rooms.routes, web.post("/measure", measure)])
    server = await serve("body-bytes=100", "arriving-bytes=1000")
    admission = server.app[ADMISSION]
    _, stalled = await raw_connection(server)
    stalled.write(
        b"POST /measure HTTP/1.1\r\nHost: a\r\nContent-Length: 2000\r\n\r\n" + bytes(1000)
    )
    await eventually(lambda: admission.arriving == 1000)
    assert await verdict(server, "measure", "POST", data=bytes(500)) == (503, "busy")
    assert await verdict(server, "api/rooms", "POST", data=b"{}", headers=bearer()) == (201, None)
    stalled.close()
    await eventually(lambda: admission.arriving == 0)
    assert await verdict(server, "measure", "POST", data=bytes(500)) == (200, None)


async def test_broken_http_and_frames_and_clients_that_vanish(serve, caplog):
    server = await serve("all=off", trusted_proxies=("127.0.0.1",))
    host, guesser = await performing(server, "drawing")
    before, chance = live(server).writer.seq, Random(2)
    code, token = host.code.encode(), guesser.token.encode()
    headers = b"Host: localhost\r\nAuthorization: Bearer %s\r\nOrigin: http://localhost\r\n" % token
    headers += b"X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-Host: localhost\r\n"
    hello = frame(b'{"type": "hello", "code": "%s", "token": "%s"}' % (code, token))
    paths = [b"/", b"/qr/KMRT.svg", b"/metrics", b"/api/rooms/%s/games/1/gallery/1-1-0" % code]
    post = b"POST /api/rooms HTTP/1.1\r\n" + headers
    honest = [
        *(b"GET %s HTTP/1.1\r\n%s\r\n" % (path, headers) for path in paths),
        post + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
        post + b"Content-Encoding: gzip\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n{}",
        HANDSHAKE + hello + frame(b"{", 0x01) + frame(b"", 0x89) + frame(b"}", 0x80),
    ]
    hosts = [b"", b"[", b"[::", b"a:b", b"a:99999", b"\xff", b"a b", b"xn--", b"a@b", b"." * 200]
    hosts += [
        b"xn--a.xn--0",
        b"a" * 200,
        b"[1.2.3.4]",
        b"[::1]:0",
        b"999.999.999.999",
        b"%00",
        b"[]@",
    ]
    targets = [b"http://%s/" % bad for bad in hosts] + [b"//", b"*", b"/%", b"/assets/..%2fbuild"]
    targets += [b"/api/rooms/%s/games/1/gallery" % c for c in (b"%00", b"%ff", b"%ed%a0%80")]
    nonsense = [request.replace(b"localhost", bad) for request in honest for bad in hosts]
    nonsense += [
        b"%s %s HTTP/1.1\r\n%s\r\n" % (verb, target, headers)
        for verb in (b"GET", b"CONNECT")
        for target in targets
    ]
    nonsense += [
        HANDSHAKE.replace(b"AAAA", b"\xff", 1),
        HANDSHAKE.replace(b"Host:", b"Sec-WebSocket-Protocol: %s\r\nHost:" % token),
    ]
    nonsense += [HANDSHAKE + hello + frame(b"\xff\xff\xff", first) for first in range(0, 256, 7)]
    nonsense += [
        b"GET / HTTP/1.1\r\n\r\n",
        b"GET /\r\n\r\n",
        b"GET / HTTP/1.0\r\n\r\n",
        b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
    ]
    nonsense += [garbled(chance.choice(honest), chance) for _ in range(700)]
    statuses = set()
    for start in range(0, len(nonsense), 250):
        answers = await asyncio.gather(*(throw(server, d) for d in nonsense[start : start + 250]))
        statuses |= {int(answer[9:12]) for answer in answers if answer}
    assert {101, 200, 400, 404} <= statuses and max(statuses) < 500
    for request in honest[-3:]:
        for end in (*range(0, len(request), 9), len(request)):
            await throw(server, request[:end], vanish=True)

    await host.sync()
    await eventually(lambda: len(server.app[ADMISSION].sockets) <= 2)
    (room,) = (r for r in server.manager.rooms.values() if r.writer.state.code == host.code)
    assert room.writer.state.match.tables[0].turn.slots[0].result is None
    assert room.writer.seq - before == room.writer.state.last_device - 2
    assert host.code not in caplog.text and guesser.token not in caplog.text
    await host.play("mark-guessed", turn=1, card=0)


async def test_a_request_that_never_ends_is_cut_off(serve):
    server = await serve("idle-seconds=0.1", "body-seconds=0.05")
    post = b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer " + b"t" * 22
    for start, answer in ((b"GET / HTT", b""), (post + b"\r\nContent-Length: 9\r\n\r\n{", b"408")):
        reader, writer = await raw_connection(server)
        writer.write(start)
        assert (await reader.read(12))[9:] == answer
        writer.close()


def depth(value):
    inside = value.values() if isinstance(value, dict) else value
    return 1 + max(map(depth, inside), default=0) if isinstance(value, dict | list) else 0


TEXT = st.text('[]{}"\\a', max_size=6)


@given(
    st.recursive(TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=20)
)
def test_nesting_is_measured_exactly_whatever_the_strings_hold(value):
    data = json.dumps(value).encode()
    assert [nests_deeper(data, most) for most in range(1, 6)] == [
        depth(value) > most for most in range(1, 6)
    ]
