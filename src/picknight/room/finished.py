"""What is left of a finished game: its record, and the things that were made in it."""

from picknight.engine import PlayerId, Refused, Value
from picknight.games.pick_and_pass import record as draft_record
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_n_choose import record as party_record
from picknight.games.pick_n_choose.commands import Result
from picknight.games.pick_n_choose.state import Material, Party
from picknight.room.names import told_apart
from picknight.room.stage import surface_id
from picknight.room.state import Match, Room


class Exhibit(Value, frozen=True):
    surface: str
    material: Material
    word: str
    maker: str
    result: Result | None


def finished_table(room: Room, game: int, table: int) -> tuple[Match, Draft | Party]:
    """Refuses a table that is still playing, since these hold every secret."""
    for match in (*room.past, room.match):
        if match is None or match.number != game or not 0 <= table < len(match.tables):
            continue
        if match.rules.outcome(match.tables[table]) is not None:
            return match, match.tables[table]
    raise Refused("no-such-game", "this room has no such finished game")


def player_names(room: Room, match: Match, state: Draft | Party) -> dict[PlayerId, str]:
    """Today's names, kept distinct even if one has been reused since."""
    bots = {bot.player: bot.name for bot in match.seated_bots}
    names: dict[PlayerId, str] = {}
    for player in state.players:
        names[player] = told_apart(bots.get(player) or room.members[player].name, names.values())
    return names


def record(
    room: Room, game: int, table: int
) -> draft_record.DraftRecord | party_record.PartyRecord:
    match, state = finished_table(room, game, table)
    names = player_names(room, match, state)
    if isinstance(state, Draft):
        return draft_record.write(state, names)
    return party_record.write(state, names, match.team_names)


def exhibits(room: Room, game: int) -> list[Exhibit]:
    match, state = finished_table(room, game, 0)
    if not isinstance(state, Party):
        return []
    names = player_names(room, match, state)
    return [
        Exhibit(
            surface_id(game, turn.number, card),
            material,
            slot.card.word,
            names[turn.host],
            slot.result,
        )
        for turn in state.turns
        for card, slot in enumerate(turn.slots)
        if turn.host is not None and (material := state.material(slot))
    ]
