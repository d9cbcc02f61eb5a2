"""The ways on from a turn that has lost its Host or its guessers."""

from picknight.engine import Actor, Millis, Refused
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.commands import NameHost
from picknight.games.pick_n_choose.rules import ending, performing, preparing
from picknight.games.pick_n_choose.rules.checks import not_now, seat_among
from picknight.games.pick_n_choose.state import Party, Performing


def replace_host(state: Party, actor: Actor, command: NameHost, now: Millis) -> list[e.Event]:
    assert isinstance(state.phase, Performing)
    if state.host is not None:
        raise not_now("the Host is named before the timer is turned")
    preparing.check_host(state, actor, command.host)
    replaced = e.HostReplaced(command.host)
    if (card := state.phase.face_up) is None:
        return [replaced]
    # The new Host chooses where to begin, and holds the phone so that nobody else sees.
    return [e.CardPassed(card, performing.elapsed(state, state.phase, now)), replaced]


def end_turn(state: Party, actor: Actor, now: Millis) -> list[e.Event]:
    phase = state.phase
    if state.missing is None or (state.missing == "host" and not isinstance(phase, Performing)):
        raise not_now("a turn is given up only when it lacks the players to go on")
    if not actor.owner and seat_among(actor, state.or_anyone(state.own_side)) is None:
        raise Refused("not-your-turn", "the side whose turn it is, or the owner, gives it up")
    if isinstance(phase, Performing):
        return performing.stop(state, performing.elapsed(state, phase, now))
    return [ending.close_turn(state)]
