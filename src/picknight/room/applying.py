"""How events change the room."""

from typing import Any, assert_never

from msgspec.structs import replace

from picknight.engine import PlayerId
from picknight.room import events as e
from picknight.room.game_list import GameList
from picknight.room.lines import Unwanted
from picknight.room.names import look
from picknight.room.portrait import MadeFace
from picknight.room.state import Device, Match, Member, Room

PAST_GAMES_SHOWN = 20


def unopened(games: GameList) -> Room:
    """What a room's first event is applied to."""
    lobbies = {game.id: game.lobby.empty for game in games}
    return Room(games, "", games.default_settings, {}, {}, {}, lobbies)


def apply(room: Room, event: e.RoomEvent) -> Room:
    room = _applied(room, event)
    for game in room.games:
        kept = room.lobbies[game.id]
        if (changed := game.lobby.apply(kept, event)) is not kept:
            room = replace(room, lobbies={**room.lobbies, game.id: changed})
    return room


def _applied(room: Room, event: e.RoomEvent) -> Room:
    match event:
        case e.Played():
            return _played(room, event)
        case e.RoomOpened(code, settings):
            return replace(room, code=code, settings=settings)
        case e.DeviceArrived(device, key, tv, only_asking):
            founder = room.last_device == 0
            arrived = Device(
                device, tv, may_take_controls=founder, founder=founder, only_asking=only_asking
            )
            return replace(
                room,
                keys={**room.keys, key: device},
                devices={**room.devices, device: arrived},
                owner=device if founder else room.owner,
                last_device=device,
            )
        case e.DeviceDismissed(device, banned):
            return replace(
                room,
                banned=room.banned | {k for k, n in room.keys.items() if banned and n == device},
                keys={key: number for key, number in room.keys.items() if number != device},
                devices={number: d for number, d in room.devices.items() if number != device},
            )
        case e.BansLifted():
            devices = {
                number: replace(d, names_fixed=False, faces_fixed=False)
                for number, d in room.devices.items()
            }
            return replace(room, banned=frozenset(), struck_names=frozenset(), devices=devices)
        case e.MemberJoined(player, name, device, team):
            members = {**room.members, player: Member(player, name, None, team)}
            return _seat(replace(room, members=members, last_player=player), player, device)
        case e.MemberRenamed(player, name, fixed):
            if fixed and room.settings.classroom:
                struck = room.struck_names | {look(room.members[player].name)}
                room = replace(room, struck_names=struck)
            return _member(_fix_names(room, player) if fixed else room, player, name=name)
        case e.FaceMade(player, portrait):
            face = MadeFace(room.last_face + 1, portrait)
            return _member(replace(room, last_face=face.number), player, face=face)
        case e.FaceReset(player, fixed):
            if fixed and (holder := room.members[player].device) is not None:
                room = _device(room, holder, faces_fixed=True)
            return _member(room, player, face=None)
        case e.MemberLeft(player):
            # Or leaving and joining again would change a pupil's name, or end a mute.
            if room.settings.classroom or room.members[player].muted:
                room = _fix_names(room, player)
            return _seat(room, player, None)
        case e.TextRemoved(player):
            return _without(room, lambda author, _: author == player)
        case e.LineHidden(hidden):
            return _without(room, lambda _, text: text == hidden)
        case e.SurfaceBlanked(surface):
            return replace(room, blanked=(*room.blanked, surface))
        case e.MuteSet(player, muted):
            return _member(room, player, muted=muted)
        case e.SatOut(player, out):
            return _member(room, player, sitting_out=out)
        case e.TeamSet(player, team):
            return _member(room, player, team=team)
        case e.SeatUncovered(device, player):
            if room.match and (table := room.match.table_of(player)) is not None:
                room = _device(room, device, last_table=table)
            return _device(room, device, uncovered=player)
        case e.SeatAskedFor(device, player, refused):
            refused_seat = room.devices[device].asks_for if refused else None
            return _device(room, device, asks_for=player, refused_seat=refused_seat)
        case e.SeatHanded(player, device):
            return _seat(room, player, device)
        case e.StandInSet(player, bot):
            assert room.match is not None
            bots = {who: kind for who, kind in room.match.bots.items() if who != player}
            bots |= {} if bot is None else {player: bot}
            return replace(room, match=replace(room.match, bots=bots))
        case e.ControlsPassed():
            return _controls_passed(room, event)
        case e.LockSet(locked):
            return replace(room, locked=locked)
        case e.SettingsChanged(settings):
            return replace(room, settings=settings)
        case e.LobbyEvent():
            return room
        case e.MatchStarted():
            return _started(room, event)
        case e.MatchClosed():
            assert room.match is not None
            if (listing := room.match.listing).tables:
                listed = (*room.listed, listing)[-PAST_GAMES_SHOWN:]
                room = replace(room, past=(*room.past, room.match), listed=listed)
            return replace(room, match=None, paused=None)
        case e.MatchReopened():
            return replace(room, match=room.past[-1], past=room.past[:-1], listed=room.listed[:-1])
        case e.MatchDeleted(number):
            past = tuple(match for match in room.past if match.number != number)
            listed = tuple(match.listing for match in past[-PAST_GAMES_SHOWN:])
            return replace(room, past=past, listed=listed)
        case e.Paused():
            return replace(room, paused=event)
        case e.Resumed(at):
            assert room.paused is not None
            return replace(room, paused=None, paused_for=room.paused_for + at - room.paused.at)
        case _:
            assert_never(event)


def _controls_passed(room: Room, event: e.ControlsPassed) -> Room:
    if event.on_loan:
        room = _device(room, room.owner, may_take_controls=True)
    if event.for_good:
        room = _device(room, event.device, founder=True, only_asking=False)
        # A TV that takes its room back undoes having given it, perhaps to a mistyped number.
        undone = room.devices[event.device].tv
        for number, device in room.devices.items():
            founder = number == event.device or (device.founder and not undone)
            room = _device(room, number, founder=founder, may_take_controls=founder)
    return replace(room, owner=event.device)


def _fix_names(room: Room, player: PlayerId) -> Room:
    device = room.members[player].device
    return room if device is None else _device(room, device, names_fixed=True)


def _without(room: Room, unwanted: Unwanted) -> Room:
    def cleared(match: Match) -> Match:
        return replace(match, tables=tuple(match.game.without(t, unwanted) for t in match.tables))

    match = room.match and cleared(room.match)
    return replace(
        room, match=match, past=tuple(map(cleared, room.past)), erasures=room.erasures + 1
    )


def _started(room: Room, event: e.MatchStarted) -> Room:
    game = room.games[event.game]
    match = Match(
        number=event.number,
        game=game,
        tables=tuple(map(game.rules.begin, event.openings)),
        team_names=room.settings.team_names,
        seated_bots=event.bots,
        bots={bot.player: bot.bot for bot in event.bots},
        in_class=room.settings.classroom,
    )
    return replace(
        room,
        match=match,
        devices={
            number: replace(d, uncovered=None, last_table=-1) for number, d in room.devices.items()
        },
        last_game=event.number,
        last_player=max([room.last_player, *match.bots]),
    )


def _played(room: Room, played: e.Played) -> Room:
    assert room.match is not None
    tables = list(room.match.tables)
    tables[played.table] = room.match.rules.apply(tables[played.table], played.event)
    return replace(room, match=replace(room.match, tables=tuple(tables)))


def _seat(room: Room, player: PlayerId, device: int | None) -> Room:
    """Move a seat. Both devices are covered, since either may now be in other hands."""
    if (old := room.members[player].device) is not None:
        seats = tuple(seat for seat in room.devices[old].seats if seat != player)
        room = _device(room, old, seats=seats, uncovered=None)
    if device is not None:
        seats = (*room.devices[device].seats, player)
        room = _device(
            room,
            device,
            seats=seats,
            uncovered=None,
            only_asking=False,
            refused_seat=None,
            has_sat=True,
        )
    for asking in room.devices.values():
        if asking.asks_for == player:
            refused_seat = None if asking.number == device else player
            room = _device(room, asking.number, asks_for=None, refused_seat=refused_seat)
    return _member(room, player, device=device)


def _member(room: Room, player: PlayerId, **changes: Any) -> Room:
    return replace(room, members={**room.members, player: replace(room.members[player], **changes)})


def _device(room: Room, number: int, **changes: Any) -> Room:
    return replace(room, devices={**room.devices, number: replace(room.devices[number], **changes)})
