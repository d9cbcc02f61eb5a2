"""Pick-and-pass, as it is handed to the platform."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from picknight.engine import Millis, PlayerId, Value
from picknight.games import pick_and_pass
from picknight.games.pick_and_pass import lobby, record
from picknight.games.pick_and_pass.bots import in_rooms
from picknight.games.pick_and_pass.messages import Event, HandsDealt, Move
from picknight.games.pick_and_pass.progress import TableProgress, progress_of
from picknight.games.pick_and_pass.record import DraftRecord
from picknight.games.pick_and_pass.rules import end_early
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.views import DraftView
from picknight.room.events import Played
from picknight.room.game import Game, GameTypes, Replayed, Seating
from picknight.room.inputs import Inputs
from picknight.room.state import Match, Room

if TYPE_CHECKING:
    from aiohttp.web import Application
    from typer import Typer

    from picknight.printing.orders import Printer


class PickAndPass(Game):
    id = lobby.ID
    rules = pick_and_pass
    types = GameTypes(
        opening=HandsDealt,
        move=Move,
        event=Event,
        view=DraftView,
        record=DraftRecord,
        progress=TableProgress,
    )
    lobby = lobby.DraftLobby()
    bots = in_rooms

    def seat(self, room: Room, now: Millis, inputs: Inputs) -> Seating:
        return lobby.seat(room, now, inputs.random)

    def record(self, match: Match, state: Draft, names: Mapping[PlayerId, str]) -> DraftRecord:
        return record.write(state, names)

    def replay(self, sheet: DraftRecord) -> Replayed:
        draft = record.replay(sheet)
        scores = tuple(tally.points for tally in draft.tallies)
        return Replayed(sheet.players, scores, pick_and_pass.outcome(draft))

    def stand_in(self, room: Room) -> str:
        return lobby.settings_of(room).bots[0]

    def end_early(self, tables: Sequence[Draft], now: Millis) -> list[Played]:
        if all(draft.round == 1 and draft.scores is None for draft in tables):
            return []
        return [
            Played(n, end_early(draft)) for n, draft in enumerate(tables) if draft.scores is None
        ]

    def progress(self, tables: Sequence[Draft]) -> tuple[TableProgress, ...]:
        return tuple(map(progress_of, tables))

    def report(self, match: Match, state: Draft, names: Mapping[PlayerId, str]) -> Value:
        from picknight.games.pick_and_pass.report import report

        return report(state, names, [bot.player for bot in match.seated_bots])

    def add_routes(self, app: "Application") -> None:
        from picknight.games.pick_and_pass.routes import add_routes

        add_routes(app)

    def add_commands(self, cli: "Typer") -> None:
        from picknight.games.pick_and_pass.cli.design import design_app
        from picknight.games.pick_and_pass.cli.simulate import simulate

        cli.command()(simulate)
        cli.add_typer(design_app, name="design")

    def printer(self) -> "Printer":
        from picknight.games.pick_and_pass.printing.printer import DraftPrinter

        return DraftPrinter()

    def client_types(self) -> dict[str, object]:
        from picknight.games.pick_and_pass.routes.client_types import EXPORTED

        return EXPORTED
