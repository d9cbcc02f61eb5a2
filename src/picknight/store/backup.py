"""Backups. A backup is a SQLite database, whichever kind it was taken from."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from picknight.errors import BadInput
from picknight.store import DATABASE_FILE, postgres_url, schema, sqlite_file
from picknight.store.spool import Spool
from picknight.store.sqlite_file import explained, transaction

_UNFINISHED = "picknight-unfinished-backup-"
_DRAFT = "backup.db"


def back_up(out: Path, data: Path, database: str | None) -> int:
    """Write one moment of the database to a new file, and count its rooms. Play may go on."""
    with explained(out):
        if out.exists():
            raise BadInput(f"{out} already exists. Name a new file for the backup.")
        # Made beside its final name, so that no half-written file ever passes for a backup.
        with _draft_in(out.parent) as draft:
            if database:
                url = postgres_url(database)
                from picknight.store.postgres_backup import copy_out

                with closing(sqlite_file.connect(draft)) as copy, transaction(copy):
                    asyncio.run(copy_out(url, copy, out))
            else:
                _copy_folder(data / DATABASE_FILE, draft, out)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            with closing(sqlite_file.connect(draft)) as copy:
                rooms = _count_rooms(copy)
            draft.replace(out)
    return rooms


def restore(file: Path, data: Path, database: str | None) -> int:
    """Fill an empty database from a backup, wholly or not at all, and count its rooms."""
    with _verified(file) as backup:
        if database:
            url = postgres_url(database)
            from picknight.store.postgres_backup import copy_in

            asyncio.run(copy_in(url, backup))
        else:
            _restore_folder(backup, data)
        return _count_rooms(backup)


@contextmanager
def _draft_in(parent: Path) -> Iterator[Path]:
    """An empty file, in a folder that is locked while it is in use and removed afterwards."""
    # The first release hid its folders.
    for prefix in (_UNFINISHED, ".picknight-"):
        for left in parent.glob(f"{prefix}{'?' * 8}/{_DRAFT}"):
            # A backup that was killed no longer holds its lock.
            with suppress(BadInput, OSError, sqlite3.Error):
                sqlite_file.lock_folder(left.parent).close()
                shutil.rmtree(left.parent)
    with (
        TemporaryDirectory(prefix=_UNFINISHED, dir=parent) as folder,
        closing(sqlite_file.lock_folder(Path(folder))),
    ):
        (draft := Path(folder, _DRAFT)).touch(mode=0o600)
        yield draft


def _count_rooms(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])


def _copy_folder(path: Path, draft: Path, out: Path) -> None:
    with _existing(path) as live, closing(sqlite_file.connect(draft)) as copy:
        # Read first: should its server be running, whatever leaves it is then in the snapshot.
        spool = Spool(path)
        live.execute("BEGIN")
        version = sqlite_file.version_of(live, path)
        try:
            with transaction(copy):
                sqlite_file.migrate(copy, draft, version)
                # Unlike a copy of the pages, this leaves out the remains of deleted games.
                for table in sqlite_file.tables_of(version):
                    copy.executemany(table.insert, live.execute(table.select))
                spool.fold(copy)
        except sqlite3.OperationalError as error:
            raise BadInput(f"Cannot write {out}: {error}.") from error


@contextmanager
def _existing(path: Path) -> Iterator[sqlite3.Connection]:
    """A database of ours, of this release or an earlier one, as it is."""
    with explained(path):
        if not path.is_file():
            raise BadInput(f"There is no file at {path}.")
        with closing(sqlite_file.connect(path)) as db:
            if not sqlite_file.version_of(db, path):
                raise BadInput(f"{path} is empty, not a Picknight database.")
            yield db


@contextmanager
def _verified(file: Path) -> Iterator[sqlite3.Connection]:
    """The backup, found sound, at the current schema. An older one is migrated in a copy."""
    with _existing(file) as backup:
        if Spool(file).rows:
            raise BadInput(
                f"{file} is a server's own database, and its latest moves are in the spool beside "
                f"it. Take a backup with --data {file.parent}, and restore that."
            )
        # SQLite pads a last page that was cut short, and may find nothing wrong with it.
        (page_size,) = backup.execute("PRAGMA page_size").fetchone()
        (verdict,) = backup.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok" or file.stat().st_size % page_size:
            raise BadInput(f"{file} is damaged or incomplete, and cannot be restored.")
        if sqlite_file.version_of(backup, file) == len(schema.STEPS):
            yield backup
            return
        # With no name, it is a temporary file that not even a kill leaves behind.
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            backup.backup(copy)
            with transaction(copy):
                sqlite_file.migrate(copy, file)
            yield copy


def _restore_folder(backup: sqlite3.Connection, data: Path) -> None:
    path = data / DATABASE_FILE
    with explained(path):
        sqlite_file.make_folder(data)
        with (
            closing(sqlite_file.lock_folder(data)),
            closing(sqlite_file.connect(path)) as db,
            transaction(db),
        ):
            sqlite_file.migrate(db, path)
            tables = sqlite_file.tables_of(len(schema.STEPS))
            if any(db.execute(f"{table.select} LIMIT 1").fetchall() for table in tables):
                raise BadInput(
                    f"{path} already holds games or decks. Restore into another folder with --data."
                )
            # It belongs to a database that is gone.
            Spool(path).set_aside()
            for table in tables:
                db.executemany(table.insert, backup.execute(table.select))
