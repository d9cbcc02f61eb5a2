"""The write path: stored before it is acknowledged, and applied once."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from itertools import permutations

import pytest

from picknight.server.http import ADMISSION
from picknight.store.log import Row, Unavailable
from tests.harness import Phone
from tests.runtime.helpers import (
    break_once,
    database_file,
    drafting,
    eventually,
    live,
    move,
    move_to,
    performing,
    pick,
    stored,
    sync,
    time_left,
)


async def test_nobody_hears_of_a_move_until_it_is_stored(server, monkeypatch):
    ada, ben, *_ = await drafting(server)
    log, reached, release = server.manager.services.log, asyncio.Event(), asyncio.Event()
    append = log.append

    async def slowly(room, *rows):
        reached.set()
        await release.wait()
        await append(room, *rows)

    monkeypatch.setattr(log, "append", slowly)
    heard = len(ada.heard)
    picking = asyncio.create_task(ada.attempt("play", **pick(ada)))
    await reached.wait()
    await ben.sync()
    assert len(ada.heard) == heard
    assert not ben.table["seats"][0]["picked"]
    release.set()
    assert await picking is None
    assert [message["type"] for message in ada.messages[heard:]] == ["view", "done"]
    assert len(await stored(server, "card-picked")) == 1


async def test_a_resent_command_is_applied_once_even_after_a_restart(server, crash):
    _, guesser, *_ = await performing(server)
    guess = move("make-guess", card=0, text="zzz")
    for _ in range(2):
        assert await guesser.attempt("play", id="once", **guess) is None
    await move_to(server := await crash(server), guesser)
    assert await guesser.attempt("play", id="once", **guess) is None
    assert len(await stored(server, "guess-made")) == 1


async def test_two_devices_may_use_the_same_id(server):
    for phone in await drafting(server):
        assert await phone.attempt("play", id="1", **pick(phone)) is None
    assert len(await stored(server, "hands-passed")) == 1


async def test_a_command_that_changed_nothing_changes_nothing_when_resent(server):
    ada, *_ = await drafting(server)
    first, second = pick(ada, 0), pick(ada, 1)
    for id, fields in [("a", first), ("b", first), ("c", second), ("b", first), ("c", second)]:
        assert await ada.attempt("play", id=id, **fields) is None
    assert ada.table["pick"] == second["move"]["card"]


@pytest.mark.parametrize("landing", [True, False])
async def test_a_write_in_doubt_counts_once_when_resent(server, monkeypatch, landing):
    host, guesser, *_ = await performing(server)
    break_once(monkeypatch, server.manager.services.log, "append", landing=landing)
    guess = move("make-guess", card=0, text="zzz")
    assert await guesser.attempt("play", id="once", **guess) == "unavailable"
    assert await guesser.attempt("play", id="once", **guess) is None
    await host.sync()
    assert len(host.table["slots"][0]["guesses"]) == len(await stored(server, "guess-made")) == 1


async def test_a_write_in_doubt_that_landed_is_shown_unasked(server, monkeypatch):
    ada, ben, *_ = await drafting(server)
    break_once(monkeypatch, server.manager.services.log, "append", landing=True)
    assert await ada.attempt("play", **pick(ada)) == "unavailable"
    await server.let_pass(3_000)
    await ben.until(lambda: ben.table["seats"][0]["picked"])


async def test_a_queue_behind_a_hung_database_is_refused_together(server, monkeypatch):
    phones = await drafting(server)
    figure, calls = server.app[ADMISSION].monitor.registry.get_sample_value, []
    expected = figure("picknight_messages_total") + len(phones)

    async def hung(room, *rows):
        calls.append(rows)
        await eventually(lambda: figure("picknight_messages_total") == expected)
        raise Unavailable("it did not answer in time")

    monkeypatch.setattr(server.manager.services.log, "append", hung)
    answers = await asyncio.gather(*(phone.attempt("play", **pick(phone)) for phone in phones))
    assert (answers, len(calls)) == (["unavailable"] * 4, 1)


async def test_picks_sent_together_all_count_in_any_order(server):
    phones = await drafting(server)
    for order in permutations(phones):
        if phones[0].table["outcome"]:
            await phones[0].do("start", game=phones[0].room["lobby"]["next_game"])
            await sync(*phones)
        round, picks = phones[0].table["round"], {phone: pick(phone) for phone in order}
        await asyncio.gather(*(phone.do("play", **picks[phone]) for phone in order))
        await sync(*phones)
        for phone in phones:
            kept = phone.table["seats"][phone.table["seat"]]["kept"]
            assert kept[round - 1] == picks[phone]["move"]["card"]
    assert len(await stored(server, "hands-passed")) == 24


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files")
async def test_a_full_disk_refuses_moves_and_play_resumes(server):
    import resource

    host, guesser, *_ = await performing(server)
    await server.let_pass(10_000)
    guess, roomy = move("make-guess", card=0, text="zzz"), resource.getrlimit(resource.RLIMIT_FSIZE)
    wal = database_file(server).with_suffix(".db-wal")
    resource.setrlimit(resource.RLIMIT_FSIZE, (wal.stat().st_size + 1000, roomy[1]))
    try:
        refusal = await guesser.attempt("play", **guess)
        async with server.http.get(server.url + "healthz") as health:
            await server.let_pass(7_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, roomy)
    assert (refusal, health.status) == ("unavailable", 503)
    await server.let_pass(1_000)
    await host.sync()
    assert (host.room["match"]["paused"], time_left(host)) == ("outage", 140_000)
    await host.do("resume")
    await guesser.do("play", **guess)
    assert len(await stored(server, "guess-made")) == 1
    with closing(sqlite3.connect(database_file(server))) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (json.dumps({"v": 2, "events": []}), "newer-release"),
        (json.dumps({"v": 1, "events": [{"type": "cake-served"}]}), "newer-release"),
        ('{"v": 1, "eve', "damaged"),
    ],
)
async def test_a_room_that_cannot_be_read_is_refused_and_left_alone(server, crash, body, code):
    host, *_ = await performing(server)
    writer = live(server).writer
    await server.manager.services.log.append(writer.id, Row(writer.seq + 1, "x", 1, body.encode()))
    server = await crash(server)
    goodbye = await Phone(server, host.code, host.token).connect()
    assert (goodbye["reason"]["code"], goodbye["retry"]) == (code, False)
    await server.let_pass(6_000)
    assert await server.manager.services.log.read(writer.id, writer.seq + 1) == []
    assert await server.room("Eve")


async def test_a_long_room_is_read_in_pages_and_never_shown_half_read(server, crash, monkeypatch):
    (ada,) = await server.room("Ada")
    for number in range(101):
        await ada.do("lock", locked=number % 2 == 0)
    server, seen = await crash(server), []
    log = server.manager.services.log
    read = log.read

    async def watched(*arguments):
        page = await read(*arguments)
        seen.append((len(page), live(server).writer.seq))
        return page

    monkeypatch.setattr(log, "read", watched)
    monkeypatch.setattr("picknight.runtime.room_writer._ROWS_A_READ", 32)
    await move_to(server, ada)
    assert ada.room["locked"]
    assert len(seen) > 3
    assert {seq for _, seq in seen} == {0}
