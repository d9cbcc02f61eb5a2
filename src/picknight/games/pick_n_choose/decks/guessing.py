"""One best guess at how rows are meant: the layout, the header and each column's role."""

import re
from collections import Counter
from statistics import fmean

from picknight.games.pick_n_choose.decks.columns import (
    is_heading,
    named_language,
    names_group,
    role_of,
    roles_of,
)
from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS
from picknight.games.pick_n_choose.decks.language import share_known
from picknight.games.pick_n_choose.decks.marks import is_marked
from picknight.games.pick_n_choose.decks.rows import Layout, Row, Table, column

WIDEST = 200
"""Columns further to the right have no role."""

_HEADER_WITHIN = 12
_SAMPLE = 500
# A number, an id such as "Q12" or "9f1c2a7e", a bullet, or "a)".
_COUNTER = re.compile(r"\W*|\D{0,3}\d[\d.,:)/-]*|(?=.*\d)[\da-f-]{8,}|\(?[a-z][.)]")


def plain_header(rows: list[Row]) -> int | None:
    """The index of a row whose headings leave no doubt that it heads a table."""
    widest = 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        filled = row.filled
        if len(filled) >= 2 and not any(row.cells[WIDEST:]):
            known, word = sum(map(is_heading, filled)), "word" in map(role_of, filled)
            # On a line by itself "word, cat, dog" is three cards, as it is below other such lines.
            if len(rows) == 1:
                return 0 if known == len(filled) else None
            if (word and known >= 2) or (
                widest < len(filled) and (word or known >= max(2, len(filled) / 2))
            ):
                return index
        widest = max(widest, len(filled))
    return None


def is_table(rows: list[Row], *, exported: bool, spaced: bool) -> bool:
    """Whether typed lines of several cells are a table, or just words and more words."""
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) < 2:
        return exported and not spaced and len(rows) > 1 and len(rows[0].cells) > 1
    first, second, *others = (column(wide, at) for at in range(4))
    if any(counts(cells[1:]) or _repeats(cells, 0.7) for cells in (first, second, *others)):
        return True
    if _length(second) >= max(3, 2 * _length(first)):
        return True
    width, count = Counter(len(row.cells) for row in wide).most_common(1)[0]
    if count < 0.8 * len(wide):
        return exported and not spaced
    if exported or not spaced:
        return exported or not two_a_line(rows)
    return width == 2 and abs(share_known(first, "en") - share_known(second, "en")) > 0.6


def two_a_line(rows: list[Row]) -> bool:
    """Whether two columns are alike: short English words, and no names or categories."""
    rows = rows[:_SAMPLE]
    if len(rows) < 2 or any(len(row.cells) > 2 for row in rows) or _stands_out(rows[0], rows[1:]):
        return False
    return all(
        len(cells) >= len(rows) - 1
        and _length(cells) < 1.5
        and "".join(cells).islower()
        and not (counts(cells) or _repeats(cells, 0.9) or _are_categories(cells, 0.7))
        and share_known(cells, "en") > 0.9
        for cells in (column(rows, 0), column(rows, 1))
    )


def guess_layout(table: Table) -> Layout:
    rows = table.rows
    if table.layout or plain_header(rows) is not None:
        return table.layout or "table"
    if all(len(row.filled) == 1 for row in rows):
        return "lines"
    return "list" if len(rows) == 1 or _heads_groups(rows) else "table"


def guess_start(table: Table, layout: Layout) -> tuple[int, bool]:
    """How many rows are titles, and whether the next is a header."""
    rows = table.rows
    if table.headed or (layout == "list" and _heads_groups(rows)):
        return 0, True
    # "Week 3 words: cat, dog" has a list where a header would have a heading.
    if table.lists and "|" in rows[0].cell(1):
        return 0, False
    if (at := plain_header(rows)) is not None:
        return at, True
    lone = next((at for at, row in enumerate(rows[:4]) if len(row.filled) > 1), 4)
    # A table's program may leave the cell above its row numbers empty.
    if layout == "table" and not rows[0].cells[0] and rows[1:] and rows[1].cells[0] in ("0", "1"):
        return 0, True
    if layout == "table" and lone < 4:
        if _stands_out(rows[lone], rows[lone + 1 : _SAMPLE]):
            return lone, True
        titled = lone and (rows[lone].line > rows[lone - 1].line + 1 or " " in rows[0].filled[0])
        return lone if titled and all(len(row.filled) > 1 for row in rows[lone:]) else 0, False
    for at, row in enumerate(rows[:lone]):
        # Further down, "word" is a heading only under what looks like a title.
        if role_of(row.filled[0]) == "word" and (
            all(" " in above.filled[0] for above in rows[:at]) or row.line > rows[at - 1].line + 1
        ):
            return at, True
    marked = [is_marked(row.filled[0]) for row in rows]
    return 0, lone > 0 and len(rows) > 2 and not marked[0] and all(marked[1:])


def _heads_groups(rows: list[Row]) -> bool:
    """Whether each column is a list of its own, such as "Easy" and "Hard"."""
    top = rows[0].filled if len(rows) > 2 else []
    return len(top) > 1 and all(names_group(text) and not role_of(text) for text in top)


def _stands_out(top: Row, rows: list[Row]) -> bool:
    """Whether a row differs from those below it as a header does."""
    if not rows or any(top.cells[WIDEST:]):
        return False
    pairs = [(text, column(rows, at)) for at, text in enumerate(top.cells) if text]
    # A category such as "Type" or "English" comes again further down.
    fresh = [text for text, below in pairs if text not in below]
    named = [text for text in fresh if is_heading(text) or (text[2:] and named_language(text))]
    return (
        2 * sum(role_of(text) not in PRICE_COLUMNS.values() for text in named) >= len(pairs)
        or all(map(named_language, top.filled))
        or any(counts(below) and re.fullmatch(r"#|[^\W\d]\D+", text) for text, below in pairs)
        or all(
            text[0].isupper() and below[1:] and "".join(below).islower() for text, below in pairs
        )
    )


def guess_roles(table: Table, headings: list[str], rows: list[Row]) -> list[str]:
    """`headings` has one for each column, empty where there is none."""
    cells = [column(rows[:_SAMPLE], at) for at in range(len(headings))]
    roles = roles_of(["id" if at in table.ignored else text for at, text in enumerate(headings)])
    for at, role in enumerate(roles):
        # Question is an activity too, so beside "mime" it can head prices.
        priced = PRICE_COLUMNS["question"] in roles
        if role == "question" and not priced and "".join(cells[at]).isdigit():
            roles[at] = PRICE_COLUMNS["question"]
    free = [at for at, role in enumerate(roles) if role is None and cells[at]]
    if "word" not in roles:
        spare = [at for at, role in enumerate(roles) if role in ("accept", "meaning", "ignore")]
        if options := free or sorted(spare, key=lambda at: roles[at] == "ignore"):
            word = options[_word_column([cells[at] for at in options], table.lists)]
            roles[word] = "word"
            free = [at for at in free if at != word]
    else:
        free = [at for at in free if named_language(headings[at])]
    # What is left is a definition if it is long, and a translation if it stands alone.
    free = [at for at in free if not counts(cells[at])]
    for at in free:
        if table.lists or are_lists(cells[at]):
            roles[at] = "forbidden" if at > roles.index("word") else None
        elif (len(free) == 1 or _length(cells[at]) >= 3) and not _are_categories(cells[at], 0.7):
            roles[at] = "meaning" if 2 * len(cells[at]) > len(rows[:_SAMPLE]) else None
    if "meaning" in roles and "question" not in roles:
        roles[roles.index("meaning")] = "question"
    return ["ignore" if role is None or role == "meaning" else role for role in roles]


def _word_column(columns: list[list[str]], lists: bool) -> int:
    """The first that is neither row numbers, nor questions, nor the categories of a later one."""
    if lists and len(columns) == 2:
        names, groups = columns
        general = sum(names_group(n) or bool(re.search(r"[^siu]s$|\D\d+$", n)) for n in names)
        sizes = [len(group.strip("|").split("|")) for group in groups]
        return int(2 * general >= len(names) or fmean(sizes) > 7 or len(names) == 1)
    wordy = [at for at, cells in enumerate(columns) if cells and not counts(cells)]
    for at in wordy:
        cells, later = columns[at], [columns[other] for other in wordy if other > at]
        asks = 2 * sum(cell.endswith("?") for cell in cells) > len(cells)
        # A word may have a few rows, so a few repeats count only against the very next column.
        rivals = later if _are_categories(cells, 0.3) else later[: asks or _repeats(cells, 0.7)]
        if not any(2 * len(other) > len(cells) and not _repeats(other, 0.9) for other in rivals):
            return at
    return 0


def are_lists(cells: list[str]) -> bool:
    """Whether the cells each hold several short items, and not a sentence."""
    items = [item for cell in cells for item in re.split("[|;,]", cell) if item.strip()]
    return len(items) >= 1.5 * len(cells) and _length(items) < 2


def _are_categories(cells: list[str], share: float) -> bool:
    return _repeats(cells, share) or (_length(cells) < 3 and all(map(names_group, cells)))


def counts(cells: list[str]) -> bool:
    return sum(bool(_COUNTER.fullmatch(cell[:40])) for cell in cells) > 0.9 * len(cells)


def _repeats(cells: list[str], share: float) -> bool:
    """Categories repeat, and the words of a list do not."""
    return len(cells) > 1 and len(set(cells)) <= share * len(cells)


def _length(cells: list[str]) -> float:
    return fmean([len(cell.split()) for cell in cells] or [0])
