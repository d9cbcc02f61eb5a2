"""The example game of docs/adding-a-game.md, in a list with the shipped ones."""

from picknight.games import GAMES as SHIPPED
from picknight.room.game_list import GameList
from tests.example.lowest_wins.game import LowestWins

GAMES = GameList(*SHIPPED, LowestWins())
