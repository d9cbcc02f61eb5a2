"""An experiment, cut into chunks that can be played anywhere and in any order.

A server calls `plan`, checks `estimated_seconds`, hands each of `chunks` to `play_chunk` in a
worker process, adds the totals of each chunk's trial, and gives them to `findings.report`.
Only `play_chunk` loads numpy.
"""

from collections.abc import Iterator, Sequence
from math import comb
from random import Random

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_and_pass.bots import BOT_NAMES, BotName
from picknight.games.pick_and_pass.lab.settings import require_playable
from picknight.games.pick_and_pass.lab.totals import LabTotals
from picknight.games.pick_and_pass.variant import RANGES, Variant

MOST_GAMES = 1_000_000_000
VECTORISED = frozenset({"random", "greedy", "planner"})

# Changing a chunk's size changes what every seed gives.
_VECTORISED_CHUNK = 8192
_SEARCHES_A_CHUNK = 36
_SKILL_GAMES = 3 * _VECTORISED_CHUNK

_SECONDS_A_CARD_WEIGHED = {"any-colour": 6e-9, "one-colour": 1e-8}
_SECONDS_A_TABLE_ROW = 8e-7
_SECONDS_A_SEARCH = 2.3e-3
_SECONDS_A_CARD_SEARCHED = 7e-5
_SECONDS_A_PICK = 5e-5


class LabTrial(Value, frozen=True):
    """So many games of one variant, with the same bots in the same seats."""

    variant: Variant
    bots: tuple[BotName, ...]
    games: int
    seed: int


class LabChunk(Value, frozen=True):
    trial: LabTrial
    index: int
    games: int


class LabExperiment(Value, frozen=True):
    """The trial asked for and, to compare it with, the same one under the standard rules."""

    trial: LabTrial
    standard: LabTrial | None

    @property
    def trials(self) -> tuple[LabTrial, ...]:
        """All that must be played, each once."""
        asked = filter(None, (self.trial, self.standard))
        return tuple(dict.fromkeys(each for one in asked for each in (one, skill_trial(one))))

    @property
    def games(self) -> int:
        """How many games its chunks hold in all: the end of a progress bar."""
        return sum(trial.games for trial in self.trials)


def plan(
    variant: Variant, bots: Sequence[str], games: int, seed: int, *, compare: bool = False
) -> LabExperiment:
    """The experiment, or `BadInput` that says why it cannot be run."""
    low, high = RANGES["players"]
    if not low <= len(bots) <= high:
        raise BadInput(f"name a bot for each of {low} to {high} seats, not {len(bots)}")
    seated = tuple(map(_bot, bots))
    require_playable(variant, len(seated))
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(
            f"games must be from 1 to {MOST_GAMES:,}, not {games}",
            problem="game-count",
            most=MOST_GAMES,
        )
    standard = Variant() if len(bots) in Variant().table_sizes() else Variant(players=len(bots))
    return LabExperiment(
        LabTrial(variant, seated, games, seed),
        LabTrial(standard, seated, games, seed) if compare else None,
    )


def skill_trial(trial: LabTrial) -> LabTrial:
    """The measure of skill: one planner among random players, whoever the trial itself seats."""
    others: list[BotName] = ["random"] * (len(trial.bots) - 1)
    return LabTrial(trial.variant, ("planner", *others), _SKILL_GAMES, trial.seed)


def chunks(experiment: LabExperiment) -> Iterator[LabChunk]:
    """Made as they are needed. Each takes a fraction of a second."""
    for trial in experiment.trials:
        size = _VECTORISED_CHUNK if _vectorised(trial) else _searched_chunk(trial)
        for index, first in enumerate(range(0, trial.games, size)):
            yield LabChunk(trial, index, min(size, trial.games - first))


def play_chunk(chunk: LabChunk) -> LabTotals:
    """The same chunk always gives the same totals."""
    from picknight.games.pick_and_pass.lab.batches import play_by_the_rules, play_vectorised
    from picknight.games.pick_and_pass.lab.counting import count

    trial = chunk.trial
    play = play_vectorised if _vectorised(trial) else play_by_the_rules
    batch = play(trial.variant, trial.bots, chunk.games, Random(f"{trial.seed}/{chunk.index}"))
    return count(batch, trial.bots, trial.variant.numbers)


def estimated_seconds(experiment: LabExperiment) -> float:
    """CPU time, reckoned without playing anything. docs/lab.md says how near it comes."""
    variants = {trial.variant for trial in experiment.trials if trial.variant.runs == "any-colour"}
    rows = sum(comb(variant.numbers + variant.hand_size, variant.numbers) for variant in variants)
    playing = sum(trial.games * seconds_a_game(trial) for trial in experiment.trials)
    return rows * _SECONDS_A_TABLE_ROW + playing


def seconds_a_game(trial: LabTrial) -> float:
    size, seats = trial.variant.hand_size, len(trial.bots)
    if _vectorised(trial):
        return seats * size * (size + 5) / 2 * _SECONDS_A_CARD_WEIGHED[trial.variant.runs]
    search = _SECONDS_A_SEARCH + seats * size * _SECONDS_A_CARD_SEARCHED
    return _searches(trial) * search + seats * size * _SECONDS_A_PICK


def _searches(trial: LabTrial) -> int:
    """In one game. The last card leaves nothing to search for."""
    return sum(bot not in VECTORISED for bot in trial.bots) * (trial.variant.hand_size - 1)


def _searched_chunk(trial: LabTrial) -> int:
    return max(1, _SEARCHES_A_CHUNK // _searches(trial))


def _vectorised(trial: LabTrial) -> bool:
    return VECTORISED.issuperset(trial.bots)


def _bot(typed: str) -> BotName:
    for name in BOT_NAMES:
        if name == typed.strip().lower():
            return name
    raise BadInput(f"there is no bot {typed!r}: choose from {', '.join(BOT_NAMES)}")
