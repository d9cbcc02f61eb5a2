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
from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import MAX_DECK, MAX_WORD, Activity, Card, word_key
from picknight.games.pick_n_choose.decks.deck import Deck
from picknight.games.pick_n_choose.decks.entries import tag_of
from picknight.games.pick_n_choose.decks.limits import MAX_BYTES, check_card, printable
from picknight.games.pick_n_choose.decks.notes import Note, quoted
from picknight.games.pick_n_choose.decks.prices import (
    Points,
    PriceReport,
    price_report,
    suggestions,
)
from picknight.games.pick_n_choose.decks.reading import read_deck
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


class CardForm(Value, frozen=True, forbid_unknown_fields=True):
    """A card as it was typed. An activity whose price is blank is not offered."""

    word: str
    question: str
    points: dict[Activity, str]
    accept: tuple[str, ...]
    forbidden: tuple[str, ...]


_kept = msgspec.json.Decoder(list[KeptCard])
_turn = msgspec.json.Decoder(TurnTrials)


def preview(data: bytes, name: str) -> bytes:
    """A `Preview` in JSON."""
    reading = read_deck(data, name)
    deck = reading.deck
    return msgspec.json.encode(Preview(deck.title, deck.language, deck.cards, reading.notes))


def pack_file(data: bytes, name: str, title: str | None, language: str | None) -> Packed:
    deck = read_deck(data, name).deck
    packed = _pack(deck.title, deck.cards)
    return relabelled(packed, deck.title if title is None else title, language or deck.language)


def relabelled(deck: Packed, title: str, language: str) -> Packed:
    """Cards in the deck's old language take the new one. Any in a third keep theirs."""
    title = printable(title)
    if not 0 < len(title) <= MAX_WORD:
        raise BadInput(f"Give the deck a title of 1 to {MAX_WORD} characters.")
    if (tag := tag_of(language)) is None:
        raise BadInput(f"{quoted(language)} is not a language. Give a code such as en or pt-BR.")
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
        printed={a: p for a, p in printed.items() if was and points.get(a) == was.points.get(a)},
    )
    check_card(card)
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
            raise BadInput(f"The deck already has a card for {quoted(card.word)}.")
        cards.insert(place, card)
    if not cards:
        raise BadInput("That is the last card. Delete the whole deck instead.")
    if len(cards) > MAX_DECK:
        raise BadInput(f"A deck holds {MAX_DECK:,} cards at most.")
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
        raise BadInput(f"The cards come to more than {MAX_BYTES >> 20} MB. Split the deck.")
    language = Counter(card.language for card in cards).most_common(1)[0][0]
    return Packed(title, language, len(cards), stored)
