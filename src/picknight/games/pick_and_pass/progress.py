"""One of a class's tables, for those who are not playing at it."""

from picknight.engine import Outcome, PlayerId, Value
from picknight.games.pick_and_pass.rules import outcome
from picknight.games.pick_and_pass.state import Draft


class TableProgress(Value, frozen=True):
    """One of a class's tables. The lists go by seat."""

    players: tuple[PlayerId, ...]
    round: int
    picked: tuple[bool, ...]
    points: tuple[int, ...]
    outcome: Outcome | None


def progress_of(draft: Draft) -> TableProgress:
    return TableProgress(
        players=draft.players,
        round=draft.round,
        picked=tuple(pick is not None for pick in draft.picks),
        points=tuple(tally.points for tally in draft.tallies),
        outcome=outcome(draft),
    )
