"""A finished game's table, names and record."""

from typing import Any

from picknight.engine import PlayerId, Refused, Value
from picknight.room.names import told_apart
from picknight.room.state import Match, Room


def finished_table(room: Room, game: int, table: int) -> tuple[Match, Any]:
    """Refuses a table that is still playing, since these hold every secret."""
    for match in (*room.past, room.match):
        if match is None or match.number != game or not 0 <= table < len(match.tables):
            continue
        if match.rules.outcome(match.tables[table]) is not None:
            return match, match.tables[table]
    raise Refused("no-such-game", "this room has no such finished game")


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
