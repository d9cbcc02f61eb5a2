"""What a card is worth to greedy and to the planner, looked up for many games at once.

A score is a colour part plus a run part, and each part depends on little: how many cards of each
colour, how many of each number, or which numbers of one colour. So each part gets a small table of
its own, for any variant. The planner's worth is the final score summed over every way to fill the
collection: a whole number that ranks cards as the mean does, so that ties are exact.

`bots.tables` gives the same picks, but whole games take longer through it: here all collections are
of one size at a time, and a card touches only its own colour's runs.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from picknight.games.pick_and_pass.variant import Variant

Ints = NDArray[np.integer[Any]]


class _Table(NamedTuple):
    """Each list goes by the number of cards kept, and its arrays by `state * kinds + kind`."""

    kinds: int
    following: list[Ints]
    worth: dict[str, list[Ints]]
    points: Ints


class Collections:
    """One seat's kept cards in each of many games. A card is `colour << 4 | number - 1`."""

    def __init__(self, variant: Variant, players: int, games: int) -> None:
        colours = variant.colour_count(players)
        self._colour, self._run = _tables(variant, colours)
        self._one_colour = variant.runs == "one-colour"
        self._kept = 0
        self._games = np.arange(games)
        self._colour_state: Ints = np.zeros(games, np.intp)
        self._run_state: Ints = np.zeros((colours, games) if self._one_colour else games, np.intp)

    def worth(self, bot: str, hands: Ints) -> Ints:
        """For `hands[place, game]`, numbers that rank each game's cards as the bot does."""
        by_colour, by_run = self._moves(hands)
        worth: Ints = self._colour.worth[bot][self._kept].take(by_colour)
        worth += self._run.worth[bot][self._kept].take(by_run)
        return worth

    def keep(self, cards: Ints) -> None:
        by_colour, by_run = self._moves(cards)
        self._colour_state[:] = self._colour.following[self._kept].take(by_colour)
        where = (cards >> 4, self._games) if self._one_colour else slice(None)
        self._run_state[where] = self._run.following[self._kept].take(by_run)
        self._kept += 1

    def scores(self) -> Ints:
        """The final scores, once a whole hand has been kept."""
        runs = self._run.points.take(self._run_state)
        colour: Ints = self._colour.points.take(self._colour_state)
        colour += runs.sum(axis=0, dtype=np.int16) if self._one_colour else runs
        return colour

    def _moves(self, cards: Ints) -> tuple[Ints, Ints]:
        colours = cards >> 4
        run_state = self._run_state[colours, self._games] if self._one_colour else self._run_state
        return (
            self._colour_state * self._colour.kinds + colours,
            run_state * self._run.kinds + (cards & 15),
        )


# A comparison needs two variants at a time, and the largest takes about 60 MB.
@lru_cache(maxsize=2)
def _tables(variant: Variant, colours: int) -> tuple[_Table, _Table]:
    numbers, size = variant.numbers, variant.hand_size
    colour = _count_table(
        colours, numbers, size, lambda counts: counts.max(axis=0) * np.int16(variant.colour_points)
    )
    if variant.runs == "one-colour":
        return colour, _one_colour_table(variant, colours)
    return colour, _count_table(numbers, colours, size, partial(_run_points, variant))


def _run_points(variant: Variant, counts: Ints) -> Ints:
    """Points for `counts[number, state]`, taking runs from the bottom as the rules do."""
    left = counts.copy()
    runs = np.zeros(counts.shape[1], np.int16)
    for first in range(variant.numbers - variant.run_length + 1):
        stretch = left[first : first + variant.run_length]
        taken = stretch.min(axis=0)
        stretch -= taken
        runs += taken
    return runs * np.int16(variant.run_points)


def _count_table(kinds: int, copies: int, size: int, points_of: Callable[[Ints], Ints]) -> _Table:
    """A state is how many cards of each kind are kept, of the `copies` that the deck has."""
    steps = 16 ** np.arange(kinds, dtype=np.int64)
    states: Ints = np.zeros(1, np.int64)
    counts: list[Ints] = [np.zeros((kinds, 1), np.int8)]
    following: list[Ints] = []
    for _ in range(size):
        possible = copies > counts[-1].T
        states, places = np.unique((states[:, None] + steps)[possible], return_inverse=True)
        following.append(np.zeros(possible.shape, np.int32))
        following[-1][possible] = places
        counts.append(
            np.array([(states >> 4 * kind & 15).astype(np.int8) for kind in range(kinds)])
        )

    points = [points_of(level) for level in counts]
    totals: Ints = points[size].astype(np.int64)
    planner: list[Ints] = []
    for kept in reversed(range(size)):
        after = totals[following[kept]]
        planner.insert(0, after.ravel())
        # Each way to fill the collection is met once for each of its cards.
        totals = (after * (copies - counts[kept].T)).sum(axis=1) // (size - kept)
    following = [level.ravel() for level in following]
    greedy = [points[kept + 1][following[kept]] for kept in range(size)]
    return _Table(kinds, following, {"greedy": greedy, "planner": planner}, points[size])


def _one_colour_table(variant: Variant, colours: int) -> _Table:
    """A state is the numbers kept of one colour, as bits.

    Worth is what the card adds to its own colour: the other colours' sum is the same either way.
    """
    numbers, size = variant.numbers, variant.hand_size
    states = np.arange(1 << numbers)
    bits = 1 << np.arange(numbers)
    held = (states[:, None] & bits) != 0
    following = states[:, None] | bits
    points = _run_points(variant, held.T.astype(np.int8))
    totals: Ints = points.astype(np.int64)
    planner: list[Ints] = []
    for kept in reversed(range(size)):
        after = totals[following]
        planner.insert(0, (after - totals[:, None]).ravel())
        elsewhere = (colours - 1) * numbers - (kept - held.sum(axis=1))
        totals = ((after * ~held).sum(axis=1) + totals * elsewhere) // (size - kept)
    greedy: Ints = (points[following] - points[:, None]).ravel()
    worth = {"greedy": [greedy] * size, "planner": planner}
    return _Table(numbers, [following.ravel()] * size, worth, points)
