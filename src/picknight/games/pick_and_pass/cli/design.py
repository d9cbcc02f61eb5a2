"""`picknight design`: boardgameBuilder files."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from picknight.engine import Refused
from picknight.errors import BadInput
from picknight.files import read_up_to, write_whole
from picknight.games.pick_and_pass.cli.simulate import Settings

if TYPE_CHECKING:
    from picknight.games.pick_and_pass.designs.reading import Design
    from picknight.games.pick_and_pass.designs.steps import Step

design_app = typer.Typer(help="Open and save boardgameBuilder files.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(help="A game file or a saved canvas.", readable=False)]
Out = Annotated[Path, typer.Option("--out", "-o", help="The file to write.", readable=False)]


@design_app.command()
def show(
    file: File, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False
) -> None:
    """Show a design as a rules sheet, and say whether it can be played."""
    import msgspec

    from picknight.games.pick_and_pass.designs.reading import read_design

    design = read_design(_read(file))
    if as_json:
        typer.echo(msgspec.json.encode(design))
    else:
        typer.echo("\n".join(map(_wrapped, _sheet(design))))


@design_app.command()
def save(file: File, out: Out, settings: Settings = None) -> None:
    """Save a design so that boardgameBuilder opens it. With --set, its steps are rewritten."""
    from picknight.games.pick_and_pass.designs.reading import read_design
    from picknight.games.pick_and_pass.designs.writing import save_design
    from picknight.games.pick_and_pass.lab.settings import STANDARD, read_settings

    data = _read(file)
    design = read_design(data)
    variant = read_settings(settings, design.variant or STANDARD) if settings else None
    write_whole(out, save_design(data, variant).encode())
    for warning in design.warnings:
        typer.echo(_wrapped(f"Note: {warning}"), err=True)


@design_app.command()
def export(
    context: typer.Context,
    game: Annotated[str, typer.Argument(help="Which game.")],
    out: Out,
    settings: Settings = None,
) -> None:
    """Write a built-in game as a boardgameBuilder file."""
    from picknight.games.pick_and_pass.designs.exporting import (
        describe,
        export_described,
        export_pick_and_pass,
    )
    from picknight.games.pick_and_pass.lab.settings import read_settings

    if game == "pick-and-pass":
        write_whole(out, export_pick_and_pass(read_settings(settings or ())).encode())
        return
    try:
        described = describe(context.obj, game)
    except Refused as refusal:
        raise typer.BadParameter(refusal.message) from None
    if settings:
        raise BadInput("--set changes the rules of pick-and-pass only")
    write_whole(out, export_described(described).encode())


def _read(file: Path) -> bytes:
    from picknight.games.pick_and_pass.designs.sheet import MOST_BYTES

    return read_up_to(file, MOST_BYTES)


def _sheet(design: "Design") -> Iterator[str]:
    yield from (design.title, "=" * min(len(design.title), 80))
    yield from (": ".join(filter(None, (row.label, row.text))) for row in design.credits)
    yield from ("", *design.introduction.splitlines())
    for section in design.sections:
        if section.role not in ("blocks", "feelings"):
            yield from _part(section.title, section.text.splitlines())
    yield from _part("Feelings", [f"- {feeling}" for feeling in design.feelings])
    yield from _part(
        "Blocks",
        [f"- {g.name}: {'; '.join(block.name for block in g.blocks)}" for g in design.groups],
    )
    yield from _part("In Picknight", [design.verdict])
    yield from _part("The rules that will be played", _numbered(design.played_steps))
    yield from _part("Notes", [f"- {warning}" for warning in design.warnings])


def _part(title: str, lines: Sequence[str]) -> list[str]:
    return ["", title, "-" * min(len(title), 80), *lines] if lines else []


def _numbered(steps: Sequence["Step"]) -> list[str]:
    return [f"{place}. {step.title}. {step.text}" for place, step in enumerate(steps, 1)]


def _wrapped(line: str) -> str:
    # A file's control characters could drive the terminal.
    safe = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line)
    marker = re.match(r"(- |\d+\. )?", safe)
    return textwrap.fill(safe, 100, subsequent_indent=" " * (marker.end() if marker else 0))
