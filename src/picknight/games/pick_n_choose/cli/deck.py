"""`picknight deck`: look at a deck of word cards, and at how its prices have fared."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
import typer

from picknight.errors import BadInput
from picknight.files import data_folder, read_up_to, write_whole
from picknight.games.pick_n_choose.packs import PACKS, PackId
from picknight.options import Data, Database
from picknight.store import DATABASE_FILE

if TYPE_CHECKING:
    from picknight.games.pick_n_choose.decks import Choices, Reading
    from picknight.games.pick_n_choose.decks.prices import PriceReport

deck_app = typer.Typer(help="Look at a deck of word cards.", no_args_is_help=True)

_WORD_COLUMN = 28


@deck_app.command()
def show(
    file: Annotated[
        Path | None,
        typer.Argument(help="A list, table, workbook or JSON file. Without one: a built-in pack."),
    ] = None,
    pack: Annotated[
        str | None, typer.Option(metavar="ID", help=f"A built-in pack: {', '.join(PACKS)}.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    language: Annotated[
        str | None, typer.Option(help="The words' language, such as de, if the file states none.")
    ] = None,
    layout: Annotated[
        Literal["table", "list", "lines"] | None,
        typer.Option(help="A card is a row of a table, each item of a list, or a whole line."),
    ] = None,
    header: Annotated[
        bool | None, typer.Option(help="Whether the first row is headings, and not a card.")
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(
            metavar="ROLE,...",
            help="Each column's role, from the left: word, question, accept, forbidden, price "
            "or ignore.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="A text file's encoding, such as cp1254.")
    ] = None,
) -> None:
    """Show a deck's cards, and each row that was merged, skipped or doubtful.

    Whatever the options leave open is guessed, and the last lines say how the file was read.
    """
    from picknight.games.pick_n_choose.decks import Choices, Reading, builtin

    roles = tuple(role.strip() for role in columns.split(",")) if columns else None
    choices = Choices(layout, header, roles, encoding)
    if file is None:
        reading = Reading(builtin("standard" if pack is None else _pack_id(pack)), ())
    elif pack is None:
        reading = read_file(file, language, choices)
    else:
        raise BadInput("Give a file or --pack, not both.")
    typer.echo(_json(reading) if as_json else _listing(reading))


def _pack_id(typed: str) -> PackId:
    for id in PACKS:
        if id == typed.lower():
            return id
    raise BadInput(f"There is no pack {typed!r}. Choose from {', '.join(PACKS)}.")


@deck_app.command()
def template(
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="The .xlsx or .csv file to write.")
    ],
) -> None:
    """Write a spreadsheet with a deck's columns and three example cards, to type over."""
    from picknight.games.pick_n_choose.decks.writing import write_template

    write_whole(out, write_template(_file_type(out)))
    typer.echo(f"Wrote {typer.format_filename(out)}.", err=True)


def _file_type(out: Path) -> Literal["xlsx", "csv"]:
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise BadInput("The name after -o must end in .xlsx or .csv.")
    return "csv" if out.suffix.lower() == ".csv" else "xlsx"


@deck_app.command()
def prices(
    data: Data = None,
    database: Database = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    apply: Annotated[
        bool, typer.Option("--apply", help="Use the suggested prices from the next start.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Go back to the printed prices from the next start.")
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out",
            "-o",
            metavar="FILE",
            help="Write the deck at the suggested prices: .xlsx or .csv.",
        ),
    ] = None,
) -> None:
    """Show which built-in cards are too easy, too hard or always passed, and suggest prices."""
    import asyncio

    if apply and reset:
        raise BadInput("Give --apply or --reset, not both.")
    if out is not None:
        _file_type(out)
    folder = data_folder(data)
    if not database and not (folder / DATABASE_FILE).is_file():
        where = typer.format_filename(folder)
        raise BadInput(f"No games are stored in {where}. Give the server's --data or --database.")
    report = asyncio.run(_reprice(folder, database, out, apply=apply, reset=reset))
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(report)))
        return
    lines = _price_listing(report)
    if out is not None:
        lines.append(f"Wrote the deck at the suggested prices to {typer.format_filename(out)}.")
    if apply or reset:
        chosen = "suggested" if apply else "printed"
        lines.append(f"The server will use the {chosen} prices from its next start.")
    elif report.changes:
        lines.append("--apply takes the suggestions, and --reset goes back to the printed prices.")
    typer.echo("\n".join(lines))


async def _reprice(
    folder: Path, database: str | None, out: Path | None, *, apply: bool, reset: bool
) -> "PriceReport":
    """The report as it stands after any change."""
    from picknight.games.pick_n_choose.decks import builtin, trial_store, write_deck
    from picknight.games.pick_n_choose.decks.kept import read_turns
    from picknight.games.pick_n_choose.decks.prices import price_report, suggestions
    from picknight.store import open_log
    from picknight.store.log import Unavailable

    printed = builtin().cards
    log = await open_log(folder, database)
    try:
        turns = read_turns(await trial_store.recorded_turns(log, trial_store.BUILTIN))
        learnt = suggestions(price_report(printed, printed, turns))
        if out is not None:
            deck = trial_store.builtin_at(learnt)
            write_whole(out, write_deck(deck, _file_type(out)))
        if apply or reset:
            await trial_store.set_builtin_prices(log, learnt if apply else {})
        return price_report(printed, (await trial_store.priced_builtin(log)).cards, turns)
    except Unavailable as error:
        raise BadInput(str(error)) from None
    finally:
        await log.close()


def _price_listing(report: "PriceReport") -> list[str]:
    row = "{:<20} {:<10} {:<9} {:>5} {:>7} {:>6} {:>7} {:>7} {:>5} {:>9}".format
    lines = [
        row(
            card.word,
            line.activity,
            (line.verdict or "").replace("-", " "),
            *(line.tries, line.guessed, line.stolen, "-" if line.seconds is None else line.seconds),
            *(line.printed, line.price, line.suggested),
        )
        for card in report.cards
        for line in card.lines
    ]
    if lines:
        headings = "word activity verdict tries guessed stolen seconds printed now suggested"
        lines = [row(*headings.split()), *lines, ""]
    for card in report.cards:
        if card.always_passed:
            lines.append(f"Always passed: {card.word} ({card.passed} of {card.seen} times)")
    lines.append(
        f"Turns recorded: {report.turns:,}. Cards seen: {report.cards_seen}. "
        f"Prices to change: {report.changes}. Prices changed so far: {report.applied}."
    )
    if not report.cards:
        lines.append(f"Nothing stands out. A price needs {report.enough} tries or more to move.")
    return lines


def read_file(
    file: Path, language: str | None = None, choices: "Choices | None" = None
) -> "Reading":
    """Reads a deck named on the command line. An error names the file."""
    from picknight.games.pick_n_choose.decks import MAX_BYTES, Choices, read_deck
    from picknight.games.pick_n_choose.decks.limits import printable

    data = read_up_to(file, MAX_BYTES)
    try:
        return read_deck(data, file.name, language, choices or Choices())
    except BadInput as error:
        raise BadInput(f"{printable(str(file))}: {error}") from None


def _json(reading: "Reading") -> str:
    deck = reading.deck
    cards = [
        {
            "word": card.word,
            "question": card.question,
            "points": card.points,
            "accept": card.accept,
            "forbidden": card.forbidden,
            "language": card.language,
        }
        for card in deck.cards
    ]
    warnings, notes = list(map(str, reading.notes)), msgspec.to_builtins(reading.notes)
    return json.dumps(
        {
            "title": deck.title,
            "language": deck.language,
            "cards": cards,
            "warnings": warnings,
            "notes": notes,
        }
    )


def _listing(reading: "Reading") -> str:
    from rich.cells import cell_len

    from picknight.games.pick_n_choose.cards import ACTIVITIES

    deck = reading.deck
    width = min(_WORD_COLUMN, max(len("word"), *(cell_len(card.word) for card in deck.cards)))
    lines = [f"{'word':<{width}} {' '.join(ACTIVITIES)}"]
    for card in deck.cards:
        prices = " ".join(f"{card.points.get(name, '-'):>{len(name)}}" for name in ACTIVITIES)
        room = width - cell_len(card.word)
        lines.append(card.word + (" " * room if room >= 0 else "\n" + " " * width) + f" {prices}")
        details = {
            "question": card.question,
            "also": ", ".join(card.accept),
            "forbidden": ", ".join(card.forbidden),
        }
        lines += [f"    {label}: {text}" for label, text in details.items() if text]
    count = f"{len(deck.cards):,} card{'s' * (len(deck.cards) != 1)}"
    lines += ["", f"{deck.title} ({deck.language}): {count}"]
    if read := reading.arrangement:
        flags = [f"--layout {read.layout}", "--header" if read.header else "--no-header"]
        if read.layout == "table":
            flags.append(f"--columns {','.join(column.role for column in read.columns)}")
        if reading.encoding:
            flags.append(f"--encoding {reading.encoding}")
        lines.append(f"Read as: {' '.join(flags)}")
    lines += [f"{note.kind:<8}  {note}" for note in reading.notes]
    return "\n".join(lines)
