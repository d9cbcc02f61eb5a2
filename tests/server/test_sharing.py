"""`picknight serve --share` as a real process, with a stand-in for cloudflared."""

import asyncio
import os
import re
import signal
import socket
from contextlib import AsyncExitStack, suppress

import aiohttp
import psutil
import pytest
from aiohttp.abc import AbstractResolver

from picknight.server.host_link import host_token
from tests.cloudflared import StandIn, name
from tests.harness import Phone
from tests.server.helpers import ask, bearer, dark_modules, eventually, modules_of, verdict
from tests.server.test_program import Running, posix, program

pytestmark = posix


class ToStandIn(AbstractResolver):
    """Every name is the stand-in's, so that nothing can reach the real service."""

    def __init__(self, port):
        self.port = port

    async def resolve(self, host, port=0, family=socket.AF_INET):
        where = {"host": "127.0.0.1", "port": self.port}
        return [{"hostname": host, "family": socket.AF_INET, "proto": 0, "flags": 0, **where}]

    async def close(self):
        pass


class Shared:
    def __init__(self, process, tunnel, stack):
        self.process, self.tunnel, self._stack, self.said = process, tunnel, stack, ""

    async def far_link(self):
        """The next one that the terminal shows, once the tunnel takes connections."""
        async with asyncio.timeout(60):
            said = (await self.process.stdout.readuntil(b"through Cloudflare.")).decode()
        self.said += said
        await eventually(self.tunnel.answers)
        return re.search(r"https://\S+", said)[0]

    def near(self):
        return Running(re.search(r"http://\S+", self.said)[0], self._session())

    def far(self, start=1, guest="127.0.0.2"):
        connector = aiohttp.TCPConnector(
            resolver=ToStandIn(self.tunnel.port), ssl=self.tunnel.tls(), local_addr=(guest, 0)
        )
        origin = f"https://{name(start)}"
        return Running(f"{origin}/", self._session(connector=connector, headers={"Origin": origin}))

    def _session(self, **options):
        session = aiohttp.ClientSession(**options)
        self._stack.push_async_callback(session.close)
        return session


@pytest.fixture
async def shared(tmp_path, monkeypatch):
    tunnel = StandIn(tmp_path / "tunnel")
    monkeypatch.setenv("PATH", tunnel.environment["PATH"])
    async with AsyncExitStack() as stack:
        started = program(tmp_path / "data", "--share", "--limit", "qr=2/600")
        yield Shared(await stack.enter_async_context(started), tunnel, stack)


def ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


async def invitation(phone):
    return await (await phone.get(f"api/rooms/{phone.code}/invite")).json()


async def test_near_and_far_share_a_room_and_far_guests_are_strangers(shared, tmp_path):
    link = await shared.far_link()
    code = re.search(r"Room (\w+) is open", shared.said)[1]
    assert link == f"https://{name(1)}/#{code}"
    near, far = shared.near(), shared.far()
    ada, ben = await near.phone(code, "Ada"), await far.phone(code, "Ben")
    assert [member["name"] for member in ben.room["members"]] == ["Ada", "Ben"]
    assert [phone.messages[0]["join_url"] for phone in (ada, ben)] == [f"{near.url}#{code}", link]
    assert (await invitation(ada))["far_url"] == link
    assert near.url not in str(await invitation(ben)) + "".join(ben.heard)

    lies = {"X-Forwarded-For": "127.0.0.1", "Cf-Connecting-Ip": "127.0.0.1"}
    lies["X-Forwarded-Host"] = "localhost"
    assert (await ask(near, "metrics")).status == 200
    for headers in ({}, lies):
        assert await verdict(far, "metrics", headers=headers) == (403, "not-yours")
        picture = await far.http.get(f"{far.url}qr/{code}.svg", headers=headers)
        assert dark_modules(await picture.read()) == modules_of(link)
    assert (await ask(far, f"qr/{code}.svg", headers=lies)).status == 429
    for other in (shared.far(guest="127.0.0.3"), near):
        assert (await ask(other, f"qr/{code}.svg")).status == 200

    shared.process.terminate()
    said, log = await shared.process.communicate()
    assert shared.process.returncode == 0
    assert list(map(ended, shared.tunnel.pids)) == [True]
    assert host_token(tmp_path / "data") not in shared.said + said.decode() + log.decode()
    assert "--trusted-proxy" not in log.decode()


async def test_after_a_new_link_everyone_gets_back_even_the_owner(shared, tmp_path):
    code = (await shared.far_link()).partition("#")[2]
    owner = await shared.far().phone(code, "Ada")
    tv = await shared.near().phone(code, tv=True)
    await owner.do("lock", locked=True)

    os.kill(shared.tunnel.pids[0], signal.SIGKILL)
    link = await shared.far_link()
    assert link == f"https://{name(2)}/#{code}"
    await tv.until(lambda: sum(m["type"] == "invite-changed" for m in tv.messages) == 2)
    assert (await invitation(tv))["far_url"] == link

    token = host_token(tmp_path / "data")
    await ask(shared.near(), "api/device/controls", "POST", headers=bearer(token))
    host = await shared.near().phone(code, token=token)
    await host.do("lock", locked=False)
    back = Phone(shared.far(2), code)
    assert (await back.connect())["join_url"] == link
    await back.do("ask-for-seat", player=owner.you["player"])
    await host.do("hand-seat", player=owner.you["player"], device=back.you["device"])
    await back.until(lambda: back.you["seats"] == owner.you["seats"])

    shared.process.kill()
    await eventually(lambda: ended(shared.tunnel.pids[1]))
    assert len(shared.tunnel.pids) == 2
