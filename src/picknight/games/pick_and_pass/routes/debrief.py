"""The debrief of a finished draft, worked out once however many ask for it."""

import asyncio
from collections import OrderedDict

import msgspec
from aiohttp import web

from picknight.engine import Refused, Value
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.variant import Variant
from picknight.room import finished
from picknight.runtime.workers import Workers
from picknight.server.http import MANAGER, askers_room, json, throttle
from picknight.server.routes.rooms import TABLE

MOST_KEPT = 512
# Enough to keep the workers busy. The rest wait here, so that other jobs never queue behind them.
_AT_ONCE = 4

routes = web.RouteTableDef()


class TableDebrief(Value, frozen=True):
    """`names` go by seat. `debrief` is a `Debrief`, which only a worker imports, for its numpy."""

    names: tuple[str, ...]
    variant: Variant
    debrief: msgspec.Raw


class DebriefCache:
    """The debriefs last asked for, finished or under way. One that fails is not kept."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[Draft, asyncio.Task[bytes]] = OrderedDict()
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def __contains__(self, draft: Draft) -> bool:
        return draft in self._jobs

    async def fetch(self, draft: Draft, workers: Workers) -> bytes:
        if draft not in self._jobs:
            self._make_room()
            self._jobs[draft] = job = asyncio.create_task(self._in_turn(draft, workers))
            job.add_done_callback(lambda _: self._drop_if_failed(draft, job))
        self._jobs.move_to_end(draft)
        # One asker who leaves must not cancel the work for the rest of the class.
        return await asyncio.shield(self._jobs[draft])

    def _make_room(self) -> None:
        if len(self._jobs) >= MOST_KEPT:
            oldest = next((draft for draft, job in self._jobs.items() if job.done()), None)
            if oldest is None:
                raise Refused("busy", "many debriefs are being worked out: try again in a moment")
            del self._jobs[oldest]

    async def _in_turn(self, draft: Draft, workers: Workers) -> bytes:
        async with self._turns:
            return await workers.run(_work_out, draft)

    def _drop_if_failed(self, draft: Draft, job: asyncio.Task[bytes]) -> None:
        if (job.cancelled() or job.exception()) and self._jobs.get(draft) is job:
            del self._jobs[draft]


DEBRIEFS = web.AppKey("debriefs", DebriefCache)


@routes.get(TABLE + "/debrief")
async def table_debrief(request: web.Request) -> web.Response:
    throttle(request, "download")
    room, cache = (await askers_room(request)).writer.state, request.app[DEBRIEFS]
    game, table = int(request.match_info["game"]), int(request.match_info["table"])
    match, draft = finished.finished_table(room, game, table)
    if not isinstance(draft, Draft):
        raise Refused("no-such-debrief", "only Pick-and-pass has a debrief")
    if draft.ended_early:
        raise Refused("no-such-debrief", "only a draft that was played to its end has a debrief")
    names = tuple(finished.player_names(room, match, draft).values())
    if draft not in cache:
        throttle(request, "work")
    worked_out = await cache.fetch(draft, request.app[MANAGER].services.job_workers)
    return json(TableDebrief(names, draft.variant, msgspec.Raw(worked_out)))


def _work_out(draft: Draft) -> bytes:
    from picknight.games.pick_and_pass.debrief import debrief

    return msgspec.json.encode(debrief(draft))
