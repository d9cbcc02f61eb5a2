"""What people type around a guess: "is it a camel?", "kangaroo lol"."""

import re
from collections.abc import Iterator
from functools import cache

from picknight.words.chat_lists import CHATS, Chat
from picknight.words.lexicon import Lexicon
from picknight.words.spelling import UNSPACED, bare, split

_ANY_LANGUAGE = "lol lmao lmfao rofl omg wtf ok okay xd"
# Laughs and noises, at any length. Each counts as "lol".
_NOISE = re.compile(
    r"[aeiou]?(?:h+[aeiu]+){2,}h*|a?(?:j+[aei]+){2,}j*|k{3,}|(?:rs)+|lo+l+(?:ol)*|а?(?:ха)+х?"
    r"|[aeiou]+h+[am]?|h*m{2,}|hu?m|u+m+|e+r+m*|e+w+|a+w+|o{2,}|u+g+h+|hu+h|wh?o+(?:w+|ah?)"
)
_SIGNS = re.compile(r"[:;=]-?[DPpOo3](?!\w)|<3|\b100 ?%")
# A "no" that is set off from what follows takes back an earlier guess: "wait no, beaver".
# One that comes again at the end is a denial: "no, flamenco no".
_SECOND_THOUGHT = re.compile(
    r"(?i)\b(no+|nope|nah|non|nan|nein|nee?|n[ãa]o)\s*[,.!…]+(?=\s*\w)(?!.*\b\1[.!]*$)"
)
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
    pieces = _pieces(lexicon.split(plain), lexicon.code)
    if len(pieces) > _MOST_PIECES:
        return
    before, after = _phrases(lexicon.code if lexicon.code in CHATS else "", "?" in guess)
    before |= {(_key(article),) for article in lexicon.grammar.articles}
    keys = [_key(piece) for piece in pieces]
    ends = _cuts(keys[::-1], after)
    for start in _cuts(keys, before):
        for end in ends:
            rest = pieces[start : len(pieces) - end]
            if rest and rest != words:
                yield rest
            # An excited guesser says it again.
            if len(set(rest)) == 1 < len(rest) and len(rest[0]) > 2:
                yield rest[:1]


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


def _cuts(keys: list[str], phrases: Phrases) -> list[int]:
    """The longest counts of leading words that are all chat."""
    cuts = [0]
    for end in range(1, len(keys)):
        if any(tuple(keys[start:end]) in phrases for start in cuts):
            cuts.append(end)
    return cuts[-_MOST_CUTS:]


@cache
def _phrases(code: str, asked: bool) -> tuple[Phrases, Phrases]:
    """The chat that can come before a guess, and, backwards, the chat that can come after."""
    chat = CHATS.get(code, Chat())

    def read(table: str) -> list[tuple[str, ...]]:
        phrases = f"{table} {chat.either} {chat.asking * asked} {_ANY_LANGUAGE}".split()
        return [tuple(map(_key, _pieces(split(one, elides=False), code))) for one in phrases]

    return frozenset(read(chat.before)), frozenset(one[::-1] for one in read(chat.after))
