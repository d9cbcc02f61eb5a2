"""Checking entries, and making cards of them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import (
    DEFAULT_POINTS,
    MAX_DECK,
    MAX_QUESTION,
    MAX_WORD,
    Activity,
    Card,
    word_key,
)
from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS
from picknight.games.pick_n_choose.decks.limits import (
    CONTROLS,
    LANGUAGE_TAG,
    MAX_ALTERNATIVES,
    MAX_PRICE,
    printable,
)
from picknight.games.pick_n_choose.decks.notes import Findings, Note, Problem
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


class Entry(NamedTuple):
    """A card as the file gives it, unchecked: pairs of a role and a cell, the word first."""

    line: int
    fields: list[tuple[str, str]]


def check_card(card: Card) -> None:
    """Raises `BadInput` unless a card of `printable` text can be played, saved and read back."""
    if not card.word:
        raise Problem.EMPTY_WORD.error()
    for text in (card.word, *card.accept, *card.forbidden):
        if len(text) > MAX_WORD:
            raise Problem.LONG_TEXT.error(text=text, length=len(text), most=MAX_WORD)
    if len(text := card.question or "") > MAX_QUESTION:
        raise Problem.LONG_TEXT.error(text=text, length=len(text), most=MAX_QUESTION)
    if not any(char.isalnum() or unicodedata.category(char) == "So" for char in card.word):
        raise Problem.NO_LETTERS.error(text=card.word)
    if max(len(card.accept), len(card.forbidden)) > MAX_ALTERNATIVES:
        raise Problem.MANY_ALTERNATIVES.error(most=MAX_ALTERNATIVES)
    if barred := [text for text in card.accept + card.forbidden if "|" in text]:
        raise Problem.BAR.error(text=barred[0])
    if not card.points:
        raise Problem.NO_ACTIVITY.error(text=card.word)
    for activity, price in card.points.items():
        if not 1 <= price <= MAX_PRICE:
            raise Problem.BAD_PRICE.error(activity=activity, most=MAX_PRICE)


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
            details = dict(error.details)
            code = str(details.pop("problem"))
            found.notes.append(Note(entry.line, "skipped", str(error), code, details))
            continue
        key = word_key(card.word)
        if key in cards:
            line, first = cards[key]
            cards[key] = line, _merged(first, line, card, entry, found)
        elif len(cards) == MAX_DECK:
            raise Problem.MANY_CARDS.error(most=MAX_DECK)
        else:
            cards[key] = entry.line, card
    return [card for _, card in cards.values()]


def _card(entry: Entry, language: str, found: Findings) -> Card:
    line = entry.line
    fields = {role: _cleaned(line, role, text, found) for role, text in entry.fields}
    found.title = fields.get("title") or found.title
    word, question = fields["word"], fields.get("question", "")
    if not word and (other := next(filter(None, fields.values()), None)):
        raise Problem.NO_WORD.error(text=other)
    if (given := fields.get("language")) and not tag_of(given):
        found.doubtful(line, Problem.UNKNOWN_LANGUAGE, text=given)
    if not _fits(line, question, MAX_QUESTION, found):
        question = fields["question"] = ""
    card = Card(
        word=word,
        points=_points(line, fields, found),
        question=question or None,
        accept=_alternatives(entry, "accept", found),
        forbidden=_alternatives(entry, "forbidden", found),
        language=(given and tag_of(given)) or language,
    )
    check_card(card)
    if question and f" {_plain(word)} " in f" {_plain(question)} ":
        found.doubtful(line, Problem.TELLING_QUESTION, text=word)
    return card


def _fits(line: int, text: str, most: int, found: Findings) -> bool:
    """A question or a clue that is too long is left out, and its card is kept."""
    if len(text) > most:
        found.skipped(line, Problem.LONG_TEXT, text=text, length=len(text), most=most)
    return len(text) <= most


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _cleaned(line: int, role: str, text: str, found: Findings) -> str:
    if len(text) > _LONGEST_CELL:
        raise Problem.LONG_TEXT.error(text=text, length=len(text), most=MAX_WORD)
    if CONTROLS.search(text):
        found.doubtful(line, Problem.CONTROLS, text=text)
    if _GARBLED.search(text):
        found.doubtful(line, Problem.GARBLED, text=text)
    if role == "word" and "\n" in text.strip():
        found.doubtful(line, Problem.ONE_CARD, text=text)
    return printable(text)


def _points(line: int, fields: dict[str, str], found: Findings) -> dict[Activity, int]:
    """An activity's own price comes before the card's, and that before the usual one."""
    points, general = {}, _price(line, fields.get("price", ""), found)
    for activity, column in PRICE_COLUMNS.items():
        text = fields.get(column, "")
        if text.casefold() in _NOT_OFFERED:
            continue
        if activity != "question" or fields.get("question"):
            points[activity] = _price(line, text, found) or general or USUAL_POINTS[activity]
        elif text:
            found.doubtful(line, Problem.NO_QUESTION)
    return points


def _price(line: int, text: str, found: Findings) -> int | None:
    if not text:
        return None
    number = _UNIT.sub("", text)
    with suppress(ValueError):
        price = float(number.replace(",", "."))
        if price.is_integer() and 1 <= price <= MAX_PRICE and not _THOUSANDS.fullmatch(number):
            return int(price)
    found.doubtful(line, Problem.USUAL_PRICE, text=text, most=MAX_PRICE)
    return None


def _alternatives(entry: Entry, wanted: str, found: Findings) -> tuple[str, ...]:
    texts: list[str] = []
    for field, text in entry.fields:
        if field == wanted:
            separator = next((sep for sep in "|\n;" if sep in text), ",")
            texts += filter(None, map(printable, text.split(separator)))
    fitting = (text for text in texts if _fits(entry.line, text, MAX_WORD, found))
    return _at_most(entry.line, fitting, found)


def _at_most(line: int, texts: Iterable[str], found: Findings) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(texts))
    if len(distinct) > MAX_ALTERNATIVES:
        found.doubtful(line, Problem.MANY_ALTERNATIVES, most=MAX_ALTERNATIVES)
    return distinct[:MAX_ALTERNATIVES]


def _merged(first: Card, line: int, repeat: Card, entry: Entry, found: Findings) -> Card:
    """The first card, with what only the repeat has."""
    points = dict(first.points)
    if not first.question and "question" in repeat.points:
        points["question"] = repeat.points["question"]
    priced = any(role == "price" or role in PRICE_COLUMNS.values() for role, _ in entry.fields)
    differs = (priced and not repeat.points.items() <= points.items()) or (
        first.question and repeat.question not in (None, first.question)
    )
    problem = Problem.REPEAT_DIFFERS if differs else Problem.REPEAT
    found.notes.append(problem.note(entry.line, "merged", {"text": repeat.word, "first": line}))
    return replace(
        first,
        points=points,
        question=first.question or repeat.question,
        accept=_at_most(entry.line, first.accept + repeat.accept, found),
        forbidden=_at_most(entry.line, first.forbidden + repeat.forbidden, found),
    )
