"""JSON as rows. Keys become a header, however deep the cards lie."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from picknight.games.pick_n_choose.cards import ACTIVITIES
from picknight.games.pick_n_choose.decks.columns import role_of, roles_of
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_NESTING
from picknight.games.pick_n_choose.decks.notes import Findings, Problem
from picknight.games.pick_n_choose.decks.rows import Row, Table

_SCALAR = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\s"\[\]{},:]++')
_HOLDERS = ("cards", "deck", "items", "data", "list")
_TITLES = ("title", "name")


class _Node(NamedTuple):
    """A value and its key, if it has one. An object's or a list's text is None."""

    line: int
    key: str | None
    text: str | None
    members: list["_Node"]

    @property
    def is_object(self) -> bool:
        return bool(self.members) and self.members[0].key is not None

    @property
    def cell(self) -> str:
        return self.text or "".join(f"{one.text}|" for one in self.members if one.text)


_Record: TypeAlias = tuple[int, dict[str | int, str]]
"""A line, and cells by their heading or their place."""


def json_table(text: str, found: Findings) -> Table:
    if text.count(",") > MAX_CELLS:
        raise Problem.MANY_CELLS.error(most=MAX_CELLS)
    lines = (n for n, line in enumerate(text.split("\n"), 1) for _ in _SCALAR.finditer(line))
    try:
        # As pairs, so that a repeated key is not lost.
        value = json.loads(
            text, object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False
        )
    except json.JSONDecodeError as error:
        raise Problem.BAD_JSON.error(line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Problem.DEEP_JSON.error(most=MAX_NESTING) from None
    records = list(_records(_node(value, None, lines, 0), found, outermost=True))
    keys = list(dict.fromkeys(key for _, cells in records for key in cells))
    if len(keys) * len(records) > MAX_CELLS:
        raise Problem.MANY_CELLS.error(most=MAX_CELLS)
    rows = [Row(line, [cells.get(key, "").strip() for key in keys]) for line, cells in records]
    rows = [row for row in rows if row.filled]
    if rows and any(isinstance(key, str) for key in keys):
        return Table([Row(rows[0].line, list(map(str, keys))), *rows], "table", headed=True)
    lists = any(row.cell(1).endswith("|") for row in rows)
    return Table(rows, None if isinstance(value, list) else "table", lists=lists)


def _node(value: object, key: str | None, lines: Iterator[int], depth: int) -> _Node:
    """`lines` gives the line of each key and each plain value, in the file's order."""
    line = 0 if key is None else next(lines, 0)
    if not isinstance(value, list | tuple):
        return _Node(next(lines, 0), key, "" if value is None else str(value), [])
    if depth == MAX_NESTING:
        raise Problem.DEEP_JSON.error(most=MAX_NESTING)
    pairs = value if isinstance(value, tuple) else [(None, item) for item in value]
    members = [_node(item, name, lines, depth + 1) for name, item in pairs]
    return _Node(line or (members[0].line if members else 0), key, None, members)


def _records(node: _Node, found: Findings, outermost: bool = False) -> Iterator[_Record]:
    if not node.is_object:
        for item in node.members:
            if item.is_object:
                yield from _records(item, found) if _holders(item) else [_card(item, {})]
            elif item.text is None:
                yield item.line, dict(enumerate(cell.cell for cell in item.members))
            else:
                yield item.line, {"word": item.text}
        return
    members, nested = [], any(member.text is None for member in node.members)
    for member in node.members:
        if nested and member.text and str(member.key).casefold() in _TITLES:
            found.title = found.title or (member.text if outermost else "")
        elif nested and member.text and role_of(str(member.key)) == "language":
            found.language = member.text
        elif not (nested and member.text and role_of(str(member.key))):
            members.append(member)
    holders, detailed = _holders(node), any(member.is_object for member in members)
    for member in holders or members:
        key = str(member.key)
        if holders or (member.is_object and (_holders(member) or _only_lists(member))):
            yield from _records(member, found)
        elif member.is_object:
            yield _card(member, {} if "word" in _roles_of(_keys(member)) else {"word": key})
        elif detailed:
            yield member.line, {"word": key, "forbidden": member.cell}
        else:
            yield member.line, {0: key, 1: member.cell}


_roles_of = lru_cache(maxsize=16)(roles_of)


def _keys(card: _Node) -> tuple[str, ...]:
    """Beside a card's own word, a list of "words" is its forbidden clues."""
    return tuple(
        "forbidden" if one.members and role_of(str(one.key)) == "word" else str(one.key)
        for one in card.members
    )


def _only_lists(node: _Node) -> bool:
    return all(one.text is None and not role_of(str(one.key)) for one in node.members)


def _holders(node: _Node) -> list[_Node]:
    """The members of an object that hold cards, if it is not itself a card or a list of clues."""
    plain = (str(one.key) for one in node.members if one.text)
    if "word" in _roles_of(tuple(key for key in plain if key.casefold() not in _TITLES)):
        return [one for one in node.members if one.key == "cards"]
    nested = [one for one in node.members if one.text is None]
    named = [n for n in nested if str(n.key).lower() in _HOLDERS or role_of(str(n.key)) == "word"]
    if len(named) == 1 and all(n is named[0] or role_of(str(n.key)) for n in nested):
        return named
    return [one for one in nested if not one.is_object and any(m.is_object for m in one.members)]


def _card(node: _Node, cells: dict[str | int, str]) -> _Record:
    keys = _keys(node)
    for role, key, member in zip(_roles_of(keys), keys, node.members, strict=True):
        if role == "price" and member.is_object:
            # Such a card offers just the activities that it prices.
            cells |= {f"{activity} points": "no" for activity in ACTIVITIES}
            cells |= {f"{price.key} points".lower(): price.cell for price in member.members}
        else:
            cells["word" if role == "word" else key] = member.cell
    return node.line, cells
