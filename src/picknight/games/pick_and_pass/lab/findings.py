"""What an experiment's totals show. A win shared by k players counts 1/k for each."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from math import sqrt

from picknight.engine import Value
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.lab.experiments import (
    LabExperiment,
    LabTrial,
    chunks,
    play_chunk,
    skill_trial,
)
from picknight.games.pick_and_pass.lab.totals import NO_GAMES, WIN, LabTotals, seats_by_bot
from picknight.games.pick_and_pass.variant import Variant

_Z_95 = 1.959964

Interval = tuple[float, float]


class LabStanding(Value, frozen=True):
    """How a bot did in `seats`, on average a seat. `interval` is the win share's, at 95%."""

    bot: BotName
    seats: tuple[int, ...]
    win_share: float
    interval: Interval
    mean_score: float


class LabScore(Value, frozen=True):
    """The fraction of all players' final scores that came to `points`."""

    points: int
    share: float


class LabFirstPick(Value, frozen=True):
    """Of the cards with this number in opening hands, how many were the first pick."""

    number: int
    offered: int
    picked: int
    rate: float


class LabSkill(Value, frozen=True):
    """One planner among random players.

    `edge` is how far its win share gets from a fair one (0: all luck) to every game (1).
    """

    games: int
    win_share: float
    interval: Interval
    edge: float


class LabFindings(Value, frozen=True):
    """`scores` has no gaps from the lowest seen to the highest.

    `score_spread` is their standard deviation.
    """

    variant: Variant
    games: int
    seed: int
    fair_share: float
    shared_wins: float
    mean_score: float
    score_spread: float
    seats: tuple[LabStanding, ...]
    bots: tuple[LabStanding, ...]
    scores: tuple[LabScore, ...]
    first_picks: tuple[LabFirstPick, ...]
    skill: LabSkill


class LabReport(Value, frozen=True):
    findings: LabFindings
    standard: LabFindings | None


def run(experiment: LabExperiment, played: Callable[[int], object] | None = None) -> LabReport:
    """Play it all in this process, telling `played` how many games each chunk held."""
    totals: dict[LabTrial, LabTotals] = defaultdict(lambda: NO_GAMES)
    for chunk in chunks(experiment):
        totals[chunk.trial] += play_chunk(chunk)
        if played:
            played(chunk.games)
    return report(experiment, totals)


def report(experiment: LabExperiment, totals: Mapping[LabTrial, LabTotals]) -> LabReport:
    """`totals` must hold at least one game of each of `experiment.trials`."""
    standard = _findings(experiment.standard, totals) if experiment.standard else None
    return LabReport(_findings(experiment.trial, totals), standard)


def _findings(trial: LabTrial, by_trial: Mapping[LabTrial, LabTotals]) -> LabFindings:
    totals, players = by_trial[trial], len(trial.bots)
    lowest = next(points for points, times in enumerate(totals.scores) if times)
    first_picks = zip(totals.offered_first, totals.picked_first, strict=True)
    by_bot = zip(seats_by_bot(trial.bots).items(), totals.bot_squares, strict=True)
    mean = sum(totals.points) / (totals.games * players)
    squares = sum(times * (points - mean) ** 2 for points, times in enumerate(totals.scores))
    return LabFindings(
        variant=trial.variant,
        games=totals.games,
        seed=trial.seed,
        fair_share=1 / players,
        shared_wins=totals.shared_wins / totals.games,
        mean_score=mean,
        score_spread=sqrt(squares / (totals.games * players)),
        seats=tuple(
            _standing(bot, (seat,), totals.seat_squares[seat], totals)
            for seat, bot in enumerate(trial.bots)
        ),
        bots=tuple(_standing(bot, seats, squares, totals) for (bot, seats), squares in by_bot),
        scores=tuple(
            LabScore(points, times / (totals.games * players))
            for points, times in enumerate(totals.scores[lowest:], lowest)
        ),
        first_picks=tuple(
            LabFirstPick(number, offered, picked, picked / offered if offered else 0.0)
            for number, (offered, picked) in enumerate(first_picks, 1)
        ),
        skill=_skill(by_trial[skill_trial(trial)], 1 / players),
    )


def _skill(totals: LabTotals, fair: float) -> LabSkill:
    planner = _standing("planner", (0,), totals.seat_squares[0], totals)
    edge = (planner.win_share - fair) / (1 - fair)
    return LabSkill(totals.games, planner.win_share, planner.interval, edge)


def _standing(bot: BotName, seats: tuple[int, ...], squares: int, totals: LabTotals) -> LabStanding:
    """Seats at one table are not independent, so the interval is of what they won together."""
    games, many = totals.games, len(seats)
    together = sum(totals.wins[seat] for seat in seats) / (WIN * games)
    variance = max(0.0, squares / (WIN * WIN * games) - together**2)
    low, high = (1, 1) if many == len(totals.wins) else _interval(together, variance, games)
    mean_score = sum(totals.points[seat] for seat in seats) / (games * many)
    return LabStanding(bot, seats, together / many, (low / many, high / many), mean_score)


def _interval(mean: float, variance: float, games: int) -> Interval:
    """Wilson's interval with the variance observed, which shared wins make smaller."""
    pull = _Z_95**2 / games
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(variance * pull + pull**2 / 4) / (1 + pull)
    return max(0.0, min(mean, centre - reach)), min(1.0, max(mean, centre + reach))
