import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import NamedTuple

import asyncpg

from picknight.store import open_log
from picknight.store.log import Row


def row(seq, command_id=None, at=None, body=None):
    return Row(seq, command_id or f"c{seq}", seq if at is None else at, body or b"[%d]" % seq)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def copy_as_killed(data, folder):
    """What a `kill -9` would leave in the data folder now."""
    folder.mkdir()
    with (
        closing(sqlite3.connect(data / "picknight.db")) as live,
        closing(sqlite3.connect(folder / "picknight.db")) as copy,
    ):
        live.backup(copy)
    return folder


class Place(NamedTuple):
    """Where a log is kept."""

    data: Path
    database: str | None = None

    @asynccontextmanager
    async def open(self, **options):
        log = await open_log(*self, **options)
        try:
            yield log
        finally:
            await log.close()

    async def sql(self, statement):
        """Run a statement behind the log's back."""
        if self.database:
            db = await asyncpg.connect(self.database)
            try:
                return [tuple(found) for found in await db.fetch(statement)]
            finally:
                await db.close()
        self.data.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self.data / "picknight.db", isolation_level=None)) as db:
            return db.execute(statement).fetchall()


class Relay:
    """A loopback proxy whose connections can be left half-open: never closed, never answered."""

    def __init__(self, port):
        self._target = port
        self._writers = []
        self._pipes = []
        self._dead = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()
        for pipe in self._pipes:
            pipe.cancel()
        await asyncio.gather(*self._pipes, return_exceptions=True)

    def reroute(self, url):
        return url.replace(f":{self._target}", f":{self._server.sockets[0].getsockname()[1]}")

    def half_open(self):
        self._dead.update(self._writers)

    async def _serve(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        self._writers += [to_client, to_server]
        for ends in [(from_client, to_server), (from_server, to_client)]:
            self._pipes.append(asyncio.create_task(self._pipe(*ends)))

    async def _pipe(self, reader, writer):
        while data := await reader.read(65536):
            if writer not in self._dead:
                writer.write(data)
        if writer not in self._dead:
            writer.close()
