"""The one list of games. The first is a new room's."""

from picknight.games.pick_and_pass.game import PickAndPass
from picknight.games.pick_n_choose.game import PickNChoose
from picknight.room.game_list import GameList

GAMES = GameList(
    PickNChoose(),
    PickAndPass(),
)
