"""Reading cloudflared's log, starting it again, and telling its requests from others."""

import asyncio
import platform
import re
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp.test_utils import make_mocked_request

from picknight.errors import BadInput
from picknight.server import tunnel
from picknight.server.callers import client_address, from_this_machine, through_tunnel
from picknight.server.config import Config
from tests.server.helpers import eventually, verdict
from tests.server.test_program import posix
from tests.server.test_sharing import ended

NAMED = "echo 'INF |  https://some-plain-words.trycloudflare.com  |' >&2"
LINK = "https://some-plain-words.trycloudflare.com/"


@asynccontextmanager
async def kept(folder, script):
    """Keeps a tunnel with that shell script for a cloudflared. Gives the addresses it has had."""
    program, addresses = folder / "cloudflared", []
    program.write_text(f"#!/bin/sh\ncd '{folder}'\n{script}\n")
    program.chmod(0o755)
    task = asyncio.create_task(tunnel.keep_tunnel(str(program), "unused", addresses.append))
    try:
        yield addresses
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(tunnel, "FIRST_WAIT", 0.01)
    monkeypatch.setattr(tunnel, "LONGEST_WAIT", 0.04)


def waits(caplog):
    return [float(wait) for wait in re.findall(r"again in (\S+) s", caplog.text)]


@posix
async def test_offline_it_gives_the_cause_and_tries_ever_less_often(tmp_path, caplog):
    failure = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host'
    async with kept(tmp_path, f"echo '{failure}' >&2; exit 1") as addresses:
        await eventually(lambda: len(waits(caplog)) >= 4)
    assert (addresses, waits(caplog)[:4]) == ([], [0.01, 0.02, 0.04, 0.04])
    assert failure in caplog.text


@posix
async def test_a_tunnel_that_lasted_is_replaced_at_once(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(tunnel, "STEADY_SECONDS", 0)
    async with kept(tmp_path, NAMED) as addresses:
        await eventually(lambda: len(waits(caplog)) >= 2)
    assert (addresses[:4], waits(caplog)[:2]) == ([LINK, None, LINK, None], [0.01, 0.01])


@posix
async def test_a_forgotten_tunnel_is_ended_with_its_children(tmp_path, caplog):
    script = f"""
        sleep 200 & echo $! >> children
        printf '\\377\\n'; head -c 200000 /dev/zero; echo; {NAMED}
        echo 'ERR Request failed dest=https://other.trycloudflare.com/qr/KMRT.svg'
        echo 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
        wait
    """
    async with kept(tmp_path, script) as addresses:
        await eventually(lambda: len(addresses) >= 3)
    assert addresses[:3] == [LINK, None, LINK]
    assert "KMRT" not in caplog.text
    children = [int(pid) for pid in (tmp_path / "children").read_text().split()]
    await eventually(lambda: all(map(ended, children)))


@posix
async def test_one_that_names_no_address_is_started_again(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(tunnel, "NAMING_SECONDS", 0.05)
    async with kept(tmp_path, "exec sleep 200"):
        await eventually(lambda: caplog.text.count("named no address") >= 2)


@pytest.mark.parametrize(
    ("system", "release", "advice"),
    [
        ("Darwin", {}, "brew install cloudflared"),
        ("Windows", {}, "winget install"),
        ("Linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "dpkg -i"),
        ("Linux", {"ID": "fedora"}, "rpm -i"),
        ("Linux", {"ID": "manjaro", "ID_LIKE": "arch"}, "pacman -S"),
        ("Linux", {"ID": "alpine"}, "get it from https://github.com/cloudflare/cloudflared"),
    ],
)
def test_without_cloudflared_it_says_how_to_get_it(tmp_path, monkeypatch, system, release, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    with pytest.raises(BadInput, match=advice):
        tunnel.find_cloudflared()


TUNNELLED = {
    "Host": "some-plain-words.trycloudflare.com",
    "Cf-Connecting-Ip": "198.51.100.9",
    "X-Forwarded-For": "127.0.0.1,198.51.100.9",
}


@pytest.mark.parametrize(
    ("share", "peer", "headers", "client", "kind"),
    [
        (True, "127.0.0.1", TUNNELLED, "198.51.100.9", "far"),
        (True, "192.168.1.23", TUNNELLED, "198.51.100.9", "far"),
        (True, "127.0.0.1", {"Host": TUNNELLED["Host"]}, "0.0.0.0", "far"),
        (True, "192.168.1.50", TUNNELLED, "192.168.1.50", "other"),
        (True, "192.168.1.50", {"Host": "localhost"}, "192.168.1.50", "other"),
        (False, "127.0.0.1", TUNNELLED, "127.0.0.1", "other"),
        (True, "127.0.0.1", {}, "127.0.0.1", "here"),
        (True, "192.168.1.23", {}, "192.168.1.23", "here"),
    ],
)
def test_only_this_machine_speaks_for_far_guests(tmp_path, share, peer, headers, client, kind):
    config, request = Config(tmp_path, share=share), make_mocked_request("GET", "/", headers)
    request.transport.get_extra_info.side_effect = {"sockname": ("192.168.1.23", 8000)}.get
    request = request.clone(remote=peer)
    assert str(client_address(request, config)) == client
    assert through_tunnel(request, config) == (kind == "far")
    assert from_this_machine(request, config) == (kind == "here")


async def test_no_setting_opens_the_metrics_to_the_tunnel(serve):
    server = await serve(share=True, trusted_proxies=("127.0.0.1",), metrics_from=("0.0.0.0/0",))
    assert await verdict(server, "metrics", headers=TUNNELLED) == (403, "not-yours")
    assert await verdict(server, "metrics") == (200, None)
