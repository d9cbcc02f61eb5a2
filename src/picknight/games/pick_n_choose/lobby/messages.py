"""The word game's commands and events between games."""

from typing import Annotated

from msgspec import Meta

from picknight.engine import PlayerId
from picknight.games.pick_n_choose.cards import Card
from picknight.room.commands import LobbyCommand
from picknight.room.events import LobbyEvent


class AddWords(LobbyCommand, frozen=True):
    """Set the uncovered seat's secret words, in place of any it added before."""

    words: tuple[str, ...]


class UseDeck(LobbyCommand, frozen=True):
    """Copy a kept deck into the room. Later edits need it to be used again."""

    rate = "upload"

    deck: Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]


class DropDeck(LobbyCommand, frozen=True):
    number: int


class WordsAdded(LobbyEvent, frozen=True):
    player: PlayerId
    words: tuple[str, ...]


class DeckAdded(LobbyEvent, frozen=True):
    number: int
    id: str
    title: str
    cards: tuple[Card, ...]


class DeckAddedAgain(LobbyEvent, frozen=True):
    """Its cards are those of the last `DeckAdded` with that `id`."""

    number: int
    id: str
    title: str


class DeckDropped(LobbyEvent, frozen=True):
    number: int
