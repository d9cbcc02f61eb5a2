"""Splitting text into words, and the spellings of a word that look past its accents."""

import re
import unicodedata

MAX_TEXT = 300
"""Three times the longest word on a card. Anything longer is not looked at."""

APOSTROPHES = "'’‘ʼ`´′"
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
"""A letter of a script that puts no spaces between words."""

_PLAIN_APOSTROPHES = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
# Letters that writers swap freely: katakana for hiragana, and е for ё.
_SAME_LETTERS = {code: code - 0x60 for code in range(0x30A1, 0x30F7)} | {ord("ё"): ord("е")}
# European accents, and Hebrew and Arabic vowel points. Other marks, such as Japanese voicing
# and Indic vowels, are parts of letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]")
_UNDECOMPOSED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | {"ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك", "ٱ": "ا", "ـ": ""}
    | {"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
)
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
# Hebrew without vowel points writes "o" and "u" with a letter, and "i" in an open syllable.
_HEBREW_I = re.compile("\u05b4(?![\u0591-\u05c7]*(?:י|[א-ת]\u05b0))")
_HEBREW_O_OR_U = re.compile("(?<!ו)[\u05b9\u05bb]")
_THOUSANDS = re.compile(r"(?<=\d)[,.](?=\d{3}\b)")
_PLUS = re.compile(r"(?<=\w)\s*\+\s*(?=\w)")


def tidy(text: str) -> str:
    """`text` with one form of each character, and none that is invisible."""
    if text.isascii():
        return text.replace("`", "'")
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_APOSTROPHES))
    return "".join(char for char in text if unicodedata.category(char) != "Cf" and char != "\ufe0f")


def lower(text: str) -> str:
    """Lower case as dictionaries write it, so "ß" stays."""
    return text.replace("İ", "i").lower().translate(_SAME_LETTERS)


def is_letter(char: str) -> bool:
    """Whether it belongs inside a word: a letter, a digit or a mark."""
    return unicodedata.category(char)[0] in "LMN"


def split(text: str, *, elides: bool) -> list[str]:
    """The lower-case words of `text`. An apostrophe ends a word only where words elide (l'eau).

    Text with no letters, such as an emoji, is one word.
    """
    if text.isascii() and text.isalpha():
        return [text.lower()]
    text = _PLUS.sub("&", _THOUSANDS.sub("", lower(tidy(text))))
    joined = text if elides else text.replace("'", "")
    spaced = "".join(char if is_letter(char) or char == "&" else " " for char in joined)
    return spaced.replace("&", " & ").split() or "".join(text.split()).split()


def bare(word: str) -> str:
    """`word` without accents or ligatures: "coeur" for "cœur", "tur" for "tür"."""
    if word.isascii():
        return word
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", letters).translate(_UNDECOMPOSED)


def spelt_out(word: str) -> str:
    """`word` with letters in place of its marks: "tuer" for "tür"."""
    if word.isascii():
        return word
    return bare(_HEBREW_I.sub("י", _HEBREW_O_OR_U.sub("ו", word.translate(_DIGRAPHS))))


def with_umlauts(word: str) -> str:
    """The likeliest word that `spelt_out` turns into `word`."""
    return re.sub("(?<![aeq])ue", "ü", word.replace("ae", "ä").replace("oe", "ö"))
