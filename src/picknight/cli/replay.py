"""`picknight replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from picknight import records
from picknight.engine.text import tidy
from picknight.errors import BadInput
from picknight.files import read_up_to
from picknight.room.game import Replayed
from picknight.room.game_list import GameList


def replay(
    context: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Game records.")],
    as_json: Annotated[bool, typer.Option("--json", help="A line of JSON for each file.")] = False,
) -> None:
    """Play game records through the rules, and give their scores."""
    refused = False
    for file in files:
        try:
            game = _replay_file(Path(file), context.obj)
        except BadInput as error:
            refused = True
            typer.echo(f"picknight: {file}: {error}", err=True)
            if as_json:
                typer.echo(json.dumps({"file": file, "error": str(error)}))
            continue
        result = {"finished": game.finished, "scores": game.scores, "winners": game.winners}
        typer.echo(json.dumps({"file": file, **result}) if as_json else f"{file}: {_told(game)}")
    raise typer.Exit(refused)


def _replay_file(path: Path, games: GameList) -> Replayed:
    return records.replay(games, read_up_to(path, records.MAX_BYTES))


def _told(game: Replayed) -> str:
    names = [tidy(name) for name in game.names]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))
    if not game.finished:
        return f"{scores}; unfinished"
    winners = " and ".join(names[winner] for winner in game.winners)
    return f"{scores}; won by {winners or 'nobody'}"
