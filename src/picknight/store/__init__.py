"""The log and the bus. Drivers are imported only when asked for, so that commands start fast."""

from importlib.util import find_spec
from pathlib import Path

from picknight.errors import BadInput
from picknight.store.bus import Bus, Listener
from picknight.store.log import EventLog

DATABASE_FILE = "picknight.db"


def default_data_folder() -> Path:
    """Where games are kept when the operator names no folder."""
    from platformdirs import user_data_path

    return user_data_path("picknight", appauthor=False)


async def open_log(data: Path, database: str | None, *, exclusive: bool = False) -> EventLog:
    """Open PostgreSQL at the URL or, without one, SQLite in the folder, at the current schema.

    A server opens a SQLite folder as `exclusive`, which holds it until the log is closed or the
    process dies. PostgreSQL is for sharing, and ignores it.
    """
    if not database:
        from picknight.store.sqlite import SqliteLog

        return await SqliteLog.open(data / DATABASE_FILE, exclusive=exclusive)
    url = postgres_url(database)
    from picknight.store.postgres import PostgresLog

    return await PostgresLog.open(url)


async def open_bus(broker: str | None) -> Bus:
    """Connect to Redis or Valkey at the URL or, without one, give a bus with nobody to tell."""
    if not broker:
        return LoneBus()
    url = _cluster_url(broker, "broker", ("redis", "rediss", "valkey", "valkeys"), "redis")
    from picknight.store.redis_bus import RedisBus

    return await RedisBus.open(url.replace("valkey", "redis", 1) if url[0] == "v" else url)


def postgres_url(database: str) -> str:
    """The URL as the driver takes it. `BadInput` for another kind, or without the driver."""
    return _cluster_url(database, "database", ("postgresql", "postgres"), "asyncpg")


def _cluster_url(url: str, what: str, schemes: tuple[str, ...], driver: str) -> str:
    scheme, separator, rest = url.strip().partition("://")
    if not separator or scheme.lower() not in schemes:
        # The URL is not repeated: it may hold a password.
        kinds = " or ".join(f"{kind}://" for kind in schemes)
        raise BadInput(f"The {what} URL must start with {kinds}")
    # Misread, part of such a password would be taken for a host, and shown in an error.
    if "@" in rest and any(mark in rest.rpartition("@")[0] for mark in "@/?#"):
        raise BadInput(
            f"In the {what} URL's user name and password, write @ as %40, / as %2F, ? as %3F "
            "and # as %23."
        )
    if find_spec(driver) is None:
        raise BadInput(
            f'A {what} URL needs the cluster extra: run pip install ".[cluster]" in the checkout.'
        )
    return f"{scheme.lower()}://{rest}"


class LoneBus:
    """The bus of a process that serves alone."""

    connected = False

    def __init__(self) -> None:
        self._listeners: dict[str, Listener] = {}

    def publish(self, topic: str, message: bytes) -> None:
        pass

    def subscribe(self, topic: str, listener: Listener) -> None:
        from asyncio import get_running_loop

        self._listeners[topic] = listener
        get_running_loop().call_soon(self._confirm, topic)

    def _confirm(self, topic: str) -> None:
        if listener := self._listeners.pop(topic, None):
            listener(b"")

    def unsubscribe(self, topic: str) -> None:
        self._listeners.pop(topic, None)

    async def close(self) -> None:
        self._listeners.clear()
