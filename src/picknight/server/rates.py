"""What is left of each rate, for a socket or an address."""

import math
from collections import OrderedDict
from ipaddress import IPv4Address, IPv6Address

from picknight.engine import Millis, Refused
from picknight.server.callers import Address
from picknight.server.limits import RATES, Limits, key_for

SITE_SHARE = 4
"""How many addresses' worth an IPv6 /48 gets. One subscriber may hold all 65,536 of its /64s."""

Intervals = dict[str, tuple[float, float]]


def intervals(limits: Limits, share: int = 1) -> Intervals:
    """For each rate: the milliseconds that earn one back, and those that earn them all."""
    rates = {name: getattr(limits, name) for name in RATES}
    return {
        name: (seconds * 1000 / (most * share), seconds * 1000)
        for name, (most, seconds) in rates.items()
    }


class RateLimiter:
    """Holds, for each rate in use, the milliseconds that would earn it back, and as of when."""

    __slots__ = ("_intervals", "_owed")

    def __init__(self, intervals: Intervals) -> None:
        self._intervals = intervals
        self._owed: dict[str, tuple[float, Millis]] = {}

    def take(self, name: str, now: Millis, cost: int = 1) -> None:
        """Spend some of a rate, or spend nothing and raise `slow-down`."""
        each, whole = self._intervals[name]
        owed = self.charge(name, now, 0) + each * cost
        # Rounding must not refuse the last of a burst.
        if owed > whole * (1 + 1e-12):
            raise slow_down(name, owed - whole)
        self._owed[name] = owed, now

    def charge(self, name: str, now: Millis, cost: int) -> float:
        """Spend it even if that overdraws the rate, and return the milliseconds owed."""
        owed, since = self._owed.get(name, (0, now))
        # A clock that is set back earns nothing, and costs nothing.
        owed = max(0, owed - max(0, now - since)) + self._intervals[name][0] * cost
        self._owed[name] = owed, now
        return owed

    def give_back(self, name: str, cost: int = 1) -> None:
        self.charge(name, self._owed[name][1], -cost)


class Visitor:
    """An IPv4 address or an IPv6 /64, which also draws on its /48, the `site`."""

    __slots__ = ("key", "rates", "share", "site", "sockets", "ungreeted")

    def __init__(self, key: bytes, intervals: Intervals, share: int) -> None:
        self.key, self.share, self.rates = key, share, RateLimiter(intervals)
        self.site: Visitor | None = None
        self.sockets = self.ungreeted = 0

    def __str__(self) -> str:
        if len(self.key) == 4:
            return str(IPv4Address(self.key))
        return f"{IPv6Address(self.key.ljust(16, bytes(1)))}/{8 * len(self.key)}"

    @property
    def with_site(self) -> tuple["Visitor", ...]:
        return (self,) if self.site is None else (self, self.site)

    def take(self, name: str, now: Millis, cost: int = 1) -> None:
        self.rates.take(name, now, cost)
        if self.site is not None:
            try:
                self.site.take(name, now, cost)
            except Refused:
                self.rates.give_back(name, cost)
                raise

    def charge(self, name: str, now: Millis, cost: int) -> None:
        for visitor in self.with_site:
            visitor.rates.charge(name, now, cost)

    def give_back(self, name: str) -> None:
        for visitor in self.with_site:
            visitor.rates.give_back(name)


class Visitors:
    """Those with a socket open, and at most `limits.addresses` others: the latest to call."""

    def __init__(self, limits: Limits) -> None:
        self._most = limits.addresses
        self._intervals = {share: intervals(limits, share) for share in (1, SITE_SHARE)}
        self._recent: OrderedDict[bytes, Visitor] = OrderedDict()
        self._connected: dict[bytes, Visitor] = {}

    def __len__(self) -> int:
        return len(self._recent.keys() | self._connected.keys())

    def at(self, address: Address) -> Visitor:
        if not isinstance(address, IPv6Address):
            return self._known_as(address.packed, 1)
        visitor = self._known_as(address.packed[:8], 1)
        visitor.site = self._known_as(address.packed[:6], SITE_SHARE)
        return visitor

    def count_socket(self, visitor: Visitor, change: int) -> None:
        for each in visitor.with_site:
            each.sockets += change
            if each.sockets:
                self._connected[each.key] = each
            else:
                del self._connected[each.key]

    def _known_as(self, key: bytes, share: int) -> Visitor:
        visitor = self._connected.get(key) or self._recent.get(key)
        visitor = self._recent[key] = visitor or Visitor(key, self._intervals[share], share)
        self._recent.move_to_end(key)
        if len(self._recent) > self._most:
            self._recent.popitem(last=False)
        return visitor


def slow_down(limit: str, wait: float) -> Refused:
    seconds = math.ceil(wait / 1000)
    return Refused(
        "slow-down",
        f"that is too many, too fast ({key_for(limit)}): try again in {seconds} s",
        limit=key_for(limit),
        wait=math.ceil(wait),
    )
