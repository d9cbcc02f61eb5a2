"""An owner's next room deals the words that they have gone longest without."""

from pathlib import Path

import pytest

from picknight import words
from picknight.games.pick_n_choose import dealt_words
from picknight.runtime.codes import key_of
from picknight.store.log import Document
from tests.room.night import cards, inputs_with
from tests.runtime.helpers import begin_turn

ADA = "a" * 22


@pytest.fixture
def twenty_cards(server):
    server.manager.services.inputs = inputs_with(cards("boxed", 20))


async def new_game(server, token=ADA, **settings):
    wish = {"settings": {"type": "change-settings", **settings}}
    headers = {"Authorization": f"Bearer {token}"}
    async with server.http.post(server.url + "api/rooms", json=wish, headers=headers) as made:
        code = (await made.json())["code"]
    phones = [await server.phone(code, "Ada", token=token), await server.phone(code, "Ben")]
    await phones[0].do("start", game=1)
    return phones, await server.manager.find(code)


async def first_deal(server):
    server.clock.move(1)
    phones, room = await new_game(server)
    await begin_turn(phones)
    await server.manager.services.idle()
    return {slot.card.word for slot in room.writer.state.match.tables[0].turn.slots}


async def test_new_rooms_go_through_the_deck_and_then_begin_with_the_oldest(server, twenty_cards):
    deals = [await first_deal(server) for _ in range(6)]
    assert len(set().union(*deals[:4])) == 20
    assert deals[4:] == deals[:2]


async def test_the_first_format_is_read_by_its_owner_alone_and_can_be_forgotten(server):
    log, key = server.manager.services.log, key_of(ADA)
    body = (Path(__file__).parents[1] / "decks/dealt-words-format-1.json").read_bytes()
    await log.put_document(Document(dealt_words.KIND, key, key, body))
    ours, theirs = [(await new_game(server, token))[1].writer.state for token in (ADA, "b" * 22)]
    assert list(await dealt_words.last_dealt(log, ours)) == ["aeroplane", "africa"]
    assert await dealt_words.last_dealt(log, theirs) == {}
    for token, left in (("b" * 22, 2), (ADA, 0)):
        headers = {"Authorization": f"Bearer {token}"}
        async with server.http.delete(f"{server.url}api/dealt-words", headers=headers) as response:
            assert response.status == 200
        assert len(await dealt_words.last_dealt(log, ours)) == left


async def test_every_dictionary_is_loaded_before_the_timer_is_turned(server, monkeypatch):
    loaded = []
    monkeypatch.setattr(words, "load_language", loaded.append)
    (ada, _), _ = await new_game(server, typing=True, guest_words=True, language="pl")
    await ada.do("return-to-lobby", game=1)
    await ada.do("add-words", words=["kot"])
    await ada.do("start", game=2)
    await ada.play("name-host", turn=1, host=1)
    assert sorted(loaded) == ["en", "pl"]
