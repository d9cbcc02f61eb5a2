"""What the owner chooses in the lobby. It carries over from game to game."""

from picknight.engine import Value
from picknight.room.placeholders import GameId

MAX_MEMBERS = 50
MAX_JOINS = 1_000
MAX_DEVICES = 300
MAX_NAME = 24
TEAM_NAMES = ("Owls", "Foxes", "Bears", "Hares")
MAX_TEAMS = len(TEAM_NAMES)


class Settings(Value, frozen=True):
    """Each game adds its own. In a `classroom`, names and the controls stay with the owner.

    There is one of `team_names` for each of the `teams`.
    A `classroom` masks rude words whatever `mask_rude` says.
    """

    game: GameId
    team_names: tuple[str, ...] = TEAM_NAMES[:2]
    classroom: bool = False
    teams: int = 2
    mask_rude: bool = True
