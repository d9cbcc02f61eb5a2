"""What the owner chooses in the lobby. It carries over from game to game."""

from typing import Literal

from picknight.engine import Millis, PlayerId, Value
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.variant import Variant
from picknight.games.pick_n_choose.setup import Style

GameId = Literal["pick-n-choose", "pick-and-pass"]
Place = Literal["together", "apart"]
Shortage = Literal["reshuffle", "top-up"]

MAX_MEMBERS = 50
MAX_JOINS = 1_000
MAX_DEVICES = 300
MAX_NAME = 24
MAX_GUEST_WORDS = 10
MAX_DECKS = 10


class Settings(Value, frozen=True):
    """`seats` is the size of a lone draft table; `bots` take its empty seats, in order.

    `language` is that of the guests' own words. `shortage` is what happens when the decks run out.
    """

    game: GameId = "pick-n-choose"
    team_names: tuple[str, str] = ("Owls", "Foxes")
    youngest: PlayerId | None = None
    neutral: PlayerId | None = None
    place: Place = "together"
    style: Style = Style()
    builtin_deck: bool = True
    guest_words: bool = False
    language: str = "en"
    shortage: Shortage = "reshuffle"
    variant: Variant = Variant()
    seats: int = 3
    bots: tuple[BotName, ...] = ("greedy",)
    pick_time: Millis | None = None
