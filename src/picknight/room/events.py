"""What happened in a room. These are stored: add to them, and never change what one means."""

from typing import Literal

from picknight.engine import Millis, PlayerId, Tagged, Value
from picknight.room.placeholders import GameEvent, GameId, GameOpening
from picknight.room.portrait import Portrait
from picknight.room.settings import Settings

PauseReason = Literal["asked", "outage", "waiting"]


class RoomOpened(Tagged, frozen=True):
    """The first event. It holds the settings, so that new defaults do not reach an old room."""

    code: str
    settings: Settings


class DeviceArrived(Tagged, frozen=True):
    """`key` is the hash of the device's token. The first device to arrive made the room.

    With `only_asking` it was let into a locked room just to ask for a seat.
    """

    device: int
    key: str
    tv: bool
    only_asking: bool = False


class DeviceDismissed(Tagged, frozen=True):
    device: int
    banned: bool = False


class BansLifted(Tagged, frozen=True):
    pass


class MemberJoined(Tagged, frozen=True):
    player: PlayerId
    name: str
    device: int
    team: int


class MemberRenamed(Tagged, frozen=True):
    """With `fixed` the owner imposed it, and the player's device gives no more names."""

    player: PlayerId
    name: str
    fixed: bool = False


class FaceMade(Tagged, frozen=True):
    player: PlayerId
    portrait: Portrait


class FaceReset(Tagged, frozen=True):
    """With `fixed` the owner imposed it, and the player's device makes no more faces."""

    player: PlayerId
    fixed: bool


class MemberLeft(Tagged, frozen=True):
    player: PlayerId


class TextRemoved(Tagged, frozen=True):
    """All that the player has typed goes from the room's games."""

    player: PlayerId


class LineHidden(Tagged, frozen=True):
    text: str


class SurfaceBlanked(Tagged, frozen=True):
    surface: str


class MuteSet(Tagged, frozen=True):
    player: PlayerId
    muted: bool


class SatOut(Tagged, frozen=True):
    player: PlayerId
    out: bool


class TeamSet(Tagged, frozen=True):
    player: PlayerId
    team: int


class SeatUncovered(Tagged, frozen=True):
    device: int
    player: PlayerId | None


class SeatAskedFor(Tagged, frozen=True):
    """With no `player` the request is withdrawn, or `refused`."""

    device: int
    player: PlayerId | None
    refused: bool = False


class SeatHanded(Tagged, frozen=True):
    player: PlayerId
    device: int


class StandInSet(Tagged, frozen=True):
    """A bot takes over a person's seat or, with none, gives it back."""

    player: PlayerId
    bot: str | None


class ControlsPassed(Tagged, frozen=True):
    """With `on_loan`, the device that had them may take them back.

    With `for_good` the room is the new device's as if it had made it, and all loans end.
    """

    device: int
    on_loan: bool
    for_good: bool = False


class LockSet(Tagged, frozen=True):
    locked: bool


class SettingsChanged(Tagged, frozen=True):
    settings: Settings


class LobbyEvent(Tagged, frozen=True):
    """The base of a game's own events between games."""


class SeatedBot(Value, frozen=True):
    player: PlayerId
    name: str
    bot: str


class MatchStarted(Tagged, frozen=True):
    number: int
    game: GameId
    openings: tuple[GameOpening, ...]
    bots: tuple[SeatedBot, ...]


class Played(Tagged, frozen=True):
    table: int
    event: GameEvent


class MatchClosed(Tagged, frozen=True):
    pass


class MatchReopened(Tagged, frozen=True):
    pass


class MatchDeleted(Tagged, frozen=True):
    """A closed game is shown and served no more."""

    number: int


class Paused(Tagged, frozen=True):
    at: Millis
    reason: PauseReason


class Resumed(Tagged, frozen=True):
    at: Millis


RoomEvent = (
    RoomOpened
    | DeviceArrived
    | DeviceDismissed
    | BansLifted
    | MemberJoined
    | MemberRenamed
    | FaceMade
    | FaceReset
    | MemberLeft
    | TextRemoved
    | LineHidden
    | SurfaceBlanked
    | MuteSet
    | SatOut
    | TeamSet
    | SeatUncovered
    | SeatAskedFor
    | SeatHanded
    | StandInSet
    | ControlsPassed
    | LockSet
    | SettingsChanged
    | LobbyEvent
    | MatchStarted
    | Played
    | MatchClosed
    | MatchReopened
    | MatchDeleted
    | Paused
    | Resumed
)
