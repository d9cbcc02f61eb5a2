"""Seats a `Partner` in a running room: shows it its view, keeps its time and makes its moves."""

import asyncio
from random import Random

from picknight import words
from picknight.engine import Actor, Millis, Refused
from picknight.games.pick_n_choose.partner import clues
from picknight.games.pick_n_choose.partner.knowledge import Words
from picknight.games.pick_n_choose.partner.player import Partner, Plan
from picknight.games.pick_n_choose.partner.sight.worker import ModelWorker
from picknight.games.pick_n_choose.partner.status import words_in
from picknight.games.pick_n_choose.state import Party
from picknight.games.pick_n_choose.views import PartyView, view
from picknight.room import playing
from picknight.room.commands import Play
from picknight.room.events import RoomEvent
from picknight.room.state import Room
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.services import Services


def seats_view(room: Room) -> PartyView | None:
    """What the partner sees, if it is in a running game: as much as a person in its seat."""
    party = room.running.tables[0] if room.running else None
    if not isinstance(party, Party) or party.partner is None:
        return None
    return view(party, Actor.alone(party.partner))


class PartnerDriver:
    """Every process that serves the room has one. A move counts for whichever makes it first."""

    def __init__(self, room: LiveRoom, services: Services, model: ModelWorker) -> None:
        self._room, self._services, self._model = room, services, model
        self._game = 0
        self._partner: Partner | None = None
        self._asked: str | None = None
        self._moving = self._looking = False

    def notice(self, room: Room) -> None:
        if (seen := seats_view(room)) is None:
            self._partner, self._game = None, 0
        elif self._game != room.last_game:
            self._partner, self._game = None, room.last_game
            self._services.spawn(self._sit_down(room, seen))
        if seen is None or (partner := self._partner) is None:
            self._room.alarm = None
            return
        partner.see(seen, room.game_time(self._room.writer.now()))
        if (clue := partner.clue) != self._asked:
            self._asked = clue if isinstance(clue, str) else None
            if isinstance(clue, str):
                self._services.spawn(self._read(partner, clue))
        self._wake()

    def sweep(self) -> None:
        if self._partner is not None:
            self._model.prepare(self._partner.words)
            self._wake()

    async def look(self, picture: bytes) -> None:
        """At the surface in play. Raises `Refused`, or `BadInput` for a damaged picture."""
        partner, seen = self._partner, seats_view(self._room.writer.state)
        if partner is None or seen is None or not isinstance(clue := partner.clue, tuple):
            raise Refused("not-watching", "the partner is not guessing at this surface")
        if self._looking:
            raise Refused("slow-down", "the partner is still looking at a picture", wait=1000)
        material = seen.slots[clue[1]].material
        assert material is not None
        self._looking = True
        try:
            likeness = await self._model.likeness(partner.words, material, picture)
        finally:
            self._looking = False
        partner.consider(clue, likeness)
        self._wake()

    async def _sit_down(self, room: Room, seen: PartyView) -> None:
        known = await asyncio.to_thread(_prepared, room)
        if self._game == room.last_game and seen.partner is not None:
            chance = Random(self._services.inputs.random.getrandbits(64))
            self._partner = Partner(seen.partner, known, chance)
            self._model.prepare(known)
            self.notice(self._room.writer.state)

    async def _read(self, partner: Partner, clue: str) -> None:
        partner.consider(clue, await self._model.likeness(partner.words, "text", clue))
        self._wake()

    def _wake(self) -> None:
        """Move now, or set the room's alarm for when it is time to."""
        room, partner, self._room.alarm = self._room.writer.state, self._partner, None
        if partner is None or room.paused or self._moving or (plan := partner.plan()) is None:
            return
        if plan.at > room.game_time(self._room.writer.now()):
            self._room.alarm = plan.at + room.paused_for, self._wake
        else:
            self._moving = True
            self._services.spawn(self._move(partner, Play(self._game, plan.move), plan))

    async def _move(self, partner: Partner, play: Play, plan: Plan) -> None:
        def decide(room: Room, now: Millis) -> list[RoomEvent]:
            seen = seats_view(room)
            if seen is None or partner.situation(seen) != plan.situation:
                return []
            return playing.play(room, Actor.alone(partner.me), play, now, inputs)

        try:
            inputs = await self._room.inputs_for(0, play)
            await self._room.writer.commit(None, decide)
        finally:
            self._moving = False
        # One that failed is tried again by the next sweep.
        if (after := partner.plan()) is None or after.situation != plan.situation:
            self._wake()


def _prepared(room: Room) -> Words:
    words.load_language("en")
    clues.index_of_terms()
    return words_in(room)
