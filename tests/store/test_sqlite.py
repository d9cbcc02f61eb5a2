"""What is particular to SQLite: batches, the folder's lock, a kill and a full disk."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing

import pytest

from picknight.errors import BadInput
from picknight.store import open_log, sqlite_file
from picknight.store.log import Conflict
from picknight.store.sqlite_writer import _settle
from tests.store.helpers import Place, row

PLAY = """
import asyncio, itertools, pathlib, sys
from picknight.store import open_log
from picknight.store.log import Row

async def main():
    log = await open_log(pathlib.Path(sys.argv[1]), None, exclusive=True)
    await log.create_room("a", "ABCD", Row(1, "c1", 1, b"[1]"))
    for seq in itertools.count(2):
        await log.append("a", Row(seq, f"c{seq}", seq, b"[%d]" % seq))
        print(seq, flush=True)

asyncio.run(main())
"""


@pytest.fixture
def place(tmp_path):
    return Place(tmp_path)


@asynccontextmanager
async def held_up(place):
    """Keep the writer waiting, so that what is submitted meanwhile is batched."""
    with closing(sqlite3.connect(place.data / "picknight.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield
        await asyncio.sleep(0)


@pytest.mark.parametrize("size", [5, 64, 65, 200])
@pytest.mark.parametrize("fault", [None, row(1), row(2, "\udcff")])
async def test_a_batch_shares_a_commit_but_not_a_fault(place, log, monkeypatch, size, fault):
    await log.create_room("a", "ABCD", row(1))
    wakes = []
    monkeypatch.setattr(
        "picknight.store.sqlite_writer._settle", lambda *batch: wakes.append(_settle(*batch))
    )
    good = [row(seq) for seq in range(2, size + 2)]
    async with held_up(place):
        rows = [*good[:-1], fault, good[-1]] if fault else good
        writes = asyncio.gather(*(log.append("a", each) for each in rows), return_exceptions=True)
    failures = [type(outcome) for outcome in await writes if outcome]
    assert failures == ([] if not fault else [Conflict if fault.seq == 1 else UnicodeEncodeError])
    assert await log.read("a", 1) == good
    assert 1 <= len(wakes) <= 2


async def test_reads_go_on_while_a_write_waits_and_closing_finishes_it(place, log):
    await log.create_room("a", "ABCD", row(1))
    async with held_up(place):
        write = asyncio.create_task(log.append("a", row(2)))
        assert await log.read("a") == [row(1)]
        assert not write.done()
    await log.close()
    await write
    assert await place.sql("SELECT max(seq) FROM log") == [(2,)]


async def test_a_kill_frees_the_folder_and_loses_nothing_acknowledged(place):
    player = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PLAY, place.data, stdout=asyncio.subprocess.PIPE
    )
    try:
        await player.stdout.readuntil(b"\n20\n")
        with pytest.raises(BadInput, match="Another Picknight is using"):
            await open_log(*place, exclusive=True)
    finally:
        player.kill()
    acknowledged = int((b"20 " + await player.stdout.read()).split()[-1])
    assert await player.wait() == -signal.SIGKILL
    # Twice, since closing must free the folder too.
    for _ in range(2):
        async with place.open(exclusive=True) as log:
            stored = await log.read("a")
        assert stored[:acknowledged] == [row(seq) for seq in range(1, acknowledged + 1)]


FILL = """
import asyncio, pathlib, sys
from resource import RLIMIT_FSIZE, getrlimit, setrlimit
from picknight.store import open_log
from picknight.store.log import Row, Unavailable

async def fails(call):
    try:
        await call
    except Unavailable:
        return True

async def main():
    log = await open_log(pathlib.Path(sys.argv[1]), None)
    row = lambda seq: Row(seq, f"c{seq}", seq, b"x" * 3000)
    await log.create_room("a", "ABCD", row(1))
    roomy = getrlimit(RLIMIT_FSIZE)
    setrlimit(RLIMIT_FSIZE, (400_000, roomy[1]))
    refused = 2
    while not await fails(log.append("a", row(refused))):
        refused += 1
    assert await fails(log.check())
    assert await fails(log.create_room("b", "EFGH", row(1)))
    assert len(await log.read("a")) == refused - 1
    setrlimit(RLIMIT_FSIZE, roomy)
    await log.check()
    await log.append("a", row(refused))
    print(refused)

asyncio.run(main())
"""


async def test_a_full_disk_refuses_writes_until_there_is_room(place):
    filler = await asyncio.create_subprocess_exec(
        sys.executable, "-c", FILL, place.data, stdout=asyncio.subprocess.PIPE
    )
    last = int((await filler.communicate())[0])
    assert last > 5
    assert await place.sql("PRAGMA integrity_check") == [("ok",)]
    async with place.open(exclusive=True) as log:
        assert await log.read("a") == [row(seq, body=b"x" * 3000) for seq in range(1, last + 1)]
        assert await log.count_rooms() == 1


def test_the_switch_to_wal_waits_for_another_opener(tmp_path, monkeypatch):
    file = tmp_path / "picknight.db"
    with closing(sqlite_file.connect(file)) as db, closing(sqlite_file.connect(file)) as rival:
        db.execute("CREATE TABLE anything (id)")
        rival.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(sqlite_file.time, "sleep", lambda _: rival.rollback())
        sqlite_file._use_wal(db)
        assert db.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


async def test_every_commit_is_synced(log):
    def setting(name):
        return log._writer.submit(lambda db: db.execute(f"PRAGMA {name}").fetchone()[0])

    assert await setting("synchronous") == 2
    assert await log._fetch("PRAGMA journal_mode") == [("wal",)]
