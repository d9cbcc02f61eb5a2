"""Telling a slip of the finger or of spelling from a different word. Words here are bare."""

import re

from rapidfuzz.distance import OSA

_KEYS = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}
_STRETCH = re.compile(r"(\D)\1{2,}")


def _sounds(text: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (rule.rpartition(">") for rule in text.split())
    return [(re.compile(spelling), sound) for spelling, _, sound in rules]


_SOUNDS = _sounds(r"ph>f c(?=[eiy])|z>s ck|c(?!h)|q>k (?<=.)y>i (.)\1+>\1")
# Between vowels one "s" is not said as two are: poison and poisson.
_VOICED_S = "(?<=[aeiou])[sz](?=[aeiou])>Z"
# What else each language says alike. In English that is a silent "e" and an unstressed vowel.
_SPOKEN = {
    "en": _sounds(
        r"(?<=[ao]u)gh> och$>ok t?ch>sh (?<![aeo])u(?=[^aeiou]e$)>oo "
        r"(?<=[aeiou]{2}[^aeiou])e$> (?<=\w{3})[aeiou](?=[lnrt]$|n[ct]e?$)>e "
        r"(?<=\w{4})e(?=[nr]\w{2})> ee(?!r)>ea (ear|air)$>are (?<=\w{3})(ie|ey)$>y "
        r"(?<=\w{2}[^aeiou])le$>el ei(?=[gn])>ai"
    ),
    "es": _sounds("(?<!c)h> v>b n(?=[bp])>m ll>y g(?=[ei])>j qu>k"),
    "fr": _sounds(
        f"{_VOICED_S} (?<![cp])h> e?au>o que?$|qu>k [ae][nm](?![aeiounm])>an g(?=[ei])>j oeu>eu "
        "(?<=...)[dstx]$>"
    ),
    "pt": _sounds(f"{_VOICED_S} ^h> ch>x g(?=[ei])>j qu>k l$>u ei(?=[jx])>e ou>o"),
    "de": _sounds("chs|cks>x (?<=[aeiourtg])h> v>f ie>i ai>ei tz>z d$>t (?<=r)en$>n"),
}


def is_typo(typed: str, word: str) -> bool:
    """Whether `typed`, known to be no real word, is plainly meant as `word`.

    The longer the word, the more is forgiven. Digits never are.
    """
    size = len(word)
    typed = _STRETCH.sub(r"\1\1", typed)
    edits = OSA.distance(typed, word, score_cutoff=3)
    if size < 3 or edits > 3 or digits(typed) != digits(word):
        return False
    heard, said = _sound(typed), _sound(word)
    if heard == said or (edits == 1 and sorted(typed) == sorted(word)):
        return True
    if size == 3:
        return False
    if edits == 1 and len(typed) == size and _neighbours(typed, word):
        return True
    # Names are missing from dictionaries, and often differ by their first letter: Mario, Wario.
    if heard[0] != said[0] and not (size >= 7 and edits == 1):
        return False
    if edits == 1:
        return max(size, len(typed)) >= 5
    if size >= 7 and OSA.distance(heard, said) == 1:
        return True
    return edits == 2 and (size >= 10 or (size >= 8 and _consonants(heard) == _consonants(said)))


def is_near(typed: str, word: str) -> bool:
    """Whether they are alike enough to be worth a closer look."""
    return OSA.distance(_STRETCH.sub(r"\1", typed), word) <= max(3, len(word) // 2)


def sounds_like(typed: str, word: str, language: str) -> bool:
    """Whether they are said alike, as far as spelling shows: "arc" and "ark"."""
    spoken = [typed, word]
    for spelling, sound in _SPOKEN.get(language, ()):
        spoken = [spelling.sub(sound, one) for one in spoken]
    return _sound(spoken[0]) == _sound(spoken[1])


def digits(word: str) -> list[str]:
    return re.findall(r"\d+", word)


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


def _consonants(word: str) -> str:
    return re.sub("[aeiou]", "", word)


def _neighbours(typed: str, word: str) -> bool:
    """Whether the one letter that differs is on the next key."""
    hit, meant = next(pair for pair in zip(typed, word, strict=True) if pair[0] != pair[1])
    if hit not in _KEYS or meant not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[hit], _KEYS[meant], strict=True))
