"""A template and its data, made into a PDF by typst."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from picknight.errors import BadInput
from picknight.wording import LANGUAGE, translations

if TYPE_CHECKING:
    from typst import Fonts

Paper = Literal["a4", "letter"]

# Templates import the shared ones by their paths from here.
_ROOT = Path(__file__).parents[1]
_FONT_PACKAGES = ("fontpkg_fredoka", "fontpkg_nunito")
_CARDS_A_SHEET = 9

# typst reports a text as a Rust string, and fit.typ reports an owner.
_NO_GLYPH = re.compile(r'the text `"(.*)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
_NO_ROOM = re.compile(r"no room on <(\w+)>")


class NoFont(Exception):
    """No font on this machine has these characters."""

    def __init__(self, characters: frozenset[str]) -> None:
        self.characters = characters


class NoRoom(Exception):
    """A passage does not fit its space even at the smallest size."""

    def __init__(self, owner: str) -> None:
        self.owner = owner


def typeset(
    template: Path, paper: Paper, backs: bool, cards: Sequence[object], data: Mapping[str, object]
) -> bytes:
    """The PDF, or `NoFont` or `NoRoom`. `cards` and `data` reach the template as JSON only."""
    if paper not in get_args(Paper):
        raise BadInput(f"the paper must be {' or '.join(get_args(Paper))}, not {paper!r}")
    if not all(map(find_spec, ("typst", "pypdf", *_FONT_PACKAGES))):
        raise BadInput(
            'printing needs the install extra "print": run pip install ".[print]" in the checkout',
            problem="no-printing",
        )
    import typst
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import NameObject

    fonts = typst.Fonts(font_paths=[str(files(package)) for package in _FONT_PACKAGES])
    sheets = [
        cards[start : start + _CARDS_A_SHEET] for start in range(0, len(cards), _CARDS_A_SHEET)
    ]
    shared = {**data, "paper": paper, "backs": backs, "sheet_count": len(sheets)}
    shared |= {"language": LANGUAGE.get().partition("-")[0], "wording": translations()}
    whole = PdfWriter()
    # typst holds most of a megabyte for each card of a document, so each sheet is its own.
    for number, sheet in enumerate(sheets, start=1):
        pages = _compile(template, fonts, {**shared, "sheet_number": number, "cards": sheet})
        part = PdfReader(BytesIO(pages))
        whole.append(part)
    whole.metadata = part.metadata
    # Asks the print dialogue for the true size, so that cards printed on different days match.
    whole.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    output = BytesIO()
    whole.write(output)
    return output.getvalue()


def _compile(template: Path, fonts: "Fonts", data: Mapping[str, object]) -> bytes:
    import typst

    try:
        return typst.compile(
            template,
            root=_ROOT,
            font_paths=fonts,
            sys_inputs={"data": json.dumps(data)},
            # PDF/A forbids the box that stands for a missing glyph. So typst, which otherwise
            # prints one silently, reports every text that none of its fonts could shape.
            pdf_standards="a-2b",
            pdf_tags=False,
        )
    except typst.TypstError as error:
        if crowded := _NO_ROOM.search(error.message):
            raise NoRoom(crowded[1]) from None
        if texts := _NO_GLYPH.findall(error.diagnostic):
            unescaped = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(texts))
            raise NoFont(frozenset(unescaped)) from None
        raise
