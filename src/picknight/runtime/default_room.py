"""The room that a laptop opens by itself, so that all who scan its code land in the same one."""

import secrets
from contextlib import suppress
from functools import reduce

from msgspec.structs import replace

from picknight.engine import Millis, Refused
from picknight.room import membership
from picknight.room.applying import apply
from picknight.room.events import ControlsPassed, RoomEvent
from picknight.room.state import Room
from picknight.runtime import nights
from picknight.runtime.codes import key_of
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.room_manager import RoomManager
from picknight.runtime.room_writer import RoomWriter
from picknight.store.log import Document

KIND = "house-room-1"
ONE_NIGHT = 12 * 3_600_000


async def default_room_code(manager: RoomManager, host: str | None = None) -> str:
    """The code of tonight's room: the last one while it is unused or in use, or else a new one."""
    log = manager.services.log
    if last := await log.get_document(KIND, "code"):
        with suppress(Refused):
            writer = (await manager.find(last.body.decode())).writer
            if not writer.state.members or writer.now() - writer.beat < ONE_NIGHT:
                await _keep_for(manager, host, writer)
                return writer.state.code
    return await open_default_room(manager, host)


async def open_default_room(manager: RoomManager, host: str | None, code: str | None = None) -> str:
    """A new one, which is among the nights of the device with the key `host`, whoever runs it."""
    # Opened as a TV opens one, so that the first to join gets the controls.
    code = await manager.create(key_of(secrets.token_hex()), tv=True, settings=None, code=code)
    writer = (await manager.find(code)).writer
    # With a second row it is not cleared away as never joined while its code is on show.
    await writer.commit("house", lambda room, now: ())
    await _keep_for(manager, host, writer)
    await manager.services.log.put_document(Document(KIND, "code", "", code.encode()))
    return code


async def give_controls(room: LiveRoom, key: str) -> None:
    """Make the device with that key the owner, whoever has the controls and has locked the door."""

    def decide(state: Room, now: Millis) -> list[RoomEvent]:
        arrival = membership.arrive(replace(state, locked=False, banned=frozenset()), key, tv=False)
        device = reduce(apply, arrival, state).keys[key]
        return [*arrival, ControlsPassed(device, on_loan=False, for_good=True)]

    await room.writer.commit(None, decide)


async def _keep_for(manager: RoomManager, host: str | None, writer: RoomWriter) -> None:
    if host is not None:
        await nights.keep(manager.services.log, host, writer.id, writer.now(), always=True)
