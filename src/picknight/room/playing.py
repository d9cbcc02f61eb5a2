"""A game in the room: starting and closing it, pausing, moves, deadlines and bots."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from picknight.engine import Actor, Millis, PlayerId, Refused
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_n_choose.events import Conferred, SideJoined
from picknight.games.pick_n_choose.state import Party
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room.inputs import Inputs, dealer
from picknight.room.starting import start
from picknight.room.state import Device, Match, Room


def decide(
    room: Room,
    device: Device,
    command: c.Start | c.ReturnToLobby | c.Pause | c.Resume,
    now: Millis,
    inputs: Inputs,
) -> list[e.RoomEvent]:
    match command:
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
    if room.running is None:
        raise Refused("wrong-game", "no game is running")
    if not may_pause(room, device):
        raise Refused("not-the-owner", "the Host or the owner pauses and resumes")
    if isinstance(command, c.Pause):
        return [] if room.paused else [e.Paused(now, "asked")]
    return [e.Resumed(now)] if room.paused else []


def may_pause(room: Room, device: Device) -> bool:
    """The owner and the Host. A draft has no Host, so after an outage any player resumes it."""
    if (match := room.match) is None:
        return False
    if device.number == room.owner:
        return True
    if isinstance(table := match.tables[0], Party):
        return table.turn.host in device.seats
    return room.paused is not None and room.paused.reason == "outage" and bool(device.seats)


def play(
    room: Room, actor: Actor, command: c.Play, now: Millis, inputs: Inputs
) -> list[e.RoomEvent]:
    match = _match(room, command.game)
    if room.paused:
        raise Refused("paused", "the game is paused")
    if isinstance(command.move, PickCard) != (match.game == "pick-and-pass"):
        raise Refused("wrong-game", f"that is no move in {match.game}")
    table = match.table_of(actor.player) or 0
    chance = _chance(room, match, inputs)
    events = match.rules.decide(
        match.tables[table], actor, command.move, room.game_time(now), chance
    )
    return _at_table(room, match, table, events)


def deadline(room: Room) -> Millis | None:
    """When, on the real clock, the next timer runs out."""
    if room.match is None or room.paused:
        return None
    first, rules = None, room.match.rules
    for table in room.match.tables:
        if (due := rules.deadline(table)) is not None and (first is None or due < first):
            first = due
    return None if first is None else first + room.paused_for


def expire(room: Room, now: Millis, inputs: Inputs) -> list[e.RoomEvent]:
    if (match := room.match) is None or room.paused:
        return []
    events: list[e.RoomEvent] = []
    for table, state in enumerate(match.tables):
        due = match.rules.deadline(state)
        if due is not None and due <= room.game_time(now):
            expired = match.rules.expire(state, room.game_time(now), _chance(room, match, inputs))
            events += _at_table(room, match, table, expired)
    return events


def bots_to_move(room: Room) -> list[tuple[int, PlayerId, BotName]]:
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


def _chance(room: Room, match: Match, inputs: Inputs) -> object:
    return dealer(room, inputs) if match.game == "pick-n-choose" else inputs.random


def _at_table(room: Room, match: Match, table: int, events: Sequence[Any]) -> list[e.RoomEvent]:
    """A table's events, and what they mean for the room."""
    state = match.tables[table]
    result: list[e.RoomEvent] = []
    for event in events:
        result.append(e.Played(table, event))
    if type(state) is Party:
        result += _teams_joined(state, events)
    shared = []
    for device in room.devices.values():
        if device.uncovered is not None and device.uncovered in state.players:
            shared.append(device)
    # Conferring covers nothing, or a stealer on a shared device could never read the reply.
    if shared and not all(isinstance(event, Conferred) for event in events):
        # A shared device covers itself as soon as its holder has nothing secret left to do.
        waiting = match.rules.waiting_on(reduce(match.rules.apply, events, state))
        result += [e.SeatUncovered(d.number, None) for d in shared if d.uncovered not in waiting]
    return result


def _teams_joined(party: Party, events: Sequence[Any]) -> Iterator[e.RoomEvent]:
    for event in events:
        if isinstance(event, SideJoined):
            yield e.TeamSet(event.player, party.teams[event.side])
            yield e.SatOut(event.player, False)
