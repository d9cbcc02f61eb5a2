"""What the processes that serve one room tell each other over the bus."""

import msgspec

from picknight.engine import Tagged
from picknight.room.game import Medium
from picknight.runtime.messages import Edits, Reacted, RulesShown


class Stored(Tagged, frozen=True):
    """Look at the log again."""

    seq: int


class Here(Tagged, frozen=True):
    """The devices connected to a process. With `ask`, the others answer with theirs."""

    process: str
    devices: frozenset[int]
    ask: bool


class Relayed(Tagged, frozen=True):
    """Call signalling for a device, or for all but the sender, allowed as of row `seq`."""

    seq: int
    sender: int
    to: int | None
    data: str


class Touched(Tagged, frozen=True):
    """A surface's new edits, allowed as of row `seq`."""

    seq: int
    edits: Edits


class ReactionSent(Tagged, frozen=True):
    """A reaction, or the showing of the rules, which has the same audience."""

    sender: int
    reacted: Reacted | RulesShown


class MediaSent(Tagged, frozen=True):
    """A frame of a call, allowed as of row `seq`."""

    seq: int
    sender: int
    kind: Medium
    data: bytes


class Deleted(Tagged, frozen=True):
    """The room's owner has deleted it."""


Notice = Stored | Deleted | Here | MediaSent | ReactionSent | Relayed | Touched

_decode = msgspec.json.Decoder(Notice).decode


def decode(message: bytes) -> Notice | None:
    """None for the bus's greeting, or for what only another release understands."""
    try:
        notice: Notice = _decode(message)
    except msgspec.DecodeError:
        return None
    return notice
