"""`picknight print`: a game as a print-and-play PDF."""

from pathlib import Path
from typing import Annotated, cast

import typer

from picknight.errors import BadInput
from picknight.files import write_whole


def print_game(
    context: typer.Context,
    game: Annotated[str, typer.Argument(help="Which game, by its id.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The PDF to write.", readable=False)],
    deck: Annotated[
        Path | None,
        typer.Option(help="Your own words, in place of the built-in deck.", readable=False),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    backs: Annotated[
        bool, typer.Option("--backs", help="Add card backs, for two-sided printing.")
    ] = False,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change a rule. Repeat it for more."),
    ] = None,
    leave_out: Annotated[
        bool, typer.Option("--leave-out", help="Leave out, and name, cards that cannot be printed.")
    ] = False,
) -> None:
    """Make a PDF of a game's cards and rules, to print and play without screens."""
    from picknight.printing.orders import PrintFlags, printers
    from picknight.printing.typesetting import Paper

    known = printers(context.obj)
    if game.lower() not in known:
        raise BadInput(f"the game must be {' or '.join(known)}, not {game!r}")
    # The library refuses any other paper.
    flags = PrintFlags(out, cast(Paper, paper.lower()), backs, deck, settings or (), leave_out)
    pdf = known[game.lower()].pdf(flags)
    write_whole(out, pdf)
    sides = "two-sided, flipped on the long edge" if backs else "one-sided"
    typer.echo(f"Wrote {out}. Print it at actual size, {sides}.", err=True)
