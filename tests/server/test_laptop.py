"""The host's laptop: its address, its port, and staying awake."""

import asyncio
import errno
import platform
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import aiohttp
import ifaddr
import pytest
from aiohttp import web
from wakepy import keep

from picknight.errors import BadInput
from picknight.server import laptop, listening
from picknight.server.address import ADDRESSES, Addresses, networks
from picknight.server.awake import AFTER_LAST_USE, SleepBlocker
from picknight.server.config import Config
from picknight.server.greeting import greet
from tests.server.helpers import ask, bearer, dark_modules, eventually, modules_of, verdict
from tests.server.test_tunnel import TUNNELLED


@pytest.fixture
def adapters(monkeypatch):
    """This machine's address on each adapter, for the test to fill in."""
    addresses = {"lo": "127.0.0.1"}

    def listed():
        return [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    monkeypatch.setattr(platform, "release", lambda: "6.1.0")
    return addresses


@pytest.fixture
async def at_home(serve, adapters, tmp_path):
    """It listens on loopback alone, and names addresses as one that listens everywhere does."""
    adapters |= {"en0": "192.168.1.23", "en5": "10.0.0.7"}
    server = await serve(share=True)
    server.app[ADDRESSES].__init__(Config(tmp_path, port=8000))
    return server


@pytest.mark.parametrize(
    "name",
    [
        *("bridge100", "lxdbr0", "docker0", "br-5f2a", "wg0", "tap0", "utun4", "tailscale0"),
        *("WireGuard Tunnel", "TAP-Windows Adapter V9", "Wintun Userspace Tunnel"),
        *("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "VirtualBox Host-Only Adapter"),
    ],
)
@pytest.mark.parametrize("real", ["wlp3s0", "en0", "br0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_adapters_that_no_phone_reaches_come_last(adapters, name, real):
    adapters |= {name: "192.168.0.2", real: "172.20.10.3"}
    assert [(n.adapter, n.unlikely) for n in networks()] == [(real, False), (name, True)]


def test_a_network_that_the_laptop_made_comes_after_one_that_it_joined(adapters):
    adapters |= {"unheard-of0": "192.168.56.1", "wlan0": "10.1.2.3"}
    assert [network.adapter for network in networks()] == ["wlan0", "unheard-of0"]


@pytest.mark.parametrize(("address", "warned"), [("172.28.4.9", True), ("192.168.1.23", False)])
def test_wsl_is_named_unless_it_mirrors_the_wifi(adapters, monkeypatch, capsys, address, warned):
    monkeypatch.setattr(platform, "release", lambda: "5.15.153.1-microsoft-standard-WSL2")
    adapters["eth0"] = address
    greet(Config(None))
    assert ("Phones cannot reach into WSL" in capsys.readouterr().out) == warned


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("0.0.0.0", "http://127.0.0.1:81"),
        ("::", "http://[::1]:81"),
        ("10.0.0.7", "http://10.0.0.7:81"),
    ],
)
def test_the_tunnel_is_led_to_an_address_that_the_server_listens_on(host, url):
    assert Addresses(Config(None, host=host, port=81)).for_tunnel() == url


async def test_the_host_switches_the_address_and_the_room_stays(at_home, adapters):
    ada, ben = await at_home.room("Ada", "Ben")
    path = f"api/rooms/{ada.code}/invite"

    def choose(address, **headers):
        headers |= bearer(ada.token)
        return verdict(at_home, path, "PUT", json={"address": address}, headers=headers)

    async def link():
        url = (await (await ben.get(path)).json())["join_url"]
        picture = await at_home.http.get(f"{at_home.url}qr/{ada.code}.svg")
        assert dark_modules(await picture.read()) == modules_of(url)
        return url

    for elsewhere in (TUNNELLED, {"X-Forwarded-For": "192.168.1.50"}):
        assert await choose("10.0.0.7", **elsewhere) == (403, "not-yours")
        seen = await ask(at_home, path, headers=elsewhere | bearer(ada.token))
        assert (await seen.json())["networks"] == []
    assert await choose("203.0.113.5") == (404, "no-such-network")
    assert await link() == f"http://192.168.1.23:8000/#{ada.code}"

    assert await choose("10.0.0.7") == (200, None)
    await ben.next("invite-changed", since=0)
    assert await link() == f"http://10.0.0.7:8000/#{ada.code}"
    await ben.do("rename", player=ben.you["player"], name="Benjamin")

    del adapters["en5"]
    assert await link() == f"http://192.168.1.23:8000/#{ada.code}"


async def test_a_new_address_from_the_router_is_shown(at_home, adapters, monkeypatch, capsys):
    monkeypatch.setattr(laptop, "ROUND_SECONDS", 0.01)
    monkeypatch.setattr(SleepBlocker, "check", lambda self: None)
    async with laptop.attending(at_home.app, None):
        (ada,) = await at_home.room("Ada")
        adapters["en0"] = "192.168.1.77"
        await ada.next("invite-changed", since=0)
    assert "Phones now reach Picknight at http://192.168.1.77:8000/" in capsys.readouterr().out


async def test_it_stays_awake_while_a_room_is_in_use(server, monkeypatch):
    held = threading.Event()

    @contextmanager
    def running(on_fail):
        held.set()
        yield SimpleNamespace(active=True)
        held.clear()

    monkeypatch.setattr(keep, "running", running)
    blocker = SleepBlocker(server.manager, pytest.fail)

    def awake_after(millis):
        server.clock.move(millis)
        blocker.check()
        return blocker.holding

    assert not awake_after(0)
    (ada,) = await server.room("Ada")
    assert awake_after(0) and awake_after(AFTER_LAST_USE - 1)
    await eventually(held.is_set)
    await ada.do("lock", locked=True)
    assert awake_after(0) and awake_after(AFTER_LAST_USE - 1)
    assert not awake_after(1)
    await eventually(lambda: not held.is_set())


async def test_a_system_that_cannot_stay_awake_is_named(server, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    failed = asyncio.Event()
    await server.room("Ada")
    SleepBlocker(server.manager, failed.set).check()
    await eventually(failed.is_set)


def test_a_port_that_windows_has_reserved_is_named(monkeypatch):
    def denied(*_, **__):
        raise OSError(errno.EACCES, "access denied")

    monkeypatch.setattr(socket, "create_server", denied)
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    with pytest.raises(BadInput, match=r"Windows has reserved port 8000.*try --port 18000"):
        listening.listen("127.0.0.1", 8000)


async def test_a_port_that_asyncio_closes_is_opened_again(monkeypatch, caplog):
    monkeypatch.setattr(listening, "CHECK_SECONDS", 0.01)
    await (runner := web.AppRunner(web.Application())).setup()
    listener = listening.listen("127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    async with listening.accepting(runner, listener):
        for times in (1, 2):
            # As on Windows after a failed accept, the socket is closed and aiohttp is not told.
            next(iter(runner.sites))._server.close()
            await eventually(lambda: caplog.text.count("opened again") == times)  # noqa: B023
            async with aiohttp.request("GET", url) as response:
                assert response.status == 404
    await runner.cleanup()
