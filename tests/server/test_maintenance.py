"""Nothing is left behind, and nothing in use is cleared away."""

import asyncio
import gc

import psutil
import pytest

from picknight.runtime.cleanup import DAY, HOUR, RoomCleaner
from picknight.runtime.live_room import LiveRoom
from picknight.server import maintenance
from picknight.server.http import ADMISSION, CONFIG
from picknight.server.limits import Limits
from tests.harness import StillClock, running_server
from tests.server.helpers import (
    HANDSHAKE,
    eventually,
    frame,
    greeting,
    live,
    new_room,
    raw_connection,
)
from tests.services import Postgres


def keeper_of(server):
    return RoomCleaner(server.manager, maintenance.retention(server.app[CONFIG]))


async def after(millis, *servers):
    """Jump ahead. Each server marks what it has open, and then the last of them clears."""
    servers[0].clock.move(millis)
    for server in servers:
        await server.let_pass(1)
        await (keeper := keeper_of(server)).mark()
    await keeper.clear()


def connections(server):
    port = server.app[CONFIG].port
    return [c for c in psutil.Process().net_connections() if c.laddr.port == port and c.raddr]


async def leave(server, *phones):
    for phone in phones:
        await phone.ws.close()
    await eventually(lambda: not server.app[ADMISSION].sockets)


async def test_a_thousand_unjoined_rooms_and_sockets_leave_nothing_behind(serve, monkeypatch):
    monkeypatch.setattr(maintenance, "ROUND_SECONDS", 0.005)
    server = await serve("new-rooms=off")
    admission, log = server.app[ADMISSION], server.manager.services.log

    async def visit(rooms):
        for _ in range(rooms):
            code = await new_room(server, token := "t" * 22)
            phone = await server.phone(code, token=token, tv=True)
            await phone.ws.close()

    await eventually(lambda: "repeat" in str(asyncio.all_tasks()))
    tasks = len(asyncio.all_tasks())
    await asyncio.gather(*(visit(50) for _ in range(20)))
    assert await log.count_rooms() == len(server.manager.rooms) == 1000
    ids = set(server.manager.rooms)
    await server.http.close()
    await eventually(lambda: not admission.sockets and not connections(server))

    server.clock.move(DAY + 1)
    await eventually(lambda: not server.manager.rooms)
    async with asyncio.timeout(60):
        while await log.count_rooms():  # noqa: ASYNC110 (the server's own rounds do it)
            await asyncio.sleep(0.02)
    await eventually(lambda: len(asyncio.all_tasks()) <= tasks)
    gc.collect()
    assert not [o for o in gc.get_objects() if type(o) is LiveRoom and o.writer.id in ids]
    assert (admission._devices, len(admission.visitors)) == ({}, 1)


async def test_a_phone_that_stops_reading_is_let_go_with_its_backlog(serve):
    server = await serve("heartbeat-seconds=0.4")
    code = await new_room(server)
    await server.http.close()
    reader, writer = await raw_connection(server)
    writer.write(
        HANDSHAKE + frame(b'{"type":"hello","code":"%s","token":"%s"}' % (code.encode(), b"t" * 22))
    )
    await reader.readuntil(b"view")
    writer.transport.pause_reading()
    (peer,) = server.app[ADMISSION].sockets
    peer.send(bytes(20 * 2**20))
    await eventually(lambda: not server.app[ADMISSION].sockets and not connections(server))
    writer.transport.abort()


async def test_an_idle_room_leaves_memory_then_loses_its_code_but_not_its_rows(server):
    (ada,) = await server.room("Ada")
    id, log = live(server).writer.id, server.manager.services.log
    await leave(server, ada)
    await after(29 * DAY, server)
    assert not server.manager.rooms
    assert await log.find_room(ada.code) == id
    await after(DAY + 1, server)
    assert await greeting(server, ada.code, ada.token) == "no-such-room"
    await after(3650 * DAY, server)
    assert len(await log.read(id)) == 2


async def test_games_are_deleted_only_after_keep_days(serve):
    server = await serve(keep_days=7)
    (ada,) = await server.room("Ada")
    id, log = live(server).writer.id, server.manager.services.log
    await leave(server, ada)
    await after(7 * DAY - HOUR, server)
    assert await log.read(id)
    await after(2 * HOUR, server)
    assert not await log.read(id)


async def test_a_room_that_is_open_in_another_process_is_spared(tmp_path):
    clock = StillClock()
    with Postgres(fsync=False) as postgres:
        config = {"database": postgres.new_database(), "keep_days": 1, "limits": Limits()}
        async with (
            running_server(tmp_path, clock, **config) as here,
            running_server(tmp_path, clock, seed=2, **config) as there,
        ):
            tv = await here.phone(await new_room(here, "t" * 22), token="t" * 22, tv=True)
            forgotten = await new_room(here)
            await after(40 * DAY, here, there)
            assert await greeting(there, forgotten) == "no-such-room"
            await there.phone(tv.code, "Ada")


async def test_a_room_cleared_just_as_it_was_opened_turns_its_sockets_out(server):
    code = await new_room(server, "t" * 22)
    server.clock.move(2 * DAY)
    tv = await server.phone(code, token="t" * 22)
    await server.manager.services.log.delete_rooms(server.clock.now() - DAY)
    await keeper_of(server).mark()
    assert (await tv.next("goodbye", since=0))["reason"]["code"] == "no-such-room"
    assert not server.manager.rooms


@pytest.mark.parametrize("away", [HOUR, 2 * DAY])
async def test_a_mark_never_hides_an_outage_from_a_running_timer(server, away):
    (ada,) = await server.room("Ada", game="pick-and-pass", pick_time=5000)
    await ada.do("start", game=1)
    await server.manager.services.idle()
    server.clock.move(away)
    await keeper_of(server).mark()
    await server.let_pass(1000)
    await ada.until(lambda: ada.room["match"]["paused"] == "outage")
    assert ada.table["round"] == 1
