"""`picknight partner`."""

import json
import os
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from picknight.errors import BadInput
from picknight.files import read_up_to

MAX_FILE = 20 * 2**20

partner_app = typer.Typer(help="Try the bot that plays as a teammate.", no_args_is_help=True)


@partner_app.command()
def guess(
    pictures: Annotated[list[Path], Argument(metavar="PICTURE.png...", show_default=False)],
    material: Annotated[
        Literal["drawing", "clay", "wire"], Option(help="What the pictures show.")
    ] = "drawing",
    model: Annotated[
        Path | None,
        Option(
            "--partner-model",
            envvar="PICKNIGHT_PARTNER_MODEL",
            metavar="FOLDER",
            help="A local copy of the model, in place of the download.",
        ),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each file.")] = False,
) -> None:
    """Guess five words of the standard pack for each picture, the best first.

    It needs the extra `partner`. The first run downloads the model and studies the words.
    """
    from rich.console import Console
    from rich.progress import Progress

    from picknight.games.pick_n_choose.partner.guessing import IDEAS, best_first
    from picknight.games.pick_n_choose.partner.knowledge import words_of
    from picknight.games.pick_n_choose.partner.sight import installing, ranking
    from picknight.games.pick_n_choose.partner.sight.prompts import PROMPTS

    installing.require_extra()
    # A server leaves half of the cores to its rooms, but here nothing else is waiting.
    os.environ.setdefault("OMP_NUM_THREADS", str(min(4, os.cpu_count() or 1)))
    # Before the model loads, which takes a while.
    for path in pictures:
        _check(path)
    folder = installing.local_copy(model) if model else installing.download()
    words, prompts, console = words_of(["standard"]), PROMPTS[material], Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Studying the words", total=len(prompts) * len(words))
        for count, prompt in enumerate(prompts, 1):
            while left := ranking.study(folder, prompt, words):
                progress.update(bar, completed=count * len(words) - left)
    for path in pictures:
        scores = ranking.likeness(folder, words, material, read_up_to(path, MAX_FILE))
        guesses = best_first(scores)[:IDEAS]
        line = json.dumps({"file": str(path), "guesses": guesses})
        print(line if as_json else f"{path}: {', '.join(guesses)}", flush=True)


def _check(path: Path) -> None:
    from picknight.games.pick_n_choose.partner.sight.pictures import pixels

    if len(data := read_up_to(path, MAX_FILE)) > MAX_FILE:
        raise BadInput(f"{path}: a picture has at most {MAX_FILE // 2**20} MB")
    try:
        square = pixels(data, 1)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    if square is None:
        raise BadInput(f"{path}: this picture is blank")
