"""Scores and the planner's expectations as look-ups, for many collections at once.

    tables = score_tables(variant, players)
    held = tables.empty(games, players)          # (parts, games, players)
    held = tables.add(held, picks)               # picks: (games, players), places in the deck
    after = tables.add(held[..., None], hands)   # hands: (games, players, cards)
    tables.score(after), tables.outlook(after)   # what greedy and planner maximise

Both are exact integers in every legal variant, so equal values are true ties.

A score is a sum of parts that each depend only on how many cards of each kind are held: the
colour on the count of each colour, the runs on the count of each number. Each part is a small
state machine. A deck small enough gets one machine for the whole score, which is faster.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from picknight.games.pick_and_pass.cards import COLOURS, Card
from picknight.games.pick_and_pass.variant import Variant

Ints = NDArray[np.signedinteger[Any]]

Held = NDArray[np.int32]
"""Collections. The first axis is the tables' own; index, repeat and reshape the others freely."""

_ONE_MACHINE_COLLECTIONS = 200_000
_ONE_MACHINE_CARDS = 32
_MOST_PARTS = 1 + len(COLOURS)


@dataclass(frozen=True)
class _Part:
    """State 0 holds nothing. `kind` goes by card, or is None where each card is its own kind."""

    following: NDArray[np.int32]
    score: Ints
    outlook: Ints
    kind: Ints | None = None

    def add(self, states: Held, cards: Ints) -> Held:
        kinds = cards if self.kind is None else self.kind.take(cards)
        following: Held = self.following.take(states * self.following.shape[1] + kinds)
        return following


class ScoreTables:
    """One variant at one table size. A card is its place in `deck`, the variant's own order."""

    def __init__(self, variant: Variant, players: int) -> None:
        self.deck = tuple(variant.deck(players))
        self._hand_size = variant.hand_size
        self._place = {card: place for place, card in enumerate(self.deck)}
        self._parts = _parts(variant, variant.colour_count(players))

    def places(self, cards: Iterable[Card]) -> NDArray[np.int32]:
        return np.array([self._place[card] for card in cards], np.int32)

    def empty(self, *shape: int) -> Held:
        """That many collections of no cards."""
        return np.zeros((len(self._parts), *shape), np.int32)

    def holding(self, cards: Iterable[Card]) -> Held:
        """The one collection of those cards."""
        held = self.empty()
        for place in self.places(cards):
            held = self.add(held, place)
        return held

    def add(self, held: Held, cards: Ints) -> Held:
        """Each collection with one more card; `cards` broadcasts against `held[0]`.

        A collection must have room. Adding a card that it already holds gives a meaningless
        collection but no error, so that callers can mask the result afterwards.
        """
        if len(self._parts) == 1:
            return self._parts[0].add(held[0], cards)[None]
        return np.stack([part.add(row, cards) for part, row in zip(self._parts, held, strict=True)])

    def score(self, held: Held) -> Ints:
        """What each collection scores as it stands, full or not."""
        return _total([part.score for part in self._parts], held)

    def outlook(self, held: Held) -> Ints:
        """The final score summed over every way to fill the collection from the rest of the deck.

        Among collections of one size it ranks as `expected` does, without rounding.
        """
        return _total([part.outlook for part in self._parts], held)

    def expected(self, held: Held, size: int) -> NDArray[np.floating]:
        """The planner's expected final score of collections of `size` cards."""
        return self.outlook(held) / self.completions(size)

    def completions(self, size: int) -> int:
        """In how many ways a collection of `size` cards can be filled."""
        return comb(len(self.deck) - size, self._hand_size - size)


@lru_cache(maxsize=4)
def score_tables(variant: Variant, players: int) -> ScoreTables:
    """The tables of a variant that passes `check(players)`. The last few built are kept."""
    return ScoreTables(variant, players)


def _total(tables: Sequence[Ints], held: Held) -> Ints:
    total: Ints = tables[0].take(held[0])
    for table, states in zip(tables[1:], held[1:], strict=True):
        total = total + table.take(states)
    return total


def _parts(variant: Variant, colours: int) -> list[_Part]:
    numbers, size = variant.numbers, variant.hand_size
    cards = colours * numbers
    colour, number = np.divmod(np.arange(cards, dtype=np.int32), numbers)

    def for_colour(counts: Ints) -> Ints:
        return np.asarray(counts.max(axis=0), np.int16) * variant.colour_points

    def for_runs(counts: Ints) -> Ints:
        return _count_runs(counts[:numbers], variant.run_length) * variant.run_points

    def for_both(counts: Ints) -> Ints:
        grid = counts.reshape(colours, numbers, -1)
        pools = grid if variant.runs == "one-colour" else [grid.sum(axis=0, dtype=np.int8)]
        return sum(map(for_runs, pools), for_colour(grid.sum(axis=1, dtype=np.int8)))

    collections = sum(comb(cards, held) for held in range(size + 1))
    if cards <= _ONE_MACHINE_CARDS and collections <= _ONE_MACHINE_COLLECTIONS:
        return [_machine([1] * cards, size, for_both)]
    by_colour = replace(_machine([numbers] * colours, size, for_colour), kind=colour)
    if variant.runs == "any-colour":
        return [by_colour, replace(_machine([colours] * numbers, size, for_runs), kind=number)]
    # One colour's numbers, and every other card as one more kind.
    suit = _machine([1] * numbers + [cards - numbers], size, for_runs)
    kinds = [np.where(colour == own, number, numbers) for own in range(colours)]
    return [by_colour, *(replace(suit, kind=kind) for kind in kinds)]


def _count_runs(counts: Ints, length: int) -> Ints:
    """Runs taken from the bottom, as the rules do. `counts` is (number, collection)."""
    left = counts.copy()
    runs = np.zeros(counts.shape[1], np.int16)
    for first in range(len(counts) - length + 1):
        made = left[first : first + length].min(axis=0)
        left[first : first + length] -= made
        runs += made
    return runs


def _machine(supply: Sequence[int], size: int, worth: Callable[[Ints], Ints]) -> _Part:
    """Every way to hold up to `size` cards from a deck with `supply[kind]` cards of each kind.

    `worth` scores counts laid out as (kind, collection).
    """
    stock = np.array(supply, np.int8)[:, None]
    digit = np.cumprod([1, *(count + 1 for count in supply[:-1])], dtype=np.int64)
    keys = np.zeros(1, np.int64)
    layers = [np.zeros((len(supply), 1), np.int8)]
    starts, moves = [0], []
    for _ in range(size):
        kinds, parents = np.nonzero(layers[-1] < stock)
        keys, first, child = np.unique(
            keys[parents] + digit[kinds], return_index=True, return_inverse=True
        )
        starts.append(starts[-1] + layers[-1].shape[1])
        moves.append(np.zeros(layers[-1].shape[::-1], np.int32))
        moves[-1][parents, kinds] = starts[-1] + child
        layers.append(layers[-1].take(parents[first], axis=1))
        layers[-1][kinds[first], np.arange(len(keys))] += 1

    score = np.concatenate([worth(layer) for layer in layers])
    outlook = score.astype(np.int64)
    for held in reversed(range(size)):
        drawn = (outlook[moves[held]] * (stock - layers[held]).T).sum(axis=1)
        # Each completion was counted once for each of its cards that could come first.
        outlook[starts[held] : starts[held + 1]] = drawn // (size - held)
    if outlook.max() <= np.iinfo(np.int32).max // _MOST_PARTS:
        return _Part(np.concatenate(moves), score, outlook.astype(np.int32))
    return _Part(np.concatenate(moves), score, outlook)
