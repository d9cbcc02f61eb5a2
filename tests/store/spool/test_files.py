"""The spool's files: torn writes, the order of laps, and versions."""

import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from picknight.errors import BadInput
from picknight.store import spool
from picknight.store.spool import Spool, encode
from tests.store.helpers import row
from tests.store.spool.helpers import record

FROZEN = Path(__file__).parents[1] / "fixtures" / "spool-format-1"


def test_a_torn_write_costs_only_itself(tmp_path):
    database, file = tmp_path / "db", tmp_path / "db-spool-a"
    with closing(Spool(database)) as files:
        files._lap = 0
        # An earlier lap leaves records of the same lengths, each just where a new one would start.
        files.write(encode(record(seq)) for seq in range(1, 9))
        files.turn()
        files.turn()
        files.write([encode(record(11))])
        before, start = file.read_bytes(), files.end
        files.write([encode(record(12))])
        after, end = file.read_bytes(), files.end
    assert spool.spooled(database) == record(11) + record(12)
    for cut in range(start, end):
        for torn in (after[:cut] + before[cut:], before[:cut] + after[cut:], after[:cut]):
            file.write_bytes(torn)
            assert spool.spooled(database) == record(11) + record(12) * (torn == after)


def test_the_older_lap_is_read_first_whichever_file_it_is_in(tmp_path):
    with closing(Spool(tmp_path / "db")) as files:
        for seq in range(1, 5):
            files.write([encode(record(seq))])
            assert [row[1] for row in spool.spooled(tmp_path / "db")] == [seq - 1, seq][seq == 1 :]
            files.turn()


@pytest.mark.skipif(sys.platform == "win32", reason="it syncs after each write instead")
def test_every_write_is_synced_and_private(tmp_path):
    import fcntl

    with closing(Spool(tmp_path / "db")) as files:
        for file in files._files:
            assert fcntl.fcntl(file, fcntl.F_GETFL) & os.O_DSYNC
            assert os.fstat(file).st_mode & 0o077 == 0


async def test_the_frozen_spool_opens_whole(place):
    async with place.open() as log:
        for room in ("a", "Zoë"):
            await log.create_room(room, room, row(1))
    shutil.copytree(FROZEN, place.data, dirs_exist_ok=True)
    async with place.open() as log:
        assert await log.read("a") == [row(seq) for seq in range(1, 6)]
        assert await log.read("Zoë", 1) == [row(2, "2:🎲", 1_800_000_000_000, bytes(range(256)))]


async def test_a_spool_from_a_newer_release_is_refused_and_left_alone(place):
    shutil.copytree(FROZEN, place.data)
    file = place.data / "picknight.db-spool-a"
    file.write_bytes(newer := file.read_bytes().replace(b"spool\n\1\0", b"spool\n\2\0"))
    with pytest.raises(BadInput, match="newer release"):
        async with place.open():
            pass
    assert file.read_bytes() == newer
