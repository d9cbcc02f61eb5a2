"""How large a deck's file may be, and what a card may hold."""

import re
import unicodedata

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import ACTIVITIES, MAX_QUESTION, MAX_WORD, Card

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


def too_many(things: str, limit: int) -> BadInput:
    return BadInput(f"The file has more than {limit:,} {things}. Split it into smaller decks.")


def check_card(card: Card) -> None:
    """Raises `BadInput`, naming the cause, unless the card can be played, saved and read back."""
    _check_text("The word", card.word, MAX_WORD)
    if not any(char.isalnum() or unicodedata.category(char) == "So" for char in card.word):
        raise BadInput("The word has no letters or digits.")
    if card.question is not None:
        _check_text("The question", card.question, MAX_QUESTION)
    for name, texts in (("other answer", card.accept), ("forbidden clue", card.forbidden)):
        if len(texts) > MAX_ALTERNATIVES:
            raise BadInput(f"A card can have {MAX_ALTERNATIVES} {name}s, not {len(texts):,}.")
        for text in texts:
            _check_text(f"One {name}", text, MAX_WORD)
            if "|" in text:
                raise BadInput(f"One {name} holds “|”, which separates them in a file.")
    if not LANGUAGE_TAG.fullmatch(card.language):
        raise BadInput("The language must be a code such as en or pt-BR.")
    _check_prices(card)


def _check_text(name: str, text: str, limit: int) -> None:
    if len(text) > limit:
        raise BadInput(f"{name} has {len(text):,} characters, and the limit is {limit}.")
    if not printable(text):
        raise BadInput(f"{name} is empty.")
    if CONTROLS.search(text) or text.splitlines() != [text]:
        raise BadInput(f"{name} holds a line break or a control character.")


def _check_prices(card: Card) -> None:
    if not card.points:
        raise BadInput("The card offers no activity. Give at least one a price.")
    for activity, price in card.points.items():
        if activity not in ACTIVITIES:
            raise BadInput(f"The activities are {', '.join(ACTIVITIES)}.")
        if type(price) is not int or not 1 <= price <= MAX_PRICE:
            raise BadInput(f"The {activity} price must be a whole number from 1 to {MAX_PRICE:,}.")
    if "question" in card.points and card.question is None:
        raise BadInput("The card has a price for its question, but no question.")
