"""A design saved so that boardgameBuilder's Open game accepts it.

The file's own lines are edited, never written afresh, so what we do not understand survives.
"""

import json
import re
from collections.abc import Iterable

from picknight.errors import BadInput
from picknight.games.pick_and_pass.designs import state
from picknight.games.pick_and_pass.designs.blocks import hyphenated
from picknight.games.pick_and_pass.designs.reading import describe
from picknight.games.pick_and_pass.designs.sheet import (
    MOST_BYTES,
    Role,
    Sheet,
    decode,
    parse,
    row,
    span,
)
from picknight.games.pick_and_pass.designs.steps import Step, materials, steps
from picknight.games.pick_and_pass.lab.settings import playable_sizes
from picknight.games.pick_and_pass.variant import Variant

_STATE_HEADING = "## Saved state\n\nOpen game reads only the data below, which must come last."
_JSON_LABEL = re.compile(r"(```|~~~)[ \t]*json[ \t]*$", re.IGNORECASE | re.MULTILINE)


def save_design(data: bytes, variant: Variant | None = None) -> str:
    """The file as it should be saved, in UTF-8 with these line ends; or `BadInput`.

    A variant is stored, and the players, materials and steps are rewritten to match it.
    """
    return rewrite(decode(data), variant)


def rewrite(text: str, variant: Variant | None) -> str:
    sheet = parse(text)
    design = describe(sheet)
    found = state.find(sheet)
    saved = found.state if found else {}
    if "mechanics" not in saved:
        saved = state.fresh(design.blocks, list(map(hyphenated, design.feelings))) | saved
    if found:
        sheet.lines[found.lines] = [""]
    sheet = _fences_closed(parse("\n".join(sheet.lines)))
    if variant is not None:
        if not design.playable:
            raise BadInput(f"there are no rules to set. {design.verdict}", problem="no-rules")
        saved = state.with_variant(saved, variant)
        sheet = _with_list(sheet, "steps", "How to play", numbered(steps(variant)))
        sheet = _with_list(sheet, "materials", "What you need", bulleted(materials(variant)))
        sheet = _with_players(sheet, variant)
    # Open game takes the first `json` fence for the state, so no other may keep that label.
    prose = _JSON_LABEL.sub(r"\1js", _state_section_last(sheet))
    written = f"{prose}\n\n```json\n{json.dumps(saved, ensure_ascii=False)}\n```\n"
    if len(written.encode()) > MOST_BYTES:
        raise BadInput(
            f"saved, the design would be over the limit of {MOST_BYTES // 1024} KB",
            problem="large-design",
        )
    reopened = state.find(parse(written))
    if reopened is None or reopened.state != saved:
        raise BadInput(
            "the file has more than one saved state: delete the ones that are not wanted",
            problem="several-states",
        )
    return written


def numbered(written_out: Iterable[Step]) -> list[str]:
    return [f"{place}. **{step.title}.** {step.text}" for place, step in enumerate(written_out, 1)]


def bulleted(texts: Iterable[str]) -> list[str]:
    return [f"- {text}" for text in texts]


def _fences_closed(sheet: Sheet) -> Sheet:
    """A fence left open at the end of the file would swallow whatever is put after it."""
    text = "\n".join(sheet.lines).rstrip()
    probe = parse(f"{text}\n\nend")
    last = max((*probe.sections, probe.head), key=lambda each: (each.start, bool(each.body)))
    fence = last.body[-1]
    return parse(f"{text}\n{fence.markup}") if fence.type == "fence" else sheet


def _with_list(sheet: Sheet, role: Role, heading: str, items: list[str]) -> Sheet:
    """The section's list is replaced, and any prose around it stays."""
    lines, section = sheet.lines, sheet.first(role)
    if section is None:
        later = (each.start for each in sheet.sections if each.role in ("steps", "blocks", "state"))
        place = next(later, len(lines))
        lines[place:place] = [*_gap(lines, place), f"## {heading}", "", *items, ""]
    elif old := section.lists():
        for node in reversed(old):
            lines[span(node)] = [*items, ""] if node is old[0] else []
    else:
        place = _end(sheet, section.start)
        lines[place:place] = [*_gap(lines, place), *items, ""]
    return parse("\n".join(lines))


def _with_players(sheet: Sheet, variant: Variant) -> Sheet:
    for item in sheet.head.items():
        if hyphenated(row(item)[0]) == "players":
            lines = span(item.children[0])
            bullet = re.match(r"\s*\S*\s*", sheet.lines[lines.start])
            sizes = "–".join(map(str, playable_sizes(variant)))
            sheet.lines[lines] = [f"{bullet[0] if bullet else '- '}Players: {sizes} players"]
            return parse("\n".join(sheet.lines))
    return sheet


def _state_section_last(sheet: Sheet) -> str:
    section = sheet.first("state")
    if section is None:
        return _joined(sheet.lines, [_STATE_HEADING])
    start, end = section.start, _end(sheet, section.start)
    return _joined(sheet.lines[:start], sheet.lines[end:], sheet.lines[start:end])


def _end(sheet: Sheet, start: int) -> int:
    starts = (section.start for section in (sheet.head, *sheet.sections))
    return min((other for other in starts if other > start), default=len(sheet.lines))


def _gap(lines: list[str], place: int) -> list[str]:
    return [""] if place and lines[place - 1].strip() else []


def _joined(*parts: list[str]) -> str:
    return "\n\n".join(filter(None, ("\n".join(part).rstrip().lstrip("\n") for part in parts)))
