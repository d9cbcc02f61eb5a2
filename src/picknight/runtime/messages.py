"""What the server sends down a socket."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, json

from picknight.engine import Millis, PlayerId, Tagged, Value
from picknight.room.game import Medium
from picknight.room.placeholders import GameView
from picknight.room.reactions import Reaction
from picknight.room.views import DeviceView, Reason, RoomView

encode = json.Encoder().encode

Edit = Annotated[tuple[int, ...], Meta(min_length=2, max_length=64)]
"""One change to a surface: an operation, a time, and values. The server does not interpret it."""


class IceServer(Tagged, frozen=True):
    urls: tuple[str, ...]
    username: str
    credential: str


class Welcome(Tagged, frozen=True):
    """The answer to `hello`. A page whose own `build` differs reloads itself."""

    build: str
    join_url: str
    now: Millis


class InviteChanged(Tagged, frozen=True):
    """The links to the room are not what they were. `GET api/rooms/{code}/invite` has them."""


class StorageChanged(Tagged, frozen=True):
    """The database has gone away or come back. After a `welcome` it is taken to be working."""

    working: bool


class View(Tagged, frozen=True, omit_defaults=True):
    """The present, whole. `room` is left out when it is the same as in the last view."""

    you: DeviceView
    table: GameView | None
    room: RoomView | None = None


class PatchOperation(Value, frozen=True):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


class Patch(Tagged, frozen=True):
    """The next view, as a JSON Patch (RFC 6902) to the last one's `you`, `table` and `room`."""

    ops: tuple[PatchOperation, ...]


class Done(Tagged, frozen=True):
    """The command is stored, and a view that shows it has been sent."""

    id: str


class Refusal(Tagged, frozen=True):
    """Nothing changed. `id` is the command's, if the message was one and it could be read."""

    id: str | None
    reason: Reason


class Goodbye(Tagged, frozen=True):
    """The socket closes next. Reconnect only if `retry` is true."""

    reason: Reason
    retry: bool


class Pong(Tagged, frozen=True):
    sent: float
    now: Millis


class Edits(Tagged, frozen=True):
    """A surface's edits from number `first`. With `whole`, they replace all that was known."""

    surface: str
    first: int
    edits: tuple[Edit, ...]
    whole: bool


class Signalled(Tagged, frozen=True):
    """Call signalling from a device, as it was sent."""

    sender: int
    data: str


class Reacted(Tagged, frozen=True):
    """`player` is null for an onlooker, or a shared device that is covered."""

    player: PlayerId | None
    reaction: Reaction


class RulesShown(Tagged, frozen=True):
    on: bool


class CallServers(Tagged, frozen=True):
    """The STUN and TURN servers that the operator has set, and how many viewers a call carries."""

    servers: tuple[IceServer, ...]
    viewers: int


class Media(Tagged, frozen=True):
    """A frame of the call: a picture, or a moment of sound. Confirm it with `ask-media`."""

    number: int
    kind: Medium
    data: bytes


class MediaTaken(Tagged, frozen=True):
    """One more `send-media` has arrived, whatever became of it."""


ServerMessage = (
    Welcome
    | InviteChanged
    | StorageChanged
    | View
    | Patch
    | Done
    | Refusal
    | Goodbye
    | Pong
    | Edits
    | Signalled
    | Reacted
    | RulesShown
    | CallServers
    | Media
    | MediaTaken
)
