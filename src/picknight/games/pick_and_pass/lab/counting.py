"""A batch of games, boiled down to its totals."""

from collections.abc import Sequence

import numpy as np

from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.lab.batches import Batch
from picknight.games.pick_and_pass.lab.tables import Ints
from picknight.games.pick_and_pass.lab.totals import WIN, Counts, LabTotals, seats_by_bot


def count(batch: Batch, bots: Sequence[BotName], numbers: int) -> LabTotals:
    won = batch.scores == batch.scores.max(axis=0)
    winners = won.sum(axis=0)
    parts = won * (WIN // winners)
    by_bot = np.array([parts[list(seats)].sum(axis=0) for seats in seats_by_bot(bots).values()])
    return LabTotals(
        games=len(winners),
        shared_wins=int((winners > 1).sum()),
        wins=_counts(parts.sum(axis=1)),
        seat_squares=_counts((parts * parts).sum(axis=1)),
        bot_squares=_counts((by_bot * by_bot).sum(axis=1)),
        points=_counts(batch.scores.sum(axis=1)),
        scores=_counts(np.bincount(batch.scores.ravel())),
        offered_first=_by_number(batch.dealt, numbers),
        picked_first=_by_number(batch.kept[:, 0], numbers),
    )


def _by_number(cards: Ints, numbers: int) -> Counts:
    faces = cards & 15
    return tuple(int(np.count_nonzero(faces == number)) for number in range(numbers))


def _counts(array: Ints) -> Counts:
    return tuple(map(int, array))
