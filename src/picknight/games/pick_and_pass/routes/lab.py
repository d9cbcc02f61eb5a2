"""The lab: checking a variant, and running an experiment whose progress is streamed."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web
from msgspec.structs import replace

from picknight.engine import Refused, Tagged, Value
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.designs.steps import Step, steps
from picknight.games.pick_and_pass.lab.experiments import LabExperiment, estimated_seconds, plan
from picknight.games.pick_and_pass.lab.findings import LabReport
from picknight.games.pick_and_pass.lab.settings import STANDARD, playable_sizes
from picknight.games.pick_and_pass.routes.lab_runs import LAB, Run, require_affordable
from picknight.games.pick_and_pass.variant import RANGES, Variant
from picknight.room.views import Reason
from picknight.server.http import asker, json, language, read_json, throttle, visitor
from picknight.wording import in_language

_SECONDS_A_LINE = 0.2

routes = web.RouteTableDef()


class LabSetup(Value, frozen=True):
    """`ranges` has the lowest and highest value of each setting that is a number."""

    standard: Variant
    ranges: dict[str, tuple[int, int]]


class LabWish(Value, frozen=True, forbid_unknown_fields=True):
    """With `compare`, the same bots also play the standard rules."""

    variant: Variant
    bots: tuple[BotName, ...]
    games: int
    seed: int
    compare: bool = True


class LabPreview(Value, frozen=True):
    """`for_room` is the variant as a room takes it. `too_long` says why it would not be run."""

    steps: tuple[Step, ...]
    for_room: Variant
    seconds: float
    too_long: Reason | None


class LabProgress(Tagged, frozen=True):
    played: int
    games: int


class LabDone(Tagged, frozen=True):
    report: LabReport


class LabStopped(Tagged, frozen=True):
    reason: Reason


LabLine = LabProgress | LabDone | LabStopped


@routes.get("/api/lab")
async def setup(request: web.Request) -> web.Response:
    asker(request)
    return json(LabSetup(STANDARD, RANGES))


@routes.post("/api/lab/check")
async def check(request: web.Request) -> web.Response:
    experiment = await _experiment(request)
    variant, too_long = experiment.trial.variant, None
    try:
        require_affordable(experiment)
    except Refused as refusal:
        too_long = Reason.of(refusal)
    # A room may seat any of a variant's table sizes, so it needs them all to be playable.
    whole = playable_sizes(variant) == variant.table_sizes()
    for_room = variant if whole else replace(variant, players=len(experiment.trial.bots))
    rules = in_language(language(request), steps, variant)
    return json(LabPreview(rules, for_room, estimated_seconds(experiment), too_long))


@routes.post("/api/lab/run")
async def run(request: web.Request) -> web.StreamResponse:
    """A `LabLine` of JSON a line. The work stops when a line cannot be sent."""
    experiment = await _experiment(request)
    throttle(request, "work")
    response = web.StreamResponse(
        headers={
            "Content-Type": "application/x-ndjson",
            "Cache-Control": "no-store, no-transform",
            "X-Accel-Buffering": "no",
        }
    )
    with request.app[LAB].running(experiment, visitor(request)) as job, suppress(ConnectionError):
        await response.prepare(request)
        while not job.task.done():
            await response.write(_encoded(LabProgress(job.played, experiment.games)))
            await asyncio.wait([job.task], timeout=_SECONDS_A_LINE)
        await response.write(_encoded(_last_line(job)))
    return response


async def _experiment(request: web.Request) -> LabExperiment:
    asker(request)
    wish = await read_json(request, LabWish)
    return plan(wish.variant, wish.bots, wish.games, wish.seed, compare=wish.compare)


def _last_line(job: Run) -> LabLine:
    outcome = job.task.result()
    return LabStopped(Reason.of(outcome)) if isinstance(outcome, Refused) else LabDone(outcome)


def _encoded(line: LabLine) -> bytes:
    return msgspec.json.encode(line) + b"\n"
