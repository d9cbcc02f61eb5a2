"""What the server keeps for a device, so that its private link can bring it to another browser."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from picknight.engine import Refused, Value
from picknight.runtime import nights
from picknight.runtime.room_manager import RoomManager
from picknight.runtime.rows import version_of
from picknight.runtime.services import Services
from picknight.store.log import Document, EventLog

KIND = "device-rooms"
VERSION = 1
MOST_ROOMS = 20


class _Rooms(Value, frozen=True):
    """The latest first."""

    v: int
    codes: tuple[str, ...]


async def note_room(log: EventLog, key: str, code: str) -> None:
    while True:
        stored = await log.get_document(KIND, key)
        if (before := _codes(stored))[:1] == (code,):
            return
        codes = (code, *(other for other in before if other != code))[:MOST_ROOMS]
        document = Document(KIND, key, key, msgspec.json.encode(_Rooms(VERSION, codes)))
        if await log.swap_document(document, stored.body if stored else None):
            return


async def rooms_of(manager: RoomManager, key: str) -> list[str]:
    """The codes of the rooms that the device is still in, the latest first."""
    codes = []
    for code in _codes(await manager.services.log.get_document(KIND, key)):
        # The room may be gone, and its code another's by now.
        with suppress(Refused):
            if key in (await manager.find(code)).writer.state.keys:
                codes.append(code)
    return codes


async def belongings(services: Services, key: str, *more: str) -> list[Document]:
    """What the games keep for the device, such as decks, and its documents of `more` kinds."""
    kinds = [*more, *(kind for game in services.of_games.values() for kind in game.belongings)]
    return [found for kind in kinds for found in await services.log.list_documents(kind, key)]


async def move_belongings(services: Services, key: str, to: str) -> None:
    """One at a time, so if it is cut short each is with one device or the other."""
    while key != to and (documents := await belongings(services, key, nights.KIND)):
        for document in documents:
            await services.log.swap_document(replace(document, owner=to), document.body)


def _codes(stored: Document | None) -> tuple[str, ...]:
    if stored is None:
        return ()
    if version_of(stored.body) > VERSION:
        raise Refused("newer-release", "this device's rooms were listed by a newer release")
    return msgspec.json.decode(stored.body, type=_Rooms).codes
