"""300 pupils behind one address, at the default limits and on a clock that earns nothing back."""

import asyncio
import secrets
from ipaddress import ip_address

from yarl import URL

from picknight.server.http import ADMISSION
from tests.harness import Phone
from tests.server.helpers import ask, bearer, new_room, verdict

CLASSES, PUPILS = 6, 50
# A first load has three, and both games with all their pages come to fewer than this.
FILES = 180


async def all_at_once(server, phones):
    """Every socket is open before any says hello, as on a crowded network."""
    lines = await asyncio.gather(*(server.http.ws_connect(server.url + "ws") for _ in phones))
    for phone, line in zip(phones, lines, strict=True):
        await line.send_json({"type": "hello", "code": phone.code, "token": phone.token})
    assert {(await line.receive_json())["type"] for line in lines} == {"welcome"}
    return lines


async def test_a_school_loads_joins_and_reconnects_at_once(server):
    codes = [await new_room(server) for _ in range(CLASSES)]
    phones = [
        Phone(server, code, secrets.token_urlsafe(16)) for code in codes for _ in range(PUPILS)
    ]

    async def arrive(number, phone):
        for path in ["", *["assets/main.js"] * 3]:
            assert (await ask(server, path)).status == 200
        assert (await phone.connect())["type"] == "welcome"
        await phone.do("join", name=f"Pupil {number}")
        noted = f"api/device/rooms/{phone.code}"
        assert await verdict(server, noted, "PUT", headers=bearer(phone.token)) == (200, None)

    await asyncio.gather(*(arrive(*each) for each in enumerate(phones)))
    admission = server.app[ADMISSION]
    school = admission.visitors.at(ip_address("127.0.0.1"))
    school.take("files", admission.now(), FILES * len(phones))
    # The Wi-Fi drops twice, and the server has not yet noticed that the old sockets are dead.
    kept = [await all_at_once(server, phones) for _ in range(2)]
    assert len(admission.sockets) == len(phones) + sum(map(len, kept)) == 900


async def test_the_clients_files_have_a_limit_of_their_own(serve):
    server = await serve("files=2/60", "requests=1/60")
    statuses = [(await ask(server, path)).status for path in ["assets/main.js"] * 3 + [""] * 2]
    assert statuses == [200, 200, 429, 200, 429]


async def test_the_tvs_short_address_leads_to_its_page_under_any_path(server):
    for path in ("tv", "TV", "tv/"):
        answer = await ask(server, path, allow_redirects=False)
        assert answer.status == 302
        proxied = URL(f"https://example.org/games/{path}").join(URL(answer.headers["Location"]))
        assert str(proxied) == "https://example.org/games/#tv"
