"""A face that its player made. It is stored, so what its numbers mean never changes."""

from typing import Annotated, Literal

from msgspec import Meta

from picknight.engine import Value

MAX_NUMBERS = 10_000

_Edit = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=1000)], ...], Meta(min_length=2, max_length=18)
]


class Portrait(Value, frozen=True, forbid_unknown_fields=True):
    """A surface's edits, which the server does not interpret. So no photograph can be a face."""

    material: Literal["clay", "wire", "drawing"]
    edits: Annotated[tuple[_Edit, ...], Meta(min_length=1)]


class MadeFace(Value, frozen=True):
    """A room numbers its faces from 1. Views hold only the number."""

    number: int
    portrait: Portrait
