"""What every route needs: the manager, who is asking, and JSON in and out."""

import asyncio
import math
import re
from typing import Literal, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from picknight.engine import Refused
from picknight.errors import BadInput
from picknight.room.views import Reason
from picknight.runtime import nights
from picknight.runtime.codes import key_of
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.room_manager import RoomManager
from picknight.server.admission import Admission
from picknight.server.callers import client_address, from_our_page, through_unknown_proxy
from picknight.server.config import Config
from picknight.server.rates import Visitor
from picknight.server.reading import UNREADABLE, nests_deeper, too_deep, too_large, unreadable
from picknight.store.log import Unavailable
from picknight.wording import catalogues

MANAGER = web.AppKey("manager", RoomManager)
CONFIG = web.AppKey("config", Config)
ADMISSION = web.AppKey("admission", Admission)

Body = TypeVar("Body")

_STATUS = {
    "no-token": 401,
    "not-yours": 403,
    "wrong-origin": 403,
    "too-slow": 408,
    "too-large": 413,
    "slow-down": 429,
    "busy": 503,
    "no-space": 507,
}


def unavailable() -> Refused:
    return Refused("unavailable", "the server cannot store moves just now: try again in a moment")


def json(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(value),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


def visitor(request: web.Request) -> Visitor:
    return request.app[ADMISSION].visitors.at(client_address(request, request.app[CONFIG]))


def throttle(
    request: web.Request, kind: Literal["upload", "work", "download", "qr", "pictures"]
) -> None:
    """Count something costly against the client's address. Raises `Refused("slow-down")`."""
    visitor(request).take(kind, request.app[ADMISSION].now())


def store_for(request: web.Request, size: int) -> None:
    """Count bytes that are about to be stored outside any room, or raise `Refused`."""
    request.app[ADMISSION].allow_storing(visitor(request))
    request.app[ADMISSION].count_stored(visitor(request), size)


async def read_body(request: web.Request, most: int | None = None) -> bytes:
    """The body, or `Refused("too-large")`. A route that takes large ones gives its own `most`."""
    admission = request.app[ADMISSION]
    most = admission.limits.body_bytes if most is None else most
    if (request.content_length or 0) > most:
        raise too_large("this request", most)
    body = bytearray()
    try:
        async with asyncio.timeout(admission.limits.body_seconds):
            async for chunk in request.content.iter_any():
                body += chunk
                admission.arriving += len(chunk)
                admission.allow_more_of(body)
                if len(body) > most:
                    raise too_large("this request", most)
    except TimeoutError:
        raise Refused("too-slow", "the request took too long to arrive: try again") from None
    except (web.RequestPayloadError, HttpProcessingError, OSError):
        raise Refused("malformed", "the request broke off before its end") from None
    finally:
        admission.arriving -= len(body)
    return bytes(body)


async def read_json(request: web.Request, type: type[Body], most: int | None = None) -> Body:
    body = await read_body(request, most)
    if nests_deeper(body, nesting := request.app[CONFIG].limits.nesting):
        raise too_deep(nesting)
    try:
        return msgspec.json.decode(body or b"{}", type=type)
    except UNREADABLE as error:
        raise unreadable("the request", error) from None


def language(request: web.Request) -> str:
    """The page's language, which the client gives as the whole of `Accept-Language`."""
    asked = request.headers.get("Accept-Language", "")
    return asked if asked in catalogues() else "en"


def asker(request: web.Request) -> str:
    """The key of the device whose token is in the Authorization header."""
    return key_of(token_of(request))


def token_of(request: web.Request) -> str:
    token = re.fullmatch(
        r"Bearer ([A-Za-z0-9_-]{22,128})", request.headers.get("Authorization", "")
    )
    if token is None:
        raise Refused("no-token", "send the device's token as `Authorization: Bearer TOKEN`")
    return token[1]


async def askers_room(request: web.Request) -> LiveRoom:
    """The room whose code is in the path, if the asker is one of its devices. Or their night."""
    if request.match_info.get("place") == "nights":
        return await askers_night(request)
    key, code = asker(request), request.match_info["code"]
    return await request.app[ADMISSION].find_room(visitor(request), code, key, may_be_new=False)


async def askers_night(request: web.Request) -> LiveRoom:
    """The room whose id is in the path, if the asker keeps it. Its code may be long gone."""
    key, id, manager = asker(request), request.match_info["code"], request.app[MANAGER]
    log = manager.services.log
    if pointers := await nights.pointers_to(log, key, id):
        if (room := await manager.look_up(id)) is None:
            await nights.drop(log, key, id)
        elif any(each.key in (None, *room.writer.state.keeper_keys) for each in pointers.values()):
            return room
    raise nights.no_such_night()


async def owners_room(request: web.Request) -> LiveRoom:
    """As `askers_room`, for what guests may not have."""
    room = await askers_room(request)
    in_room = request.match_info.get("place") != "nights"
    if in_room and asker(request) not in room.writer.state.owner_keys:
        raise Refused("not-yours", "only the room's owner can have that")
    return room


def require_our_page(request: web.Request) -> None:
    if not from_our_page(request, request.app[CONFIG]):
        advice = "Refused another site's page. If it is yours, give its address as --public-url"
        request.app[ADMISSION].monitor.warn("origin", advice)
        raise Refused("wrong-origin", "this page's address is not the server's --public-url")


def _admit(request: web.Request) -> None:
    admission = request.app[ADMISSION]
    admission.monitor.requests.inc()
    if through_unknown_proxy(request, request.app[CONFIG]):
        advice = "Ignored X-Forwarded-For from %s. If that is your proxy, give --trusted-proxy"
        admission.monitor.warn("proxy", advice, request.remote)
    # The client's files come from memory, and a page that lacks one cannot start.
    rate = "files" if request.path.startswith("/assets/") else "requests"
    visitor(request).take(rate, admission.now())
    if request.method not in ("GET", "HEAD"):
        require_our_page(request)


@web.middleware
async def reasons(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Applies the checks that all routes share, and turns every refusal into a `Reason` in JSON."""
    try:
        _admit(request)
        return await handler(request)
    except Refused as refusal:
        request.app[ADMISSION].monitor.refused(refusal, visitor(request))
        status = 404 if refusal.code.startswith("no-such-") else _STATUS.get(refusal.code, 400)
        response = json(Reason.of(refusal), status)
        if isinstance(wait := refusal.details.get("wait"), int):
            response.headers["Retry-After"] = str(math.ceil(wait / 1000))
        return response
    except BadInput as error:
        message = str(error).encode(errors="replace").decode()
        return json(Reason("bad-input", message, error.details), 400)
    except web.HTTPRequestEntityTooLarge:
        return json(Reason("too-large", "the request is too large", {}), 413)
    except Unavailable as error:
        request.app[ADMISSION].monitor.database_away(error)
        return json(Reason.of(unavailable()), 503)
