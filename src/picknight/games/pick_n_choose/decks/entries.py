"""Checking entries, and making cards of them."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, MAX_DECK, Activity, Card, word_key
from picknight.games.pick_n_choose.decks.columns import ONLY_PRICED
from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS
from picknight.games.pick_n_choose.decks.limits import (
    CONTROLS,
    LANGUAGE_TAG,
    MAX_ALTERNATIVES,
    MAX_PRICE,
    check_card,
    printable,
    too_many,
)
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, Note, quoted
from picknight.words import LANGUAGES, language_code

NOT_OFFERED = "no"

_LONGEST_CELL = 10_000
USUAL_POINTS: dict[Activity, int] = {**DEFAULT_POINTS, "question": 30}
_NOT_OFFERED = (NOT_OFFERED, "-", "–", "—", "none", "n/a", "off", "0")
_UNIT = re.compile(r" ?(pts?\.?|points?)$", re.IGNORECASE)
# "1.000" is one in London and a thousand in Berlin.
_THOUSANDS = re.compile(r"\d{1,3}[,. ]\d{3}")
# The replacement character, UTF-8 that was once read as Windows-1252, or leftover HTML.
_GARBLED = re.compile("\ufffd|[ÃÂ][\u00a1-\u00bf]|â€|</[a-z]{1,9}>|&(?:amp|nbsp|quot|#[0-9]+);")


def tag_of(language: str) -> str | None:
    """A language's tag as it was given, or the code of its name. None if it is neither."""
    if LANGUAGE_TAG.fullmatch(language):
        return language.lower() if len(language) <= 3 else language
    code = language_code(language)
    return code if code in LANGUAGES else None


def make_cards(entries: Iterable[Entry], language: str, found: Findings) -> list[Card]:
    """One card for each different word. Whatever else becomes of an entry gets a note."""
    cards: dict[str, tuple[int, Card]] = {}
    for entry in entries:
        try:
            card = _card(entry, language, found)
        except BadInput as error:
            found.skipped(entry.line, str(error))
            continue
        key = word_key(card.word)
        if key in cards:
            line, first = cards[key]
            cards[key] = line, _merged(first, line, card, entry, found)
        elif len(cards) == MAX_DECK:
            raise too_many("cards", MAX_DECK)
        else:
            cards[key] = entry.line, card
    return [card for _, card in cards.values()]


def _card(entry: Entry, language: str, found: Findings) -> Card:
    line = entry.line
    fields = {field: _cleaned(line, field, text, found) for field, text in entry.fields}
    found.title = fields.get("title") or found.title
    word, question = fields.get("word"), fields.get("question") or None
    if not word:
        other = next(filter(None, fields.values()), None)
        raise BadInput(
            f"There is no word beside {quoted(other)}." if other else "There is no word."
        )
    if (given := fields.get("language")) and not tag_of(given):
        found.doubtful(line, f"{quoted(given)} is not a language, so {language} was used.")
    card = Card(
        word=word,
        points=_points(line, fields, found),
        question=question,
        accept=_alternatives(entry, "accept", found),
        forbidden=_alternatives(entry, "forbidden", found),
        language=(given and tag_of(given)) or language,
    )
    try:
        check_card(card)
    except BadInput as error:
        raise BadInput(f"{quoted(word)} was left out. {error}") from None
    if question and f" {_plain(word)} " in f" {_plain(question)} ":
        found.doubtful(line, f"The question for {quoted(word)} holds its answer.")
    return card


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _cleaned(line: int, field: str, text: str, found: Findings) -> str:
    if len(text) > _LONGEST_CELL:
        raise BadInput(f"{quoted(text)} has {len(text):,} characters, far more than a card holds.")
    if CONTROLS.search(text):
        found.doubtful(line, f"Control characters were taken out of {quoted(text)}.")
    if _GARBLED.search(text):
        found.doubtful(line, f"{quoted(text)} looks garbled, and was kept as it is.")
    if field == "word" and "\n" in text.strip():
        found.doubtful(line, f"{quoted(text)} spans several lines, and was read as one card.")
    return printable(text)


def _points(line: int, fields: dict[str, str], found: Findings) -> dict[Activity, int]:
    points = {}
    for activity, column in PRICE_COLUMNS.items():
        text, usual = fields.get(column, ""), USUAL_POINTS[activity]
        if text.casefold() in _NOT_OFFERED or (not text and ONLY_PRICED in fields):
            continue
        if activity == "question" and not fields.get("question"):
            if text:
                found.doubtful(line, "There is a price for a question, but no question.")
        elif not text:
            points[activity] = usual
        elif price := _price(text):
            points[activity] = price
        else:
            points[activity] = usual
            found.doubtful(
                line,
                f"The {activity} price {quoted(text)} is not a whole number from 1 to "
                f"{MAX_PRICE:,}, so the usual {usual} was used.",
            )
    return points


def _price(text: str) -> int | None:
    number = _UNIT.sub("", text)
    if _THOUSANDS.fullmatch(number):
        return None
    try:
        price = float(number.replace(",", "."))
    except ValueError:
        return None
    return int(price) if price.is_integer() and 1 <= price <= MAX_PRICE else None


def _alternatives(entry: Entry, wanted: str, found: Findings) -> tuple[str, ...]:
    texts: list[str] = []
    for field, text in entry.fields:
        if field == wanted:
            separator = next((sep for sep in "|\n;" if sep in text), ",")
            texts += filter(None, map(printable, text.split(separator)))
    return _at_most(entry.line, texts, found)


def _at_most(line: int, texts: Iterable[str], found: Findings) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(texts))
    if len(distinct) > MAX_ALTERNATIVES:
        found.doubtful(
            line,
            f"A card keeps {MAX_ALTERNATIVES} other answers and as many forbidden clues, "
            f"so those from {quoted(distinct[MAX_ALTERNATIVES])} on were left out.",
        )
    return distinct[:MAX_ALTERNATIVES]


def _merged(first: Card, line: int, repeat: Card, entry: Entry, found: Findings) -> Card:
    """The first card, with what only the repeat has."""
    text = f"{quoted(repeat.word)} repeats line {line}, so they are one card."
    points = dict(first.points)
    if not first.question and "question" in repeat.points:
        points["question"] = repeat.points["question"]
    given = dict(entry.fields)
    if any(
        column in given and repeat.points.get(activity) != points.get(activity)
        for activity, column in PRICE_COLUMNS.items()
    ):
        text += " It keeps the first prices."
    if first.question and repeat.question not in (None, first.question):
        text += " It keeps the first question."
    found.notes.append(Note(entry.line, "merged", text))
    return replace(
        first,
        points=points,
        question=first.question or repeat.question,
        accept=_at_most(entry.line, first.accept + repeat.accept, found),
        forbidden=_at_most(entry.line, first.forbidden + repeat.forbidden, found),
    )
