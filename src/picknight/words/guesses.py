"""Judging a typed guess."""

from collections.abc import Sequence
from typing import Literal

from rapidfuzz.distance import OSA, Indel

from picknight.words.answers import phrases
from picknight.words.chat import without_chat
from picknight.words.forms import same_word
from picknight.words.grammar import replaced
from picknight.words.lexicon import Lexicon, lexicon_of
from picknight.words.numbers import in_digits
from picknight.words.spelling import MAX_TEXT, bare, spelt_out
from picknight.words.typos import digits, is_near, is_typo, sounds_like

Verdict = Literal["right", "close", "wrong"]

_MOST_TYPOS = 2
# In words. No phrase is typed in more words than it has letters, but for a number spelt out.
_LONGEST_NUMBER = 6
# A real word is taken for a slip if it has fewer uses in a million words than this, and the
# answer has several times as many.
_RARE = 0.7
_TIMES_COMMONER = 8
_LONG = 7


def judge_guess(guess: str, word: str, language: str = "en") -> Verdict:
    """Whether `guess` names `word`.

    Case, spacing, punctuation, chat, accents, other forms and plain typos are forgiven. Another
    word or a list of guesses is at best "close", which is for the Host to decide.
    """
    return judge_answers(guess, (word,), language)


def judge_answers(guess: str, answers: Sequence[str], language: str = "en") -> Verdict:
    """The best verdict on `guess` over a card's word and its other answers."""
    if len(guess) > MAX_TEXT:
        return "wrong"
    lexicon = lexicon_of(language)
    wanted = [phrase for answer in answers for phrase in phrases(answer, lexicon)]
    pairs = [(typed, phrase) for typed in without_chat(guess, lexicon) for phrase in wanted]
    if any(same_phrase(typed, phrase, lexicon) for typed, phrase in pairs):
        return "right"
    return "close" if any(_is_close(typed, phrase, lexicon) for typed, phrase in pairs) else "wrong"


def same_phrase(
    typed: list[str], phrase: list[str], lexicon: Lexicon, *, typos: int = _MOST_TYPOS
) -> bool:
    """Whether the words `typed` are a form of `phrase`, with at most `typos` of them mistyped."""
    if not typed or not phrase:
        return False
    if "".join(typed) == "".join(phrase):
        return True
    if len(typed) > len("".join(phrase)) + _LONGEST_NUMBER:
        return False
    typed, phrase = in_digits(typed, phrase, lexicon)
    short_typed, short_phrase = lexicon.without_articles(typed), lexicon.without_articles(phrase)
    if _same_words(short_typed, short_phrase, lexicon, typos):
        return True
    # People in a hurry leave out the little words: "statue liberty".
    if 1 < len(short_typed) < len(short_phrase) and short_typed == lexicon.content(short_phrase):
        return True
    # What looked like an article may be a syllable, or be run into the next word.
    return len(typed) != len(phrase) and same_word("".join(typed), "".join(phrase), lexicon)


def _same_words(typed: list[str], phrase: list[str], lexicon: Lexicon, typos: int) -> bool:
    if len(typed) == len(phrase):
        pairs = [pair for pair in zip(typed, phrase, strict=True) if not same_word(*pair, lexicon)]
        backed = len(pairs) < len(lexicon.content(phrase))
        return len(pairs) <= typos and all(_mistyped(*pair, lexicon, backed) for pair in pairs)
    # The spacing differs. Set aside the words that agree, so that they buy no leniency.
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        while len(typed) > 1 and len(phrase) > 1 and typed[end] == phrase[end]:
            typed, phrase = typed[rest], phrase[rest]
    one, other = ("".join(map(lexicon.standard, words)) for words in (typed, phrase))
    if same_word(one, other, lexicon):
        return True
    if not typos or other in typed or one in phrase or not is_near(one, other):
        return False
    if all(map(lexicon.is_real, typed)):
        return len(other) >= _LONG and sounds_like(one, other, lexicon.code)
    return _mistyped(one, other, lexicon, False)


def _mistyped(typed: str, word: str, lexicon: Lexicon, backed: bool) -> bool:
    """Whether `typed` is a slip for `word`. It is `backed` if the rest of a phrase is right."""
    # Without a dictionary, a typo cannot be told from another word.
    if lexicon.lemmas is None:
        return False
    plain, meant = bare(typed), {bare(word), spelt_out(word), bare(lexicon.standard(word))}
    if not any(is_near(plain, one) for one in meant) or digits(typed) != digits(word):
        return False
    alike = any(sounds_like(plain, one, lexicon.code) for one in meant)
    if lexicon.is_real(typed):
        # One that differs in accents alone has been found to be a word of its own.
        if plain in meant:
            return False
        # A noun that is nearly always plural has a rare singular: "scissor".
        if typed + "s" == word and not backed:
            usual = len(word) > 5 and word not in lexicon.grammar.only_plural
            return usual and lexicon.frequency(typed) < min(_RARE, lexicon.frequency(word))
        # The dictionary lists some misspellings, which nobody uses as words: "shopping trolly".
        unused = lexicon.code == "en" and not lexicon.frequency(typed)
        if unused and OSA.distance(typed, word) == 1 and (backed or sorted(typed) == sorted(word)):
            return True
        if backed:
            return alike or _is_a_letter_off(plain, bare(word))
        return alike and _is_far_rarer(typed, word, lexicon)
    if alike or (backed and len(word) > 3 and OSA.distance(plain, bare(word)) == 1):
        return True
    forms = (plain, *replaced(plain, lexicon.grammar.plurals[:1]))
    return any(is_typo(form, one) for form in forms for one in meant)


def _is_a_letter_off(typed: str, word: str) -> bool:
    """Whether a long word has a letter too many or too few inside it: "statute of liberty"."""
    if min(len(typed), len(word)) < _LONG - 1 or (typed[0], typed[-1]) != (word[0], word[-1]):
        return False
    return Indel.distance(typed, word) == 1


def _is_far_rarer(typed: str, word: str, lexicon: Lexicon) -> bool:
    uses = lexicon.frequency(typed)
    if not lexicon.frequencies or len(word) < 4:
        return False
    # Long words are seldom alike by chance.
    if len(word) >= _LONG and uses < _RARE:
        return True
    # The dictionaries list old spellings and surnames. The German counts leave out most nouns.
    if not uses and lexicon.code != "de":
        return True
    # A letter more in a short word makes another word: "mousse", "comma".
    if len(word) < min(len(typed), _LONG) or len(typed) < 4 or OSA.distance(typed, word) > 1:
        return False
    return uses < _RARE and lexicon.frequency(word) > max(_TIMES_COMMONER * uses, _RARE)


def _is_close(typed: list[str], phrase: list[str], lexicon: Lexicon) -> bool:
    if not typed or not phrase:
        return False
    typed, phrase = lexicon.content(typed), lexicon.content(phrase)
    if len(typed) > len(phrase) + 2:
        return False
    one, other = bare("".join(typed)), bare("".join(phrase))
    if len(other) > 1 and OSA.distance(one, other) <= max(1, len(other) // 4):
        return True
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) >= max(4, len(longer) / 3) and shorter in (
        longer[: len(shorter)],
        longer[-len(shorter) :],
    ):
        return True
    lemmas = {lexicon.lemma(word) or word for word in typed}
    found = sum(word in typed or (lexicon.lemma(word) or word) in lemmas for word in phrase)
    return 2 * found >= len(phrase)
