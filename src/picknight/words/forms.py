"""Whether two words are one word in two right spellings or forms."""

from picknight.words.grammar import replaced
from picknight.words.lexicon import Lexicon
from picknight.words.spelling import bare, spelt_out, with_umlauts

# "Kissing" comes once for every few uses of "kiss", but "dogging" hardly ever beside "dog".
_USES_FOR_A_GERUND = 30
_NOT_A_SHARP_S = ("masse", "massen", "busse")


def same_word(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `typed` is `word`, but for its accents, its region, its number or its tense."""
    if lexicon.standard(typed) == lexicon.standard(word):
        return True
    if bare(typed) == bare(word) or spelt_out(typed) == spelt_out(word):
        return not _is_rival(typed, word, lexicon) or _same_lemma(typed, word, lexicon)
    article = lexicon.grammar.joined_article
    if article and len(word) > 2 and bare(typed) == article + bare(word):
        return True
    pairs = {(typed, word), (lexicon.standard(typed), lexicon.standard(word))}
    pairs = {pair for pair in pairs if _may_be_related(*pair, lexicon)}
    return any(
        _is_plural(one, other, lexicon)
        or (other not in lexicon.grammar.only_plural and _is_plural(other, one, lexicon))
        or _both_plural(one, other, lexicon)
        or _is_diminutive(one, other, lexicon)
        or _same_lemma(one, other, lexicon)
        or _same_action(one, other, lexicon)
        for one, other in pairs
    )


def _may_be_related(typed: str, word: str, lexicon: Lexicon) -> bool:
    """A quick test that most wrong guesses fail. Only an irregular form begins differently."""
    return (
        bare(typed)[:1] == bare(word)[:1]
        or (lexicon.lemma(typed) or typed) in (word, lexicon.lemma(word))
        or any(typed in pair or word in pair for pair in lexicon.grammar.irregular)
    )


def _is_rival(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `typed`, which differs only in accents, is a word of its own: "ano" for "año"."""
    grammar = lexicon.grammar
    if not grammar.accents_matter or typed == word.replace("œ", "oe").replace("î", "i"):
        return False
    # Capitals and the Swiss write "ss" for "ß". That hardly ever makes another word.
    if typed.casefold() == word.casefold() and word != bare(word):
        return typed in _NOT_A_SHARP_S
    if typed == bare(typed):
        lost_a_letter = any(letter in word for letter in grammar.own_letters)
        return lost_a_letter and (lexicon.is_headword(typed) or typed in grammar.articles)
    return lexicon.lemmas is None or lexicon.is_real(typed)


def _is_plural(plural: str, singular: str, lexicon: Lexicon) -> bool:
    grammar, many, one = lexicon.grammar, bare(plural), bare(singular)
    if one in replaced(many, grammar.irregular):
        return True
    if one in replaced(many, grammar.learned) and lexicon.lemma(plural) in (singular, None):
        return True
    if len(one) < 2 or one not in replaced(many, grammar.plurals):
        return False
    lemma = lexicon.lemma(plural)
    if lemma is None:
        return True
    if lemma == plural:
        # These dictionaries list many plurals in their own right: "luvas".
        return lexicon.code in ("es", "pt") and len(singular) > 3 and plural == singular + "s"
    # The plural may be that of a rival, as "años" is beside "ano".
    rivals = bare(lemma) == one and lemma != singular and lexicon.is_headword(singular)
    return not (rivals and _is_rival(lemma, singular, lexicon))


def _both_plural(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Some words have two plurals: "dwarfs" and "dwarves"."""
    singular = lexicon.lemma(word)
    return singular is not None and all(_is_plural(one, singular, lexicon) for one in (typed, word))


def _is_diminutive(typed: str, word: str, lexicon: Lexicon) -> bool:
    """One that is commoner than `word` is a word of its own: "bonito" is no little "bono"."""
    fits = len(word) > 2 and bare(word) in replaced(bare(typed), lexicon.grammar.diminutives)
    return fits and lexicon.frequency(typed) < lexicon.frequency(word)


def _same_lemma(typed: str, word: str, lexicon: Lexicon) -> bool:
    if not lexicon.grammar.declines:
        return False
    # The dictionary takes some German plurals for verbs: Hexen.
    if lexicon.code == "de" and word.endswith("e") and typed == word + "n":
        return True
    lemma = lexicon.lemma(typed) or lexicon.lemma(with_umlauts(typed))
    return word == lemma or lexicon.lemma(word) in (typed, lemma or typed)


def _same_action(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `word` names an action, and `typed` is a form of its verb."""
    grammar = lexicon.grammar
    if not grammar.not_actions.isdisjoint((typed, word)):
        return False
    named = _verbs(word, lexicon) if word.endswith(grammar.gerunds) else {word}
    said = _verbs(typed, lexicon)
    return any(
        (verb in said or bare(verb) in said) and _is_action(verb, lexicon)
        for form in named
        for verb in replaced(form, grammar.infinitives)
    )


def _verbs(word: str, lexicon: Lexicon) -> set[str]:
    """The verbs that `word` may be a form of."""
    return {word, lexicon.lemma(word) or word, *replaced(word, lexicon.grammar.conjugations)}


def _is_action(verb: str, lexicon: Lexicon) -> bool:
    if lexicon.code != "en":
        # Many a noun ends as a verb does, but has no past: "oreiller".
        pasts = replaced(verb, lexicon.grammar.pasts)
        return not pasts or any(map(lexicon.is_real, pasts))
    # Nearly any English noun can be a verb, so it must often be one.
    return any(
        verb in _verbs(gerund, lexicon)
        and gerund not in lexicon.grammar.not_actions
        and _USES_FOR_A_GERUND * lexicon.frequency(gerund) >= lexicon.frequency(verb)
        for stem in (verb, verb[:-1], verb + verb[-1], verb[:-2] + "y")
        for gerund in [stem + "ing"]
    )
