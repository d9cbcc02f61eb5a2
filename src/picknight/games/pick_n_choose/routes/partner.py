"""What the partner can do in a room, and the pictures that the Host's browser shows it."""

import asyncio
import struct

from aiohttp import web

from picknight.engine import Refused
from picknight.games.pick_n_choose.lobby.settings import ID, settings_of
from picknight.games.pick_n_choose.partner.driver import PartnerDriver
from picknight.games.pick_n_choose.partner.status import status_of, words_in
from picknight.games.pick_n_choose.service import PartyService
from picknight.room.stage import stage
from picknight.server.http import MANAGER, asker, askers_room, json, read_body, throttle

MAX_BYTES = 256 * 1024
MAX_SIDE = 512

_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/partner")
async def status(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    if not settings_of(room).partner:
        raise Refused("no-such-partner", "this room plays without the partner")
    service = request.app[MANAGER].services.of_games[ID]
    assert isinstance(service, PartyService)
    words = await asyncio.to_thread(words_in, room)
    return json(status_of(room, words, *service.model.prepare(words)))


@routes.post("/api/rooms/{code}/partner/pictures/{surface}")
async def show_picture(request: web.Request) -> web.Response:
    """Answered once the partner has looked, and never with what it saw."""
    throttle(request, "pictures")
    room, surface = await askers_room(request), request.match_info["surface"]
    picture = await read_body(request, MAX_BYTES)
    if not picture.startswith(_PNG) or len(picture) < len(_PNG) + 8:
        raise Refused("malformed", "a picture is a PNG file")
    if max(struct.unpack_from(">II", picture, len(_PNG))) > MAX_SIDE:
        raise Refused("too-large", f"a picture has at most {MAX_SIDE} pixels a side")
    on, device = stage(room.writer.state), room.writer.state.keys.get(asker(request))
    if on is None or (on.device, on.surface) != (device, surface):
        raise Refused("not-yours", "only the Host shows the partner the card in play")
    [driver] = (watcher for watcher in room.watchers if isinstance(watcher, PartnerDriver))
    await driver.look(picture)
    return json(None)
