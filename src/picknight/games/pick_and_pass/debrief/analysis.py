"""Stepping through a finished draft as each player saw it."""

from collections.abc import Iterator

from picknight.engine import Actor
from picknight.games.pick_and_pass import apply, begin, outcome, view
from picknight.games.pick_and_pass.debrief.course import course, turning_point
from picknight.games.pick_and_pass.debrief.picks import judge
from picknight.games.pick_and_pass.debrief.questions import denial, plan_change, strategy
from picknight.games.pick_and_pass.debrief.values import Debrief, DebriefRound, DebriefSeat
from picknight.games.pick_and_pass.messages import CardPicked, HandsDealt, HandsPassed
from picknight.games.pick_and_pass.state import Draft


def debrief(state: Draft) -> Debrief:
    """The same draft always gives the same debrief. An unfinished one raises `ValueError`.

    It takes a good part of a second of CPU, so a server should run it off the event loop.
    """
    result = outcome(state)
    if result is None:
        raise ValueError("only a finished draft has a debrief")
    rounds = tuple(_rounds(state))
    chances = course(state)
    variant = state.variant
    seats = tuple(
        DebriefSeat(
            player=player,
            kept=state.kept[seat],
            tally=state.tallies[seat],
            strategy=strategy(state.kept[seat], variant),
            denial=denial([played.picks[seat] for played in rounds], variant),
            change=plan_change(state.kept[seat], state.seen[seat], variant),
        )
        for seat, player in enumerate(state.players)
    )
    turn = turning_point(state, chances, result.winners)
    return Debrief(rounds, chances, turn, seats, result.winners)


def _rounds(finished: Draft) -> Iterator[DebriefRound]:
    hands = tuple(seen[0] for seen in finished.seen)
    state = begin(HandsDealt(finished.players, finished.variant, hands, 0))
    for picks in list(zip(*finished.kept, strict=True))[:-1]:
        views = [view(state, Actor.alone(player)) for player in state.players]
        yield DebriefRound(
            round=state.round,
            passing=views[0].passing,
            hands=tuple(seen.hand for seen in views),
            kept=state.kept,
            picks=tuple(map(judge, views, picks)),
        )
        for seat, card in enumerate(picks):
            state = apply(state, CardPicked(seat, card))
        state = apply(state, HandsPassed(0))
