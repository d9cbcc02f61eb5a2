"""Behind a real Caddy and a real nginx, with the files that docs/hosting.md gives."""

import asyncio
import re
from contextlib import AsyncExitStack
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from picknight.games.pick_n_choose.decks.limits import MAX_BYTES
from picknight.server.http import ADMISSION, CONFIG, json, read_body
from picknight.server.limits import Limits
from picknight.server.routes import rooms
from tests.harness import Phone
from tests.proxy import Caddy, Nginx, documented
from tests.server.helpers import ask, dark_modules, eventually, modules_of, new_room, verdict

either = pytest.mark.parametrize("kind", [Caddy, Nginx])


@pytest.fixture
async def behind(serve):
    """Gives the server, and a way to it through the proxy that sends the page's Origin."""
    unit = dict(re.findall(r"Environment=PICKNIGHT_(\w+)=(.*)", documented("ini")))
    async with AsyncExitStack() as stack:

        async def start(*limits, kind=Nginx, **options):
            proxy = kind(**options)
            origin = proxy.url.removesuffix("/games/")
            server = await serve(
                *limits,
                public_url=unit["PUBLIC_URL"].replace("https://example.org", origin),
                trusted_proxies=(unit["TRUSTED_PROXY"],),
            )
            stack.enter_context(proxy.in_front_of(server.app[CONFIG].port))
            connector = aiohttp.TCPConnector(ssl=proxy.tls())
            http = aiohttp.ClientSession(connector=connector, headers={"Origin": origin})
            await stack.enter_async_context(http)
            return server, SimpleNamespace(url=proxy.url, http=http, proxy=proxy)

        yield start


@either
async def test_assets_socket_and_qr_code_keep_the_prefix_tls_and_port(behind, kind):
    _, site = await behind(kind=kind)
    page = await ask(site, "")
    assert f"wss://127.0.0.1:{site.proxy.port}" in page.headers["Content-Security-Policy"].split()
    script = re.search('src="(.*?)"', await page.text())[1]
    assert await (await ask(site, script)).text() == "// the client"

    phone = Phone(site, code := await new_room(site))
    assert (await phone.connect())["join_url"] == f"{site.url}#{code}"
    await phone.do("join", name="Ada")
    picture = await site.http.get(f"{site.url}qr/{code}.svg")
    assert dark_modules(await picture.read()) == modules_of(f"{site.url}#{code}")
    assert all(code not in log.read_text() for log in site.proxy.folder.glob("*.log"))

    bare = await site.http.get(site.url.rstrip("/"))
    assert (str(bare.url), bare.status) == (site.url, 200)
    assert (await ask(site, "healthz")).status == 200
    assert (await ask(site, "metrics")).status == 404


@either
async def test_a_guest_cannot_choose_an_address_through_the_proxy(behind, kind):
    _, site = await behind("qr=1/60", kind=kind)
    # Loopback is the trusted proxy, so this guest comes from another of its addresses.
    connector = aiohttp.TCPConnector(ssl=site.proxy.tls(), local_addr=("127.0.0.2", 0))
    async with aiohttp.ClientSession(connector=connector) as http:
        guest = SimpleNamespace(url=site.url, http=http)
        statuses = [
            (await ask(guest, "qr/KMRT.svg", headers={"X-Forwarded-For": claim})).status
            for claim in ("192.0.2.1", "192.0.2.2")
        ]
    assert statuses == [200, 429]
    assert (await ask(site, "qr/KMRT.svg")).status == 200


@either
async def test_the_largest_deck_gets_through(behind, kind, monkeypatch):
    async def measure(request):
        return json(len(await read_body(request, MAX_BYTES)))

    monkeypatch.setattr(rooms, "routes", [*rooms.routes, web.post("/measure", measure)])
    _, site = await behind(kind=kind)

    async def deck(size):
        yield bytes(size)

    assert await (await ask(site, "measure", "POST", data=deck(MAX_BYTES))).json() == MAX_BYTES
    assert await verdict(site, "measure", "POST", data=deck(MAX_BYTES + 1)) == (413, "too-large")


async def test_nobody_drops_when_the_proxy_closes_idle_sockets(behind, monkeypatch):
    documented_idle = int(re.search(r"proxy_read_timeout (\d+)s", documented("nginx"))[1])
    scale = 1 / 25
    heartbeat = f"heartbeat-seconds={Limits().heartbeat_seconds * scale:.3f}"
    server, site = await behind(heartbeat, idle_seconds=documented_idle * scale)
    phone = Phone(site, await new_room(site))
    await phone.connect()

    # This one shows that the proxy does close a quiet socket. Its end times the test.
    admission = server.app[ADMISSION]
    monkeypatch.setattr(admission, "limits", replace(admission.limits, heartbeat_seconds=600))
    unpinged = Phone(site, await new_room(site))
    await unpinged.connect()
    await eventually(lambda: unpinged.ws.closed)
    async with asyncio.timeout(10):
        await phone.do("join", name="Ada")


async def test_a_proxy_that_refuses_upgrades_is_named_as_the_cause(behind):
    _, site = await behind(upgrades=False)
    assert (await ask(site, "healthz")).status == 200
    with pytest.raises(aiohttp.WSServerHandshakeError) as failure:
        await site.http.ws_connect(site.url + "ws")
    assert failure.value.status == 400
    assert await verdict(site, "ws") == (400, "no-upgrade")
