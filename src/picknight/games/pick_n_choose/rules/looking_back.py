"""The owner's ways out of a mistake: correcting a closed turn, and ending the game early."""

from functools import reduce

from picknight.engine import ENDED_EARLY, Actor, Millis
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.applying import apply
from picknight.games.pick_n_choose.commands import CloseSteals, CorrectCard
from picknight.games.pick_n_choose.rules import ending, performing, reviewing, stealing
from picknight.games.pick_n_choose.state import (
    Appointing,
    Over,
    Party,
    Performing,
    Reviewing,
    Stealing,
)


def correct_past_card(state: Party, actor: Actor, command: CorrectCard) -> list[e.Event]:
    """Between turns, and after the last, the new score also decides whether play goes on."""
    events: list[e.Event] = [
        e.PastCardCorrected(command.turn, correction)
        for correction in reviewing.correct_card(state.looking_back(command.turn), actor, command)
        if isinstance(correction, e.CardCorrected)
    ]
    if not events or not isinstance(state.phase, Appointing | Over):
        return events
    events = [e.TurnReopened(), *events]
    close = ending.close_early if ended_early(state) else ending.close_turn
    return [*events, close(reduce(apply, events, state))]


def end_early(state: Party, now: Millis) -> list[e.Event]:
    """What has been guessed or stolen counts. No events if nothing has been spun or dealt yet."""
    events: list[e.Event] = []
    if isinstance(state.phase, Performing):
        events = [e.TurnEnded((), performing.elapsed(state, state.phase, now))]
    elif isinstance(state.phase, Stealing):
        events = stealing.steal_move(state, Actor(owner=True), CloseSteals(state.turn.number))
    elif isinstance(state.phase, Reviewing) and ending.result_so_far(state):
        # Nothing was left to play.
        return [ending.close_turn(state)]
    elif not state.turn.slots and not state.turn.spin:
        if not state.played:
            return []
        events = [e.TurnReopened()]
    return [*events, ending.close_early(reduce(apply, events, state))]


def ended_early(state: Party) -> bool:
    return isinstance(state.phase, Over) and state.phase.outcome.reason == ENDED_EARLY
