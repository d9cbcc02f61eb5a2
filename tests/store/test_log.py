"""The contract of a log, run against SQLite and PostgreSQL."""

import asyncio
import random
import time
from random import Random

import pytest

from picknight.store import sql
from picknight.store.log import (
    LARGE_BODY,
    MOST_LARGE,
    MOST_ROWS,
    Conflict,
    Document,
    LogPosition,
    Row,
    Unavailable,
)
from tests.store.helpers import row


async def test_rows_are_read_in_order_after_reopening(place):
    rows = [row(1), row(2, body=bytes(range(256)) * 4000), row(3, at=1_800_000_000_000)]
    async with place.open() as log:
        await log.check()
        await log.create_room("a", "ABCD", rows[0])
        await log.create_room("b", "EFGH", row(1, body=b"other"))
        for later in rows[1:]:
            await log.append("a", later)
    async with place.open() as log:
        assert await log.read("a") == rows
        assert await log.read("a", after=2) == rows[2:]
        assert await log.read("a", after=3) == await log.read("nowhere") == []
        assert [await log.find_room(code) for code in ("ABCD", "ZZZZ")] == ["a", None]
        assert await log.count_rooms() == 2


async def test_several_rows_are_stored_all_or_none(log):
    await log.create_room("a", "ABCD", row(1))
    repeat = Row(4, row(1).command_id, 4, b"[]")
    for refused in ([row(2), row(3), repeat], [row(1), row(2)], [row(3), row(4)]):
        with pytest.raises(Conflict):
            await log.append("a", *refused)
    assert await log.read("a") == [row(1)]
    most = [row(seq) for seq in range(2, MOST_ROWS + 2)]
    await log.append("a", *most)
    assert await log.read("a", after=1) == most


async def test_the_clock_is_in_epoch_milliseconds(log):
    before = time.time_ns() // 10**6
    assert before <= await log.now() <= time.time_ns() // 10**6


async def test_a_room_is_created_whole_or_not_at_all(log):
    await log.create_room("a", "ABCD", row(1))
    for room, code, first in [("b", "ABCD", row(1)), ("a", "EFGH", row(1)), ("b", "EFGH", row(2))]:
        with pytest.raises(Conflict):
            await log.create_room(room, code, first)
    assert (await log.count_rooms(), await log.read("b")) == (1, [])


async def test_a_taken_number_a_taken_id_and_a_gap_are_refused(log):
    await log.create_room("a", "ABCD", row(1))
    for room, bad in [
        ("a", row(1, "new")),
        ("a", row(2, "c1")),
        ("a", row(3)),
        ("a", row(0)),
        ("nowhere", row(1)),
    ]:
        with pytest.raises(Conflict):
            await log.append(room, bad)
    assert (await log.read("a"), await log.read("nowhere")) == ([row(1)], [])


async def test_of_racing_appends_one_wins_in_each_room(place):
    rooms = [f"room{number}" for number in range(20)]
    tries = [(room, row(2, f"try{number}")) for room in rooms for number in range(5)]
    random.Random(1).shuffle(tries)
    async with (
        place.open() as one,
        place.open() as other,
    ):
        await asyncio.gather(*(one.create_room(room, room, row(1)) for room in rooms))
        outcomes = await asyncio.gather(
            *((one, other)[number % 2].append(*tried) for number, tried in enumerate(tries)),
            return_exceptions=True,
        )
        won = [tried for tried, outcome in zip(tries, outcomes, strict=True) if outcome is None]
        assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 80
        assert {room: await one.read(room, 1) for room in rooms} == {r: [w] for r, w in won}


async def test_a_caller_that_gives_up_harms_nobody(log):
    for room in "ab":
        await log.create_room(room, room, row(1))
    quitter, stayer = (asyncio.create_task(log.append(room, row(2))) for room in "ab")
    await asyncio.sleep(0)
    quitter.cancel()
    await stayer
    await log.check()
    assert await log.read("b", 1) == [row(2)]


async def test_any_text_is_just_a_key(log):
    texts = ["\0", "\\0", "\\\0", "\\\\0", "'; DROP TABLE log; --", "?", "$1", "Zoë 🎲", "a", "A"]
    for text in texts:
        await log.create_room(text, text, row(1, text))
    for text in texts:
        assert (await log.find_room(text), await log.read(text)) == (text, [row(1, text)])
    assert await log.find_room("\udcff") is await log.get_document("deck", "\udcff") is None
    assert await log.delete_rooms(2) == len(texts)


async def test_a_beat_never_goes_back(log):
    for room in "abc":
        await log.create_room(room, room, row(1))
    await log.beat([], 1)
    await log.beat(["a", "nowhere"], 2_000_000_000_000)
    await log.beat(["a", "b"], 100)
    beats = [await log.last_beat(room) for room in ("a", "b", "c", "nowhere")]
    assert beats == [2_000_000_000_000, 100, None, None]


async def test_edits_are_ordered_and_stored_once(log):
    await log.create_room("a", "ABCD", row(1))
    for surface, first in [("card", 10), ("card", 0), ("other", 0), ("card", 9)]:
        await log.append_edits("a", surface, first, f"{surface}{first}".encode())
    with pytest.raises(Conflict):
        await log.append_edits("a", "card", 9, b"again")
    assert await log.read_edits("a", "card") == [b"card0", b"card9", b"card10"]
    assert await log.read_edits("b", "card") == []


async def test_a_room_in_use_or_some_of_its_surfaces_can_be_deleted(log):
    for room, code in (("a", "ABCD"), ("b", "BCDF")):
        await log.create_room(room, code, row(1))
        for surface in ("1-1", "11-1"):
            await log.append_edits(room, surface, 0, b"edit")
    await log.delete_edits("a", "1-")
    assert [await log.read_edits("a", surface) for surface in ("1-1", "11-1")] == [[], [b"edit"]]
    await log.delete_room("a")
    assert (await log.read("a"), await log.size_of_edits("a")) == ([], 0)
    assert (await log.find_room("ABCD"), await log.size_of_edits("b")) == (None, 8)


async def test_a_swap_stores_only_over_the_body_that_was_expected(log):
    old, new = Document("deck", "1", "me", b"old"), Document("deck", "1", "me", b"new")
    assert not await log.swap_document(old, b"old")
    assert await log.swap_document(old, None)
    assert not await log.swap_document(new, None)
    assert not await log.swap_document(new, b"other")
    assert await log.get_document("deck", "1") == old
    assert await log.swap_document(new, b"old")
    assert await log.get_document("deck", "1") == new


async def test_documents_are_kept_by_kind_id_and_owner(log):
    first, second = Document("deck", "1", "me", b"new"), Document("deck", "2", "me", b"")
    design, theirs = Document("design", "1", "me", b"d"), Document("deck", "3", "you", b"t")
    for document in (second, Document("deck", "1", "you", b"old"), design, theirs, first):
        await log.put_document(document)
    assert await log.list_documents("deck", "me") == [first, second]
    for _ in range(2):
        await log.delete_document("deck", "1")
    assert [await log.get_document(kind, "1") for kind in ("deck", "design")] == [None, design]


async def test_idle_rooms_give_up_their_codes_and_keep_their_rows(log, monkeypatch):
    monkeypatch.setattr(sql, "SWEEP_PAGE", 2)
    for room in "abcde":
        await log.create_room(room, room.upper(), row(1, at=10))
    await log.append("b", row(2, at=50))
    assert [await log.release_codes(50) for _ in range(2)] == [4, 0]
    assert (await log.count_rooms(), await log.find_room("A")) == (1, None)
    assert await log.read("a") == [row(1, at=10)]
    await log.create_room("new", "A", row(1))
    assert await log.find_room("A") == "new"


async def test_idle_rooms_are_deleted_whole(log):
    for room in ("short", "long", "busy"):
        await log.create_room(room, room, row(1))
        await log.append_edits(room, "card", 0, b"edit")
    await log.append("long", row(2))
    await log.append("busy", row(2, at=50))
    assert await log.delete_rooms(50, max_rows=1) == 1
    assert (await log.read("short"), len(await log.read("long"))) == ([], 2)
    await log.release_codes(50)
    assert await log.delete_rooms(50) == 1
    assert [await log.read_edits(room, "card") for room in ("long", "busy")] == [[], [b"edit"]]
    with pytest.raises(Conflict):
        await log.append("long", row(3))


async def test_a_sweep_never_deletes_an_acknowledged_move(log):
    for room in map(str, range(20)):
        await log.create_room(room, room, row(1))
        sweep = asyncio.create_task(log.delete_rooms(50))
        for _ in range(int(room) % 3):
            await log.now()
        try:
            await log.append(room, row(2, at=50))
            expected = 0, [row(1), row(2, at=50)]
        except Conflict:
            expected = 1, []
        assert (await sweep, await log.read(room)) == expected


async def test_a_closed_log_is_unavailable(log):
    await log.close()
    for call in (log.check, log.count_rooms):
        with pytest.raises(Unavailable):
            await call()


async def test_bookmarks_with_news_are_found_together(log):
    for room in ("a", "b\0"):
        await log.create_room(room, room, row(1))
    await log.append("b\0", row(2))
    for first in (0, 4):
        await log.append_edits("a", "clay", first, b"[%d]" % first)
    news = [LogPosition("b\0", None, 2), LogPosition("a", "clay", 4), LogPosition("a", None, 1)]
    none = [LogPosition("a", None, 2), LogPosition("a", "clay", 1), LogPosition("a", "wire", 0)]
    assert await log.with_news([*none, *news, LogPosition("gone", None, 1)]) == news
    assert await log.with_news([]) == []
    assert await log.read_edits("a", "clay", 4) == [b"[4]"]


async def test_rows_come_a_page_at_a_time_and_sizes_are_counted(log):
    await log.create_room("a", "ABCD", row(1))
    await log.append("a", *map(row, range(2, 6)))
    assert await log.read("a", 1, 2) == [row(2), row(3)]
    large = [Row(seq, f"deck{seq}", 1, bytes(LARGE_BODY + 1)) for seq in range(6, 7 + MOST_LARGE)]
    await log.append("a", *large)
    assert await log.read("a", 4, 100) == [row(5), *large[:MOST_LARGE]]
    assert await log.read("a", 5) == large
    assert await log.size_of_edits("a") == 0
    before, noise = await log.size(), Random(1).randbytes(500_000)
    for room, surface in [("a", "one"), ("a", "two"), ("b", "one")]:
        await log.append_edits(room, surface, 0, noise)
    assert await log.size_of_edits("a") == 1_000_000
    # Some of it fills pages that were there already.
    assert await log.size() - before >= 1_450_000
