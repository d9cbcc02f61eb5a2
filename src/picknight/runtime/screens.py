"""What one connection has been shown, and the message that brings it up to date."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import UNSET, Raw, json
from patchdiff.diff import diff
from patchdiff.pointer import Pointer

from picknight.runtime.messages import Patch, PatchOperation, View, encode

_fields = json.Decoder(dict[str, Raw]).decode
_items = json.Decoder(list[Raw]).decode


class EncodedView(NamedTuple):
    """The three parts of a view, each as JSON."""

    you: bytes
    table: bytes
    room: bytes


class Screen:
    """`patches` says whether the client has asked for them."""

    def __init__(self) -> None:
        self.patches = False
        self._shown: EncodedView | None = None

    def update(self, view: EncodedView) -> bytes | None:
        """The message that takes the client to this view, or None if it is there already."""
        shown, self._shown = self._shown, view
        if view == shown:
            return None
        room = None if shown and shown.room == view.room else _raw(view.room)
        whole = encode(View(_raw(view.you), _raw(view.table), room))
        if shown is None or not self.patches:
            return whole
        parts = zip(view._fields, shown, view, strict=True)
        changes = (_operations((part,), old, new) for part, old, new in parts if old != new)
        patch = encode(Patch(sum(changes, ())))
        return min(whole, patch, key=len)


def _raw(part: bytes) -> Any:
    """Stands in for that part of a message, which is then copied and not encoded again."""
    return Raw(part)


@lru_cache(maxsize=128)
def _operations(path: tuple[str, ...], before: bytes, after: bytes) -> tuple[PatchOperation, ...]:
    """Only what differs is decoded, and all who see a part share its comparison."""
    if (parts := _changed_parts(before, after)) is not None:
        return sum([_operations((*path, key), bytes(a), bytes(b)) for key, a, b in parts], ())
    forward, _ = diff(json.decode(before), json.decode(after), Pointer(path))
    return tuple(
        [PatchOperation(op["op"], str(op["path"]), op.get("value", UNSET)) for op in forward]
    )


def _changed_parts(before: bytes, after: bytes) -> list[tuple[str, Raw, Raw]] | None:
    """An object's changed fields, or a list's one changed item. None if parts have come or gone."""
    if before[:1] == after[:1] == b"{":
        old, new = _fields(before), _fields(after)
        if old.keys() == new.keys():
            return [(name, old[name], now) for name, now in new.items() if old[name] != now]
    elif before[:1] == after[:1] == b"[":
        olds, news = _items(before), _items(after)
        if len(olds) == len(news):
            changed = [(str(n), olds[n], now) for n, now in enumerate(news) if olds[n] != now]
            # Several may only have moved up.
            return changed if len(changed) == 1 else None
    return None
