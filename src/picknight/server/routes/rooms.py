"""Making a room, its QR code, and its finished games' records."""

import io

import msgspec
import segno
from aiohttp import web

from picknight.room import finished
from picknight.server.address import guests_url
from picknight.server.callers import used_origin
from picknight.server.http import (
    ADMISSION,
    CONFIG,
    MANAGER,
    asker,
    askers_room,
    json,
    read_json,
    throttle,
    visitor,
)
from picknight.server.messages import NewRoom, RoomMade

GAME = r"/api/rooms/{code}/games/{game:[0-9]{1,6}}"
TABLE = GAME + r"/tables/{table:[0-9]{1,3}}"

routes = web.RouteTableDef()


def join_url(request: web.Request, code: str) -> str:
    config = request.app[CONFIG]
    return f"{guests_url(config, used_origin(request, config))}#{code}"


@routes.post("/api/rooms")
async def create(request: web.Request) -> web.Response:
    key, games = asker(request), request.app[MANAGER].services.games
    wish = await read_json(request, games.complete(NewRoom))
    admission = request.app[ADMISSION]
    await admission.allow_new_room(visitor(request))
    code = await request.app[MANAGER].create(key, tv=wish.tv, settings=wish.settings)
    admission.monitor.rooms_made.inc()
    return json(RoomMade(code), 201)


@routes.get("/qr/{code:[A-Z]{4,12}}.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Drawn for any code, so that it does not tell which rooms exist."""
    throttle(request, "qr")
    picture = io.BytesIO()
    code = segno.make_qr(join_url(request, request.match_info["code"]), error="m")
    code.save(picture, kind="svg", omitsize=True, border=3, dark="#241a3d", light="#fff")
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.get(TABLE + "/record")
async def record(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    game, table = int(request.match_info["game"]), int(request.match_info["table"])
    response = json(None)
    response.body = msgspec.json.format(msgspec.json.encode(finished.record(room, game, table)))
    return response
