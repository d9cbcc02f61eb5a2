"""How much a client may ask of the server. docs/limits.md explains each figure."""

# ruff: noqa: RUF009 (a Rate is immutable)

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from picknight.errors import BadInput

KIB = 1024
MAX_BACKLOG = 8 * KIB * KIB
"""What may wait for one client: room for all of a turn's surfaces at their fullest."""
PLENTY = 10**9
ANY_SIZE = 10**18

_NUMBER = r"([0-9]{1,15})"
_SECONDS = r"([0-9]{1,6}(?:\.[0-9]{1,3})?)s?"


class Rate(NamedTuple):
    """So many at once, earned back evenly over so many seconds."""

    most: int
    seconds: float

    def __str__(self) -> str:
        return f"{self.most}/{self.seconds:g}"


@dataclass(frozen=True, slots=True)
class Limits:
    """A school of 300 behind one address stays within the defaults."""

    message_bytes: int = 64 * KIB
    frame_bytes: int = 512 * KIB
    body_bytes: int = 64 * KIB
    arriving_bytes: int = 256 * KIB * KIB
    nesting: int = 32

    rooms: int = 100_000
    room_rows: int = 100_000
    room_bytes: int = 64 * KIB * KIB
    database_bytes: int = ANY_SIZE
    sockets: int = 20_000
    address_sockets: int = 1000
    device_sockets: int = 8
    ungreeted_sockets: int = 700
    addresses: int = 50_000
    call_viewers: int = 8
    relay_viewers: int = 60

    # For each socket.
    commands: Rate = Rate(200, 10)
    guesses: Rate = Rate(20, 5)
    faces: Rate = Rate(10, 60)
    reactions: Rate = Rate(8, 8)
    edits: Rate = Rate(600, 10)
    watches: Rate = Rate(60, 30)
    signals: Rate = Rate(600, 20)
    media: Rate = Rate(600, 10)
    media_bytes: Rate = Rate(150_000, 3)
    pings: Rate = Rate(60, 30)
    polls: Rate = Rate(600, 10)
    bulk_bytes: Rate = Rate(4096 * KIB, 40)
    refusals: Rate = Rate(2000, 60)

    # For each address.
    requests: Rate = Rate(3000, 30)
    files: Rate = Rate(60_000, 120)
    connections: Rate = Rate(3000, 60)
    address_commands: Rate = Rate(3000, 10)
    address_watches: Rate = Rate(1500, 60)
    address_bytes: Rate = Rate(256 * KIB * KIB, 3600)
    new_rooms: Rate = Rate(200, 3600)
    wrong_codes: Rate = Rate(200, 3600)
    qr: Rate = Rate(300, 60)
    download: Rate = Rate(3000, 120)
    upload: Rate = Rate(600, 600)
    work: Rate = Rate(600, 300)
    pictures: Rate = Rate(120, 60)

    hello_seconds: float = 10.0
    heartbeat_seconds: float = 20.0
    idle_seconds: float = 75.0
    body_seconds: float = 120.0
    turn_seconds: float = 4 * 3600.0
    unjoined_hours: int = 24
    code_days: int = 30

    def with_settings(self, settings: Iterable[str]) -> "Limits":
        """These limits with each `KEY=VALUE` applied in turn, or `BadInput`."""
        limits = self
        for setting in " ".join(settings).replace(",", " ").lower().split():
            key, _, text = setting.partition("=")
            if (key, text) == ("all", "off"):
                limits = limits.lifted()
            else:
                limits = replace(limits, **_read(key.replace("-", "_"), text))
        return limits

    def lifted(self) -> "Limits":
        """With no rate, and no count of rooms, rows, stored bytes or sockets, within reach."""
        plenty: dict[str, Any] = dict.fromkeys(_COUNTS, PLENTY)
        plenty |= dict.fromkeys(_SIZES, ANY_SIZE)
        plenty |= dict.fromkeys(RATES, Rate(PLENTY, 1))
        return replace(self, **plenty)


DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(Limits)}
RATES = tuple(name for name, value in DEFAULTS.items() if isinstance(value, Rate))
_COUNTS = ("rooms", "room_rows", *(name for name in DEFAULTS if name.endswith("sockets")))
_SIZES = ("room_bytes", "database_bytes")


def key_for(name: str) -> str:
    """A field's name as an operator types it."""
    return name.replace("_", "-")


def _read(name: str, text: str) -> dict[str, Any]:
    key = key_for(name)
    if name not in DEFAULTS:
        near = get_close_matches(key, [key_for(known) for known in DEFAULTS], 1)
        hint = f"did you mean {near[0]}?" if near else "docs/limits.md lists them"
        raise BadInput(f"there is no limit called {key!r}: {hint}")
    default = DEFAULTS[name]
    if text == "off" and name in RATES + _COUNTS + _SIZES:
        return {name: getattr(Limits().lifted(), name)}
    if isinstance(default, Rate):
        found = re.fullmatch(f"{_NUMBER}/{_SECONDS}", text)
        if found and int(found[1]) and float(found[2]):
            return {name: Rate(int(found[1]), float(found[2]))}
        raise BadInput(
            f"--limit {key} takes a count and a number of seconds, as in {key}={default}"
        )
    found = re.fullmatch(_NUMBER if isinstance(default, int) else _SECONDS, text)
    if found and float(found[1]):
        return {name: type(default)(found[1])}
    example = min(int(default), PLENTY)
    raise BadInput(f"--limit {key} takes a number above 0, as in {key}={example}")
