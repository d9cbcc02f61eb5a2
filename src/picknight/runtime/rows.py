"""The stored form of a command's events, and the reading of anything versioned."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from picknight.engine import Refused, Value
from picknight.room.events import RoomEvent
from picknight.room.game_list import GameList

VERSION = 1

Body = TypeVar("Body")


class Unreadable(Refused):
    """This release cannot serve the room, and must not write to it."""


class _Version(Value, frozen=True):
    v: int


class _Body(Value, frozen=True):
    v: int
    events: Sequence[RoomEvent]


_encoder = msgspec.json.Encoder()
_version = msgspec.json.Decoder(_Version)


def encode(events: Sequence[RoomEvent]) -> bytes:
    return _encoder.encode(_Body(VERSION, events))


def decode(games: GameList, body: bytes) -> Sequence[RoomEvent]:
    stored: _Body = read(body, games.decoder(_Body), VERSION)
    return stored.events


def version_of(body: bytes) -> int:
    """The `v` of a stored body, whatever else it holds."""
    return _version.decode(body).v


def read(body: bytes, decoder: msgspec.json.Decoder[Body], version: int) -> Body:
    """What is stored, or `Unreadable`."""
    try:
        if version_of(body) <= version:
            return decoder.decode(body)
    except msgspec.ValidationError:
        # A release may add a kind of event without a new version.
        pass
    except msgspec.DecodeError:
        raise Unreadable("damaged", "this room is damaged in the database") from None
    raise Unreadable("newer-release", "this room was stored by a newer release of Picknight")
