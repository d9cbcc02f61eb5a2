"""Making a face, and going back to the generated one."""

from typing import assert_never

from picknight.engine import Refused
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room.portrait import MAX_NUMBERS
from picknight.room.state import Device, Room


def decide(room: Room, device: Device, command: c.FaceCommand) -> list[e.RoomEvent]:
    match command:
        case c.MakeFace(player, portrait):
            if player not in device.seats:
                raise Refused("not-your-seat", "that seat is not on this device")
            if room.is_muted(device):
                raise Refused("muted", "the owner has muted this player")
            if not may_make(room, device):
                raise Refused("faces-fixed", "the owner has reset a face that this device made")
            if sum(map(len, portrait.edits)) > MAX_NUMBERS:
                why = f"a face has at most {MAX_NUMBERS} numbers"
                raise Refused("large-face", why, most=MAX_NUMBERS)
            return [e.FaceMade(player, portrait)]
        case c.ResetFace(player):
            room.require_owner(device, unless_holding=player)
            # Not `room.member`: the face of someone who has left is still on the score pad.
            if (member := room.members.get(player)) is None:
                raise Refused("no-such-player", "that player is not in this room")
            return [e.FaceReset(player, fixed=player not in device.seats)] if member.face else []
        case _:
            assert_never(command)


def may_make(room: Room, device: Device) -> bool:
    return device.number == room.owner or not (device.faces_fixed or room.is_muted(device))
