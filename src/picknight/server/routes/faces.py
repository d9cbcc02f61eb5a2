"""The faces that players made, which views name only by number."""

from aiohttp import web

from picknight.server.http import askers_room, json, throttle

routes = web.RouteTableDef()


@routes.get(r"/api/rooms/{code}/faces/{numbers:[0-9]{1,6}(?:,[0-9]{1,6}){0,11}}")
async def faces(request: web.Request) -> web.Response:
    throttle(request, "download")
    members = (await askers_room(request)).writer.state.members.values()
    wanted = set(map(int, request.match_info["numbers"].split(",")))
    return json([m.face for m in members if m.face and m.face.number in wanted])
