"""Pick 'N' Choose on paper: the rules, the Wheel, score sheets and a deck's cards."""

from collections import Counter
from pathlib import Path
from typing import TypedDict

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity, Card
from picknight.games.pick_n_choose.decks import Deck
from picknight.games.pick_n_choose.printing.passages import (
    Passage,
    name_characters,
    passage,
    remedy,
)
from picknight.printing.typesetting import NoFont, NoRoom, Paper, typeset

_TEMPLATE = Path(__file__).with_name("templates") / "pick-n-choose.typ"

MAX_CARDS = 2_000
"""The most cards in one PDF: over five times the boxed game, and 223 sheets of paper."""

_CARDS_A_TURN = 5
_TITLE_LENGTH = 60
_SECTORS = (*ACTIVITIES[:3], "-100", *ACTIVITIES[3:6], "-100", *ACTIVITIES[6:], "-100")


class _Face(TypedDict):
    word: Passage
    offers: list[tuple[Activity, int]]
    notes: list[Passage]


def pick_n_choose_pdf(deck: Deck, paper: Paper = "a4", backs: bool = False) -> bytes:
    """The whole game with that deck. With `backs`, the pages pair up for two-sided printing.

    Raises `BadInput` for an empty or oversized deck, for text that no installed font has or
    that no card can hold, and when the extra is not installed.
    """
    if not deck.cards:
        raise BadInput("this deck has no cards to print")
    if len(deck.cards) > MAX_CARDS:
        raise BadInput(
            f"one PDF holds up to {MAX_CARDS:,} cards, and this deck has {len(deck.cards):,}: "
            "split it and print each part"
        )
    faces = [_face(card, str(index)) for index, card in enumerate(deck.cards)]
    title = passage("title", _shortened(deck.title, _TITLE_LENGTH), deck.language, "title")
    offered = Counter(activity for card in deck.cards for activity in card.points)
    data = {
        "title": title,
        "sectors": _SECTORS,
        "scarce": [activity for activity in ACTIVITIES if offered[activity] < _CARDS_A_TURN],
    }
    try:
        return typeset(_TEMPLATE, paper, backs, faces, data)
    except NoRoom as error:
        place = "the title" if error.owner == "title" else _named(faces[int(error.owner)])
        raise BadInput(f"{place} has more text than fits on a printed card: shorten it") from None
    except NoFont as error:
        raise BadInput(_no_font(error.characters, faces, title)) from None


def _face(card: Card, owner: str) -> _Face:
    notes = {
        "question": card.question,
        "forbidden": card.forbidden and f"Don’t say: {', '.join(card.forbidden)}",
        "accept": card.accept and f"Also right: {', '.join(card.accept)}",
    }
    return _Face(
        word=passage("word", card.word, card.language, owner),
        offers=[(name, card.points[name]) for name in ACTIVITIES if name in card.points],
        notes=[passage(kind, text, card.language, owner) for kind, text in notes.items() if text],
    )


def _no_font(missing: frozenset[str], faces: list[_Face], title: Passage) -> str:
    places = [
        (_named(face), "".join(part["text"] for part in (face["word"], *face["notes"])))
        for face in faces
    ]
    lacking = [(name, text) for name, text in places if not missing.isdisjoint(text)]
    place, text = lacking[0] if lacking else (f"the deck's title {title['text']!r}", title["text"])
    characters = [character for character in dict.fromkeys(text) if character in missing]
    others = ", among others" if len(lacking) > 1 else ""
    return (
        f"cannot print {place}{others}: no font on this machine has "
        f"{name_characters(characters)}; {remedy(characters[0])}"
    )


def _named(face: _Face) -> str:
    word = face["word"]
    return f"card {int(word['owner']) + 1}, {_shortened(word['text'], 30)!r}"


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
