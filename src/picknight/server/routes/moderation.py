"""What the owner may hide. A room's worth would be too much for every view to carry."""

from aiohttp import web

from picknight.room.moderation import hideable
from picknight.server.http import asker, askers_room, json, throttle

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/hideable")
async def lines(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    return json(hideable(room, room.devices[room.keys[asker(request)]]))
