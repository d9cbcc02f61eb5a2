"""Making a room, and its finished games' records."""

import msgspec
from aiohttp import web

from picknight.room import finished
from picknight.server.http import (
    ADMISSION,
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


@routes.post("/api/rooms")
async def create(request: web.Request) -> web.Response:
    key, games = asker(request), request.app[MANAGER].services.games
    wish = await read_json(request, games.complete(NewRoom))
    admission = request.app[ADMISSION]
    await admission.allow_new_room(visitor(request))
    code = await request.app[MANAGER].create(key, tv=wish.tv, settings=wish.settings)
    admission.monitor.rooms_made.inc()
    return json(RoomMade(code), 201)


@routes.get(TABLE + "/record")
async def record(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    game, table = int(request.match_info["game"]), int(request.match_info["table"])
    response = json(None)
    response.body = msgspec.json.format(msgspec.json.encode(finished.record(room, game, table)))
    return response
