"""Moves a room's bots. Each pick has one command id, so it counts once however many try it."""

from random import Random

from picknight.engine import Actor, Millis, PlayerId, Refused
from picknight.games import pick_and_pass
from picknight.games.pick_and_pass.bots import BotName, choose
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.views import DraftView
from picknight.room import playing
from picknight.room.commands import Play
from picknight.room.events import RoomEvent
from picknight.room.state import Room
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.services import Services, logger

_QUICK = ("random", "greedy")


class BotDriver:
    def __init__(self, services: Services, writer: RoomWriter) -> None:
        self._services, self._writer = services, writer
        self._thinking: set[str] = set()

    def nudge(self) -> None:
        room = self._writer.state
        if room.match is None or not room.match.bots:
            return
        for table, player, bot in playing.bots_to_move(room):
            draft = room.match.tables[table]
            assert isinstance(draft, Draft)
            id = f"bot:{room.match.number}:{player}:{draft.round}"
            if id not in self._thinking:
                self._thinking.add(id)
                self._services.spawn(self._move(id, room.match.number, table, draft, player, bot))

    async def _move(
        self, id: str, game: int, table: int, draft: Draft, player: PlayerId, bot: BotName
    ) -> None:
        actor, inputs = Actor.alone(player), self._services.inputs
        view, chance = pick_and_pass.view(draft, actor), Random(inputs.random.getrandbits(64))

        def decide(room: Room, now: Millis) -> list[RoomEvent]:
            if (table, player, bot) not in playing.bots_to_move(room):
                raise Refused("not-now", "the table is no longer waiting on this bot")
            return playing.play(room, actor, Play(game, PickCard(view.round, card)), now, inputs)

        try:
            card = await self._choose(bot, view, chance)
            await self._writer.commit(id, decide)
        finally:
            self._thinking.discard(id)

    async def _choose(self, bot: BotName, view: DraftView, chance: Random) -> Card:
        if bot in _QUICK:
            return choose(bot, view, chance)
        # Twice, since a worker that was killed is replaced by the next job.
        for _ in range(2):
            try:
                return await self._services.bot_workers.run(choose, bot, view, chance)
            except Exception as error:
                failure = type(error).__name__
        logger.warning("The %s bot could not think (%s), so it picked greedily", bot, failure)
        return choose("greedy", view, chance)
