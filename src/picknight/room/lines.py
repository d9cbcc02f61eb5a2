"""What players have put on each other's screens, which the owner may take off again."""

from collections.abc import Callable

from picknight.engine import PlayerId, Value

Unwanted = Callable[[PlayerId | None, str], bool]
"""Whether a text by that player, or by nobody known, must go."""


class Line(Value, frozen=True):
    """A typed text or, with a `surface`, a picture, whose `text` is its word once revealed."""

    player: PlayerId | None
    text: str | None
    surface: str | None = None
