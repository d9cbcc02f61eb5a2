"""A boardgameBuilder file, opened as a rules sheet."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode as Node

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_and_pass.designs import blocks, state
from picknight.games.pick_and_pass.designs.blocks import DesignBlock, DesignGroup
from picknight.games.pick_and_pass.designs.sheet import Role, Sheet, decode, parse, plain, row
from picknight.games.pick_and_pass.designs.steps import Step, steps
from picknight.games.pick_and_pass.variant import Variant
from picknight.wording import say

_MADE_WITH = re.compile(r"Made with boardgameBuilder\b", re.IGNORECASE)


class DesignCredit(Value, frozen=True):
    """A row under the title, such as Players or Made by."""

    label: str
    text: str


class DesignSection(Value, frozen=True):
    """`html` is safe to put in a page and fetches nothing. `text` is plain."""

    title: str
    role: Role
    text: str
    html: str


class Design(Value, frozen=True):
    """Every text but a section's `html` is plain, and must be escaped by whoever shows it.

    `steps` are the file's own. `variant` and `played_steps` are what will be played, if it is
    `playable`; `verdict` says so for people. `sections` has all but the saved state, in order.
    """

    title: str
    credits: tuple[DesignCredit, ...]
    introduction: str
    steps: tuple[Step, ...]
    blocks: dict[str, tuple[str, ...]]
    groups: tuple[DesignGroup, ...]
    feelings: tuple[str, ...]
    sections: tuple[DesignSection, ...]
    playable: bool
    cannot_play: tuple[DesignBlock, ...]
    verdict: str
    variant: Variant | None
    played_steps: tuple[Step, ...]
    warnings: tuple[str, ...]


def read_design(data: bytes) -> Design:
    """The design in a file's bytes, or `BadInput`."""
    return describe(parse(decode(data)))


def describe(sheet: Sheet) -> Design:
    found = state.find(sheet)
    if not (found or sheet.first("blocks") or sheet.first("steps")):
        raise BadInput(
            "this is not a boardgameBuilder file: it has no section "
            "'How to play', 'Its blocks', 'Our game' or 'Saved state'",
            problem="not-a-design",
        )
    saved = found.state if found else {}
    listed = blocks.from_rows(map(row, sheet.items("blocks")))
    groups = blocks.from_ids(state.blocks_in(saved)) if "mechanics" in saved else listed
    warnings = list(_warnings(sheet, groups, listed))
    if sheet.first("state") and not found:
        warnings.append(say("The saved state is empty, so the blocks were read by name."))

    drafts = any(block.id == "drafting" for group in groups for block in group.blocks)
    drafting = state.drafting_format(saved) if drafts else None
    cannot_play = blocks.cannot_play(groups, passing=drafting == "passing")
    variant = None
    if drafting == "passing":
        try:
            variant = state.variant_in(saved) or Variant()
        except BadInput as error:
            variant = Variant()
            warnings.append(
                say("The standard rules stand in for the saved variant: {why}.", why=error)
            )
    return Design(
        title=sheet.head.title or say("Untitled design"),
        credits=tuple(DesignCredit(*row(item)) for item in sheet.head.items()),
        introduction=_introduction(sheet),
        steps=_steps(sheet.items("steps")),
        blocks=blocks.by_id(groups),
        groups=groups,
        feelings=_feelings(sheet, saved),
        sections=tuple(
            DesignSection(section.title, section.role, section.text(), section.html())
            for section in sheet.sections
            if section.role != "state" and section.body
        ),
        playable=variant is not None,
        cannot_play=cannot_play,
        verdict=_verdict(drafting, cannot_play),
        variant=variant,
        played_steps=steps(variant) if variant else (),
        warnings=tuple(warnings),
    )


def _introduction(sheet: Sheet) -> str:
    lists = sheet.head.lists()
    paragraphs = (plain([node]) for node in sheet.head.body if node not in lists)
    return "\n\n".join(text for text in paragraphs if text and not _MADE_WITH.match(text))


def _steps(items: list[Node]) -> tuple[Step, ...]:
    found: list[Step] = []
    for item in items:
        whole, title = plain([item]), _bold_opening(item)
        last = found[-1] if found else None
        if not title and last and last.title and last.text[-1:].isalnum() and item.info:
            # Wrapping "White adds 6. Then" before the 6 makes Markdown see one more step.
            rest = f"{item.info}{item.markup} {whole}".rstrip()
            found[-1] = Step(last.title, f"{last.text} {rest}")
        else:
            text = re.sub(r"^[.:]?\s*", "", whole.removeprefix(title)) if title else whole
            found.append(Step(title.removesuffix(".").removesuffix(":"), text))
    return tuple(found)


def _bold_opening(item: Node) -> str:
    for node in item.walk():
        if node.type == "strong":
            return plain([node])
        if not node.children and plain([node]):
            break
    return ""


def _feelings(sheet: Sheet, saved: state.State) -> tuple[str, ...]:
    """The state says which; only the list above it has their names."""
    named = tuple(plain([item]) for item in sheet.items("feelings"))
    ids = state.texts(saved.get("chosenFeelings"))
    return named if len(named) >= len(ids) else tuple(each.replace("-", " ") for each in ids)


def _warnings(
    sheet: Sheet, groups: tuple[DesignGroup, ...], listed: tuple[DesignGroup, ...]
) -> Iterator[str]:
    if not sheet.head.title:
        yield say("The file has no title.")
    for item in sheet.items("blocks"):
        if not row(item)[0]:
            yield say(
                "The row {row} names no group, so it was not read as blocks.",
                row=repr(plain([item])),
            )
    for group in groups:
        for block in group.blocks:
            if not block.known:
                yield say(
                    "{block} is not a block that we know in {group}. It is kept.",
                    block=repr(block.name),
                    group=repr(group.name),
                )
    if listed and _known(listed) != _known(groups):
        yield say("The list of blocks differs from the saved state, which is the one that counts.")


def _known(groups: tuple[DesignGroup, ...]) -> set[str]:
    return {block.id for group in groups for block in group.blocks if block.known}


def _verdict(drafting: str | None, cannot_play: tuple[DesignBlock, ...]) -> str:
    names = "; ".join(block.name for block in cannot_play)
    left_out = say("Blocks that we cannot play: {names}.", names=names)
    if drafting == "passing":
        verdict = say(
            "This design can be played as Pick-and-pass. Picknight does not interpret a file's "
            "own steps: it plays the rules shown beside them."
        )
        left_out = say("Those leave out these blocks: {names}.", names=names)
    elif drafting:
        verdict = say(
            "This design cannot be played as Pick-and-pass: its drafting is {kind}, not 'passing'.",
            kind=repr(drafting),
        )
    else:
        verdict = say("This design cannot be played as Pick-and-pass: it has no drafting block.")
    return f"{verdict} {left_out}" if names else verdict
