"""The piles of cards that a room deals from."""

from collections.abc import Sequence

from picknight.engine import PlayerId
from picknight.engine.text import word_key
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.dealer import Dealer
from picknight.games.pick_n_choose.lobby.room_cards import LoadedCards, cards_of
from picknight.games.pick_n_choose.lobby.settings import ID, settings_of
from picknight.games.pick_n_choose.packs import PackId
from picknight.room.inputs import Inputs
from picknight.room.masking import masked
from picknight.room.state import Room


def dealer(room: Room, inputs: Inputs, host: PlayerId | None = None) -> Dealer:
    settings, kept, loaded = settings_of(room), cards_of(room), _loaded(inputs)
    piles = [*_packs(room, inputs), _guests_cards(room), *(deck.cards for deck in kept.decks)]
    junior = host in settings.juniors
    return Dealer(
        inputs.random,
        [loaded.packs["junior"]] if junior else [pile for pile in piles if pile],
        loaded.packs[settings.packs[0]],
        kept.times_dealt,
        top_up=settings.shortage == "top-up" and not junior,
        last_dealt=loaded.last_dealt,
    )


def languages(room: Room, inputs: Inputs) -> set[str]:
    """Those of all the cards that the room may deal."""
    deal = dealer(room, inputs)
    junior = _loaded(inputs).packs["junior"] if settings_of(room).juniors else ()
    return {card.language for pile in (*deal.decks, deal.reserve, junior) for card in pile}


def card_count(room: Room, inputs: Inputs) -> int:
    """A word that two guests added counts twice, or the count would give their secret away."""
    kept = cards_of(room)
    guests = len(_guests_words(room))
    builtin = sum(map(len, _packs(room, inputs)))
    return sum(len(deck.cards) for deck in kept.decks) + guests + builtin


def pack_sizes(inputs: Inputs) -> dict[PackId, int]:
    return {id: len(cards) for id, cards in _loaded(inputs).packs.items()}


def _loaded(inputs: Inputs) -> LoadedCards:
    loaded: LoadedCards = inputs.loaded[ID]
    return loaded


def _packs(room: Room, inputs: Inputs) -> list[Sequence[Card]]:
    settings = settings_of(room)
    return [_loaded(inputs).packs[id] for id in settings.packs if settings.builtin_deck]


def _guests_words(room: Room) -> list[tuple[PlayerId, str]]:
    """Masking may have come on since they were added. Nobody could act out a word of stars."""
    added = sorted(cards_of(room).words.items()) if settings_of(room).guest_words else []
    shown = ((player, masked(room, word)) for player, words in added for word in words)
    return [(player, word) for player, word in shown if word.strip("* .-!?") or "*" not in word]


def _guests_cards(room: Room) -> list[Card]:
    cards: dict[str, Card] = {}
    language = settings_of(room).language
    for player, word in _guests_words(room):
        earlier = cards.get(key := word_key(word))
        authors = (*(earlier.authors if earlier else ()), player)
        cards[key] = Card(word, DEFAULT_POINTS, language=language, authors=authors)
    return list(cards.values())
