"""The owner's controls over seats and the door, and who holds those controls."""

from collections.abc import Collection
from typing import assert_never

from picknight.engine import Refused
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room.membership import free_name, stepped_out
from picknight.room.settings import MAX_MEMBERS
from picknight.room.state import Device, Member, Room


def decide(room: Room, device: Device, command: c.OwnerCommand) -> list[e.RoomEvent]:
    if isinstance(command, c.TakeControls):
        if not device.may_take_controls:
            raise Refused("not-the-owner", "ask the owner for the controls")
        return [e.ControlsPassed(device.number, on_loan=False, for_good=device.founder)]
    if isinstance(command, c.HandControls):
        if not device.founder:
            raise Refused("not-the-owner", "only the device that made the room can give it away")
        return [e.ControlsPassed(_device(room, command.device).number, False, for_good=True)]
    room.require_owner(device)
    match command:
        case c.Lock(locked):
            return [e.LockSet(locked)]
        case c.LiftBans():
            return [e.BansLifted()]
        case c.GiveControls(player):
            holder = room.member(player).device
            assert holder is not None
            return [e.ControlsPassed(holder, on_loan=False)]
        case c.DenySeat(number):
            asker = _device(room, number)
            if asker.only_asking and room.locked and number != room.owner:
                return [e.DeviceDismissed(number)]
            return [e.SeatAskedFor(number, None, refused=True)]
        case c.HandSeat():
            return _hand_seat(room, command)
        case c.HandSeatToBot(player):
            room.member(player)
            match = room.running
            if not (match and match.game.stand_in(room)) or match.table_of(player) is None:
                raise Refused("no-bot-seat", "no bot can take that seat in this game")
            return stepped_out(room, player, out=True)
        case _:
            assert_never(command)


def owner_vanished(room: Room, online: Collection[int]) -> list[e.RoomEvent]:
    """Lend the controls to the longest-standing player who is still connected.

    An owner who never took a seat, such as a teacher, may look away, and is not replaced.
    """
    if room.owner in online or not room.devices[room.owner].has_sat or room.settings.classroom:
        return []
    for member in room.present:
        if member.device is not None and member.device in online and not member.muted:
            return [e.ControlsPassed(member.device, on_loan=True)]
    return []


def _hand_seat(room: Room, command: c.HandSeat) -> list[e.RoomEvent]:
    member, taker = room.members.get(command.player), _device(room, command.device)
    if member is None:
        raise Refused("no-such-player", "there is no such seat")
    if taker.tv:
        raise Refused("tv-has-no-seat", "everyone can see the TV, so it holds no seat")
    if member.device is None and len(room.present) >= MAX_MEMBERS:
        raise Refused("room-full", f"a room holds {MAX_MEMBERS} people", most=MAX_MEMBERS)
    # Someone else may have taken the name while this player was away.
    name = free_name(room, member.name, member.id)
    return [
        *([] if name == member.name else [e.MemberRenamed(member.id, name)]),
        e.SeatHanded(member.id, taker.number),
        e.SatOut(member.id, False),
        *stepped_out(room, member.id, out=False),
        *_controls_follow(room, member, taker),
    ]


def _controls_follow(room: Room, member: Member, taker: Device) -> list[e.RoomEvent]:
    """A device's first seat is its keeper's, who has the controls or has only lent them."""
    if member.device is None or room.settings.classroom or taker.number == room.owner:
        return []
    old = room.devices[member.device]
    if old.seats[0] != member.id or not (old.number == room.owner or old.may_take_controls):
        return []
    # Another player's phone is only borrowed, and must not keep the room once the seat has gone.
    return [e.ControlsPassed(taker.number, on_loan=False, for_good=old.founder and not taker.seats)]


def _device(room: Room, number: int) -> Device:
    if number not in room.devices:
        raise Refused("no-such-device", "that device is not in this room")
    return room.devices[number]
