"""Opening a SQLite file: is it ours, is it current, and is another server using it?"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from picknight.errors import BadInput
from picknight.store import schema

APPLICATION_ID = int.from_bytes(b"Pick")
# How long to wait for another process's write.
BUSY_SECONDS = 3.0
_DENIED = ("SQLITE_CANTOPEN", "SQLITE_READONLY")


def connect(path: Path, timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
    """A connection in autocommit, for one thread at a time."""
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to use the file into `BadInput`."""
    try:
        yield
    except sqlite3.OperationalError as error:
        denied = getattr(error, "sqlite_errorname", "").startswith(_DENIED)
        advice = " Check that you may write to the file and its folder." if denied else ""
        raise BadInput(f"Cannot use {path}: {error}.{advice}") from error
    except sqlite3.DatabaseError as error:
        raise BadInput(f"{path} is damaged, or is not a Picknight database: {error}.") from error
    except FileExistsError as error:
        raise BadInput(f"Cannot write in {path.parent}: it is a file, not a folder.") from error
    except OSError as error:
        raise BadInput(f"Cannot write in {path.parent}: {error.strerror}.") from error


def make_folder(folder: Path) -> None:
    # Stored games hold players' hands and secret words.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """The schema version, 0 for a blank file. `BadInput` if the file is not ours or too new."""
    application, version, tables = db.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise BadInput(f"{path} is not a Picknight database.")
    schema.steps_after(version, str(path))
    return int(version)


def migrate(db: sqlite3.Connection, path: Path, target: int | None = None) -> None:
    """Bring the file to the target version, by default the latest, in the caller's transaction."""
    target = len(schema.STEPS) if target is None else target
    for step in schema.STEPS[version_of(db, path) : target]:
        for statement in step.sqlite:
            db.execute(statement)
    # Written even when unchanged: SQLite opens a read-only file without complaint.
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {target}")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def prepare(db: sqlite3.Connection, path: Path) -> None:
    """Make the connection fit to write moves through."""
    db.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    with transaction(db):
        migrate(db, path)
    _use_wal(db)
    # A checkpoint holds up writes, and copies a busy room's pages once however often they changed.
    db.execute("PRAGMA wal_autocheckpoint = 4000")
    db.execute("PRAGMA cache_size = -8192")
    # Or a statement of several rows writes the pages that it changes to a temporary file first.
    db.execute("PRAGMA temp_store = MEMORY")
    # A long backup makes the WAL grow: give the space back afterwards.
    db.execute(f"PRAGMA journal_size_limit = {16 * 2**20}")


def _use_wal(db: sqlite3.Connection) -> None:
    # This is the one statement that does not wait for another process's write by itself.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Hold the folder until the connection is closed or the process dies."""
    # The wait lets a server that was just killed finish dying.
    lock = connect(folder / "picknight.lock", timeout=0.5)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise BadInput(
            f"Another Picknight is using {folder}. Stop it, or choose another folder with --data."
        ) from error
    return lock


class Table(NamedTuple):
    """A table's shape, with statements that read it in the order of its key and refill it."""

    name: str
    columns: list[str]
    select: str
    insert: str


def tables_of(version: int) -> list[Table]:
    """The tables that hold users' data at that schema version, parents first."""
    tables = []
    # Read from a schema built here, so that no name in someone's file ever becomes SQL.
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db, Path(), version)
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'probe'"
        for (name,) in db.execute(f"{names} ORDER BY rowid"):
            shape = db.execute("SELECT pk, name FROM pragma_table_info(?)", (name,)).fetchall()
            columns = [column for _, column in shape]
            key = ", ".join(column for place, column in sorted(shape) if place)
            select = f"SELECT {', '.join(columns)} FROM {name} ORDER BY {key}"
            insert = f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})"
            tables.append(Table(name, columns, select, insert))
    return tables
