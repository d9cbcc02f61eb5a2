"""What the operator sets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from yarl import URL

from picknight.errors import BadInput
from picknight.server.limits import Limits

Networks = tuple[IPv4Network | IPv6Network, ...]

AUTHORITY = r"(?:[A-Za-z0-9_.-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?"
"""A host and perhaps a port, with nothing that could break out of a header."""


@dataclass(frozen=True)
class Config:
    """Raises `BadInput` for a setting that cannot work."""

    data: Path
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    database: str | None = field(default=None, repr=False)
    broker: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits)
    trusted_proxies: tuple[str, ...] = ()
    metrics_from: tuple[str, ...] = ("127.0.0.1", "::1")
    keep_days: int | None = None
    stun: tuple[str, ...] = ()
    turn: tuple[str, ...] = ()
    turn_secret: str | None = field(default=None, repr=False)
    share: bool = False
    game_options: Mapping[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Reading them checks them.
        _ = self.public, self.proxies, self.scrapers
        if not 0 <= self.port <= 65535:
            raise BadInput("--port takes a number from 0 to 65535")
        if self.broker and not self.database:
            raise BadInput("--broker links processes that share a database: give --database too")
        if self.keep_days is not None and not 1 <= self.keep_days <= 36_500:
            raise BadInput("--keep-days takes 1 to 36500; leave it out to keep games for ever")
        for url in self.stun:
            if not re.fullmatch(f"stuns?:{AUTHORITY}", url):
                raise BadInput("--stun takes an address such as stun:turn.example.org:3478")
        for url in self.turn:
            if not re.fullmatch(rf"turns?:{AUTHORITY}(\?transport=(udp|tcp))?", url):
                raise BadInput("--turn takes an address such as turn:turn.example.org:3478")
        if bool(self.turn) != bool(self.turn_secret):
            raise BadInput("--turn and --turn-secret (coturn's static-auth-secret) go together")

    @property
    def at_home(self) -> bool:
        """Whether this is somebody's own computer, serving one party."""
        return not self.public and not self.database

    @cached_property
    def public(self) -> URL | None:
        """`public_url`, ending in a slash."""
        return _public(self.public_url) if self.public_url else None

    @cached_property
    def proxies(self) -> Networks:
        return _networks("--trusted-proxy", self.trusted_proxies)

    @cached_property
    def scrapers(self) -> Networks:
        return _networks("--metrics-from", self.metrics_from)


def _public(typed: str) -> URL:
    example = "as in https://example.org/games/"
    try:
        url = URL(typed.strip().rstrip("/") + "/")
        if url.scheme not in ("http", "https"):
            raise BadInput(f"--public-url must start with https:// or http://, {example}")
        if url.user or url.password or "?" in typed or "#" in typed:
            raise BadInput(f"--public-url takes no user name, ? or #, {example}")
        if not re.fullmatch(AUTHORITY, url.host_port_subcomponent or "") or not (
            url.host and url.port
        ):
            raise ValueError
    except ValueError:
        raise BadInput(f"--public-url needs a valid host and port, {example}") from None
    if len(str(url)) > 200:
        raise BadInput("--public-url has 200 characters at most, so that its QR code can be read")
    return url


def _networks(flag: str, typed: tuple[str, ...]) -> Networks:
    try:
        return tuple(ip_network(text, strict=False) for text in typed)
    except ValueError:
        raise BadInput(
            f"{flag} takes an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8"
        ) from None
