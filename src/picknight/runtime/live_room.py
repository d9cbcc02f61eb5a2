"""A room in memory: its writer, its sockets, its bots and its live traffic, wired together."""

from collections.abc import Callable
from typing import assert_never

from picknight.engine import Millis, Refused
from picknight.room import membership, ownership
from picknight.room.commands import RoomCommand
from picknight.room.deciding import decide
from picknight.room.events import RoomEvent
from picknight.room.inputs import Inputs
from picknight.room.state import Room
from picknight.runtime import notices
from picknight.runtime.bot_driver import BotDriver
from picknight.runtime.media_relay import MediaRelay
from picknight.runtime.messages import encode
from picknight.runtime.nights import NightRecorder
from picknight.runtime.reaction_relay import ReactionRelay
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.rows import Unreadable
from picknight.runtime.services import Services
from picknight.runtime.stage_relay import StageRelay
from picknight.runtime.viewers import Peer, Viewers

SWEEP_EVERY = 3_000

OWNER_GRACE = 45_000
"""How long an owner with a seat may be away before a player is lent the controls."""

_MOST_WAITING = 2_000


class LiveRoom:
    def __init__(self, id: str, services: Services) -> None:
        self._services = services
        self.writer = RoomWriter(id, services, self._changed)
        self.viewers = Viewers(services)
        self.relay = StageRelay(services, self.writer, self.viewers, self._publish)
        self.reactions = ReactionRelay(self.writer, self.viewers, self._publish)
        self.media = MediaRelay(services, self.writer, self._publish)
        self._bots = BotDriver(services, self.writer)
        self.used_at: Millis = services.clock.now()
        self.visited = False
        """Whether it was opened by its code, and not only looked up among its owner's nights."""
        # Counted in sweeps, so that neither a sleeping laptop nor a clock being set counts.
        self._age: Millis = 0
        self._owner = 0
        self._owner_away: Millis = 0
        self._looking = self._stale = False
        self._waiting: list[notices.Touched | notices.Relayed] = []
        self.alarm: tuple[Millis, Callable[[], None]] | None = None
        """For a watcher that must act at a time of its own: when, and what to call then."""
        self.watchers = [w for game in services.of_games.values() for w in game.watchers(self)]
        self.watchers.append(NightRecorder(self.writer, services))
        if not services.alone:
            services.bus.subscribe(id, self._hear)

    def close(self) -> None:
        self._services.bus.unsubscribe(self.writer.id)

    def turn_out(self) -> None:
        self.viewers.dismiss_all(Refused("no-such-room", "this room has been cleared away"))

    def announce_deletion(self) -> None:
        self._publish(notices.Deleted())

    async def admit(self, key: str, *, tv: bool) -> int:
        """The number of the device with that key, which arrives now if it is new."""
        await self.writer.commit(None, lambda room, now: membership.arrive(room, key, tv=tv))
        if (device := self.writer.state.keys.get(key)) is None:
            raise Refused("removed", "this device was removed")
        return device

    def connect(self, peer: Peer, device: int) -> None:
        self.viewers.add(peer, device)
        self._presence_changed()
        # The process that this device has left may have died with a bot in mid-thought.
        self._bots.nudge()

    def disconnect(self, peer: Peer) -> None:
        self.viewers.discard(peer)
        self.media.forget(peer)
        self._presence_changed()

    async def do(self, device: int, id: str, command: RoomCommand) -> int:
        """The command's bytes, once it is stored and every socket here has been sent the result."""
        inputs = await self.inputs_for(device, command)
        return await self.writer.commit(
            f"{device}:{id}", lambda room, now: decide(room, device, command, now, inputs)
        )

    async def inputs_for(self, device: int, command: RoomCommand) -> Inputs:
        inputs = self._services.inputs
        for game, service in self._services.of_games.items():
            if (loaded := await service.load_for(self.writer.state, device, command)) is not None:
                inputs = Inputs(inputs.random, {**inputs.loaded, game: loaded})
        return inputs

    def look_again(self) -> None:
        """Settle the writer in the background. Calls made meanwhile share one more look."""
        self._stale = True
        if not self._looking:
            self._looking = True
            self._services.spawn(self._look())

    def sweep(self, *, presence_known: bool) -> None:
        """Call every `SWEEP_EVERY`, for what a lost notice, a refusal or the owner left undone."""
        self._age += SWEEP_EVERY
        if not self._services.alone:
            self._report_presence()
            if self.viewers.forget_silent(self._age):
                self.viewers.show(self.writer.state)
        if self.writer.doubtful and self.viewers and not self.writer.busy:
            self.look_again()
        if self.relay.active:
            self.relay.sweep()
        self._bots.nudge()
        for watcher in self.watchers:
            watcher.sweep()
        self._miss_owner(presence_known=presence_known)

    def heard_of(self, process: str, devices: frozenset[int]) -> None:
        if self.viewers.heard_of(process, devices, self._age):
            self.viewers.show(self.writer.state)

    async def _look(self) -> None:
        try:
            while self._stale:
                self._stale = False
                await self.writer.settle()
        except Unreadable as refusal:
            # During an upgrade, the next connection may reach a process that can read it.
            self.viewers.dismiss_all(refusal)
        finally:
            self._looking = False

    def _miss_owner(self, *, presence_known: bool) -> None:
        owner, viewers = self.writer.state.owner, self.viewers
        if owner != self._owner or not presence_known or not viewers or owner in viewers.online:
            self._owner, self._owner_away = owner, 0
            return
        self._owner_away += SWEEP_EVERY

        def lend(room: Room, now: Millis) -> list[RoomEvent]:
            return ownership.owner_vanished(room, viewers.online) if room.owner == owner else []

        if self._owner_away >= OWNER_GRACE and lend(self.writer.state, 0):
            self._services.spawn(self.writer.commit(None, lend))

    def _changed(self, here: bool) -> None:
        for watcher in self.watchers:
            watcher.notice(self.writer.state)
        self.viewers.show(self.writer.state)
        self.relay.wipe_blanked()
        if self._services.alone:
            self._bots.nudge()
            return
        # Bots think where the row was written. The other processes step in at their sweep.
        if here:
            self._publish(notices.Stored(self.writer.seq))
            self._bots.nudge()
        while self._waiting and self._waiting[0].seq <= self.writer.seq:
            self.relay.hear(self._waiting.pop(0))

    def _presence_changed(self) -> None:
        self.used_at = self._services.clock.now()
        self.viewers.show(self.writer.state)
        self._report_presence()

    def _report_presence(self, *, ask: bool = False) -> None:
        self._publish(notices.Here(self._services.process, self.viewers.devices, ask))

    def _publish(self, notice: notices.Notice) -> None:
        if not self._services.alone:
            self._services.bus.publish(self.writer.id, encode(notice))

    def _hear(self, message: bytes) -> None:
        match notice := notices.decode(message):
            case None:
                if not message:
                    self._report_presence(ask=True)
                    self.look_again()
            case notices.Stored(seq):
                if seq > self.writer.seq:
                    self.look_again()
            case notices.Deleted():
                self.turn_out()
            case notices.Here(process, devices, ask):
                if ask:
                    self._report_presence()
                self.heard_of(process, devices)
            case notices.ReactionSent():
                self.reactions.hear(notice)
            case notices.MediaSent():
                self.media.hear(notice)
            case notices.Touched() | notices.Relayed():
                if notice.seq <= self.writer.seq and not self._waiting:
                    self.relay.hear(notice)
                elif len(self._waiting) < _MOST_WAITING:
                    # It must not reach a phone before the view that explains it.
                    self._waiting.append(notice)
                    self.look_again()
            case _:
                assert_never(notice)
