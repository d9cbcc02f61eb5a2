"""Recording how cards fared, and the built-in deck's prices as the operator has applied them."""

import hashlib

import msgspec
from msgspec.structs import replace

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks import Deck, builtin
from picknight.games.pick_n_choose.decks.library import LABELS, TRIALS
from picknight.games.pick_n_choose.decks.prices import Points
from picknight.games.pick_n_choose.decks.trials import trials_of
from picknight.games.pick_n_choose.state import Party, Turn
from picknight.room.state import Room
from picknight.runtime.rows import version_of
from picknight.runtime.saver import Saver
from picknight.runtime.services import Services
from picknight.store.log import Document, EventLog

BUILTIN = "builtin"

_PRICES = "deck-prices"


class _Prices(Value, frozen=True):
    v: int
    points: dict[str, Points]


class TrialRecorder:
    """Stores each closed turn of a room, after the move that closed it has been answered.

    A turn has one id, so every process may store it, and does so again on loading the room: that
    makes up for a crash, and counts nothing twice.
    """

    def __init__(self, room: str, services: Services) -> None:
        self._room, self._services = room, services
        self._noticed = (0, 0)
        self._unsaved: list[tuple[int, Turn]] = []
        self._saver = Saver(services, self._save)

    def notice(self, room: Room) -> None:
        if room.match is None or not isinstance(party := room.match.tables[0], Party):
            return
        # A bot's knack for a word says nothing of how hard people find it.
        if party.partner is not None:
            return
        game, closed = room.match.number, len(party.closed)
        if closed and (game, closed) > self._noticed:
            for turn in party.turns[:closed]:
                if (game, turn.number) > self._noticed:
                    self._unsaved.append((game, turn))
            self._noticed = game, closed
            self.sweep()

    def sweep(self) -> None:
        """Store whatever is waiting, as after the database has been away."""
        if self._unsaved:
            self._saver.start()

    async def _save(self) -> None:
        while self._unsaved:
            game, turn = self._unsaved[0]
            await self._store(game, turn)
            del self._unsaved[0]

    async def _store(self, game: int, turn: Turn) -> None:
        log = self._services.log
        for deck, trials in trials_of(turn).items():
            # A room plays on with its copy of a deck that has been deleted.
            if deck == BUILTIN or await log.get_document(LABELS, deck):
                name = f"{self._room} {game} {turn.number} {deck}"
                id = hashlib.sha256(name.encode()).hexdigest()[:32]
                await log.swap_document(
                    Document(TRIALS, id, deck, msgspec.json.encode(trials)), None
                )


async def recorded_turns(log: EventLog, deck: str) -> list[bytes]:
    return [document.body for document in await log.list_documents(TRIALS, deck)]


async def priced_builtin(log: EventLog) -> Deck:
    """The built-in deck, at the prices that have been applied."""
    stored = await log.get_document(_PRICES, BUILTIN)
    if stored is None:
        return builtin()
    if version_of(stored.body) > 1:
        raise BadInput("The built-in deck's prices are from a newer release of Picknight.")
    return builtin_at(msgspec.json.decode(stored.body, type=_Prices).points)


def builtin_at(points: dict[str, Points]) -> Deck:
    cards = (replace(c, points=c.points | points.get(c.word, {})) for c in builtin().cards)
    return replace(builtin(), cards=tuple(cards))


async def set_builtin_prices(log: EventLog, points: dict[str, Points]) -> None:
    """In place of any that were applied before. Servers take them up when they next start."""
    await log.put_document(Document(_PRICES, BUILTIN, "", msgspec.json.encode(_Prices(1, points))))
