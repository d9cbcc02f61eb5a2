"""boardgameBuilder's blocks: their ids and names, and which of them Pick-and-pass plays."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from picknight.engine import Value

Blocks = dict[str, tuple[str, ...]]

DRAFT_BLOCKS: Blocks = {
    "core-mechanic": ("drafting", "hand-management", "set-collection"),
    "victory-condition": ("most-points",),
    "player-interaction": ("solo-in-parallel",),
    "chance-skill": ("skill-with-luck-tempering",),
    "theme": ("abstract",),
    "information": ("hidden-hands",),
    "timing": ("everyone-at-once",),
}

_PLAYED = {"passing-cards", *(block for blocks in DRAFT_BLOCKS.values() for block in blocks)}
# These say how a game feels or looks, and ask nothing of its rules.
_NOT_RULES = {"kind-of-fun", "theme"}


class DesignBlock(Value, frozen=True):
    """`known` is false for a block that is not in our table."""

    id: str
    name: str
    known: bool


class DesignGroup(Value, frozen=True):
    id: str
    name: str
    blocks: tuple[DesignBlock, ...]


class _Group(NamedTuple):
    name: str
    several: bool
    names: dict[str, str]


def hyphenated(name: str) -> str:
    """A name with its letter case, spacing and punctuation taken out of account."""
    return "-".join(re.findall(r"\w+", name.casefold()))


def from_rows(rows: Iterable[tuple[str, str]]) -> tuple[DesignGroup, ...]:
    """Rows of a group's name and its blocks' names. An unknown name is hyphenated for an id."""
    group_ids = {hyphenated(group.name): group_id for group_id, group in _table().items()}
    found: dict[str, tuple[str, dict[str, DesignBlock]]] = {}
    for label, names in rows:
        if group_id := group_ids.get(hyphenated(label), hyphenated(label)):
            _, blocks = found.setdefault(group_id, (_group(group_id, label).name, {}))
            for name in filter(hyphenated, names.split(";")):
                blocks |= {block.id: block for block in _named(group_id, name.strip())}
    return tuple(
        DesignGroup(group_id, name, tuple(blocks.values()))
        for group_id, (name, blocks) in found.items()
        if blocks
    )


def from_ids(blocks: Mapping[str, Iterable[str]]) -> tuple[DesignGroup, ...]:
    return tuple(
        DesignGroup(
            group_id,
            _group(group_id).name,
            tuple(_block(group_id, block_id) for block_id in dict.fromkeys(ids)),
        )
        for group_id, ids in blocks.items()
    )


def by_id(groups: Iterable[DesignGroup]) -> Blocks:
    return {group.id: tuple(block.id for block in group.blocks) for group in groups}


def mechanics(blocks: Blocks) -> dict[str, str | list[str]]:
    """As a saved state holds them: a list only where there may be several."""
    return {
        group_id: list(ids) if _group(group_id).several or len(ids) > 1 else ids[0]
        for group_id, ids in blocks.items()
    }


def cannot_play(groups: Iterable[DesignGroup], *, passing: bool) -> tuple[DesignBlock, ...]:
    """The blocks that ask for rules that Pick-and-pass lacks. Its drafting is by `passing`."""
    played = _PLAYED if passing else _PLAYED - {"drafting"}
    return tuple(
        block
        for group in groups
        if group.id not in _NOT_RULES
        for block in group.blocks
        if block.id not in played
    )


def _named(group_id: str, name: str) -> list[DesignBlock]:
    names = _group(group_id).names
    # A comma parts two blocks only where it is not part of one block's name.
    for parts in ([name], name.split(",")):
        ids = [_ids_by_spelling(group_id).get(hyphenated(part), "") for part in parts]
        if all(ids):
            return [DesignBlock(block_id, names[block_id], True) for block_id in ids]
    return [DesignBlock(hyphenated(name), name, False)]


def _block(group_id: str, block_id: str) -> DesignBlock:
    names = _group(group_id).names
    return DesignBlock(block_id, names.get(block_id, block_id.replace("-", " ")), block_id in names)


def _group(group_id: str, name: str = "") -> _Group:
    return _table().get(group_id) or _Group(name or group_id.replace("-", " "), True, {})


@lru_cache(maxsize=16)
def _ids_by_spelling(group_id: str) -> dict[str, str]:
    """`triumph (fiero)` is also found as `triumph`, and by its id."""
    return {
        hyphenated(spelling): block_id
        for block_id, name in _group(group_id).names.items()
        for spelling in (block_id, name, name.partition("(")[0])
    }


@cache
def _table() -> dict[str, _Group]:
    table = {}
    text = files("picknight.games.pick_and_pass.designs").joinpath("blocks.txt").read_text("utf-8")
    for paragraph in text.strip().split("\n\n")[1:]:
        heading, _, body = paragraph.partition("\n")
        group_id, group_name, takes = heading.split(" | ")
        entries = (entry.strip().partition(" = ") for entry in body.split(";"))
        names = {block_id or hyphenated(name): name for name, _, block_id in entries}
        table[group_id] = _Group(group_name, takes == "several", names)
    return table
