"""A finished game's summary, and the pieces that were made in it."""

from aiohttp import web

from picknight.engine import Refused
from picknight.games.pick_n_choose.gallery import exhibits
from picknight.games.pick_n_choose.state import Party
from picknight.games.pick_n_choose.summary import summary
from picknight.room.finished import finished_table, player_names
from picknight.server.http import askers_room, json, throttle
from picknight.server.routes.rooms import GAME

routes = web.RouteTableDef()


@routes.get(GAME + "/summary")
async def game_summary(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    match, state = finished_table(room, int(request.match_info["game"]), 0)
    if not isinstance(state, Party):
        raise Refused("no-such-game", "that was not a game of Pick 'N' Choose")
    portraits = {m.id: m.face.portrait for m in room.members.values() if m.face}
    return json(summary(state, player_names(room, match, state), match.team_names, portraits))


@routes.get(GAME + "/gallery")
async def gallery(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = await askers_room(request)
    return json(exhibits(room.writer.state, int(request.match_info["game"])))


@routes.get(GAME + "/gallery/{surface}")
async def exhibit(request: web.Request) -> web.Response:
    throttle(request, "download")
    room, surface = await askers_room(request), request.match_info["surface"]
    pieces = exhibits(room.writer.state, int(request.match_info["game"]))
    if all(shown.surface != surface for shown in pieces):
        raise Refused("no-such-surface", "that game has no such surface")
    return json(await room.relay.edits(surface))
