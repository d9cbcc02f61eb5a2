"""When time has run out: the other side's one answer for each card that had a clue."""

from picknight.engine import Actor, Refused
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.rules.audience import note_taker
from picknight.games.pick_n_choose.rules.checks import judge, not_now, seat_among, slot_of, typed
from picknight.games.pick_n_choose.state import Party, Reviewing, Slot, Stealing

StealMove = c.Confer | c.AnswerSteal | c.JudgeSteal | c.DeclineSteal | c.CloseSteals


def steal_move(state: Party, actor: Actor, command: StealMove) -> list[e.Event]:
    if isinstance(command, c.AnswerSteal | c.DeclineSteal) and isinstance(state.phase, Reviewing):
        _require_open(state, command.card)
    if not isinstance(state.phase, Stealing):
        raise not_now("there is nothing to steal now")
    match command:
        case c.JudgeSteal():
            return _judge(state, actor, command)
        case c.CloseSteals() if actor.owner:
            return _close(state, ("open", "answered"))
        case c.CloseSteals() if seat_among(actor, state.or_anyone(state.other_side)) is not None:
            return _close(state, ("open",))
    stealer = seat_among(actor, state.other_side)
    if stealer is None or isinstance(command, c.CloseSteals):
        raise Refused("not-stealing", "only the other side steals")
    if isinstance(command, c.Confer):
        return [e.Conferred(stealer, typed(state, command.text))]
    slot = _require_open(state, command.card)
    if isinstance(command, c.DeclineSteal):
        return [_settle(state, command.card, right=False)]
    if command.text is None:
        return [e.StealAnswered(command.card, None)]
    # A note may be given as the answer even in a game that is played aloud.
    notes = slot.notes if note_taker(state, actor) is not None else ()
    noted = next((note for note in notes if note.text == command.text), None)
    text = (noted.unmasked or noted.text) if noted else typed(state, command.text)
    answered = e.StealAnswered(command.card, text, noted.player if noted else stealer)
    verdict = judge(text, slot.card)
    if verdict == "close":
        return [answered]
    return [answered, _settle(state, command.card, right=verdict == "right")]


def _require_open(state: Party, card: int) -> Slot:
    slot = slot_of(state, card)
    if slot.steal == "open":
        return slot
    if slot.steal is not None:
        raise not_now("that card has had its one answer")
    if len(state.sides) == 1:
        reason = "two players have nobody to steal from"
    elif slot.result == "guessed":
        reason = "a card that was guessed cannot be stolen"
    elif slot.announced is None:
        reason = "a card that had no clue cannot be stolen"
    elif not state.other_side:
        reason = "nobody is left on the side that would steal"
    else:
        reason = "a side cannot steal a word that it wrote"
    raise Refused("not-stealable", reason)


def _judge(state: Party, actor: Actor, command: c.JudgeSteal) -> list[e.Event]:
    if not actor.owner and seat_among(actor, state.judges) is None:
        raise Refused("not-the-host", "the Host judges a steal")
    if slot_of(state, command.card).steal != "answered":
        raise not_now("that card has no answer waiting")
    return [_settle(state, command.card, right=command.right)]


def _close(state: Party, stages: tuple[str, ...]) -> list[e.Event]:
    slots = enumerate(state.turn.slots)
    return [_settle(state, card, right=False) for card, slot in slots if slot.steal in stages]


def _settle(state: Party, card: int, *, right: bool) -> e.StealSettled:
    return e.StealSettled(card, right, state.turn.worth(card) if right else 0)
