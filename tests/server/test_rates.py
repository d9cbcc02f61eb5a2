"""A socket past a limit is told so, and the game goes on."""

import json

import pytest

from picknight.server.limits import Limits
from tests.server.helpers import codes, eventually, guess, live, performing, refusals

DOT = [8, 0, 100, 100]


async def test_five_guesses_in_two_seconds_are_never_slowed(server):
    host, guesser = await performing(server, "drawing")
    for _ in range(20):
        for _ in range(5):
            await guesser.do("play", **guess("zzz"))
        await server.let_pass(2000)
    for text in ("aaa", "bbb", "ccc", "ddd", host.table["phase"]["face"]["word"]):
        await guesser.do("play", **guess(text))
    assert guesser.table["slots"][0]["result"] == "guessed"


async def test_a_flood_of_guesses_is_refused_by_id_and_can_be_sent_again(server):
    host, guesser = await performing(server, "drawing")
    most, rows = Limits().guesses.most, live(server).writer.seq
    for number in range(300):
        await guesser.send(type="do", id=f"g{number}", command={"type": "play", **guess("zzz")})
    await guesser.sync()
    assert [m["id"] for m in refusals(guesser)] == [f"g{n}" for n in range(most, 300)]
    assert set(codes(guesser)) == {"slow-down"}
    assert live(server).writer.seq == rows + most

    await guesser.do("rename", player=guesser.you["player"], name="Bea")
    details = refusals(guesser)[-1]["reason"]["details"]
    assert details["limit"] == "guesses"
    await server.let_pass(details["wait"])
    await guesser.do("play", id="g299", **guess(host.table["phase"]["face"]["word"]))
    assert guesser.table["slots"][0]["result"] == "guessed"


async def test_an_honest_host_draws_unhindered_and_a_flood_is_refused(server):
    host, guesser = await performing(server, "drawing")
    sent = 0
    for _ in range(40):
        for _ in range(30):
            await host.send(type="touch", surface="1-1-0", first=sent, edits=[DOT])
            sent += 1
        await host.sync()
        await server.let_pass(1000)
    assert codes(host) == []

    for number in range(sent, sent + 1000):
        await host.send(type="touch", surface="1-1-0", first=number, edits=[DOT])
    await host.sync()
    await guesser.sync()
    allowed = Limits().edits.most
    assert codes(host) == ["slow-down"] * (1000 - allowed)
    assert sum(len(m["edits"]) for m in guesser.messages if m["type"] == "edits") == sent + allowed
    await host.play("mark-guessed", turn=1, card=0)


async def test_whole_surfaces_are_rationed_however_they_are_asked_for(serve):
    host, guesser = await performing(await serve("watches=3/60"), "drawing")
    for _ in range(10):
        await guesser.send(type="watch", surface="1-1-0")
        await host.send(type="touch", surface="1-1-0", first=99, edits=[DOT])
    for phone, answered in ((guesser, 3), (host, 4)):
        await phone.sync()
        assert sum(m["type"] == "edits" for m in phone.messages) == answered
        assert codes(phone) == ["slow-down"] * (10 - answered)


async def test_a_host_calls_eight_viewers_three_cards_running(server):
    host, *viewers = await performing(server, "mime", onlookers=7)
    for _ in range(3):
        await host.send(type="ask-call-servers")
        for viewer in viewers:
            for data in ("o" * 10_000, *["c" * 200] * 20):
                await host.send(type="signal", to=viewer.you["device"], data=data)
    await host.sync()
    await viewers[-1].sync()
    assert codes(host) == []
    assert sum(m["type"] == "signalled" for m in viewers[-1].messages) == 63


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("pings=3/60", {"type": "ping", "sent": 0}),
        ("signals=3/60", {"type": "ask-call-servers"}),
        ("media=3/60", {"type": "ask-media", "got": None}),
        ("commands=4/60", {"type": "do", "id": "a", "command": {"type": "lock", "locked": True}}),
        ("bulk-bytes=7000/60", {"type": "signal", "to": None, "data": "x" * 2000}),
    ],
)
async def test_each_rate_refuses_by_name(serve, limit, message):
    server = await serve(limit)
    (phone,) = await server.room("Ada")
    for _ in range(4):
        await phone.send(**message)
    await phone.until(lambda: "slow-down" in codes(phone))
    assert refusals(phone)[-1]["reason"]["details"]["limit"] == limit.partition("=")[0]


async def test_more_sockets_do_not_buy_an_address_more_commands(serve):
    ada, _ = await (await serve("address-commands=2/60")).room("Ada", "Ben")
    assert await ada.attempt("lock", locked=True) == "slow-down"


async def test_oversized_guesses_and_edits_are_refused_without_losing_the_socket(server):
    host, guesser = await performing(server, "drawing")
    rows = live(server).writer.seq
    assert await guesser.attempt("play", **guess("a" * 201)) == "too-large"
    assert await guesser.attempt("play", **guess("a" * 400_000)) == "too-large"
    await host.send(type="touch", surface="1-1-0", first=0, edits=[[8] * 65])
    await host.send(type="touch", surface="1-1-0", first=0, edits=[DOT] * 10_000)
    await host.ws.send_str('{"id": "deep", "x": ' + "[" * 40 + "]" * 40 + "}")
    await host.sync()
    most = [m["reason"]["details"]["most"] for m in refusals(host)]
    assert (codes(host), most) == (["too-large"] * 3, [64, 65536, 32])
    assert refusals(host)[-1]["id"] == "deep"
    assert live(server).writer.seq == rows
    await guesser.do("play", **guess("a" * 200))


async def test_a_message_too_large_to_read_gets_a_goodbye(serve):
    ada, ben = await (await serve("message-bytes=500", "frame-bytes=2000")).room("Ada", "Ben")
    await ben.ws.send_str(" " * 2001)
    goodbye = await ben.next("goodbye", since=0)
    assert (goodbye["reason"]["code"], goodbye["retry"]) == ("too-large", False)
    await ada.do("start", game=1)


@pytest.mark.parametrize("how", ["send_bytes", "ping", "pong"])
async def test_a_socket_that_floods_on_regardless_is_sent_away(serve, how):
    ada, ben = await (await serve("refusals=5/60")).room("Ada", "Ben")
    for _ in range(6):
        await getattr(ben.ws, how)(b"?")
    goodbye = await ben.next("goodbye", since=0)
    assert (goodbye["reason"]["code"], goodbye["retry"]) == ("slow-down", True)
    await eventually(lambda: ben.ws.closed)
    await ada.do("start", game=1)


async def test_a_room_that_fills_up_finishes_its_game_and_starts_no_other(serve):
    server = await serve("room-rows=40", "guesses=off")
    host, guesser = await performing(server, "drawing")
    while live(server).writer.seq < 44:
        await guesser.do("play", **guess("zzz"))
    owner = host if "run-room" in host.you["may"] else guesser
    await owner.do("return-to-lobby", game=1)
    assert await owner.attempt("start", game=2) == "room-used-up"
    assert (await owner.connect())["type"] == "welcome"


async def test_even_a_running_game_cannot_store_rows_for_ever(serve):
    server = await serve("room-rows=40", "guesses=off")
    _, guesser = await performing(server, "drawing")
    answers = [await guesser.attempt("play", **guess("zzz")) for _ in range(50)]
    assert (answers[-1], live(server).writer.seq) == ("room-used-up", 50)
    assert json.loads(guesser.heard[-1])["reason"]["details"] == {"limit": "room-rows"}
