"""Pick 'N' Choose, the team game. This module implements `picknight.engine.Rules`."""

from picknight.games.pick_n_choose.applying import apply, begin
from picknight.games.pick_n_choose.rules import deadline, decide, expire, outcome, waiting_on
from picknight.games.pick_n_choose.views import view

__all__ = ["apply", "begin", "deadline", "decide", "expire", "outcome", "view", "waiting_on"]
