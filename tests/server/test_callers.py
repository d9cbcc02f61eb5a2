"""Origins, forwarded headers, the page's policy, and who may ask for what."""

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from picknight.server.callers import client_address
from picknight.server.config import Config
from tests.server.helpers import ask, bearer, greeting, new_room, performing, verdict

PROXY = {"trusted_proxies": ("127.0.0.1",)}
FORWARDED = {"X-Forwarded-Host": "example.org", "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize(
    ("config", "welcome", "unwelcome"),
    [
        (
            {},
            [
                {},
                {"Host": "192.168.1.23:8000", "Origin": "http://192.168.1.23:8000"},
                {"Host": "Den.local:8000", "Origin": "http://den.local:8000"},
                {"Host": "[fd00::1]:8000", "Origin": "http://[fd00::1]:8000"},
                {"Host": "example.org", "Origin": "https://example.org"},
                {"Origin": "https://example.org", "Sec-Fetch-Site": "same-origin"},
            ],
            [
                {"Host": "example.org", "Origin": origin}
                for origin in (
                    *("null", "", "https://evil.example", "https://example.org.evil.example"),
                    *("https://example.org:8443", "https://example.org@evil.example"),
                    *("ftp://example.org", "https://example.org:99999", "https://[::"),
                )
            ]
            + [{"Origin": "https://example.org", **FORWARDED}],
        ),
        (
            {"public_url": "https://example.org:8443/games/"},
            [{"Origin": "https://example.org:8443"}, {"Host": "den", "Origin": "http://den"}],
            [{"Origin": "https://example.org"}, {"Origin": "http://example.org:8443"}],
        ),
        (
            PROXY,
            [{"Origin": "https://example.org", **FORWARDED}],
            [{"Origin": "https://evil.example", "Sec-Fetch-Site": "cross-site", **FORWARDED}],
        ),
    ],
)
async def test_only_our_own_page_opens_sockets_and_writes(serve, config, welcome, unwelcome):
    server = await serve(**config)
    for headers in welcome:
        assert await verdict(server, "api/rooms", "POST", headers=headers | bearer()) == (201, None)
        await (await server.http.ws_connect(server.url + "ws", headers=headers)).close()
    for headers in unwelcome:
        refusal = await verdict(server, "api/rooms", "POST", headers=headers | bearer())
        assert refusal == (403, "wrong-origin"), headers
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await server.http.ws_connect(server.url + "ws", headers=headers)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", ["198.51.100.9"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["203.0.113.5, 198.51.100.9"], "198.51.100.9"),
        ("10.0.0.1", ["203.0.113.5", "198.51.100.9 , 10.0.0.2"], "198.51.100.9"),
        ("10.0.0.1", ["203.0.113.5, unknown"], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.9:4711"], "198.51.100.9"),
        ("::ffff:10.0.0.1", ["[2001:db8::1]:4711"], "2001:db8::1"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_a_trusted_proxy(
    tmp_path, peer, forwarded, client
):
    headers = [("X-Forwarded-For", hops) for hops in forwarded]
    request = make_mocked_request("GET", "/", headers).clone(remote=peer)
    assert str(client_address(request, Config(tmp_path, trusted_proxies=("10.0.0.0/8",)))) == client


@pytest.mark.parametrize(("config", "second"), [({}, 429), (PROXY, 200)])
async def test_limits_follow_the_believed_address(serve, caplog, config, second):
    server = await serve("qr=1/60", **config)
    for address, status in (("192.0.2.1", 200), ("192.0.2.2", second)):
        response = await ask(server, "qr/KMRT.svg", headers={"X-Forwarded-For": address})
        assert response.status == status
    assert caplog.text.count("--trusted-proxy") == (0 if config else 1)


async def test_the_page_may_reach_its_own_server_and_nothing_else(server):
    async def policy(path="", **headers):
        response = await ask(server, path, headers=headers)
        assert "camera=(self)" in response.headers["Permissions-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        rules = response.headers["Content-Security-Policy"].split("; ")
        return {name: sources for name, *sources in map(str.split, rules)}

    page = await policy(Host="den.local:8000")
    assert page.pop("connect-src") == ["'self'", "ws://den.local:8000", "wss://den.local:8000"]
    assert page["default-src"] == page["frame-ancestors"] == ["'none'"]
    assert page["style-src"] == ["'self'"]
    ours, boot = page["script-src"]
    assert (ours, boot[:8]) == ("'self'", "'sha256-")
    # The poster draws each face from a `data:` address. Nothing but an image may use one.
    assert page["img-src"] == ["'self'", "blob:", "data:"]
    others = {source for name in page.keys() - {"img-src"} for source in page[name]}
    assert others == {"'none'", "'self'", "blob:", boot}
    plain = page | {"connect-src": ["'self'"]}
    assert await policy(Host="x; script-src *") == await policy(Host="[fd00::1]") == plain
    assert await policy("nowhere") == await policy("qr/KMRT.svg") == plain


async def test_every_route_about_a_room_asks_who_is_asking(server):
    host, guesser = await performing(server, "drawing")
    await new_room(server, outsider := "o" * 22)
    examples = {"code": host.code, "game": 1, "table": 0, "surface": "1-1-0"}
    routes = [
        (route.method, route.resource.canonical[1:])
        for route in server.app.router.routes()
        if route.resource.canonical.startswith("/api/rooms/{code}") and route.method != "HEAD"
    ]
    assert len(routes) >= 3
    for method, pattern in routes:
        path = pattern.format_map(
            {**dict.fromkeys(("seat", "player", "turn", "numbers"), 1), **examples}
        )
        assert await verdict(server, path, method) == (401, "no-token"), path
        if path.endswith("/seat-requests"):
            # This is how someone outside a locked room asks to be let back in.
            continue
        assert await verdict(server, path, method, headers=bearer(outsider)) == (403, "not-yours")
        if "/games/" in path:
            # While the game runs, these hold secrets from those in the room too.
            assert (await ask(server, path, method, headers=bearer(guesser.token))).status == 404


async def test_a_removed_device_loses_its_downloads(server):
    ada, ben = await server.room("Ada", "Ben")
    await ada.do("remove", player=ben.you["player"])
    await ada.do("lock", locked=True)
    path = f"api/rooms/{ada.code}/games/1/gallery"
    assert await verdict(server, path, headers=bearer(ben.token)) == (403, "not-yours")
    assert await greeting(server, ada.code, ben.token) == "locked"
