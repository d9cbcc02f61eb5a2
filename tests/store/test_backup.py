import asyncio
import subprocess
import sys
from itertools import count

import pytest
from typer.testing import CliRunner

from picknight.cli import app
from picknight.errors import BadInput
from picknight.store.backup import back_up, restore
from picknight.store.log import Document
from tests.store.helpers import Place, row, until

DECK = Document("deck", "d\\0\0", "me", b'["Zo\xc3\xab"]')


async def furnish(place):
    async with place.open() as log:
        await log.create_room("old", "OLD", row(1))
        await log.release_codes(2)
        await log.create_room("a", "ABCD", row(1))
        await log.append("a", row(2, "odd\0\\"))
        await log.beat(["a"], 77)
        await log.append_edits("a", "card", 0, b"edit")
        await log.put_document(DECK)


async def assert_furnished(place):
    async with place.open() as log:
        assert (await log.read("old"), await log.find_room("OLD")) == ([row(1)], None)
        assert await log.read("a") == [row(1), row(2, "odd\0\\")]
        assert (await log.find_room("ABCD"), await log.last_beat("a")) == ("a", 77)
        assert await log.read_edits("a", "card") == [b"edit"]
        assert await log.list_documents("deck", "me") == [DECK]
        await log.append("a", row(3))


@pytest.fixture
async def file(tmp_path):
    source = Place(tmp_path / "source")
    await furnish(source)
    back_up(tmp_path / "night.backup", *source)
    return tmp_path / "night.backup"


async def test_everything_moves_between_any_two_stores(place, target, tmp_path):
    await furnish(place)
    out = tmp_path / "Zoë's night #1?.db"
    assert await asyncio.to_thread(back_up, out, *place) == 2
    before = out.read_bytes()
    assert await asyncio.to_thread(restore, out, *target) == 2
    await assert_furnished(target)
    assert out.read_bytes() == before
    assert out.stat().st_mode & 0o077 == 0
    assert {path.name for path in tmp_path.iterdir()} <= {"data", "target", out.name}


async def test_a_backup_during_play_is_of_one_moment(place, log, tmp_path):
    acknowledged = []

    async def play():
        for room in map(str, count()):
            await log.create_room(room, room, row(1))
            await log.append_edits(room, "card", 0, b"edit")
            acknowledged.append(room)

    playing = asyncio.create_task(play())
    await until(lambda: len(acknowledged) > 20)
    for attempt in range(3):
        before, out = len(acknowledged), tmp_path / f"{attempt}.db"
        rooms = await asyncio.to_thread(back_up, out, *place)
        copy = Place(tmp_path / f"copy{attempt}")
        assert restore(out, *copy) == rooms >= before
        assert await copy.sql("SELECT count(*) FROM log") == [(rooms,)]
        assert await copy.sql("SELECT count(*) FROM edits") in ([(rooms,)], [(rooms - 1,)])
    assert not playing.done()
    playing.cancel()


async def test_a_database_that_holds_anything_is_not_overwritten(file, place):
    mine = Document("design", "1", "me", b"{}")
    async with place.open() as log:
        await log.check()
        await log.put_document(mine)
    with pytest.raises(BadInput, match="already holds"):
        await asyncio.to_thread(restore, file, *place)
    async with place.open() as log:
        assert (await log.get_document("design", "1"), await log.count_rooms()) == (mine, 0)
        await log.delete_document("design", "1")
    await asyncio.to_thread(restore, file, *place)
    await assert_furnished(place)


async def test_a_restore_that_fails_at_its_last_table_changes_nothing(file, place):
    async with place.open():
        await place.sql("ALTER TABLE documents ADD strict TEXT CHECK (strict IS NOT NULL)")
    with pytest.raises(BadInput):
        await asyncio.to_thread(restore, file, *place)
    assert await place.sql("SELECT id FROM rooms UNION SELECT room FROM log") == []


async def test_a_folder_in_use_is_not_restored_into(file, tmp_path):
    async with Place(tmp_path).open(exclusive=True):
        with pytest.raises(BadInput, match="Another Picknight"):
            restore(file, tmp_path, None)


async def test_a_newer_release_backs_up_without_migrating_and_migrates_on_restore(
    place, target, tmp_path, next_release
):
    await furnish(place)
    next_release()
    out = tmp_path / "old.db"
    await asyncio.to_thread(back_up, out, *place)
    assert await place.sql("SELECT * FROM rooms WHERE id = 'a'") == [("a", "ABCD", 77)]
    before = out.read_bytes()
    await asyncio.to_thread(restore, out, *target)
    assert await target.sql("SELECT DISTINCT theme FROM rooms") == [("plain",)]
    await assert_furnished(target)
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda good: b"", "empty"),
        (lambda good: b"word,points\n" * 50, "not a Picknight database"),
        (lambda good: good[: len(good) // 2], "damaged"),
        (lambda good: good[:-10], "damaged"),
        (lambda good: good[:4096] + bytes(4096) + good[8192:], "damaged"),
        (lambda good: good[:60] + (99).to_bytes(4) + good[64:], "newer release"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_made(file, tmp_path, spoil, says):
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(BadInput, match=says):
        restore(file, tmp_path / "new", None)
    assert not (tmp_path / "new").exists()


async def test_a_refused_backup_writes_nothing(file, place, tmp_path):
    before = file.read_bytes(), set(tmp_path.iterdir())
    for out, says in [
        (file, "already exists"),
        (tmp_path / "missing" / "out.db", "Cannot write in"),
        (tmp_path / "out.db", "no file at|not a Picknight database"),
    ]:
        with pytest.raises(BadInput, match=says):
            await asyncio.to_thread(back_up, out, *place)
    assert (file.read_bytes(), set(tmp_path.iterdir())) == before


def test_the_commands_take_options_the_environment_and_the_default(file, blank_place, tmp_path):
    def run(*arguments, **env):
        env = {"PICKNIGHT_DATA": None, "PICKNIGHT_DATABASE": None, **env}
        return CliRunner().invoke(app, list(map(str, arguments)), env=env).output

    url = blank_place(tmp_path / "data").database
    one, two = tmp_path / "one.db", tmp_path / "two.db"
    assert run("restore", file, "--database", url) == "Restored 2 rooms to PostgreSQL\n"
    assert run("backup", one, PICKNIGHT_DATABASE=url) == f"Backed up 2 rooms to {one}\n"
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    folder = run("restore", one, **home).removeprefix("Restored 2 rooms to ").strip()
    assert folder.startswith(str(tmp_path))
    run("backup", two, PICKNIGHT_DATA=folder)
    run("restore", two, "--data", tmp_path / "last")
    asyncio.run(assert_furnished(Place(tmp_path / "last")))


STALLED = """
import sys
from picknight.cli import app
from picknight.store import backup
backup._count_rooms = lambda db: (print("copied", flush=True), sys.stdin.read())
app(["backup", sys.argv[1], "--data", sys.argv[2]])
"""


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_a_backup_that_is_ended_leaves_nothing_for_long(file, tmp_path, ending):
    (backups := tmp_path / "backups").mkdir()
    for name, holds in [(".picknight-a1b2c3d4", "backup.db"), (".picknight-settings", "mine")]:
        (backups / name).mkdir()
        (backups / name / holds).touch()
    command = [sys.executable, "-c", STALLED, backups / "0.db", tmp_path / "source"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as stalled:
        assert stalled.stdout.readline() == b"copied\n"
        back_up(backups / "1.db", tmp_path / "source", None)
        (unfinished,) = backups.glob("picknight-unfinished-*/backup.db")
        getattr(stalled, ending)()
        stalled.wait()
    assert unfinished.exists() == (ending == "kill")
    back_up(backups / "2.db", tmp_path / "source", None)
    assert {path.name for path in backups.iterdir()} == {"1.db", "2.db", ".picknight-settings"}
