"""The decks and guests' words that a room holds, and the commands that change them."""

from collections.abc import Mapping, Sequence

from msgspec import field
from msgspec.structs import replace

from picknight.engine import Millis, PlayerId, Refused, Value
from picknight.engine.text import tidy, word_key
from picknight.games.pick_n_choose.cards import MAX_DECK, MAX_WORD, Card
from picknight.games.pick_n_choose.events import TimerTurned
from picknight.games.pick_n_choose.lobby.messages import (
    DeckAdded,
    DeckAddedAgain,
    DeckDropped,
    WordsAdded,
)
from picknight.games.pick_n_choose.lobby.settings import ID, settings_of
from picknight.games.pick_n_choose.packs import PACKS, PackId
from picknight.room.events import LineHidden, MemberLeft, Played, RoomEvent
from picknight.room.masking import masked
from picknight.room.state import Room

MAX_GUEST_WORDS = 10
MAX_DECKS = 10


class LoadedCards(Value, frozen=True):
    """What the game's service reads. `decks` holds, by id, a kept deck that the sender may use.

    `last_dealt` says when a word last came up in any room of this room's owners.
    """

    packs: Mapping[PackId, Sequence[Card]]
    decks: Mapping[str, tuple[str, Sequence[Card]]] = field(default_factory=dict)
    last_dealt: Mapping[str, Millis] = field(default_factory=dict)
    partner_sees: bool = False


class RoomCards(Value, frozen=True):
    """`times_dealt` gives, for a word, the trip through the decks in which it was last dealt."""

    words: dict[PlayerId, tuple[str, ...]] = field(default_factory=dict)
    decks: tuple[DeckAdded, ...] = ()
    times_dealt: dict[str, int] = field(default_factory=dict)
    last_deck: int = 0
    copies: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    """By id, the cards last stored for each deck, even one that has been dropped."""


def cards_of(room: Room) -> RoomCards:
    cards: RoomCards = room.lobbies[ID]
    return cards


def chosen_languages(room: Room) -> set[str]:
    """A `language` of English may only be the default, so alone it says nothing."""
    settings = settings_of(room)
    chosen = {PACKS[id].language for id in settings.packs if settings.builtin_deck}
    chosen |= {card.language for deck in cards_of(room).decks for card in deck.cards[:1]}
    if settings.guest_words or settings.language != "en":
        chosen.add(settings.language)
    return chosen


def apply(kept: RoomCards, event: RoomEvent) -> RoomCards:
    match event:
        case Played(event=TimerTurned(cards)):
            keys = (word_key(card.word) for card in cards)
            # A word that came late catches up at once, or it would be dealt turn after turn.
            most = max(kept.times_dealt.values(), default=0)
            dealt = {key: max(kept.times_dealt.get(key, 0) + 1, most) for key in keys}
            return replace(kept, times_dealt=kept.times_dealt | dealt)
        case WordsAdded(player, words):
            return replace(kept, words=kept.words | {player: words})
        case MemberLeft(player):
            return replace(kept, words=kept.words | {player: ()})
        case LineHidden(text):
            left = {who: tuple(w for w in own if w != text) for who, own in kept.words.items()}
            return replace(kept, words=left)
        case DeckAdded(number, id, _, copy):
            copies = kept.copies | {id: copy}
            return replace(kept, decks=(*kept.decks, event), last_deck=number, copies=copies)
        case DeckAddedAgain(number, id, title):
            return apply(kept, DeckAdded(number, id, title, kept.copies[id]))
        case DeckDropped(number):
            return replace(kept, decks=tuple(d for d in kept.decks if d.number != number))
    return kept


def add_words(room: Room, player: PlayerId | None, typed: Sequence[str]) -> list[RoomEvent]:
    if player is None:
        raise Refused("not-playing", "take a seat before adding words")
    if not settings_of(room).guest_words:
        raise Refused("guest-words-off", "the owner has not asked for everyone's words")
    if room.members[player].muted:
        raise Refused("muted", "the owner has muted this player")
    words = {word_key(word): word for word in map(tidy, typed) if word}
    if len(words) > MAX_GUEST_WORDS:
        raise Refused("many-words", f"add {MAX_GUEST_WORDS} words at most", most=MAX_GUEST_WORDS)
    if any(len(word) > MAX_WORD for word in words.values()):
        raise Refused("long-word", f"a word has at most {MAX_WORD} characters", most=MAX_WORD)
    return [WordsAdded(player, tuple(masked(room, word) for word in words.values()))]


def use_deck(kept: RoomCards, id: str, loaded: LoadedCards) -> list[RoomEvent]:
    if id not in loaded.decks:
        raise Refused("no-such-deck", "there is no such deck, or it is not yours to use")
    title, cards = loaded.decks[id]
    others = [deck for deck in kept.decks if deck.id != id]
    if len(others) >= MAX_DECKS or len(cards) + sum(len(d.cards) for d in others) > MAX_DECK:
        raise Refused("many-cards", f"a room mixes at most {MAX_DECKS} decks and {MAX_DECK} cards")
    number, copy = kept.last_deck + 1, tuple(replace(card, deck=id) for card in cards)
    stored = kept.copies.get(id) == copy
    return [
        *(DeckDropped(deck.number) for deck in kept.decks if deck.id == id),
        DeckAddedAgain(number, id, title) if stored else DeckAdded(number, id, title, copy),
    ]


def drop_deck(kept: RoomCards, number: int) -> list[RoomEvent]:
    if all(deck.number != number for deck in kept.decks):
        raise Refused("no-such-deck", "that deck is not in this room")
    return [DeckDropped(number)]
