"""What the partner knows of a room's cards, and what it can do with them."""

from typing import Literal

from picknight.engine import Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity, Card
from picknight.games.pick_n_choose.lobby.partner import SHAPED, WORDED
from picknight.games.pick_n_choose.lobby.room_cards import cards_of
from picknight.games.pick_n_choose.lobby.settings import settings_of
from picknight.games.pick_n_choose.partner.knowledge import (
    MOST_OWN_WORDS,
    Words,
    clues_for,
    words_of,
)
from picknight.room.state import Room

Sight = Literal["ready", "studying", "not-installed", "download-failed", "stopped"]
Hindrance = Literal["acted", "props", "no-sight"]


class PartnerStatus(Value, frozen=True):
    """`percent` is how far it has got with studying. It guesses from a list of so many `words`.

    Of the `own_cards` in custom decks, it has `own_listed` in that list, and clues for `own_clued`.
    """

    sight: Sight
    percent: int
    cannot: dict[Activity, Hindrance]
    words: int
    own_cards: int
    own_listed: int
    own_clued: int


def words_in(room: Room) -> Words:
    """Not the guests' own words: they are few, and a wrong guess would give one away."""
    settings = settings_of(room)
    dealt = settings.packs if settings.builtin_deck else settings.packs[:1]
    return words_of([*dealt, "junior"] if settings.juniors else dealt, _own_cards(room))


def status_of(room: Room, words: Words, sight: Sight, percent: int) -> PartnerStatus:
    cannot: dict[Activity, Hindrance] = {a: "acted" for a in ACTIVITIES if a not in WORDED + SHAPED}
    if (props := settings_of(room).style.props) or sight != "ready":
        cannot |= dict.fromkeys(SHAPED, "props" if props else "no-sight")
    own = _own_cards(room)
    listed = own[:MOST_OWN_WORDS]
    clued = sum(bool(clues_for(card)) for card in listed)
    return PartnerStatus(sight, percent, cannot, len(words), len(own), len(listed), clued)


def _own_cards(room: Room) -> list[Card]:
    return [card for deck in cards_of(room).decks for card in deck.cards]
