"""A variant from `KEY=VALUE` settings, and whether it can be played."""

import re
from collections.abc import Sequence

import msgspec

from picknight.engine import Refused
from picknight.errors import BadInput
from picknight.games.pick_and_pass.variant import RANGES, Variant

STANDARD = Variant()

_KEYS = tuple(msgspec.to_builtins(STANDARD))
_CHOICES = {"runs": ("any-colour", "one-colour"), "direction": ("left", "right", "alternate")}
_ALIASES = {"hand": "hand-size", "alternating": "alternate"}
_MAY_BE_AUTO = ("players", "colours")


def read_settings(
    settings: Sequence[str], base: Variant = STANDARD, *, players: int | None = None
) -> Variant:
    """`base` with the settings applied in order, or `BadInput` that says what is allowed.

    The result can be played by `players`, or without that by at least one of its table sizes.
    """
    variant = msgspec.convert(
        msgspec.to_builtins(base) | dict(map(read_setting, settings)), Variant
    )
    require_playable(variant, players)
    return variant


def read_setting(setting: str) -> tuple[str, int | str | None]:
    """The key as the variant spells it, and the value. It may be out of range."""
    typed_key, equals, typed_value = setting.partition("=")
    if not equals:
        raise BadInput(f"a setting reads KEY=VALUE, such as hand-size=5, not {setting!r}")
    if (key := _spelt(typed_key)) not in _KEYS:
        raise BadInput(f"there is no setting {typed_key!r}: choose from {', '.join(_KEYS)}")
    return key, _value(key, typed_value)


def playable_sizes(variant: Variant) -> tuple[int, ...]:
    """The table sizes that can really play it: three colours are too few for four, say."""
    return tuple(size for size in variant.table_sizes() if _objection(variant, size) is None)


def require_playable(variant: Variant, players: int | None = None) -> None:
    """`BadInput` with the reason, unless `players` (by default, some table) can play it."""
    if players is None and playable_sizes(variant):
        return
    if error := _objection(variant, variant.table_sizes()[-1] if players is None else players):
        raise error


def _objection(variant: Variant, players: int) -> BadInput | None:
    try:
        variant.check(players)
    except Refused as refusal:
        low, high = RANGES["players"]
        if refusal.code == "wrong-player-count" and low <= players <= high:
            return BadInput(
                f"{refusal}: set players={players} for a table of that size", problem=refusal.code
            )
        return BadInput(str(refusal), **refusal.details)
    return None


def _spelt(typed: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\s_]+", "-", typed.strip()).lower()
    words = words.replace("color", "colour")
    return _ALIASES.get(words, words)


def _value(key: str, typed: str) -> int | str | None:
    value = _spelt(typed)
    if key in _CHOICES:
        if value not in _CHOICES[key]:
            raise BadInput(f"{key} must be one of {', '.join(_CHOICES[key])}, not {typed!r}")
        return value
    if value == "auto" and key in _MAY_BE_AUTO:
        return None
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", value):
        low, high = RANGES[key]
        raise BadInput(f"{key} must be a whole number from {low} to {high}, not {typed!r}")
    return int(value)
