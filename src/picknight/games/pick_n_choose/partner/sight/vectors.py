"""The vectors of the texts that have been studied."""

import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from picknight.errors import BadInput
from picknight.files import write_whole

Vectors = NDArray[np.float32]
"""One row each, of length 1."""

MOST_UNKEPT = 20_000


class VectorCache:
    """Built-in words' are kept in a file. Custom decks' are private, and stay in memory.

    The file holds nothing that cannot be worked out again, so a damaged one is ignored.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._kept: dict[str, Vectors] = {}
        self._unkept: dict[str, Vectors] = {}
        self._saved = 0
        with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(file) as stored:
            self._kept = dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
            self._saved = len(self._kept)

    def missing(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if text not in self._kept and text not in self._unkept]

    def of(self, texts: Sequence[str]) -> Vectors:
        return np.stack([self._kept[t] if t in self._kept else self._unkept[t] for t in texts])

    def add(self, text: str, vector: Vectors, *, keep: bool) -> None:
        (self._kept if keep else self._unkept)[text] = vector
        if len(self._unkept) > MOST_UNKEPT:
            del self._unkept[next(iter(self._unkept))]

    def save(self) -> None:
        if len(self._kept) == self._saved:
            return
        np.savez(data := io.BytesIO(), texts=list(self._kept), vectors=self.of(list(self._kept)))
        # With nowhere to write, they are worked out again next time.
        with suppress(OSError, BadInput):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._file, data.getvalue())
        self._saved = len(self._kept)
