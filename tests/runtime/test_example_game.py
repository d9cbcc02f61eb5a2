"""A game that the platform has never heard of, on a real server."""

import pytest

from picknight.room.game_list import GameList
from tests.example import GAMES
from tests.example.lowest_wins.game import LowestWins
from tests.runtime.helpers import copy_database, move_to, sync


async def test_it_is_played_through_a_leaver_a_pause_and_a_kill(serve, tmp_path):
    server = await serve(games=GAMES)
    ada, ben, cy = await server.room("Ada", "Ben", "Cy", game="lowest-wins", lowest_rounds=2)
    await ada.do("start", game=1)
    await sync(ben, cy)
    for phone, number in ((ada, 1), (ben, 1), (cy, 4)):
        await phone.play("choose-number", round=1, number=number)
    await ben.play("choose-number", round=2, number=2)

    server = await serve(copy_database(server, tmp_path / "after"), games=GAMES)
    await move_to(server, ada, ben, cy)
    assert ada.room["match"]["paused"] == "outage"
    await cy.do("resume")
    await cy.do("remove", player=3)
    await ada.play("choose-number", round=2, number=3)

    assert ada.table["outcome"] == {"scores": [0, 1, 1], "winners": [1, 2], "reason": "most-points"}
    async with ada.get(f"api/rooms/{ada.code}/games/1/tables/0/record") as answer:
        assert (await answer.json())["rounds"] == [[1, 1, 4], [3, 2, None]]


async def test_it_is_not_in_the_shipped_lobby(server):
    (ada,) = await server.room("Ada")
    assert await ada.attempt("change-settings", game="lowest-wins") == "malformed"


def test_a_name_that_two_games_use_is_named():
    class Twin(LowestWins):
        id = "twin"

    with pytest.raises(TypeError, match="choose-number"):
        GameList(LowestWins(), Twin())
    with pytest.raises(TypeError, match="id lowest-wins"):
        GameList(LowestWins(), LowestWins())
