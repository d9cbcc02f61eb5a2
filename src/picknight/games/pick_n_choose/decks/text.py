"""Typed or exported text, cut into rows: lists, CSV, Markdown and Anki's notes."""

import csv
import html
import re
from itertools import zip_longest

from picknight.games.pick_n_choose.decks.columns import role_of
from picknight.games.pick_n_choose.decks.guessing import (
    are_lists,
    is_table,
    plain_header,
    two_a_line,
)
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_ROWS
from picknight.games.pick_n_choose.decks.marks import is_marked, unmarked
from picknight.games.pick_n_choose.decks.notes import Findings, Problem
from picknight.games.pick_n_choose.decks.rows import Layout, Row, Table, column

_SAMPLE = 200
_LINES_IN_A_ROW = 30
_TITLE_LINES = 3
# A word processor's line break inside a paragraph is one of the last two.
_LINE_ENDS = "\r\n\v\u2028"
_LINE_END = re.compile(f"\r\n|[{_LINE_ENDS}]")
_SEPARATORS = "\t;,|、"
_SPACED_MARK = re.compile(r"(?<=\S) [/•·] ")
_OTHER_COMMAS = str.maketrans("，；،؛", "、、、、")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
# "#,word" is a header whose first column numbers the rows.
_COMMENT = re.compile(r"\s*(#(?![,;\t]\s*\S)|//)")
# "term - definition", "word: clues" or "dog = perro", perhaps after a number.
_PAIR = re.compile(
    r'((?:\d+(?::| [-–]) )?[^\t;,|"]{1,100}?)'
    r"(?:\s\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)(?=\s+\w)|\s[-–]+\s|[-=]+>|[—=：→]|:(?!\d|//))"
    r"\s*(\S.*)"
)
_NEXT_NUMBER = re.compile(r"(?<=[^\s,;])\s+(?=\d{1,3}[.)] \S)")
_GAP = re.compile(r"(?<=[^\s,;:.)=–-]) {2,}(?=\w)")
_RULE = re.compile(r"(?=.*\|)[ |:]*+-[-|: ]*")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`)(\w[^*_`]{0,300})(?<! )\1(?!\w)")
_LINK = re.compile(r"\[([^\[\]]{1,300})\]\([^()]{1,300}\)")
_ANKI = re.compile(r"#(separator|html|columns|deck|tags|notetype|\w+ column):(.*)", re.IGNORECASE)
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z]\w*(\s[^<>]*)?/?>|\[sound:[^\[\]]*\]|\{\{c\d+::|(::[^{}:]*)?\}\}")
# A spreadsheet program runs a cell that starts so, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@]")


def text_table(text: str, layout: Layout | None, found: Findings, *, exported: bool) -> Table:
    """`exported` says that the file's name, such as words.csv, promises a table."""
    if max(map(text.count, _LINE_ENDS)) > MAX_ROWS:
        raise Problem.MANY_ROWS.error(most=MAX_ROWS)
    if sum(map(text.translate(_OTHER_COMMAS).count, _SEPARATORS)) > MAX_CELLS:
        raise Problem.MANY_CELLS.error(most=MAX_CELLS)
    lines = _LINE_END.split(text)
    if declared := _DECLARED.fullmatch(lines[0]):
        return Table(_rows(["", *lines[1:]], declared[1], found))
    if _ANKI.fullmatch(lines[0]):
        return _anki(lines, found)
    if any(map(_RULE.fullmatch, lines[:_SAMPLE])):
        return _markdown(lines, found)
    if layout in (None, "list") and (numbered := _numbered_across(lines)):
        return Table(_rows(numbered, "\t", found), "list")
    if layout != "lines":
        lines = _with_tabs(lines)
    headed = [(_header_width(_sample(lines, sep)), sep) for sep in _SEPARATORS]
    width, separator = max(headed, key=lambda pair: pair[0])
    if width and layout != "lines":
        rows = _rows(lines, separator, found)
        return Table(_without_html(rows) if separator == "\t" else rows)
    return _typed([_EMPHASIS.sub(r"\2", line) for line in lines], layout, found, exported)


def _numbered_across(lines: list[str]) -> list[str] | None:
    """With a tab between items, if most lines are like "1. because 6. friend"."""
    filled = [line.strip() for line in lines[:_SAMPLE] if line.strip()]
    across = sum(is_marked(line) and bool(_NEXT_NUMBER.search(line)) for line in filled)
    return [_NEXT_NUMBER.sub("\t", line) for line in lines] if 2 * across > len(filled) else None


def _with_tabs(lines: list[str]) -> list[str]:
    """Columns that are lined up with spaces are columns still."""
    filled = [line for line in lines[:_SAMPLE] if line.strip()]
    lined_up = sum(bool(_GAP.search(line)) and not re.search("[\t;|]", line) for line in filled)
    return (
        [_GAP.sub("\t", line) for line in lines] if lined_up > max(1, 0.7 * len(filled)) else lines
    )


def _header_width(rows: list[Row]) -> int:
    return 0 if (at := plain_header(rows)) is None else len(rows[at].filled)


def _typed(lines: list[str], layout: Layout | None, found: Findings, exported: bool) -> Table:
    """Text with no plain header is cut at whatever parts most of its lines."""
    whole = [row.cells[0] for row in _sample(lines, "\0") if not row.cells[0].endswith(":")]
    if layout in (None, "table") and _are_pairs(whole, chosen=layout == "table"):
        return _pairs(_rows(lines, "\0", found))
    if layout in (None, "table") and _take_turns(whole):
        rows = _rows(lines, "\0", found)
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=Row(0, []))
        return Table([Row(word.line, word.cells + meaning.cells) for word, meaning in pairs])
    commas = [_with_commas(line) for line in lines]
    samples = {sep: _sample(commas if sep == "、" else lines, sep) for sep in _SEPARATORS}
    divided = {sep: sum(len(row.cells) > 1 for row in rows) for sep, rows in samples.items()}
    separator = max(_SEPARATORS, key=divided.__getitem__)
    sample = samples[separator]
    if layout == "list" and not divided[separator]:
        return Table(_rows(unmarked([line.strip() for line in lines]), " ", found), "list")
    marked = 0 if separator == "\t" else sum(map(is_marked, whole))
    undivided = 2 * divided[separator] < len(sample) or marked >= max(2, len(whole) / 2)
    if layout == "lines" or (undivided and not layout):
        return Table(_rows([line.strip().strip("\t;,") for line in lines], "\0", found), "lines")
    rows = _rows(commas if separator == "、" else lines, separator, found)
    if separator == "\t":
        rows = _without_html(rows)
        return Table(rows, "list" if not exported and two_a_line(rows) else None)
    # People type a space after a comma, and programs do not.
    wide = [lines[row.line - 1] for row in sample if len(row.filled) > 1]
    spaced = separator == "、" or all(f"{separator} " in line for line in wide)
    tabular = is_table(sample, exported=exported or separator == "|", spaced=spaced)
    return Table(rows, None if tabular else "list")


def _are_pairs(lines: list[str], *, chosen: bool) -> bool:
    """Whether lines have a second part. A few lower-case ones suffice, as they are no subtitles."""
    matches = [(line, _PAIR.fullmatch(line)) for line in lines]
    pairs = [pair for _, pair in matches if pair]
    if len(pairs) > max(1, 0.6 * len(lines)):
        return True
    if any(re.search(f"[{_SEPARATORS}]", line) for line, pair in matches if not pair):
        return False
    defined = sum(pair[2][0].islower() for pair in pairs)
    return bool(pairs) if chosen else defined > max(1, 0.2 * len(lines))


def _take_turns(lines: list[str]) -> bool:
    """Whether each word has its definition on the next line."""
    if len(lines) < 6 or len(lines) % 2 or any("\t" in line for line in lines):
        return False
    return all((len(line.split()) > 3) == at % 2 for at, line in enumerate(lines))


def _with_commas(line: str) -> str:
    """One slash gives a card two answers, but several part a list."""
    parted, marks = _SPACED_MARK.subn("、", line)
    return (parted if marks > 2 else line).translate(_OTHER_COMMAS)


def _pairs(lines: list[Row]) -> Table:
    rows: list[Row] = []
    for line, (text,) in lines:
        pair = _PAIR.fullmatch(text)
        if pair and not (len(rows) < _TITLE_LINES and _is_title(pair[1], pair[2])):
            rows.append(Row(line, [pair[1].strip(), pair[2]]))
        else:
            rows.append(Row(line, [text]))
    rights = column(rows, 1)
    for separator in (",;、，،", "-–"):
        parted = [re.sub(f" ?[{separator}] ?", "|", text) for text in rights]
        if are_lists(parted):
            for row, text in zip((row for row in rows if row.cell(1)), parted, strict=True):
                row.cells[1] = text
            return Table(rows, lists=True)
    return Table(rows)


def _is_title(left: str, right: str) -> bool:
    """Such as "Vocabulary: Unit 4" or "Name: ____", which is neither a card nor a header."""
    return "___" in right or (role_of(left) == "word" and right[-1].isdigit())


def _markdown(lines: list[str], found: Findings) -> Table:
    rules = [at for at, line in enumerate(lines) if _RULE.fullmatch(line)]
    # The line above a rule is a header. Several tables are read as one, under the first.
    left_out = {*rules, *(at - 1 for at in rules[1:])}
    rows = []
    for at, line in enumerate(lines):
        if "|" not in line and line.strip():
            found.heading(at + 1, line.strip("# "))
        elif at not in left_out:
            plain = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", line.strip().removeprefix("|")))
            cells = [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", plain)]
            rows += [Row(at + 1, cells)] if any(cells) else []
    return Table(_without_html(rows), headed=bool(rows) and rows[0].line == rules[0])


def _anki(lines: list[str], found: Findings) -> Table:
    settings: dict[str, str] = {}
    for at, line in enumerate(lines):
        if not (setting := _ANKI.fullmatch(line)):
            break
        settings[setting[1].lower()] = setting[2]
        lines[at] = setting[2] if setting[1].lower() == "columns" else ""
    found.title = settings.get("deck", "")
    named = settings.get("separator", "")
    separator = named if len(named) == 1 else _ANKI_SEPARATORS.get(named.strip().lower(), "\t")
    numbers = (value.strip()[:9] for key, value in settings.items() if key.endswith(" column"))
    return Table(
        _without_html(_rows(lines, separator, found)),
        "table",
        headed="columns" in settings,
        ignored={int(number) - 1 for number in numbers if number.isdecimal()},
    )


def _without_html(rows: list[Row]) -> list[Row]:
    for _, cells in rows:
        cells[:] = (html.unescape(_TAG.sub("", _BREAK.sub(" ", cell))).strip() for cell in cells)
    return [row for row in rows if row.filled]


def _sample(lines: list[str], separator: str) -> list[Row]:
    return _rows(lines, separator, Findings(), most=_SAMPLE)


def _rows(lines: list[str], separator: str, found: Findings, most: int | None = None) -> list[Row]:
    """The rows that hold something, less comments."""
    rows: list[Row] = []
    at = 0
    while at < len(lines) and len(rows) != most:
        line, used = lines[at], 1
        if _COMMENT.match(line):
            found.skipped(at + 1, Problem.COMMENT, text=line)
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
            found.doubtful(at + 1, Problem.OPEN_QUOTE)
    sep = re.escape(separator)
    cells = re.findall(rf'(?:^|{sep})(?: *"([^"]*)" *(?={sep}|$)|([^{sep}]*))', line)
    return [inside or plain for inside, plain in cells], 1


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
