"""What the first release left in its spool is stored, or else kept with a warning."""

import asyncio
import shutil
import struct
from pathlib import Path
from zlib import crc32

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from picknight.errors import BadInput
from picknight.store.backup import back_up, restore
from tests.store.helpers import Place, row

FROZEN = Path(__file__).parent / "fixtures" / "spool-format-1"
OLDER, NEWER = "picknight.db-spool-b", "picknight.db-spool-a"
WHOLE = [row(seq) for seq in range(1, 6)]


async def left_by_a_kill(folder):
    async with (place := Place(folder)).open() as log:
        for room in ("a", "Zoë"):
            await log.create_room(room, room, row(1))
    shutil.copytree(FROZEN, folder, dirs_exist_ok=True)
    return place


@pytest.fixture
async def place(tmp_path):
    return await left_by_a_kill(tmp_path / "data")


def spool_files(place):
    return sorted(file.read_bytes() for file in place.data.glob("*-spool-*"))


def spoil(file, change):
    file.write_bytes(change(file.read_bytes()))


async def start(place):
    async with place.open(exclusive=True) as log:
        return await log.read("a")


def written(lap, rows):
    data = b"Picknight spool\n" + struct.pack("<HQ", 1, lap)
    parts, checksum = [data], crc32(data)
    for each in rows:
        record = msgspec.msgpack.encode([("a", *msgspec.structs.astuple(each))])
        checksum = crc32(record, checksum)
        parts.append(struct.pack("<II", len(record), checksum) + record)
    return b"".join(parts)


async def test_the_frozen_spool_is_folded_whole_and_removed(place, caplog):
    assert await start(place) == WHOLE
    async with place.open() as log:
        assert await log.read("Zoë", 1) == [row(2, "2:🎲", 1_800_000_000_000, bytes(range(256)))]
    assert (spool_files(place), caplog.text) == ([], "")


async def test_a_start_that_was_killed_after_its_fold_can_be_repeated(place, caplog):
    await start(place)
    shutil.copytree(FROZEN, place.data, dirs_exist_ok=True)
    assert (await start(place), spool_files(place), caplog.text) == (WHOLE, [], "")


async def test_only_a_server_folds(place):
    async with place.open() as log:
        assert await log.read("a") == WHOLE[:1]
    assert len(spool_files(place)) == 2


@pytest.mark.parametrize(
    ("name", "change", "says", "rows"),
    [
        (OLDER, lambda good: good[:60], "cut short", 2),
        (NEWER, lambda good: good[:48], "cut short", 5),
        (NEWER, lambda good: good[:10], "cut short", 4),
        (NEWER, lambda good: good.replace(b"[5]", b"[6]"), "fails its checksum", 4),
        (OLDER, lambda good: b"", "do not follow on", 1),
        (NEWER, lambda good: b"x" + good[1:], "wrong header", 4),
        (NEWER, lambda good: bytes(len(good)), "wrong header", 4),
        (NEWER, lambda good: good.replace(b"\n\1", b"\n\2", 1), "wrong header", 4),
        (NEWER, None, "is missing", 4),
    ],
)
async def test_damage_is_named_and_nothing_is_erased(place, caplog, name, change, says, rows):
    spoil(place.data / name, change) if change else (place.data / name).unlink()
    before = spool_files(place)
    back_up(out := place.data.parent / "backup.db", *place)
    assert says in caplog.text
    restore(out, *(copy := Place(place.data.parent / "copy")))
    assert await start(copy) == WHOLE[:rows]
    caplog.clear()
    assert await start(place) == WHOLE[:rows]
    assert says in caplog.text
    assert spool_files(place) == before


async def test_what_was_cut_off_never_joins_a_game_that_has_moved_on(place):
    spoil(place.data / OLDER, lambda good: b"")
    others = [row(seq, f"other {seq}") for seq in (2, 3, 4)]
    async with place.open(exclusive=True) as log:
        await log.append("a", *others)
    assert await start(place) == [row(1), *others]


async def test_a_spool_does_not_continue_another_history(place, caplog):
    async with place.open() as log:
        await log.append("a", row(2, "other"))
    assert await start(place) == [row(1), row(2, "other")]
    assert "do not follow on" in caplog.text


async def test_a_spool_waits_for_its_missing_database(place, tmp_path, caplog):
    before, database = spool_files(place), place.data / "picknight.db"
    database.rename(tmp_path / "away.db")
    assert (await start(place), spool_files(place)) == ([], before)
    assert "2 room(s) that the database lacks" in caplog.text
    (tmp_path / "away.db").replace(database)
    assert await start(place) == WHOLE


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("last", [1000, 333])
async def test_old_records_in_a_reused_file_are_told_from_damage(place, caplog, last, damaged):
    old = [row(seq, body=b"x" * 1000) for seq in range(2, 2200)]
    new = [row(2200, body=b"y" * 1000), row(2201, body=b"z" * 1000), row(2202, body=b"z" * last)]
    async with place.open() as log:
        for first in range(0, len(old), 64):
            await log.append("a", *old[first : first + 64])
    under, over = written(2, old), written(4, new)
    if damaged:
        over = over[:26] + b"\xff" * 20 + over[46:]
    (place.data / NEWER).write_bytes((over + under[len(over) :]).ljust(36 * 2**16, b"\0"))
    (place.data / OLDER).write_bytes(b"")
    assert (await start(place))[2199:] == ([] if damaged else new)
    assert ("checksum" in caplog.text, bool(spool_files(place))) == (damaged, damaged)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from([OLDER, NEWER]), st.integers(0, 340), st.integers(1, 255))
def test_any_changed_byte_keeps_the_files_and_stores_no_false_row(tmp_path_factory, name, at, bits):
    place = asyncio.run(left_by_a_kill(tmp_path_factory.mktemp("data")))
    spoil(place.data / name, lambda good: good[:at] + bytes([good[at] ^ bits]) + good[at + 1 :])
    before, stored = spool_files(place), asyncio.run(start(place))
    assert (stored, spool_files(place)) == (WHOLE[: len(stored)], before)


async def test_a_backup_holds_the_spool_and_leaves_it(place, tmp_path):
    before = spool_files(place)
    back_up(tmp_path / "backup.db", *place)
    restore(tmp_path / "backup.db", *(copy := Place(tmp_path / "copy")))
    assert (await start(copy), spool_files(place)) == (WHOLE, before)
    with pytest.raises(BadInput, match="in the spool beside"):
        restore(place.data / "picknight.db", tmp_path / "other", None)


async def test_a_restore_keeps_the_spool_of_a_lost_database_out_of_the_way(place, tmp_path):
    async with (source := Place(tmp_path / "source")).open() as log:
        await log.create_room("a", "ABCD", row(1))
    back_up(tmp_path / "backup.db", *source)
    before = spool_files(place)
    (place.data / "picknight.db").unlink()
    restore(tmp_path / "backup.db", *place)
    assert (await start(place), spool_files(place)) == (WHOLE[:1], before)
