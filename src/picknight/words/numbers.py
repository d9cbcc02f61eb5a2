"""Numbers in digits, in Roman numerals and in words."""

import re
from contextlib import suppress
from functools import lru_cache

from picknight.words.grammar import word_set
from picknight.words.lexicon import Lexicon, lexicon_of
from picknight.words.spelling import bare

_DIGITS = re.compile(r"(?!0\d)(\d{1,7})(st|nd|rd|th|er?|[eè]?[rm]e|[rdt]?[oa]|ten?)?")
# Larger numerals are too often words: mix, di, cd.
_ROMAN = {
    "x" * tens + units: 10 * tens + value
    for tens in range(4)
    for value, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
} | {"ier": 1}
_TITLES = word_set(
    "king queen pope rey reina roi reine könig königin kaiser rei rainha dom "
    "number número numero numéro nombre chiffre zahl nummer"
)
_LONGEST_NUMBER = 12
_MOST_NUMBERS = 3


def in_digits(one: list[str], other: list[str], lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """Both phrases, with each numeral in digits, and also any words that spell one of the other's.

    Digits are never taken for a typo, so "henry vii" is then not Henry VIII.
    """
    one, other = _without_roman(one), _without_roman(other)
    if not any(word[0].isdigit() for word in one + other):
        return one, other
    one, other = _aligned(one, other, lexicon), _aligned(other, one, lexicon)
    return _without_title(one), _without_title(other)


def _without_title(words: list[str]) -> list[str]:
    """The number says which is meant: "King Henry VIII", "number 13"."""
    return words[1:] if words[0] in _TITLES and words[1:] and words[-1].isdigit() else words


def _without_roman(words: list[str]) -> list[str]:
    # A first word of one letter is a letter: X-ray, I spy.
    return [
        str(_ROMAN[word]) if word in _ROMAN and (at or len(word) > 1) else word
        for at, word in enumerate(words)
    ]


def _aligned(words: list[str], other: list[str], lexicon: Lexicon) -> list[str]:
    # Alone, 3 is not third. Beside a name it is: Richard 3.
    alone = len(other) == 1
    numerals = [found for word in other if (found := _DIGITS.fullmatch(word))]
    for numeral in numerals[:_MOST_NUMBERS]:
        number, is_ordinal = int(numeral[1]), bool(numeral[2])
        names = _names(
            number, lexicon.code, cardinal=not is_ordinal, ordinal=is_ordinal or not alone
        )
        words = _replace_first(words, names, numeral[0], lexicon)
    return [_plain(word, alone=alone) for word in words]


def _plain(word: str, *, alone: bool) -> str:
    found = _DIGITS.fullmatch(word)
    return str(int(found[1])) + ("th" if found[2] and alone else "") if found else word


def _replace_first(words: list[str], names: set[str], digits: str, lexicon: Lexicon) -> list[str]:
    for start in range(len(words)):
        first = bare(words[start])
        if not any(name.startswith(first) for name in names):
            continue
        for end in range(min(len(words), start + _LONGEST_NUMBER), start, -1):
            run = words[start:end]
            if {run[0], run[-1]}.isdisjoint(lexicon.grammar.links) and _key(run, lexicon) in names:
                return [*words[:start], digits, *words[end:]]
    return words


def _key(words: list[str], lexicon: Lexicon) -> str:
    """The "and" of "a hundred and one" may be left out."""
    return bare("".join(word for word in words if word not in lexicon.grammar.links))


@lru_cache(maxsize=1000)
def _names(number: int, language: str, *, cardinal: bool, ordinal: bool) -> set[str]:
    from unicode_rbnf import FormatPurpose
    from unicode_rbnf.engine import RbnfError

    lexicon = lexicon_of(language)
    if lexicon.number_speller is None:
        return set()
    purposes = [FormatPurpose.CARDINAL, FormatPurpose.YEAR] * cardinal
    texts: list[str] = []
    for purpose in purposes + [FormatPurpose.ORDINAL] * ordinal:
        # Not every language has rules for every purpose.
        with suppress(RbnfError, ValueError):
            texts += lexicon.number_speller.format_number(number, purpose).text_by_ruleset.values()
    names = {_key(lexicon.split(text), lexicon) for text in texts}
    if number >= 100 and str(number).startswith("1"):
        names |= {re.sub("^(one|eine?|une?|um)(?=[hmt])", "", name) for name in names}
    return names
