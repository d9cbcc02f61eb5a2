"""The word game between games: its settings, its cards and its sides."""

from typing import Any, assert_never

from picknight.engine import PlayerId, Value
from picknight.games.pick_n_choose.lobby import messages as m
from picknight.games.pick_n_choose.lobby import room_cards
from picknight.games.pick_n_choose.lobby.partner import line_up, partner_of
from picknight.games.pick_n_choose.lobby.piles import card_count, pack_sizes
from picknight.games.pick_n_choose.lobby.room_cards import RoomCards, cards_of
from picknight.games.pick_n_choose.lobby.seating import neutral, side_count
from picknight.games.pick_n_choose.lobby.settings import (
    ID,
    PartyChanges,
    PartySettings,
    checked,
    settings_of,
)
from picknight.games.pick_n_choose.packs import PackId, first_pack
from picknight.games.pick_n_choose.setup import CARDS_A_TURN, TARGET_A_TURN
from picknight.room.events import RoomEvent
from picknight.room.game import Lobby
from picknight.room.inputs import Inputs
from picknight.room.masking import masked
from picknight.room.state import Device, Room


class DeckView(Value, frozen=True):
    """`id` opens the kept deck to its owner alone."""

    number: int
    id: str
    title: str
    cards: int


class PackView(Value, frozen=True):
    id: PackId
    cards: int


class PartyLobbyFields(Value, frozen=True):
    """`target` is what two players would need. `packs` are all that there are to choose from."""

    neutral: PlayerId | None
    decks: tuple[DeckView, ...]
    cards: int
    cards_a_game: int
    target: int
    packs: tuple[PackView, ...]
    partner_team: int | None


class WordCount(Value, frozen=True):
    words: int


class OwnWords(Value, frozen=True):
    words: tuple[str, ...]


class PartyLobby(Lobby):
    settings = PartySettings
    changes = PartyChanges
    fields_type = PartyLobbyFields
    member_fields_type = WordCount
    own_fields_type = OwnWords
    commands = (m.AddWords, m.UseDeck, m.DropDeck)
    events = (m.WordsAdded, m.DeckAdded, m.DeckAddedAgain, m.DeckDropped)
    empty = RoomCards()

    def settings_for(self, language: str) -> dict[str, Any]:
        pack = first_pack(language)
        return {"packs": (pack,), "language": language} if pack else {}

    def check_settings(self, room: Room, changes: dict[str, Any]) -> dict[str, Any]:
        return checked(room, changes)

    def decide(
        self,
        room: Room,
        device: Device,
        command: m.AddWords | m.UseDeck | m.DropDeck,
        inputs: Inputs,
    ) -> list[RoomEvent]:
        match command:
            case m.AddWords(words):
                return room_cards.add_words(room, room.actor(device).player, words)
            case m.UseDeck(deck):
                room.require_owner(device)
                return room_cards.use_deck(cards_of(room), deck, inputs.loaded[ID])
            case m.DropDeck(number):
                room.require_owner(device)
                return room_cards.drop_deck(cards_of(room), number)
            case _:
                assert_never(command)

    def apply(self, kept: RoomCards, event: RoomEvent) -> RoomCards:
        return room_cards.apply(kept, event)

    def languages(self, room: Room) -> set[str]:
        return room_cards.chosen_languages(room)

    def fields(self, room: Room, inputs: Inputs) -> PartyLobbyFields:
        decks = cards_of(room).decks
        return PartyLobbyFields(
            neutral=neutral(room),
            decks=tuple(DeckView(d.number, d.id, d.title, len(d.cards)) for d in decks),
            cards=card_count(room, inputs),
            cards_a_game=CARDS_A_TURN * settings_of(room).turns * side_count(room),
            target=TARGET_A_TURN * settings_of(room).turns,
            packs=tuple(PackView(id, size) for id, size in pack_sizes(inputs).items()),
            partner_team=line_up(room)[-1].team if partner_of(room) else None,
        )

    def member_fields(self, room: Room, player: PlayerId) -> WordCount:
        return WordCount(len(cards_of(room).words.get(player, ())))

    def own_fields(self, room: Room, player: PlayerId | None) -> OwnWords:
        words = () if player is None else cards_of(room).words.get(player, ())
        return OwnWords(tuple(masked(room, word) for word in words))
