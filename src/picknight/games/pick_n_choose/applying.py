"""How events change the game."""

from typing import Any, assert_never

from msgspec.structs import replace

from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.state import (
    Appointing,
    Over,
    Party,
    Performing,
    Ready,
    Reviewing,
    Slot,
    Stealing,
    Turn,
)

_HISTORY = (
    e.CardLookedAt,
    e.ActivityAnnounced,
    e.SecondWordAdded,
    e.CardGuessed,
    e.CardPassed,
    e.TurnEnded,
    e.StealSettled,
    e.CardCorrected,
)


def begin(opening: e.SidesFormed) -> Party:
    everyone = tuple(range(len(opening.sides)))
    return Party(
        formed=opening.sides,
        sides=opening.sides,
        teams=opening.teams,
        neutral=opening.neutral,
        style=opening.style,
        sectors=opening.sectors,
        house=opening.house,
        partner=opening.partner,
        contenders=everyone,
        phase=Appointing(),
        turn=Turn(number=1, side=0, next_side=_after(0, everyone), round=1),
    )


def apply(state: Party, event: e.Event) -> Party:
    if isinstance(event, _HISTORY):
        state = _turn(state, history=state.turn.history.then(event))
    slots = state.turn.slots
    match event:
        case e.SideJoined(player, side):
            others = (tuple(p for p in s if p != player) for s in state.sides)
            sides = tuple((*s, player) if i == side else s for i, s in enumerate(others))
            first_turn = state.turn.number + isinstance(state.phase, Reviewing)
            return replace(state, sides=sides, joins=(*state.joins, (first_turn, event)))
        case e.AbsenceMarked(player, absent):
            return replace(
                state, absent=state.absent | {player} if absent else state.absent - {player}
            )
        case e.HostNamed(host):
            return replace(_turn(state, host=host), phase=Ready())
        case e.HostReplaced(host):
            return _turn(state, host=host, former_hosts=state.turn.hosts)
        case e.WheelSpun():
            return _turn(state, spin=event)
        case e.TimerTurned(cards, at, ends):
            return replace(_turn(state, slots=tuple(map(Slot, cards))), phase=Performing(at, ends))
        case e.CardLookedAt(card):
            return _phase(state, face_up=card)
        case e.ActivityAnnounced(card, activity):
            return _slot(
                state, card, announced=activity, activity=activity, performer=state.turn.host
            )
        case e.SecondWordAdded(card):
            return _slot(state, card, activity="two-words")
        case e.ClueGiven(card):
            return _slot(state, card, clues=(*slots[card].clues, event))
        case e.GestureMade(gesture):
            assert isinstance(state.phase, Performing)
            return _phase(state, gesture=gesture, gestures=state.phase.gestures + 1)
        case e.GuessMade(card):
            return _slot(state, card, guesses=(*slots[card].guesses, event))
        case e.CardGuessed(card, points, _, by, accepted):
            guesses = tuple(
                replace(guess, verdict="right") if number == accepted else guess
                for number, guess in enumerate(slots[card].guesses)
            )
            state = _slot(
                state, card, result="guessed", points=points, guessed_by=by, guesses=guesses
            )
            return _phase(state, face_up=None, gesture=None)
        case e.CardPassed():
            return _phase(state, face_up=None, gesture=None)
        case e.CardFlagged(card, foul):
            return _slot(state, card, flag=foul)
        case e.TurnEnded(stealable):
            for card, slot in enumerate(slots):
                if card in stealable:
                    state = _slot(state, card, steal="open")
                elif slot.result is None:
                    state = _slot(state, card, result="missed")
            return replace(state, phase=Stealing() if stealable else Reviewing())
        case e.Conferred():
            assert isinstance(state.phase, Stealing)
            return _phase(state, conference=(*state.phase.conference, event))
        case e.StealNoted(card, player):
            kept = (note for note in slots[card].notes if note.player != player)
            return _slot(state, card, notes=(*kept, event))
        case e.StealAnswered(card, text, by):
            return _slot(state, card, steal="answered", steal_answer=text, answered_by=by)
        case e.VoteCast(chosen, player):
            for card, slot in enumerate(slots):
                votes = tuple(voter for voter in slot.votes if voter != player)
                state = _slot(state, card, votes=(*votes, player) if card == chosen else votes)
            return state
        case e.RevealSkipped():
            return _phase(state, skipped=True)
        case e.StealSettled(card, right, points):
            result = "stolen" if right else "missed"
            state = _slot(state, card, steal="settled", result=result, points=points)
            settled = all(slot.result for slot in state.turn.slots)
            return replace(state, phase=Reviewing()) if settled else state
        case e.CardCorrected():
            return replace(state, turn=_corrected(state.turn, event))
        case e.PastCardCorrected(number, correction):
            *played, turn = (
                _corrected(t, correction) if t.number == number else t for t in state.turns
            )
            turn = replace(turn, late_corrections=(*turn.late_corrections, event))
            return replace(state, played=tuple(played), turn=turn)
        case e.TurnReopened():
            return _reopened(state)
        case e.LastRoundCalled():
            return replace(state, last_round=state.turn.round)
        case e.TurnClosed(outcome, gone, tied):
            state = _turn(state, gone=gone)
            if outcome is not None:
                return replace(state, phase=Over(outcome))
            return _next_turn(state, tied)
        case _:
            assert_never(event)


def _next_turn(state: Party, tied: tuple[int, ...]) -> Party:
    last, contenders = state.turn, tied or state.contenders
    side = tied[0] if tied else last.next_side
    round = last.round + (side == contenders[0])
    turn = Turn(last.number + 1, side, _after(side, contenders), round)
    return replace(state, phase=Appointing(), played=state.turns, turn=turn, contenders=contenders)


def _reopened(state: Party) -> Party:
    if isinstance(state.phase, Over):
        return replace(state, phase=Reviewing())
    *played, last = state.played
    contenders = state.contenders
    if last.round < state.turn.round:
        contenders = tuple(turn.side for turn in state.played if turn.round == last.round)
    last = replace(last, late_corrections=last.late_corrections + state.turn.late_corrections)
    return replace(state, phase=Reviewing(), played=tuple(played), turn=last, contenders=contenders)


def _corrected(turn: Turn, fix: e.CardCorrected) -> Turn:
    slots = list(turn.slots)
    slots[fix.card] = replace(
        slots[fix.card],
        result=fix.result,
        activity=fix.activity,
        points=fix.points,
        final=fix.final,
        flag=None,
    )
    return replace(turn, slots=tuple(slots))


def _after(side: int, contenders: tuple[int, ...]) -> int:
    return contenders[(contenders.index(side) + 1) % len(contenders)]


def _turn(state: Party, **changes: Any) -> Party:
    return replace(state, turn=replace(state.turn, **changes))


def _phase(state: Party, **changes: Any) -> Party:
    return replace(state, phase=replace(state.phase, **changes))


def _slot(state: Party, card: int, **changes: Any) -> Party:
    slots = list(state.turn.slots)
    slots[card] = replace(slots[card], **changes)
    return _turn(state, slots=tuple(slots))
