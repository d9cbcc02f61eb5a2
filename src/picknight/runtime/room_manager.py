"""All the rooms that this process serves, and the tick that keeps their time."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial, reduce

from picknight.engine import Millis, Refused
from picknight.room import lobby
from picknight.room.applying import apply, unopened
from picknight.room.commands import ChangeSettings
from picknight.room.events import DeviceArrived, RoomEvent, RoomOpened
from picknight.runtime import rows
from picknight.runtime.codes import new_code, read_code
from picknight.runtime.database_presence import DatabasePresence
from picknight.runtime.live_room import SWEEP_EVERY, LiveRoom
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.services import Services, logger
from picknight.store.log import Conflict, LogPosition, Row, Unavailable

TICK = 250
BEAT_EVERY = 1_000
POLL_EVERY = 1_000
IDLE_AFTER = 60_000


class RoomManager:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, LiveRoom] = {}
        self._underway: set[tuple[str, str]] = set()
        self._beaten_at = self._polled_at = self._swept_at = services.clock.now()
        self._presence = DatabasePresence(services, self.rooms)

    async def create(
        self,
        key: str,
        *,
        tv: bool,
        settings: ChangeSettings | None,
        code: str | None = None,
        language: str = "en",
    ) -> str:
        """Store a new room, owned by the device with that key. It gets that code, if it is free."""
        games, inputs = self.services.games, self.services.inputs
        # Each clash lengthens the code, so a crowded server's codes stay hard to guess.
        for length in range(4, 12):
            code = code if code and length == 4 else new_code(inputs.random, length)
            events: list[RoomEvent] = [
                RoomOpened(code, games.first_settings(language)),
                DeviceArrived(1, key, tv),
            ]
            if settings is not None:
                room = reduce(apply, events, unopened(games))
                events += lobby.decide(room, room.devices[1], settings, inputs)
            first = Row(1, "#1", self.services.clock.now(), rows.encode(events))
            with suppress(Conflict):
                await self.services.log.create_room(secrets.token_hex(12), code, first)
                return code
        raise Refused("busy", "no free room code was found: try again")

    async def find(self, typed_code: str) -> LiveRoom:
        """The room that holds the code, brought up to the present."""
        id = await self.services.log.find_room(read_code(typed_code))
        if id is None:
            raise Refused("no-such-room", "no room has that code")
        room = self._in_memory(id)
        room.visited = True
        await room.writer.settle()
        if not room.writer.seq:
            raise Refused("no-such-room", "that room has been cleared away")
        return room

    async def look_up(self, id: str) -> LiveRoom | None:
        """A stored room, with a code or without. Looking at it does not count as using it."""
        if not await self.services.log.read(id, 0, 1):
            return None
        room = self._in_memory(id)
        await room.writer.settle()
        return room if room.writer.seq else None

    async def delete(self, room: LiveRoom) -> None:
        """With all its games and pictures. Whoever is in it is turned out, by every process."""
        await self.services.log.delete_room(room.writer.id)
        room.announce_deletion()
        self.turn_out(room)

    def turn_out(self, room: LiveRoom) -> None:
        room.turn_out()
        if self.rooms.get(room.writer.id) is room:
            self.rooms.pop(room.writer.id).close()

    def _in_memory(self, id: str) -> LiveRoom:
        if (room := self.rooms.get(id)) is None:
            room = self.rooms[id] = LiveRoom(id, self.services)
        room.used_at = self.services.clock.now()
        return room

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK / 1000)
            try:
                self.tick()
            except Exception:
                logger.exception("A tick failed")

    def tick(self) -> None:
        """Start whatever is due. It never waits, so one slow room delays no other."""
        now = self.services.clock.now()
        timed = []
        for id, room in self.rooms.items():
            if room.writer.deadline is not None:
                timed.append(room)
                if room.writer.deadline <= room.writer.now():
                    room.look_again()
            if room.alarm is not None and room.alarm[0] <= room.writer.now():
                ring, room.alarm = room.alarm[1], None
                ring()
            if room.relay.active and room.relay.needs_tending:
                self._once("tend", id, room.relay.tend)
        # With `abs`, a clock that is set back brings each round forward, never puts it off.
        if timed and abs(now - self._beaten_at) >= BEAT_EVERY:
            self._beaten_at = now
            self._once("beat", "", lambda: self._beat(timed))
        if not self.services.alone and abs(now - self._polled_at) >= POLL_EVERY:
            self._polled_at = now
            self._once("poll", "", self._poll)
        if abs(now - self._swept_at) >= SWEEP_EVERY:
            self._swept_at = now
            self._sweep(now)

    async def close(self) -> None:
        """Leave everything stored, with running timers as they stand."""
        with suppress(Unavailable, Refused):
            await self._beat(
                [room for room in self.rooms.values() if room.writer.deadline is not None]
            )
            for room in list(self.rooms.values()):
                await room.relay.tend()
            await self._presence.leave()
        await self.services.close()

    def _sweep(self, now: Millis) -> None:
        presence_known = self.services.alone or self._presence.answered
        if not self.services.alone:
            self._once("clock", "", lambda: self.services.clock.set_by(self.services.log))
            self._once("roll", "", self._presence.take)
        for id, room in list(self.rooms.items()):
            if room.viewers or room.used_at > now:
                room.used_at = now
            if now - room.used_at < IDLE_AFTER or room.writer.busy or room.relay.unsaved:
                room.sweep(presence_known=presence_known)
            else:
                # With nobody left to play, a running timer stops beating and so is paused.
                self.rooms.pop(id).close()

    async def _poll(self) -> None:
        """Find, in one query, whatever the bus did not bring."""
        positions = []
        for id, room in self.rooms.items():
            if room.viewers or room.writer.deadline is not None:
                positions += [LogPosition(id, None, room.writer.seq + 1), *room.relay.positions]
        for id, surface, next in await self.services.log.with_news(positions):
            if (found := self.rooms.get(id)) is None:
                continue
            if surface is not None:
                self._once(surface, id, partial(found.relay.load, surface))
            elif found.writer.seq < next:
                found.look_again()

    async def _beat(self, rooms: list[LiveRoom]) -> None:
        now = self.services.clock.now()
        served: dict[Millis, list[RoomWriter]] = defaultdict(list)
        for room in rooms:
            # A beat must never paper over an outage that has yet to pause the room.
            if room.writer.served_up_to(room.writer.now()):
                served[room.writer.ahead].append(room.writer)
            else:
                room.look_again()
        # One write, unless the clock was set back: then rooms keep times of their own.
        for ahead, writers in served.items():
            await self.services.log.beat([writer.id for writer in writers], now + ahead)
            for writer in writers:
                writer.beat = max(writer.beat, now + ahead)

    def _once(self, kind: str, id: str, chore: Callable[[], Awaitable[None]]) -> None:
        """Start the chore, unless its last run is still waiting on the database."""

        async def run() -> None:
            try:
                await chore()
            finally:
                self._underway.discard((kind, id))

        if (kind, id) not in self._underway:
            self._underway.add((kind, id))
            self.services.spawn(run())
