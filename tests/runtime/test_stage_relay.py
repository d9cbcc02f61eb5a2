"""Surfaces and call signalling on one server."""

import pytest

from picknight.runtime import surfaces
from tests.runtime.helpers import (
    break_once,
    draw,
    live,
    move,
    move_to,
    performing,
    picture,
    send_live,
    show_card,
    signals,
    strokes,
    sync,
    watched,
)


def touch(phone, edits, first=0):
    return send_live(phone, type="touch", surface="1-1-0", first=first, edits=edits)


async def test_only_the_host_touches_and_only_the_card_in_play(server):
    host, guesser, rival, _ = await performing(server)
    tv = await server.phone(host.code, tv=True)
    for phone in (guesser, rival, tv):
        assert await draw(phone, 0, 1) == "not-your-surface"
    assert await draw(host, 0, 1, "1-1-1") == "not-your-surface"
    assert await send_live(tv, type="watch", surface="1-1-1") == "no-such-surface"
    assert await draw(host, 0, 2) is None
    await host.do("pause")
    assert await draw(host, 2, 3) == "not-your-surface"
    await host.do("resume")
    await host.do("play", **move("pass-card", card=0))
    assert await draw(host, 2, 3) == "not-your-surface"
    await sync(guesser, rival, tv)
    assert [picture(phone) for phone in (guesser, rival, tv)] == [strokes(0, 2)] * 3
    assert picture(host) == []


async def test_each_card_keeps_its_surface_across_a_pass_a_reconnect_and_a_kill(server, crash):
    host, guesser, rival, _ = await performing(server)
    await draw(host, 0, 3)
    await host.do("play", **move("pass-card", card=0))
    await show_card(host, 1)
    await draw(host, 0, 2, "1-1-1")
    await host.do("play", **move("pass-card", card=1))
    await host.play("look-at-card", turn=1, card=0)
    await server.let_pass(6_000)
    await draw(host, 3, 5)
    await server.let_pass(1)
    for phone, place in [(guesser, server), (rival, await crash(server))]:
        await move_to(place, phone)
        assert await watched(phone) == strokes(0, 5)
        assert await watched(phone, "1-1-1") == strokes(0, 2)


async def test_resent_edits_are_skipped_and_a_gap_is_answered_with_the_whole(server):
    host, guesser, *_ = await performing(server)
    for first, end in [(0, 3), (0, 3), (1, 2), (2, 5), (7, 9)]:
        assert await draw(host, first, end) is None
    assert picture(host) == strokes(0, 5)
    await draw(host, 5, 9)
    await guesser.sync()
    sent = [edit for m in guesser.messages if m["type"] == "edits" for edit in m["edits"]]
    assert sent == strokes(0, 9)


@pytest.mark.parametrize("landing", [True, False])
async def test_a_batch_in_doubt_is_stored_once(server, monkeypatch, landing):
    host, *_ = await performing(server)
    log = server.manager.services.log
    break_once(monkeypatch, log, "append_edits", landing=landing)
    for first in (0, 3):
        await draw(host, first, first + 3)
        await server.let_pass(1)
    edits = await surfaces.stored_edits(log, live(server).writer.id, "1-1-0")
    assert list(map(list, edits)) == strokes(0, 6)


async def test_edits_out_of_range_are_refused_whole(server):
    host, guesser, *_ = await performing(server)
    for bad in ([32, 0], [-1, 0], [1, -1], [1, 2**31], [1, 0, 2**15], [1, 0, -(2**15) - 1]):
        assert await touch(host, [[1, 0], bad]) == "bad-edit"
    for bad, code in [([1], "malformed"), ([1, 0.5], "malformed"), ([1] * 65, "too-large")]:
        assert await touch(host, [bad]) == code
    assert await touch(host, edges := [[31, 2**31 - 1, 2**15 - 1, -(2**15)]]) is None
    assert await watched(guesser) == edges


@pytest.mark.parametrize(
    ("edit", "most"), [([1, 0], surfaces.MAX_EDITS), ([1] * 50, surfaces.MAX_NUMBERS // 50)]
)
async def test_a_full_surface_refuses_more_and_keeps_what_it_has(server, edit, most):
    host, guesser, *_ = await performing(server)
    for first in range(0, most, 250):
        assert await touch(host, [edit] * 250, first) is None
    assert await touch(host, [edit], most) == "surface-full"
    assert await watched(guesser) == [edit] * most


async def test_signals_run_between_the_host_and_the_others_during_that_card(server):
    host, guesser, rival, _ = await performing(server, "mime")
    hosts, guessers = host.you["device"], guesser.you["device"]

    def signal(phone, to, data="no"):
        return send_live(phone, type="signal", to=to, data=data)

    assert await signal(host, None, "to all") is None
    assert await signal(host, guessers, "offer") is None
    assert await signal(guesser, hosts, "answer") is None
    assert await signal(rival, guessers) == await signal(rival, None) == "no-call"
    await host.do("play", **move("pass-card", card=0))
    assert await signal(host, guessers) == await signal(guesser, hosts) == "no-call"
    await host.play("look-at-card", turn=1, card=1)
    assert await signal(host, guessers) == "no-call"
    await sync(guesser, rival)
    assert signals(host) == [(guessers, "answer")]
    assert signals(guesser) == [(hosts, "to all"), (hosts, "offer")]
    assert signals(rival) == [(hosts, "to all")]


async def test_a_drawing_has_no_call(server):
    host, *_ = await performing(server)
    assert await send_live(host, type="signal", to=None, data="offer") == "no-call"


async def test_only_its_maker_adds_late_edits_to_a_card_that_has_left_play(server):
    host, guesser, *_ = await performing(server)
    await draw(host, 0, 2)
    await host.do("play", **move("pass-card", card=0))
    late = {"type": "touch", "surface": "1-1-0", "first": 2, "edits": strokes(2, 4), "late": True}
    assert await send_live(guesser, **late) == "not-your-surface"
    await server.let_pass(150_000)
    await host.play("close-steals", turn=1)
    await host.play("move-on", turn=1)
    assert await send_live(host, **late) is None
    assert await watched(host) == strokes(0, 4)
    assert await send_live(guesser, type="watch", surface="1-1-0") == "no-such-surface"


async def test_a_closed_turn_is_shown_to_all_and_its_corrections_to_the_owner(server):
    host, guesser, *_ = await performing(server)
    path = f"api/rooms/{host.code}/games/1/turns/1"
    async with host.get(path) as answer:
        assert answer.status == 404
    await host.do("end-game", game=1)
    for phone in (host, guesser):
        async with phone.get(path) as answer:
            turn = await answer.json()
        assert all(slot["word"] for slot in turn["slots"])
        assert bool(turn["offers"]) == (phone is host)
