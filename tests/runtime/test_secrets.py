"""Everything that reaches a device is recorded, from the first message on, and searched."""

import json
import re

import pytest

from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.decks import builtin
from tests.harness import running_server
from tests.room.night import inputs_with
from tests.runtime.helpers import (
    TURN,
    begin_turn,
    draw,
    live,
    move_to,
    pick,
    send_live,
    show_card,
    stored,
    sync,
    watched,
)

ACTIVITIES = ("drawing", "mime", "clay", "one-word", "question")


def secret_card(number):
    points = dict.fromkeys(ACTIVITIES, 10 * number + 10)
    word, other, forbidden = (f"{kind}{number:03}" for kind in ("secretword", "alias", "taboo"))
    return Card(word, points, f"riddle{number:03}?", (other,), (forbidden,))


def found(pattern, messages):
    # A patch names a field by its path, and is searched as if it were the view.
    text = re.sub(r'/(\w+)","value":', r'"\1":', "\n".join(messages))
    return set(re.findall(pattern, text))


@pytest.mark.parametrize("patches", [False, True])
async def test_a_typed_game_with_surfaces_and_calls_leaks_nothing(server, monkeypatch, patches):
    deck = [secret_card(number) for number in range(60)]
    monkeypatch.setattr(server.manager.services, "inputs", inputs_with(deck))
    phones = await server.room(
        "Ada", "Ben", "Cy", "Di", place="apart", activities=ACTIVITIES, patches=patches
    )
    everyone = [*phones, await server.phone(phones[0].code, tv=True, patches=patches)]
    everyone.append(await server.phone(phones[0].code, patches=patches))
    may_know, knows = ({phone: set() for phone in everyone} for _ in range(2))
    searched = dict.fromkeys(everyone, 0)

    async def check(to=(), *secrets):
        """Those phones may now know those secrets, and do. Nobody has heard any other."""
        await sync(*everyone)
        for phone in to:
            may_know[phone] |= set(secrets)
        for phone in everyone:
            pattern = r'(?:secretword|alias|taboo|riddle|whisper)\d+|"close":true'
            knows[phone] |= found(pattern, phone.heard[searched[phone] :])
            searched[phone] = len(phone.heard)
        assert knows == may_know

    await phones[0].do("start", game=1)
    while not phones[0].room["match"]["over"]:
        host = await begin_turn(phones)
        await check()
        turn, side = host.table["turn"], host.table["sides"][host.table["side"]]["players"]
        (guesser,) = (p for p in phones if p.you["player"] in host.table["guessers"])
        rivals = [phone for phone in phones if phone.you["player"] not in side]
        words = []
        for card, activity in enumerate(ACTIVITIES):
            words.append(word := await show_card(host, card, activity))
            number = word[-3:]
            for phone in everyone if activity == "question" else [host]:
                may_know[phone].add(f"riddle{number}")
            await check([host], word, f"alias{number}", f"taboo{number}")
            if activity in ("drawing", "clay"):
                assert await draw(host, 0, 3, f"1-{turn}-{card}") is None
                assert await watched(everyone[-1], f"1-{turn}-{card}")
            elif activity == "mime":
                assert await send_live(host, type="signal", to=None, data="offer") is None
            if card == 0:
                await guesser.play("make-guess", turn=turn, card=0, text="secret")
                await check([host], '"close":true')
                await guesser.play("make-guess", turn=turn, card=0, text=word)
                await check(everyone, word)
            elif turn > 2:
                await host.play("mark-guessed", turn=turn, card=card)
                await check(everyone, word)
            else:
                await host.play("pass-card", turn=turn, card=card)
        if turn <= 2:
            await server.let_pass(TURN)
            await rivals[0].play("confer", turn=turn, text=f"whisper{turn}")
            for phone in everyone:
                await phone.ws.close()
                await phone.connect()
            await check(rivals, f"whisper{turn}")
            await rivals[1].play("answer-steal", turn=turn, card=1, text="no idea")
            await check(everyone, words[1])
            await rivals[1].play("close-steals", turn=turn)
            await check(everyone, *words, '"close":true')
        await phones[0].play("move-on", turn=turn)
    await check()
    assert phones[0].table["turn"] >= 8
    keys = live(server).writer.state.keys
    for phone in everyone:
        assert not found("|".join([*keys, *(each.token for each in everyone)]), phone.heard)


@pytest.mark.parametrize("patches", [False, True])
async def test_a_draft_leaks_no_hand_and_no_pick(server, patches):
    phones = await server.room("Ada", "Ben", "Cy", "Di", game="pick-and-pass", patches=patches)
    tv = await server.phone(phones[0].code, tv=True, patches=patches)
    await phones[0].do("start", game=1)
    may_know = {phone: set() for phone in (*phones, tv)}
    await sync(*may_know)
    while not tv.table["outcome"]:
        for picker in phones:
            kept = {card for seat in tv.table["seats"] for card in seat["kept"]}
            for phone in may_know:
                may_know[phone] |= kept | set(phone.table["hand"] if phone is not tv else ())
                assert found(r'"([a-z]+-\d+)"', phone.heard) == may_know[phone]
            await picker.do("play", **pick(picker, 0))
            if picker is not phones[-1]:
                await sync(*may_know)
                # Those who held this hand before know its cards: a change of mind must not show.
                heard = {phone: len(phone.heard) for phone in may_know if phone is not picker}
                await picker.do("play", **pick(picker, 1))
                await sync(*may_know)
                for phone, count in heard.items():
                    assert [json.loads(m)["type"] for m in phone.heard[count:]] == ["pong"]
                    assert phone.table["pick"] in (None, *phone.table["hand"])
            await sync(*may_know)
    assert len(await stored(server, "hands-passed")) == 5


async def test_nine_games_across_a_restart_repeat_no_word(tmp_path, clock):
    words, phones = [], None
    for games in (range(1, 5), range(5, 10)):
        # The same seed both times, so that only the log can keep the words apart.
        async with running_server(tmp_path, clock, seed=1) as server:
            phones = phones or await server.room("Ada", "Ben", "Cy", "Di")
            await move_to(server, *phones)
            for game in games:
                await phones[0].do("start", game=game)
                await sync(*phones)
                for turn in range(1, 9):
                    host = await begin_turn(phones)
                    for card in range(5):
                        words.append(await show_card(host, card))
                        await host.play("mark-guessed", turn=turn, card=card)
                    await phones[0].play("move-on", turn=turn)
                await phones[0].do("return-to-lobby", game=game)
    assert len(set(words)) == len(words) == 360 <= len(builtin().cards)
