"""The one thread that writes. Whatever queues up during a commit shares the next one."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from itertools import chain
from queue import SimpleQueue
from threading import Thread

from picknight.store.log import Conflict, Unavailable
from picknight.store.sqlite_file import transaction

Work = Callable[[sqlite3.Connection], int]
"""One statement. Work that has several must open a transaction if it finds none."""
# The future gets what the work returns.
Job = tuple[Work, asyncio.Future[int]]
LogRow = tuple[str, int, str, int, bytes]
"""The columns of the `log` table."""


def unavailable(error: sqlite3.Error) -> Unavailable:
    return Unavailable(f"SQLite cannot be used: {error}")


def insert(db: sqlite3.Connection, rows: Sequence[LogRow]) -> int:
    """Store rows of the log in one statement, and so all or none."""
    sql = "INSERT INTO log VALUES " + ",".join(["(?,?,?,?,?)"] * len(rows))
    return db.execute(sql, list(chain.from_iterable(rows))).rowcount


class Writer:
    """Owns the connection. A job's future is settled only once its commit is on the disk."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._open = True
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
            # A lone job commits itself. Each further statement would wait for the event loop's GIL.
            with transaction(self._db) if len(batch) > 1 else nullcontext():
                return [self._attempt(work) for work, _ in batch]
        except sqlite3.Error as error:
            return [unavailable(error) for _ in batch]

    def _attempt(self, work: Work) -> int | Exception:
        """Do one job. Only a fault of the database fails the others."""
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
