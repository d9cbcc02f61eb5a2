"""The house rules that a printed game's rules page and score sheets follow."""

import re
from collections.abc import Sequence

import msgspec

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_n_choose.setup import TURN_TIME, TURNS_EACH, Turns, TurnTime
from picknight.room.commands import TeamCount

_ALLOWED = {
    "turns": "from 1 to 8",
    "turn_time": "from 0:30 to 10:00, or none",
    "teams": "from 2 to 4",
}


class PrintedRules(Value, frozen=True, forbid_unknown_fields=True):
    turns: Turns = TURNS_EACH
    turn_time: TurnTime | None = TURN_TIME
    teams: TeamCount = 2


BOXED = PrintedRules()


def read_settings(settings: Sequence[str]) -> PrintedRules:
    """From `KEY=VALUE`s. A time is minutes and seconds, or milliseconds as in a room."""
    rules, given = BOXED, {}
    for setting in settings:
        typed, _, value = setting.partition("=")
        if (key := typed.strip().lower().replace("-", "_")) not in _ALLOWED:
            raise BadInput(f"there is no setting {typed!r}: choose from turns, turn-time, teams")
        given[key] = _value(value.strip().lower())
        try:
            rules = msgspec.convert(given, PrintedRules)
        except msgspec.ValidationError:
            raise BadInput(f"{typed} must be {_ALLOWED[key]}, not {value!r}") from None
    return rules


def _value(text: str) -> int | str | None:
    if clock := re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", text):
        return (int(clock[1]) * 60 + int(clock[2])) * 1000
    if re.fullmatch(r"[0-9]{1,9}", text):
        return int(text)
    return None if text in ("none", "null") else text
