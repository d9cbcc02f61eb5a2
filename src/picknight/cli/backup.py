"""`picknight backup` and `picknight restore`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from picknight.files import data_folder
from picknight.options import Data, Database


def backup(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The new file to write.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every room and deck into one file. Safe during play."""
    from picknight.store.backup import back_up

    # So that being told to stop, as by Ctrl-C, removes the unfinished file.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        rooms = back_up(out, data_folder(data), database)
    finally:
        signal.signal(signal.SIGTERM, usual)
    typer.echo(f"Backed up {_rooms(rooms)} to {typer.format_filename(out)}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from picknight backup.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Fill an empty data folder or database from a backup."""
    from picknight.store.backup import restore

    rooms = restore(file, data_folder(data), database)
    target = "PostgreSQL" if database else typer.format_filename(data_folder(data))
    typer.echo(f"Restored {_rooms(rooms)} to {target}")


def _rooms(count: int) -> str:
    return "1 room" if count == 1 else f"{count:,} rooms"
