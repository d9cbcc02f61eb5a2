"""A game in the room: starting and closing it, pausing, moves, deadlines and bots."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any, assert_never

from picknight.engine import Actor, Millis, PlayerId, Refused
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room.inputs import Inputs
from picknight.room.masking import masked
from picknight.room.state import Device, Match, Room


def decide(
    room: Room,
    device: Device,
    command: c.MatchCommand,
    now: Millis,
    inputs: Inputs,
) -> list[e.RoomEvent]:
    match command:
        case c.Play():
            return play(room, room.actor(device), command, now, inputs)
        case c.Start(game):
            room.require_owner(device)
            if room.running or game != room.last_game + 1:
                raise Refused("wrong-game", f"game {game} is not the next one to start")
            started = start(room, now, inputs)
            return [started] if room.match is None else [e.MatchClosed(), started]
        case c.ReturnToLobby(game):
            room.require_owner(device)
            _match(room, game)
            return [e.MatchClosed()]
        case c.EndGame(game):
            room.require_owner(device)
            if (match := _match(room, game)).over:
                return []
            return [*match.game.end_early(match.tables, room.game_time(now))] or [e.MatchClosed()]
        case c.ReturnToResult(game):
            room.require_owner(device)
            if room.last_result is None or game != room.last_game:
                raise Refused("wrong-game", f"game {game} is not the last one, or has no result")
            return [e.MatchReopened()]
        case c.Pause() | c.Resume():
            if room.running is None:
                raise Refused("wrong-game", "no game is running")
            if not may_pause(room, device):
                raise Refused("not-the-owner", "this device may not pause or resume")
            if isinstance(command, c.Pause):
                return [] if room.paused else [e.Paused(now, "asked")]
            if room.paused and room.paused.reason == "waiting":
                raise Refused("paused", "the game waits until its players choose how to go on")
            return [e.Resumed(now)] if room.paused else []
        case _:
            assert_never(command)


def start(room: Room, now: Millis, inputs: Inputs) -> e.MatchStarted:
    """The next game as the lobby stands, or `Refused` with what to change."""
    seating = room.next_game.seat(room, room.game_time(now), inputs)
    return e.MatchStarted(room.last_game + 1, room.next_game.id, seating.openings, seating.bots)


def may_pause(room: Room, device: Device) -> bool:
    if (match := room.running) is None:
        return False
    return device.number == room.owner or match.game.may_pause(room, device.seats)


def wait_or_go_on(room: Room, now: Millis) -> list[e.RoomEvent]:
    """Pause a game that has come to lack players, and resume one that no longer does or is over."""
    match = room.match
    waits = match is not None and any(map(match.game.waits_for_players, match.tables))
    if room.paused is None:
        return [e.Paused(now, "waiting")] if waits else []
    needless = room.running is None or (room.paused.reason == "waiting" and not waits)
    return [e.Resumed(now)] if needless else []


def play(
    room: Room, actor: Actor, command: c.Play, now: Millis, inputs: Inputs
) -> list[e.RoomEvent]:
    match = _match(room, command.game)
    held = room.paused is not None and room.paused.reason != "waiting"
    if held and not isinstance(command.move, match.game.types.while_paused):
        raise Refused("paused", "the game is paused")
    if not isinstance(command.move, match.game.types.move):
        raise Refused("wrong-game", f"that is no move in {match.game.id}")
    table = match.table_of(actor.player) or 0
    chance = match.game.chance(room, inputs)
    events = match.rules.decide(
        match.tables[table], actor, command.move, room.game_time(now), chance
    )
    # On a shared device, whoever holds it may be typing.
    typists = actor.seats if actor.player is None else (actor.player,)
    muted = any(seat in room.members and room.members[seat].muted for seat in typists)
    events = match.game.screened(events, partial(masked, room), muted=muted)
    played = _at_table(room, match, table, events, actor.player)
    return [*played, *_roll_call(room, match, table, events)]


def _roll_call(room: Room, match: Match, table: int, events: Sequence[Any]) -> list[e.RoomEvent]:
    """A table that plays on after its result is told who has left or come back meanwhile."""
    rules, state = match.rules, match.tables[table]
    if not match.over or rules.outcome(reduce(rules.apply, events, state)):
        return []
    playing = {member.id for member in room.playing}
    return [
        event
        for player in state.players
        if player in room.members
        for event in match.game.stepped_out(room, table, player, out=player not in playing)
    ]


def deadline(room: Room) -> Millis | None:
    """When, on the real clock, the next timer runs out."""
    if room.match is None or room.paused:
        return None
    timers = [due for due in map(room.match.rules.deadline, room.match.tables) if due is not None]
    return min(timers) + room.paused_for if timers else None


def expire(room: Room, now: Millis, inputs: Inputs) -> list[e.RoomEvent]:
    if (match := room.match) is None or room.paused:
        return []
    events: list[e.RoomEvent] = []
    for table, state in enumerate(match.tables):
        due = match.rules.deadline(state)
        if due is not None and due <= room.game_time(now):
            expired = match.rules.expire(
                state, room.game_time(now), match.game.chance(room, inputs)
            )
            events += _at_table(room, match, table, expired)
    return events


def bots_to_move(room: Room) -> list[tuple[int, PlayerId, str]]:
    """The table, seat holder and kind of each bot that a table is waiting on."""
    if (match := room.match) is None or not match.bots or room.paused:
        return []
    return [
        (table, player, match.bots[player])
        for table, state in enumerate(match.tables)
        for player in match.rules.waiting_on(state)
        if player in match.bots
    ]


def _match(room: Room, game: int) -> Match:
    if room.match is None or room.match.number != game:
        raise Refused("wrong-game", f"game {game} is not being played")
    return room.match


def _at_table(
    room: Room, match: Match, table: int, events: Sequence[Any], mover: PlayerId | None = None
) -> list[e.RoomEvent]:
    """A table's events, and what they mean for the room."""
    game, state = match.game, match.tables[table]
    result: list[e.RoomEvent] = [e.Played(table, event) for event in events]
    result += game.room_events(state, events)
    shared = [d for d in room.devices.values() if d.uncovered in state.players]
    if not shared or all(isinstance(event, game.types.chat) for event in events):
        return result
    before = set(game.rules.waiting_on(state))
    after = set(game.rules.waiting_on(reduce(game.rules.apply, events, state)))

    def is_done(device: Device) -> bool:
        """Whether its holder has nothing secret left to do, or must let another table go on."""
        seat = device.uncovered
        if seat in after:
            others = awaited_seats(match, device)
            return seat == mover and any(match.table_of(other) != table for other in others)
        # Someone who looks again at a choice is left to it while others are still making theirs.
        return seat == mover or seat in before or not (after and after <= before)

    return [*result, *(e.SeatUncovered(d.number, None) for d in shared if is_done(d))]


def awaited_seats(match: Match, device: Device) -> list[PlayerId]:
    """The device's seats that must move, in the order to pass it round. Its tables take turns."""
    count = len(match.tables)
    tables = (match.tables[(device.last_table + 1 + step) % count] for step in range(count))
    return [
        seat
        for waiting in map(match.rules.waiting_on, tables)
        for seat in device.seats
        if seat in waiting and seat not in match.bots
    ]
