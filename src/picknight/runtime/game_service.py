"""A game's reading and writing in a running server. Its rules can do none."""

from typing import TYPE_CHECKING, Protocol

from picknight.room.commands import RoomCommand
from picknight.room.state import Room

if TYPE_CHECKING:
    from picknight.runtime.live_room import LiveRoom


class RoomWatcher(Protocol):
    def notice(self, room: Room) -> None:
        """Called after every change to the room, in every process that serves it."""

    def sweep(self) -> None:
        """Called every few seconds, to try again whatever failed."""


class GameService:
    """What it loads reaches the game's pure code as `inputs.loaded[game.id]`."""

    belongings: tuple[str, ...] = ()
    """The kinds of document that a device owns, and that can move to another device."""

    async def load(self) -> object:
        """Once, as the server starts."""
        return None

    async def load_for(self, room: Room, device: int, command: RoomCommand) -> object:
        """Before each command. Anything but None takes the place of `load`'s result for it."""
        return None

    def watchers(self, room: "LiveRoom") -> list[RoomWatcher]:
        return []

    def close(self) -> None:
        """Once, as the server stops."""
