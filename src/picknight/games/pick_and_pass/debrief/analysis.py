"""A finished draft's debrief, put together."""

from picknight.games.pick_and_pass.debrief.account import account_for, table_moments
from picknight.games.pick_and_pass.debrief.course import course, turning_point
from picknight.games.pick_and_pass.debrief.knowledge import views_by_round
from picknight.games.pick_and_pass.debrief.picks import judge
from picknight.games.pick_and_pass.debrief.values import Debrief, DebriefRound
from picknight.games.pick_and_pass.rules import outcome
from picknight.games.pick_and_pass.state import Draft


def debrief(state: Draft) -> Debrief:
    """The same draft always gives the same debrief. An unfinished one raises `ValueError`.

    It takes about a tenth of a second of CPU, so a server should run it off the event loop.
    """
    rounds = tuple(
        DebriefRound(
            round=place + 1,
            passing=views[0].passing,
            hands=tuple(view.hand for view in views),
            kept=tuple(kept[:place] for kept in state.kept),
            picks=tuple(map(judge, views, (kept[place] for kept in state.kept))),
        )
        for place, views in enumerate(views_by_round(state))
    )
    seats = tuple(
        account_for(state, seat, [played.picks[seat] for played in rounds])
        for seat in range(len(state.players))
    )
    result, chances = outcome(state), course(state)
    assert result is not None
    turn = turning_point(state, chances, result.winners)
    return Debrief(rounds, chances, turn, seats, result.winners, table_moments(seats))
