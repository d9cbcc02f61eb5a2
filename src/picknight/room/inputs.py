"""What deciding is handed from outside, since it does no I/O."""

from collections.abc import Mapping
from random import Random
from typing import Any

from picknight.engine import Value


class Inputs(Value, frozen=True):
    """`loaded` holds, by game, whatever that game's `GameService` has read for it."""

    random: Random
    loaded: Mapping[str, Any]
