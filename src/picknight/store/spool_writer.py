"""Appending through the spool: a row is held to the log's rules here, before it is synced."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import perf_counter

from picknight.store.log import Conflict, Unavailable
from picknight.store.spool import LAP_BYTES, LogRow, Spool, encode

QUICK_SYNC = 0.001
"""Seconds. The event loop waits for a disk this quick itself: a thread would cost it more."""


class Tail:
    """What a room's next row is checked against. `seq` is 0 until the database has been asked."""

    __slots__ = ("command_ids", "seq", "unfolded", "used", "waiting")

    def __init__(self) -> None:
        self.seq = 0
        self.command_ids: set[str] = set()
        self.unfolded: list[LogRow] = []
        """In the spool, and perhaps not in the database."""
        self.waiting = 0
        """Appends that are under way."""
        self.used = True

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self.unfolded)

    def claim(self, rows: list[LogRow]) -> bool:
        """Take the rows' numbers and ids, all or none."""
        first = self.seq
        for _, seq, command_id, _, _ in rows:
            if seq != self.seq + 1 or command_id in self.command_ids:
                self.release(rows[: self.seq - first])
                return False
            self.seq = seq
            self.command_ids.add(command_id)
        return True

    def release(self, rows: list[LogRow]) -> None:
        self.seq -= len(rows)
        self.command_ids.difference_update(command_id for _, _, command_id, _, _ in rows)


_Append = tuple[Tail, list[LogRow], bytes, asyncio.Future[None]]


class SpoolWriter:
    """All that is appended in one turn of the loop, or during one sync, shares the next sync."""

    def __init__(self, spool: Spool) -> None:
        self.unfolded: set[Tail] = set()
        self.lap = self.folded_lap = 0
        """Every row from before `folded_lap` is in the database."""
        self.turned = asyncio.Event()
        self._spool, self._loop = spool, asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "picknight-spool")
        # Started now, since a write that could not start it would still be made later.
        self._thread.submit(int)
        self._queue: list[_Append] = []
        self._writing = False
        self._open = True
        self._sync_takes = QUICK_SYNC

    def submit(self, tail: Tail, rows: list[LogRow]) -> asyncio.Future[None]:
        if not self._open:
            raise Unavailable("The log is closed")
        future: asyncio.Future[None] = self._loop.create_future()
        self._queue.append((tail, rows, encode(rows), future))
        tail.waiting += 1
        tail.used = True
        if not self._writing:
            self._writing = True
            self._loop.call_soon(self._commit)
        return future

    async def close(self) -> None:
        """Finish the appends already submitted."""
        last, self._open = self.submit(Tail(), []), False
        with suppress(Unavailable):
            await last
        self._thread.shutdown()
        self._spool.close()

    def _commit(self) -> None:
        batch, records = [], []
        for append in self._queue:
            tail, rows, record, future = append
            if tail.claim(rows):
                batch.append(append)
                records.append(record)
            else:
                tail.waiting -= 1
                _fail(future, Conflict("that row is taken, or follows a gap"))
        self._queue = []
        if self._sync_takes < QUICK_SYNC:
            self._settle(batch, self._write(records))
        else:
            writing = self._loop.run_in_executor(self._thread, self._write, records)
            writing.add_done_callback(lambda _: self._settle(batch, writing.result()))

    def _write(self, records: list[bytes]) -> Exception | None:
        began = perf_counter()
        try:
            self._spool.write(records)
        except Exception as error:
            return error
        finally:
            self._sync_takes += (perf_counter() - began - self._sync_takes) / 16
        return None

    def _settle(self, batch: list[_Append], error: Exception | None) -> None:
        for tail, rows, _, future in batch:
            tail.waiting -= 1
            if error:
                tail.release(rows)
                _fail(future, Unavailable(f"The spool cannot be written: {error}"))
                continue
            tail.unfolded += rows
            self.unfolded.add(tail)
            if not future.cancelled():
                future.set_result(None)
        # A failed write must be erased first, or it could outlive the rows that took its place.
        if self._spool.end >= LAP_BYTES and self.folded_lap == self.lap and not error:
            self._spool.turn()
            self.lap += 1
            self.turned.set()
        if self._queue:
            self._loop.call_soon(self._commit)
        else:
            self._writing = False


def _fail(future: asyncio.Future[None], error: Exception) -> None:
    if not future.cancelled():
        future.set_exception(error)
