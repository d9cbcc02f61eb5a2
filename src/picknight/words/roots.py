"""Whether two words are built on the same root.

A short word is found in another only where every piece is accounted for, as a real word or a known
affix. That is what keeps "ant" out of "elephant".
"""

import re
from collections.abc import Iterator
from itertools import product

from picknight.words.affixes import AFFIXES
from picknight.words.grammar import replaced
from picknight.words.languages import STEMMERS
from picknight.words.lexicon import Lexicon, lexicon_of
from picknight.words.spelling import MAX_TEXT, bare

_DEPTH = 3
_LONGEST_WORD = 40
_MOST_WORDS = 20
_LONG_STEM = 5
# In uses a million words.
_RARE = 0.4
_COMMON = 1.5
_LITTLE_WORD = 1000
_HAN = re.compile("[\u3400-\u9fff]")
# Consonants that alternate at the end of a Slavic root: снег and снежный, ręka and rączka.
_ALTERNATIONS = {"ж": "г", "ч": "к", "ш": "х", "cz": "k", "ż": "g", "sz": "ch"}
# Only these are trusted after a three-letter word: "foggy", but not "capable".
_FREE_SUFFIXES = frozenset(
    {"er", "or", "ing", "ed", "y", "ful", "less", "ness", "ist", "ish", "let"}
)
_SOFT_ENDS = "aeoаяоеьй"


def shares_root(clue: str, word: str, language: str = "en") -> bool:
    """Whether any word of `clue` is a form, derivative or compound relative of one of `word`.

    This is a likelihood, fit for a warning and not for a refusal.
    """
    lexicon = lexicon_of(language)
    said, meant = _words(clue, lexicon), _words(word, lexicon)
    if not _roots(said, lexicon).isdisjoint(_roots(meant, lexicon)):
        return True
    pairs = product(*(_with_halves(words, lexicon) for words in (said, meant)))
    return any(_is_built_on(a, b, lexicon) or _is_built_on(b, a, lexicon) for a, b in pairs)


def _words(text: str, lexicon: Lexicon) -> set[str]:
    return set(lexicon.content(lexicon.split(text[:MAX_TEXT]))[:_MOST_WORDS])


def _with_halves(words: set[str], lexicon: Lexicon) -> set[str]:
    words = {word for word in words if word.isalpha() and len(word) <= _LONGEST_WORD}
    return words.union(*(pair for word in words for pair in _halves(word, lexicon)))


def _is_built_on(word: str, base: str, lexicon: Lexicon) -> bool:
    affixes = AFFIXES.get(lexicon.code)
    if affixes is None:
        # Few words begin with a long one by chance.
        stem = re.sub("[aeo]$", "", bare(base))
        return len(stem) >= _LONG_STEM and bare(word).startswith(stem)
    # An English name has no prefix: England.
    if affixes.is_built_on(word, base) and (word[0] == base[0] or not _is_only_name(word, lexicon)):
        return True
    if len(base) < 4 or base not in word:
        return False
    start, _, end = word.partition(base)
    if lexicon.code == "de":
        # One half of a compound need not be a word alone: Fledermaus, Stechmücke.
        return not (start and end) and len(start + end) >= _LONG_STEM
    # A people can be shorter than its place: Scot, Turk.
    return not start and _is_only_name(word, lexicon) and _is_only_name(base, lexicon)


def _is_only_name(word: str, lexicon: Lexicon) -> bool:
    return lexicon.code == "en" and lexicon.is_name(word) and not _is_everyday(word, lexicon)


def _roots(words: set[str], lexicon: Lexicon) -> set[str]:
    fresh = {word for word in words if len(word) <= _LONGEST_WORD}
    found = words | {place for word in fresh for place in _places(word, lexicon)}
    fresh |= {part for word in fresh for part in _run_together(word, lexicon)}
    found |= fresh
    for _ in range(_DEPTH):
        fresh = {part for word in fresh for part in _parts(word, lexicon)} - found
        found |= fresh
    found -= (lexicon.grammar.links | lexicon.grammar.articles) - words
    return {bare(lexicon.standard(root)) for root in found} | set(_HAN.findall("".join(words)))


def _places(word: str, lexicon: Lexicon) -> Iterator[str]:
    """The places that `word` may be the people of."""
    for form in {word, re.sub("(s|(wo)?m[ae]n)$", "", word), lexicon.lemma(word) or word}:
        for place in replaced(form, lexicon.grammar.peoples):
            # A place that is also an everyday word needs a name beside it: Chinese, but not divan.
            if len(place) > 3 and (lexicon.is_name(form) or not _is_everyday(place, lexicon)):
                yield place


def _is_everyday(word: str, lexicon: Lexicon) -> bool:
    return lexicon.is_real(word) and not lexicon.is_name(word) and lexicon.is_real(word + "s")


def _run_together(word: str, lexicon: Lexicon) -> Iterator[str]:
    """The common words that a rare or made-up word is a pair of: "catnap", "mykite"."""
    if lexicon.frequency(word) >= _RARE or (lexicon.code != "en" and lexicon.is_real(word)):
        return
    if _is_only_name(word, lexicon) and not word.endswith(("land", "town", "man")):
        return
    shortest, least = (3, _COMMON) if lexicon.is_real(word) else (1, 0)
    for cut in range(shortest, len(word) - 2):
        start, end = word[:cut], word[cut:]
        if len(start) < 3 and lexicon.frequency(start) < _LITTLE_WORD:
            continue
        if all(lexicon.is_real(part) and lexicon.frequency(part) >= least for part in (start, end)):
            yield from (part for part in (start, end) if len(part) > 2)


def _parts(word: str, lexicon: Lexicon) -> Iterator[str]:
    """What `word` is made from, one step back."""
    lemma = lexicon.lemma(word)
    if lemma and lemma != word:
        yield lemma
        yield from replaced(word, lexicon.grammar.irregular)
        if lexicon.code == "en" and not word.endswith(("ing", "er")):
            return
    yield from _nouns_inside(word, lexicon)
    if lexicon.code not in AFFIXES:
        yield from _stem(word, lexicon)
    elif lemma is None:
        yield word.removesuffix("s")
    bases = list(_without_suffix(word, lexicon))
    yield from bases
    for prefix in lexicon.grammar.prefixes:
        rest = word.removeprefix(prefix)
        if rest != word and len(rest) >= 4 + (len(prefix) < 3) and _is_part(rest, lexicon):
            yield rest
    for start, end in _halves(word, lexicon):
        # "Painting" is not "pain" and "ting", though "sleepwalking" is "sleep" and "walking".
        if not (bases and word.endswith("ing") and len(end) < 6):
            yield from (start, end)


def _nouns_inside(word: str, lexicon: Lexicon) -> Iterator[str]:
    """The noun inside "abrelatas" or "pescador"."""
    grammar = lexicon.grammar
    yield from (root for stem, root in grammar.old_stems if word.startswith(stem))
    for verb in grammar.verbs_first:
        rest = word.removeprefix(verb)
        if rest != word and len(rest) > 2:
            nouns = {rest, rest.removesuffix("s")}
            yield from (noun for noun in nouns if lexicon.frequency(noun) >= _COMMON)


def _stem(word: str, lexicon: Lexicon) -> Iterator[str]:
    import snowballstemmer

    if name := STEMMERS.get(lexicon.code):
        # A stemmer holds state, so threads cannot share one.
        stem = snowballstemmer.stemmer(name).stemWord(word)
        if len(stem) >= 4:
            yield stem


def _without_suffix(word: str, lexicon: Lexicon) -> Iterator[str]:
    english = lexicon.code == "en"
    for suffix, ending in lexicon.grammar.suffixes:
        if not word.endswith(suffix):
            continue
        stem = word.removesuffix(suffix) + ending
        if english:
            yield from _english_bases(word, stem, suffix, ending, lexicon)
        elif len(stem) >= 3:
            stems = {stem, bare(stem), re.sub(r"(.)\1$", r"\1", stem)}
            stems |= {
                stem.removesuffix(a) + b for a, b in _ALTERNATIONS.items() if stem.endswith(a)
            }
            bases = (one + end for one in stems for end in ("", *_SOFT_ENDS))
            yield from (base for base in bases if lexicon.is_headword(base))


def _english_bases(word: str, stem: str, suffix: str, ending: str, lexicon: Lexicon) -> list[str]:
    # A noun for a doer is never itself a verb: one can have hammered, but not swimmered.
    if suffix in ("er", "or", "ar") and lexicon.lemma(word + "ed") == word:
        return []
    # A final "e" would have dropped: "honey" is not from "hone".
    if suffix == "y" and stem.endswith("e"):
        return []
    bases = [stem]
    if not ending and suffix[0] in "aeiouy":
        if re.search(r"([^aeiou])\1$", stem):
            bases.append(stem[:-1])
        elif re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
            # Its last letter would have doubled: "caring" is from "care", never from "car".
            bases = [stem + "e"]
        else:
            bases += [stem + "e", stem + "y"]
    if stem.endswith("i") and len(stem) > 3:
        bases.insert(0, stem[:-1] + "y")
    shortest = 3 if suffix in _FREE_SUFFIXES else 4
    return [base for base in bases if len(base) >= shortest and _is_part(base, lexicon)][:1]


def _halves(word: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    grammar = lexicon.grammar
    shortest = 3 if grammar.short_starts is None else 2
    for cut in range(shortest, len(word) - shortest + 1) if grammar.joints else ():
        head, end = word[:cut], word[cut:]
        if not _is_half(end, grammar.short_ends, lexicon):
            continue
        for joint in grammar.joints:
            start = head.removesuffix(joint)
            if head.endswith(joint) and _is_half(start, grammar.short_starts, lexicon):
                yield start, end
        # A German noun or verb loses its ending in front: Erdbeere, Fahrrad.
        if lexicon.code == "de" and min(cut, len(end)) > 2 and cut + len(end) > 6:
            starts = (head + "e", head + "en")
            yield from ((start, end) for start in starts if _is_part(start, lexicon))


def _is_half(part: str, short: frozenset[str] | None, lexicon: Lexicon) -> bool:
    if len(part) <= 3 and short is not None:
        return part in short
    return len(part) >= 3 and _is_part(part, lexicon)


def _is_part(part: str, lexicon: Lexicon) -> bool:
    """Whether it is a word that others are built from, not a name, an affix or an oddity."""
    if any(part == suffix for suffix, _ in lexicon.grammar.suffixes) and len(part) < 4:
        return False
    # The dictionary takes some German nouns for forms of a verb: Kegel, Becher.
    if lexicon.code == "de" and lexicon.lemma(part) == part + "n":
        return True
    if lexicon.code != "en":
        return lexicon.is_headword(part)
    if lexicon.lemmas is None or part not in lexicon.lemmas:
        return False
    if part.endswith(("ing", "er")):
        return True
    stem = re.sub("f$", "v", re.sub("y$", "i", part))
    forms = (part + "s", part.removesuffix("fe") + "ves", stem + "es", stem + "ly", stem + "ness")
    return lexicon.is_headword(part) and any(form in lexicon.lemmas for form in forms)
