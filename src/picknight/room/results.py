"""A finished game's result, in a form that is the same for every game."""

from statistics import fmean

from picknight.engine import ENDED_EARLY, Value
from picknight.room.finished import finished_match, player_names
from picknight.room.state import Match, PastGame, Room


class Entrant(Value, frozen=True):
    """`bot` is true of a seat that a bot held at the end, its own or a person's."""

    name: str
    bot: bool


class SideResult(Value, frozen=True):
    """A side that is one seat has no `team`."""

    team: str | None
    players: tuple[Entrant, ...]
    score: int
    won: bool


class TableResult(Value, frozen=True):
    table: int
    sides: tuple[SideResult, ...]
    ended_early: bool


class GameResult(Value, frozen=True):
    """`average` leaves out bots, and is given where there were several tables.

    `for_class` says that its report is worth offering.
    """

    listing: PastGame
    tables: tuple[TableResult, ...]
    average: float | None
    for_class: bool


def result(room: Room, game: int) -> GameResult:
    match = finished_match(room, game)
    tables = tuple(_table(room, match, table) for table in match.listing.tables)
    several = len(match.tables) > 1
    scores = [
        side.score
        for table in tables
        for side in table.sides
        if not all(player.bot for player in side.players)
    ]
    average = fmean(scores) if several and scores else None
    for_class = several or match.in_class or room.settings.classroom
    return GameResult(match.listing, tables, average, for_class)


def _table(room: Room, match: Match, table: int) -> TableResult:
    state = match.tables[table]
    outcome, names = match.rules.outcome(state), player_names(room, match, state)
    assert outcome is not None
    sides = tuple(
        SideResult(
            None if side.team is None else match.team_names[side.team],
            tuple(Entrant(names[player], player in match.bots) for player in side.players),
            outcome.scores[place],
            place in outcome.winners,
        )
        for place, side in enumerate(match.game.sides(state))
    )
    return TableResult(table, sides, outcome.reason == ENDED_EARLY)
