"""Rows and columns, from CSV or a sheet, as entries."""

import re
from collections.abc import Sequence

from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks.columns import (
    fields_of,
    heading_language,
    is_heading,
    names_word,
)
from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS
from picknight.games.pick_n_choose.decks.lists import list_entries
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, Row, quoted

HEADER_WITHIN = 12
"""How many filled rows down a header can be."""

_WIDEST_HEADER = 200
_TOTAL = re.compile("(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)
_SUM = re.compile(r"[\d.,]+")
_NUMBER = re.compile(r"\d{1,6}\.?")


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row that names two or more columns, one of them the words."""
    widest = 0
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        filled = row.filled
        if len(filled) >= 2 and not any(row.cells[_WIDEST_HEADER:]):
            known = sum(map(is_heading, filled))
            # Below rows as wide as itself, a lone "word" is only a card.
            if any(map(names_word, filled)) and (known >= 2 or widest < len(filled)):
                return index
            if known >= max(2, len(filled) / 2) and widest < len(filled):
                return index
        widest = max(widest, len(filled))
    return None


def table_entries(rows: list[Row], found: Findings) -> list[Entry]:
    """`rows` holds no empty row."""
    if len(rows) > 2 and _is_total(rows[-1]):
        found.skipped(rows[-1].line, "This row was taken as the table's totals.")
        rows = rows[:-1]
    header = find_header(rows)
    if header is None:
        return _headless(rows, found)
    for row in rows[:header]:
        _above_table(row, found)
    return _headed(rows[header], rows[header + 1 :], found)


def _is_total(row: Row) -> bool:
    label, *sums = row.filled
    return bool(sums and _TOTAL.fullmatch(label) and all(map(_SUM.fullmatch, sums)))


def _above_table(row: Row, found: Findings) -> None:
    text = " ".join(row.filled)
    found.skipped(row.line, f"{quoted(text)} is above the table, so it is not a card.")
    found.title = found.title or text


def _headed(header: Row, rows: list[Row], found: Findings) -> list[Entry]:
    fields = _fields(header, rows, found)
    found.heading_language = heading_language(header.cells[fields.index("word")])
    last = max(column for column, heading in enumerate(header.cells) if heading)
    headings = header.filled
    entries = []
    for row in rows:
        if row.filled == headings:
            found.skipped(row.line, "This repeats the header.")
            continue
        headless = [
            cell
            for column, cell in enumerate(row.cells)
            if cell and (column > last or (not header.cells[column] and not cell.isdigit()))
        ]
        if headless:
            found.doubtful(
                row.line,
                f"{quoted(headless[0])} is under no heading and was left out. "
                "If it belongs to the cell before it, put that cell in quotes.",
            )
        pairs = zip(fields, row.cells, strict=False)
        entries.append(Entry(row.line, [(field, cell) for field, cell in pairs if field and cell]))
    return entries


def _fields(header: Row, rows: list[Row], found: Findings) -> list[str | None]:
    fields = fields_of(header.cells[:_WIDEST_HEADER])
    if "word" not in fields:
        free = [at for at, field in enumerate(fields) if not field and header.cells[at]]
        unknown = [at for at in free if not is_heading(header.cells[at])]
        if not free:
            raise BadInput(f"Line {header.line}: the header has no column named “word”.")
        column = (unknown or free)[0]
        fields[column] = "word"
        heading = quoted(header.cells[column])
        found.doubtful(header.line, f"No column is headed “word”, so {heading} gives the words.")
    taken, prices = set(), PRICE_COLUMNS["question"]
    for column, field in enumerate(fields):
        # Question is an activity too, so beside "mime" it can head prices.
        if (
            field == "question"
            and prices not in fields
            and "".join(_column(rows, column)).isdigit()
        ):
            field = fields[column] = prices
        heading = header.cells[column]
        if field in taken:
            fields[column] = None
            found.skipped(header.line, f"The column {quoted(heading)} repeats an earlier one.")
        elif field is None and heading:
            found.skipped(header.line, f"The column {quoted(heading)} is not used.")
        elif field not in (None, "accept", "forbidden"):
            taken.add(field)
    return fields


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]


def _headless(rows: list[Row], found: Findings) -> list[Entry]:
    if len(rows) == 1:
        return list_entries([(rows[0].line, cell) for cell in rows[0].filled], found)
    start = _table_start(rows)
    for row in rows[:start]:
        _above_table(row, found)
    rows = rows[start:]
    if not rows:
        return []
    first = min(row.cells.index(row.filled[0]) for row in rows)
    if _counts_rows(_column(rows, first)) and len(_column(rows, first + 1)) > len(rows) / 2:
        first += 1
        found.doubtful(rows[0].line, "The first column numbers the rows, so the second was read.")
    if wide := next((row for row in rows if any(row.cells[first + 1 :])), None):
        example = quoted(next(filter(None, wide.cells[first + 1 :])))
        found.doubtful(
            wide.line,
            "There is no header, so the words were taken from the first column. "
            f"The other columns, with the likes of {example}, were left out.",
        )
    words = []
    for row in rows:
        if any(row.cells[first : first + 1]):
            words.append((row.line, row.cells[first]))
        else:
            found.skipped(row.line, f"There is no word beside {quoted(row.filled[0])}.")
    return list_entries(words, found)


def _table_start(rows: list[Row]) -> int:
    """Lone cells, then a gap, then rows of several: the lone cells are a title."""
    start = next((at for at, row in enumerate(rows[:4]) if len(row.filled) > 1), 0)
    if start and rows[start].line > rows[start - 1].line + 1:
        return start if all(len(row.filled) > 1 for row in rows[start:]) else 0
    return 0


def _counts_rows(cells: list[str]) -> bool:
    if len(cells) < 2 or not all(map(_NUMBER.fullmatch, cells)):
        return False
    numbers = [int(cell.rstrip(".")) for cell in cells]
    return numbers[0] <= 1 and numbers == sorted(set(numbers))
