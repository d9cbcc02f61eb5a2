"""Short text typed by a guest, made fit to show on everyone's screen."""

import re
import unicodedata

# Controls, and the invisible marks that hide a name or turn its neighbours' text round.
# The joiners stay: emoji and Persian need them.
_INVISIBLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u00ad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\u2800\u3164\ufeff\uffa0]"
)


def tidy(text: str) -> str:
    """One line with single spaces, or nothing if nothing in it would show."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", " ".join(text.split())))
    shows = any(unicodedata.category(character)[0] not in "CMZ" for character in text)
    return " ".join(text.split()) if shows else ""


def word_key(word: str) -> str:
    """Equal for two spellings of one word or name: letter case and spacing aside."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())
