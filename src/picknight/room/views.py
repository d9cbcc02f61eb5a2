"""What a device is shown: the room as everyone sees it, its own part in it, and its table."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any, Literal, TypeVar

from msgspec.structs import asdict, replace

from picknight.engine import Millis, PlayerId, Refused, Value
from picknight.room import faces, membership, playing, reactions
from picknight.room.events import PauseReason
from picknight.room.game import Lobby
from picknight.room.inputs import Inputs
from picknight.room.placeholders import GameId, GameProgress, GameView
from picknight.room.settings import Settings
from picknight.room.state import Device, Match, PastGame, Room

Shown = TypeVar("Shown", bound=Value)


class MemberView(Value, frozen=True):
    """A person or a bot. `bot` is also set while one stands in for a person.

    Someone with neither `device` nor `bot` has left. `face` is the number of the one that
    they made, if they did.
    """

    id: PlayerId
    name: str
    device: int | None
    online: bool
    bot: str | None
    team: int
    sitting_out: bool
    face: int | None = None
    muted: bool = False


class Reason(Value, frozen=True):
    """Why something cannot be done: a stable code, English words, and values for other words."""

    code: str
    message: str
    details: dict[str, str | int]

    @classmethod
    def of(cls, refusal: Refused) -> "Reason":
        return cls(refusal.code, refusal.message, refusal.details)


class LobbyView(Value, frozen=True):
    """The next game as it would start now. `obstacle` says what to change first.

    `last_result` is the game that `return-to-result` would show.
    """

    next_game: int
    obstacle: Reason | None
    past: tuple[PastGame, ...]
    last_result: int | None


class MatchView(Value, frozen=True):
    """Game time is `(paused_at ?? now) - paused_for`, and every time in a table is game time."""

    number: int
    game: GameId
    team_names: tuple[str, ...]
    tables: int
    over: bool
    paused: PauseReason | None
    paused_at: Millis | None
    paused_for: Millis


class RoomView(Value, frozen=True):
    """`lobby` is null while a game is running. `owner` is a device.

    `claimable` is true of a room that a TV made and has not given to anyone for good.
    `blanked` are the surfaces that the owner has hidden. `erasures` goes up whenever typed text
    is taken out, so that a screen fetches again what it holds of a finished game.
    """

    code: str
    owner: int
    locked: bool
    claimable: bool
    members: tuple[MemberView, ...]
    settings: Settings
    match: MatchView | None
    lobby: LobbyView | None
    blanked: tuple[str, ...]
    erasures: int


class SeatRequest(Value, frozen=True):
    device: int
    player: PlayerId


Right = Literal["join", "run-room", "take-controls", "pause"]


class DeviceView(Value, frozen=True):
    """`player` is the seat whose secrets are shown, and `pass_to` the one to hand the device to.

    `requests` and `bans` are for the owner. `progress` is for whoever has no running table of
    their own. `refused_seat` is the one that was last asked for, if it was not given.
    """

    device: int
    seats: tuple[PlayerId, ...]
    player: PlayerId | None
    pass_to: PlayerId | None
    asks_for: PlayerId | None
    refused_seat: PlayerId | None
    may_rename: bool
    may_make_face: bool
    may_react: bool
    bans: int
    table: int | None
    may: tuple[Right, ...]
    requests: tuple[SeatRequest, ...]
    progress: tuple[GameProgress, ...]


class Place(Value, frozen=True):
    """All that a `DeviceView` takes from the tables. A move changes nothing else in it."""

    table: int | None = None
    pass_to: PlayerId | None = None
    may_react: bool = False
    may_pause: bool = False
    progress: tuple[GameProgress, ...] = ()


def room_view(room: Room, online: Collection[int], inputs: Inputs) -> RoomView:
    match = room.match
    bots = match.bots if match else {}
    members = [
        MemberView(
            m.id,
            m.name,
            m.device,
            m.device in online,
            bots.get(m.id),
            m.team,
            m.sitting_out,
            m.face.number if m.face else None,
            m.muted,
        )
        for m in room.members.values()
        if m.device is not None or (match and match.table_of(m.id) is not None)
    ]
    for bot in match.seated_bots if match else ():
        members.append(MemberView(bot.player, bot.name, None, True, bot.bot, 0, False))
    return RoomView(
        code=room.code,
        owner=room.owner,
        locked=room.locked,
        claimable=room.claimable,
        members=tuple(_member_view(room, member) for member in members),
        settings=room.settings,
        match=None if match is None else _match_view(room, match),
        lobby=None if room.running else _lobby_view(room, inputs),
        blanked=room.blanked,
        erasures=room.erasures,
    )


def only_moves_between(before: Room, room: Room) -> bool:
    """Whether a game has merely run on. If so, the room's view is as it was."""
    if (was := before.running) is None or (match := room.running) is None:
        return False
    if replace(before, match=replace(was, tables=match.tables)) != room:
        return False
    pairs = zip(was.tables, match.tables, strict=True)
    return all(old is new or old.players == new.players for old, new in pairs)


def device_view(room: Room, device: Device) -> tuple[DeviceView, GameView | None]:
    place = place_of(room, device)
    return own_view(room, device, place), table_view(room, device, place)


def place_of(room: Room, device: Device) -> Place:
    if (match := room.match) is None:
        return Place()
    player, pass_to = room.actor(device).player, None
    if player is None and device.seats:
        pass_to = next(iter(playing.awaited_seats(match, device)), None)
    table: int | None = 0
    progress: tuple[GameProgress, ...] = ()
    if len(match.tables) > 1:
        places = map(match.table_of, (player, pass_to, *device.seats))
        table = next((place for place in places if place is not None), None)
        if table is None or match.rules.outcome(match.tables[table]):
            progress = match.game.progress(match.tables)
    may_react, may_pause = reactions.may_react(room, device), playing.may_pause(room, device)
    return Place(table, pass_to, may_react, may_pause, progress)


def table_view(room: Room, device: Device, place: Place) -> GameView | None:
    if (match := room.match) is None or place.table is None:
        return None
    shown: GameView = match.rules.view(match.tables[place.table], room.actor(device))
    return shown


def own_view(room: Room, device: Device, place: Place) -> DeviceView:
    actor = room.actor(device)
    own = DeviceView(
        device=device.number,
        seats=device.seats,
        player=actor.player,
        pass_to=place.pass_to,
        asks_for=device.asks_for,
        refused_seat=device.refused_seat,
        may_rename=membership.may_rename(room, device),
        may_make_face=faces.may_make(room, device),
        may_react=place.may_react,
        bans=_bans(room) if actor.owner else 0,
        table=place.table,
        may=_rights(room, device, place),
        requests=_requests(room) if actor.owner else (),
        progress=place.progress,
    )
    return _extended(room, own, lambda lobby: lobby.own_fields(room, actor.player))


def _extended(room: Room, view: Shown, fields: Callable[[Lobby], Value | None]) -> Shown:
    """The view with the fields that the games' lobbies add to it."""
    values: dict[str, Any] = asdict(view)
    for game in room.games:
        if (added := fields(game.lobby)) is not None:
            values |= asdict(added)
    return room.games.complete(type(view))(**values)


def _member_view(room: Room, member: MemberView) -> MemberView:
    return _extended(room, member, lambda lobby: lobby.member_fields(room, member.id))


def _rights(room: Room, device: Device, place: Place) -> tuple[Right, ...]:
    owner = device.number == room.owner
    rights: dict[Right, bool] = {
        "join": membership.may_join(room, device),
        "run-room": owner,
        "take-controls": device.may_take_controls and not owner,
        "pause": place.may_pause,
    }
    return tuple(right for right, held in rights.items() if held)


def _bans(room: Room) -> int:
    devices = sum(d.names_fixed or d.faces_fixed for d in room.devices.values())
    return len(room.banned) + devices or len(room.struck_names)


def _requests(room: Room) -> tuple[SeatRequest, ...]:
    asking = room.devices.values()
    return tuple(SeatRequest(d.number, d.asks_for) for d in asking if d.asks_for is not None)


def _match_view(room: Room, match: Match) -> MatchView:
    return MatchView(
        number=match.number,
        game=match.game.id,
        team_names=match.team_names,
        tables=len(match.tables),
        over=match.over,
        paused=room.paused.reason if room.paused else None,
        paused_at=room.paused.at if room.paused else None,
        paused_for=room.paused_for,
    )


def _lobby_view(room: Room, inputs: Inputs) -> LobbyView:
    obstacle = None
    try:
        # A trial start, so that the button and the command cannot disagree.
        playing.start(room, 0, replace(inputs, random=Random(0)))
    except Refused as refusal:
        obstacle = Reason.of(refusal)
    past = room.listed if room.match is None else (*room.listed, room.match.listing)
    last_result = room.last_game if room.last_result else None
    view = LobbyView(room.last_game + 1, obstacle, past, last_result)
    return _extended(room, view, lambda lobby: lobby.fields(room, inputs))
