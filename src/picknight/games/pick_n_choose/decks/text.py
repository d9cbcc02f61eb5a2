"""Typed or exported text: a list of words, or a table."""

import csv
import re
from collections import Counter

from picknight.games.pick_n_choose.decks.columns import is_heading
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_ROWS, too_many
from picknight.games.pick_n_choose.decks.lists import is_marked, list_entries
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, Row, quoted
from picknight.games.pick_n_choose.decks.tables import HEADER_WITHIN, find_header, table_entries

_SEPARATORS = "\t;,"
_SAMPLE = 200
_LINES_IN_A_ROW = 30
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
# "#,word" is a header whose first column numbers the rows.
_COMMENT = re.compile(r"\s*(#(?![,;\t]\s*\S)|//)")
_WIDE_SEPARATORS = str.maketrans("、，；", ",,;")
# A spreadsheet program runs a cell that starts so, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@]")


def text_entries(text: str, found: Findings, *, exported: bool) -> list[Entry]:
    """`exported` says that the file's name, such as words.csv, promises a table."""
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
        raise too_many("lines", MAX_ROWS)
    if sum(map(text.count, _SEPARATORS + "|、，；")) > MAX_CELLS:
        raise too_many("cells", MAX_CELLS)
    lines = re.split("\r\n|\r|\n", text)
    if declared := _DECLARED.fullmatch(lines[0]):
        return table_entries(_rows(["", *lines[1:]], declared[1], found), found)
    if re.search(r"^\|[ :]*--[-|: ]*$", "\n".join(lines[:_SAMPLE]), re.MULTILINE):
        lines = [re.sub(r"^\|[-|: ]*$", "", line) for line in lines]
        return table_entries(_rows(lines, "|", found), found)

    samples = {sep: _rows(lines, sep, Findings(), most=_SAMPLE) for sep in _SEPARATORS}
    headed = [sep for sep, rows in samples.items() if _has_header(rows)]
    if headed:
        separator = max(headed, key=lambda sep: _known_headings(samples[sep]))
        return table_entries(_rows(lines, separator, found), found)

    separator = max(_SEPARATORS, key=lambda sep: _divided(samples[sep]))
    sample = samples[separator]
    if len(sample) == 1 and not _divided(sample):
        lines = [line.translate(_WIDE_SEPARATORS).replace(";", ",") for line in lines]
        return _several_a_line(_rows(lines, ",", found), found)
    marked = sum(is_marked(lines[row.line - 1].strip()) for row in sample)
    if 2 * _divided(sample) < len(sample) or (marked > 1 and 2 * marked >= len(sample)):
        return _one_a_line(lines, found)
    rows = _rows(lines, separator, found)
    spaced = all(f"{separator} " in lines[row.line - 1] for row in sample if len(row.filled) > 1)
    if _is_table(sample, exported=exported or separator == "\t", spaced=spaced):
        return table_entries(rows, found)
    return _several_a_line(rows, found)


def _has_header(rows: list[Row]) -> bool:
    # On a line by itself, "word, cat, dog" is three cards.
    return find_header(rows) is not None and (len(rows) > 1 or all(map(is_heading, rows[0].filled)))


def _known_headings(rows: list[Row]) -> int:
    return max(sum(map(is_heading, row.filled[:100])) for row in rows[:HEADER_WITHIN])


def _divided(rows: list[Row]) -> int:
    return sum(len(row.cells) > 1 for row in rows)


def _is_table(rows: list[Row], *, exported: bool, spaced: bool) -> bool:
    """Whether headless lines of several cells are a table, or just words and more words."""
    wide = [row.cells for row in rows if len(row.filled) > 1]
    if len(wide) < 2:
        return exported and not spaced and len(rows) > 1 and len(rows[0].cells) > 1
    for column in (1, 2, 3):
        cells = [row[column] for row in wide if column < len(row) and row[column]]
        # Categories repeat and scores are numbers; words in a list do neither.
        if len(cells) > 1 and (len(set(cells)) <= 0.7 * len(cells) or "".join(cells).isdigit()):
            return True
    width, count = Counter(map(len, wide)).most_common(1)[0]
    if count < 0.8 * len(wide):
        return exported and not spaced
    # People type a space after a comma, and programs do not.
    return exported or not spaced or width == 2


def _several_a_line(rows: list[Row], found: Findings) -> list[Entry]:
    if sum(len(row.filled) > 1 for row in rows) > 1:
        found.doubtful(
            rows[0].line,
            "Everything between separators was read as a card. "
            "If this is a table, add a header with “word” over the words.",
        )
    items = [(row.line, cell) for row in rows for cell in row.filled]
    if len(items) > MAX_ROWS:
        raise too_many("words", MAX_ROWS)
    return _flag_separators(list_entries(items, found), found)


def _one_a_line(lines: list[str], found: Findings) -> list[Entry]:
    rows = _rows([line.strip().strip(_SEPARATORS) for line in lines], "\0", found)
    items = [(row.line, row.filled[0]) for row in rows]
    return _flag_separators(list_entries(items, found), found)


def _flag_separators(entries: list[Entry], found: Findings) -> list[Entry]:
    for line, [(_, word)] in entries:
        if re.search(r"[;\t]|,(?!\d{3})", word):
            found.doubtful(line, f"{quoted(word)} was read as one card, not several.")
    return entries


def _rows(lines: list[str], separator: str, found: Findings, most: int | None = None) -> list[Row]:
    """The rows that hold something, less comments."""
    rows: list[Row] = []
    at = 0
    while at < len(lines) and len(rows) != most:
        line, used = lines[at], 1
        if _COMMENT.match(line):
            found.skipped(at + 1, f"{quoted(line)} is a comment.")
        else:
            if '"' in line:
                cells, used = _quoted_cells(lines, at, separator, found)
            else:
                cells = line.split(separator)
            cells = [_unguarded(cell.strip()) for cell in cells]
            if any(cells):
                rows.append(Row(at + 1, cells))
        at += used
    return rows


def _quoted_cells(
    lines: list[str], at: int, separator: str, found: Findings
) -> tuple[list[str], int]:
    """A row's cells and how many lines it takes. A stray quote never swallows later rows."""
    line = lines[at]
    source = (f"{one}\n" for one in lines[at : at + _LINES_IN_A_ROW])
    try:
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
        return next(reader), reader.line_num
    except (csv.Error, ValueError):
        if line.count('"') % 2:
            found.doubtful(at + 1, "A quotation mark is never closed, so it was kept as text.")
    sep = re.escape(separator)
    cells = re.findall(rf'(?:^|{sep})(?: *"([^"]*)" *(?={sep}|$)|([^{sep}]*))', line)
    return [inside or plain for inside, plain in cells], 1


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
