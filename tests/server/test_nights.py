"""Our nights and the class report, through a real server."""

import io
import json

import pytest
from python_calamine import CalamineWorkbook

from picknight.games.pick_and_pass.debrief import debrief
from picknight.games.pick_n_choose.decks import builtin
from picknight.runtime import nights
from picknight.runtime.cleanup import DAY, Retention, RoomCleaner
from picknight.runtime.codes import key_of
from picknight.runtime.default_room import default_room_code
from picknight.server.host_link import HOST
from picknight.store.log import Document
from tests.harness import StillClock, running_server
from tests.runtime.freeze import FIXTURES
from tests.runtime.helpers import begin_turn, draw, pick, show_card, strokes, sync
from tests.server.helpers import ask, bearer, eventually, greeting, live, verdict

HOSTS_TOKEN = "token-of-the-laptops-host"


@pytest.fixture
async def server(tmp_path, monkeypatch):
    async def in_this_process(job, *arguments):
        return job(*arguments)

    async with running_server(tmp_path, StillClock()) as server:
        monkeypatch.setattr(server.manager.services.job_workers, "run", in_this_process)
        yield server


async def get(server, token, path, method="GET", **options):
    response = await ask(server, "api/" + path, method, headers=bearer(token), **options)
    assert response.status < 300, await response.text()
    return await response.json()


def refusal(server, token, path, method="GET", **options):
    return verdict(server, "api/" + path, method, headers=bearer(token), **options)


async def nights_of(server, token):
    await server.manager.services.idle()
    return [f"nights/{id}" for id in await get(server, token, "nights")]


async def word_game(server, phones, game=1):
    """A drawing is guessed in 7 s, a mime is missed, and a card is only seen."""
    ada = phones[0]
    await ada.do("change-settings", place="apart", youngest=ada.you["player"])
    await ada.do("start", game=game)
    host, guesser = await begin_turn(phones), phones[2]
    words = [await show_card(host, 0, "drawing")]
    await draw(host, 0, 3, f"{game}-1-0")
    await server.let_pass(7_000)
    for text in ("=1+1", "=1+1", words[0]):
        await guesser.play("make-guess", turn=1, card=0, text=text)
    words.append(await show_card(host, 1, "mime"))
    await host.play("pass-card", turn=1, card=1)
    await host.play("look-at-card", turn=1, card=2)
    words.append(live(server).writer.state.match.tables[0].turn.slots[2].card.word)
    await ada.do("end-game", game=game)
    await sync(*phones)
    return words


async def party(server):
    phones = await server.room("Ada", "Ben", "Cy", "Di")
    words = await word_game(server, phones)
    (night,) = await nights_of(server, phones[0].token)
    return phones, night, words


async def test_a_night_follows_corrections_and_outlives_its_code_but_not_its_room(server):
    phones, night, _ = await party(server)
    ada, log = phones[0], server.manager.services.log
    await ada.do("rename", player=3, name="Cyd")
    await ada.play("correct-card", turn=1, card=1, result="guessed", activity="mime")
    scores = ada.table["phase"]["outcome"]["scores"]
    for phone in phones:
        await phone.ws.close()
    await eventually(lambda: not live(server).viewers)
    cleaner = RoomCleaner(server.manager, Retention(DAY, 30 * DAY, 40 * DAY))

    async def wait(days):
        server.clock.move(days * DAY)
        server.manager.tick()
        await cleaner.clear()

    await wait(31)
    assert await greeting(server, ada.code, ada.token) == "no-such-room"
    (game,) = (await get(server, ada.token, night))["games"]
    winners, losers = game["result"]["tables"][0]["sides"]
    assert [player["name"] for player in winners["players"]] == ["Ada", "Cyd"]
    assert [(side["score"], side["won"]) for side in (winners, losers)] == [
        (scores[0], True),
        (0, False),
    ]
    assert await get(server, ada.token, f"{night}/games/1/gallery/1-1-0") == strokes(0, 3)

    # Looking back is no use of the room, or it would never be cleared.
    await cleaner.mark()
    await wait(10)
    assert await refusal(server, ada.token, night) == (404, "no-such-night")
    assert await log.list_documents(nights.KIND, key_of(ada.token)) == []


async def test_guests_get_the_result_but_not_the_night_or_the_report(server):
    (ada, ben, *_), night, _ = await party(server)
    game = f"rooms/{ada.code}/games/1"
    assert (await get(server, ben.token, f"{game}/result"))["tables"][0]["ended_early"]
    assert await refusal(server, ben.token, f"{game}/report") == (403, "not-yours")
    body = {"json": {"title": "Missed"}}
    assert (await refusal(server, ben.token, f"{game}/missed-words", "POST", **body))[0] == 403

    await ada.do("give-controls", player=2)
    assert await nights_of(server, ben.token) == []
    for method, path in (("GET", ""), ("GET", "/games/1/report"), ("DELETE", "/games/1")):
        assert await refusal(server, ben.token, night + path, method) == (404, "no-such-night")
    assert await refusal(server, ben.token, night, "DELETE") == (404, "no-such-night")


async def test_a_running_game_is_not_listed_reported_or_deleted(server):
    (ada, *_), night, _ = await party(server)
    await ada.do("start", game=2)
    assert len((await get(server, ada.token, night))["games"]) == 1
    for method, path in (("GET", "/report"), ("GET", "/result"), ("DELETE", "")):
        answer = await refusal(server, ada.token, f"{night}/games/2{path}", method)
        assert answer == (404, "no-such-game")


async def test_the_report_gives_each_word_and_a_deck_of_those_missed(server):
    (ada, *_), night, words = await party(server)
    (report,) = (await get(server, ada.token, f"{night}/games/1/report"))["tables"]
    fields = ("word", "host", "activity", "result", "time", "wrong_guesses")
    assert [tuple(word[field] for field in fields) for word in report["words"]] == [
        (words[0], "Ada", "drawing", "guessed", 7_000, ["=1+1"]),
        (words[1], "Ada", "mime", "missed", None, []),
        (words[2], "Ada", None, "missed", None, []),
    ]
    wish = {"json": {"title": "Missed", "once": "tap"}}
    for _ in range(2):
        info = await get(server, ada.token, f"{night}/games/1/missed-words", "POST", **wish)
    assert len(await get(server, ada.token, "decks")) == 1
    kept = (await get(server, ada.token, f"decks/{info['id']}"))["cards"]
    dealt = [slot.card for slot in live(server).writer.state.match.tables[0].turn.slots[1:3]]
    assert report["missed"] == 2
    assert [(card["word"], card["question"], card["points"]) for card in kept] == [
        (card.word, card.question, card.points) for card in dealt
    ]


async def test_missed_words_keep_the_prices_of_activities_that_were_off(server):
    phones = await server.room("Ada", "Ben", "Cy", "Di", activities=["drawing", "mime"])
    words, token = await word_game(server, phones), phones[0].token
    (night,) = await nights_of(server, token)
    info = await get(server, token, f"{night}/games/1/missed-words", "POST", json={"title": "A"})
    kept = (await get(server, token, f"decks/{info['id']}"))["cards"]
    printed = {card.word: card.points for card in builtin().cards}
    assert [card["points"] for card in kept] == [printed[word] for word in words[1:]]


async def test_what_the_owner_hides_later_is_gone_from_the_night(server):
    (ada, *_), night, _ = await party(server)
    await ada.do("return-to-lobby", game=1)
    await ada.do("hide-line", text="=1+1")
    await ada.do("blank-surface", surface="1-1-0")
    (report,) = (await get(server, ada.token, f"{night}/games/1/report"))["tables"]
    assert report["words"][0]["wrong_guesses"] == []
    assert await get(server, ada.token, f"{night}/games/1/gallery") == []
    assert (await refusal(server, ada.token, f"{night}/games/1/gallery/1-1-0"))[0] == 404


async def test_a_class_is_averaged_without_bots_and_its_report_agrees_with_the_debriefs(server):
    names = ("Ada", "Ben", "Cy", "Di", "Eve")
    phones = await server.room(*names, game="pick-and-pass", bots=["greedy"])
    ada = phones[0]
    await ada.do("start", game=1)
    for number in range(1, 6):
        for phone in phones:
            await phone.until(lambda p=phone, n=number: p.table and p.table["round"] == n)
            await phone.do("play", **pick(phone))
    await ada.until(lambda: ada.room["match"]["over"])
    report = await get(server, ada.token, f"rooms/{ada.code}/games/1/report")

    sides = [side for table in report["result"]["tables"] for side in table["sides"]]
    people = [side["score"] for side in sides if side["players"][0]["name"] in names]
    assert len(people) == 5 < len(sides)
    assert report["result"]["average"] == pytest.approx(sum(people) / 5)

    pupils = {pupil["name"]: pupil for table in report["tables"] for pupil in table["pupils"]}
    assert pupils.keys() == set(names)
    room = live(server).writer.state
    told = {
        room.members[seat.player].name: [
            (each.round, kind)
            for each in story.rounds
            if (kind := each.picks[place].passed.kind) != "neither"
        ]
        for story in map(debrief, room.match.tables)
        for place, seat in enumerate(story.seats)
        if seat.player in room.members
    }
    assert any(told.values())
    assert told == {n: [(p["round"], p["kind"]) for p in pupils[n]["passes"]] for n in names}


async def test_deleting_a_game_takes_its_pictures_and_leaves_the_others(server):
    phones, night, _ = await party(server)
    ada, log, id = phones[0], server.manager.services.log, live(server).writer.id
    await ada.do("return-to-lobby", game=1)
    await word_game(server, phones, game=2)
    await live(server).relay.tend()
    assert await log.read_edits(id, "2-1-0")
    for _ in range(2):
        await get(server, ada.token, f"{night}/games/2", "DELETE")
    await ada.sync()
    assert ada.room["match"] is None
    assert [past["number"] for past in ada.room["lobby"]["past"]] == [1]
    assert await log.read_edits(id, "2-1-0") == [] != await log.read_edits(id, "1-1-0")
    for path in ("result", "gallery", "tables/0/record"):
        assert (await refusal(server, ada.token, f"rooms/{ada.code}/games/2/{path}"))[0] == 404
    await ada.do("start", game=3)


async def test_the_laptops_night_is_its_hosts_and_its_code_survives_deleting_it(server):
    host, log = server.app[HOST], server.manager.services.log
    host.key = key_of(HOSTS_TOKEN)
    code = host.room = await default_room_code(server.manager, host.key)
    phones = [await server.phone(code, name) for name in ("Ada", "Ben", "Cy", "Di")]
    await word_game(server, phones)
    (night,) = await nights_of(server, HOSTS_TOKEN)
    assert await nights_of(server, phones[0].token) == [night]

    # The first guest only ran the room until the host claimed it.
    await get(server, HOSTS_TOKEN, "device/controls", "POST")
    assert await refusal(server, phones[0].token, night) == (404, "no-such-night")

    since = len(phones[1].messages)
    await get(server, HOSTS_TOKEN, night, "DELETE")
    assert (await phones[1].next("goodbye", since=since))["reason"]["code"] == "no-such-room"
    id = night.removeprefix("nights/")
    assert (await log.read(id), await log.size_of_edits(id)) == ([], 0)
    assert [member["name"] for member in (await server.phone(code, "Eve")).room["members"]] == [
        "Eve"
    ]
    (fresh,) = await nights_of(server, HOSTS_TOKEN)
    assert (await get(server, HOSTS_TOKEN, fresh))["games"] == []


async def test_nights_move_with_the_decks(server):
    (ada, *_), night, _ = await party(server)
    await get(server, HOSTS_TOKEN, "device/kept", "POST", json={"token": ada.token})
    assert (await get(server, HOSTS_TOKEN, "device"))["has_nights"]
    assert len((await get(server, HOSTS_TOKEN, night))["games"]) == 1
    assert await nights_of(server, ada.token) == []


async def test_a_frozen_pointer_is_read_and_a_newer_one_is_refused(server):
    body = (FIXTURES.parents[1] / "server/fixtures/night-1.json").read_bytes()
    log, key = server.manager.services.log, key_of(HOSTS_TOKEN)
    await log.put_document(Document(nights.KIND, "frozen", key, body))
    assert await get(server, HOSTS_TOKEN, "nights") == [json.loads(body)["room"]]
    await log.put_document(Document(nights.KIND, "frozen", key, b'{"v": 2}'))
    assert await refusal(server, HOSTS_TOKEN, "nights") == (400, "newer-release")


async def test_names_stay_text_in_a_spreadsheet(server):
    names = ["=1+1", "+44", "007", "1/2", "TRUE", "@Ann", "<r>Ann</r>", "http://example.org"]
    rows = [["Pupil", "Points"], *([name, 7.5] for name in names)]
    sheet = {"title": "Pupils", "rows": rows}
    options = {"headers": bearer(), "json": {"sheets": [sheet]}}
    async with server.http.post(server.url + "api/spreadsheet", **options) as response:
        book = CalamineWorkbook.from_filelike(io.BytesIO(await response.read()))
    assert book.get_sheet_by_name("Pupils").to_python() == rows

    for sheets in ([], [sheet, sheet], [sheet | {"title": "a/b"}], [sheet | {"rows": [[None]]}]):
        status, _ = await refusal(server, None, "spreadsheet", "POST", json={"sheets": sheets})
        assert status == 400
