"""Getting in: the rows of "Joining" that the server answers for, and the limits at the door."""

import asyncio
import secrets

import aiohttp
import ifaddr
import pytest

from picknight.games import GAMES
from picknight.runtime import room_manager
from picknight.server import listening, serving
from picknight.server.config import Config
from picknight.server.http import ADMISSION, CONFIG
from tests.harness import Phone, Server
from tests.server.helpers import (
    NO_ROOM,
    ask,
    bearer,
    dark_modules,
    eventually,
    greeting,
    modules_of,
    new_room,
    verdict,
)


async def qr_code(server, **options):
    return dark_modules(await (await server.http.get(server.url + "qr/KMRT.svg", **options)).read())


async def test_a_tv_on_localhost_shows_the_lan_address(tmp_path, monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.23"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(serving, "listen", lambda _, port: listening.listen("127.0.0.1", port))
    async with (
        aiohttp.ClientSession() as http,
        serving.serving(Config(tmp_path, port=0), GAMES) as app,
    ):
        server, port = Server(app, http, None), app[CONFIG].port
        lan = modules_of(f"http://192.168.1.23:{port}/#KMRT")
        assert await qr_code(server) == lan
        assert await qr_code(server, headers={"Host": f"localhost:{port}"}) == lan
        assert await qr_code(server, headers={"Host": "[bad"}) == lan
        by_name = await qr_code(server, headers={"Host": "den.local:80"})
        assert by_name == modules_of("http://den.local/#KMRT") != lan


async def test_the_public_url_is_in_the_qr_code_whatever_the_host_header(serve):
    server = await serve(public_url="https://example.org:8443/games")
    expected = modules_of("https://example.org:8443/games/#KMRT")
    assert await qr_code(server, headers={"Host": "other.example"}) == expected


@pytest.mark.parametrize("typed", [" kmrt ", "k m-r t", "ＫＭＲＴ"])
async def test_a_code_is_read_as_people_type_it(server, monkeypatch, typed):
    monkeypatch.setattr(room_manager, "new_code", lambda chance, length: "KMRT")
    await new_room(server)
    assert (await server.phone(typed)).room["code"] == "KMRT"


async def test_a_class_of_fifty_behind_one_address_meets_no_limit(server):
    code = await new_room(server)

    async def arrive(number):
        for _ in range(20):
            assert (await ask(server, "assets/main.js")).status == 200
        assert [await greeting(server, NO_ROOM) for _ in range(2)] == ["no-such-room"] * 2
        return await server.phone(code, f"Pupil {number}")

    phones = await asyncio.gather(*map(arrive, range(50)))
    # Their old sockets stay open, as after a blip in the Wi-Fi.
    for _ in range(2):
        again = await asyncio.gather(*(phone.connect() for phone in phones))
        assert {answer["type"] for answer in again} == {"welcome"}
    await asyncio.gather(*(new_room(server) for _ in phones))
    assert sum(member["online"] for member in phones[-1].room["members"]) == 50
    assert not server.app[ADMISSION].monitor.limits_reached.collect()[0].samples


async def test_a_token_from_a_room_that_is_gone_joins_another(server):
    token = secrets.token_urlsafe(16)
    assert await greeting(server, NO_ROOM, token) == "no-such-room"
    assert (await server.phone(await new_room(server), "Sam", token=token)).you["seats"]


async def test_a_guesser_learns_nothing_once_slowed_and_keeps_nobody_from_returning(serve):
    server = await serve("wrong-codes=4/60")
    (ada,) = await server.room("Ada")
    wrong, right = (f"api/rooms/{code}/games/1/gallery" for code in (NO_ROOM, ada.code))
    assert await verdict(server, wrong, headers=bearer()) == (404, "no-such-room")
    assert await verdict(server, right, headers=bearer()) == (403, "not-yours")
    tries = await asyncio.gather(*(greeting(server, NO_ROOM) for _ in range(10)))
    assert sorted(tries) == ["no-such-room"] * 2 + ["slow-down"] * 8

    goodbyes = [await Phone(server, code).connect() for code in (NO_ROOM, ada.code)]
    assert goodbyes[0] == goodbyes[1] and not goodbyes[0]["retry"]
    answers = [await ask(server, path, headers=bearer()) for path in (wrong, right)]
    assert [(a.status, a.headers["Retry-After"]) for a in answers] == [(429, "15")] * 2
    assert await answers[0].text() == await answers[1].text()

    assert await greeting(server, ada.code, ada.token) == "welcome"
    assert await verdict(server, right, headers=bearer(ada.token)) == (404, "no-such-game")
    await server.let_pass(15_000)
    assert [await greeting(server, ada.code) for _ in range(3)] == ["welcome"] * 3


@pytest.mark.parametrize(("limit", "code"), [("sockets", "busy"), ("address-sockets", "slow-down")])
async def test_a_socket_too_many_is_told_to_try_again(serve, limit, code):
    server = await serve(f"{limit}=2")
    ada, ben = await server.room("Ada", "Ben")
    goodbye = await Phone(server, ada.code).connect()
    assert (goodbye["reason"]["code"], goodbye["retry"]) == (code, True)
    await ben.ws.close()
    await eventually(lambda: len(server.app[ADMISSION].sockets) == 1)
    assert await greeting(server, ada.code) == "welcome"


async def test_sockets_that_say_nothing_are_counted(serve):
    server = await serve("ungreeted-sockets=2")
    code = await new_room(server)
    silent = [await server.http.ws_connect(server.url + "ws") for _ in range(2)]
    assert await greeting(server, code) == "slow-down"
    await silent[0].close()
    assert await greeting(server, code) == "welcome"


async def test_a_socket_that_says_nothing_is_closed(serve):
    server = await serve("hello-seconds=0.05")
    silent = await server.http.ws_connect(server.url + "ws")
    assert [frame.json()["reason"]["code"] async for frame in silent] == ["no-hello"]


async def test_a_devices_oldest_socket_gives_way(serve):
    server = await serve("device-sockets=2")
    (first,) = await server.room("Ada")
    second, third = [await server.phone(first.code, token=first.token) for _ in range(2)]
    goodbye = await first.next("goodbye", since=0)
    assert (goodbye["reason"]["code"], goodbye["retry"]) == ("replaced", False)
    await second.do("lock", locked=True)
    await third.do("lock", locked=False)


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ("rooms=2", (503, "busy")),
        ("new-rooms=2/60", (429, "slow-down")),
        ("requests=2/60", (429, "slow-down")),
    ],
)
async def test_rooms_are_limited(serve, limit, refusal):
    server = await serve(limit)
    making = [verdict(server, "api/rooms", "POST", headers=bearer()) for _ in range(3)]
    assert [await made for made in making] == [(201, None), (201, None), refusal]


async def test_new_sockets_are_limited(serve):
    server = await serve("connections=1/60")
    (ada,) = await server.room("Ada")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await ada.connect()
