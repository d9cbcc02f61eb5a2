"""Opening a PostgreSQL database: connecting, migrating, and saying what went wrong."""

import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from picknight.errors import BadInput
from picknight.store import schema

# How long the database may take over a connection or a query before it counts as away.
TIMEOUT_SECONDS = 3.0
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_SCHEMA_LOCK = int.from_bytes(b"Picknite")
_CLIENT_OPTION = re.compile(
    r"(connect_timeout|channel_binding|keepalives\w*|sslcompression|sslsni|load_balance_hosts"
    r"|fallback_application_name)=.*|gssencmode=(disable|prefer)|sslrootcert=system"
)
"""libpq's options that asyncpg lacks, and would pass to a server that refuses them."""

logger = logging.getLogger("picknight")


def reason(error: BaseException) -> str:
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to use the database into `BadInput`."""
    try:
        yield
    except FAILURES as error:
        raise BadInput(f"Cannot use the PostgreSQL database: {reason(error)}.") from error


def _split(url: str) -> tuple[str, dict[str, str]]:
    """The URL as asyncpg takes it, and the options that were taken out."""
    address, _, query = url.partition("?")
    pairs = [pair for pair in query.split("&") if pair]
    rest = "&".join(pair for pair in pairs if not _CLIENT_OPTION.fullmatch(pair))
    return f"{address}?{rest}", dict(p.split("=", 1) for p in pairs if _CLIENT_OPTION.fullmatch(p))


async def connect(url: str, **options: object) -> asyncpg.Connection:
    url, asked = _split(url)
    if "sslrootcert" in asked:
        # The system's certificate authorities, and the host's name, are then checked.
        options["ssl"] = True
    try:
        # As in libpq, 0 means no limit.
        timeout = max(0, float(asked.get("connect_timeout", TIMEOUT_SECONDS))) or None
        db = await asyncpg.connect(url, timeout=timeout, **options)
    except (ValueError, OverflowError, IndexError):
        # The driver's own message quotes the URL.
        raise BadInput(
            "The database URL cannot be read. Write it as postgresql://user:password@host:5432/name"
        ) from None
    try:
        # A server tuned for speed would acknowledge moves that a crash then loses.
        await db.execute(
            """SELECT set_config('synchronous_commit', 'on', false)
            WHERE current_setting('synchronous_commit') = 'off'""",
            timeout=TIMEOUT_SECONDS,
        )
    except BaseException:
        db.terminate()
        raise
    return db


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[asyncpg.Connection]:
    """One connection for long work, on which any failure is `BadInput`."""
    asked = _split(url)[1]
    verified = "sslrootcert" in asked or "sslmode=verify-full" in url
    if asked.get("channel_binding") == "require" and not verified:
        logger.warning(
            "The PostgreSQL driver has no channel binding, so channel_binding=require is ignored. "
            "To be sure of the server, add sslmode=verify-full&sslrootcert=system to the URL."
        )
    with explained():
        db = await connect(url)
        try:
            yield db
            await db.close(timeout=TIMEOUT_SECONDS)
        finally:
            db.terminate()


async def version_of(db: asyncpg.Connection) -> int:
    """The schema version, 0 before the first migration. `BadInput` if it is too new."""
    # Not to_regclass, whose cache can miss a table made while we waited for the lock.
    if not await db.fetchval(
        """SELECT count(*) FROM pg_tables
        WHERE tablename = 'picknight_schema' AND schemaname = ANY (current_schemas(false))"""
    ):
        return 0
    version = int(await db.fetchval("SELECT coalesce(max(version), 0) FROM picknight_schema"))
    schema.steps_after(version, "The PostgreSQL database")
    return version


async def migrate(db: asyncpg.Connection) -> None:
    """Bring the database to the latest version, in the caller's transaction.

    Processes that start together take turns, and all but the first find nothing to do.
    """
    await db.execute("SELECT pg_advisory_xact_lock($1)", _SCHEMA_LOCK)
    version = await version_of(db)
    # Asked now, since a transaction answers nothing after an error.
    remedy = await db.fetchval(
        "SELECT format('ALTER DATABASE %I OWNER TO %I', current_database(), current_user)"
    )
    try:
        if version == 0:
            await db.execute("CREATE TABLE picknight_schema (version INTEGER PRIMARY KEY)")
        for number, step in enumerate(schema.STEPS[version:], version + 1):
            for statement in step.postgres:
                await db.execute(statement)
            await db.execute("INSERT INTO picknight_schema VALUES ($1)", number)
    except asyncpg.InsufficientPrivilegeError as error:
        raise BadInput(
            f"The PostgreSQL user may not make Picknight's tables: {reason(error)}. It must own "
            f"the database, so have an administrator run: {remedy}"
        ) from error
    except asyncpg.DuplicateTableError as error:
        raise BadInput(
            f"The PostgreSQL database is not a Picknight database: {reason(error)}. "
            "Give Picknight a database of its own."
        ) from error
