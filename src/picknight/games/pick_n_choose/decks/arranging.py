"""Rows as entries, read as the person chose or else as guessed."""

import re
from dataclasses import replace

from picknight.engine import Value
from picknight.games.pick_n_choose.decks.columns import ROLES, is_heading, role_of
from picknight.games.pick_n_choose.decks.entries import Entry
from picknight.games.pick_n_choose.decks.guessing import (
    WIDEST,
    counts,
    guess_layout,
    guess_roles,
    guess_start,
)
from picknight.games.pick_n_choose.decks.limits import MAX_ROWS
from picknight.games.pick_n_choose.decks.marks import is_marked, unmarked
from picknight.games.pick_n_choose.decks.notes import Findings, Problem, shortened
from picknight.games.pick_n_choose.decks.rows import Choices, Layout, Row, Table, column
from picknight.games.pick_n_choose.decks.stacking import stacked

_SHOWN = 4
_TOTALS = re.compile(r"((grand )?totals?:?|sum|summe|gesamt)(\t[\d.,]+)+", re.IGNORECASE)
_SECTION = re.compile(
    r"(week|unit|lesson|list|set|chapter|woche|lektion|semaine|leçon|liste|semana|unidade?|lista)"
    r" \d{1,2}",
    re.IGNORECASE,
)
_LABEL = re.compile(r"([^:：]{1,60})(?:: |：)\s*(.+)")


class Column(Value, frozen=True):
    """`cells` are its first few."""

    heading: str
    role: str
    cells: tuple[str, ...]


class Arrangement(Value, frozen=True):
    """How rows were read. Only a table's `columns` can be chosen."""

    layout: Layout
    header: bool
    columns: tuple[Column, ...] = ()


def arrange(table: Table, choices: Choices, found: Findings) -> tuple[Arrangement, list[Entry]]:
    """`table` has at least one row."""
    table = replace(table, rows=stacked(table.rows))
    layout = choices.layout or guess_layout(table)
    start, header = guess_start(table, layout)
    header = header if choices.header is None else choices.header
    for row in table.rows[:start]:
        found.heading(row.line, " ".join(row.filled))
    top, rows = table.rows[start], table.rows[start + header :]
    if len(rows) > 1 and _TOTALS.fullmatch("\t".join(rows[-1].filled)):
        found.skipped(rows.pop().line, Problem.TOTALS)
    if layout == "table":
        columns, entries = _table(table, top if header else None, rows, choices, found)
        return Arrangement(layout, header, columns), entries
    text = " ".join(top.filled)
    if header and text.casefold() != "word":
        found.skipped(top.line, Problem.HEADING, text=text)
        if not top.filled[1:] and (" " in text or not is_heading(text)):
            found.title = found.title or text.rstrip(":")
    elif choices.header is None and not header and _may_be_title(rows):
        found.doubtful(top.line, Problem.MAYBE_HEADING, text=text)
    if layout == "list" and not choices.layout and sum(len(row.filled) > 1 for row in rows) > 1:
        found.doubtful(rows[0].line, Problem.READ_AS_LIST)
    heading = (Column(text, "word", ()),) if header else ()
    return Arrangement(layout, header, heading), _list(rows, layout, found)


def _may_be_title(rows: list[Row]) -> bool:
    (line, _), text = rows[0], rows[0].filled[0]
    set_apart = len(rows) > 3 and line + 1 < rows[1].line == rows[2].line - 1
    skipped_anyway = text.endswith((":", "___")) or _SECTION.fullmatch(text)
    return len(rows[0].filled) == 1 and not skipped_anyway and (set_apart or is_heading(text))


def _list(rows: list[Row], layout: Layout, found: Findings) -> list[Entry]:
    entries = []
    for row in rows:
        first, *others = row.filled if layout == "list" else [" ".join(row.filled)]
        if others and (label := _LABEL.fullmatch(first)) and ":" not in "".join(others):
            found.heading(row.line, label[1])
            first = label[2]
        entries += [Entry(row.line, [("word", text)]) for text in (first, *others)]
    entries = _as_typed(entries, found)
    for line, [(_, word)] in entries:
        if re.search(r"[;\t]|,(?!\d{3})| [-–—=] ", word):
            found.doubtful(line, Problem.ONE_CARD, text=word)
    return entries


def _table(
    table: Table, header: Row | None, rows: list[Row], choices: Choices, found: Findings
) -> tuple[tuple[Column, ...], list[Entry]]:
    named = [header] if header else []
    reach = (at for row in named or rows for at, cell in enumerate(row.cells[:WIDEST]) if cell)
    width = min(WIDEST, max(max(reach, default=0) + 1, len(choices.columns or ())))
    headings = [header.cell(at) if header else "" for at in range(width)]
    if choices.columns is None:
        roles = guess_roles(table, headings, rows)
    else:
        roles = [*map(_chosen_role, choices.columns), *["ignore"] * width][:width]
    for at, role in enumerate(roles):
        if role in roles[:at] and role not in ("accept", "forbidden"):
            roles[at] = "ignore"
    if choices.columns is None and rows:
        _note_guess((header or rows[0]).line, headings, roles, rows, table, found)
    columns = tuple(
        Column(shortened(heading), role, tuple(_shown(row.cell(at)) for row in rows[:_SHOWN]))
        for at, (heading, role) in enumerate(zip(headings, roles, strict=True))
    )
    if "word" not in roles:
        return columns, []
    entries, word = [], roles.index("word")
    for row in rows:
        if header and len(header.filled) > 1 and row.filled == header.filled:
            found.skipped(row.line, Problem.HEADING, text=" ".join(row.filled))
            continue
        if stray := next(filter(None, row.cells[width:]), None):
            found.doubtful(row.line, Problem.STRAY_CELL, text=stray)
        cells = zip(roles, row.cells, strict=False)
        fields = [(role, cell) for role, cell in cells if cell and role not in ("word", "ignore")]
        text = row.cell(word)
        words = text.strip("|").split("|") if table.lists and word == 1 else [text]
        entries += [Entry(row.line, [("word", one), *fields]) for one in words]
        if not text and not fields:
            found.skipped(entries.pop().line, Problem.NO_WORD, text=row.filled[0])
    # In a downloaded deck a cell means just what it says, or it would not read back the same.
    downloaded = "language" in roles
    if not header or (not downloaded and 2 * sum(map(is_marked, column(rows, word))) > len(rows)):
        entries = _as_typed(entries, found)
    return columns, entries


def _shown(cell: str) -> str:
    return shortened(cell.strip("|").replace("|", ", "))


def _chosen_role(name: str) -> str:
    role = name if name in ROLES else role_of(name)
    if role is None or role not in ROLES:
        raise Problem.UNKNOWN_ROLE.error(text=name)
    return role


def _note_guess(
    line: int, headings: list[str], roles: list[str], rows: list[Row], table: Table, found: Findings
) -> None:
    cells = [column(rows[:100], at) for at in range(len(roles))]
    worded = [at for at, heading in enumerate(headings) if heading or not counts(cells[at])]
    for at in worded:
        heading, role, example = headings[at], roles[at], next(iter(cells[at]), "")
        # Beside row numbers alone, the words are in no doubt.
        if role == "word" and role_of(heading) != "word" and (len(worded) > 1 or roles[at + 1 :]):
            found.doubtful(line, Problem.WORD_COLUMN, text=example)
        elif role == "ignore" and at not in table.ignored and (heading or example):
            found.skipped(line, Problem.UNUSED_COLUMN, text=heading or example)


def _as_typed(entries: list[Entry], found: Findings) -> list[Entry]:
    """Less the numbers, bullets and headings that people type around their words."""
    if len(entries) > MAX_ROWS:
        raise Problem.MANY_ROWS.error(most=MAX_ROWS)
    kept = []
    words = unmarked([entry.fields[0][1] for entry in entries])
    marked = [is_marked(entry.fields[0][1]) for entry in entries]
    bulleted = 2 * sum(marked) > len(marked)
    for at, ((line, fields), word) in enumerate(zip(entries, words, strict=True)):
        above_bullets = bulleted and marked[at : at + 3] == [False, True, True]
        # A chat program signs off, and a worksheet has a blank for the pupil's name.
        aside = bulleted and not marked[at] and (word.endswith(("!", "?", ".")) or "___" in word)
        heading = word.endswith(":") or above_bullets or aside or _SECTION.fullmatch(word)
        if heading and len(fields) == 1:
            found.skipped(line, Problem.HEADING, text=word)
        else:
            kept.append(Entry(line, [("word", word), *fields[1:]]))
    return kept
