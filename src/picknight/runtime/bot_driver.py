"""Moves a room's bots. Each move has one command id, so it counts once however many try it."""

from random import Random

from picknight.engine import Actor, Command, Millis, PlayerId, Refused
from picknight.room import playing
from picknight.room.commands import Play
from picknight.room.events import RoomEvent
from picknight.room.game import Bots
from picknight.room.state import Room
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.services import Services, logger

_Seat = tuple[int, PlayerId, str]


class BotDriver:
    def __init__(self, services: Services, writer: RoomWriter) -> None:
        self._services, self._writer = services, writer
        self._thinking: set[str] = set()

    def nudge(self) -> None:
        room = self._writer.state
        if (match := room.match) is None or (bots := match.game.bots) is None:
            return
        for seat in playing.bots_to_move(room):
            table, player, _ = seat
            view = match.rules.view(match.tables[table], Actor.alone(player))
            id = f"bot:{match.number}:{player}:{bots.decision(view)}"
            if id not in self._thinking:
                self._thinking.add(id)
                self._services.spawn(self._move(id, match.number, bots, seat, view))

    async def _move(self, id: str, game: int, bots: Bots, seat: _Seat, view: object) -> None:
        inputs, (_, player, bot) = self._services.inputs, seat

        def decide(room: Room, now: Millis) -> list[RoomEvent]:
            if seat not in playing.bots_to_move(room):
                raise Refused("not-now", "the table is no longer waiting on this bot")
            actor = Actor(player, (player,), stand_in=player in room.members)
            return playing.play(room, actor, Play(game, move), now, inputs)

        try:
            move = await self._choose(bots, bot, view, Random(inputs.random.getrandbits(64)))
            await self._writer.commit(id, decide)
        finally:
            self._thinking.discard(id)

    async def _choose(self, bots: Bots, bot: str, view: object, chance: Random) -> Command:
        if not bots.is_slow(bot):
            return bots.move(bot, view, chance)
        # Twice, since a worker that was killed is replaced by the next job.
        for _ in range(2):
            try:
                return await self._services.bot_workers.run(bots.move, bot, view, chance)
            except Exception as error:
                failure = type(error).__name__
        logger.warning("The %s bot could not think (%s), so it made a quick move", bot, failure)
        return bots.quick_move(view, chance)
