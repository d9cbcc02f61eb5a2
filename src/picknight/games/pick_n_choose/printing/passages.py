"""Users' text as the templates take it, and what to say when no font has it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypedDict

_SHOWN = 8
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC", "FULLWIDTH"}


class Passage(TypedDict):
    """A text to be fitted into one space. `owner` comes back in `NoRoom`."""

    kind: str
    text: str
    language: str
    rtl: bool
    owner: str


def passage(kind: str, text: str, language: str, owner: str) -> Passage:
    spaced = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", text))
    # typst takes "pt" of "pt-BR". It picks regional letter forms by it.
    code = re.match(r"[a-z]{2,3}(?![a-z])", language.lower())
    return Passage(
        kind=kind,
        text=" ".join(spaced.split()),
        language=code[0] if code else "en",
        rtl=_reads_right_to_left(text),
        owner=owner,
    )


def _reads_right_to_left(text: str) -> bool:
    classes = map(unicodedata.bidirectional, text)
    return next((found for found in classes if found in ("L", "R", "AL")), "L") != "L"


def name_characters(characters: Sequence[str]) -> str:
    """The first few, with code points: a terminal may lack the font too."""
    names = [
        f"{character if character.isprintable() else ''} (U+{ord(character):04X})".strip()
        for character in characters[:_SHOWN]
    ]
    return ", ".join(names) + (" and others" if len(characters) > _SHOWN else "")


def remedy(character: str) -> str:
    """What to install. This is advice only: typst decides what can be printed."""
    script = re.split("[ -]", unicodedata.name(character, ""))[0]
    if not script:
        return "it is not a standard character, so remove it"
    if script in _EAST_ASIAN:
        font, package = "Noto Sans CJK", "fonts-noto-cjk"
    elif unicodedata.category(character) == "So":
        font, package = "Noto Color Emoji", "fonts-noto-color-emoji"
    else:
        font, package = "the Noto font for its script", "fonts-noto-core"
    return f"install a font that has it, such as {font} ({package} on Debian or Ubuntu)"
