"""Pick-and-pass, the card draft. This module implements `picknight.engine.Rules`."""

from picknight.games.pick_and_pass.rules import deadline, decide, expire, outcome, waiting_on
from picknight.games.pick_and_pass.state import apply, begin
from picknight.games.pick_and_pass.views import view

__all__ = ["apply", "begin", "deadline", "decide", "expire", "outcome", "view", "waiting_on"]
