"""What people type around a guess: "is it a camel?", "kangaroo lol"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

from picknight.words.chat_lists import CHATS, Chat
from picknight.words.grammar import GRAMMARS, Grammar
from picknight.words.lexicon import Lexicon
from picknight.words.spelling import UNSPACED, bare, split

_ANY_LANGUAGE = "lol lmao lmfao rofl omg wtf ok okay xd"
# Laughs and noises, at any length. Each counts as "lol".
_NOISE = re.compile(
    r"[aeiou]?(?:h+[aeiu]+){2,}h*|a?(?:j+[aei]+){2,}j*|k{3,}|(?:rs)+|lo+l+(?:ol)*|а?(?:ха)+х?"
    r"|[aeiou]+h+[am]?|h*m{2,}|hu?m|u+m+|e+r+m*|e+w+|a+w+|o{2,}|u+g+h+|hu+h|wh?o+(?:w+|ah?)"
    r"|m+h+m*|p+f+t*|a{2,}|[jks]{5,}|(?:hu[ae]){2,}"
)
_SIGNS = re.compile(r"[:;=]-?[DPpOo3](?!\w)|<3|\b100 ?%|(?<=!!)1+")
# A "no" that is set off from what follows takes back an earlier guess: "wait no, beaver".
# One that comes again at the end is a denial: "no, flamenco no".
_SECOND_THOUGHT = re.compile(
    r"(?i)\b(no+|nope|nah|non|nan|nein|nee?|n[ãa]o)\s*[,.!…]+(?=\s*\w)(?!.*\b\1[.!]*$)"
)
# Each of these words is chat, but not all of them together: "camello no creo".
_LATE_DENIAL = re.compile(r"(?i)\b(no|n[ãa]o) (creo|parece|(puede|pode) ser)[\s.!]*$")
_MOST_PIECES = 40
_MOST_CUTS = 5

Phrases = frozenset[tuple[str, ...]]


def without_chat(guess: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """The words of `guess`, and then what is left as chat is cut from either end.

    Several cuts are tried, since a word of chat can also be a word of the answer: "is it Big Ben?"
    """
    words = lexicon.split(guess)
    yield words
    plain = _SECOND_THOUGHT.sub(" ", _SIGNS.sub(" ", guess))
    pieces = _pieces(words if plain == guess else lexicon.split(plain), lexicon.code)
    if len(pieces) > _MOST_PIECES or _LATE_DENIAL.search(guess):
        return
    code = lexicon.code if lexicon.code in CHATS or lexicon.code in GRAMMARS else ""
    before, opening, after = _phrases(code, "?" in guess)
    keys = [_key(piece) for piece in pieces]
    joined = {at for at, pair in enumerate(pairwise(pieces), 1) if _is_one_word(*pair, lexicon)}
    starts = [at for at in _cuts(keys, before, opening) if at not in joined]
    ends = [at for cut in _cuts(keys[::-1], after) if (at := len(keys) - cut) not in joined]
    for start, end in product(starts, ends):
        rest = pieces[start:end]
        if rest and rest != words:
            yield rest
        # An excited guesser says it again.
        if len(set(rest)) == 1 < len(rest) and len(rest[0]) > 2:
            yield rest[:1]


def _is_one_word(first: str, second: str, lexicon: Lexicon) -> bool:
    """Whether a cut would halve a word that was typed with a space: "see saw", "room mate"."""
    if min(len(first), len(second)) < 3 or first in lexicon.grammar.articles:
        return False
    return first + second in lexicon.frequencies


def _pieces(words: list[str], code: str) -> list[str]:
    """Where chat is run on to the answer, each character is a piece."""
    return [
        piece
        for word in words
        for piece in (word if code == "ko" or UNSPACED.search(word) else [word])
    ]


def _key(word: str) -> str:
    plain = bare(word)
    return "lol" if _NOISE.fullmatch(plain) else re.sub(r"(.)\1{2,}", r"\1", plain)


def _cuts(keys: list[str], phrases: Phrases, opening: Phrases = frozenset()) -> list[int]:
    """The longest counts of leading words that are all chat, and do not end in an `opening`."""
    reached, cuts = [0], [0]
    for end in range(1, len(keys)):
        last = {tuple(keys[start:end]) for start in reached}
        if not phrases.isdisjoint(last):
            cuts.append(end)
        if cuts[-1] == end or not opening.isdisjoint(last):
            reached.append(end)
    return cuts[-_MOST_CUTS:]


@cache
def _phrases(code: str, asked: bool) -> tuple[Phrases, Phrases, Phrases]:
    """The chat that can come before a guess, open it, and, backwards, come after it."""
    chat = CHATS.get(code, Chat())
    either = f"{chat.either} {chat.asking * asked} {_ANY_LANGUAGE}"
    articles = " ".join(GRAMMARS.get(code, Grammar()).articles)

    def read(*tables: str) -> Phrases:
        phrases = (split(one, elides=False) for table in tables for one in table.split())
        return frozenset(tuple(map(_key, _pieces(words, code))) for words in phrases)

    after = frozenset(one[::-1] for one in read(chat.after, either))
    return read(chat.before, articles, either), read(chat.opening), after
