"""The headers that tell a browser what the page may do."""

from aiohttp import web

from picknight.server.callers import used_origin
from picknight.server.http import CONFIG
from picknight.server.routes.page import BUNDLE

_POLICY = (
    "default-src 'none'; script-src 'self' '{boot}'; style-src 'self'; "
    "img-src 'self' blob: data:; media-src 'self' blob:; font-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Permissions-Policy": (
        "camera=(self), microphone=(self), screen-wake-lock=(self), fullscreen=(self), "
        "display-capture=(), geolocation=(), payment=()"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under no-referrer, some browsers send `Origin: null` even to the page's own server.
    "Referrer-Policy": "same-origin",
    "Server": "Picknight",
}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # A socket would keep them in memory for as long as it is open, to no purpose.
    if response.status == 101:
        response.headers["Server"] = _HEADERS["Server"]
        return
    response.headers.update(_HEADERS)
    policy = [_POLICY.format(boot=request.app[BUNDLE].boot_hash)]
    if response.headers.get("Content-Type", "").startswith("text/html"):
        policy += _sockets(request)
    response.headers["Content-Security-Policy"] = " ".join(policy)


def _sockets(request: web.Request) -> list[str]:
    """In older versions of Safari, 'self' does not cover the page's own WebSocket."""
    config = request.app[CONFIG]
    hosts = {
        url.host_port_subcomponent
        for url in (config.public, used_origin(request, config))
        # A policy has no way to write an IPv6 address.
        if url is not None and ":" not in (url.raw_host or "")
    }
    return sorted(f"{scheme}://{host}" for host in hosts for scheme in ("ws", "wss"))
