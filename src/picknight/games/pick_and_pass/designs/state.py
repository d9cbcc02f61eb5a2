"""The saved state: the JSON object that boardgameBuilder reads back, with our variant in it."""

from functools import partial
from typing import Any, NamedTuple

import msgspec
from markdown_it.tree import SyntaxTreeNode as Node

from picknight.errors import BadInput
from picknight.games.pick_and_pass.designs.blocks import Blocks, mechanics
from picknight.games.pick_and_pass.designs.sheet import MOST_DEPTH, Sheet, span
from picknight.games.pick_and_pass.lab.settings import require_playable
from picknight.games.pick_and_pass.variant import Variant

State = dict[str, Any]

_OUR_KEY = "picknight"
_FORMAT = 1


class Saved(NamedTuple):
    state: State
    lines: slice


def find(sheet: Sheet) -> Saved | None:
    """The saved state, or `BadInput` if it is there but damaged.

    Other JSON may stand before or after it, and an editor may drop its label. So a fence needs
    two of three signs, strongest first: it is under the heading, names `mechanics`, is `json`.
    """
    best, fence = (False, False, False), None
    for section in (sheet.head, *sheet.sections):
        for node in (each for block in section.body for each in block.walk()):
            if node.type in ("fence", "code_block"):
                signs = (section.role == "state", '"mechanics"' in node.content, _is_json(node))
                if sum(signs) >= 2 and signs > best:
                    best, fence = signs, node
    return Saved(_decoded(fence), span(fence)) if fence else None


def fresh(blocks: Blocks, feelings: list[str]) -> State:
    return {
        "mechanics": mechanics(blocks),
        "chosenFeelings": feelings,
        "previousMechanics": {},
        "previousFeelings": [],
        "turnNumber": 0,
        "locked": False,
        "turnHistory": [],
        "answers": {},
        "tests": {},
    }


def blocks_in(state: State) -> Blocks:
    listed = {group: texts(value) for group, value in state.get("mechanics", {}).items()}
    return {group: ids for group, ids in listed.items() if ids}


def drafting_format(state: State) -> str:
    """How the design's cards are drafted. With no answer, hands are passed."""
    match state:
        case {"answers": {"drafting": {"format": answer}}} if answer:
            return ", ".join(texts(answer)) or str(answer)
    return "passing"


def texts(value: object) -> tuple[str, ...]:
    """A text or a list of them. Anything else stays in the state, unread."""
    values = value if isinstance(value, list) else [value]
    return tuple(each for each in values if isinstance(each, str) and each)


def variant_in(state: State) -> Variant | None:
    """None if none was saved; `BadInput` if the one saved cannot be played."""
    if _OUR_KEY not in state:
        return None
    try:
        variant = msgspec.convert(_ours(state).get("variant"), Variant)
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from None
    require_playable(variant)
    return variant


def with_variant(state: State, variant: Variant) -> State:
    ours = _ours(state) | {"format": _FORMAT, "variant": msgspec.to_builtins(variant)}
    return state | {_OUR_KEY: ours}


def _ours(state: State) -> State:
    ours = state.get(_OUR_KEY, {"format": _FORMAT})
    if not isinstance(ours, dict) or ours.get("format") != _FORMAT:
        raise BadInput(
            f"the saved state's {_OUR_KEY!r} is not in format {_FORMAT}; "
            "a newer Picknight may have written it",
            problem="newer-design",
        )
    return ours


def _is_json(node: Node) -> bool:
    return node.info.lower().split()[:1] == ["json"]


def _decoded(fence: Node) -> State:
    line = span(fence).start + 1
    where = f"the saved state at line {line}"
    damaged = partial(BadInput, problem="damaged-state", line=line)
    too_deep = damaged(f"{where} is nested more than {MOST_DEPTH} deep")
    try:
        # JSON allows no line break inside a text, so one there is an editor's wrapping.
        state = msgspec.json.decode(fence.content.replace("\n", " "))
    except msgspec.DecodeError as error:
        raise damaged(f"{where} is damaged ({error}): mend it, or delete that section") from None
    except RecursionError:
        raise too_deep from None
    if not isinstance(state, dict) or not isinstance(state.get("mechanics", {}), dict):
        raise damaged(f"{where} must be a JSON object, and so must its 'mechanics'")
    level: list[Any] = [state]
    for _ in range(MOST_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inside for value in values if isinstance(value, dict | list)]
    if level:
        raise too_deep
    return state
