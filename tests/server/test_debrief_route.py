import asyncio
import subprocess
import sys
from random import Random

import msgspec
import pytest

from picknight.engine import Refused
from picknight.games.pick_and_pass import begin
from picknight.games.pick_and_pass import record as draft_record
from picknight.games.pick_and_pass.debrief import debrief
from picknight.games.pick_and_pass.record import DraftRecord
from picknight.games.pick_and_pass.routes import debrief as route
from picknight.games.pick_and_pass.rules import deal
from picknight.games.pick_and_pass.variant import Variant
from tests.harness import Phone

SHORT = {"hand-size": 3}


class Labourers:
    """Stands in for the worker processes: counts the jobs, and holds them until `go` is set."""

    def __init__(self):
        self.jobs, self.busy = 0, False
        self.started, self.go = asyncio.Event(), asyncio.Event()
        self.go.set()

    async def run(self, job, draft):
        if self.busy:
            raise Refused("busy", "the server is busy")
        self.jobs += 1
        self.started.set()
        await self.go.wait()
        return b"%d" % self.jobs


@pytest.fixture
def job_workers(server, monkeypatch):
    stand_in = Labourers()
    monkeypatch.setattr(server.manager.services.job_workers, "run", stand_in.run)
    return stand_in


async def start(server, *names):
    phones = await server.room(*names, game="pick-and-pass", variant=SHORT)
    await phones[0].do("start", game=1)
    return phones


async def finish(*phones):
    for number in (1, 2):
        for phone in phones:
            await phone.until(lambda p=phone, n=number: p.table and p.table["round"] == n)
            await phone.play("pick-card", round=number, card=phone.table["hand"][0])
    await phones[0].until(lambda: phones[0].table["outcome"])


async def ask(phone, game=1, table=0):
    async with phone.get(f"api/rooms/{phone.code}/games/{game}/tables/{table}/debrief") as answer:
        return answer.status, await answer.json()


async def refusal(phone, **where):
    status, body = await ask(phone, **where)
    return status, body["code"]


def a_draft(seed):
    return begin(deal((1, 2, 3), Variant(), 0, Random(seed)))


async def test_it_is_the_debrief_of_the_game_played_under_todays_names(server):
    ann, bo = await start(server, "Ann", "Bo")
    await finish(ann, bo)
    async with ann.get(f"api/rooms/{ann.code}/games/1/tables/0/record") as answer:
        expected = debrief(
            draft_record.replay(msgspec.json.decode(await answer.read(), type=DraftRecord))
        )
    status, told = await ask(await server.phone(ann.code, tv=True))
    assert (status, told["names"]) == (200, ["Ann", "Bo", "Gobbler"])
    assert told["variant"]["hand-size"] == 3
    assert told["debrief"]["rounds"] == msgspec.json.decode(msgspec.json.encode(expected.rounds))

    await bo.do("rename", player=bo.you["player"], name="Bob")
    await ann.do("return-to-lobby", game=1)
    assert await ask(ann) == (200, told | {"names": ["Ann", "Bob", "Gobbler"]})


async def test_a_stand_in_is_marked_and_a_bot_in_its_own_seat_is_not(server):
    ann, bo = await start(server, "Ann", "Bo")
    await ann.do("hand-seat-to-bot", player=bo.you["player"])
    await finish(ann)
    assert ann.table["automatic"] == [{"round": n, "seat": 1, "by": "stand-in"} for n in (1, 2)]
    seats = (await ask(ann))[1]["debrief"]["seats"]
    pickers = [{outcome["by"] for outcome in seat["account"]["outcomes"]} for seat in seats]
    assert pickers == [{"player"}, {"stand-in"}, {"player"}]


async def test_only_a_finished_table_has_one_and_only_for_the_rooms_devices(server, job_workers):
    phones = await start(server, *"ABCDEF")
    assert await refusal(phones[0]) == (404, "no-such-game")
    await finish(*phones[:3])
    assert await refusal(phones[0], table=1) == (404, "no-such-game")
    assert await refusal(phones[0], table=999) == (404, "no-such-game")
    assert await refusal(phones[0], game=2) == (404, "no-such-game")
    assert await refusal(Phone(server, phones[0].code)) == (403, "not-yours")
    assert await refusal(Phone(server, phones[0].code, token="short")) == (401, "no-token")
    assert job_workers.jobs == 0
    assert (await ask(phones[5]))[1]["names"] == ["A", "B", "C"]


async def test_a_class_asking_at_once_shares_one_job(server, job_workers):
    [ann] = await start(server, "Ann")
    await finish(ann)
    job_workers.go.clear()
    asking = asyncio.gather(*(ask(ann) for _ in range(50)))
    await job_workers.started.wait()
    await ann.sync()
    job_workers.go.set()
    assert [status for status, _ in [*await asking, await ask(ann)]] == [200] * 51
    assert job_workers.jobs == 1


async def test_a_busy_server_is_asked_again(server, job_workers):
    [ann] = await start(server, "Ann")
    await finish(ann)
    job_workers.busy = True
    assert await refusal(ann) == (503, "busy")
    job_workers.busy = False
    assert (await ask(ann))[0] == 200


async def test_only_new_work_counts_against_the_work_limit(serve, monkeypatch):
    server = await serve("work=1/60")
    monkeypatch.setattr(server.manager.services.job_workers, "run", Labourers().run)
    [ann], [bo] = await start(server, "Ann"), await start(server, "Bo")
    await finish(ann)
    await finish(bo)
    assert [(await ask(ann))[0] for _ in range(3)] == [200] * 3
    assert await refusal(bo) == (429, "slow-down")


async def test_an_asker_who_leaves_does_not_cancel_the_job():
    cache, job_workers = route.DebriefCache(), Labourers()
    job_workers.go.clear()
    leaver, stayer = (asyncio.create_task(cache.fetch(a_draft(1), job_workers)) for _ in range(2))
    await job_workers.started.wait()
    leaver.cancel()
    job_workers.go.set()
    assert await stayer == b"1"


async def test_more_tables_than_the_workers_queue_holds_wait_their_turn():
    cache, job_workers = route.DebriefCache(), Labourers()
    job_workers.go.clear()
    asking = asyncio.gather(*(cache.fetch(a_draft(seed), job_workers) for seed in range(80)))
    await job_workers.started.wait()
    assert job_workers.jobs <= 4
    job_workers.go.set()
    assert len(await asking) == job_workers.jobs == 80


async def test_a_full_queue_is_busy_and_loses_no_job(monkeypatch):
    monkeypatch.setattr(route, "MOST_KEPT", 1)
    cache, job_workers = route.DebriefCache(), Labourers()
    job_workers.go.clear()
    first = asyncio.create_task(cache.fetch(a_draft(1), job_workers))
    await job_workers.started.wait()
    with pytest.raises(Refused, match="try again"):
        await cache.fetch(a_draft(2), job_workers)
    job_workers.go.set()
    assert await first == b"1"


async def test_the_shelf_forgets_the_debrief_longest_unasked_for(monkeypatch):
    monkeypatch.setattr(route, "MOST_KEPT", 2)
    cache, job_workers = route.DebriefCache(), Labourers()
    for seed in (1, 2, 1, 3):
        await cache.fetch(a_draft(seed), job_workers)
    assert [a_draft(seed) in cache for seed in (1, 2, 3)] == [True, False, True]


def test_the_route_leaves_numpy_to_the_workers():
    check = (
        "import sys, picknight.games.pick_and_pass.routes.debrief; sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
