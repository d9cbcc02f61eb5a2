"""What is counted in a batch of games. Whole numbers only, so any order of adding agrees."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Self

from picknight.engine import Value
from picknight.games.pick_and_pass.bots import BotName

# One win, in parts that divide evenly among up to eight winners.
WIN = 840

Counts = tuple[int, ...]


class LabTotals(Value, frozen=True):
    """Counts that add up with `+`, and do not grow with the number of games.

    `wins` goes by seat, in parts of `WIN`. The squares are of each game's parts: by seat, and by
    bot in order of first seat. `scores` goes by points, and the last two by number from 1.
    """

    games: int
    shared_wins: int
    wins: Counts
    seat_squares: Counts
    bot_squares: Counts
    points: Counts
    scores: Counts
    offered_first: Counts
    picked_first: Counts

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.games + other.games,
            self.shared_wins + other.shared_wins,
            _added(self.wins, other.wins),
            _added(self.seat_squares, other.seat_squares),
            _added(self.bot_squares, other.bot_squares),
            _added(self.points, other.points),
            _added(self.scores, other.scores),
            _added(self.offered_first, other.offered_first),
            _added(self.picked_first, other.picked_first),
        )


NO_GAMES = LabTotals(0, 0, (), (), (), (), (), (), ())


def seats_by_bot(bots: Sequence[BotName]) -> dict[BotName, tuple[int, ...]]:
    return {bot: tuple(seat for seat, other in enumerate(bots) if other == bot) for bot in bots}


def _added(ours: Counts, theirs: Counts) -> Counts:
    return tuple(map(sum, zip_longest(ours, theirs, fillvalue=0)))
