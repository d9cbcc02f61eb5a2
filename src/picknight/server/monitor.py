"""What the server tells its operator: counts for the metrics, and a log that cannot be flooded.

Nothing here is given a token, a room's code or anything that a player typed.
"""

import logging
import traceback
from collections.abc import Callable
from typing import Any

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)

from picknight.engine import Millis, Refused
from picknight.store.log import Unavailable

QUIET_FOR = 60_000
COMMAND_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

logger = logging.getLogger("picknight")

disable_created_metrics()  # type: ignore[no-untyped-call]


class Monitor:
    """`storage_changed` is told whether the database works, whenever that changes."""

    def __init__(self, now: Callable[[], Millis], storage_changed: Callable[[bool], None]) -> None:
        self._now, self._storage_changed = now, storage_changed
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        ours: dict[str, Any] = {"namespace": "picknight", "registry": self.registry}
        self.sockets = Gauge("sockets", "Open WebSockets and polled lines.", **ours)
        self.rooms = Gauge("rooms", "Rooms in memory.", **ours)
        self.addresses = Gauge("addresses", "Client addresses that the limits remember.", **ours)
        self.database_up = Gauge("database_up", "0 while the database is known to be away.", **ours)
        self.requests = Counter("requests", "HTTP requests.", **ours)
        self.messages = Counter("messages", "Messages received after hello.", **ours)
        self.rooms_made = Counter("rooms_made", "Rooms made.", **ours)
        self.refusals = Counter("refusals", "Refusals, by code.", ["code"], **ours)
        self.limits_reached = Counter("limits_reached", "Refusals at a limit.", ["limit"], **ours)
        self.command_seconds = Histogram(
            "command_seconds",
            "From reading a command to acknowledging it.",
            buckets=COMMAND_SECONDS,
            **ours,
        )
        self.away_since: Millis | None = None
        self._warned: dict[str, tuple[Millis, int]] = {}

    def refused(self, refusal: Refused, whom: object) -> None:
        self.refusals.labels(refusal.code).inc()
        limit = "size" if refusal.code == "too-large" else refusal.details.get("limit")
        if isinstance(limit, str):
            self.limits_reached.labels(limit).inc()
            self.warn(limit, "The limit on %s was reached by %s", limit, whom)

    def warn(self, subject: str, message: str, *values: object) -> None:
        """One line a minute on a subject. The next says how many went unsaid."""
        now = self._now()
        at, unsaid = self._warned.get(subject, (None, 0))
        if at is not None and abs(now - at) < QUIET_FOR:
            self._warned[subject] = (at, unsaid + 1)
            return
        self._warned[subject] = (now, 0)
        logger.warning(message + (f" ({unsaid} more since the last)" if unsaid else ""), *values)

    def database_away(self, error: Unavailable) -> None:
        if self.away_since is None:
            self.away_since = self._now()
            logger.error("The database is away, and moves are refused. %s", error)
            self._storage_changed(False)

    def database_back(self) -> None:
        if self.away_since is not None:
            logger.info("The database is back after %d s", (self._now() - self.away_since) // 1000)
            self.away_since = None
            self._storage_changed(True)


def http_logger() -> logging.Logger:
    """For aiohttp, which would log a traceback that quotes each request that it cannot parse."""
    http = logger.getChild("http")
    http.addFilter(_is_our_fault)
    logging.getLogger("asyncio").addFilter(_is_not_the_parsers)
    return http


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | RequestPayloadError | ConnectionResetError)


def _is_not_the_parsers(record: logging.LogRecord) -> bool:
    """A few targets, such as `http://[]@/`, crash the parser. The event loop then hangs up."""
    frames = traceback.walk_tb(record.exc_info[2] if record.exc_info else None)
    return not any("http_parser" in frame.f_code.co_filename for frame, _ in frames)


class DiscreetFormatter(logging.Formatter):
    """Shows where a fault happened and its type, but not its message, which may quote a secret."""

    def formatException(self, ei: Any) -> str:
        kind, _, trace = ei
        return f"Traceback:\n{''.join(traceback.format_tb(trace))}{getattr(kind, '__name__', '')}"
