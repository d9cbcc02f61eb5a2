"""What a room, an address and the whole server may store."""

import pytest

from picknight.games.pick_n_choose.decks import library
from picknight.server.http import ADMISSION
from tests.harness import Phone
from tests.server.helpers import ask, bearer, codes, guess, live, performing, verdict

STROKE = [8, 0, *range(60)]


def words(count, stem="thing"):
    return "".join(f"{stem} {number}\n" for number in range(count)).encode()


async def keep(phone, file):
    path = "api/decks?name=words.txt"
    answer = await ask(phone.server, path, "POST", data=file, headers=bearer(phone.token))
    return await answer.json()


async def stored_bytes(server):
    rows = await server.manager.services.log.read(live(server).writer.id)
    return sum(len(row.body) for row in rows)


async def reload(server, phone):
    server.manager.rooms.popitem()[1].close()
    await (again := Phone(server, phone.code, phone.token)).connect()
    return again


@pytest.mark.parametrize("most", [2000, 100])
async def test_a_deck_that_is_switched_off_and_on_is_stored_once(server, monkeypatch, most):
    monkeypatch.setattr(library, "ROOM_CARDS", most)
    (ada,) = await server.room("Ada")
    deck = (await keep(ada, words(300)))["id"]
    await ada.do("use-deck", deck=deck)
    once, (cards,) = await stored_bytes(server), decks_in(server)
    for number in range(1, 4):
        await ada.do("drop-deck", number=number)
        ada = await reload(server, ada)
        await ada.do("use-deck", deck=deck)
    await ada.do("use-deck", deck=deck)
    assert await stored_bytes(server) < once + 1000
    await reload(server, ada)
    assert (decks_in(server), len(cards)) == ([cards], min(300, most))


def decks_in(server):
    return [deck.cards for deck in live(server).writer.state.lobbies["pick-n-choose"].decks]


async def test_an_edited_deck_is_copied_afresh(server):
    (ada,) = await server.room("Ada")
    deck = (await keep(ada, words(3)))["id"]
    await ada.do("use-deck", deck=deck)
    card = {
        "word": "walrus",
        "question": "",
        "points": {"mime": "70"},
        "accept": [],
        "forbidden": [],
    }
    edit = {"json": {"was": None, "card": card}, "headers": bearer(ada.token)}
    assert await verdict(server, f"api/decks/{deck}/cards", "POST", **edit) == (200, None)
    await ada.do("use-deck", deck=deck)
    assert "walrus" in [card.word for card in decks_in(server)[0]]


async def test_a_room_stores_only_so_many_bytes_of_rows(serve):
    server = await serve("room-bytes=20000")
    (ada,) = await server.room("Ada")
    first, second = [(await keep(ada, words(300, stem)))["id"] for stem in ("one", "two")]
    await ada.do("use-deck", deck=first)
    for phone in (ada, await reload(server, ada)):
        assert await phone.attempt("use-deck", deck=second) == "room-used-up"
        assert phone.messages[-1]["reason"]["details"] == {"limit": "room-bytes"}
    assert await server.room("Eve")


async def draw_until_refused(host):
    for first in range(0, 2000, 10):
        await host.send(type="touch", surface="1-1-0", first=first, edits=[STROKE] * 10)
        await host.sync()
        if codes(host):
            return first
    raise AssertionError("every edit was taken")


async def test_edits_count_towards_a_room_even_after_it_is_loaded_again(serve):
    server = await serve("room-bytes=40000")
    host, guesser = await performing(server, "drawing")
    await draw_until_refused(host)
    assert codes(host) == ["room-used-up"]
    await live(server).relay.tend()
    edits = await server.manager.services.log.size_of_edits(live(server).writer.id)
    assert 45_000 < edits + await stored_bytes(server) < 52_000
    await reload(server, guesser)
    assert live(server).writer.size > 45_000


@pytest.mark.parametrize("how", ["rows", "edits", "decks"])
async def test_an_address_stores_only_so_much_and_earns_it_back(serve, how):
    server = await serve("address-bytes=20000/60", "guesses=off")
    host, guesser = await performing(server, "drawing")
    if how == "edits":
        await draw_until_refused(host)
    elif how == "decks":
        assert "id" in await keep(host, words(300))
    else:
        for _ in range(100):
            await guesser.attempt("play", **guess("z" * 100))
    refusal = await keep(host, words(1))
    assert (refusal["code"], refusal["details"]["limit"]) == ("slow-down", "address-bytes")
    assert await guesser.attempt("play", **guess("zzz")) == "slow-down"
    await server.let_pass(refusal["details"]["wait"])
    assert "id" in await keep(host, words(1))


async def test_a_full_database_takes_nothing_new_until_something_is_deleted(serve):
    server = await serve("database-bytes=2000000")
    host, guesser = await performing(server, "drawing")
    (ada,) = await server.room("Ada")
    kept = []
    while "id" in (answer := await keep(host, words(1000))):
        kept.append(answer["id"])
        await server.app[ADMISSION].measure_database()
    assert (answer["code"], len(kept) > 5) == ("no-space", True)
    assert 2_000_000 <= await server.manager.services.log.size() < 2_300_000
    assert await verdict(server, "api/rooms", "POST", headers=bearer()) == (507, "no-space")
    assert await ada.attempt("lock", locked=True) == "no-space"
    await guesser.do("play", **guess("zzz"))
    for deck in kept[:2]:
        await ask(server, f"api/decks/{deck}", "DELETE", headers=bearer(host.token))
    await server.app[ADMISSION].measure_database()
    await ada.do("lock", locked=True)


async def test_a_server_that_starts_over_its_cap_knows_at_once(serve):
    server = await serve("database-bytes=1000")
    assert await verdict(server, "api/rooms", "POST", headers=bearer()) == (507, "no-space")
