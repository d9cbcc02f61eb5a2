"""JSON from strangers: decoded straight into its type, or refused with the cause."""

import re

import msgspec

from picknight.engine import Refused

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

_TOO_LONG = re.compile(r"Expected `\w+` of length <= ([0-9]+)")
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def too_large(what: str, most: int) -> Refused:
    return Refused("too-large", f"{what} has {most:,} bytes at most", most=most, unit="bytes")


def too_deep(most: int) -> Refused:
    return Refused("too-large", f"JSON nests {most} levels deep at most", most=most)


def nests_deeper(data: bytes, most: int) -> bool:
    outside_strings = b"".join(_ESCAPE.sub(b"", data).split(b'"')[::2])
    brackets = outside_strings.translate(_AS_SQUARE, _NOT_BRACKETS)
    if b"[" * (most + 1) in brackets:
        return True
    for _ in range(most):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets


def unreadable(what: str, error: Exception) -> Refused:
    cause = str(error)[:200].encode(errors="replace").decode()
    if long := _TOO_LONG.match(cause):
        message = f"part of {what} is too long: {cause}"
        return Refused("too-large", message, most=int(long[1]), unit="length")
    return Refused("malformed", f"{what} cannot be read: {cause}")
