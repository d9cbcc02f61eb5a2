"""Base classes of the immutable values that are stored, sent and decided on."""

import re
from typing import ClassVar, Literal

from msgspec import Struct


def _hyphenate(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Value(Struct, frozen=True, gc=False):
    """An immutable value. It can be in no reference cycle, so the collector skips it."""


class Tagged(Value, frozen=True, tag_field="type", tag=_hyphenate):
    """A member of a union. In JSON, `PickCard` carries `"type": "pick-card"`.

    The class name is therefore part of the stored and the wire format.
    """


class Command(Tagged, frozen=True, forbid_unknown_fields=True):
    """Something asked for. A misspelt field is refused, not ignored."""

    rate: ClassVar[Literal["guesses", "faces", "upload"] | None] = None
    """A rate limit that it counts against, besides the one on all commands."""
