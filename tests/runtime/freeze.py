"""Makes a frozen database by playing through a real server: python -m tests.runtime.freeze NAME

When an event type is added, write a short night that causes it, and list it in `NIGHTS` under a
new name. A fixture that has been released is never made again or removed.
"""

import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path

from picknight.store.backup import back_up
from tests.harness import blank_page, running_server
from tests.runtime.helpers import (
    TURN,
    begin_turn,
    database_file,
    draw,
    performing,
    pick,
    show_card,
    strokes,
    sync,
)

FIXTURES = Path(__file__).parent / "fixtures"
WORDS = "kettle\nladder\nwalrus\nvolcano\ntrumpet\numbrella\nKäse\nice cream\n"


async def lobby(server):
    phones = await server.room("Ada", "Ben", "Cy", "Di", "Eve", place="apart", guest_words=True)
    ada, ben, *_ = phones
    await ben.do("add-words", words=["lighthouse"])
    await ben.do("rename", player=2, name="Benji")
    await ben.do("uncover", player=2)
    await ada.do("remove", player=phones.pop().you["player"])
    phones[3] = await server.phone(ada.code)
    await phones[3].do("ask-for-seat", player=4)
    await ada.do("hand-seat", player=4, device=phones[3].you["device"])
    await ada.do("give-controls", player=2)
    await ada.do("take-controls")
    headers = {"Authorization": f"Bearer {ada.token}"}
    url = server.url + "api/decks?name=words.txt"
    async with server.http.post(url, data=WORDS.encode(), headers=headers) as answer:
        deck = (await answer.json())["id"]
    await ada.do("use-deck", deck=deck)
    await ada.do("drop-deck", number=1)
    await ada.do("use-deck", deck=deck)
    await ada.do("change-settings", builtin_deck=False, guest_words=False, youngest=1)
    return phones


async def eventful_turn(server, phones):
    host, rival, guesser, *_ = phones

    def by(phone, type, **fields):
        return phone.play(type, turn=1, **fields)

    assert await begin_turn(phones) is host
    word = await show_card(host, 0, "drawing")
    for first in (0, 3):
        await draw(host, first, first + 3)
        await server.let_pass(2_000)
    await by(guesser, "make-guess", card=0, text="teapot")
    await by(host, "make-gesture", card=0, gesture="almost")
    await by(guesser, "make-guess", card=0, text=word)
    await host.do("pause")
    await server.let_pass(7_000)
    await host.do("resume")
    word = await show_card(host, 1, "one-word")
    await by(host, "give-clue", card=1, text="thing")
    await by(host, "add-second-word", card=1)
    await by(rival, "flag-card", card=1, foul="talking")
    await by(host, "pass-card", card=1)
    await show_card(host, 2, "mime")
    await server.let_pass(TURN)
    await by(rival, "confer", text="any ideas?")
    await by(rival, "answer-steal", card=1, text=word)
    await by(rival, "decline-steal", card=2)
    await by(host, "correct-card", card=2, result="guessed", activity="mime")
    await by(host, "move-on")


async def party(server, phones):
    ada = phones[0]
    await ada.do("start", game=1)
    await eventful_turn(server, phones)
    phones.append(late := await server.phone(ada.code, "Flo"))
    await late.play("join-side", turn=2, player=late.you["player"], side=0)
    for out in (True, False):
        await late.do("sit-out", player=late.you["player"], out=out)
    while not ada.room["match"]["over"]:
        turn, player = ada.table["turn"], ada.table["phase"]["suggested"]
        host = next(phone for phone in phones if phone.you["player"] == player)
        await host.play("name-host", turn=turn, host=player)
        if turn == 2:
            await host.play("spin-wheel", turn=turn)
        await host.play("turn-timer", turn=turn)
        await host.play("look-at-card", turn=turn, card=0)
        if host.table["slots"][0]["activity"] is None:
            await host.play("announce", turn=turn, card=0, activity="hum")
        await host.play("mark-guessed", turn=turn, card=0)
        await server.let_pass(TURN)
        await ada.play("move-on", turn=turn)
    await ada.do("return-to-lobby", game=1)


async def draft(server, phones):
    ada = phones[0]
    await ada.do("change-settings", game="pick-and-pass", pick_time=5_000)
    await ada.do("start", game=2)
    await ada.do("hand-seat-to-bot", player=2)
    await ada.do("play", **pick(ada))
    await server.let_pass(25_000)
    await ada.do("lock", locked=True)
    await ada.do("return-to-lobby", game=2)


def screen(phone):
    room = dict(phone.room)
    if lobby := room.get("lobby"):
        # The packs on offer come with the release, not with the database.
        room["lobby"] = {key: value for key, value in lobby.items() if key != "packs"}
    return {"token": phone.token, "room": room, "you": phone.you, "table": phone.table}


async def whole_night(server):
    phones = await lobby(server)
    await party(server, phones)
    await draft(server, phones)
    return phones, ["1/tables/0/record", "1/gallery", "1/gallery/1-1-0", "2/tables/0/record"]


async def leaving(server):
    """A Host is replaced, and then everyone else goes, so that the other turns are skipped."""
    phones = await server.room("Ada", "Ben", "Cy", "Di", "Eve")
    ada = phones[0]
    await ada.do("change-settings", youngest=1)
    await ada.do("start", game=1)
    await show_card(await begin_turn(phones), 0, "drawing")
    await ada.do("sit-out", player=1, out=True)
    await ada.play("name-host", turn=1, host=3)
    for player in (2, 4, 5):
        await ada.do("sit-out", player=player, out=True)
    await ada.play("end-turn", turn=1)
    await ada.play("move-on", turn=1)
    for turn in range(2, 9):
        await ada.play("end-turn", turn=turn)
    await ada.do("return-to-lobby", game=1)
    return phones, ["1/tables/0/record"]


async def bans(server):
    ada, ben, _ = await server.room("Ada", "Ben", "Cy", classroom=True)
    await ada.do("rename", player=2, name="Benji")
    await ada.do("remove", player=3)
    await ada.do("lift-bans")
    await ada.do("rename", player=2, name="Benjamin")
    return [ada, ben], []


async def faces(server):
    ada, ben = await server.room("Ada", "Ben")
    for phone, material in ((ada, "clay"), (ben, "wire")):
        portrait = {"material": material, "edits": [[16, 0, 500, 500], [0, 0, 700, 500]]}
        await phone.do("make-face", player=phone.you["player"], portrait=portrait)
    await ada.do("reset-face", player=2)
    return [ada, ben], ["../faces/1,2"]


async def moderation(server):
    """A line is hidden, a drawing is blanked, and a player is muted and then removed."""
    ada, cy, ben, di = await performing(server)
    await draw(ada, 0, 3)
    for text in ("oh shit", "you smell", "teapot"):
        await cy.play("make-guess", turn=1, card=0, text=text)
    await di.play("note-steal", turn=1, card=0, text="shit")
    await ada.do("hide-line", text="you smell")
    await ada.do("blank-surface", surface="1-1-0")
    await ada.do("mute", player=ben.you["player"], muted=True)
    await ada.do("remove", player=di.you["player"])
    await ada.do("end-game", game=1)
    return [ada, cy, ben], ["1/tables/0/record", "1/gallery"]


async def deck_again(server):
    """Its lobby switches a deck off and on."""
    return await lobby(server), []


async def house_rules(server):
    """Three teams and no timer. The first round is called as the last, and two sides tie in it."""
    phones = await server.room("Ada", "Ben", "Cy", "Di", "Eve", "Flo", guest_words=True)
    ada = phones[0]
    # Guests' words all have the same prices.
    for phone, word in zip(phones, WORDS.split(), strict=False):
        await phone.do("add-words", words=[f"{word} {number}" for number in range(5)])
    await ada.do("change-settings", builtin_deck=False)
    await ada.do("change-settings", teams=3, turns=2, turn_time=None, youngest=1)
    await ada.do("start", game=1)
    await ada.play("call-last-round", turn=1)
    for turn, scores in enumerate((False, True, True, True, False), 1):
        await sync(*phones)
        host = phones[ada.table["phase"]["suggested"] - 1]
        await host.play("name-host", turn=turn, host=host.you["player"])
        await host.play("turn-timer", turn=turn)
        await host.play("end-turn", turn=turn)
        if scores:
            await ada.play("correct-card", turn=turn, card=0, result="guessed", activity="mime")
        await ada.play("move-on", turn=turn)
    await ada.do("return-to-lobby", game=1)
    return phones, ["1/tables/0/record"]


async def second_thoughts(server):
    """A game is ended early, closed, shown again and corrected."""
    phones = await performing(server)
    ada = phones[0]
    await ada.do("end-game", game=1)
    await ada.do("return-to-lobby", game=1)
    await ada.do("return-to-result", game=1)
    await ada.play("correct-card", turn=1, card=0, result="guessed", activity="drawing")
    await ada.do("return-to-lobby", game=1)
    return phones, ["1/tables/0/record", "1/gallery"]


async def deleting(server):
    """The first of two games is deleted from its owner's nights."""
    phones = await performing(server)
    ada = phones[0]
    await ada.do("end-game", game=1)
    await ada.do("start", game=2)
    await show_card(await begin_turn(phones), 0)
    await ada.do("end-game", game=2)
    async with ada.get("api/nights") as answer:
        (night,) = await answer.json()
    url, headers = (
        f"{server.url}api/nights/{night}/games/1",
        {"Authorization": f"Bearer {ada.token}"},
    )
    async with server.http.delete(url, headers=headers) as answer:
        answer.raise_for_status()
    return phones, ["2/result"]


async def show(server):
    """A note becomes a steal in a game played aloud, a piece gets a vote, and its reveal is cut."""
    phones = await server.room("Ada", "Ben", "Cy", "Di")
    ada, ben, cy, di = phones
    await ada.do("change-settings", youngest=1)
    await ada.do("start", game=1)
    word = await show_card(await begin_turn(phones), 0, "drawing")
    await draw(ada, 0, 3)
    await ben.play("note-steal", turn=1, card=0, text=word)
    await server.let_pass(TURN)
    await di.play("answer-steal", turn=1, card=0, text=word)
    await cy.play("vote-for-piece", turn=1, card=0)
    await ben.play("skip-reveal", turn=1)
    await ada.do("end-game", game=1)
    await ada.do("return-to-lobby", game=1)
    return phones, ["1/tables/0/record", "1/gallery", "1/summary"]


# Each returns its phones, and the paths to download under its room's games.
NIGHTS = {
    "bans": bans,
    "deck-again": deck_again,
    "faces": faces,
    "deleting": deleting,
    "house-rules": house_rules,
    "leaving": leaving,
    "moderation": moderation,
    "second-thoughts": second_thoughts,
    "show": show,
}


async def freeze(data, folder):
    async with running_server(data) as server:
        phones, paths = await NIGHTS.get(folder.name, whole_night)(server)
        games = f"api/rooms/{phones[0].code}/games/"
        downloads = {}
        for path in ("api/decks", *(games + path for path in paths)):
            async with phones[0].get(path) as answer:
                answer.raise_for_status()
                downloads[path] = await answer.json()
        running = await performing(server, "clay")
        await draw(running[0], 0, 4)
        await server.let_pass(42_000)
        await sync(*phones, *running)
        expected = {
            "now": server.clock.now(),
            "finished": list(map(screen, phones)),
            "downloads": downloads,
            "running": list(map(screen, running)),
            "time_left": TURN - 42_000,
            "surface": strokes(0, 4),
        }
        # Taken while the server runs, with its timers running, as after a kill.
        folder.mkdir(parents=True)
        back_up(folder / "picknight.db", database_file(server).parent, None)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PICKNIGHT_STATIC"] = str(blank_page(Path(scratch) / "page"))
        asyncio.run(freeze(Path(scratch), FIXTURES / sys.argv[1]))
