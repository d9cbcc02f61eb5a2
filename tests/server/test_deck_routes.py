"""Kept decks, from upload to the lobby, and what their play leaves behind."""

import asyncio
import json
import secrets
from pathlib import Path

import msgspec
import pytest

from picknight.engine import Refused
from picknight.games.pick_n_choose.decks import MAX_BYTES, library, read_deck
from picknight.games.pick_n_choose.decks.trial_store import priced_builtin, recorded_turns
from picknight.games.pick_n_choose.decks.trials import Trial, Try, TurnTrials
from picknight.runtime.codes import key_of
from picknight.store.log import Document, Unavailable
from tests.harness import StillClock, running_server

WORDS = [f"secret {n}" for n in range(12)]
FORM = {"word": "owl", "question": "", "points": {"mime": "70"}, "accept": [], "forbidden": []}


class Device:
    def __init__(self, server, token=None):
        self.server, self.token = server, token or secrets.token_urlsafe(16)

    async def ask(self, method, path="", **options):
        """The status, and the body as JSON if it is."""
        url, headers = (
            f"{self.server.url}api/decks{path}",
            {"Authorization": f"Bearer {self.token}"},
        )
        async with self.server.http.request(method, url, headers=headers, **options) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def get(self, path="", method="GET", **options):
        status, body = await self.ask(method, path, **options)
        assert status in (200, 201), body
        return body

    async def keep(self, words=WORDS):
        """Past the reader, whose worker takes a second to start. Gives the deck's path."""
        cards = json.dumps([{"word": w, "points": {"mime": 70}} for w in words]).encode()
        deck = library.Packed("Ours", "en", len(words), cards)
        return "/" + (await library.keep(self.server.manager.services, key_of(self.token), deck)).id

    def edit(self, deck, was=None, **form):
        return self.ask("POST", deck + "/cards", json={"was": was, "card": FORM | form})

    async def words(self, deck):
        return [card["word"] for card in (await self.get(deck))["cards"]]


async def test_a_file_is_previewed_kept_and_downloaded_the_same(server):
    ann, table = Device(server), "Word;Category\nKäse;Essen\nBär;Tiere\n=1+1;x\nbär;x"
    for encoding in ("cp1252", "utf-8-sig"):
        seen = await ann.get("/preview?name=Tiere.csv", "POST", data=table.encode(encoding))
        assert [card["word"] for card in seen["cards"]] == ["Käse", "Bär", "=1+1"]
        assert (5, "merged") in [(note["line"], note["kind"]) for note in seen["notes"]]
    assert await ann.get() == []
    info = await ann.get("?title=Woche 3&language=de", "POST", data=table.encode())
    assert await ann.get() == [info]
    deck = await library.readable_deck(server.manager.services.log, info["id"], key_of(ann.token))
    assert (deck.title, {card.language for card in deck.cards}) == ("Woche 3", {"de"})
    for file_type in ("csv", "xlsx"):
        assert read_deck(await ann.get(f"/{info['id']}/deck.{file_type}")).deck == deck

    for path, data, status, cause in [
        ("", b"", 400, "no words"),
        ("", b"PK\3\4" + bytes(50), 400, ""),
        ("?title=%20", b"owl", 400, "title"),
        ("?title=%ff&language=%ff%00", b"owl", 400, "not a language"),
        ("/preview", None, 413, "at most"),
    ]:
        body = chunks(MAX_BYTES + 1) if data is None else data
        refused = await ann.ask("POST", path, data=body)
        assert (refused[0], cause in refused[1]["message"]) == (status, True), refused
    assert await ann.get() == [info]


async def test_a_reading_is_corrected_and_a_retried_save_makes_one_deck(server):
    ann, table = Device(server), b"question,mime\nWho purrs?,10"
    seen = await ann.get("/preview", "POST", data=table)
    assert (seen["cards"], seen["arrangement"]["columns"][1]["cells"]) == ([], ["10"])
    _, reason = await ann.ask("POST", data=table)
    assert (reason["code"], reason["details"]) == ("bad-input", {"problem": "no-word-column"})
    for query in ("layout=grid", "header=maybe", "columns=wrod", "encoding=%ff"):
        assert (await ann.ask("POST", f"/preview?{query}", data=table))[0] == 400

    query = "?columns=word,price&header=true&language=en&once=1&title="
    first, again = [await ann.get(query + title, "POST", data=table) for title in "AB"]
    assert (again["id"], again["title"], await ann.get()) == (first["id"], "B", [again])
    assert await ann.words("/" + again["id"]) == ["Who purrs?"]
    assert (await Device(server).get(query + "A", "POST", data=table))["id"] != first["id"]
    assert len(read_deck(await ann.get("/template.xlsx")).deck.cards) == 3


async def test_a_deleted_card_comes_back_with_its_printed_price(server):
    ann = Device(server)
    deck = await ann.keep()
    gone = {"word": "owl", "points": {"mime": 70}, "printed": {"mime": 40}, "language": "de"}
    for restores, status in ((gone | {"printed": {"mime": 0}}, 400), (gone, 200)):
        edit = {"was": None, "card": FORM, "restores": restores}
        assert (await ann.ask("POST", deck + "/cards", json=edit))[0] == status
    await ann.get(deck + "/prices", "DELETE")
    card = (await ann.get(deck))["cards"][-1]
    assert (card["points"], card["language"]) == ({"mime": 40}, "de")


async def chunks(size):
    for at in range(0, size, 2**20):
        yield b"a" * min(2**20, size - at)


async def test_a_deck_in_play_is_shut_to_the_other_players(server):
    ann, bo = await server.room("Ann", "Bo", builtin_deck=False)
    deck = await Device(server, ann.token).keep()
    await ann.do("use-deck", deck=deck[1:])
    await ann.do("give-controls", player=bo.you["player"])
    assert await bo.attempt("use-deck", deck=deck[1:]) == "no-such-deck"
    assert [(d["id"], d["cards"]) for d in bo.room["lobby"]["decks"]] == [(deck[1:], 12)]
    assert not any("secret" in frame for frame in bo.heard)

    guest, relabel = Device(server, bo.token), {"revision": 1, "title": "Mine", "language": "en"}
    for method, path, body in [
        *(("GET", path, None) for path in ("", "/deck.csv", "/deck.xlsx", "/prices")),
        *((m, path, None) for m in ("PUT", "DELETE") for path in ("/link", "/prices")),
        *(("POST", p, {"secret": s}) for p in ("/shared", "/copies") for s in ("", "None", "é")),
        ("POST", "/cards", {"was": None, "card": FORM}),
        ("PATCH", "", relabel),
        ("DELETE", "", None),
    ]:
        assert (await guest.ask(method, deck + path, json=body))[0] == 404, (method, path)
        assert (await Device(server, "short").ask(method, deck + path, json=body))[0] == 401
    assert await guest.get() == []
    with pytest.raises(Refused, match="no such deck"):
        await library.readable_deck(server.manager.services.log, deck[1:], key_of(bo.token))


async def test_a_link_gives_a_copy_until_it_is_withdrawn(server):
    ann, bo = Device(server), Device(server)
    deck = await ann.keep()
    link = {"secret": (await ann.get(deck + "/link", "PUT"))["secret"]}
    assert (await ann.get(deck + "/link", "PUT"))["secret"] == link["secret"]
    assert len((await bo.get(deck + "/shared", "POST", json=link))["cards"]) == 12
    copy = await bo.get(deck + "/copies", "POST", json=link)
    assert copy["secret"] is None
    await bo.edit("/" + copy["id"])
    assert await ann.words(deck) == WORDS

    await ann.get(deck + "/link", "DELETE")
    await ann.get(deck + "/link", "PUT")
    assert (await bo.ask("POST", deck + "/shared", json=link))[0] == 404
    await ann.get(deck, "DELETE")
    assert await server.manager.services.log.list_documents("deck-cards", deck[1:]) == []
    assert await bo.words("/" + copy["id"]) == [*WORDS, "owl"]


async def test_a_bad_edit_gets_its_reason_and_changes_nothing(server):
    ann = Device(server)
    deck = await ann.keep(["cat"])
    before = await ann.get(deck)
    for form, cause in [
        ({"word": " "}, "empty"),
        ({"word": "CAT"}, "already has"),
        ({"word": "x" * 101}, "limit is 100"),
        ({"points": {"mime": " ", "question": "30"}}, "no activity"),
        *(({"points": {"hum": p}}, "hum price") for p in ("0", "1.5", "-1", "²", "9" * 5000)),
        ({"points": {"dance": "5"}}, "dance"),
        ({"accept": ["a|b"]}, "separates"),
        *(({field: odd}, field) for field in FORM for odd in (None, 7, [[]])),
    ]:
        status, reason = await ann.edit(deck, **form)
        assert (status, cause in reason["message"]) == (400, True), reason
    last = await ann.ask("POST", deck + "/cards", json={"was": before["cards"][0], "card": None})
    assert "last card" in last[1]["message"]
    assert await ann.get(deck) == before


async def test_edits_made_at_once_all_count_unless_they_are_to_one_card(server):
    ann, log = Device(server), server.manager.services.log
    deck = await ann.keep()
    cards = (await ann.get(deck))["cards"]
    await asyncio.gather(*(ann.edit(deck, cards[n], word=f"new {n}") for n in range(1, 9)))
    assert (await ann.words(deck))[1:9] == [f"new {n}" for n in range(1, 9)]
    rivals = await asyncio.gather(*(ann.edit(deck, cards[0], word=word) for word in "abc"))
    [winner] = [body["card"]["word"] for status, body in rivals if status == 200]
    assert [body["code"] for status, body in rivals if status != 200] == ["changed-elsewhere"] * 2
    assert (await ann.words(deck))[0] == winner
    assert len(await log.list_documents("deck-cards", deck[1:])) == 1

    relabel = {"revision": 1, "title": "Unsere", "language": "de"}
    assert (await ann.ask("PATCH", deck, json=relabel))[1]["code"] == "changed-elsewhere"
    await ann.get(deck, "PATCH", json=relabel | {"revision": 10})
    renamed = await ann.get(deck)
    assert (renamed["info"]["title"], renamed["cards"][0]["language"]) == ("Unsere", "de")


async def test_a_device_and_an_address_have_limits(serve, monkeypatch):
    monkeypatch.setattr(library, "MAX_KEPT", 2)
    server = await serve("upload=7/600")
    ann = Device(server)
    deck = await ann.keep()
    link = {"secret": (await ann.get(deck + "/link", "PUT"))["secret"]}
    await asyncio.gather(*(ann.ask("POST", deck + "/copies", json=link) for _ in range(3)))
    assert len(await ann.get()) <= 2
    answers = [await ann.ask("POST", deck + "/copies", json=link) for _ in range(2)]
    assert (answers[1][1]["code"], len(await ann.get())) == ("many-decks", 2)
    assert (await ann.ask("POST", "/preview", data=b"a" * 600_000))[0] == 429


async def play_a_turn(host, number, clock):
    await host.play("name-host", turn=number, host=host.you["player"])
    await host.play("turn-timer", turn=number)
    for card in range(5):
        await host.play("look-at-card", turn=number, card=card)
        await host.play("announce", turn=number, card=card, activity="mime")
        clock.move(500)
        await host.play("mark-guessed", turn=number, card=card)


async def test_a_turn_is_recorded_once_through_outages_and_restarts(tmp_path, monkeypatch):
    async def away(*_):
        raise Unavailable("away")

    clock = StillClock()
    async with running_server(tmp_path, clock) as server:
        ann, bo = await server.room("Ann", "Bo", builtin_deck=False)
        deck, log = await Device(server, ann.token).keep(), server.manager.services.log
        await ann.do("use-deck", deck=deck[1:])
        await ann.do("start", game=1)
        await play_a_turn(ann, 1, clock)
        await server.manager.services.idle()
        assert await recorded_turns(log, deck[1:]) == []
        with monkeypatch.context() as patch:
            patch.setattr(log, "swap_document", away)
            await ann.play("move-on", turn=1)
            await server.manager.services.idle()
        await server.let_pass(4_000)
        assert len(await recorded_turns(log, deck[1:])) == 1
        # The second turn is closed, and the server stops before it is recorded.
        monkeypatch.setattr(log, "swap_document", away)
        await bo.sync()
        await play_a_turn(bo, 2, clock)
        await ann.play("move-on", turn=2)
    async with running_server(tmp_path, clock) as server:
        await ann.connect(server)
        await server.manager.services.idle()
        turns = await recorded_turns(server.manager.services.log, deck[1:])
        tries = [trial["tries"] for turn in turns for trial in json.loads(turn)["trials"]]
        assert tries == [[{"activity": "mime", "result": "guessed", "time": 500}]] * 10
        await Device(server, ann.token).get(deck, "DELETE")
        assert await recorded_turns(server.manager.services.log, deck[1:]) == []


async def test_prices_change_on_request_once_and_can_be_taken_back(server):
    async def price():
        return (await ann.get(deck))["cards"][0]["points"]["mime"]

    ann = Device(server)
    deck = await ann.keep()
    trials = [Trial(word, False, (Try("mime", "guessed", 30_000),)) for word in WORDS[1:]]
    trials.append(Trial(WORDS[0], False, (Try("mime", "missed", 60_000),)))
    body = msgspec.json.encode(TurnTrials(1, tuple(trials * 6)))
    await server.manager.services.log.put_document(Document("deck-trials", "1", deck[1:], body))
    [finding] = (await ann.get(deck + "/prices"))["cards"]
    [line] = finding["lines"]
    assert (line["verdict"], await price()) == ("too-hard", 70)
    for _ in range(2):
        await ann.get(deck + "/prices", "PUT")
        assert await price() == line["suggested"] > 70

    card = (await ann.get(deck))["cards"][0]
    await ann.edit(deck, card, word=WORDS[0], points={"mime": str(await price())}, accept=["x"])
    await ann.get(deck + "/prices", "DELETE")
    assert await price() == 70
    await ann.get(deck + "/prices", "PUT")
    await ann.edit(deck, (await ann.get(deck))["cards"][0], word=WORDS[0], points={"mime": "95"})
    await ann.get(deck + "/prices", "DELETE")
    assert await price() == 95


async def test_the_first_stored_format_still_reads(server):
    ann, log = Device(server), server.manager.services.log
    frozen = json.loads((Path(__file__).parents[1] / "decks/kept-format-1.json").read_bytes())
    places = {"deck": ("0a", key_of(ann.token)), "deck-prices": ("builtin", "")}
    for kind, body in frozen.items():
        await log.put_document(
            Document(kind, *places.get(kind, (kind, "0a")), msgspec.json.encode(body))
        )
    assert await ann.get() == [frozen["deck"]["info"]]
    deck = await library.readable_deck(log, "0a", key_of(ann.token))
    assert [(card.word, card.accept) for card in deck.cards] == [("Bär", ("Petz",)), ("Käse", ())]
    [line] = (await ann.get("/0a/prices"))["cards"][0]["lines"]
    assert (line["printed"], line["price"], line["stolen"]) == (70, 120, 1)
    assert (await priced_builtin(log)).cards[3].points["mime"] == 110

    await log.put_document(Document("deck", "0a", key_of(ann.token), b'{"v":2}'))
    assert (await ann.ask("GET", "/0a"))[1]["code"] == "newer-release"
