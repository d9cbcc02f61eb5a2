"""The one form that every file is turned into, and the ways of reading it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from picknight.engine import Value

Layout = Literal["table", "list", "lines"]
"""A card is a row of a table, each cell of a list, or a whole line."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Table:
    """The rows that hold something, and whatever the file's own syntax says of them."""

    rows: list[Row]
    layout: Layout | None = None
    headed: bool = False
    """The first row is certainly a header."""
    ignored: set[int] = field(default_factory=set)
    lists: bool = False
    """Each row is a name, and a list that is parted by "|"."""
    dates: set[tuple[int, str]] = field(default_factory=set)


class Choices(Value, frozen=True):
    """How a file is read. Whatever is None is guessed. `columns` are roles, from the left."""

    layout: Layout | None = None
    header: bool | None = None
    columns: tuple[str, ...] | None = None
    encoding: str | None = None


def column(rows: list[Row], at: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(at))]
