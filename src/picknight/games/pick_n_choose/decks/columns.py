"""What a column's heading, or a JSON key, means.

A field is "word", "question", "accept", "forbidden", "language", "title", or one of the values of
`PRICE_COLUMNS`.
"""

import re
from collections.abc import Sequence
from typing import TypeVar

from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS
from picknight.words.spelling import bare

ONLY_PRICED = "only-priced"
"""A field of no column: the card offers just the activities that its entry prices."""

_T = TypeVar("_T")

_WORD = {
    None: "word words term terms prompt prompts phrase phrases vocabulary vocab wordlist keyword "
    "keywords secretword targetword guessword wordtoguess wordphrase wordorphrase ord",
    "de": "wort worter woerter begriff begriffe vokabel vokabeln suchbegriff",
    "fr": "mot mots terme termes",
    "es": "palabra palabras termino",
    "pt": "palavra palavras",
    "it": "parola parole",
    "nl": "woord woorden",
    "pl": "słowo słowa hasło hasła wyraz",
    "ru": "слово слова",
    "cs": "slovo",
    "fi": "sana",
    "tr": "kelime",
    "el": "λέξη",
    "ja": "単語 言葉 お題",
    "zh": "单词 词语",
    "ko": "단어",
}
# Each names the word only where no better heading does, and could well be a card itself.
_WEAK_WORD = "answer antwort reponse respuesta card cards name text title item solution front"

_OTHERS = {
    "question": "question questions questiontext riddle definition frage pregunta pergunta "
    "domanda vraag pytanie вопрос 質問",
    "accept": "accept accepts accepted alsoaccept acceptedanswers answer answers otheranswer "
    "otheranswers alternative alternatives alternativeanswers alternates alias aliases synonym "
    "synonyms synonyme synonymes alternativen autresreponses sinonimos otrasrespuestas sinonimi "
    "synoniemen synonimy синонимы",
    "forbidden": "forbidden forbiddenword forbiddenwords forbiddenclue forbiddenclues taboo taboos "
    "tabooword taboowords banned bannedwords tabu tabuwort tabuworter verboten tabou interdit "
    "interdits motsinterdits prohibidas palabrasprohibidas proibidas vietate verboden zakazane "
    "табу",
    "language": "language lang locale sprache langue idioma lingua taal język язык 言語",
    "title": "deck decktitle deckname",
}
_PRICES = {
    "drawing": "drawing draw zeichnen dessin dibujo",
    "clay": "clay modellingclay modelingclay sculpt sculpture knete pateamodeler plastilina",
    "mime": "mime pantomime mimica",
    "hum": "hum humming summen fredonner tararear",
    "wire": "wire wires draht fildefer alambre",
    "clown": "clown payaso",
    "one-word": "oneword 1word einwort unmot unapalabra",
    "two-words": "twowords twoword 2words 2word zweiworter deuxmots dospalabras",
}
# Not used, but they show that a row is a header.
_UNUSED = (
    "category categories kategorie categorie categoria kategoria категория difficulty level theme "
    "topic type id no nr number notes note comment hint points score translation meaning"
)
_POINTS = re.compile("^(points|prices?)|(points|prices?|pts|score|punkte|puntos)$")


def _key(heading: str) -> str:
    plain = re.sub(r"\((s|optional|required)\)", "", heading[:60].casefold())
    return "".join(filter(str.isalnum, bare(plain)))


def _by_key(table: dict[_T, str]) -> dict[str, _T]:
    return {_key(name): meaning for meaning, names in table.items() for name in names.split()}


_WORD_LANGUAGES = _by_key(_WORD)
_OTHER_FIELDS = _by_key(_OTHERS)
_PRICE_FIELDS = _by_key(_PRICES)
_WEAK_KEYS = _WEAK_WORD.split()
_UNUSED_KEYS = frozenset(map(_key, _UNUSED.split()))


def names_word(heading: str) -> bool:
    """Whether it plainly heads a column of words."""
    return _key(heading) in _WORD_LANGUAGES


def is_heading(text: str) -> bool:
    key = _key(text)
    return key in _WORD_LANGUAGES or key in _WEAK_KEYS or key in _UNUSED_KEYS or bool(_field(key))


def heading_language(heading: str) -> str | None:
    """The language that a heading such as "Wort" suggests."""
    return _WORD_LANGUAGES.get(_key(heading))


def _field(key: str) -> str | None:
    activity = _POINTS.sub("", key)
    if activity != key and _OTHER_FIELDS.get(activity) == "question":
        return PRICE_COLUMNS["question"]
    return _PRICE_FIELDS.get(activity) or _OTHER_FIELDS.get(key.rstrip("0123456789"))


def fields_of(headings: Sequence[str]) -> list[str | None]:
    """The field of each heading, or None. At most one is "word"."""
    keys = [_key(heading) for heading in headings]
    fields = [_field(key) for key in keys]
    ranked = [key for key in keys if key in _WORD_LANGUAGES]
    ranked.sort(key=lambda key: (key != "word", key.startswith("prompt")))
    ranked += [key for key in _WEAK_KEYS if key in keys]
    if ranked:
        fields[keys.index(ranked[0])] = "word"
    return fields
