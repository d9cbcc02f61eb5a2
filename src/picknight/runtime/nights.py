"""An owner's nights: the rooms in which they have run a game.

Only a pointer to each room is stored. All that a night shows is read from the room's own log, so
a correction or a new name reaches it, and nothing outlives the room.
"""

import msgspec

from picknight.engine import Millis, Refused, Value
from picknight.room import finished
from picknight.room.stage import surface_id
from picknight.room.state import Room
from picknight.runtime import rows
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.saver import Saver
from picknight.runtime.services import Services
from picknight.store.log import Document, EventLog

KIND = "night"
VERSION = 1


class Pointer(Value, frozen=True):
    """It opens the room while the device with that `key` keeps it. The laptop's host has no `key`.

    The document's owner is another device, if the nights have been moved there.
    """

    v: int
    room: str
    key: str | None
    at: Millis


_decoder = msgspec.json.Decoder(Pointer)


async def keep(log: EventLog, owner: str, room: str, at: Millis, *, always: bool = False) -> None:
    """With `always`, it is theirs whoever runs the room."""
    pointer = Pointer(VERSION, room, None if always else owner, at)
    document = Document(KIND, f"{room}-{owner}", owner, msgspec.json.encode(pointer))
    if always:
        await log.put_document(document)
    elif await log.get_document(KIND, document.id) is None:
        await log.swap_document(document, None)


async def rooms_of(log: EventLog, owner: str) -> list[str]:
    """The rooms' ids, the latest first. Some may be gone, or another's by now."""
    pointers = map(_pointer, await log.list_documents(KIND, owner))
    latest_first = sorted(pointers, key=lambda pointer: -pointer.at)
    return list(dict.fromkeys(pointer.room for pointer in latest_first))


async def pointers_to(log: EventLog, owner: str, room: str) -> dict[str, Pointer]:
    """The owner's, by the ids of their documents."""
    documents = await log.list_documents(KIND, owner)
    return {found.id: _pointer(found) for found in documents if found.id.startswith(f"{room}-")}


async def drop(log: EventLog, owner: str, room: str) -> None:
    for id in await pointers_to(log, owner, room):
        await log.delete_document(KIND, id)


def no_such_night() -> Refused:
    return Refused("no-such-night", "this device has no such night")


async def delete_game(log: EventLog, writer: RoomWriter, game: int) -> None:
    """Its pictures go last, so asking again finishes a deletion that was cut short."""
    await writer.commit(None, lambda room, now: finished.delete(room, game))
    await log.delete_edits(writer.id, surface_id(game, ""))


class NightRecorder:
    """Points a room's keepers to it, from its first game on."""

    def __init__(self, writer: RoomWriter, services: Services) -> None:
        self._writer, self._services = writer, services
        self._devices: object = None
        self._kept: set[str] = set()
        self._owed: set[str] = set()
        self._saver = Saver(services, self._save)

    def notice(self, room: Room) -> None:
        if room.last_game and (room.owner, room.devices) != self._devices:
            self._devices = room.owner, room.devices
            self._owed = set(room.keeper_keys) - self._kept
            self.sweep()

    def sweep(self) -> None:
        if self._owed:
            self._saver.start()

    async def _save(self) -> None:
        writer = self._writer
        while self._owed:
            key = min(self._owed)
            await keep(self._services.log, key, writer.id, max(writer.started.values()))
            self._kept.add(key)
            self._owed.discard(key)


def _pointer(document: Document) -> Pointer:
    return rows.read(document.body, _decoder, VERSION)
