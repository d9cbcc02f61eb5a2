"""The rules of a typed clue that software can enforce."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain
from typing import Literal

from picknight.words.answers import main_phrases, phrases
from picknight.words.guesses import same_phrase
from picknight.words.lexicon import Lexicon, lexicon_of
from picknight.words.roots import shares_root
from picknight.words.spelling import MAX_TEXT, UNSPACED, is_letter, lower, tidy

ClueVerdict = Literal["fair", "doubtful", "refused"]

_JOINERS = "-'."
_LETTERS_FOR_SIGNS = str.maketrans("013457@$", "oieastas")


def count_words(clue: str, language: str = "en") -> int:
    """How many words a clue uses.

    Spaces and punctuation part words. So do hyphens, apostrophes and dots, except in a word that
    the dictionary lists (merry-go-round) or beside a part of one or two letters (x-ray, o'clock,
    U.S.A.). An emoji is a word.
    """
    if len(clue) > MAX_TEXT:
        return max(len(clue.split()), count_words(clue[:MAX_TEXT], language))
    lexicon = lexicon_of(language)
    text = re.sub(r"(?<=\d),(?=\d{3})", "", tidy(clue).replace("\u2010", "-"))
    emoji = sum(unicodedata.category(char) == "So" for char in text)
    spaced = "".join(char if is_letter(char) or char in _JOINERS else " " for char in text)
    chunks = re.sub(r"[-.]{2,}", " ", spaced).split()
    return emoji + sum(_count_joined(chunk.strip(_JOINERS), lexicon) for chunk in chunks)


def _count_joined(chunk: str, lexicon: Lexicon) -> int:
    if not chunk:
        return 0
    if chunk.isalpha() and chunk.islower():
        return 1
    if lexicon.is_real(lower(chunk)):
        return 1
    # Two humps are a name, such as YouTube; more are a sentence without its spaces.
    humps = re.findall("[A-Z][a-z]{2,}", chunk)
    parts = [part for part in re.split("[-'.]", chunk) if part]
    hyphenated = chunk.split("-")
    if len(hyphenated) > 2 and sum(len(part) > 1 for part in hyphenated) > 2:
        return len(hyphenated)
    long_parts = sum(len(part) > 2 and not part.isdigit() for part in parts)
    return max(1, long_parts, len(humps) if len(humps) > 2 else 0)


def judge_clue(
    clue: str,
    word: str,
    language: str = "en",
    *,
    accept: Sequence[str] = (),
    forbidden: Sequence[str] = (),
    earlier: Sequence[str] = (),
) -> ClueVerdict:
    """Whether `clue` may be given for a card, after the `earlier` clues for it.

    It is "refused" if it says an answer, a main word of the card's `word`, or a forbidden clue.
    It is "doubtful", which is for the Host to decide, if it shares a root with an answer, is a
    near spelling of one, or is one word of another answer or of a forbidden clue.
    """
    lexicon = lexicon_of(language)
    # Earlier words count too, or the answer could be given in halves.
    if gives_away(" ".join((*earlier, clue)), (word, *accept, *forbidden), language):
        return "refused"
    near = [phrase for text in (word, *accept, *forbidden) for phrase in phrases(text, lexicon)]
    spellings = {clue, clue.translate(_LETTERS_FOR_SIGNS)}
    if any(_says(one, _with_parts(near, lexicon), lexicon, typos=1) for one in spellings):
        return "doubtful"
    related = any(shares_root(clue, answer, language) for answer in (word, *accept))
    return "doubtful" if related else "fair"


def gives_away(text: str, answers: Sequence[str], language: str = "en") -> bool:
    """Whether `text` says one of `answers`, or a main word of the first, the card's own wording."""
    lexicon = lexicon_of(language)
    own, *others = [main_phrases(answer, lexicon) for answer in answers] or [[]]
    return _says(text, [*_with_parts(own, lexicon), *chain(*others)], lexicon, typos=0)


def _with_parts(wholes: list[list[str]], lexicon: Lexicon) -> list[list[str]]:
    parts = [[word] for whole in wholes if len(whole) > 1 for word in lexicon.content(whole)]
    return wholes + parts


def _says(text: str, targets: list[list[str]], lexicon: Lexicon, *, typos: int) -> bool:
    """Only the first 300 characters are read."""
    said = lexicon.split(text[:MAX_TEXT])
    for target in targets:
        whole = "".join(target)
        if UNSPACED.search(whole) and whole in "".join(said):
            return True
        # A pair of words can be one with a space in it.
        sizes = {1, 2, len(target), len(said)}
        spans = {
            tuple(said[at : at + size]) for size in sizes for at in range(len(said) - size + 1)
        }
        if any(same_phrase(list(span), target, lexicon, typos=typos) for span in spans):
            return True
    return False
