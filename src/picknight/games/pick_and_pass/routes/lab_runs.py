"""The experiments that this process is running, and how much of its time they may have."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from aiohttp import web
from msgspec.structs import replace

from picknight.engine import Refused
from picknight.games.pick_and_pass.lab.experiments import (
    LabChunk,
    LabExperiment,
    chunks,
    estimated_seconds,
    play_chunk,
    seconds_a_game,
)
from picknight.games.pick_and_pass.lab.findings import LabReport, report
from picknight.games.pick_and_pass.lab.totals import NO_GAMES, LabTotals
from picknight.runtime.workers import Workers
from picknight.server.job_queue import JobQueue
from picknight.server.rates import Visitor

# Estimated CPU time. A class behind one address can all make ordinary runs at once.
RUN_SECONDS = 60
ADDRESS_SECONDS = 120
SERVER_SECONDS = 300
ADDRESS_RUNS = 50
SERVER_RUNS = 100
# Measured CPU time, for a machine that is much slower than the estimates suppose.
CUT_OFF_SECONDS = 300

_SECONDS_A_TURN = 0.15
_FULL = "the lab is full: try again soon"


class Run:
    """`task` gives the report, or the reason why it was cut short."""

    def __init__(self, lab: "Lab", experiment: LabExperiment, visitor: Visitor) -> None:
        self.visitors = {each.key for each in visitor.with_site}
        self.seconds = estimated_seconds(experiment)
        self.played = 0
        self.task = asyncio.create_task(self._play(lab, experiment))

    async def _play(self, lab: "Lab", experiment: LabExperiment) -> LabReport | Refused:
        totals, spent = dict.fromkeys(experiment.trials, NO_GAMES), 0.0
        for turn in _turns(experiment):
            if spent > CUT_OFF_SECONDS:
                return Refused(
                    "run-too-long", "that is too slow on this server: ask for fewer games"
                )
            try:
                async with lab.queue.turn():
                    results, seconds = await lab.job_workers.run(_play_turn, turn)
            except Refused as refusal:
                return refusal
            spent += seconds
            for chunk, result in zip(turn, results, strict=True):
                totals[chunk.trial] += result
                self.played += chunk.games
        return report(experiment, totals)


class Lab:
    """All runs share one worker, in short turns, so other work never waits long for it."""

    def __init__(self, job_workers: Workers) -> None:
        self.job_workers = job_workers
        # Design files take their turns here too.
        self.queue = JobQueue(2 * SERVER_RUNS, _FULL)
        self.runs: set[Run] = set()

    @contextmanager
    def running(self, experiment: LabExperiment, visitor: Visitor) -> Iterator[Run]:
        """The experiment is played until the block ends. `Refused` if there is no place for it."""
        require_affordable(experiment)
        seconds = estimated_seconds(experiment)
        for each in visitor.with_site:
            theirs = [run for run in self.runs if each.key in run.visitors]
            if _full(theirs, seconds, ADDRESS_RUNS * each.share, ADDRESS_SECONDS * each.share):
                raise Refused("busy", "others on your network have long runs going: try again soon")
        if _full(list(self.runs), seconds, SERVER_RUNS, SERVER_SECONDS):
            raise Refused("busy", _FULL)
        run = Run(self, experiment, visitor)
        self.runs.add(run)
        try:
            yield run
        finally:
            run.task.cancel()
            self.runs.remove(run)


LAB = web.AppKey("lab", Lab)


def require_affordable(experiment: LabExperiment) -> None:
    """`Refused`, with about the most games that would do, if one run may not take so long."""
    if estimated_seconds(experiment) <= RUN_SECONDS:
        return
    asked = {trial for trial in (experiment.trial, experiment.standard) if trial}
    nothing = LabExperiment(
        replace(experiment.trial, games=0),
        replace(experiment.standard, games=0) if experiment.standard else None,
    )
    fitting = int((RUN_SECONDS - estimated_seconds(nothing)) / sum(map(seconds_a_game, asked)))
    most = fitting - fitting % 10 ** max(0, len(str(fitting)) - 2)
    raise Refused(
        "run-too-long",
        f"with these rules and bots, this server plays up to {most:,} games in one run",
        most=most,
    )


def _full(runs: Sequence[Run], seconds: float, most_runs: int, most_seconds: int) -> bool:
    return len(runs) >= most_runs or seconds + sum(run.seconds for run in runs) > most_seconds


def _turns(experiment: LabExperiment) -> Iterator[list[LabChunk]]:
    """Quick chunks go together, so that handing them over costs the event loop next to nothing."""
    turn: list[LabChunk] = []
    seconds = 0.0
    for chunk in chunks(experiment):
        cost = chunk.games * seconds_a_game(chunk.trial)
        if turn and seconds + cost > _SECONDS_A_TURN:
            yield turn
            turn, seconds = [], 0.0
        turn.append(chunk)
        seconds += cost
    yield turn


def _play_turn(turn: Sequence[LabChunk]) -> tuple[list[LabTotals], float]:
    began = time.process_time()
    return list(map(play_chunk, turn)), time.process_time() - began
