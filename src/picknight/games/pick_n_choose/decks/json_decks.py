"""A deck as JSON: a list of words or cards, or an object from words to forbidden clues."""

import json
import re
from collections import defaultdict
from functools import lru_cache

from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks.columns import ONLY_PRICED, fields_of, names_word
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_NESTING, MAX_ROWS, too_many
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, Row, quoted
from picknight.games.pick_n_choose.decks.tables import table_entries

# An object is read as a tuple of pairs, so that a repeated key is not lost.
Pairs = tuple[tuple[str, object], ...]

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]|[^\s"\[\]{},]++')
_CARD_LISTS = ("cards", "deck", "items", "data", "list")
_NO_KEY = -1


def json_entries(text: str, found: Findings) -> list[Entry]:
    lines = _member_lines(text)
    try:
        value = json.loads(
            text,
            object_pairs_hook=tuple,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise BadInput(
            f"Line {error.lineno}, column {error.colno}: this is not valid JSON ({_cause(error)})."
        ) from None
    if isinstance(value, list):
        return _list(value, lines[_NO_KEY], found)
    if not isinstance(value, tuple):
        raise BadInput("A JSON deck is a list of words or cards, or an object of words.")
    lists = [at for at, (key, item) in enumerate(value) if type(item) is list and key != "warnings"]
    if len(lists) == 1:
        key, items = value[lists[0]]
        if names_word(key) or key.casefold() in _CARD_LISTS or any(type(i) is tuple for i in items):
            _about(value, lists[0], lines[_NO_KEY], found)
            return _list(items, lines[lists[0]], found)
    return _taboo(value, lines[_NO_KEY], found)


def _cause(error: json.JSONDecodeError) -> str:
    here = error.doc[error.pos : error.pos + 1]
    if here in ("]", "}") and error.doc[: error.pos].rstrip().endswith(","):
        return "nothing follows the last comma"
    causes = {
        "/": "it allows no comments",
        "#": "it allows no comments",
        "'": "it needs double quotes",
    }
    return causes.get(here, error.msg)


def _member_lines(text: str) -> dict[int, list[int]]:
    """The line of each top-level member (under `_NO_KEY`), and of the members of each of those.

    It also refuses what is too deep or too large, before anything is built from it.
    """
    if text.count(",") > MAX_CELLS:
        raise too_many("values", MAX_CELLS)
    lines: dict[int, list[int]] = defaultdict(list)
    depth, line, counted, fresh = 0, 1, 0, False
    for tokens, match in enumerate(_TOKEN.finditer(text)):
        char = text[match.start()]
        if fresh and depth in (1, 2) and char not in "]}":
            line += text.count("\n", counted, match.start())
            counted = match.start()
            members = lines[_NO_KEY if depth == 1 else len(lines[_NO_KEY]) - 1]
            members.append(line)
            if len(members) > MAX_ROWS:
                raise too_many("words", MAX_ROWS)
        fresh = char in "[{,"
        depth += (char in "[{") - (char in "]}")
        if depth > MAX_NESTING:
            raise BadInput(f"The JSON is nested more than {MAX_NESTING} deep.")
        if tokens > 2 * MAX_CELLS:
            raise too_many("values", MAX_CELLS)
    return lines


def _about(pairs: Pairs, cards: int, lines: list[int], found: Findings) -> None:
    for at, (key, value) in enumerate(pairs):
        if key.casefold() in ("title", "name") and isinstance(value, str):
            found.title = value
        elif fields_of([key]) == ["language"] and isinstance(value, str):
            found.language = value
        elif at != cards and key != "warnings":
            found.skipped(lines[at], f"The key {quoted(key)} is not used.")


def _list(items: list[object], lines: list[int], found: Findings) -> list[Entry]:
    tables = [item for item in items if isinstance(item, list) and all(map(_is_text, item))]
    if len(tables) == len(items):
        rows = (
            Row(line, [str(cell or "").strip() for cell in cells])
            for line, cells in zip(lines, tables, strict=True)
        )
        return table_entries([row for row in rows if row.filled], found)
    entries = []
    unused: dict[str, int] = {}
    for number, (line, item) in enumerate(zip(lines, items, strict=True), 1):
        if isinstance(item, str):
            entries.append(Entry(line, [("word", item)]))
        elif isinstance(item, tuple):
            entries.append(_card(line, item, unused, found))
        else:
            found.skipped(line, f"Item {number} is neither a word nor a card.")
    _note_unused(unused, found)
    return entries


def _taboo(pairs: Pairs, lines: list[int], found: Findings) -> list[Entry]:
    entries = []
    unused: dict[str, int] = {}
    for line, (word, value) in zip(lines, pairs, strict=True):
        details = value if isinstance(value, tuple) else (("forbidden", value),)
        entries.append(_card(line, (("word", word), *details), unused, found))
    _note_unused(unused, found)
    if pairs and any(isinstance(value, str) or _is_long(value) for _, value in pairs):
        found.doubtful(
            lines[0],
            "Each key was read as a card, and its value as forbidden clues. "
            "If the keys are categories, put all the words in one list.",
        )
    return entries


def _is_long(value: object) -> bool:
    return isinstance(value, list) and len(value) > 12


def _is_text(value: object) -> bool:
    return value is None or isinstance(value, str)


_fields_of = lru_cache(maxsize=16)(fields_of)


def _card(line: int, pairs: Pairs, unused: dict[str, int], found: Findings) -> Entry:
    flat: list[tuple[str, object]] = []
    fields: list[tuple[str, str]] = []
    for key, value in pairs:
        if key.casefold() in ("points", "prices") and isinstance(value, tuple):
            flat += [(f"{activity} points", price) for activity, price in value]
            fields += [(ONLY_PRICED, "yes")] if value else []
        else:
            flat.append((key, value))
    for field, (key, value) in zip(_fields_of(tuple(key for key, _ in flat)), flat, strict=True):
        if field is None:
            unused.setdefault(key, line)
        elif field in ("accept", "forbidden") and isinstance(value, list):
            if not all(map(_is_text, value)):
                found.doubtful(line, f"Whatever in {quoted(key)} is not text was left out.")
            fields.append((field, "".join(f"{one}|" for one in value if isinstance(one, str))))
        elif isinstance(value, str):
            fields.append((field, value))
        elif value is not None:
            found.doubtful(line, f"The value of {quoted(key)} is not text, so it was left out.")
    return Entry(line, fields)


def _note_unused(unused: dict[str, int], found: Findings) -> None:
    if len(unused) > MAX_ROWS:
        raise too_many("different keys", MAX_ROWS)
    for key, line in unused.items():
        found.skipped(line, f"The key {quoted(key)} is not used.")
