"""Commands that arrive together are stored together, and each still gets its own answer."""

import asyncio

import pytest

from picknight.engine import Refused
from picknight.games.pick_and_pass.messages import PickCard
from picknight.room.commands import Play
from picknight.store.log import Unavailable


@pytest.fixture
async def phones(server):
    phones = await server.room("Ada", "Ben", "Cy", "Di", game="pick-and-pass")
    await phones[0].do("start", game=1)
    for phone in phones:
        await phone.sync()
    return phones


@pytest.fixture
def writes(server, phones, monkeypatch):
    log, writes = server.manager.services.log, []
    append = log.append

    def counted(room, *rows):
        writes.append([row.command_id for row in rows])
        return append(room, *rows)

    monkeypatch.setattr(log, "append", counted)
    return writes


def pick(phone, card=None):
    (room,) = phone.server.manager.rooms.values()
    command = Play(1, PickCard(1, card or phone.table["hand"][0]))
    return asyncio.create_task(room.do(phone.you["device"], "p", command))


async def test_a_round_of_picks_is_one_write_and_one_view(phones, writes):
    since = len(phones[0].messages)
    await asyncio.gather(*map(pick, phones))
    await phones[0].sync()
    assert writes == [["1:p", "2:p", "3:p", "4:p"]]
    assert [m["table"]["round"] for m in phones[0].messages[since:] if m["type"] == "view"] == [2]


async def test_a_refusal_and_a_repeat_harm_no_neighbour(phones, writes):
    ada, ben, cy, di = phones
    picks = [pick(ada), pick(ada), pick(ben), pick(cy, "no-card"), pick(di)]
    answers = await asyncio.gather(*picks, return_exceptions=True)
    assert [type(answer) for answer in answers] == [int, int, int, Refused, int]
    assert answers[3].code == "not-in-hand"
    assert [id for write in writes for id in write] == ["1:p", "2:p", "4:p"]


async def test_a_failed_write_fails_all_who_shared_it(server, phones, monkeypatch):
    async def away(room, *rows):
        raise Unavailable("away")

    with monkeypatch.context() as patch:
        patch.setattr(server.manager.services.log, "append", away)
        answers = await asyncio.gather(*map(pick, phones), return_exceptions=True)
    assert list(map(type, answers)) == [Unavailable] * 4
    await phones[0].sync()
    assert not any(seat["picked"] for seat in phones[0].table["seats"])
    await asyncio.gather(*map(pick, phones))
    await phones[0].until(lambda: phones[0].table["round"] == 2)


@pytest.mark.parametrize("cancelled", range(3))
async def test_a_cancelled_caller_holds_nobody_up(phones, writes, cancelled):
    picks = list(map(pick, phones[:3]))
    await asyncio.sleep(0)
    picks.pop(cancelled).cancel()
    await asyncio.gather(*picks)
    await pick(phones[cancelled])
    assert sorted(id for write in writes for id in write) == ["1:p", "2:p", "3:p"]
