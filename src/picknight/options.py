"""The options that name a database, which commands of the platform and of games share."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", envvar="PICKNIGHT_DATA", help="The data folder, if not the usual one."
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="PICKNIGHT_DATABASE", help="PostgreSQL, instead of the data folder."
    ),
]
