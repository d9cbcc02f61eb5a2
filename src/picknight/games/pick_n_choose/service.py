"""What the word game reads and writes in a running server."""

import asyncio

from msgspec.structs import replace

from picknight import words
from picknight.games.pick_n_choose.commands import TurnTimer
from picknight.games.pick_n_choose.dealt_words import DealtWordsRecorder, last_dealt
from picknight.games.pick_n_choose.decks import builtin, library
from picknight.games.pick_n_choose.decks.trial_store import TrialRecorder, priced_builtin
from picknight.games.pick_n_choose.lobby import piles
from picknight.games.pick_n_choose.lobby.messages import UseDeck
from picknight.games.pick_n_choose.lobby.room_cards import LoadedCards, cards_of
from picknight.games.pick_n_choose.lobby.settings import ID
from picknight.games.pick_n_choose.packs import PACKS
from picknight.games.pick_n_choose.partner.driver import PartnerDriver
from picknight.games.pick_n_choose.partner.knowledge import words_of
from picknight.games.pick_n_choose.partner.sight.worker import ModelWorker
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
        self.model = ModelWorker(services, services.options.get("partner_model", "not-installed"))

    async def load(self) -> LoadedCards:
        standard = await priced_builtin(self._services.log)
        if self._services.options.get("partner_expected"):
            self.model.prepare(words_of(["standard"]))
        packs = {id: builtin(id).cards for id in PACKS}
        return LoadedCards(packs | {"standard": standard.cards}, partner_sees=self.model.installed)

    async def load_for(self, room: Room, device: int, command: RoomCommand) -> LoadedCards | None:
        services = self._services
        loaded: LoadedCards = services.inputs.loaded[ID]
        if isinstance(command, UseDeck):
            key = next((key for key, number in room.keys.items() if number == device), "")
            return replace(
                loaded, decks=await library.for_room(services, command.deck, key, room.code)
            )
        party = room.match.tables[0] if room.match else None
        if not isinstance(party, Party) or not isinstance(command, Play):
            return None
        # The deal judges guests' words too, to learn who wrote a card.
        if party.style.typing or cards_of(room).words:
            # Before the deal, any card may come, and no dictionary must load while the sand runs.
            dealt = {slot.card.language for slot in party.turn.slots}
            await self._load_languages(dealt or piles.languages(room, services.inputs))
        if isinstance(command.move, TurnTimer):
            return replace(loaded, last_dealt=await last_dealt(services.log, room))
        return None

    def watchers(self, room: LiveRoom) -> list[RoomWatcher]:
        return [
            TrialRecorder(room.writer.id, self._services),
            DealtWordsRecorder(self._services),
            PartnerDriver(room, self._services, self.model),
        ]

    def close(self) -> None:
        self.model.close()

    async def _load_languages(self, languages: set[str]) -> None:
        for language in languages - self._languages:
            await asyncio.to_thread(words.load_language, language)
            self._languages.add(language)
