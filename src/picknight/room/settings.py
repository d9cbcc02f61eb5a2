"""What the owner chooses in the lobby. It carries over from game to game."""

from picknight.engine import Value
from picknight.room.placeholders import GameId

MAX_MEMBERS = 50
MAX_JOINS = 1_000
MAX_DEVICES = 300
MAX_NAME = 24


class Settings(Value, frozen=True):
    """Each game adds its own. In a `classroom`, names and the controls stay with the owner."""

    game: GameId
    team_names: tuple[str, str] = ("Owls", "Foxes")
    classroom: bool = False
