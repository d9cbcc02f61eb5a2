"""The moves open to a viewer, found by asking the rules, so that the two cannot disagree."""

from collections.abc import Callable, Iterator, Sequence
from typing import assert_never, get_args

from msgspec.structs import replace

from picknight.engine import Actor, Refused
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.cards import ACTIVITIES, Card
from picknight.games.pick_n_choose.rules import decide
from picknight.games.pick_n_choose.rules.audience import note_taker
from picknight.games.pick_n_choose.rules.checks import EMPTY_TEXT, seat_among
from picknight.games.pick_n_choose.state import (
    Appointing,
    Over,
    Party,
    Performing,
    Ready,
    Reviewing,
    Stealing,
    Turn,
)
from picknight.games.pick_n_choose.wheel import Sector

_FOULS = get_args(c.Foul)


class _NoChance:
    def spin(self, sectors: Sequence[Sector]) -> int:
        return 0

    def deal(self, fits: Callable[[Card], bool]) -> Sequence[Card]:
        return ()


def offers(state: Party, viewer: Actor) -> tuple[c.Move, ...]:
    """Commands that can be sent as they are, once any empty `text` is filled in.

    Nothing else changes the game, except `owner_offers`, `audience_offers`, `past_offers`, and
    these with `insist` or a guess's `number` added.
    """
    if not viewer.seats and not viewer.owner:
        return ()
    moves = [move for move in _candidates(state, viewer) if _accepted(state, viewer, move)]
    return (*moves, *_flags(state, viewer))


def owner_offers(state: Party, viewer: Actor) -> tuple[c.Move, ...]:
    """Kept apart, so that a client which plays whatever is in `offers` plays the game as set."""
    moves = (c.CallLastRound(state.turn.number),) if viewer.owner else ()
    return tuple(move for move in moves if _accepted(state, viewer, move))


def audience_offers(state: Party, viewer: Actor) -> tuple[c.Move, ...]:
    """Notes, votes and skipping the reveal, kept apart for the same reason."""
    turn, slots = state.turn.number, list(enumerate(state.turn.slots))
    moves: list[c.Move] = []
    if isinstance(state.phase, Reviewing):
        moves = [c.SkipReveal(turn), *(c.VoteForPiece(turn, card) for card, _ in slots)]
    elif note_taker(state, viewer) is not None:
        moves = [c.NoteSteal(turn, card, "") for card, slot in slots if slot.announced]
        if isinstance(state.phase, Stealing):
            noted = (c.AnswerSteal(turn, card, n.text) for card, s in slots for n in s.notes)
            moves = list(dict.fromkeys(noted))
    return tuple(move for move in moves if _accepted(state, viewer, move))


def past_offers(state: Party, viewer: Actor, turn: Turn) -> tuple[c.CorrectCard, ...]:
    """A closed turn's corrections. All turns' would be hundreds, so no view carries them."""
    return tuple(move for move in _corrections(turn) if _accepted(state, viewer, move))


def _accepted(state: Party, viewer: Actor, move: c.Move) -> bool:
    now = state.phase.began if isinstance(state.phase, Performing) else 0
    try:
        return bool(decide(state, viewer, move, now, _NoChance()))
    except Refused as refusal:
        return refusal.code == EMPTY_TEXT


def _candidates(state: Party, viewer: Actor) -> Iterator[c.Move]:
    turn, slots = state.turn.number, state.turn.slots
    if not isinstance(state.phase, Performing):
        sides = range(len(state.sides))
        yield from (c.JoinSide(turn, seat, side) for seat in viewer.seats for side in sides)
    if state.missing or state.house.turn_time is None:
        yield c.EndTurn(turn)
    match state.phase:
        case Appointing() | Ready():
            yield from (c.NameHost(turn, player) for player in state.own_side)
            yield from (c.SpinWheel(turn), c.TurnTimer(turn))
        case Performing() if state.missing:
            yield from (c.NameHost(turn, player) for player in state.own_side)
        case Performing(face_up=face_up):
            yield from _while_performing(state, viewer, face_up)
        case Stealing():
            yield from (c.Confer(turn, ""), c.CloseSteals(turn))
            for card in range(len(slots)):
                yield from (c.AnswerSteal(turn, card, text) for text in (None, ""))
                yield from (c.JudgeSteal(turn, card, right) for right in (True, False))
                yield c.DeclineSteal(turn, card)
        case Reviewing():
            yield c.MoveOn(turn)
            yield from _corrections(state.turn)
        case Over():
            pass
        case _:
            assert_never(state.phase)


def _corrections(turn: Turn) -> Iterator[c.CorrectCard]:
    for card, slot in enumerate(turn.slots):
        yield c.CorrectCard(turn.number, card, "missed", slot.activity)
        yield c.CorrectCard(turn.number, card, "stolen", slot.activity)
        yield from (c.CorrectCard(turn.number, card, "guessed", a) for a in slot.card.points)


def _while_performing(state: Party, viewer: Actor, card: int | None) -> Iterator[c.Move]:
    turn = state.turn.number
    if card is None:
        yield from (c.LookAtCard(turn, card) for card in range(len(state.turn.slots)))
        return
    yield c.MakeGuess(turn, card, "")
    if viewer.player == state.host:
        yield from (c.Announce(turn, card, activity) for activity in ACTIVITIES)
        yield from (c.MakeGesture(turn, card, g) for g in get_args(c.Gesture))
        yield from (c.AddSecondWord(turn, card), c.GiveClue(turn, card, ""))
        yield from (c.MarkGuessed(turn, card), c.PassCard(turn, card))


def _flags(state: Party, viewer: Actor) -> Iterator[c.Move]:
    """Half the room may flag, and whoever may name one foul may name any: one is asked about."""
    if not viewer.owner and seat_among(viewer, state.other_side) is None:
        return
    for card, slot in enumerate(state.turn.slots):
        if slot.announced is not None:
            flags = [c.FlagCard(state.turn.number, card, f) for f in _FOULS if f != slot.flag]
            if _accepted(state, viewer, flags[0]):
                yield from flags
            if slot.flag and _accepted(state, viewer, withdrawal := replace(flags[0], foul=None)):
                yield withdrawal
