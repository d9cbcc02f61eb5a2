"""How like each word a picture or a clue is. These functions block, so a server uses a worker."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from picknight.games.pick_n_choose.packs import PACKS
from picknight.games.pick_n_choose.partner.clues import Scores
from picknight.games.pick_n_choose.partner.knowledge import Known, Words, words_of
from picknight.games.pick_n_choose.partner.sight.installing import cache_folder
from picknight.games.pick_n_choose.partner.sight.prompts import PROMPTS, SKETCH, Subject, filled
from picknight.games.pick_n_choose.partner.sight.vectors import VectorCache, Vectors

if TYPE_CHECKING:
    from picknight.games.pick_n_choose.partner.sight.model import Model

AT_ONCE = 8
"""Words studied in one go. A picture may have to wait for them."""

_SCRIBBLES = tuple(f"(scribble {seed})" for seed in range(16))
"""Their names among the vectors."""
_SCRIBBLE_SHARE = 0.5


def study(folder: Path, prompt: str, words: Words) -> int:
    """Work out a few more of the words' vectors for that prompt, and return how many are left."""
    model, vectors = _loaded(folder)
    texts = {filled(prompt, known): known for known in words}
    if batch := (missing := vectors.missing(texts))[:AT_ONCE]:
        for text, vector in zip(batch, model.of_texts(batch), strict=True):
            vectors.add(text, vector, keep=texts[text] in _built_in())
    left = len(missing) - len(batch)
    if prompt == SKETCH:
        left += _study_scribble(model, vectors)
    if not left:
        vectors.save()
    return left


def likeness(folder: Path, words: Words, subject: Subject, clue: bytes | str) -> Scores:
    """In standard deviations above the average word. Empty if there is nothing to go on yet."""
    model, vectors = _loaded(folder)
    by_prompt = ([filled(prompt, known) for known in words] for prompt in PROMPTS[subject])
    if not (studied := [vectors.of(texts) for texts in by_prompt if not vectors.missing(texts)]):
        return {}
    given = model.of_texts([clue]) if isinstance(clue, str) else model.of_picture(clue)
    if given is None:
        return {}
    of_words: Vectors = np.mean(studied, axis=0)
    if subject == "text":
        # Texts have much in common merely by being texts.
        of_words, given = of_words - of_words.mean(axis=0), given - of_words.mean(axis=0)
    elif subject == "drawing" and not vectors.missing(_SCRIBBLES):
        # Some words, such as "echo", look like any rough drawing at all.
        given = given - _SCRIBBLE_SHARE * vectors.of(_SCRIBBLES).mean(axis=0)
    alike = of_words @ given[0] / np.linalg.norm(of_words, axis=1)
    deviations: Sequence[float] = ((alike - alike.mean()) / alike.std()).tolist()
    return {known.word: each for known, each in zip(words, deviations, strict=True)}


def _study_scribble(model: "Model", vectors: VectorCache) -> int:
    """Work out one more, and return how many are left."""
    from picknight.games.pick_n_choose.partner.sight.scribbles import scribble

    for name in vectors.missing(_SCRIBBLES)[:1]:
        seen = model.of_picture(scribble(_SCRIBBLES.index(name)))
        assert seen is not None
        vectors.add(name, seen[0], keep=True)
    return len(vectors.missing(_SCRIBBLES))


@cache
def _loaded(folder: Path) -> tuple["Model", VectorCache]:
    from picknight.games.pick_n_choose.partner.sight.model import Model

    model = Model(folder)
    return model, VectorCache(cache_folder() / f"word-vectors-1-{model.fingerprint}.npz")


@cache
def _built_in() -> frozenset[Known]:
    return frozenset(known for pack in PACKS for known in words_of([pack]))
