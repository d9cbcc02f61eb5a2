"""One account of a player's game. All that the debrief says of them is read from it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.debrief.figures import as_chance, as_points, stake
from picknight.games.pick_and_pass.debrief.plans import read_plans
from picknight.games.pick_and_pass.debrief.values import (
    DebriefAccount,
    DebriefBlock,
    DebriefDenial,
    DebriefMoment,
    DebriefOutcome,
    DebriefPick,
    DebriefSeat,
)
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.variant import Variant

_MOST_MOMENTS = 3
_FEWEST_MOMENTS = 2
_CHANCE_FOR_A_STAKE = 0.04
"""Puts points and chances on one scale: a standard run weighs as much as a fifth of the win."""
_WEIGHT_FOR_A_THIRD_MOMENT = 0.1


def account_for(state: Draft, seat: int, picks: Sequence[DebriefPick]) -> DebriefSeat:
    """`picks` are the seat's, by round."""
    variant, numbered = state.variant, dict(enumerate(picks, 1))
    outcomes = tuple(_outcome(state, seat, number, pick) for number, pick in numbered.items())
    own = {each.round: numbered[each.round] for each in outcomes if each.by == "player"}
    reading = read_plans(
        state.kept[seat], state.seen[seat], {n: pick.card for n, pick in own.items()}, variant
    )
    heaviest = (
        # Gifts and blocks are the lesson, so they name a pick that mattered in two ways.
        replace(moments[0], weight=max(moment.weight for moment in moments))
        for number, pick in own.items()
        if (moments := [*_moments(seat, pick, outcomes[number - 1], variant)])
    )
    return DebriefSeat(
        player=state.players[seat],
        kept=state.kept[seat],
        tally=state.shown_tallies[seat],
        strategy=reading.strategy,
        denial=DebriefDenial(
            blocks=tuple(
                _block(n, pick, variant) for n, pick in own.items() if pick.passed.kind == "block"
            ),
            gift_rounds=tuple(n for n, pick in own.items() if pick.passed.kind == "gift"),
        ),
        change=reading.change,
        account=DebriefAccount(outcomes, reading.plans, _leading(heaviest)),
    )


def table_moments(seats: Iterable[DebriefSeat]) -> tuple[DebriefMoment, ...]:
    """The heaviest, each of a different player."""
    theirs = (seat.account.moments for seat in seats if seat.account.moments)
    return _leading(max(moments, key=lambda moment: moment.weight) for moments in theirs)


def _outcome(state: Draft, seat: int, number: int, pick: DebriefPick) -> DebriefOutcome:
    variant, passed = state.variant, pick.passed
    theirs = state.kept[passed.neighbour]
    taken = theirs[number]
    final = score(theirs, variant)
    withheld = instead = None
    if passed.kind == "block":
        withheld = score(_swapped(theirs, taken, pick.card), variant) - final
    # Only the last pick can be changed without changing what anybody picks afterwards.
    if len(pick.cards) == 2:
        instead = score(_swapped(state.kept[seat], pick.card, pick.alternative.card), variant)
    return DebriefOutcome(
        round=number,
        by=state.picked_by(seat, number),
        taken=taken,
        taken_by="last-card"
        if number + 1 == len(theirs)
        else state.picked_by(passed.neighbour, number + 1),
        taken_points=final - score(set(theirs) - {taken}, variant),
        withheld_points=withheld,
        score_instead=instead,
    )


def _swapped(cards: Sequence[Card], out: Card, put_in: Card) -> list[Card]:
    return [put_in if card == out else card for card in cards]


def _block(number: int, pick: DebriefPick, variant: Variant) -> DebriefBlock:
    points = {option.card: option.points for option in pick.cards}
    points_cost = as_points(max(points.values()) - points[pick.card])
    other = pick.alternative
    chance_cost = other.gain if (other.verdict, other.basis) == ("better", "chance") else 0.0
    return DebriefBlock(
        round=number,
        card=pick.card,
        neighbour=pick.passed.neighbour,
        points=pick.passed.points,
        points_cost=points_cost,
        chance_cost=chance_cost,
        sacrifice=other.verdict == "better"
        or (other.verdict == "worse" and points_cost >= stake(variant)),
    )


def _moments(
    seat: int, pick: DebriefPick, outcome: DebriefOutcome, variant: Variant
) -> Iterator[DebriefMoment]:
    """Each way in which the pick mattered. A gift or a block must have come to something."""
    a_point = _CHANCE_FOR_A_STAKE / stake(variant)
    passed, other, number = pick.passed, pick.alternative, outcome.round
    if outcome.withheld_points is not None and outcome.withheld_points > 0:
        yield DebriefMoment(seat, number, "block", as_chance(outcome.withheld_points * a_point))
    if passed.kind == "gift" and passed.card == outcome.taken and outcome.taken_points:
        yield DebriefMoment(seat, number, "gift", as_chance(outcome.taken_points * a_point))
    if other.verdict != "too-close":
        # Points that leave the chance of winning as it was matter less.
        size = other.gain if other.basis == "chance" else other.points_gain * a_point / 2
        if other.verdict == "better":
            yield DebriefMoment(seat, number, "miss", as_chance(size))
        else:
            # A card far ahead of the rest was usually plain to see, and teaches less.
            yield DebriefMoment(seat, number, "best", as_chance(-size / 2))


def _leading(moments: Iterable[DebriefMoment]) -> tuple[DebriefMoment, ...]:
    ranked = sorted(moments, key=lambda moment: -moment.weight)[:_MOST_MOMENTS]
    leading = (
        moment
        for place, moment in enumerate(ranked)
        if place < _FEWEST_MOMENTS or moment.weight >= _WEIGHT_FOR_A_THIRD_MOMENT
    )
    return tuple(sorted(leading, key=lambda moment: (moment.round, moment.seat)))
