"""Making a room, asking for a seat in a locked one, and its finished games' records."""

import msgspec
from aiohttp import web

from picknight.room import finished, membership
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
from picknight.server.messages import NewRoom, RoomMade, SeatWanted

ROOM_GAME = r"/api/rooms/{code}/games/{game:[0-9]{1,6}}"
GAME = ROOM_GAME.replace("rooms", "{place:rooms|nights}")
"""A finished game: by its room's code or, for as long as its owner keeps it, by its night's id."""
TABLE = GAME + r"/tables/{table:[0-9]{1,3}}"

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create(request: web.Request) -> web.Response:
    key, games = asker(request), request.app[MANAGER].services.games
    asked = await read_json(request, games.complete(NewRoom))
    admission = request.app[ADMISSION]
    await admission.allow_new_room(visitor(request))
    code = await request.app[MANAGER].create(
        key, tv=asked.tv, settings=asked.settings, language=asked.language
    )
    admission.monitor.rooms_made.inc()
    return json(RoomMade(code), 201)


@routes.post("/api/rooms/{code}/seat-requests")
async def ask_for_seat(request: web.Request) -> web.Response:
    throttle(request, "work")
    key, wanted = asker(request), await read_json(request, SeatWanted)
    admission, code = request.app[ADMISSION], request.match_info["code"]
    room = await admission.find_room(visitor(request), code, key, may_be_new=True)
    admission.allow_storing(visitor(request), room)
    await room.writer.commit(
        None,
        lambda state, _: membership.arrive_to_ask(state, key, wanted.name, room.viewers.online),
    )
    return json(None)


@routes.get(TABLE + "/record")
async def record(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    game, table = int(request.match_info["game"]), int(request.match_info["table"])
    response = json(None)
    response.body = msgspec.json.format(msgspec.json.encode(finished.record(room, game, table)))
    return response
