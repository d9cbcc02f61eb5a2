"""When the game ends: after its rounds, after the last round is called, or after a tie-break."""

from picknight.engine import ENDED_EARLY, Actor, Outcome, Refused
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.rules.checks import not_now
from picknight.games.pick_n_choose.state import Party


def call_last_round(state: Party, actor: Actor) -> list[e.Event]:
    if not actor.owner:
        raise Refused("not-the-owner", "only the room's owner calls the last round")
    if state.turn.round >= state.rounds:
        raise not_now("this round is the last already")
    return [e.LastRoundCalled()]


def close_turn(state: Party) -> e.TurnClosed:
    outcome = result_so_far(state)
    tied = _leaders(state) if outcome is None and _time_to_count(state) else ()
    return e.TurnClosed(outcome, _gone(state), tied)


def close_early(state: Party) -> e.TurnClosed:
    """A side that leads alone wins, and so do two players who have their target already."""
    scores, leaders = state.scores, _leaders(state)
    won = len(leaders) == 1 and (state.target is None or scores[0] >= state.target)
    return e.TurnClosed(Outcome(scores, leaders if won else (), ENDED_EARLY), _gone(state))


def result_so_far(state: Party) -> Outcome | None:
    """The outcome, if the game ends when this turn is closed."""
    if not _time_to_count(state):
        return None
    scores, leaders = state.scores, _leaders(state)
    if state.target is not None:
        reached = scores[0] >= state.target
        return Outcome(scores, (0,) * reached, "target-reached" if reached else "target-missed")
    if len(_staying(state)) == 1:
        return Outcome(scores, leaders, "other-side-left")
    if len(leaders) > 1:
        # Sides that all had to skip their turn could not play a tie-break either.
        played = any(turn.slots for turn in state.turns[-len(state.contenders) :])
        return None if played else Outcome(scores, (), "unbroken-tie")
    reason = "most-points" if state.turn.round == state.rounds else "tie-break"
    return Outcome(scores, leaders, reason)


def _time_to_count(state: Party) -> bool:
    return state.turn.round >= state.rounds and state.turn.side == state.contenders[-1]


def _gone(state: Party) -> tuple[int, ...]:
    return tuple(side for side, players in enumerate(state.sides) if not state.people(players))


def _staying(state: Party) -> tuple[int, ...]:
    """Who can win. If every contender has gone, their scores stand."""
    gone = _gone(state)
    return tuple(side for side in state.contenders if side not in gone) or state.contenders


def _leaders(state: Party) -> tuple[int, ...]:
    scores, staying = state.scores, _staying(state)
    best = max(scores[side] for side in staying)
    return tuple(side for side in staying if scores[side] == best)
