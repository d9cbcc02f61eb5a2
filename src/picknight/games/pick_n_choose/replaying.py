"""Plays a record back through the rules of a live game."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import assert_never

from msgspec.structs import replace

from picknight.engine import Actor, Millis, PlayerId, Refused
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.applying import apply, begin
from picknight.games.pick_n_choose.cards import ACTIVITIES, Card
from picknight.games.pick_n_choose.events import SidesFormed, TurnReopened
from picknight.games.pick_n_choose.record import (
    MAX_PLAYERS,
    PartyRecord,
    RecordedJoin,
    RecordedMove,
    RecordedTurn,
)
from picknight.games.pick_n_choose.rules import deadline, decide, expire
from picknight.games.pick_n_choose.rules.ending import call_last_round, close_early
from picknight.games.pick_n_choose.setup import CARDS_A_TURN, HouseRules, Style, check_sides
from picknight.games.pick_n_choose.state import Party, Performing, Stealing
from picknight.games.pick_n_choose.wheel import Sector, sectors

_OWNER = Actor(owner=True)
# Later than any real move. A record may give a time too large for an integer.
_LATEST = 2**53


def replay(record: PartyRecord) -> Party:
    """The state after the record's last turn, or `Refused`, naming the turn and the move."""
    names = [name for side in record.sides for name in side.players]
    names += [] if record.neutral is None else [record.neutral]
    # Whoever crosses from one team to the other has been named already.
    names += sorted({join.player for turn in record.turns for join in turn.joins} - set(names))
    ids = {name: number for number, name in enumerate(names)}
    sides = tuple(tuple(ids[name] for name in side.players) for side in record.sides)
    neutral = None if record.neutral is None else ids[record.neutral]
    options = record.options
    with _at("the options"):
        if (options.last_round or 0) >= options.turns:
            raise _illegal(f"the last round is called before round {options.turns}, or not at all")
    with _at("the sides"):
        if len(names) > MAX_PLAYERS:
            raise _illegal(f"a record names at most {MAX_PLAYERS} players")
        if len(ids) < len(names):
            raise _illegal(f"{Counter(names).most_common(1)[0][0]!r} is named twice")
        check_sides(sides, neutral, [side.name for side in record.sides], options.teams)
    teams, house = tuple(range(len(sides))), HouseRules(options.turns, options.turn_time)
    state = begin(SidesFormed(sides, teams, neutral, Style(), sectors(ACTIVITIES), house))
    for number, turn in enumerate(record.turns, 1):
        state = _play_turn(_last_round(state, options.last_round), number, turn, ids)
    if record.ended_early and record.turns:
        state = apply(_last_round(state, options.last_round), TurnReopened())
        state = apply(state, close_early(replace(state, absent=_away(state, record.turns[-1]))))
    return state


def _last_round(state: Party, called_in: int | None) -> Party:
    if state.turn.round != called_in or state.last_round is not None:
        return state
    return reduce(apply, call_last_round(state, _OWNER), state)


def _away(state: Party, turn: RecordedTurn) -> frozenset[PlayerId]:
    """The record says only which sides were gone. One player stands for each of the others."""
    staying = {side[0] for place, side in enumerate(state.sides) if place not in turn.gone}
    return frozenset(state.players) - staying


@dataclass(frozen=True)
class _RecordedChance:
    """Chance that falls as the record says, if it could have."""

    turn: RecordedTurn

    def spin(self, sectors: Sequence[Sector]) -> int:
        return sectors.index(self.turn.wheel)

    def deal(self, fits: Callable[[Card], bool]) -> Sequence[Card]:
        cards = [Card(card.word, card.points) for card in self.turn.cards]
        if len(cards) != CARDS_A_TURN:
            raise _illegal(f"a turn has {CARDS_A_TURN} cards, not {len(cards)}")
        for card in cards:
            if not fits(card):
                raise _illegal(f"{card.word!r} does not offer {self.turn.wheel or 'any activity'}")
        return cards


def _play_turn(state: Party, number: int, turn: RecordedTurn, ids: dict[str, PlayerId]) -> Party:
    chance = _RecordedChance(turn)

    def do(actor: Actor, command: c.Move, now: Millis = 0, away: Iterable[PlayerId] = ()) -> None:
        nonlocal state
        seen = replace(state, absent=frozenset(away))
        state = reduce(apply, decide(seen, actor, command, now, chance), state)

    def close(command: c.Move) -> Party:
        away = _away(state, turn)
        with _at(f"turn {number}, its end"):
            do(_OWNER, command, away=away)
        for late in turn.late_corrections:
            with _at(f"turn {number}, late correction of turn {late.turn}, card {late.card}"):
                fix = c.CorrectCard(late.turn, late.card, late.result, late.activity)
                do(_OWNER, fix, away=away)
        return state

    def let_in(join: RecordedJoin) -> None:
        with _at(f"turn {number}, {join.player!r} joins"):
            player, away = ids[join.player], [ids.get(name, -1) for name in join.away]
            do(Actor.alone(player), c.JoinSide(number, player, join.side), away=away)

    host = Actor.alone(host_id := -1 if turn.host is None else ids.get(turn.host, -1))
    joins = deque(turn.joins)
    # A turn may have been skipped because the Host's last guesser then changed sides.
    while joins and not (turn.skipped and host_id in state.possible_hosts):
        let_in(joins.popleft())
    with _at(f"turn {number}, Host {turn.host!r}"):
        if turn.host is not None or not turn.skipped:
            do(_OWNER, c.NameHost(number, host_id))
        if not {ids.get(name) for name in turn.new_hosts} <= set(state.own_side):
            raise _illegal("a new Host must be on the side whose turn it is")
    with _at(f"turn {number}, the deal"):
        if turn.wheel is not None:
            do(host, c.SpinWheel(number))
        if not turn.skipped:
            do(host, c.TurnTimer(number))
        elif turn.cards or turn.moves or turn.steals or turn.corrections:
            raise _illegal("a skipped turn has no cards or moves")
    if turn.skipped:
        for join in joins:
            let_in(join)
        return close(c.EndTurn(number))
    previous = 0.0
    for index, move in enumerate(turn.moves, 1):
        with _at(f"turn {number}, move {index} ({move.do} at {move.at:.10g} s)"):
            if move.at < previous:
                raise _illegal(f"time runs backwards from {previous:.10g} s")
            previous = move.at
            do(host, _command(state, move), int(min(move.at * 1000, _LATEST)))
    if (ends := deadline(state)) is not None:
        state = reduce(apply, expire(state, ends, chance), state)
    elif isinstance(state.phase, Performing):
        do(host, c.EndTurn(number))
    for card in turn.steals:
        with _at(f"turn {number}, steal of card {card}"):
            do(Actor(seats=state.other_side), c.AnswerSteal(number, card, None))
            do(host, c.JudgeSteal(number, card, right=True))
    if isinstance(state.phase, Stealing):
        do(_OWNER, c.CloseSteals(number))
    for fix in turn.corrections:
        with _at(f"turn {number}, correction of card {fix.card}"):
            do(_OWNER, c.CorrectCard(number, fix.card, fix.result, fix.activity))
    return close(c.MoveOn(number))


def _command(state: Party, move: RecordedMove) -> c.Move:
    turn = state.turn.number
    if move.do == "look":
        if move.card is None:
            raise _illegal("a look needs a card, from 0 to 4")
        return c.LookAtCard(turn, move.card)
    # With no card face up, the rules refuse a move on any card, and say why.
    face_up = state.phase.face_up if isinstance(state.phase, Performing) else None
    card = (face_up or 0) if move.card is None else move.card
    match move.do:
        case "announce":
            if move.activity is None:
                raise _illegal("an announcement needs an activity")
            return c.Announce(turn, card, move.activity)
        case "second-word":
            return c.AddSecondWord(turn, card)
        case "guessed":
            return c.MarkGuessed(turn, card)
        case "pass":
            return c.PassCard(turn, card)
        case _:
            assert_never(move.do)


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(refusal.code, f"{where}: {refusal}") from None


def _illegal(reason: str) -> Refused:
    return Refused("illegal-record", reason)
