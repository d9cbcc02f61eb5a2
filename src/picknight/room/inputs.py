"""What a room is handed from outside, and the piles of cards that it deals from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card, word_key
from picknight.games.pick_n_choose.dealer import Dealer
from picknight.room.state import Room


@dataclass(frozen=True)
class Inputs:
    """`decks` holds, by id, the title and cards of a kept deck that the sender may use."""

    random: Random
    builtin: Sequence[Card]
    decks: Mapping[str, tuple[str, Sequence[Card]]] = field(default_factory=dict)


def piles(room: Room, builtin: Sequence[Card]) -> list[Sequence[Card]]:
    chosen = [builtin if room.settings.builtin_deck else (), _guests_cards(room)]
    return [pile for pile in (*chosen, *(deck.cards for deck in room.decks)) if pile]


def card_count(room: Room, builtin: Sequence[Card]) -> int:
    """A word that two guests added counts twice, or the count would give their secret away."""
    settings = room.settings
    guests = sum(len(member.words) for member in room.members.values())
    kept = sum(len(deck.cards) for deck in room.decks)
    return kept + guests * settings.guest_words + len(builtin) * settings.builtin_deck


def dealer(room: Room, inputs: Inputs) -> Dealer:
    return Dealer(
        inputs.random,
        piles(room, inputs.builtin),
        inputs.builtin,
        room.times_dealt,
        top_up=room.settings.shortage == "top-up",
    )


def _guests_cards(room: Room) -> list[Card]:
    if not room.settings.guest_words:
        return []
    cards: dict[str, Card] = {}
    for member in room.members.values():
        for word in member.words:
            earlier = cards.get(key := word_key(word))
            authors = (*(earlier.authors if earlier else ()), member.id)
            cards[key] = Card(
                word, DEFAULT_POINTS, language=room.settings.language, authors=authors
            )
    return list(cards.values())
