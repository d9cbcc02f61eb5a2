"""Where a request comes from, and what it called this server.

Only a trusted proxy is believed, and the tunnel that `--share` runs on this machine.
"""

import re
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web
from yarl import URL

from picknight.server.config import AUTHORITY, Config, Networks

Address = IPv4Address | IPv6Address

_NOWHERE = IPv4Address(0)
_TUNNELS = ".trycloudflare.com"
_AUTHORITY = re.compile(AUTHORITY)
# Some load balancers add the client's port.
_WITH_PORT = re.compile(r"\[(.+)\](?::[0-9]+)?|([0-9.]+):[0-9]+")


def within(address: Address, networks: Networks) -> bool:
    return any(address in network for network in networks)


def through_tunnel(request: web.Request, config: Config) -> bool:
    """Cloudflare sets both headers, whatever a guest sends. From another machine they are lies."""
    headers = request.headers
    return (
        config.share
        and ("Cf-Connecting-Ip" in headers or headers.get("Host", "").endswith(_TUNNELS))
        and _peer_is_here(request)
    )


def from_this_machine(request: web.Request, config: Config) -> bool:
    """Whether a program here is asking for itself, and not passing on someone else's request."""
    return _peer_is_here(request) and not (_forwarded(request) or through_tunnel(request, config))


def client_address(request: web.Request, config: Config) -> Address:
    """The nearest hop that is not a trusted proxy. A client can write all that comes before it."""
    address = _peer(request)
    if within(address, config.proxies):
        for hop in reversed(",".join(request.headers.getall("X-Forwarded-For", ())).split(",")):
            if (earlier := _address(hop.strip()[:64])) is None:
                break
            address = earlier
            if not within(address, config.proxies):
                break
    elif through_tunnel(request, config):
        return _address(request.headers.get("Cf-Connecting-Ip", "")[:64]) or _NOWHERE
    return address


def through_unknown_proxy(request: web.Request, config: Config) -> bool:
    known = within(_peer(request), config.proxies) or through_tunnel(request, config)
    return _forwarded(request) and not known


def used_origin(request: web.Request, config: Config) -> URL | None:
    """The scheme, host and port in the client's address bar, or None if that makes no sense."""
    headers = request.headers
    scheme, host = "http", headers.get("Host", "")
    if through_tunnel(request, config):
        scheme = "https"
    elif within(_peer(request), config.proxies):
        host = headers.get("X-Forwarded-Host", host).partition(",")[0].strip()
        if headers.get("X-Forwarded-Proto", "").lower().startswith(("https", "wss")):
            scheme = "https"
    return _origin(scheme, host)


def from_our_page(request: web.Request, config: Config) -> bool:
    """False when a browser says that another site's page is asking. Scripts say nothing."""
    origin = request.headers.get("Origin")
    if origin is None or request.headers.get("Sec-Fetch-Site") == "same-origin":
        return True
    scheme, _, host = origin.partition("://")
    if scheme not in ("http", "https") or (page := _origin(scheme, host)) is None:
        return False
    if config.public and str(page) == str(config.public.origin()):
        return True
    # The scheme is left out: behind a proxy that is not trusted, it is not known.
    used = used_origin(request, config)
    return used is not None and used.host_port_subcomponent == page.host_port_subcomponent


def _forwarded(request: web.Request) -> bool:
    return "X-Forwarded-For" in request.headers or "Forwarded" in request.headers


def _peer(request: web.Request) -> Address:
    return _address(request.remote or "") or _NOWHERE


def _peer_is_here(request: web.Request) -> bool:
    """A connection from this machine to one of its own addresses comes from that same address."""
    peer, listening = _peer(request), request.get_extra_info("sockname")
    return peer.is_loopback or (isinstance(listening, tuple) and peer == _address(listening[0]))


@lru_cache(maxsize=1024)
def _address(text: str) -> Address | None:
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _origin(scheme: str, host: str) -> URL | None:
    if _AUTHORITY.fullmatch(host):
        with suppress(ValueError):
            if (url := URL(f"{scheme}://{host}")).host and url.port:
                return url
    return None
