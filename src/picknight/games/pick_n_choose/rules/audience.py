"""What those who are not performing may do meanwhile. The game waits for none of it."""

from picknight.engine import Actor, PlayerId, Refused
from picknight.engine.text import tidy
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.rules.checks import EMPTY_TEXT, not_now, seat_among, slot_of
from picknight.games.pick_n_choose.rules.reviewing import move_on
from picknight.games.pick_n_choose.state import Party, Performing, Reviewing, Stealing


def note_taker(state: Party, actor: Actor) -> PlayerId | None:
    """Who keeps notes on this device. Nobody, if it is shared with anyone off the stealing side."""
    if not isinstance(state.phase, Performing | Stealing):
        return None
    return seat_among(actor, state.other_side) if set(actor.seats) <= {*state.other_side} else None


def note_steal(state: Party, actor: Actor, command: c.NoteSteal) -> list[e.Event]:
    """Typed even in a game that is played aloud, where saying it would help the guessers."""
    if not isinstance(state.phase, Performing):
        raise not_now("notes are made while the sand runs")
    if (player := note_taker(state, actor)) is None:
        raise Refused("not-stealing", "the other side makes notes, on devices of its own")
    slot = slot_of(state, command.card)
    if slot.announced is None:
        raise Refused("not-announced", "that card has had no clue")
    if slot.result is not None:
        raise Refused("already-guessed", "that card has been guessed")
    if not (text := tidy(command.text)):
        raise Refused(EMPTY_TEXT, "type something first")
    return [e.StealNoted(command.card, player, text)]


def vote(state: Party, actor: Actor, command: c.VoteForPiece) -> list[e.Event]:
    if not isinstance(state.phase, Reviewing):
        raise not_now("votes are cast when the cards are turned over")
    voter = seat_among(actor, set(state.in_play(state.players)) - {*state.turn.hosts})
    if voter is None:
        raise Refused("not-voting", "the players vote, except the Host")
    slot = slot_of(state, command.card)
    if slot.announced is None:
        raise Refused("not-announced", "that card has had no clue")
    return [] if voter in slot.votes else [e.VoteCast(command.card, voter)]


def skip_reveal(state: Party, actor: Actor) -> list[e.Event]:
    """Whoever could move play on may cut the reveal short for the whole room."""
    move_on(state, actor)
    assert isinstance(state.phase, Reviewing)
    return [] if state.phase.skipped else [e.RevealSkipped()]
