"""Arriving, joining, leaving, and sharing a device."""

from collections.abc import Collection
from typing import assert_never

from picknight.engine import PlayerId, Refused
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room import names
from picknight.room.masking import masked
from picknight.room.settings import MAX_DEVICES, MAX_JOINS, MAX_MEMBERS
from picknight.room.state import Device, Room
from picknight.room.teams import even_out, smallest_team


def arrive(room: Room, key: str, *, tv: bool) -> list[e.RoomEvent]:
    if key in room.keys:
        return []
    if room.locked:
        raise Refused("locked", "the owner has locked this room")
    return _let_in(room, e.DeviceArrived(room.last_device + 1, key, tv))


def arrive_to_ask(room: Room, key: str, name: str, online: Collection[int]) -> list[e.RoomEvent]:
    """Ask for an offline player's seat by its name. That much gets past a locked door."""
    wanted = names.look(masked(room, names.checked(name)))
    away = [m for m in room.present if m.device not in online and names.look(m.name) == wanted]
    if not away:
        raise Refused("no-such-seat", "nobody of that name is away from this room")
    if key in room.keys:
        return decide(room, room.devices[room.keys[key]], c.AskForSeat(away[0].id))
    arrived = e.DeviceArrived(room.last_device + 1, key, tv=False, only_asking=room.locked)
    return [*_let_in(room, arrived), e.SeatAskedFor(arrived.device, away[0].id)]


def _let_in(room: Room, arrived: e.DeviceArrived) -> list[e.RoomEvent]:
    if arrived.key in room.banned:
        raise Refused("removed", "the owner has sent this device away")
    if len(room.devices) < MAX_DEVICES:
        return [arrived]
    # Forgetting the oldest onlooker keeps passers-by from ever shutting a player out.
    idle = min(
        (d for d in room.devices.values() if not d.seats and d.number != room.owner),
        key=lambda device: (device.may_take_controls, device.tv, device.number),
    )
    return [e.DeviceDismissed(idle.number), arrived]


def decide(room: Room, device: Device, command: c.MemberCommand) -> list[e.RoomEvent]:
    match command:
        case c.Join(name, language):
            return [*_join(room, device, name), *_first_settings(room, device, language)]
        case c.Rename(player, name):
            room.require_owner(device, unless_holding=player)
            # Not `room.member`: the name of someone who has left is still on the score pad.
            if player not in room.members:
                raise Refused("no-such-player", "that player is not in this room")
            if room.locked and device.number != room.owner:
                raise Refused("locked", "the owner has locked this room, and its names")
            if not may_rename(room, device):
                raise _names_fixed()
            name = free_name(room, masked(room, names.checked(name)), player)
            return [e.MemberRenamed(player, name, fixed=player not in device.seats)]
        case c.Remove(player):
            return _remove(room, device, player)
        case c.SitOut(player, out):
            room.require_owner(device, unless_holding=player)
            room.member(player)
            staying = [
                m for m in room.present if (not out if m.id == player else not m.sitting_out)
            ]
            events = [e.SatOut(player, out), *stepped_out(room, player, out=out)]
            return events if room.running else [*events, *even_out(staying, room.settings.teams)]
        case c.Uncover(player):
            if player is not None and player not in device.seats:
                raise Refused("not-your-seat", "that seat is not on this device")
            return [e.SeatUncovered(device.number, player)]
        case c.AskForSeat(player):
            if player is not None and (player not in room.members or player in device.seats):
                raise Refused("no-such-player", "there is no such seat to ask for")
            _require_private(device)
            if (
                player is None
                and device.only_asking
                and room.locked
                and device.number != room.owner
            ):
                return [e.DeviceDismissed(device.number)]
            return [e.SeatAskedFor(device.number, player)]
        case _:
            assert_never(command)


def may_rename(room: Room, device: Device) -> bool:
    fixed = room.locked or room.settings.classroom or device.names_fixed
    return device.number == room.owner or not (fixed or room.is_muted(device))


def may_join(room: Room, device: Device) -> bool:
    barred = room.locked or device.names_fixed or room.is_muted(device)
    return not device.tv and (device.number == room.owner or not barred)


def stepped_out(room: Room, player: PlayerId, *, out: bool) -> list[e.RoomEvent]:
    """What keeps a running game going when a player steps out of it, or comes back."""
    if (match := room.running) is None or (table := match.table_of(player)) is None:
        return []
    return match.game.stepped_out(room, table, player, out=out)


def _join(room: Room, device: Device, typed: str) -> list[e.RoomEvent]:
    name = masked(room, names.checked(typed))
    _require_private(device)
    if room.locked and device.number != room.owner:
        raise Refused("locked", "the owner has locked this room")
    if not may_join(room, device):
        raise _names_fixed()
    # A private tab is a new device, so the name itself has to be remembered.
    if names.look(name) in room.struck_names and device.number != room.owner:
        raise Refused("struck-name", "the owner has taken that name away: choose another")
    if len(room.present) >= MAX_MEMBERS:
        raise Refused("room-full", f"a room holds {MAX_MEMBERS} people", most=MAX_MEMBERS)
    # Those who have left are remembered, so a room cannot take newcomers for ever.
    if len(room.members) >= MAX_JOINS:
        raise Refused("many-joins", f"{MAX_JOINS} people have joined this room: start a new one")
    # A double tap would otherwise seat "Sam" and "Sam 2" on one phone.
    here = {names.look(room.members[seat].name) for seat in device.seats}
    if names.look(free_name(room, name, *device.seats)) in here:
        raise Refused("already-seated", f"{name} already has a seat on this device", name=name)
    player = room.last_player + 1
    joined = e.MemberJoined(player, free_name(room, name), device.number, smallest_team(room))
    # Nobody walks up to a TV to press Start.
    if room.devices[room.owner].tv and not room.members and not room.settings.classroom:
        return [joined, e.ControlsPassed(device.number, on_loan=True)]
    return [joined]


def _first_settings(room: Room, device: Device, language: str) -> list[e.RoomEvent]:
    """A room that a laptop opened by itself learns its owner's language at the first join."""
    owns = device.number == room.owner or room.devices[room.owner].tv
    if room.members or not owns or room.settings != room.games.default_settings:
        return []
    settings = room.games.first_settings(language)
    return [] if settings == room.settings else [e.SettingsChanged(settings)]


def _remove(room: Room, device: Device, player: PlayerId) -> list[e.RoomEvent]:
    room.require_owner(device, unless_holding=player)
    if player in room.members and room.members[player].device is None:
        # Leaving first does not save what someone typed.
        return _erased(room, player, fixed=True)
    holder = room.member(player).device
    # Adding a seat and giving up the earlier one would change a pupil's name.
    if room.settings.classroom and player in device.seats[:-1] and device.number != room.owner:
        raise _names_fixed()
    events: list[e.RoomEvent] = [e.MemberLeft(player), *stepped_out(room, player, out=True)]
    if holder is not None and holder != device.number:
        theirs = room.devices[holder]
        # Someone who was lent the controls cannot shut the room's founder out.
        events = [*_erased(room, player, fixed=not theirs.founder), *events]
        if theirs.seats == (player,) and not theirs.founder:
            events.append(e.DeviceDismissed(holder, banned=True))
    if room.running:
        return events
    staying = [member for member in room.playing if member.id != player]
    return [*events, *even_out(staying, room.settings.teams)]


def _erased(room: Room, player: PlayerId, *, fixed: bool) -> list[e.RoomEvent]:
    """A rude face, name or line must also go from the score pad and the records."""
    return [
        *([e.FaceReset(player, fixed)] if room.members[player].face else []),
        e.MemberRenamed(player, free_name(room, f"Player {player}", player), fixed),
        e.TextRemoved(player),
    ]


def _names_fixed() -> Refused:
    return Refused("names-fixed", "only the owner can give this device another name")


def _require_private(device: Device) -> None:
    if device.tv:
        raise Refused("tv-has-no-seat", "everyone can see the TV, so it holds no seat")


def free_name(room: Room, name: str, *ignoring: PlayerId) -> str:
    """The name, told apart from every other that is on screen."""
    match = room.match
    shown = [
        member.name
        for member in room.members.values()
        if member.id not in ignoring
        and (member.device is not None or (match and match.table_of(member.id) is not None))
    ]
    return names.told_apart(name, [*shown, *(b.name for b in (match.seated_bots if match else ()))])
