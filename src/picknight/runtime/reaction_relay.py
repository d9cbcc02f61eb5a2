"""Passes on reactions and the showing of the rules, no faster than a screen can show them."""

from collections.abc import Callable

from picknight.engine import Refused
from picknight.room.reactions import Reaction, audience, may_react
from picknight.runtime.messages import Reacted, RulesShown, encode
from picknight.runtime.notices import Notice, ReactionSent
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.viewers import Viewers

MOST_A_SECOND = 12


class ReactionRelay:
    def __init__(
        self, writer: RoomWriter, viewers: Viewers, publish: Callable[[Notice], None]
    ) -> None:
        self._writer, self._viewers, self._publish = writer, viewers, publish
        self._second = self._count = 0

    def react(self, sender: int, reaction: Reaction) -> None:
        room = self._writer.state
        if (device := room.devices.get(sender)) is None or not may_react(room, device):
            raise Refused("no-reactions", "this device cannot send a reaction just now")
        self._send(ReactionSent(sender, Reacted(room.actor(device).player, reaction)))

    def show_rules(self, sender: int, *, on: bool) -> None:
        room = self._writer.state
        if (device := room.devices.get(sender)) is not None:
            room.require_owner(device)
            self._send(ReactionSent(sender, RulesShown(on)))

    def _send(self, notice: ReactionSent) -> None:
        if self.hear(notice):
            self._publish(notice)

    def hear(self, notice: ReactionSent) -> bool:
        """False if it was dropped, because the room has had its fill."""
        second = self._writer.now() // 1000
        self._second, self._count = second, self._count + 1 if second == self._second else 1
        if self._count > MOST_A_SECOND:
            return False
        devices = audience(self._writer.state, notice.sender, self._viewers.online)
        self._viewers.tell_each(encode(notice.reacted), devices)
        return True
