"""The words that an owner's rooms have dealt, so that next week's game deals others."""

import msgspec

from picknight.engine import Millis, Value
from picknight.games.pick_n_choose.lobby.room_cards import cards_of
from picknight.room.state import Room
from picknight.runtime import rows
from picknight.runtime.saver import Saver
from picknight.runtime.services import Services
from picknight.store.log import Document, EventLog

KIND = "dealt-words"
VERSION = 1
MOST_WORDS = 5_000
"""For one owner: the latest, which are 125 games' worth."""


class _Dealt(Value, frozen=True):
    """By word: when the game that last dealt it began."""

    v: int
    words: dict[str, Millis]


_decoder = msgspec.json.Decoder(_Dealt)


async def last_dealt(log: EventLog, room: Room) -> dict[str, Millis]:
    """When each word was last dealt, in any room of this room's owners."""
    latest: dict[str, Millis] = {}
    for key in room.owner_keys:
        for word, at in _words(await log.get_document(KIND, key)).items():
            latest[word] = max(at, latest.get(word, 0))
    return latest


async def forget(log: EventLog, key: str) -> None:
    await log.delete_document(KIND, key)


class DealtWordsRecorder:
    """Stores each deal after it has been answered. One that a crash loses may merely come again."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._known: dict[str, int] | None = None
        self._game, self._began = 0, 0
        self._unsaved: dict[str, dict[str, Millis]] = {}
        self._saver = Saver(services, self._save)

    def notice(self, room: Room) -> None:
        known, self._known = self._known, cards_of(room).times_dealt
        if known is None or known is self._known:
            return
        # A game's words share one time, or they would come back in the same order.
        if room.last_game != self._game:
            self._game, self._began = room.last_game, self._services.clock.now()
        new = {word: self._began for word, times in self._known.items() if times != known.get(word)}
        for key in room.owner_keys:
            self._unsaved[key] = self._unsaved.get(key, {}) | new
        self.sweep()

    def sweep(self) -> None:
        if self._unsaved:
            self._saver.start()

    async def _save(self) -> None:
        log = self._services.log
        while self._unsaved:
            key, new = next(iter(self._unsaved.items()))
            stored = await log.get_document(KIND, key)
            words = sorted((_words(stored) | new).items(), key=lambda item: item[1])
            body = msgspec.json.encode(_Dealt(VERSION, dict(words[-MOST_WORDS:])))
            before = stored.body if stored else None
            swapped = await log.swap_document(Document(KIND, key, key, body), before)
            if swapped and self._unsaved[key] is new:
                del self._unsaved[key]


def _words(stored: Document | None) -> dict[str, Millis]:
    return rows.read(stored.body, _decoder, VERSION).words if stored else {}
