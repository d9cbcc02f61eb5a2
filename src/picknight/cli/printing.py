"""`picknight print`: a game as a print-and-play PDF."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from picknight.errors import BadInput
from picknight.files import write_whole
from picknight.games.pick_and_pass.cli.simulate import Settings
from picknight.games.pick_n_choose.cli.deck import read_file

if TYPE_CHECKING:
    from picknight.games.pick_n_choose.decks import Deck


def print_game(
    game: Annotated[str, typer.Argument(help="pick-n-choose or pick-and-pass.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The PDF to write.", readable=False)],
    deck: Annotated[
        Path | None,
        typer.Option(help="Your own words, in place of the built-in deck.", readable=False),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    backs: Annotated[
        bool, typer.Option("--backs", help="Add card backs, for two-sided printing.")
    ] = False,
    settings: Settings = None,
) -> None:
    """Make a PDF of a game's cards and rules, to print and play without screens."""
    from picknight.games.pick_and_pass.lab.settings import read_settings
    from picknight.games.pick_and_pass.printing.pdf import pick_and_pass_pdf
    from picknight.games.pick_n_choose.printing.pdf import pick_n_choose_pdf
    from picknight.printing.typesetting import Paper

    # The library refuses any other paper.
    size = cast(Paper, paper.lower())
    match game.lower():
        case "pick-n-choose" if settings:
            raise BadInput("--set changes the rules of pick-and-pass only")
        case "pick-n-choose":
            pdf = pick_n_choose_pdf(_deck(deck, out), size, backs)
        case "pick-and-pass" if deck:
            raise BadInput("--deck gives the words of pick-n-choose only")
        case "pick-and-pass":
            pdf = pick_and_pass_pdf(read_settings(settings or ()), size, backs)
        case _:
            raise BadInput(f"the game must be pick-n-choose or pick-and-pass, not {game!r}")
    write_whole(out, pdf)
    sides = "two-sided, flipped on the long edge" if backs else "one-sided"
    typer.echo(f"Wrote {out}. Print it at actual size, {sides}.", err=True)


def _deck(file: Path | None, out: Path) -> "Deck":
    from picknight.games.pick_n_choose.decks import builtin

    if file is None:
        return builtin()
    reading = read_file(file)
    if file.resolve() == out.resolve():
        raise BadInput("the PDF would replace the deck: give -o another name")
    for note in reading.notes:
        typer.echo(f"{note.kind}: {note}", err=True)
    return reading.deck
