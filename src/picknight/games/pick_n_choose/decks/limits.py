"""How large a deck's file may be, and what its text may hold."""

import re
import unicodedata

MAX_BYTES = 16 * 2**20
MAX_UNZIPPED = 64 * 2**20
MAX_ROWS = 100_000
MAX_CELLS = 1_000_000
MAX_NESTING = 20
MAX_PRICE = 1_000
MAX_ALTERNATIVES = 30
"""Of other answers, and of forbidden clues, on one card."""

LANGUAGE_TAG = re.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")
# Terminal escapes, overrides of the writing direction, and what UTF-8 or XML cannot hold.
CONTROLS = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]|\x1b\\[[0-9;]*[A-Za-z]")


def printable(text: str) -> str:
    """`text` on one line, singly spaced, with no control or invisible characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", CONTROLS.sub("", _INVISIBLE.sub("", text)))
    return " ".join(text.split())
