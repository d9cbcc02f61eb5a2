"""What a socket may say once it is in a room, and how fast."""

from time import perf_counter
from typing import assert_never

import msgspec

from picknight.engine import Millis, Refused, Value
from picknight.room.commands import Play, RoomCommand
from picknight.room.game_list import GameList
from picknight.room.views import Reason
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.messages import Done, MediaTaken, Pong, Refusal, encode
from picknight.runtime.viewers import Peer
from picknight.server import messages as m
from picknight.server import reading
from picknight.server.admission import Admission
from picknight.server.calls import call_servers
from picknight.server.config import Config
from picknight.server.http import unavailable
from picknight.server.limits import KIB, Limits
from picknight.server.rates import RateLimiter, Visitor
from picknight.store.log import Unavailable


class _Identified(Value, frozen=True):
    id: m.Id


class MessageHandler:
    def __init__(
        self,
        config: Config,
        admission: Admission,
        visitor: Visitor,
        room: LiveRoom,
        device: int,
        peer: Peer,
        rates: RateLimiter,
    ) -> None:
        self._config, self._admission, self._visitor = config, admission, visitor
        self._room, self._device, self._peer = room, device, peer
        self.left = rates
        self._after_gap = False

    async def answer(self, data: bytes) -> None:
        """Raises `Refused` only when the socket has been refused so often that it must go."""
        admission, room, peer, left = self._admission, self._room, self._peer, self.left
        monitor, now = admission.monitor, admission.now()
        monitor.messages.inc()
        try:
            if len(data) > KIB:
                left.take("bulk_bytes", now, len(data))
            match message := read(data, admission.limits, room.writer.state.games):
                case m.Do(id, command):
                    began = perf_counter()
                    self._allow(command, now)
                    admission.count_stored(self._visitor, await room.do(self._device, id, command))
                    peer.send(encode(Done(id)))
                    monitor.command_seconds.observe(perf_counter() - began)
                case m.Touch(surface, first, edits, late):
                    left.take("edits", now)
                    admission.allow_storing(self._visitor, room)
                    # A gap is answered with the whole surface, as a watch is.
                    if self._after_gap:
                        self._allow_watch(now)
                    self._after_gap = await room.relay.touch(
                        peer, self._device, surface, first, edits, late=late
                    )
                    admission.count_stored(self._visitor, len(data))
                case m.Ping(sent):
                    left.take("pings", now)
                    peer.send(encode(Pong(sent, room.writer.now())))
                case m.Watch(surface):
                    self._allow_watch(now)
                    await room.relay.watch(peer, self._device, surface)
                case m.Signal(to, text):
                    left.take("signals", now)
                    await room.relay.signal(self._device, to, text)
                case m.React(reaction):
                    left.take("reactions", now)
                    room.reactions.react(self._device, reaction)
                case m.ShowRules(on):
                    left.take("reactions", now)
                    room.reactions.show_rules(self._device, on=on)
                case m.AskCallServers():
                    left.take("signals", now)
                    servers = call_servers(self._config, room.writer.id, self._device, now)
                    peer.send(encode(servers))
                case m.SendMedia(kind, frame):
                    peer.send(encode(MediaTaken()))
                    left.take("media", now)
                    left.take("media_bytes", now, len(data))
                    room.media.send(self._device, kind, frame)
                case m.AskMedia(got):
                    left.take("media", now)
                    room.media.ask(peer, got, admission.limits.relay_viewers)
                case m.Hello():
                    raise Refused("malformed", "this socket has said hello already")
                case _:
                    assert_never(message)
        except Refused as refusal:
            monitor.refused(refusal, self._visitor)
            peer.send(encode(Refusal(_id_of(data), Reason.of(refusal))))
            left.take("refusals", now, 1 + len(data) // (8 * KIB))
        except Unavailable as error:
            monitor.database_away(error)
            peer.send(encode(Refusal(_id_of(data), Reason.of(unavailable()))))

    def _allow(self, command: RoomCommand, now: Millis) -> None:
        rate = command.move.rate if isinstance(command, Play) else command.rate
        # These come first, so that a flood of them leaves the player's other moves alone.
        if rate in ("guesses", "faces"):
            self.left.take(rate, now)
        self.left.take("commands", now)
        self._visitor.take("address_commands", now)
        if rate == "upload":
            self._visitor.take("upload", now)
        self._admission.allow_storing(self._visitor, self._room)

    def _allow_watch(self, now: Millis) -> None:
        self.left.take("watches", now)
        self._visitor.take("address_watches", now)


def read(data: bytes, limits: Limits, games: GameList) -> m.ClientMessage:
    if len(data) > limits.message_bytes:
        raise reading.too_large("a message", limits.message_bytes)
    try:
        message: m.ClientMessage = games.decoder(m.ClientMessage).decode(data)
    except reading.UNREADABLE as error:
        # No message's type nests deeply, so only one that failed needs measuring.
        if reading.nests_deeper(data, limits.nesting):
            raise reading.too_deep(limits.nesting) from None
        raise reading.unreadable("the message", error) from None
    return message


def _id_of(data: bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except reading.UNREADABLE:
        return None
