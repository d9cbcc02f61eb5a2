"""A Markdown file cut into its sections, each still tied to the lines that it came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from picknight.errors import BadInput
from picknight.files import decode_text
from picknight.games.pick_and_pass.designs.blocks import hyphenated

MOST_BYTES = 512 * 1024
MOST_LINES = 10_000
MOST_DEPTH = 32
# Each may open a link, and the parser looks far ahead to find out.
MOST_BRACKETS = 10_000

Role = Literal["materials", "steps", "blocks", "feelings", "state", "other"]

_ROLES: dict[str, Role] = {
    "what-you-need": "materials",
    "how-to-play": "steps",
    "its-blocks": "blocks",
    "our-game": "blocks",
    "what-we-want-our-game-to-feel-like": "feelings",
    "saved-state": "state",
}
_LISTS = ("ordered_list", "bullet_list")
# Pasted or typed after a heading's or a list's marker, it looks like a space but hides the marker.
_NO_BREAK_SPACE = re.compile(r"^( *(?:#+|[-*+]|\d+[.)]))\xa0")

# This preset escapes HTML and refuses script links. Without images, nothing is fetched.
_MARKDOWN = MarkdownIt("js-default").disable("image")


@dataclass
class Section:
    """A heading of the first or second level, and all up to the next. `start` is its line."""

    title: str
    role: Role
    start: int
    body: list[Node]

    def lists(self) -> list[Node]:
        """Its numbered lists where it holds steps and has any; otherwise all its lists."""
        numbered = [node for node in self.body if node.type == "ordered_list"]
        if numbered and self.role == "steps":
            return numbered
        return [node for node in self.body if node.type in _LISTS]

    def items(self) -> list[Node]:
        return [item for node in self.lists() for item in node.children]

    def html(self) -> str:
        tokens = [token for node in self.body for token in node.to_tokens()]
        return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))

    def text(self) -> str:
        """Plain text, with a line for each paragraph or list item."""
        return "\n".join(
            f"{item.info}{'.' if item.info else '-'} {plain([item])}"
            if node.type in _LISTS
            else plain([item])
            for node in self.body
            for item in (node.children if node.type in _LISTS else [node])
        )


@dataclass
class Sheet:
    """`head` has the title and what follows it. Whatever stands above the title is in `lines`."""

    lines: list[str]
    head: Section
    sections: list[Section]

    def first(self, role: Role) -> Section | None:
        return next((section for section in self.sections if section.role == role), None)

    def items(self, role: Role) -> list[Node]:
        section = self.first(role)
        return section.items() if section else []


def too_much(message: str) -> BadInput:
    return BadInput(message, problem="large-design")


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise too_much(f"a design may be {MOST_BYTES // 1024} KB at most")
    return decode_text(data).text


def parse(text: str) -> Sheet:
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if len(lines) > MOST_LINES:
        raise too_much(f"a design may have {MOST_LINES:,} lines at most")
    if text.count("[") > MOST_BRACKETS:
        raise too_much(f"a design may have {MOST_BRACKETS:,} square brackets at most")
    lines = [_NO_BREAK_SPACE.sub(r"\1 ", line) for line in lines]
    tokens = _MARKDOWN.parse("\n".join(lines))
    if any(
        each.level > MOST_DEPTH for token in tokens for each in (token, *(token.children or ()))
    ):
        raise too_much(f"lists, quotations and emphasis may be nested {MOST_DEPTH} deep at most")
    sections = [Section("", "other", 0, [])]
    head = None
    for node in Node(tokens).children:
        if node.type == "heading" and node.tag in ("h1", "h2"):
            title = plain([node])
            role = _ROLES.get(hyphenated(title), "other")
            sections.append(Section(title, role, span(node).start, []))
            if head is None and node.tag == "h1" and role == "other":
                head = sections[-1]
        else:
            sections[-1].body.append(node)
    head = head or sections[0]
    return Sheet(lines, head, [each for each in sections if each is not head])


def span(node: Node) -> slice:
    """The lines of a paragraph, list, fence or other block."""
    assert node.map is not None
    return slice(*node.map)


def plain(nodes: Iterable[Node]) -> str:
    """The words alone, on one line, however they were wrapped, marked up or escaped."""
    return " ".join("".join(map(_words, nodes)).split())


def row(item: Node) -> tuple[str, str]:
    """`Label: text`. Without a colon, all of it is text."""
    label, colon, text = plain([item]).partition(":")
    return (label.strip(), text.strip()) if colon else ("", label)


def _words(node: Node) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    if node.type == "ordered_list":
        return "".join(f" {item.info}{item.markup} {_words(item)}" for item in node.children)
    words = (
        node.content if node.token and not node.children else "".join(map(_words, node.children))
    )
    return f" {words} " if node.block else words
