"""What every game is made of. Nothing here does I/O, reads a clock or rolls its own dice."""

from picknight.engine.rules import ENDED_EARLY, Actor, Millis, Outcome, PlayerId, Refused, Rules
from picknight.engine.values import Command, Tagged, Value

__all__ = [
    "ENDED_EARLY",
    "Actor",
    "Command",
    "Millis",
    "Outcome",
    "PlayerId",
    "Refused",
    "Rules",
    "Tagged",
    "Value",
]
