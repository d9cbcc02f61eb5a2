"""Masking rude words, and the thin disguises that people put on them."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise, product

from picknight.words.grammar import GRAMMARS
from picknight.words.languages import language_code
from picknight.words.rude_lists import OTHER_LANGUAGES, RUDE_WORDS, RudeWords
from picknight.words.spelling import APOSTROPHES, bare, lower, tidy

Span = tuple[int, int]

# Letters and digits, what stands in for them, and the marks and invisible characters among them.
_WORD = re.compile(r"(?:[^\W_]|[@$€*#!|\u0300-\u036f\xad\u200b-\u200f\u2060\ufeffⒶ-ⓩ])+")
_PART = re.compile(r"[A-Z]?[^\W\dA-Z_]{2,}|[A-Z]{2,}(?![a-z])")
_EDGES = "*#!|"
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухіѕјԁһυνικορτεαηςϲɡıʀɪᴄᴋᴜꜰʜᴛꜱ", "abekmhopctyxisjdhuvikopteanccgirickufhts"
)
_STANDS_FOR = {
    "0": "ou", "1": "il", "3": "e", "4": "au", "5": "s", "7": "t", "8": "b", "9": "g",
    "@": "au", "$": "s", "€": "e", "!": "i", "|": "il", "*": "uiaeochs", "#": "uiaeoh",
}  # fmt: skip
_LONGEST_WORD = 60
_LONGEST_CUT_WORD = 7
_MOST_READINGS = 64
_ONE_LETTER_WORDS = "aeiouyr"
_LINKS = {link for code in RUDE_WORDS for link in GRAMMARS[code].links if len(link) > 1}
_HARMLESS_PHRASES = re.compile(
    r"\b(moby.dick|spotted dick|dick (van|tracy|whittington)|pussy.(cat|willow)s?|maine coons?"
    r"|(blue|great|coal) tits?|cum laude|cock.a.doodle|pique.niqu\w+|p[ií]ca.pau|ch[ií]li con"
    r"|culs?.de.sac|cul sec|homo erectus|chink (in|of)|pinche de cocina"
    r"|tit for tat|(pin|finger) pricks?)\b",
    re.IGNORECASE,
)


def mask_rude(text: str, language: str = "en") -> str:
    """`text` with a star for each character of a rude word, and otherwise unchanged.

    Only whole words are masked, so Scunthorpe stays. What is rude depends on `language`, but for
    the strongest English words. Nothing is loaded, so it may be called at any time.
    """
    rude = RUDE_WORDS.get(language_code(language), OTHER_LANGUAGES)
    searched = _HARMLESS_PHRASES.sub(lambda found: " " * len(found[0]), text)
    masked = list(rude.phrases.sub(lambda found: re.sub(r"\S", "*", found[0]), text))
    words = [_trimmed(searched, found.span()) for found in _WORD.finditer(searched)]
    suspects = [(spans, rude) for spans in _spellings(searched, words)]
    # Two words can spell a rude one by chance ("pen is", "pu te"), though hardly the strongest.
    suspects += [(list(pair), OTHER_LANGUAGES) for pair in pairwise(words) if _is_cut(text, *pair)]
    for spans, lists in suspects:
        # A rude word does not take its neighbours with it.
        if any(masked[start] != text[start] for start, _ in spans):
            continue
        if _is_rude("".join(text[start:end] for start, end in spans), lists):
            for start, end in spans:
                masked[start:end] = "*" * (end - start)
    return "".join(masked).replace("🖕", "*")


def _trimmed(text: str, span: Span) -> Span:
    """Without the punctuation at its ends, unless that is all it is."""
    word = text[span[0] : span[1]]
    start = span[0] + len(word) - len(word.lstrip(_EDGES))
    return (start, start + len(word.strip(_EDGES))) if word.strip(_EDGES) else span


def _is_cut(text: str, first: Span, second: Span) -> bool:
    """Whether they may be the halves of one short word. A preposition is no half: "por no"."""
    if bare(lower(text[first[0] : first[1]])) in _LINKS:
        return False
    # Nor is the end of a contraction: "it's hit".
    if re.search(f"\\w[{APOSTROPHES}]$", text[max(0, first[0] - 2) : first[0]]):
        return False
    return second[0] - first[1] == 1 and second[1] - first[0] - 1 <= _LONGEST_CUT_WORD


def _spellings(text: str, words: list[Span]) -> Iterator[list[Span]]:
    """Each set of pieces that may spell one word."""
    for start, end in words:
        yield [(start, end)]
        # BigRudeName, or words that only a star or an exclamation mark parts.
        if re.search("[a-z][A-Z]|[*#!|]", text[start:end]):
            yield from ([found.span()] for found in _PART.finditer(text, start, end))
    # Broken by punctuation. An apostrophe does not count, or "who're" would be rude.
    yield from _runs(words, lambda one, other: not text[one[1] : other[0]].strip(".-_,/+~^"))
    for run in _runs(words, lambda one, other: one[1] - one[0] == 1 == other[1] - other[0]):
        # Spelt out letter by letter, perhaps after a word of one letter.
        for skipped in range(3):
            yield run[skipped:]
            if len(run) - skipped < 4 or lower(text[run[skipped][0]]) not in _ONE_LETTER_WORDS:
                break


def _runs(words: list[Span], joined: Callable[[Span, Span], bool]) -> list[list[Span]]:
    """Each stretch of two or more words in which every one is `joined` to the next."""
    runs: list[list[Span]] = []
    for word in words:
        if runs and joined(runs[-1][-1], word):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [run for run in runs if len(run) > 1]


def _is_rude(word: str, rude: RudeWords) -> bool:
    word = re.sub(r"(.)\1{2,}", r"\1\1\1", lower(tidy(word))).translate(_LOOK_ALIKES)
    if len(word) > _LONGEST_WORD or not any(map(str.isalpha, word)):
        return False
    for reading in _readings(word):
        if reading in rude.harmless:
            continue
        plain = bare(reading)
        if plain in rude.listed or any(map(rude.families.fullmatch, _respellings(plain))):
            return True
    return False


def _readings(word: str) -> Iterator[str]:
    """What `word` may stand for, with letters for its signs and its stretched letters cut short."""
    yield word.strip("0123456789")
    choices = [
        [letter * size for letter in _STANDS_FOR.get(run[0], run[0]) for size in _sizes(run)]
        for run in (found[0] for found in re.finditer(r"([^*#])\1*|.", word))
    ]
    yield from map("".join, islice(product(*choices), _MOST_READINGS))


def _sizes(run: str) -> tuple[int, ...]:
    return (1, 2) if len(run) > 2 else (len(run),)


def _respellings(word: str) -> set[str]:
    """Tried on the commonest rude words alone: among all, "rapping" would be one."""
    swapped = word.replace("ph", "f").replace("v", "u"), word.replace("k", "c")
    return {word, *swapped, re.sub(r"([iuk])\1", r"\1", word)}
