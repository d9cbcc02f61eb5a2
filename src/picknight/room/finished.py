"""A finished game's table, names and record."""

from typing import Any

from picknight.engine import PlayerId, Refused, Value
from picknight.room.events import MatchClosed, MatchDeleted, RoomEvent
from picknight.room.names import told_apart
from picknight.room.state import Match, Room


def matches(room: Room) -> tuple[Match, ...]:
    """The games that are over, in the order played. Each has a result at one table or more."""
    return (*room.past, room.match) if room.match and room.match.over else room.past


def finished_match(room: Room, game: int) -> Match:
    for match in matches(room):
        if match.number == game:
            return match
    raise _no_such_game()


def delete(room: Room, game: int) -> list[RoomEvent]:
    """No events, if it has been deleted already."""
    if room.match is not None and room.match.number == game:
        return [MatchClosed(), MatchDeleted(finished_match(room, game).number)]
    if not 0 < game <= room.last_game:
        raise _no_such_game()
    return [MatchDeleted(game) for match in room.past if match.number == game]


def finished_table(room: Room, game: int, table: int) -> tuple[Match, Any]:
    """Refuses a table that is still playing, since these hold every secret."""
    for match in (*room.past, room.match):
        if match is None or match.number != game or not 0 <= table < len(match.tables):
            continue
        if match.rules.outcome(match.tables[table]) is not None:
            return match, match.tables[table]
    raise _no_such_game()


def player_names(room: Room, match: Match, state: Any) -> dict[PlayerId, str]:
    """Today's names, kept distinct even if one has been reused since."""
    bots = {bot.player: bot.name for bot in match.seated_bots}
    names: dict[PlayerId, str] = {}
    for player in state.players:
        names[player] = told_apart(bots.get(player) or room.members[player].name, names.values())
    return names


def record(room: Room, game: int, table: int) -> Value:
    match, state = finished_table(room, game, table)
    return match.game.record(match, state, player_names(room, match, state))


def _no_such_game() -> Refused:
    return Refused("no-such-game", "this room has no such finished game")
