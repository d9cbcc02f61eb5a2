"""Two servers on real PostgreSQL and Redis. The clock stands still, so what arrives without time
being passed came over the broker.
"""

import asyncio

import pytest

from picknight.games.pick_and_pass.messages import PickCard
from picknight.runtime import database_presence
from picknight.runtime.live_room import OWNER_GRACE, SWEEP_EVERY
from picknight.store.log import Row, Unavailable
from tests.harness import let_time_pass
from tests.runtime.helpers import (
    FRAMES,
    TURN,
    ask_media,
    drafting,
    draw,
    eventually,
    frames,
    hang_up,
    live,
    move,
    move_to,
    performing,
    pick,
    picture,
    send_frame,
    send_live,
    show_card,
    signals,
    stored,
    strokes,
    time_left,
    watched,
)
from tests.services import Postgres, Redis


@pytest.fixture(scope="module")
def postgres():
    with Postgres(fsync=False) as server:
        yield server


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


class Cluster:
    def __init__(self, here, there):
        self.here, self.there = here, there

    def let_pass(self, millis):
        return let_time_pass(self.here.clock, [self.here.manager, self.there.manager], millis)

    async def send_there(self, *phones):
        await hang_up(*phones)
        await move_to(self.there, *phones)
        if self.there.manager.services.bus.connected:
            audiences = [live(server).viewers for server in (self.here, self.there)]
            await eventually(lambda: audiences[0].online == audiences[1].online)


@pytest.fixture
def start(serve, postgres, redis):
    async def start(brokers=(True, True)):
        database = postgres.start().new_database()
        urls = [redis.start().url if wanted else None for wanted in brokers]
        return Cluster(*[await serve(database=database, broker=url) for url in urls])

    return start


@pytest.fixture
async def cluster(start):
    return await start()


def online(phone):
    return [member["online"] for member in phone.room["members"]]


async def test_players_on_different_processes_play_together_and_bots_move_once(cluster):
    phones = await drafting(cluster.here, 3, seats=4)
    await cluster.send_there(*phones[1:])

    async def play(phone):
        for round in range(1, 6):
            await phone.until(lambda: phone.table["round"] == round)  # noqa: B023
            await phone.do("play", **pick(phone))
        return await phone.until(lambda: phone.table["outcome"])

    first, *others = await asyncio.gather(*map(play, phones))
    assert others == [first, first]
    await cluster.let_pass(SWEEP_EVERY)
    assert len(await stored(cluster.here, "card-picked")) == 4 * 5


async def test_a_deleted_room_is_closed_by_every_process(cluster):
    phones = await drafting(cluster.here, 3)
    await cluster.send_there(phones[1])
    since = len(phones[1].messages)
    await cluster.here.manager.delete(live(cluster.here))
    assert (await phones[1].next("goodbye", since=since))["reason"]["code"] == "no-such-room"
    assert await cluster.there.manager.look_up(live(cluster.there).writer.id) is None


async def test_one_command_sent_to_two_processes_at_once_counts_once(cluster):
    _, guesser, *_ = await performing(cluster.here)
    twin = await cluster.there.phone(guesser.code, token=guesser.token)
    for number in range(10):
        guess = move("make-guess", card=0, text="zzz")
        await asyncio.gather(*(p.do("play", id=f"g{number}", **guess) for p in (guesser, twin)))
    assert len(await stored(cluster.here, "guess-made")) == 10


async def test_a_timer_fires_once_and_a_process_that_joins_late_does_not_pause_it(cluster):
    host, guesser, *_ = await performing(cluster.here)
    await cluster.let_pass(20_000)
    await cluster.send_there(guesser)
    await cluster.let_pass(TURN - 20_000)
    for phone in (host, guesser):
        await phone.until(lambda: phone.table["phase"]["type"] == "stealing")  # noqa: B023
    assert len(await stored(cluster.here, "turn-ended")) == 1
    assert await stored(cluster.here, "paused") == []


async def test_presence_follows_a_phone_and_forgets_a_process_that_died(cluster, monkeypatch):
    ada, ben, cy = await cluster.here.room("Ada", "Ben", "Cy")
    await cluster.send_there(ben, cy)
    await ben.until(lambda: online(ben) == [True, True, True])
    await hang_up(cy)
    await ada.until(lambda: online(ada) == [True, True, False])
    monkeypatch.setattr(cluster.there.manager, "tick", lambda: None)
    await cluster.let_pass(21_000)
    await ada.until(lambda: online(ada) == [True, False, False])


async def test_a_bot_whose_process_died_is_moved_by_another(cluster, monkeypatch):
    async def quickly(job, bot, view, chance):
        return PickCard(view.round, view.hand[0])

    monkeypatch.setattr(
        cluster.here.manager.services.bot_workers, "run", lambda *_: asyncio.Future()
    )
    monkeypatch.setattr(cluster.there.manager.services.bot_workers, "run", quickly)
    ada, ben = await cluster.here.room("Ada", "Ben", game="pick-and-pass", bots=["expert"])
    await cluster.send_there(ben)
    await ada.do("start", game=1)
    await ben.until(lambda: ben.table)
    assert not ben.table["seats"][2]["picked"]
    await cluster.there.let_pass(SWEEP_EVERY)
    await ben.until(lambda: ben.table["seats"][2]["picked"])


@pytest.mark.parametrize("activity", ["drawing", "mime"])
async def test_live_traffic_waits_for_the_view_that_explains_it(cluster, monkeypatch, activity):
    host, guesser, *_ = await performing(cluster.here, activity)
    await cluster.send_there(guesser)
    await cluster.there.manager.services.idle()
    log, release = cluster.there.manager.services.log, asyncio.Event()
    read = log.read

    async def slowly(*arguments):
        await release.wait()
        return await read(*arguments)

    monkeypatch.setattr(log, "read", slowly)
    await host.do("play", **move("pass-card", card=0))
    await show_card(host, 1)
    if activity == "drawing":
        await draw(host, 0, 3, "1-1-1")
    else:
        await send_live(host, type="signal", to=guesser.you["device"], data="offer")
    await eventually(lambda: live(cluster.there)._waiting)
    since = len(guesser.messages)
    release.set()
    await guesser.until(lambda: picture(guesser, "1-1-1") == strokes(0, 3) or signals(guesser))
    assert guesser.messages[since]["table"]["slots"][1]["activity"] == activity
    if activity == "mime":
        await send_live(guesser, type="signal", to=host.you["device"], data="answer")
        assert await host.until(lambda: signals(host)) == [(guesser.you["device"], "answer")]


async def test_a_relayed_call_reaches_viewers_on_either_process(cluster):
    host, near, far, _ = await performing(cluster.here, "mime")
    await cluster.send_there(far)
    for phone in (near, far):
        await ask_media(phone)
    assert await send_frame(host, "audio") == "no-call"
    assert await send_frame(host, "video") is None
    for phone in (near, far):
        assert await phone.until(lambda: frames(phone)) == [("video", FRAMES["video"])]  # noqa: B023


async def test_a_process_that_is_behind_looks_again_before_it_refuses(start):
    cluster = await start(brokers=(False, False))
    host, guesser, *_ = await performing(cluster.here)
    await cluster.send_there(guesser)
    twin = await cluster.there.phone(host.code, token=host.token)
    for card in (1, 2, 3):
        await host.do("play", **move("pass-card", card=card - 1))
        await show_card(host, card)
        if card == 1:
            assert await draw(twin, 0, 1, "1-1-1") is None
        elif card == 2:
            assert await watched(guesser, "1-1-2") == []
        else:
            await guesser.do("play", **move("make-guess", card=3, text="zzz"))


def stop_storing_edits(server, monkeypatch):
    async def never(*_):
        raise Unavailable("this process has died")

    monkeypatch.setattr(server.manager.services.log, "append_edits", never)


async def test_strokes_outlive_the_process_that_took_them(cluster, monkeypatch):
    host, guesser, *_ = await performing(cluster.here)
    await cluster.send_there(guesser)
    stop_storing_edits(cluster.here, monkeypatch)
    await draw(host, 0, 3)
    await guesser.until(lambda: picture(guesser) == strokes(0, 3))
    await cluster.let_pass(3 * SWEEP_EVERY)
    assert await cluster.there.manager.services.log.read_edits(
        live(cluster.there).writer.id, "1-1-0"
    )


async def test_where_two_processes_differ_on_a_surface_the_log_decides(start, monkeypatch):
    cluster = await start(brokers=(False, False))
    host, guesser, *_ = await performing(cluster.here)
    stop_storing_edits(cluster.here, monkeypatch)
    await draw(host, 0, 3)
    await cluster.send_there(host)
    await send_live(host, type="touch", surface="1-1-0", first=0, edits=[[2, 0]])
    await cluster.let_pass(2_000)
    await guesser.until(lambda: picture(guesser) == [[2, 0]])


@pytest.mark.parametrize("broker", ["killed", "never set", "set on one"])
async def test_without_the_broker_all_arrives_later_and_the_owner_stays(start, redis, broker):
    cluster = await start(brokers=(broker != "never set", broker == "killed"))
    host, guesser, rival, _ = await performing(cluster.here)
    await cluster.send_there(guesser, rival)
    if broker == "killed":
        redis.kill()
        buses = [server.manager.services.bus for server in (cluster.here, cluster.there)]
        await eventually(lambda: not any(bus.connected for bus in buses))
    await draw(host, 0, 3)
    await guesser.do("play", **move("make-guess", card=0, text="zzz"))
    await cluster.let_pass(2_000)
    await guesser.until(lambda: picture(guesser) == strokes(0, 3))
    await host.until(lambda: host.table["slots"][0]["guesses"])

    await cluster.let_pass(OWNER_GRACE + 21_000)
    assert await stored(cluster.here, "controls-passed") == []
    for phone in (host, guesser):
        await phone.until(lambda: all(online(phone)))  # noqa: B023
    if broker == "killed":
        redis.start()
        await eventually(lambda: all(bus.connected for bus in buses))
        await cluster.let_pass(3 * SWEEP_EVERY)
        assert (
            await cluster.here.manager.services.log.list_documents(database_presence.KIND, "") == []
        )
    else:
        await hang_up(host)
        await cluster.let_pass(OWNER_GRACE + 3 * SWEEP_EVERY)
        await rival.until(lambda: "run-room" in rival.you["may"])


async def test_with_the_database_away_moves_are_refused_and_then_play_resumes(start, postgres):
    cluster = await start(brokers=(False, False))
    host, guesser, *_ = await performing(cluster.here)
    await cluster.send_there(guesser)
    await cluster.let_pass(9_000)
    postgres.kill()
    guess = move("make-guess", card=0, text="zzz")
    assert await guesser.attempt("play", id="once", **guess) == "unavailable"
    assert "cannot store moves" in guesser.messages[-1]["reason"]["message"]
    await cluster.let_pass(OWNER_GRACE + 21_000)
    await asyncio.to_thread(postgres.start)
    await cluster.let_pass(3 * SWEEP_EVERY)
    for phone in (host, guesser):
        await phone.until(lambda: phone.room["match"]["paused"] == "outage")  # noqa: B023
        assert time_left(phone) == TURN - 9_000
    assert "run-room" in host.you["may"]
    await host.do("resume")
    await guesser.do("play", id="once", **guess)
    assert len(await stored(cluster.here, "paused")) == 1
    assert len(await stored(cluster.here, "guess-made")) == 1


async def test_the_queries_of_an_idle_process_do_not_grow_with_its_rooms(cluster, monkeypatch):
    log, queries = cluster.here.manager.services.log, []
    connection = log._connection
    monkeypatch.setattr(log, "_connection", lambda: queries.append(1) or connection())

    async def count_with(rooms):
        for _ in range(rooms):
            await cluster.here.room("Ada")
        # Subscriptions take effect in order, and each makes its room look at the log.
        greeted = asyncio.Event()
        cluster.here.manager.services.bus.subscribe(f"after {rooms}", lambda _: greeted.set())
        await greeted.wait()
        await cluster.here.manager.services.idle()
        queries.clear()
        await cluster.here.let_pass(2 * SWEEP_EVERY)
        return len(queries)

    # Housekeeping runs on real time, and may add a query or two.
    few = await count_with(1)
    assert await count_with(20) <= few + 3


async def test_phones_are_sent_on_when_a_newer_release_writes_to_their_room(cluster):
    (ada,) = await cluster.here.room("Ada")
    writer = live(cluster.here).writer
    row = Row(writer.seq + 1, "new", 1, b'{"v": 2}')
    await cluster.there.manager.services.log.append(writer.id, row)
    await cluster.let_pass(1_000)
    goodbye = await ada.next("goodbye", since=0)
    assert (goodbye["reason"]["code"], goodbye["retry"]) == ("newer-release", True)


async def test_a_reaction_reaches_a_phone_on_another_process(cluster):
    ada, ben = await drafting(cluster.here, 2)
    await cluster.send_there(ben)
    await ada.send(type="react", reaction="wow")
    assert await ben.next("reacted", since=0, player=1, reaction="wow")
