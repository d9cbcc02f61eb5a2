"""The one thread that writes. Whatever queues up during a commit shares the next one."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, islice
from queue import SimpleQueue
from threading import Thread

from picknight.store.log import MOST_ROWS, Conflict, Unavailable
from picknight.store.sqlite_file import transaction

Work = Callable[[sqlite3.Connection], int]
# The future gets what the work returns.
Job = tuple[Work, asyncio.Future[int]]

_INSERTS = [
    "INSERT INTO log VALUES " + ",".join(["(?,?,?,?,?)"] * count) for count in range(MOST_ROWS + 1)
]


def unavailable(error: sqlite3.Error) -> Unavailable:
    return Unavailable(f"SQLite cannot be used: {error}")


def insert(db: sqlite3.Connection, rows: Sequence[Sequence[object]]) -> int:
    """Store up to `MOST_ROWS` rows of the log, all or none."""
    return db.execute(_INSERTS[len(rows)], list(chain.from_iterable(rows))).rowcount


def fold(db: sqlite3.Connection, rows: Iterable[Sequence[object]]) -> int:
    """Store spooled rows, in the caller's transaction, except those stored or deleted since."""
    rows, before = iter(rows), db.total_changes
    while some := list(islice(rows, MOST_ROWS)):
        try:
            insert(db, some)
        except sqlite3.IntegrityError:
            for row in some:
                with suppress(sqlite3.IntegrityError):
                    insert(db, [row])
    return db.total_changes - before


class Writer:
    """Owns the connection. A job's future is settled only once its commit is on the disk."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._open = True
        self.failed = False
        """Set by a commit that fails, for its owner to clear."""
        self._thread = Thread(target=self._run, name="picknight-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[int]:
        if not self._open:
            raise Unavailable("The log is closed")
        future: asyncio.Future[int] = self._loop.create_future()
        self._jobs.put((work, future))
        return future

    async def close(self) -> None:
        """Finish the jobs already submitted."""
        self._open = False
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        jobs = self._jobs
        while job := jobs.get():
            batch = [job]
            while not jobs.empty() and (job := jobs.get()):
                batch.append(job)
            outcomes = self._commit(batch)
            # The loop may have ended without closing the log.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(_settle, batch, outcomes)
            if job is None:
                break
        self._db.close()

    def _commit(self, batch: list[Job]) -> list[int | Exception]:
        try:
            with transaction(self._db):
                return [self._attempt(work) for work, _ in batch]
        except sqlite3.Error as error:
            self.failed = True
            return [unavailable(error) for _ in batch]

    def _attempt(self, work: Work) -> int | Exception:
        """Do one job in the open transaction. Only a fault of the database fails the others."""
        try:
            return work(self._db)
        except sqlite3.IntegrityError as error:
            return Conflict(str(error))
        except (sqlite3.ProgrammingError, sqlite3.DataError) as error:
            return error
        except sqlite3.Error:
            raise
        except Exception as error:
            return error


def _settle(batch: list[Job], outcomes: list[int | Exception]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, int):
            future.set_result(outcome)
        else:
            future.set_exception(outcome)
