"""Real `picknight serve` processes on loopback, what they run on, and their log read directly."""

import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import asyncpg

from tests.harness import blank_page
from tests.services import Postgres, Redis

_EVERY_ROW = """SELECT code, seq, command_id, at, body
    FROM log JOIN rooms ON rooms.id = log.room ORDER BY code, seq"""


class Row(NamedTuple):
    seq: int
    command_id: str
    at: int
    events: list[dict[str, Any]]


class Server:
    """Each start takes a new port, so that no phone ever dials one that has changed hands."""

    def __init__(self, output: Path, flags: list[str]) -> None:
        self.output, self._flags = output, flags
        self.url: str | None = None
        self.process: subprocess.Popen[bytes] | None = None

    async def start(self) -> None:
        process, seen = self._launch()
        while not (ready := re.search(rb"Listening on \S+ port (\d+),", self._said()[seen:])):
            if process.poll() is not None:
                raise RuntimeError(f"a server did not start: {self._said()[-500:]!r}")
            await asyncio.sleep(0.02)
        self.url = f"http://127.0.0.1:{int(ready[1])}/"

    def kill(self) -> None:
        """`kill -9`. Its workers are left to notice by themselves."""
        self.url = None
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def traceback(self) -> str | None:
        """The first that it logged."""
        found = re.search(rb"^Traceback.*?\n\S[^\n]*", self._said(), re.S | re.M)
        return found[0].decode(errors="replace") if found else None

    def _launch(self) -> tuple[subprocess.Popen[bytes], int]:
        # The caller's own settings could name a database that matters.
        env = {k: v for k, v in os.environ.items() if not k.startswith("PICKNIGHT_")}
        env["PICKNIGHT_STATIC"] = str(self.output.parent / "page")
        # Compiling every module again would take most of each restart.
        if env.pop("PYTHONDONTWRITEBYTECODE", None):
            env["PYTHONPYCACHEPREFIX"] = str(self.output.parent / "bytecode")
        command = [sys.executable, "-m", "picknight", "serve", "--host", "127.0.0.1", "--port", "0"]
        with self.output.open("ab") as sink:
            seen = sink.tell()
            self.process = subprocess.Popen(
                [*command, "--limit", "all=off", *self._flags], stdout=sink, stderr=sink, env=env
            )
        return self.process, seen

    def _said(self) -> bytes:
        return self.output.read_bytes() if self.output.exists() else b""


class Deployment:
    def __init__(self, folder: Path, database: Postgres | None, broker: Redis | None) -> None:
        self.database, self.broker = database, broker
        self.file = folder / "picknight.db"
        flags = ["--data", str(folder)]
        if database and broker:
            flags += ["--database", database.url, "--broker", broker.url]
        self.servers = [Server(folder / f"{n}.log", flags) for n in range(3 if database else 1)]

    async def any_url(self, chance: Random) -> str:
        """A load balancer with no memory. It waits until some server is up."""
        while not (urls := [server.url for server in self.servers if server.url]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return chance.choice(urls)

    async def read_log(self) -> dict[str, list[Row]]:
        """Every room's rows, by its code. It uses none of the server's code."""
        if self.database:
            await asyncio.to_thread(self.database.start)
            connection = await asyncpg.connect(self.database.url)
            try:
                found = await connection.fetch(_EVERY_ROW, timeout=60)
            finally:
                await connection.close()
        elif self.file.exists():
            with closing(sqlite3.connect(self.file)) as db:
                found = db.execute(_EVERY_ROW).fetchall()
        else:
            found = []
        rooms = defaultdict(list)
        for code, seq, command_id, at, body in found:
            rooms[code].append(Row(seq, command_id, at, json.loads(body)["events"]))
        return rooms


@contextmanager
def deploy(folder: Path, *, cluster: bool) -> Iterator[Deployment]:
    """No process of the deployment outlives the block."""
    blank_page(folder / "page")
    with ExitStack() as stack:
        database = stack.enter_context(Postgres()) if cluster else None
        deployment = Deployment(folder, database, stack.enter_context(Redis()) if cluster else None)
        for server in deployment.servers:
            stack.callback(server.kill)
        yield deployment
