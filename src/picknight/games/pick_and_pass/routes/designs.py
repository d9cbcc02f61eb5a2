"""boardgameBuilder files, opened and saved. The server keeps none of them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from aiohttp import web

from picknight.engine import Value
from picknight.games.pick_and_pass.designs.exporting import (
    describe,
    export_described,
    export_pick_and_pass,
)
from picknight.games.pick_and_pass.designs.reading import Design, read_design
from picknight.games.pick_and_pass.designs.sheet import MOST_BYTES
from picknight.games.pick_and_pass.designs.writing import save_design
from picknight.games.pick_and_pass.lab.settings import STANDARD, playable_sizes, read_settings
from picknight.games.pick_and_pass.lobby import ID
from picknight.games.pick_and_pass.routes.lab_runs import LAB
from picknight.games.pick_and_pass.variant import Variant
from picknight.server.http import MANAGER, asker, json, language, read_body, throttle
from picknight.wording import in_language

WAIT_SECONDS = 30

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

routes = web.RouteTableDef()


class OpenedDesign(Value, frozen=True):
    """`players` is the largest table that can play it, if any can."""

    design: Design
    players: int | None


@routes.post("/api/designs/open")
async def open_file(request: web.Request) -> web.Response:
    reading = partial(read_design, await _file(request))
    design = await _in_turn(request, in_language, language(request), reading)
    players = playable_sizes(design.variant)[-1] if design.variant else None
    return json(OpenedDesign(design, players))


@routes.post("/api/designs/save")
async def save_file(request: web.Request) -> web.Response:
    data = await _file(request)
    return _markdown(await _in_turn(request, save_design, data, _variant(request)))


@routes.get("/api/designs/{game:(?!open$|save$)[a-z-]+}")
async def export(request: web.Request) -> web.Response:
    asker(request)
    throttle(request, "work")
    if (game := request.match_info["game"]) != ID:
        described = describe(request.app[MANAGER].services.games, game)
        return _markdown(await _in_turn(request, export_described, described))
    return _markdown(await _in_turn(request, export_pick_and_pass, _variant(request) or STANDARD))


async def _file(request: web.Request) -> bytes:
    asker(request)
    throttle(request, "upload")
    return await read_body(request, MOST_BYTES)


def _variant(request: web.Request) -> Variant | None:
    settings = request.query.getall("set", [])
    return read_settings(settings) if settings else None


async def _in_turn(
    request: web.Request, job: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    lab = request.app[LAB]
    async with lab.queue.turn(WAIT_SECONDS):
        return await lab.job_workers.run(job, *arguments)


def _markdown(text: str) -> web.Response:
    headers = {"Content-Disposition": "attachment", "Cache-Control": "no-store"}
    return web.Response(text=text, content_type="text/markdown", headers=headers)
