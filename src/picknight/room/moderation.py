"""The owner's say over what others type and draw."""

from collections.abc import Iterator
from itertools import islice
from typing import assert_never

from picknight.engine import Refused, Value
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room.stage import surface_id
from picknight.room.state import Device, Match, Room

MOST_LISTED = 300


class Hideable(Value, frozen=True):
    """A line or, with a `surface`, a picture. `by` is a player's name."""

    by: str | None
    text: str | None
    surface: str | None


def decide(room: Room, device: Device, command: c.ModerationCommand) -> list[e.RoomEvent]:
    room.require_owner(device)
    match command:
        case c.Mute(player, muted):
            return [] if room.member(player).muted == muted else [e.MuteSet(player, muted)]
        case c.HideLine(text):
            # Never refused, or the owner could try texts against the other side's secrets.
            return [e.LineHidden(text)]
        case c.BlankSurface(surface):
            if surface in room.blanked:
                return []
            if all(line.surface != surface for line in _lines(room, device)):
                raise Refused("no-such-surface", "this room has no such surface")
            return [e.SurfaceBlanked(surface)]
        case _:
            assert_never(command)


def hideable(room: Room, device: Device) -> list[Hideable]:
    """What people have typed and made in this room's games, the newest first."""
    room.require_owner(device)
    return list(dict.fromkeys(islice(_lines(room, device), MOST_LISTED)))


def _lines(room: Room, device: Device) -> Iterator[Hideable]:
    for match in (room.match, *reversed(room.past)):
        if match is not None:
            yield from _lines_of(room, match, device)


def _lines_of(room: Room, match: Match, device: Device) -> Iterator[Hideable]:
    bots = {bot.player for bot in match.seated_bots}
    for table in match.tables:
        for line in reversed(list(match.game.lines(table, room.actor(device)))):
            surface = line.surface and surface_id(match.number, line.surface)
            if line.player not in bots and surface not in room.blanked:
                by = None if line.player is None else room.members[line.player].name
                yield Hideable(by, line.text, surface)
