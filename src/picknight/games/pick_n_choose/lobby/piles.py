"""The piles of cards that a room deals from."""

from collections.abc import Sequence

from picknight.engine.text import word_key
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.dealer import Dealer
from picknight.games.pick_n_choose.lobby.room_cards import cards_of
from picknight.games.pick_n_choose.lobby.settings import ID, settings_of
from picknight.room.inputs import Inputs
from picknight.room.state import Room


def dealer(room: Room, inputs: Inputs) -> Dealer:
    settings, kept, builtin = settings_of(room), cards_of(room), inputs.loaded[ID].builtin
    chosen: list[Sequence[Card]] = [builtin if settings.builtin_deck else (), _guests_cards(room)]
    return Dealer(
        inputs.random,
        [pile for pile in (*chosen, *(deck.cards for deck in kept.decks)) if pile],
        builtin,
        kept.times_dealt,
        top_up=settings.shortage == "top-up",
    )


def card_count(room: Room, inputs: Inputs) -> int:
    """A word that two guests added counts twice, or the count would give their secret away."""
    settings, kept = settings_of(room), cards_of(room)
    guests = sum(map(len, kept.words.values())) * settings.guest_words
    builtin = len(inputs.loaded[ID].builtin) * settings.builtin_deck
    return sum(len(deck.cards) for deck in kept.decks) + guests + builtin


def _guests_cards(room: Room) -> list[Card]:
    if not (settings := settings_of(room)).guest_words:
        return []
    cards: dict[str, Card] = {}
    for player, words in sorted(cards_of(room).words.items()):
        for word in words:
            earlier = cards.get(key := word_key(word))
            authors = (*(earlier.authors if earlier else ()), player)
            cards[key] = Card(word, DEFAULT_POINTS, language=settings.language, authors=authors)
    return list(cards.values())
