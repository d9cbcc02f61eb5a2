"""Our nights: an owner's past games, their results and reports, and deleting them."""

from collections.abc import Mapping
from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta

from picknight import spreadsheet
from picknight.engine import Millis, PlayerId, Value
from picknight.room import finished, results
from picknight.room.results import GameResult
from picknight.room.state import Match
from picknight.runtime import nights
from picknight.runtime.default_room import open_default_room
from picknight.server.host_link import HOST
from picknight.server.http import (
    MANAGER,
    asker,
    askers_night,
    askers_room,
    json,
    owners_room,
    read_json,
    throttle,
)
from picknight.server.routes.rooms import GAME

NIGHT = "/api/nights/{code}"
MOST_SHEET_BYTES = 1024 * 1024

routes = web.RouteTableDef()


class KeptGame(Value, frozen=True):
    started: Millis
    result: GameResult


class Night(Value, frozen=True):
    """`code` is the one that the room had. `games` are in the order played."""

    id: str
    code: str
    games: tuple[KeptGame, ...]


class GameReport(Value, frozen=True):
    """`tables` go with those of the result, and each is in its game's own form."""

    code: str
    started: Millis
    result: GameResult
    tables: tuple[Any, ...]


class Workbook(Value, frozen=True, forbid_unknown_fields=True):
    sheets: Annotated[tuple[spreadsheet.Sheet, ...], Meta(min_length=1, max_length=8)]


@routes.get("/api/nights")
async def list_nights(request: web.Request) -> web.Response:
    throttle(request, "download")
    return json(await nights.rooms_of(request.app[MANAGER].services.log, asker(request)))


@routes.get(NIGHT)
async def night(request: web.Request) -> web.Response:
    throttle(request, "download")
    writer = (await askers_night(request)).writer
    room = writer.state
    games = tuple(
        KeptGame(writer.started[match.number], results.result(room, match.number))
        for match in finished.matches(room)
    )
    return json(Night(writer.id, room.code, games))


@routes.delete(NIGHT)
async def delete_night(request: web.Request) -> web.Response:
    throttle(request, "work")
    room, manager, host = await askers_night(request), request.app[MANAGER], request.app[HOST]
    log, code = manager.services.log, room.writer.state.code
    on_show = code == host.room and await log.find_room(code) == room.writer.id
    await manager.delete(room)
    await nights.drop(log, asker(request), room.writer.id)
    # The terminal still shows that code, so it must lead to a room.
    if on_show:
        host.room = await open_default_room(manager, host.key, code)
    return json(None)


@routes.delete(NIGHT + "/games/{game:[0-9]{1,6}}")
async def delete_game(request: web.Request) -> web.Response:
    throttle(request, "work")
    room, log = await askers_night(request), request.app[MANAGER].services.log
    await nights.delete_game(log, room.writer, int(request.match_info["game"]))
    return json(None)


@routes.get(GAME + "/result")
async def result(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    return json(results.result(room, int(request.match_info["game"])))


@routes.get(GAME + "/report")
async def report(request: web.Request) -> web.Response:
    throttle(request, "work")
    writer, game = (await owners_room(request)).writer, int(request.match_info["game"])
    room = writer.state
    match = finished.finished_match(room, game)
    names = {n: finished.player_names(room, match, match.tables[n]) for n in match.listing.tables}
    tables = await request.app[MANAGER].services.job_workers.run(_reports, match, names)
    return json(GameReport(room.code, writer.started[game], results.result(room, game), tables))


@routes.post("/api/spreadsheet")
async def make_spreadsheet(request: web.Request) -> web.Response:
    """The page sends the cells that it shows, because the wording is the page's."""
    asker(request)
    throttle(request, "work")
    book = await read_json(request, Workbook, MOST_SHEET_BYTES)
    file = await request.app[MANAGER].services.job_workers.run(spreadsheet.write, book.sheets)
    return web.Response(body=file, content_type=spreadsheet.MEDIA_TYPE)


def _reports(match: Match, names: Mapping[int, Mapping[PlayerId, str]]) -> tuple[Any, ...]:
    return tuple(match.game.report(match, match.tables[n], names[n]) for n in names)
