"""The answers that a card's wording stands for."""

import re

from picknight.words.lexicon import Lexicon
from picknight.words.spelling import MAX_TEXT, tidy

_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")


def main_phrases(wording: str, lexicon: Lexicon) -> list[list[str]]:
    """The words of each choice that a slash parts, without what stands in brackets."""
    text = tidy(wording[:MAX_TEXT])
    main = _BRACKETS.sub("", text)
    if not any(map(str.isalnum, main)):
        main = text
    choices = [choice.strip() for choice in main.split("/")]
    # A slash among short pieces is part of a name: AC/DC, km/h, 24/7.
    if len(choices) == 1 or not any(_is_word(choice, lexicon) for choice in choices):
        return [lexicon.split(main)]
    # A short piece in lower case is an ending: amigo/a, Lehrer/in.
    whole = [
        choice for choice in choices if len(choice) > 2 or choice.isupper() or choice == choices[0]
    ]
    return [lexicon.split(choice) for choice in whole]


def phrases(wording: str, lexicon: Lexicon) -> list[list[str]]:
    """Every phrase that names `wording`: as written, its main phrases, and "planet Mercury"."""
    if len(wording) > MAX_TEXT:
        return []
    found = [lexicon.split(wording)]
    if any(mark in tidy(wording) for mark in "([/"):
        note = lexicon.split(" ".join(_BRACKETS.findall(tidy(wording))))
        mains = main_phrases(wording, lexicon)
        found += mains + [note + main for main in mains if note]
    return found


def _is_word(choice: str, lexicon: Lexicon) -> bool:
    letters = sum(map(str.isalpha, choice))
    if not choice.isascii():
        return letters > 0
    return letters > 3 or (letters == 3 and lexicon.is_real(choice.lower()))
