"""What a reader passes on: the entries that it found, and what it has to say about them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from picknight.engine import Value
from picknight.games.pick_n_choose.decks.limits import printable

NoteKind = Literal["merged", "skipped", "doubtful"]


class Note(Value, frozen=True):
    """`line` is a line of the file or a row of the sheet, from 1, or None for the whole deck."""

    line: int | None
    kind: NoteKind
    text: str

    def __str__(self) -> str:
        return self.text if self.line is None else f"Line {self.line}: {self.text}"


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Entry(NamedTuple):
    """A card as the file gives it, unchecked: pairs of a field from `columns` and its text."""

    line: int
    fields: list[tuple[str, str]]


@dataclass
class Findings:
    """What has been learnt about a file, besides its entries."""

    notes: list[Note] = field(default_factory=list)
    title: str = ""
    language: str | None = None
    """The language that the file states."""
    heading_language: str | None = None

    def skipped(self, line: int | None, text: str) -> None:
        self.notes.append(Note(line, "skipped", text))

    def doubtful(self, line: int | None, text: str) -> None:
        self.notes.append(Note(line, "doubtful", text))


def quoted(text: str) -> str:
    """A user's text, short enough and safe to stand in a one-line message."""
    text = printable(text[:200])
    return f"“{text[:59]}…”" if len(text) > 60 else f"“{text}”"
