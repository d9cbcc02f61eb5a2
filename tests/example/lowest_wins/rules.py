"""The rules. This module implements `picknight.engine.Rules`."""

from random import Random
from typing import assert_never

from msgspec.structs import replace

from picknight.engine import Actor, Command, Millis, Outcome, PlayerId, Refused, Tagged, Value

NUMBERS = (1, 2, 3, 4, 5)
ROUND_TIME = 30_000

Numbers = tuple[int | None, ...]
"""By seat. None is no choice."""


class ChooseNumber(Command, frozen=True):
    round: int
    number: int


class ChoosersSeated(Tagged, frozen=True):
    players: tuple[PlayerId, ...]
    rounds: int
    at: Millis


class NumberChosen(Tagged, frozen=True):
    seat: int
    number: int


class ChooserExcused(Tagged, frozen=True):
    player: PlayerId
    out: bool


class NumbersShown(Tagged, frozen=True):
    at: Millis


Event = NumberChosen | ChooserExcused | NumbersShown


class Table(Value, frozen=True):
    players: tuple[PlayerId, ...]
    rounds: int
    began: Millis
    chosen: Numbers
    shown: tuple[Numbers, ...] = ()
    away: frozenset[PlayerId] = frozenset()

    @property
    def round(self) -> int:
        return len(self.shown) + 1

    @property
    def scores(self) -> tuple[int, ...]:
        winners = [_winner(numbers) for numbers in self.shown]
        return tuple(winners.count(seat) for seat in range(len(self.players)))


class LowestView(Tagged, frozen=True):
    """`chosen` is the viewer's own number. `offers` are the moves open to them."""

    players: tuple[PlayerId, ...]
    round: int
    rounds: int
    waiting: tuple[PlayerId, ...]
    chosen: int | None
    shown: tuple[Numbers, ...]
    scores: tuple[int, ...]
    deadline: Millis | None
    outcome: Outcome | None
    offers: tuple[ChooseNumber, ...]


def begin(opening: ChoosersSeated) -> Table:
    return Table(opening.players, opening.rounds, opening.at, (None,) * len(opening.players))


def decide(
    state: Table, actor: Actor, command: ChooseNumber, now: Millis, chance: Random
) -> list[Event]:
    if actor.player is None or actor.player not in waiting_on(state):
        raise Refused("not-now", "the table is not waiting for your number")
    if command.round != state.round:
        raise Refused("not-now", f"it is round {state.round}")
    if command.number not in NUMBERS:
        raise Refused("no-such-number", "choose a number from 1 to 5")
    chosen = NumberChosen(state.players.index(actor.player), command.number)
    return [chosen] if waiting_on(apply(state, chosen)) else [chosen, NumbersShown(now)]


def apply(state: Table, event: Event) -> Table:
    match event:
        case NumberChosen(seat, number):
            return replace(state, chosen=(*state.chosen[:seat], number, *state.chosen[seat + 1 :]))
        case ChooserExcused(player, out):
            return replace(state, away=state.away | {player} if out else state.away - {player})
        case NumbersShown(at):
            blank = (None,) * len(state.players)
            return replace(state, shown=(*state.shown, state.chosen), chosen=blank, began=at)
        case _:
            assert_never(event)


def view(state: Table, viewer: Actor) -> LowestView:
    seat = state.players.index(viewer.player) if viewer.player in state.players else None
    choosing = viewer.player in waiting_on(state)
    return LowestView(
        players=state.players,
        round=state.round,
        rounds=state.rounds,
        waiting=waiting_on(state),
        chosen=None if seat is None else state.chosen[seat],
        shown=state.shown,
        scores=state.scores,
        deadline=deadline(state),
        outcome=outcome(state),
        offers=tuple(ChooseNumber(state.round, number) for number in NUMBERS if choosing),
    )


def deadline(state: Table) -> Millis | None:
    if outcome(state):
        return None
    # When the last chooser steps out, the others' numbers are shown at once.
    return state.began + (ROUND_TIME if waiting_on(state) or not any(state.chosen) else 0)


def expire(state: Table, now: Millis, chance: Random) -> list[Event]:
    return [NumbersShown(now)]


def waiting_on(state: Table) -> tuple[PlayerId, ...]:
    seats = () if outcome(state) else zip(state.players, state.chosen, strict=True)
    return tuple(player for player, number in seats if number is None and player not in state.away)


def outcome(state: Table) -> Outcome | None:
    if state.round <= state.rounds:
        return None
    scores = state.scores
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Outcome(scores, winners, "most-points")


def _winner(numbers: Numbers) -> int | None:
    alone = [number for number in numbers if number and numbers.count(number) == 1]
    return numbers.index(min(alone)) if alone else None
