"""Guessing the language of a list of words."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from picknight.words import LANGUAGES, language_code

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_SAMPLE = 200
# On a few words, each of these is too often taken for a commoner neighbour.
_NOT_GUESSED = ("eo", "gl", "la", "nn", "mk")
_COMMON = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru")

WINDOWS_LATIN = {"cp1252": (), "cp1250": (), "cp1254": ("tr",), "cp1257": ("lt", "lv")}
"""The code pages that are mistaken for each other, with the languages that lose by it."""


def guess_language(texts: Sequence[str]) -> str:
    """Letters suggest a language. Unless they leave no doubt, its dictionary must agree.

    So a list of names stays English.
    """
    texts = [text[:100] for text in texts[:: len(texts) // _SAMPLE + 1]]
    if (english := share_known(texts, "en")) > 0.7:
        return "en"
    text = " ".join(texts).lower()
    chances = {language_code(name): chance for name, chance in _identifier().rank(text)}
    ranked = sorted(chances, key=lambda code: -chances[code] * (10 if code in _COMMON else 1))
    foreign = sum(char.isalpha() and not char.isascii() for char in text) / len(text)
    if foreign > 0.5 or (foreign > 0.02 and chances[ranked[0]] > 0.95):
        return ranked[0]
    # A dictionary takes up to a few seconds to load.
    likely = (code for code in ranked[:2] if chances[code] > 0.02)
    return next((code for code in likely if share_known(texts, code) > max(english, 0.6)), "en")


def likeliest_code_page(data: bytes, guessed: str) -> str:
    """A few Turkish or Baltic words pass for Icelandic by their letters, so dictionaries decide."""
    marked = re.findall(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*", data[:20_000])[:_SAMPLE]
    # These are ğ, ı and ş in Turkish, and š, ż and ž in the Baltic page.
    if not re.search(rb"[\xd0\xdd\xde\xf0\xfd\xfe]", sample := b" ".join(marked)):
        return guessed
    shares = [
        (share_known([sample.decode(page, "replace")], language), page)
        for page, languages in WINDOWS_LATIN.items()
        for language in languages
    ]
    share, page = max(shares)
    return page if share > 0.6 else guessed


def share_known(texts: Sequence[str], language: str) -> float:
    """How many of the words are in that language's dictionary, from 0 to 1."""
    words = re.findall(r"[^\W\d_]{2,}|[^\W\x00-\x7f]", " ".join(texts).lower())[: 5 * _SAMPLE]
    if (known := _dictionary(language)) is None:
        return 0
    found = sum(bool(known.get(word) or known.get(word.capitalize())) for word in words)
    return found / len(words) if words else 1


@lru_cache(maxsize=4)
def _dictionary(language: str) -> Mapping[str, str] | None:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    name = "hbs" if language in ("hr", "sr") else language
    return StreamDictionaryFactory().get_dictionary(name) if name in SUPPORTED_LANGUAGES else None


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    wanted = {*LANGUAGES, "no"}.difference(_NOT_GUESSED)
    identifier.set_languages([name for name in identifier.nb_classes if name in wanted])
    return identifier
