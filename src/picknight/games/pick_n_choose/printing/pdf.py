"""Pick 'N' Choose on paper: the rules, the Wheel, score sheets and a deck's cards."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

from msgspec.structs import replace

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity, Card
from picknight.games.pick_n_choose.decks import Deck
from picknight.games.pick_n_choose.decks.notes import Problem
from picknight.games.pick_n_choose.printing.house import BOXED, PrintedRules
from picknight.games.pick_n_choose.printing.passages import (
    Passage,
    name_characters,
    passage,
    remedy,
)
from picknight.games.pick_n_choose.setup import TARGET_A_TURN
from picknight.printing.typesetting import NoFont, NoRoom, Paper, typeset
from picknight.wording import say

_TEMPLATE = Path(__file__).with_name("templates") / "pick-n-choose.typ"

MAX_CARDS = 2_000
"""The most cards in one PDF: over five times the boxed game, and 223 sheets of paper."""

_CARDS_A_TURN = 5
_CARDS_A_SHEET = 9
_TITLE_LENGTH = 60
_SECTORS = (*ACTIVITIES[:3], "-100", *ACTIVITIES[3:6], "-100", *ACTIVITIES[6:], "-100")


class _Face(TypedDict):
    word: Passage
    offers: list[tuple[Activity, int]]
    notes: list[Passage]


def pick_n_choose_pdf(
    deck: Deck,
    paper: Paper = "a4",
    backs: bool = False,
    leave_out: Callable[[str], object] | None = None,
    house: PrintedRules = BOXED,
) -> bytes:
    """The whole game with that deck. With `backs`, the pages pair up for two-sided printing.

    Raises `BadInput` for an empty or oversized deck, for text that no installed font has or
    that no card can hold, and when the extra is not installed. If there is a `leave_out`, it is
    called with the word of each card that cannot be printed, and the rest are.
    """
    if not deck.cards:
        raise BadInput("this deck has no cards to print", problem="no-cards")
    if len(deck.cards) > MAX_CARDS:
        raise BadInput(
            f"one PDF holds up to {MAX_CARDS:,} cards, and this deck has {len(deck.cards):,}: "
            "split it and print each part",
            problem="many-printed-cards",
            most=MAX_CARDS,
        )
    faces = [_face(card, str(index)) for index, card in enumerate(deck.cards)]
    title = passage("title", _shortened(deck.title, _TITLE_LENGTH), deck.language, "title")
    offered = Counter(activity for card in deck.cards for activity in card.points)
    data = {
        "title": title,
        "turns": house.turns,
        "seconds": None if house.turn_time is None else round(house.turn_time / 1000),
        "teams": house.teams,
        "target": TARGET_A_TURN * house.turns,
        "boxed": house == BOXED,
        "sectors": _SECTORS,
        "scarce": [activity for activity in ACTIVITIES if offered[activity] < _CARDS_A_TURN],
    }
    untried, causes, unprintable = faces, list[str](), list[int]()
    while untried:
        try:
            pdf = typeset(_TEMPLATE, paper, backs, untried, data)
            if not causes:
                return pdf
            break
        except (NoRoom, NoFont) as error:
            causes.append(_cause(error, untried, title))
            if not (failed := [face for face in untried if _fails(face, error)]):
                raise BadInput(causes[-1], problem="unprintable-deck") from None
        # The sheets before the one that failed have been tried.
        start = untried.index(failed[0]) // _CARDS_A_SHEET * _CARDS_A_SHEET
        untried = [face for face in untried[start:] if face not in failed]
        unprintable += [int(face["word"]["owner"]) for face in failed]
    words = [deck.cards[index].word for index in sorted(unprintable)]
    rest = tuple(card for index, card in enumerate(deck.cards) if index not in unprintable)
    if not rest:
        raise BadInput(causes[0], problem="unprintable-deck")
    if leave_out is None:
        offer = Problem.UNPRINTABLE.error(cards=len(words), text=", ".join(words))
        raise BadInput(causes[0], **offer.details)
    for word in words:
        leave_out(word)
    return pick_n_choose_pdf(replace(deck, cards=rest), paper, backs, house=house)


def _fails(face: _Face, error: NoRoom | NoFont) -> bool:
    if isinstance(error, NoRoom):
        return face["word"]["owner"] == error.owner
    # A plain letter is reported along with a mark on it that no font has.
    return any(not char.isascii() and char in error.characters for char in _text(face))


def _cause(error: NoRoom | NoFont, faces: list[_Face], title: Passage) -> str:
    if isinstance(error, NoFont):
        return _no_font(error.characters, faces, title)
    place = next((_named(face) for face in faces if _fails(face, error)), "the title")
    return f"{place} has more text than fits on a printed card: shorten it"


def _text(face: _Face) -> str:
    return "".join(part["text"] for part in (face["word"], *face["notes"]))


def _face(card: Card, owner: str) -> _Face:
    notes = {
        "question": card.question,
        "forbidden": card.forbidden and say("Don’t say: {words}", words=", ".join(card.forbidden)),
        "accept": card.accept and say("Also right: {words}", words=", ".join(card.accept)),
    }
    return _Face(
        word=passage("word", card.word, card.language, owner),
        offers=[(name, card.points[name]) for name in ACTIVITIES if name in card.points],
        notes=[passage(kind, text, card.language, owner) for kind, text in notes.items() if text],
    )


def _no_font(missing: frozenset[str], faces: list[_Face], title: Passage) -> str:
    places = [(_named(face), _text(face)) for face in faces]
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
