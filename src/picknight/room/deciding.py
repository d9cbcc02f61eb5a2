"""The room's one entry for a device's command."""

from functools import reduce

from picknight.engine import Millis, Refused
from picknight.room import commands as c
from picknight.room import faces, lobby, membership, moderation, ownership, playing
from picknight.room.applying import apply
from picknight.room.events import RoomEvent
from picknight.room.inputs import Inputs
from picknight.room.state import Device, Room


def decide(
    room: Room, sender: int, command: c.RoomCommand, now: Millis, inputs: Inputs
) -> list[RoomEvent]:
    """What the command from that device causes, or `Refused`."""
    device = room.devices.get(sender)
    if device is None:
        raise Refused("removed", "this device is no longer in the room")
    events = _decide(room, device, command, now, inputs)
    # A move sends nobody away, so in an unpaused game it need not be applied twice.
    if room.match is None or (isinstance(command, c.Play) and not room.paused):
        return events
    return [*events, *playing.wait_or_go_on(reduce(apply, events, room), now)]


def _decide(
    room: Room, device: Device, command: c.RoomCommand, now: Millis, inputs: Inputs
) -> list[RoomEvent]:
    if isinstance(command, c.MatchCommand):
        return playing.decide(room, device, command, now, inputs)
    if isinstance(command, c.MemberCommand):
        return membership.decide(room, device, command)
    if isinstance(command, c.FaceCommand):
        return faces.decide(room, device, command)
    if isinstance(command, c.OwnerCommand):
        return ownership.decide(room, device, command)
    if isinstance(command, c.ModerationCommand):
        return moderation.decide(room, device, command)
    return lobby.decide(room, device, command, inputs)
