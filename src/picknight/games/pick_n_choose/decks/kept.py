"""A kept deck's cards as they are stored, and all that is done to them.

Each job takes and gives bytes, so that a large deck crosses to a worker and back in one copy.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Literal

import msgspec
from msgspec.structs import replace

from picknight.engine import Value
from picknight.games.pick_n_choose.cards import MAX_DECK, MAX_WORD, Activity, Card, word_key
from picknight.games.pick_n_choose.decks.arranging import Arrangement
from picknight.games.pick_n_choose.decks.deck import Deck
from picknight.games.pick_n_choose.decks.entries import check_card, tag_of
from picknight.games.pick_n_choose.decks.limits import LANGUAGE_TAG, MAX_BYTES, printable
from picknight.games.pick_n_choose.decks.notes import Note, Problem
from picknight.games.pick_n_choose.decks.prices import (
    Points,
    PriceReport,
    price_report,
    suggestions,
)
from picknight.games.pick_n_choose.decks.reading import GUESS, read_deck, try_reading
from picknight.games.pick_n_choose.decks.rows import Choices
from picknight.games.pick_n_choose.decks.trials import TurnTrials
from picknight.games.pick_n_choose.decks.writing import write_deck


class KeptCard(Card, frozen=True):
    """`printed` holds what a price was before a suggested one took its place."""

    printed: dict[Activity, int] = {}  # noqa: RUF012 (msgspec copies it)


class Packed(Value, frozen=True):
    """`cards` is a JSON list of `count` cards."""

    title: str
    language: str
    count: int
    cards: bytes


class Preview(Value, frozen=True):
    title: str
    language: str
    cards: tuple[Card, ...]
    notes: tuple[Note, ...]
    arrangement: Arrangement | None
    encoding: str | None


class CardForm(Value, frozen=True, forbid_unknown_fields=True):
    """A card as it was typed. An activity whose price is blank is not offered."""

    word: str
    question: str
    points: dict[Activity, str]
    accept: tuple[str, ...]
    forbidden: tuple[str, ...]


_kept = msgspec.json.Decoder(list[KeptCard])
_turn = msgspec.json.Decoder(TurnTrials)


def preview(data: bytes, name: str, language: str | None, choices: Choices) -> bytes:
    """A `Preview` in JSON. It has no cards if a choice, or a table's headings, leave none."""
    seen = try_reading(data, name, language, choices)
    if not seen.deck.cards and choices == GUESS and not seen.lacks_word_column:
        raise seen.refusal()
    title, language, cards = seen.deck.title, seen.deck.language, seen.deck.cards
    shown = Preview(title, language, cards, seen.notes, seen.arrangement, seen.encoding)
    return msgspec.json.encode(shown)


def pack_file(
    data: bytes, name: str, title: str | None, language: str | None, choices: Choices
) -> Packed:
    deck = read_deck(data, name, language, choices).deck
    packed = _pack(deck.title, deck.cards)
    return relabelled(packed, deck.title if title is None else title, language or deck.language)


def relabelled(deck: Packed, title: str, language: str) -> Packed:
    """Cards in the deck's old language take the new one. Any in a third keep theirs."""
    title = printable(title)
    if not 0 < len(title) <= MAX_WORD:
        raise Problem.BAD_TITLE.error(most=MAX_WORD)
    if (tag := tag_of(language)) is None:
        raise Problem.UNKNOWN_LANGUAGE.error(text=language)
    if tag == deck.language:
        return replace(deck, title=title)
    cards = _kept.decode(deck.cards)
    return _pack(
        title, [replace(c, language=tag) if c.language == deck.language else c for c in cards]
    )


def card_from(form: CardForm, was: KeptCard | None, language: str) -> KeptCard:
    """Raises `BadInput` with the reason. A price that was typed over becomes the printed one."""
    question = printable(form.question) or None
    typed = {activity: printable(text) for activity, text in form.points.items()}
    # Zero is outside the range, so the check names the activity and what it takes.
    points = {
        activity: int(text) if text.isdecimal() and len(text) < 9 else 0
        for activity, text in typed.items()
        if text and (question or activity != "question")
    }
    printed = was.printed if was else {}
    card = KeptCard(
        word=printable(form.word),
        points=points,
        question=question,
        accept=tuple(dict.fromkeys(filter(None, map(printable, form.accept)))),
        forbidden=tuple(dict.fromkeys(filter(None, map(printable, form.forbidden)))),
        language=was.language if was else language,
        printed={a: p for a, p in printed.items() if was and points.get(a, 0) == was.points.get(a)},
    )
    check_card(card)
    check_card(_priced(card, {}))
    if not LANGUAGE_TAG.fullmatch(card.language):
        raise Problem.UNKNOWN_LANGUAGE.error(text=card.language)
    return card


def edited(deck: Packed, was: KeptCard | None, card: KeptCard | None) -> Packed | None:
    """With a card added, replaced or deleted. None if `was` is no longer in the deck as it was."""
    cards = _kept.decode(deck.cards)
    if was is not None and was not in cards:
        return None
    place = len(cards) if was is None else cards.index(was)
    del cards[place : place + 1]
    if card is not None:
        key = word_key(card.word)
        if any(word_key(other.word) == key for other in cards):
            raise Problem.SAME_WORD.error(text=card.word)
        cards.insert(place, card)
    if not cards:
        raise Problem.LAST_CARD.error()
    if len(cards) > MAX_DECK:
        raise Problem.MANY_CARDS.error(most=MAX_DECK)
    return _pack(deck.title, cards)


def sample(deck: Packed, most: int, seed: int) -> bytes:
    cards = msgspec.json.decode(deck.cards, type=list[msgspec.Raw])
    return msgspec.json.encode(Random(seed).sample(cards, most))


def as_file(deck: Packed, file_type: Literal["xlsx", "csv"]) -> bytes:
    return write_deck(Deck(deck.title, deck.language, tuple(_kept.decode(deck.cards))), file_type)


def report(deck: Packed, turns: Sequence[bytes]) -> bytes:
    """A `PriceReport` in JSON."""
    return msgspec.json.encode(_report(_kept.decode(deck.cards), turns))


def repriced(deck: Packed, turns: Sequence[bytes]) -> Packed:
    """At the prices that those turns suggest. With no turns, those are the printed ones."""
    cards = _kept.decode(deck.cards)
    moved = suggestions(_report(cards, turns))
    return _pack(deck.title, [_priced(card, moved.get(card.word, {})) for card in cards])


def read_turns(turns: Sequence[bytes]) -> list[TurnTrials]:
    """Those that a newer release stored are left out."""
    return [_turn.decode(body) for body in turns if body.startswith(b'{"v":1,')]


def _report(cards: Sequence[KeptCard], turns: Sequence[bytes]) -> PriceReport:
    return price_report([_priced(card, {}) for card in cards], cards, read_turns(turns))


def _priced(card: KeptCard, learnt: Points) -> KeptCard:
    printed = card.points | card.printed
    return replace(card, points=printed | learnt, printed={a: printed[a] for a in learnt})


def _pack(title: str, cards: Sequence[Card]) -> Packed:
    stored = msgspec.json.encode(cards)
    if len(stored) > MAX_BYTES:
        raise Problem.DECK_SIZE.error(most=MAX_BYTES >> 20)
    language = Counter(card.language for card in cards).most_common(1)[0][0]
    return Packed(title, language, len(cards), stored)
