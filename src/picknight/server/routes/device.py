"""A device's private link, and what it brings. The link holds the token, so it is the device."""

from aiohttp import web

from picknight.engine import Refused, Value
from picknight.runtime import devices, nights
from picknight.runtime.codes import key_of
from picknight.runtime.default_room import give_controls
from picknight.server.host_link import HOST, private_link
from picknight.server.http import MANAGER, asker, askers_room, json, read_json, throttle, token_of
from picknight.server.messages import RoomMade, Token
from picknight.server.routes.invite import app_url, qr_picture

routes = web.RouteTableDef()


class DeviceSummary(Value, frozen=True):
    """`kept` counts what the games keep for it. `hosts` is the laptop's room, for the host."""

    link: str
    rooms: tuple[str, ...]
    kept: int
    has_nights: bool
    hosts: str | None


class OtherDevice(Value, frozen=True, forbid_unknown_fields=True):
    token: Token


@routes.get("/api/device")
async def summary(request: web.Request) -> web.Response:
    throttle(request, "work")
    key, manager = asker(request), request.app[MANAGER]
    return json(
        DeviceSummary(
            link=_link(request),
            rooms=tuple(await devices.rooms_of(manager, key)),
            kept=len(await devices.belongings(manager.services, key)),
            has_nights=bool(await nights.rooms_of(manager.services.log, key)),
            hosts=_hosted_room(request),
        )
    )


@routes.get("/api/device/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    throttle(request, "qr")
    return qr_picture(_link(request))


@routes.put("/api/device/rooms/{code}")
async def note_room(request: web.Request) -> web.Response:
    throttle(request, "download")
    code = (await askers_room(request)).writer.state.code
    await devices.note_room(request.app[MANAGER].services.log, asker(request), code)
    return json(None)


@routes.post("/api/device/kept")
async def take_belongings(request: web.Request) -> web.Response:
    throttle(request, "work")
    key, other = asker(request), await read_json(request, OtherDevice)
    await devices.move_belongings(request.app[MANAGER].services, key_of(other.token), to=key)
    return json(None)


@routes.post("/api/device/controls")
async def take_controls(request: web.Request) -> web.Response:
    throttle(request, "work")
    if (code := _hosted_room(request)) is None:
        raise Refused("not-yours", "only the link that the terminal shows takes the controls")
    await give_controls(await request.app[MANAGER].find(code), asker(request))
    return json(RoomMade(code))


def _link(request: web.Request) -> str:
    return private_link(app_url(request), token_of(request))


def _hosted_room(request: web.Request) -> str | None:
    host = request.app[HOST]
    return host.room if asker(request) == host.key else None
