"""Names for what only the games can fill in. `GameList.complete` puts their types in place."""

from typing import Annotated, Any

GameId = Annotated[str, "the id of a game"]
GameMove = Annotated[Any, "a move in any game"]
GameOpening = Annotated[Any, "the first event of any game's table"]
GameEvent = Annotated[Any, "a later event of any game's table"]
GameView = Annotated[Any, "any game's view of a table"]
GameProgress = Annotated[Any, "any game's summary of a table"]
GameRecord = Annotated[Any, "any game's record"]
