"""What a device is shown: the room as everyone sees it, its own part in it, and its table."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec.structs import replace

from picknight.engine import Millis, Outcome, PlayerId, Refused, Value
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.views import DraftView
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.setup import CARDS_A_TURN, TURNS_EACH
from picknight.games.pick_n_choose.views import PartyView
from picknight.room import lineup
from picknight.room.events import PauseReason
from picknight.room.inputs import card_count
from picknight.room.playing import may_pause
from picknight.room.settings import GameId, Settings
from picknight.room.state import Device, Match, PastGame, Room

TableView = DraftView | PartyView


class MemberView(Value, frozen=True):
    """A person or a bot. `bot` is also set while one stands in for a person.

    Someone with neither `device` nor `bot` has left. `words` counts their secret words.
    """

    id: PlayerId
    name: str
    device: int | None
    online: bool
    bot: BotName | None
    team: int
    sitting_out: bool
    words: int


class Reason(Value, frozen=True):
    """Why something cannot be done: a stable code, English words, and values for other words."""

    code: str
    message: str
    details: dict[str, str | int]

    @classmethod
    def of(cls, refusal: Refused) -> "Reason":
        return cls(refusal.code, refusal.message, refusal.details)


class DeckView(Value, frozen=True):
    """`id` opens the kept deck to its owner alone."""

    number: int
    id: str
    title: str
    cards: int


class LobbyView(Value, frozen=True):
    """The next game as it would start now. `obstacle` says what to change first."""

    next_game: int
    obstacle: Reason | None
    neutral: PlayerId | None
    tables: tuple[lineup.TablePlan, ...]
    decks: tuple[DeckView, ...]
    cards: int
    cards_a_game: int
    past: tuple[PastGame, ...]


class MatchView(Value, frozen=True):
    """Game time is `(paused_at ?? now) - paused_for`, and every time in a table is game time."""

    number: int
    game: GameId
    team_names: tuple[str, str]
    tables: int
    over: bool
    paused: PauseReason | None
    paused_at: Millis | None
    paused_for: Millis


class RoomView(Value, frozen=True):
    """`lobby` is null while a game is running. `owner` is a device."""

    code: str
    owner: int
    locked: bool
    members: tuple[MemberView, ...]
    settings: Settings
    match: MatchView | None
    lobby: LobbyView | None


class SeatRequest(Value, frozen=True):
    device: int
    player: PlayerId


class TableProgress(Value, frozen=True):
    """One of a class's tables. The lists go by seat."""

    players: tuple[PlayerId, ...]
    round: int
    picked: tuple[bool, ...]
    points: tuple[int, ...]
    outcome: Outcome | None


Right = Literal["join", "run-room", "take-controls", "pause"]


class DeviceView(Value, frozen=True):
    """`player` is the seat whose secrets are shown, and `pass_to` the one to hand the device to.

    `requests` are for the owner. `progress` is for whoever has no running table of their own.
    """

    device: int
    seats: tuple[PlayerId, ...]
    player: PlayerId | None
    pass_to: PlayerId | None
    asks_for: PlayerId | None
    words: tuple[str, ...]
    table: int | None
    may: tuple[Right, ...]
    requests: tuple[SeatRequest, ...]
    progress: tuple[TableProgress, ...]


def room_view(room: Room, online: Collection[int], builtin: Sequence[Card]) -> RoomView:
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
            len(m.words),
        )
        for m in room.members.values()
        if m.device is not None or (match and match.table_of(m.id) is not None)
    ]
    for bot in match.seated_bots if match else ():
        members.append(MemberView(bot.player, bot.name, None, True, bot.bot, 0, False, 0))
    return RoomView(
        code=room.code,
        owner=room.owner,
        locked=room.locked,
        members=tuple(members),
        settings=room.settings,
        match=None if match is None else _match_view(room, match),
        lobby=None if room.running else _lobby_view(room, builtin),
    )


def device_view(room: Room, device: Device) -> tuple[DeviceView, TableView | None]:
    actor, match = room.actor(device), room.match
    table = pass_to = shown = None
    progress: tuple[TableProgress, ...] = ()
    if match is not None:
        if actor.player is None and device.seats:
            waiting = {p for state in match.tables for p in match.rules.waiting_on(state)}
            waiting -= match.bots.keys()
            pass_to = next((seat for seat in device.seats if seat in waiting), None)
        places = map(match.table_of, (actor.player, pass_to, *device.seats))
        table = 0 if len(match.tables) == 1 else next((p for p in places if p is not None), None)
        if table is not None:
            shown = match.rules.view(match.tables[table], actor)
        if len(match.tables) > 1 and (table is None or match.rules.outcome(match.tables[table])):
            progress = tuple(_progress(match, t) for t in match.tables if isinstance(t, Draft))
    own = DeviceView(
        device=device.number,
        seats=device.seats,
        player=actor.player,
        pass_to=pass_to,
        asks_for=device.asks_for,
        words=() if actor.player is None else room.members[actor.player].words,
        table=table,
        may=_rights(room, device),
        requests=_requests(room) if actor.owner else (),
        progress=progress,
    )
    return own, shown


def drafts_that_moved(before: Room, room: Room) -> dict[int, Draft] | None:
    """The drafts that have gone on, by table, if none has ended and nothing else has changed.

    Then the `RoomView` is as it was, and so is every `DeviceView` that does not `follow_picks`.
    """
    old, new = before.match, room.match
    if old is None or new is None or len(old.tables) != len(new.tables):
        return None
    moved = {}
    for place, table in enumerate(new.tables):
        if table is not (was := old.tables[place]):
            if not (isinstance(table, Draft) and isinstance(was, Draft)):
                return None
            if table.scores != was.scores or table.players != was.players:
                return None
            moved[place] = table
    return moved if replace(before, match=replace(old, tables=new.tables)) == room else None


def follows_picks(own: DeviceView) -> bool:
    """Whether it shows the tables' progress, or whom to pass the device to."""
    return bool(own.progress or (own.player is None and own.seats))


def _rights(room: Room, device: Device) -> tuple[Right, ...]:
    owner = device.number == room.owner
    rights: dict[Right, bool] = {
        "join": not device.tv and (owner or not room.locked),
        "run-room": owner,
        "take-controls": device.may_take_controls and not owner,
        "pause": may_pause(room, device) and room.running is not None,
    }
    return tuple(right for right, held in rights.items() if held)


def _requests(room: Room) -> tuple[SeatRequest, ...]:
    asking = room.devices.values()
    return tuple(SeatRequest(d.number, d.asks_for) for d in asking if d.asks_for is not None)


def _progress(match: Match, draft: Draft) -> TableProgress:
    return TableProgress(
        players=draft.players,
        round=draft.round,
        picked=tuple(pick is not None for pick in draft.picks),
        points=tuple(tally.points for tally in draft.tallies),
        outcome=match.rules.outcome(draft),
    )


def _match_view(room: Room, match: Match) -> MatchView:
    return MatchView(
        number=match.number,
        game=match.game,
        team_names=match.team_names,
        tables=len(match.tables),
        over=match.over,
        paused=room.paused.reason if room.paused else None,
        paused_at=room.paused.at if room.paused else None,
        paused_for=room.paused_for,
    )


def _lobby_view(room: Room, builtin: Sequence[Card]) -> LobbyView:
    obstacle = None
    tables: tuple[lineup.TablePlan, ...] = ()
    try:
        if room.settings.game == "pick-and-pass":
            tables = lineup.tables(room)
        else:
            lineup.sides(room)
    except Refused as refusal:
        obstacle = Reason.of(refusal)
    return LobbyView(
        next_game=room.last_game + 1,
        obstacle=obstacle,
        neutral=lineup.neutral(room),
        tables=tables,
        decks=tuple(DeckView(d.number, d.id, d.title, len(d.cards)) for d in room.decks),
        cards=card_count(room, builtin),
        cards_a_game=CARDS_A_TURN * TURNS_EACH * (1 if len(room.playing) == 2 else 2),
        past=room.listed if room.match is None else (*room.listed, room.match.listing),
    )
