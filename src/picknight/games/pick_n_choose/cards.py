"""Word cards, and the nine ways of getting one guessed."""

from typing import Literal, get_args

from picknight.engine import PlayerId, Value
from picknight.engine.text import word_key as word_key

Activity = Literal[
    "drawing", "clay", "mime", "hum", "wire", "clown", "one-word", "two-words", "question"
]
ACTIVITIES: tuple[Activity, ...] = get_args(Activity)

DEFAULT_POINTS: dict[Activity, int] = {
    "drawing": 50,
    "clay": 90,
    "mime": 70,
    "hum": 130,
    "wire": 110,
    "clown": 120,
    "one-word": 40,
    "two-words": 20,
}
"""The prices of a bare word. It has no question, so it does not offer that activity."""

MAX_WORD = 100
MAX_QUESTION = 300
MAX_DECK = 20_000


class Card(Value, frozen=True, omit_defaults=True):
    """A card offers just the activities that `points` prices.

    `accept` holds other right answers and `forbidden` clues that may not be given. `deck` is the
    id of the deck that it came from, and `authors` are the guests who added it in the lobby.
    """

    word: str
    points: dict[Activity, int]
    question: str | None = None
    accept: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    language: str = "en"
    deck: str | None = None
    authors: tuple[PlayerId, ...] = ()
