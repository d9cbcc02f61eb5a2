"""The draft's one command, and its events."""

from typing import Annotated

from msgspec import Meta

from picknight.engine import Command, Millis, PlayerId, Tagged
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.variant import Variant


class PickCard(Command, frozen=True):
    """Keep a card of this round's hand. It can be changed until the last player has picked."""

    round: int
    card: Annotated[Card, Meta(max_length=20)]


class HandsDealt(Tagged, frozen=True):
    """The opening event. `pick_time` is the optional pick clock."""

    players: tuple[PlayerId, ...]
    variant: Variant
    hands: tuple[tuple[Card, ...], ...]
    at: Millis
    pick_time: Millis | None = None


class CardPicked(Tagged, frozen=True, omit_defaults=True):
    seat: int
    card: Card
    by_clock: bool = False
    by_stand_in: bool = False


class HandsPassed(Tagged, frozen=True):
    """All picks are shown. A hand that arrives with one card is kept without asking."""

    at: Millis


class DraftScored(Tagged, frozen=True):
    scores: tuple[int, ...]


Move = PickCard
Event = CardPicked | HandsPassed | DraftScored
