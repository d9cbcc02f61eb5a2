"""The `picknight` command."""

import io
import sys

import typer

from picknight.cli.backup import backup, restore
from picknight.cli.printing import print_game
from picknight.cli.replay import replay
from picknight.cli.serve import serve
from picknight.errors import BadInput
from picknight.games import GAMES

app = typer.Typer(
    help="A game-night server: Pick 'N' Choose and Pick-and-pass, played on phones.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals would print tokens and secret words.
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(replay)
app.command("print")(print_game)
app.command()(backup)
app.command()(restore)
for game in GAMES:
    game.add_commands(app)


@app.callback()
def picknight(context: typer.Context) -> None:
    # Every command finds the list of games here.
    context.obj = GAMES


def main() -> None:
    # Redirected output on Windows has an encoding that lacks most alphabets.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(app(prog_name="picknight", standalone_mode=False) or 0)
    except BadInput as error:
        typer.echo(f"picknight: {error}", err=True)
        sys.exit(1)
    except typer.TyperException as error:
        # With no arguments there is no message: the help has been printed.
        if message := " ".join(error.format_message().split()):
            typer.echo(f"picknight: {message} (--help shows the usage)", err=True)
        sys.exit(error.exit_code)
