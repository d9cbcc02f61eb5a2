"""The JSON Patch between two values. Most of a new view is the old one's very objects."""

from functools import lru_cache
from typing import Any

from msgspec import UNSET, Struct, json
from msgspec.structs import astuple
from patchdiff.diff import diff
from patchdiff.pointer import Pointer
from patchdiff.serialize import to_str_paths

from picknight.runtime.messages import PatchOperation, encode

Path = tuple[str | int, ...]
Operations = tuple[PatchOperation, ...]


def operations(path: Path, old: object, new: object) -> Operations:
    """Narrows down to what differs, so that no more than that is encoded and compared as JSON."""
    if isinstance(old, tuple) and isinstance(new, tuple) and old == new[: len(old)]:
        end = str(Pointer((*path, "-")))
        return tuple([PatchOperation("add", end, item) for item in new[len(old) :]])
    if changed := _changed(old, new):
        return sum([operations((*path, key), was, now) for key, was, now in changed], ())
    return _of_json(path, encode(old), encode(new))


def _changed(old: Any, new: Any) -> list[tuple[Any, object, object]]:
    """The fields or the item that differ, or none if parts may have come, gone or moved."""
    if type(old) is not type(new):
        return []
    if isinstance(new, tuple) and len(old) == len(new):
        items = _differing(range(len(new)), old, new)
        return items if len(items) == 1 else []
    if isinstance(new, Struct):
        config = new.__struct_config__
        fields = _differing(new.__struct_encode_fields__, astuple(old), astuple(new))
        if not (config.omit_defaults or config.array_like or UNSET in sum(fields, ())):
            return fields
    return []


def _differing(keys: Any, old: Any, new: Any) -> list[tuple[Any, object, object]]:
    parts = zip(keys, old, new, strict=True)
    return [(key, was, now) for key, was, now in parts if was is not now and was != now]


@lru_cache(maxsize=128)
def _of_json(path: Path, before: bytes, after: bytes) -> Operations:
    """Remembered, since views that differ elsewhere may have this part in common."""
    forward, _ = diff(json.decode(before), json.decode(after), Pointer(path))
    return tuple(PatchOperation(**op) for op in to_str_paths(forward))
