"""Many tables finish together, and every phone asks for its debrief: this tree beside an older one.

Run as `python -m bench.debriefs [--tables N] [--against COMMIT]`, in a clone with that commit.
Both are real servers, started afresh one after the other, and phones retry as the page does.
"""

import argparse
import asyncio
import json
import subprocess
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

import aiohttp

from bench.ours import OurTable
from bench.servers import ROOT, Server, picknight
from bench.tables import PICKS_A_GAME
from bench.websocket import HOST, Failed

FIRST_RELEASE = "0ab2dcd"
FIRST_WAIT, LONGEST_WAIT = 0.7, 10


class Figures(NamedTuple):
    last_debrief_seconds: float
    cpu_seconds: float
    phones_told_busy: int


async def measure(checkout: Path, tables: int) -> Figures:
    async with picknight(Path(tempfile.gettempdir()), checkout) as server:
        rooms = [OurTable(server.clients) for _ in range(tables)]
        for room in rooms:
            await room.connect()
            await room.deal()
        # Everything up to the last pick, and then every table's last pick at once.
        for picks in (PICKS_A_GAME - 1, 1):
            began, cpu = perf_counter(), _cpu(server)
            for room in rooms:
                room.allow(picks)
            await server.clients.settle()
        async with aiohttp.ClientSession(
            f"http://{HOST}:{server.clients.port}",
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(),
        ) as http:
            asking = (_ask(http, room.code, phone.token) for room in rooms for phone in room.phones)
            told_busy = sum(await asyncio.gather(*asking))
        return Figures(perf_counter() - began, _cpu(server) - cpu, told_busy)


async def _ask(http: aiohttp.ClientSession, code: str, token: str) -> bool:
    """Until the debrief comes. True if this phone was told `busy` on the way."""
    chance, wait, told_busy = Random(token), FIRST_WAIT, False
    while True:
        async with http.get(
            f"/api/rooms/{code}/games/1/tables/0/debrief",
            headers={"Authorization": f"Bearer {token}"},
        ) as response:
            answer = await response.json()
        if response.ok:
            return told_busy
        if answer["code"] not in ("busy", "slow-down"):
            raise Failed(f"a debrief was refused: {answer}")
        told_busy |= answer["code"] == "busy"
        await asyncio.sleep(wait * (0.5 + chance.random()))
        wait = min(2 * wait, LONGEST_WAIT)


def _cpu(server: Server) -> float:
    """Of the server and its workers."""
    workers = (child.cpu_times() for child in server.process.children(recursive=True))
    return server.cpu() + float(sum(times.user + times.system for times in workers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=80)
    parser.add_argument("--against", default=FIRST_RELEASE, metavar="COMMIT")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as older:
        git = ["git", "-C", str(ROOT), "archive", asked.against, "src"]
        subprocess.run(["tar", "-xC", older], input=subprocess.check_output(git), check=True)
        old = asyncio.run(measure(Path(older), asked.tables))
    new = asyncio.run(measure(ROOT, asked.tables))
    ratios = {
        "last_debrief": new.last_debrief_seconds / old.last_debrief_seconds,
        "cpu": new.cpu_seconds / old.cpu_seconds,
    }
    print(json.dumps({"ratios": ratios, "old": old._asdict(), "new": new._asdict()}, indent=2))


if __name__ == "__main__":
    main()
