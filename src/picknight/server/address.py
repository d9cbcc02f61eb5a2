"""The addresses at which guests' phones can reach this server."""

import platform
import re
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr
from aiohttp import web
from yarl import URL

from picknight.engine import Value
from picknight.server.config import Config

EVERYWHERE = ("0.0.0.0", "::", "")

# Unix names an adapter after its kind, and Windows after its product.
_UNREACHABLE = re.compile(
    r"^(br-|bridge\d|cni|docker|feth|flannel|incusbr|ipsec|lx[cd]br|podman|ppp|tap|u?tun|vbox"
    r"|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|nordlynx|tailscale|\btap\b|virtual|vmware|vpn|warp|wintun"
    r"|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_HOME = IPv4Network("192.168.0.0/16")
_WSL = IPv4Network("172.16.0.0/12")


class Network(Value, frozen=True):
    """One of this machine's addresses. `unlikely` marks a VPN's or a virtual machine's."""

    address: str
    adapter: str
    unlikely: bool


def networks() -> list[Network]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not ip.is_IPv4:
                continue
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local:
                continue
            unlikely = bool(_UNREACHABLE.search(f"{adapter.nice_name} {ip.nice_name}"))
            unlikely |= in_wsl() and address in _WSL
            # A machine that is the first of its network, or alone in it, made that network itself.
            own = address.packed[-1] == 1 or ip.network_prefix == 32
            rank = (unlikely, own, not address.is_private, address not in _HOME, address)
            found.append((rank, Network(str(address), ip.nice_name, unlikely)))
    return [network for _, network in sorted(found, key=lambda each: each[0])]


def in_wsl() -> bool:
    """WSL 2 is a virtual machine, by default on a network that only Windows can reach."""
    return "microsoft-standard" in platform.release()


def is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


class Addresses:
    """Where guests are sent. Every address of the app ends in a slash."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self.chosen: str | None = None
        """The address of the network that the host has picked on screen."""
        self.far: str | None = None
        """The tunnel's address, while there is one."""

    def choices(self) -> list[Network]:
        """The networks that the host may pick from: none, if a flag has settled it."""
        return networks() if self._config.host in EVERYWHERE and not self._config.public else []

    def near(self, used: URL | None = None) -> str:
        """The app's address for those who do not come through the tunnel.

        `used` is how some browser reached it, which will do unless that was this machine's own
        name or the host has picked another.
        """
        if self._config.public:
            return str(self._config.public)
        if self.chosen and any(network.address == self.chosen for network in self.choices()):
            return self._at(self.chosen)
        if used is not None and used.host and not is_this_machine(used.host):
            return f"{used.origin()}/"
        return self._at(choices[0].address) if (choices := self.choices()) else self.own()

    def own(self) -> str:
        """The app's address on this machine, whatever network it is on."""
        return self._at("localhost" if self._config.host in EVERYWHERE else self._config.host)

    def for_tunnel(self) -> str:
        """Where the tunnel hands requests over. By number, since `localhost` may be either kind."""
        host = self._config.host
        if host in EVERYWHERE:
            host = "::1" if ":" in host else "127.0.0.1"
        return self._at(host).rstrip("/")

    def _at(self, host: str) -> str:
        return str(URL.build(scheme="http", host=host, port=self._config.port, path="/"))


ADDRESSES = web.AppKey("addresses", Addresses)
