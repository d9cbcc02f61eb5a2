"""How guests are invited: a room's links and QR code, and the network that they name."""

import io

import segno
from aiohttp import web

from picknight.engine import Refused, Value
from picknight.runtime.messages import InviteChanged, encode
from picknight.server.address import ADDRESSES, Network
from picknight.server.callers import from_this_machine, through_tunnel, used_origin
from picknight.server.host_link import HOST
from picknight.server.http import CONFIG, MANAGER, asker, askers_room, json, read_json, throttle

INVITE = "/api/rooms/{code}/invite"

routes = web.RouteTableDef()


class Invitation(Value, frozen=True):
    """`far_url` is the link through the tunnel. While `sharing`, null means that it is down.

    `local` says that `join_url` works only on this network. `networks` are for the host to choose.
    """

    join_url: str
    local: bool
    sharing: bool
    far_url: str | None
    networks: tuple[Network, ...]


class NetworkChoice(Value, frozen=True, forbid_unknown_fields=True):
    address: str


def app_url(request: web.Request) -> str:
    """The app's address, for a link that the asker is to pass on."""
    config, addresses = request.app[CONFIG], request.app[ADDRESSES]
    used = used_origin(request, config)
    if not through_tunnel(request, config):
        return addresses.near(used)
    # Even between two tunnels, nobody far away is told an address on the host's network.
    return addresses.far or (f"{used.origin()}/" if used else "/")


def join_url(request: web.Request, code: str) -> str:
    return f"{app_url(request)}#{code}"


def qr_picture(url: str) -> web.Response:
    picture = io.BytesIO()
    code = segno.make_qr(url, error="m")
    code.save(picture, kind="svg", omitsize=True, border=3, dark="#241a3d", light="#fff")
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml", headers=headers)


def tell_screens(app: web.Application) -> None:
    """Each has its own answer, which depends on how it came, so they are told only to ask."""
    for room in app[MANAGER].rooms.values():
        room.viewers.tell_all(encode(InviteChanged()))


@routes.get("/qr/{code:[A-Z]{4,12}}.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Drawn for any code, so that it does not tell which rooms exist."""
    throttle(request, "qr")
    return qr_picture(join_url(request, request.match_info["code"]))


@routes.get(INVITE)
async def invitation(request: web.Request) -> web.Response:
    throttle(request, "download")
    code = (await askers_room(request)).writer.state.code
    config, addresses, url = request.app[CONFIG], request.app[ADDRESSES], join_url(request, code)
    return json(
        Invitation(
            join_url=url,
            local=config.at_home and url.startswith("http://"),
            sharing=config.share,
            far_url=addresses.far and f"{addresses.far}#{code}",
            networks=tuple(addresses.choices()) if _is_host(request) else (),
        )
    )


@routes.put(INVITE)
async def choose_network(request: web.Request) -> web.Response:
    await askers_room(request)
    if not _is_host(request):
        raise Refused("not-yours", "the address is chosen on the computer that runs Picknight")
    addresses, choice = request.app[ADDRESSES], await read_json(request, NetworkChoice)
    if all(network.address != choice.address for network in addresses.choices()):
        raise Refused("no-such-network", "this computer is not on that network")
    addresses.chosen = choice.address
    tell_screens(request.app)
    return json(None)


def _is_host(request: web.Request) -> bool:
    config = request.app[CONFIG]
    if not config.at_home or through_tunnel(request, config):
        return False
    return from_this_machine(request, config) or asker(request) == request.app[HOST].key
