"""What a device can ask of the room."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from picknight.engine import Command, PlayerId
from picknight.room.placeholders import GameId, GameMove
from picknight.room.portrait import Portrait
from picknight.room.settings import MAX_TEAMS

Language = Annotated[str, Meta(max_length=35)]
Team = Annotated[int, Meta(ge=0, lt=MAX_TEAMS)]
TeamCount = Annotated[int, Meta(ge=2, le=MAX_TEAMS)]
TeamNames = Annotated[tuple[str, ...], Meta(min_length=2, max_length=MAX_TEAMS)]


class Join(Command, frozen=True):
    """Take a seat. A device that joins again holds one more."""

    name: str
    language: Language = "en"


class Rename(Command, frozen=True):
    player: PlayerId
    name: str


class MakeFace(Command, frozen=True):
    rate = "faces"

    player: PlayerId
    portrait: Portrait


class ResetFace(Command, frozen=True):
    """Go back to the generated face."""

    player: PlayerId


class Remove(Command, frozen=True):
    """Leave or, from the owner, send someone away with all that they typed."""

    player: PlayerId


class SitOut(Command, frozen=True):
    """Stay out of the next game. Coming back in also takes a seat back from a bot."""

    player: PlayerId
    out: bool


class SetTeam(Command, frozen=True):
    player: PlayerId
    team: Team


class ShuffleTeams(Command, frozen=True):
    pass


class Uncover(Command, frozen=True):
    """On a shared device: show this seat's secrets, or nobody's."""

    player: PlayerId | None


class AskForSeat(Command, frozen=True):
    """From a new device: "that is me". The owner answers with `hand-seat`. Null withdraws it."""

    player: PlayerId | None


class HandSeat(Command, frozen=True):
    player: PlayerId
    device: int


class DenySeat(Command, frozen=True):
    device: int


class HandSeatToBot(Command, frozen=True):
    player: PlayerId


class GiveControls(Command, frozen=True):
    player: PlayerId


class TakeControls(Command, frozen=True):
    """For whoever made the room, or lost the controls by going away."""


class HandControls(Command, frozen=True):
    """From the TV that made the room: give it for good to a device, which needs no seat."""

    device: int


class LiftBans(Command, frozen=True):
    """Let removed devices back in, and others choose their names and faces again."""


class Mute(Command, frozen=True):
    player: PlayerId
    muted: bool


class HideLine(Command, frozen=True):
    """Take every line that reads just so out of the room's games, whoever typed it."""

    text: Annotated[str, Meta(max_length=300)]


class BlankSurface(Command, frozen=True):
    surface: str


class Lock(Command, frozen=True):
    locked: bool


class ChangeSettings(Command, frozen=True):
    """Only the fields that are given change. Each game adds its own."""

    game: GameId | UnsetType = UNSET
    team_names: TeamNames | UnsetType = UNSET
    classroom: bool | UnsetType = UNSET
    teams: TeamCount | UnsetType = UNSET
    mask_rude: bool | UnsetType = UNSET


class LobbyCommand(Command, frozen=True):
    """The base of a game's own commands between games."""


class Start(Command, frozen=True):
    """Start the room's game of that number, from the lobby or as a rematch."""

    game: int


class ReturnToLobby(Command, frozen=True):
    """Close the game of that number. One that is unfinished is abandoned."""

    game: int


class EndGame(Command, frozen=True):
    """Stop the game of that number, with a result. One in which nothing was played is closed."""

    game: int


class ReturnToResult(Command, frozen=True):
    """From the lobby, show the last game's result again, where its score can be corrected."""

    game: int


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class Play(Command, frozen=True):
    """A move in the game of that number."""

    game: int
    move: GameMove


MemberCommand = Join | Rename | Remove | SitOut | Uncover | AskForSeat
FaceCommand = MakeFace | ResetFace
ControlsCommand = GiveControls | TakeControls | HandControls
OwnerCommand = HandSeat | DenySeat | HandSeatToBot | ControlsCommand | LiftBans | Lock
ModerationCommand = Mute | HideLine | BlankSurface
SetUpCommand = SetTeam | ShuffleTeams | ChangeSettings | LobbyCommand
MatchCommand = Start | EndGame | ReturnToLobby | ReturnToResult | Pause | Resume | Play
RoomCommand = (
    MemberCommand | FaceCommand | OwnerCommand | ModerationCommand | SetUpCommand | MatchCommand
)
