"""Faces that players make, and reactions."""

import json

from picknight.room.portrait import MAX_NUMBERS
from picknight.runtime.reaction_relay import MOST_A_SECOND
from tests.runtime.helpers import drafting, hang_up, live, performing, sync

BALL = {"material": "clay", "edits": [[16, 0, 500, 500, 700, 500]]}
LARGEST = {"material": "drawing", "edits": [[1000] * 10] * (MAX_NUMBERS // 10)}


def face_of(phone, player):
    return next(member["face"] for member in phone.room["members"] if member["id"] == player)


async def fetched(phone, numbers):
    async with phone.get(f"api/rooms/{phone.code}/faces/{numbers}") as answer:
        return await answer.json()


async def react(phone, reaction="laugh"):
    """The refusal's code, if there is one."""
    since = len(phone.messages)
    await phone.send(type="react", reaction=reaction)
    await phone.sync()
    refusals = (m["reason"]["code"] for m in phone.messages[since:] if m["type"] == "refusal")
    return next(refusals, None)


async def reactions_seen(*phones):
    await sync(*phones)
    return [[m["player"] for m in each.messages if m["type"] == "reacted"] for each in phones]


async def test_the_largest_face_is_one_number_in_a_view_and_follows_its_seat(server):
    ada, ben = await server.room("Ada", "Ben", patches=True)
    await ben.do("make-face", player=2, portrait=LARGEST)
    await ada.until(lambda: face_of(ada, 2))
    assert json.loads(ada.heard[-1])["ops"] == [
        {"op": "replace", "path": "/room/members/1/face", "value": 1}
    ]
    spare = await server.phone(ada.code)
    await ada.do("hand-seat", player=2, device=spare.you["device"])
    assert await fetched(spare, "1,7") == [{"number": 1, "portrait": LARGEST}]
    assert await ben.attempt("make-face", player=2, portrait=BALL) == "not-your-seat"
    await spare.do("make-face", player=2, portrait=BALL)
    assert await fetched(ada, "1,2") == [{"number": 2, "portrait": BALL}]


async def test_a_face_that_the_owner_took_away_is_gone_and_stays_away(server):
    ada, ben, cy = await server.room("Ada", "Ben", "Cy")
    await ben.do("make-face", player=2, portrait=BALL)
    assert await cy.attempt("reset-face", player=2) == "not-the-owner"
    await ben.do("reset-face", player=2)
    await ben.do("make-face", player=2, portrait=BALL)
    await ada.do("reset-face", player=2)
    assert await ben.attempt("make-face", player=2, portrait=BALL) == "faces-fixed"
    assert (face_of(ben, 2), ben.you["may_make_face"], ada.you["bans"]) == (None, False, 1)
    await ada.do("lift-bans")
    await ben.do("make-face", player=2, portrait=BALL)
    await ada.do("remove", player=2)
    assert await fetched(cy, "1,2,3") == []


async def test_faces_are_limited_in_size_and_rate(serve):
    ada, _ = await (await serve("faces=2/60")).room("Ada", "Ben")
    portraits = [
        BALL | {"edits": []},
        BALL | {"material": "photo"},
        LARGEST | {"edits": [*LARGEST["edits"], [8, 0]]},
        BALL,
        BALL,
    ]
    answers = [await ada.attempt("make-face", player=1, portrait=each) for each in portraits]
    assert answers[1:] == ["malformed", "large-face", None, "slow-down"]
    assert answers[0] is not None


async def test_a_reaction_goes_to_the_tv_or_else_to_everyone_and_is_not_stored(server):
    host, rival, guesser, _ = await performing(server)
    tv = await server.phone(host.code, tv=True)
    rows, player = live(server).writer.seq, rival.you["player"]
    assert [await react(each) for each in (host, tv, rival)] == ["no-reactions"] * 2 + [None]
    assert await reactions_seen(tv, rival, guesser) == [[player], [player], []]
    await hang_up(tv)
    await react(rival)
    assert await reactions_seen(host, guesser) == [[player], [player]]
    assert live(server).writer.seq == rows


async def test_reactions_are_a_fixed_set_limited_for_each_socket_and_for_the_room(serve):
    phones = await drafting(server := await serve())
    assert await react(phones[0], "elephant") == "malformed"
    for phone in phones:
        assert [await react(phone) for _ in range(9)] == [None] * 8 + ["slow-down"]
    assert len((await reactions_seen(phones[0]))[0]) == MOST_A_SECOND
    await server.let_pass(1_000)
    await react(phones[3])
    assert (await reactions_seen(phones[0]))[0][MOST_A_SECOND:] == [4]


async def test_only_the_owner_shows_the_rules_on_the_tv_or_else_to_everyone(server):
    async def shown(sender, on, *phones):
        await sender.send(type="show-rules", on=on)
        await sync(sender, *phones)
        return [[m["on"] for m in each.messages if m["type"] == "rules-shown"] for each in phones]

    ada, ben = await server.room("Ada", "Ben")
    assert await shown(ben, True, ada, ben) == [[], []]
    assert any(message["type"] == "refusal" for message in ben.messages)
    assert await shown(ada, True, ada, ben) == [[True], [True]]
    tv = await server.phone(ada.code, tv=True)
    assert await shown(ada, False, ada, ben, tv) == [[True, False], [True], [False]]
