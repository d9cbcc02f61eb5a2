"""Which words a clue or a question points to, by the associations alone."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from math import log, sqrt

import snowballstemmer
from rapidfuzz import fuzz, process

from picknight.games.pick_n_choose.cards import word_key
from picknight.games.pick_n_choose.partner.knowledge import Words, all_associations

Scores = dict[str, float]

_INDIRECT = 0.5
_LEAST_SPELLING = 60
_MINOR = """a about all an and any are as at be but by can did do does for from get has have he her
his how if in into is it its may no not of off on one only or out s she so t than that the their
them then there they this to too up was what when where which while who whom whose why will with
would you your"""
_MINOR_WORDS = frozenset(_MINOR.split())


def scores(text: str, words: Words) -> Scores:
    """Above 0 for any word that the text brings to mind. A card's best clue gives it about 1."""
    found = [_pointed_to(term) for term in stems(text)]
    keys = {known.word: word_key(known.word) for known in words}
    return {word: sum(each.get(key, 0) for each in found) for word, key in keys.items()}


def allowed(text: str, words: Words) -> set[str]:
    """The words that it could be a clue for: no clue says its answer."""
    said = set(stems(text))
    return {known.word for known in words if said.isdisjoint(stems(known.word))}


def related(first: str, second: str) -> float:
    """From 0 to 1: how much two cards' associations have in common."""
    ours, theirs = (_cards().get(word_key(word), {}) for word in (first, second))
    shared = sum(weight * theirs.get(term, 0) for term, weight in ours.items())
    return shared and shared / sqrt(_size(ours) * _size(theirs))


def _size(terms: Scores) -> float:
    return sum(weight**2 for weight in terms.values())


@lru_cache(maxsize=2_000)
def _pointed_to(term: str) -> Scores:
    """The cards that list a term, and more faintly those that have much in common with them."""
    index = index_of_terms()
    if term not in index:
        # It may be a typo. If it is not, a word that merely looks like it makes a funny guess.
        near = process.extractOne(
            term, list(index), scorer=fuzz.ratio, score_cutoff=_LEAST_SPELLING
        )
        trust = (near[1] / 100) ** 8 if near else 0
        return {key: trust * score for key, score in _pointed_to(near[0]).items()} if near else {}
    direct, found = index[term], defaultdict[str, float](float)
    rarity = 1 / (1 + log(len(direct)) / 3)
    for key, weight in direct.items():
        found[key] += rarity * weight
        for other in set(_neighbours(key)) - {key}:
            found[other] += rarity * weight * _INDIRECT * related(key, other) / sqrt(len(direct))
    return found


def _neighbours(key: str) -> Iterator[str]:
    for term in _cards()[key]:
        yield from index_of_terms()[term]


@cache
def _cards() -> dict[str, Scores]:
    """Each card's terms. Its own word is one, so "cat" leads to the cards that are like a cat's."""
    return {
        key: {
            term: 1 / (1 + 0.1 * place)
            for place, text in reversed([(0, key), *enumerate(clues)])
            for term in stems(text)
        }
        for key, clues in all_associations().items()
    }


@cache
def index_of_terms() -> dict[str, Scores]:
    """The first call takes a good part of a second."""
    index: dict[str, Scores] = {}
    for key, terms in _cards().items():
        for term, weight in terms.items():
            index.setdefault(term, {})[key] = weight
    return index


@lru_cache(maxsize=10_000)
def stems(text: str) -> tuple[str, ...]:
    said = re.findall(r"\w+", word_key(text))
    meant = [word for word in said if word not in _MINOR_WORDS] or said
    return tuple(dict.fromkeys(snowballstemmer.stemmer("english").stemWords(meant)))
