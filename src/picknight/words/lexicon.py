"""One language's dictionary and grammar, loaded on first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from picknight.words import sources
from picknight.words.grammar import GRAMMARS, Grammar
from picknight.words.languages import language_code
from picknight.words.spelling import lower, split

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine


@dataclass(frozen=True)
class Lexicon:
    """Its methods take lower-case words."""

    code: str
    grammar: Grammar
    lemmas: Mapping[str, str] | None
    frequencies: Mapping[str, float]
    spellings: Mapping[str, str]
    characters: Mapping[int, str]
    number_speller: "RbnfEngine | None"

    def split(self, text: str) -> list[str]:
        for old, new in self.grammar.letters:
            text = text.replace(old, new)
        words = split(text, elides=self.grammar.elides)
        return [word.translate(self.characters) for word in words]

    def standard(self, word: str) -> str:
        """The same for every right way to write one word: "tyre" and "tire", "&" and "and"."""
        word = self.grammar.respellings.get(word, word)
        for old, new in self.grammar.variants:
            word = word.replace(old, new)
        return self.spellings.get(word, word)

    def without_articles(self, words: list[str]) -> list[str]:
        """The last word is never an article, as in "vitamin A", but for that of "pentear-se"."""
        if words[1:] and words[-1] in ("se", "sich"):
            words = words[:-1]
        return [word for word in words[:-1] if word not in self.grammar.articles] + words[-1:]

    def content(self, words: list[str]) -> list[str]:
        """The words that carry a phrase's meaning."""
        minor = self.grammar.articles | self.grammar.links
        return [word for word in words if self.standard(word) not in minor] or words

    def lemma(self, word: str) -> str | None:
        """The dictionary form of a real word or name, and None for anything else."""
        return _lemma(word, self.code, self.grammar.capital_nouns)

    def is_real(self, word: str) -> bool:
        return word in self.frequencies or self.lemma(word) is not None

    def is_headword(self, word: str) -> bool:
        """Whether it is a word in its own right, not a form of another."""
        return self.lemma(word) == word

    def is_name(self, word: str) -> bool:
        """Whether the dictionary has it with a capital, which in German any noun has."""
        return self.lemmas is not None and self.lemmas.get(word.capitalize(), word)[0].isupper()

    def frequency(self, word: str) -> float:
        """Its uses in a million words, and 0 if that is not known."""
        return self.frequencies.get(word, 0)


# Searching the packed dictionary is slow, and one guess asks about the same words many times.
@lru_cache(maxsize=10_000)
def _lemma(word: str, code: str, capital_first: bool) -> str | None:
    lemmas = sources.lemmas(code)
    if lemmas is None:
        return None
    spellings = [word, word.capitalize()]
    for spelling in reversed(spellings) if capital_first else spellings:
        if lemma := lemmas.get(spelling):
            return lower(lemma)
    return None


@lru_cache(maxsize=64)
def lexicon_of(language: str) -> Lexicon:
    code = language_code(language)
    return Lexicon(
        code,
        GRAMMARS.get(code) or Grammar(),
        sources.lemmas(code),
        sources.frequencies(code),
        sources.standard_spellings(code),
        sources.standard_characters(code),
        sources.number_speller(code),
    )


def load_language(language: str) -> None:
    """Loads what judging in `language` needs, blocking for up to a few seconds.

    Any other function would do so on first use. It then stays loaded.
    """
    import snowballstemmer  # noqa: F401

    lexicon_of(language)
