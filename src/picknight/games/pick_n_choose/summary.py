"""A finished game as plain data that needs no room: all that its poster says."""

from collections.abc import Mapping, Sequence

from picknight.engine import PlayerId, Value
from picknight.games.pick_n_choose.awards import Award, awards
from picknight.games.pick_n_choose.state import Over, Party
from picknight.room.portrait import Portrait


class SummaryPlayer(Value, frozen=True):
    id: PlayerId
    name: str
    portrait: Portrait | None


class SummarySide(Value, frozen=True):
    """With two or three players a side has no `name`, and goes by its players'."""

    team: int
    name: str | None
    players: tuple[PlayerId, ...]
    score: int


class GameSummary(Value, frozen=True):
    players: tuple[SummaryPlayer, ...]
    sides: tuple[SummarySide, ...]
    winners: tuple[int, ...]
    target: int | None
    awards: tuple[Award, ...]


def summary(
    state: Party,
    names: Mapping[PlayerId, str],
    team_names: Sequence[str],
    portraits: Mapping[PlayerId, Portrait],
) -> GameSummary:
    assert isinstance(state.phase, Over)
    in_teams = state.neutral is None and len(state.sides) > 1
    sides = zip(state.teams, state.sides, state.scores, strict=True)
    return GameSummary(
        players=tuple(SummaryPlayer(p, names[p], portraits.get(p)) for p in state.players),
        sides=tuple(
            SummarySide(
                team, team_names[team] if in_teams else None, state.in_play(side) or side, score
            )
            for team, side, score in sides
        ),
        winners=state.phase.outcome.winners,
        target=state.target,
        awards=awards(state),
    )
