"""Everyone's chances round by round, as someone who sees every hand would put them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from picknight.games.pick_and_pass.bots.belief import retrace
from picknight.games.pick_and_pass.bots.habits import learn
from picknight.games.pick_and_pass.bots.positions import Floats, win_shares
from picknight.games.pick_and_pass.bots.search import play_out, work
from picknight.games.pick_and_pass.bots.tables import score_tables
from picknight.games.pick_and_pass.debrief.figures import as_chance
from picknight.games.pick_and_pass.debrief.values import DebriefTurningPoint
from picknight.games.pick_and_pass.state import Draft

_WORK_FOR_A_ROUND = 600_000
_MOST_GAMES = 2500
_LEAST_TURN = 0.02
_WHOLE = 1000

Course = tuple[tuple[float, ...], ...]


def course(state: Draft) -> Course:
    """A row after the deal and after each round. A row uses no pick of a later round."""
    seats = len(state.players)
    tables = score_tables(state.variant, seats)
    last_cards = tables.places(kept[-1] for kept in state.kept).reshape(1, seats, 1)
    *rounds, end = retrace(state.variant, [kept[:-1] for kept in state.kept], last_cards)
    rows = []
    for played, start in enumerate(rounds):
        _, mix = learn(rounds[:played], seats, 1)
        # Retracing orders each hand by the picks to come.
        dealt = replace(start, hands=np.sort(start.hands, axis=0))
        games = dealt.take(np.zeros(min(_WORK_FOR_A_ROUND // work(start, {}), _MOST_GAMES), int))
        shares = play_out(games, mix[:, :, 0], np.random.default_rng(played))
        rows.append(_rounded(shares.mean(axis=1, dtype=np.float64)))
    result = win_shares(end.final_scores())[:, 0] > 0
    return (*rows, tuple((result / result.sum()).tolist()))


def turning_point(
    state: Draft, chances: Course, winners: Sequence[int]
) -> DebriefTurningPoint | None:
    turns = [
        DebriefTurningPoint(
            number, seat, state.kept[seat][number - 1], before[seat], as_chance(after[seat])
        )
        for number, (before, after) in enumerate(pairwise(chances), 1)
        for seat in winners
    ]
    turn = max(turns, key=lambda turn: turn.after - turn.before)
    return turn if turn.after - turn.before >= _LEAST_TURN else None


def _rounded(shares: Floats) -> tuple[float, ...]:
    """To three places, still summing to 1: the largest remainders round up."""
    whole, remainder = np.divmod(shares * _WHOLE, 1)
    whole[np.argsort(-remainder, kind="stable")[: _WHOLE - int(whole.sum())]] += 1
    return tuple((whole / _WHOLE).tolist())
