"""What a client sends: up a socket, or to make a room."""

from typing import Annotated

from msgspec import Meta

from picknight.engine import Command, Value
from picknight.room.commands import ChangeSettings, Language, RoomCommand
from picknight.room.game import Medium
from picknight.room.reactions import Reaction
from picknight.runtime.messages import Edit

Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,128}\Z")]
Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]


class NewRoom(Value, frozen=True, forbid_unknown_fields=True):
    """The body of `POST api/rooms`. The caller's token becomes the owner's."""

    tv: bool = False
    settings: ChangeSettings | None = None
    language: Language = "en"


class RoomMade(Value, frozen=True):
    code: str


class SeatWanted(Value, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]


class Hello(Command, frozen=True):
    """The first message. The token is the device: random, made by the client, and kept secret."""

    code: Annotated[str, Meta(max_length=40)]
    token: Token
    tv: bool = False
    patches: bool = False


class Do(Command, frozen=True):
    """A command. Sent again with the same `id`, it is answered again but applied once."""

    id: Id
    command: RoomCommand


class Ping(Command, frozen=True):
    """`sent` comes back in the `pong`, for setting the client's clock."""

    sent: float


class Watch(Command, frozen=True):
    """Ask for the whole of one of this turn's surfaces. New edits reach everyone unasked."""

    surface: Id


class Touch(Command, frozen=True):
    """The performer's edits, numbered from `first`. Any that the server has already are skipped.

    `late` ones were made while the line was down, and are taken after the surface's turn.
    """

    surface: Id
    first: Annotated[int, Meta(ge=0)]
    edits: tuple[Edit, ...]
    late: bool = False


class Signal(Command, frozen=True):
    """Call signalling for one device or, from the performer with no `to`, for all."""

    to: int | None
    data: str


class React(Command, frozen=True):
    reaction: Reaction


class ShowRules(Command, frozen=True):
    """The owner starts or stops the animation of the rules, on the TV or else on every phone."""

    on: bool


class SendMedia(Command, frozen=True):
    """A frame of the performer's call, for the server to relay: a picture, or a moment of sound."""

    kind: Medium
    data: bytes


class AskMedia(Command, frozen=True):
    """Ask for the call's frames: with null at first, and then with the number of each one got."""

    got: int | None


class AskCallServers(Command, frozen=True):
    pass


ClientMessage = (
    Hello
    | Do
    | Ping
    | Watch
    | Touch
    | React
    | ShowRules
    | Signal
    | AskCallServers
    | SendMedia
    | AskMedia
)
