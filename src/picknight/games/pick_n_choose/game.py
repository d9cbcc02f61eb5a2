"""Pick 'N' Choose, as it is handed to the platform."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from picknight.engine import Actor, Millis, PlayerId, Value
from picknight.games import pick_n_choose
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose import lines, record, replaying
from picknight.games.pick_n_choose.commands import CorrectCard, Move
from picknight.games.pick_n_choose.dealer import Dealer
from picknight.games.pick_n_choose.gallery import surface_name
from picknight.games.pick_n_choose.lobby import PartyLobby, partner, piles, seating, settings
from picknight.games.pick_n_choose.record import PartyRecord
from picknight.games.pick_n_choose.rules.looking_back import end_early
from picknight.games.pick_n_choose.state import Party, Performing, Stealing
from picknight.games.pick_n_choose.views import PartyView
from picknight.room.events import Played, RoomEvent, SatOut, TeamSet
from picknight.room.game import Game, GameTypes, Medium, Performance, Replayed, Seating, Side
from picknight.room.inputs import Inputs
from picknight.room.lines import Line, Unwanted
from picknight.room.state import Match, Room

if TYPE_CHECKING:
    from aiohttp.web import Application
    from typer import Typer

    from picknight.engine.description import Description
    from picknight.printing.orders import Printer
    from picknight.runtime.game_service import GameService
    from picknight.runtime.services import Services

_CALLS: dict[str | None, tuple[Medium, ...]] = {
    "mime": ("video",),
    "hum": ("audio",),
    "clown": ("video", "audio"),
}


class PickNChoose(Game):
    id = settings.ID
    rules = pick_n_choose
    types = GameTypes(
        opening=e.SidesFormed,
        move=Move,
        event=e.Event,
        view=PartyView,
        record=PartyRecord,
        chat=(e.Conferred, e.StealNoted, e.VoteCast, e.RevealSkipped),
        while_paused=(CorrectCard,),
    )
    lobby = PartyLobby()

    def seat(self, room: Room, now: Millis, inputs: Inputs) -> Seating:
        return Seating((seating.form_sides(room, inputs),), partner.seated(room))

    def record(self, match: Match, state: Party, names: Mapping[PlayerId, str]) -> PartyRecord:
        return record.write(state, names, match.team_names)

    def replay(self, sheet: PartyRecord) -> Replayed:
        party = replaying.replay(sheet)
        names = tuple(side.name for side in sheet.sides)
        return Replayed(names, party.scores, pick_n_choose.outcome(party))

    def chance(self, room: Room, inputs: Inputs) -> Dealer:
        assert room.match is not None
        return piles.dealer(room, inputs, room.match.tables[0].turn.host)

    def stepped_out(
        self, room: Room, table: int, player: PlayerId, *, out: bool
    ) -> list[RoomEvent]:
        return [Played(table, e.AbsenceMarked(player, out))]

    def waits_for_players(self, state: Party) -> bool:
        return isinstance(state.phase, Performing) and state.missing is not None

    def end_early(self, tables: Sequence[Party], now: Millis) -> list[Played]:
        return [Played(0, event) for event in end_early(tables[0], now)]

    def may_pause(self, room: Room, seats: Sequence[PlayerId]) -> bool:
        return room.match is not None and room.match.tables[0].host in seats

    def could_hint(self, state: Party, player: PlayerId) -> bool:
        return isinstance(state.phase, Performing | Stealing) and player in state.turn.hosts

    def screened(
        self, events: Sequence[e.Event], mask: Callable[[str], str], *, muted: bool
    ) -> list[e.Event]:
        return lines.screened(events, mask, muted)

    def lines(self, state: Party, viewer: Actor) -> Iterator[Line]:
        return lines.lines(state, viewer)

    def without(self, state: Party, unwanted: Unwanted) -> Party:
        return lines.without(state, unwanted)

    def room_events(self, state: Party, events: Sequence[e.Event]) -> Iterator[RoomEvent]:
        for event in events:
            if isinstance(event, e.SideJoined):
                yield TeamSet(event.player, state.teams[event.side])
                yield SatOut(event.player, False)

    def sides(self, state: Party) -> list[Side]:
        """Without those who left, who are no winners, unless the whole side did."""
        stayed = (state.in_play(side) if state.people(side) else side for side in state.sides)
        teams = zip(stayed, state.teams, strict=True)
        return [Side(side, team if state.neutral is None else None) for side, team in teams]

    def report(self, match: Match, state: Party, names: Mapping[PlayerId, str]) -> Value:
        from picknight.games.pick_n_choose.report import report

        return report(state, names)

    def performance(self, state: Party) -> Performance | None:
        if not isinstance(state.phase, Performing) or (card := state.phase.face_up) is None:
            return None
        if state.host is None:
            return None
        slot = state.turn.slots[card]
        return Performance(
            state.host,
            surface_name(state.turn, card) if state.material(slot) else None,
            _CALLS.get(slot.announced, ()) if state.style.calls else (),
        )

    def surfaces(self, state: Party) -> list[str]:
        slots = enumerate(state.turn.slots)
        return [surface_name(state.turn, card) for card, slot in slots if state.material(slot)]

    def makers(self, state: Party) -> dict[str, tuple[PlayerId, ...]]:
        return {
            surface_name(turn, card): turn.hosts
            for turn in state.turns
            for card, slot in enumerate(turn.slots)
            if state.material(slot)
        }

    def service(self, services: "Services") -> "GameService":
        from picknight.games.pick_n_choose.service import PartyService

        return PartyService(services)

    def add_routes(self, app: "Application") -> None:
        from picknight.games.pick_n_choose.routes import add_routes

        add_routes(app)

    def add_commands(self, cli: "Typer") -> None:
        from picknight.games.pick_n_choose.cli.deck import deck_app
        from picknight.games.pick_n_choose.cli.partner import partner_app

        cli.add_typer(deck_app, name="deck")
        cli.add_typer(partner_app, name="partner")

    def printer(self) -> "Printer":
        from picknight.games.pick_n_choose.printing.printer import PartyPrinter

        return PartyPrinter()

    def description(self) -> "Description":
        from picknight.games.pick_n_choose.description import DESCRIPTION

        return DESCRIPTION

    def client_types(self) -> dict[str, object]:
        from picknight.games.pick_n_choose.routes.client_types import EXPORTED

        return EXPORTED
