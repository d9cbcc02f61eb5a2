"""The servers as real processes, each with its clients."""

import asyncio
import ctypes
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from bench.ours import OurTable
from bench.tables import TIMEOUT, Clients, Table
from bench.theirs import TheirTable
from bench.websocket import HOST, Failed
from picknight.store import DATABASE_FILE
from picknight.store.backup import back_up

ROOT = Path(__file__).parents[1]
RIVAL = ROOT / "bench" / "rival"


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    clients: Clients
    table: type[Table]
    database: Path | None = None

    def cpu(self) -> float:
        """Seconds so far, of all threads, in the program and in the kernel."""
        if sys.platform == "linux":
            # There psutil counts in hundredths of a second, which is too coarse for one card.
            clock = ctypes.c_int()
            ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
            return time.clock_gettime(clock.value)
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(self.process.memory_info().rss)


@asynccontextmanager
async def picknight(
    disk: Path, checkout: Path = ROOT, static: Path | None = None
) -> AsyncIterator[Server]:
    """Stores under `disk`. At the end, the log must hold as many picks as were acknowledged."""
    with tempfile.TemporaryDirectory(prefix="bench-", dir=disk) as scratch:
        # Unless a browser is to load the page, the client need not be built.
        (page := Path(scratch, "page")).mkdir()
        (page / "index.html").touch()
        (page / "build").write_text("bench")
        port, data = _free_port(), Path(scratch, "data")
        python = shutil.which("python", path=checkout / ".venv" / "bin") or sys.executable
        command = [python, "-m", "picknight", "serve", f"--host={HOST}", f"--port={port}"]
        # Every phone comes from one address, and an unpaced one picks faster than any thumb.
        command += [f"--data={data}", "--limit=all=off"]
        settings = {"PICKNIGHT_STATIC": str(static or page), "PYTHONPATH": str(checkout / "src")}
        async with _running(command, settings, port, OurTable) as server:
            yield replace(server, database=data / DATABASE_FILE)
        stored, acknowledged = _stored_picks(data), server.clients.acknowledged
        if stored != acknowledged:
            raise Failed(f"{acknowledged} picks were acknowledged, but the log holds {stored}")


@asynccontextmanager
async def boardgame_io(store: Path | None = None) -> AsyncIterator[Server]:
    """In memory or, given a folder, on its file store."""
    port = _free_port()
    command = ["node", str(RIVAL / "server.cjs"), str(port)]
    settings = {"NODE_ENV": "production"} | ({"FLATFILE_DIR": str(store)} if store else {})
    async with _running(command, settings, port, TheirTable) as server:
        yield server


@asynccontextmanager
async def _running(
    command: Sequence[str], settings: dict[str, str], port: int, table: type[Table]
) -> AsyncIterator[Server]:
    # These would point a server at someone's real database, or change what is measured.
    theirs = ("PICKNIGHT_", "FLATFILE_DIR", "NODE_OPTIONS")
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(theirs)}
    clients = Clients(port)
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(
            command,
            env=inherited | settings,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        )
        try:
            async with asyncio.timeout(TIMEOUT):
                while not _listening(port):
                    if process.poll() is not None:
                        output.seek(0)
                        raise Failed(f"a server did not start: {output.read().decode().strip()}")
                    await asyncio.sleep(0.05)
            yield Server(process, clients, table)
        finally:
            # Killed, not stopped: whatever was acknowledged must be in the log already.
            with suppress(psutil.NoSuchProcess):
                process.kill()
            process.wait()
            clients.leave()


def _die_with_parent() -> None:
    set_parent_death_signal = 1
    ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGKILL)


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def _stored_picks(data: Path) -> int:
    back_up(copy := data / "copy.db", data, None)
    with closing(sqlite3.connect(copy)) as db:
        picks = "SELECT count(*) FROM log WHERE instr(CAST(body AS TEXT), '\"card-picked\"')"
        return int(db.execute(picks).fetchone()[0])
