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

Values = list[object]
Work = Callable[[sqlite3.Connection], int]
# Rows for the log, five values each, or any other write. The future gets the rows changed.
Job = tuple[Values | Work, asyncio.Future[int]]

_VALUES_A_STATEMENT = 5 * MOST_ROWS
# INSERTS[n] stores n rows.
INSERTS = [
    "INSERT INTO log VALUES " + ",".join(["(?,?,?,?,?)"] * count) for count in range(MOST_ROWS + 1)
]


def unavailable(error: sqlite3.Error) -> Unavailable:
    return Unavailable(f"SQLite cannot be used: {error}")


def fold(db: sqlite3.Connection, rows: Iterable[Sequence[object]]) -> int:
    """Store spooled rows, in the caller's transaction, except those stored or deleted since."""
    rows, before = iter(rows), db.total_changes
    while some := list(islice(rows, MOST_ROWS)):
        try:
            db.execute(INSERTS[len(some)], list(chain.from_iterable(some)))
        except sqlite3.IntegrityError:
            for row in some:
                with suppress(sqlite3.IntegrityError):
                    db.execute(INSERTS[1], row)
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

    def submit(self, work: Values | Work) -> asyncio.Future[int]:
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
            if counts := self._store_together(batch):
                return counts
            with transaction(self._db):
                return [self._attempt(work) for work, _ in batch]
        except sqlite3.Error as error:
            self.failed = True
            return [unavailable(error) for _ in batch]

    def _store_together(self, batch: list[Job]) -> list[int | Exception] | None:
        """Store a batch of nothing but good rows, the usual kind, or else store nothing.

        It takes as few statements as it can, usually one with no BEGIN or COMMIT: after each,
        this thread must win the interpreter's lock back from the event loop.
        """
        values: Values = []
        counts: list[int | Exception] = []
        for work, _ in batch:
            if not isinstance(work, list):
                return None
            values += work
            counts.append(len(work) // 5)
        try:
            if len(values) <= _VALUES_A_STATEMENT:
                self._insert(values)
                return counts
            with transaction(self._db):
                for start in range(0, len(values), _VALUES_A_STATEMENT):
                    self._insert(values[start : start + _VALUES_A_STATEMENT])
        except sqlite3.OperationalError:
            raise
        except Exception:
            return None
        return counts

    def _insert(self, values: Values) -> int:
        return self._db.execute(INSERTS[len(values) // 5], values).rowcount

    def _attempt(self, work: Values | Work) -> int | Exception:
        """Do one job in the open transaction. Only a fault of the database fails the others."""
        try:
            return self._insert(work) if isinstance(work, list) else work(self._db)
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
