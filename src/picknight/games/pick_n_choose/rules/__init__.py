"""The rules, one file a part of the turn."""

from picknight.engine import Actor, Millis, Outcome, PlayerId, Refused
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.dealer import Chance
from picknight.games.pick_n_choose.events import Event
from picknight.games.pick_n_choose.rules import (
    audience,
    ending,
    leaving,
    looking_back,
    performing,
    preparing,
    reviewing,
    stealing,
)
from picknight.games.pick_n_choose.state import Over, Party, Performing, Ready


def decide(state: Party, actor: Actor, command: c.Move, now: Millis, chance: Chance) -> list[Event]:
    if isinstance(command, c.CorrectCard) and actor.owner and 0 < command.turn <= len(state.closed):
        return looking_back.correct_past_card(state, actor, command)
    if isinstance(state.phase, Over):
        raise Refused("game-over", "the game is over")
    if command.turn != state.turn.number:
        raise Refused(
            "wrong-turn", f"that was for turn {command.turn}, but it is turn {state.turn.number}"
        )
    match command:
        case c.JoinSide():
            return preparing.join_side(state, actor, command)
        case c.NameHost() if isinstance(state.phase, Performing):
            return leaving.replace_host(state, actor, command, now)
        case c.NameHost():
            return preparing.name_host(state, actor, command)
        case c.SpinWheel():
            return preparing.spin_wheel(state, actor, chance)
        case c.TurnTimer():
            return preparing.turn_timer(state, actor, now, chance)
        case c.EndTurn() if state.house.turn_time is None and not state.missing:
            return performing.end_untimed_turn(state, actor, now)
        case c.EndTurn():
            return leaving.end_turn(state, actor, now)
        case c.MakeGuess():
            return performing.make_guess(state, actor, command, now)
        case c.Confer() | c.AnswerSteal() | c.JudgeSteal() | c.DeclineSteal() | c.CloseSteals():
            return stealing.steal_move(state, actor, command)
        case c.NoteSteal():
            return audience.note_steal(state, actor, command)
        case c.VoteForPiece():
            return audience.vote(state, actor, command)
        case c.SkipReveal():
            return audience.skip_reveal(state, actor)
        case c.FlagCard():
            return reviewing.flag_card(state, actor, command)
        case c.CorrectCard():
            return reviewing.correct_card(state, actor, command)
        case c.CallLastRound():
            return ending.call_last_round(state, actor)
        case c.MoveOn():
            return reviewing.move_on(state, actor)
        case _:
            return performing.host_move(state, actor, command, now)


def deadline(state: Party) -> Millis | None:
    return state.phase.ends if isinstance(state.phase, Performing) else None


def expire(state: Party, now: Millis, chance: Chance) -> list[Event]:
    assert isinstance(state.phase, Performing)
    assert state.phase.ends is not None
    return performing.stop(state, state.phase.ends - state.phase.began)


def waiting_on(state: Party) -> tuple[PlayerId, ...]:
    if state.host is not None and isinstance(state.phase, Ready | Performing):
        return (state.host,)
    return ()


def outcome(state: Party) -> Outcome | None:
    return state.phase.outcome if isinstance(state.phase, Over) else None
