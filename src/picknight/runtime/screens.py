"""What one connection has been shown, and the message that brings it up to date."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Raw

from picknight.runtime.messages import Patch, View, encode
from picknight.runtime.patches import Operations, operations


class Part:
    """A part of a view. Those who see the same hold one `Part`, and so share the work on it."""

    __slots__ = ("_json", "value")

    def __init__(self, value: object) -> None:
        self.value = value
        self._json: Raw | None = None

    @property
    def json(self) -> Any:
        """Stands in for the value in a message, where it is copied and not encoded again."""
        if self._json is None:
            self._json = Raw(encode(self.value))
        return self._json


class ViewParts(NamedTuple):
    you: Part
    table: Part
    room: Part


class Screen:
    """`patches` says whether the client has asked for them."""

    def __init__(self) -> None:
        self.patches = False
        self._shown: ViewParts | None = None

    def update(self, view: ViewParts) -> bytes | None:
        """The message that takes the client to this view, or None if it is there already."""
        shown, self._shown = self._shown, view
        if shown is None:
            return encode(View(view.you.json, view.table.json, view.room.json))
        if not self.patches:
            return None if all(map(_same, shown, view)) else _whole(shown, view)
        changes: Operations = ()
        for name, old, new in zip(view._fields, shown, view, strict=True):
            if old is not new:
                changes += _changes(name, old, new)
        if not changes:
            return None
        patch = encode(Patch(changes))
        # No whole view is shorter than its `you`, so a small patch needs no table to be encoded.
        return (
            patch if len(patch) < len(view.you.json) else min(_whole(shown, view), patch, key=len)
        )


def _whole(shown: ViewParts, view: ViewParts) -> bytes:
    room = None if _same(shown.room, view.room) else view.room.json
    return encode(View(view.you.json, view.table.json, room))


def _same(old: Part, new: Part) -> bool:
    return old is new or old.value == new.value


@lru_cache(maxsize=128)
def _changes(name: str, old: Part, new: Part) -> Operations:
    return () if _same(old, new) else operations((name,), old.value, new.value)
