"""The roles that a column can have, and the headings or JSON keys that name them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS
from picknight.words import LANGUAGES, language_code
from picknight.words.spelling import bare

ROLES = (
    *("word", "question", "accept", "forbidden", "price", "ignore", "language", "title"),
    *PRICE_COLUMNS.values(),
)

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
_WEAK_WORD = (
    "answer antwort reponse respuesta resposta card cards name text title item solution front "
    "main target guess headword lemma entry key animal thing object movie character"
)

_OTHERS = {
    "question": "question questions questiontext riddle definition frage pregunta pergunta "
    "definicion definicao domanda vraag pytanie вопрос 質問",
    "accept": "accept accepts accepted alsoaccept acceptedanswers answer answers otheranswer "
    "otheranswers alternative alternatives alternativeanswers alternates alias aliases synonym "
    "synonyms synonyme synonymes alternativen autresreponses sinonimos otrasrespuestas sinonimi "
    "outrasrespostas andereantworten weitereantworten synoniemen synonimy синонимы",
    "forbidden": "forbidden forbiddenword forbiddenwords forbiddenclue forbiddenclues taboo taboos "
    "tabooword taboowords banned bannedwords tabu tabuwort tabuworter verboten tabou interdit "
    "interdits motsinterdits prohibidas palabrasprohibidas proibidas vietate verboden zakazane "
    "palavrasproibidas verbotenewörter табу",
    "language": "language lang locale sprache langue idioma lingua taal język язык 言語",
    "title": "deck decktitle deckname",
    "price": "price prices point points pts preis punkte prix precio puntos preco pontos",
    # A question, where no heading says so plainly.
    "meaning": "meaning translation description hint clue back bedeutung ubersetzung traduction "
    "significado traduccion traducao descripcion descricao beschreibung erklarung pista dica",
    "ignore": "category categories kategorie categorie categoria kategoria категория difficulty "
    "level theme topic type id no nr number notes note comment score tags warnings "
    "uuid guid index rank version author",
}
_PRICES = {
    "drawing": "drawing draw zeichnen dessin dibujo desenho",
    "clay": "clay modellingclay modelingclay sculpt sculpture knete pateamodeler plastilina "
    "massinha",
    "mime": "mime pantomime mimica",
    "hum": "hum humming summen fredonner tararear cantarolar",
    "wire": "wire wires draht fildefer alambre arame",
    "clown": "clown payaso palhaco",
    "one-word": "oneword 1word einwort unmot unapalabra umapalavra",
    "two-words": "twowords twoword 2words 2word zweiworter deuxmots dospalabras duaspalavras",
}
_GROUPS = (
    "easy medium hard difficult normal expert animal animals food drink people person places place "
    "objects object actions action things nouns verbs movies nature sport sports other misc week "
    "kitchen garden school home house body family music weather travel science history "
    "unit level lesson list leicht mittel schwer tiere essen facile difficile facil dificil comida"
)
_POINTS = re.compile("^(points|prices?)|(points|prices?|pts|score|punkte|puntos)$")


def _key(heading: str) -> str:
    plain = re.sub(r"\((s|optional|required)\)", "", heading[:60].casefold())
    return "".join(filter(str.isalnum, bare(plain)))


def _by_key(table: dict[_T, str]) -> dict[str, _T]:
    return {_key(name): meaning for meaning, names in table.items() for name in names.split()}


_WORD_LANGUAGES = _by_key(_WORD)
_OTHER_ROLES = _by_key(_OTHERS)
_PRICE_ROLES = _by_key(_PRICES)
_WEAK_KEYS = _WEAK_WORD.split()
_GROUP_KEYS = frozenset(_GROUPS.split())


@lru_cache(maxsize=1_000)
def _role(heading: str) -> str | None:
    key = _key(heading)
    activity = _POINTS.sub("", key)
    if activity != key and _OTHER_ROLES.get(activity) == "question":
        return PRICE_COLUMNS["question"]
    if key in _WORD_LANGUAGES:
        return "word"
    if role := _PRICE_ROLES.get(activity) or _OTHER_ROLES.get(key.rstrip("0123456789")):
        return role
    # "Taboo word 2" goes by its first word, and "Spelling word" by its last.
    parts = [_key(part) for part in re.findall(r"[^\W\d_]+", re.sub(r"\(.*", "", heading))]
    if parts and _OTHER_ROLES.get(parts[0]) == "forbidden":
        return "forbidden"
    return "word" if 0 < len(parts) <= 3 and parts[-1] in _WORD_LANGUAGES else None


def role_of(heading: str) -> str | None:
    """A role, "meaning", or None for a heading that is not known."""
    # "Week 3 words: cat" is a label and a card.
    return _role(heading) if len(heading) <= 60 and not re.search(r": \w", heading) else None


def is_heading(text: str) -> bool:
    return role_of(text) is not None or _key(text) in _WEAK_KEYS


def names_group(text: str) -> bool:
    """Whether it is the likes of "Animals", "Hard" or "Week 3"."""
    return any(_key(part) in _GROUP_KEYS for part in re.findall(r"[^\W\d_]+", text[:60]))


def named_language(heading: str) -> str | None:
    """The language that a heading such as "Spanish" or "Wort" suggests."""
    code = language_code(heading) if heading.isalpha() and not role_of(heading) else None
    return code if code in LANGUAGES else _WORD_LANGUAGES.get(_key(heading))


def roles_of(headings: Sequence[str]) -> list[str | None]:
    """As `role_of`, with at most one "word": the plainest."""
    keys, roles = [_key(text) for text in headings], [role_of(text) for text in headings]
    ranked = [at for at, role in enumerate(roles) if role == "word"]
    ranked.sort(key=lambda at: (keys[at] != "word", keys[at] not in _WORD_LANGUAGES))
    ranked.sort(key=lambda at: keys[at].startswith("prompt"))
    ranked += [keys.index(key) for key in _WEAK_KEYS if key in keys]
    roles = [None if role == "word" else role for role in roles]
    if ranked:
        roles[ranked[0]] = "word"
    return roles
