"""What a device can ask of the room."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from picknight.engine import Command, Millis, PlayerId
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.messages import Move as DraftMove
from picknight.games.pick_and_pass.variant import Variant
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Move as PartyMove
from picknight.room.settings import GameId, Place, Shortage

Team = Annotated[int, Meta(ge=0, le=1)]


class Join(Command, frozen=True):
    """Take a seat. A device that joins again holds one more."""

    name: str


class Rename(Command, frozen=True):
    player: PlayerId
    name: str


class Remove(Command, frozen=True):
    """Leave or, from the owner, send someone away."""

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


class Lock(Command, frozen=True):
    locked: bool


class ChangeSettings(Command, frozen=True):
    """Only the fields that are given change. A new `place` resets `props`, `typing` and `calls`."""

    game: GameId | UnsetType = UNSET
    team_names: tuple[str, str] | UnsetType = UNSET
    youngest: PlayerId | UnsetType | None = UNSET
    neutral: PlayerId | UnsetType | None = UNSET
    place: Place | UnsetType = UNSET
    activities: tuple[Activity, ...] | UnsetType = UNSET
    props: bool | UnsetType = UNSET
    typing: bool | UnsetType = UNSET
    calls: bool | UnsetType = UNSET
    builtin_deck: bool | UnsetType = UNSET
    guest_words: bool | UnsetType = UNSET
    language: Annotated[str, Meta(pattern=r"^[A-Za-z-]{2,12}\Z")] | UnsetType = UNSET
    shortage: Shortage | UnsetType = UNSET
    variant: Variant | UnsetType = UNSET
    seats: Annotated[int, Meta(ge=3, le=4)] | UnsetType = UNSET
    bots: Annotated[tuple[BotName, ...], Meta(min_length=1, max_length=7)] | UnsetType = UNSET
    pick_time: Annotated[Millis, Meta(ge=5_000, le=600_000)] | UnsetType | None = UNSET


class AddWords(Command, frozen=True):
    """Set the uncovered seat's secret words, in place of any it added before."""

    words: tuple[str, ...]


class UseDeck(Command, frozen=True):
    """Copy a kept deck into the room. Later edits need it to be used again."""

    deck: Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]


class DropDeck(Command, frozen=True):
    number: int


class Start(Command, frozen=True):
    """Start the room's game of that number, from the lobby or as a rematch."""

    game: int


class ReturnToLobby(Command, frozen=True):
    """Close the game of that number. One that is unfinished is abandoned."""

    game: int


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class Play(Command, frozen=True):
    """A move in the game of that number."""

    game: int
    move: DraftMove | PartyMove


MemberCommand = Join | Rename | Remove | SitOut | Uncover | AskForSeat
OwnerCommand = HandSeat | DenySeat | HandSeatToBot | GiveControls | TakeControls | Lock
LobbyCommand = SetTeam | ShuffleTeams | ChangeSettings | AddWords | UseDeck | DropDeck
MatchCommand = Start | ReturnToLobby | Pause | Resume | Play
RoomCommand = MemberCommand | OwnerCommand | LobbyCommand | MatchCommand
