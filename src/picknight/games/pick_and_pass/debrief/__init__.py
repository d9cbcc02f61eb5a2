"""What a finished Pick-and-pass draft teaches, as codes and numbers for the client to word."""

from picknight.games.pick_and_pass.debrief.analysis import debrief
from picknight.games.pick_and_pass.debrief.values import Debrief

__all__ = ["Debrief", "debrief"]
