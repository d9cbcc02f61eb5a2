"""What a collection of kept cards is worth, and why."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from picknight.engine import Value
from picknight.games.pick_and_pass.cards import Card, face
from picknight.games.pick_and_pass.variant import Variant

_ALL = [slice(None)]


class Tally(Value, frozen=True):
    """A score, with the cards that made the colour and those that made each run."""

    points: int
    colour: tuple[Card, ...]
    runs: tuple[tuple[Card, ...], ...]


def tally(cards: Iterable[Card], variant: Variant) -> Tally:
    ordered = tuple(sorted(cards, key=face))
    longest, colours = _colour_places(tuple(map(_colour, ordered)))
    runs: list[tuple[Card, ...]] = []
    for pool in colours if variant.runs == "one-colour" else _ALL:
        runs += _runs(ordered[pool], variant.run_length)
    points = len(ordered[longest]) * variant.colour_points + len(runs) * variant.run_points
    return Tally(points, ordered[longest], tuple(runs))


def credited(kept: Sequence[Card], chosen: Sequence[Card], variant: Variant) -> Tally:
    """The tally as its player built it: where other cards would do too, the earliest `chosen`."""
    plain = tally(kept, variant)
    needed, runs = set(kept), plain.runs
    for card in (*(card for card in kept if card not in chosen), *reversed(chosen)) if runs else ():
        if len(rest := tally(needed - {card}, variant).runs) == len(runs):
            needed, runs = needed - {card}, rest
    held, picked = [*map(_colour, kept)], [*map(_colour, chosen)]
    colour = max(held, key=lambda colour: (held.count(colour), picked.count(colour)))
    cards = sorted((card for card in kept if _colour(card) == colour), key=face)
    return Tally(plain.points, tuple(cards), runs)


def score(cards: Iterable[Card], variant: Variant) -> int:
    return tally(cards, variant).points


def _runs(cards: Sequence[Card], length: int) -> list[tuple[Card, ...]]:
    if not (places := _run_places(tuple(sorted(map(_number, cards))), length)):
        return []
    ordered = sorted(cards, key=_number)
    return [tuple(map(ordered.__getitem__, run)) for run in places]


@cache
def _colour(card: Card) -> int:
    return face(card)[0]


@cache
def _number(card: Card) -> int:
    return face(card)[1]


@lru_cache(maxsize=4096)
def _colour_places(colours: tuple[int, ...]) -> tuple[slice, list[slice]]:
    """Where the longest colour lies among the sorted colours, and where each does."""
    places = [slice(bisect_left(colours, c), bisect_right(colours, c)) for c in sorted({*colours})]
    return max(places, key=lambda place: place.stop - place.start, default=slice(0)), places


# The standard game has under a thousand hands of numbers, and every pass scores four.
@lru_cache(maxsize=4096)
def _run_places(numbers: tuple[int, ...], length: int) -> list[tuple[int, ...]]:
    """The most runs that share no card, as places among the sorted numbers.

    The lowest number left can only begin a run, so taking runs from the bottom is optimal.
    """
    places: dict[int, list[int]] = {}
    for place, number in enumerate(numbers):
        places.setdefault(number, []).append(place)
    runs = []
    for first in places:
        run = range(first, first + length)
        while all(map(places.get, run)):
            runs.append(tuple(places[number].pop() for number in run))
    return runs
