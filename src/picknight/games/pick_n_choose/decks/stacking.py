"""A table that was set in several blocks side by side, to save paper."""

from picknight.games.pick_n_choose.decks.columns import role_of
from picknight.games.pick_n_choose.decks.guessing import WIDEST, plain_header
from picknight.games.pick_n_choose.decks.rows import Row, column


def stacked(rows: list[Row]) -> list[Row]:
    """With each block below the one to its left. Any other table comes back as it is."""
    if any(row.cells[WIDEST:] for row in rows):
        return rows
    if (header := plain_header(rows)) is not None:
        top, starts = header, _repeated_headings(rows[header])
    else:
        top = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
        starts = _numbered_on(rows[top:])
    if len(starts) < 2:
        return rows
    first, *others = (slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True))
    below = [Row(line, cells[first]) for line, cells in rows[top:]]
    for block in others:
        below += (Row(line, cells[block]) for line, cells in rows[top + (header is not None) :])
    return rows[:top] + [row for row in below if row.filled]


def _repeated_headings(header: Row) -> list[int]:
    """Where each block starts, in "No, Word, No, Word"."""
    headings = header.filled
    starts = [at for at, cell in enumerate(header.cells) if cell == headings[0]]
    block = headings[: len(headings) // len(starts)]
    return starts if block * len(starts) == headings and "word" in map(role_of, block) else []


def _numbered_on(rows: list[Row]) -> list[int]:
    """The columns that share one run of row numbers, each with words beside it."""
    starts = [at for at, cell in enumerate(rows[0].cells) if cell.rstrip(".)").isdecimal()]
    numbers = {cell.rstrip(".)") for at in starts for cell in column(rows, at)}
    count = sum(len(column(rows, at)) for at in starts)
    beside = all(rows[0].cell(at + 1) and at + 1 not in starts for at in starts)
    run = {str(number) for number in range(1, count + 1)}
    return starts if starts[:1] == [0] and beside and numbers == run else []
