"""What the word game reads and writes in a running server."""

import asyncio

from picknight import words
from picknight.games.pick_n_choose.decks import library
from picknight.games.pick_n_choose.decks.trial_store import TrialRecorder, priced_builtin
from picknight.games.pick_n_choose.lobby.messages import UseDeck
from picknight.games.pick_n_choose.lobby.room_cards import LoadedCards
from picknight.games.pick_n_choose.lobby.settings import ID
from picknight.games.pick_n_choose.state import Party
from picknight.room.commands import Play, RoomCommand
from picknight.room.state import Room
from picknight.runtime.game_service import GameService, RoomWatcher
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.services import Services


class PartyService(GameService):
    belongings = (library.LABELS,)

    def __init__(self, services: Services) -> None:
        self._services = services
        self._languages: set[str] = set()

    async def load(self) -> LoadedCards:
        return LoadedCards((await priced_builtin(self._services.log)).cards)

    async def load_for(self, room: Room, device: int, command: RoomCommand) -> LoadedCards | None:
        if isinstance(command, UseDeck):
            key = next((key for key, number in room.keys.items() if number == device), "")
            decks = await library.for_room(self._services, command.deck, key)
            return LoadedCards(self._services.inputs.loaded[ID].builtin, decks)
        party = room.match.tables[0] if room.match and isinstance(command, Play) else None
        if isinstance(party, Party) and party.style.typing:
            await self._load_languages({slot.card.language for slot in party.turn.slots} or {"en"})
        return None

    def watchers(self, room: LiveRoom) -> list[RoomWatcher]:
        return [TrialRecorder(room.writer.id, self._services)]

    async def _load_languages(self, languages: set[str]) -> None:
        for language in languages - self._languages:
            await asyncio.to_thread(words.load_language, language)
            self._languages.add(language)
