"""Lowest wins, as it is handed to the platform."""

from collections.abc import Mapping
from functools import reduce
from random import Random
from typing import Annotated, cast

from msgspec import Meta

from picknight.engine import Actor, Millis, PlayerId, Refused, Value
from picknight.room.events import Played, RoomEvent
from picknight.room.game import Game, GameTypes, Lobby, Replayed, Seating
from picknight.room.inputs import Inputs
from picknight.room.state import Match, Room
from tests.example.lowest_wins import rules
from tests.example.lowest_wins.rules import Numbers, Table


class LowestSettings(Value, frozen=True):
    lowest_rounds: Annotated[int, Meta(ge=1, le=9)] = 3


class LowestLobby(Lobby):
    settings = LowestSettings


class LowestRecord(Value, frozen=True, tag_field="game", tag="lowest-wins"):
    format: int
    players: tuple[str, ...]
    rounds: tuple[Numbers, ...]


class LowestWins(Game):
    id = "lowest-wins"
    rules = rules
    types = GameTypes(
        opening=rules.ChoosersSeated,
        move=rules.ChooseNumber,
        event=rules.Event,
        view=rules.LowestView,
        record=LowestRecord,
    )
    lobby = LowestLobby()

    def seat(self, room: Room, now: Millis, inputs: Inputs) -> Seating:
        players = tuple(member.id for member in room.playing)
        if len(players) < 2:
            raise Refused("too-few-players", "Lowest wins needs 2 players", least=2)
        rounds = cast(LowestSettings, room.settings).lowest_rounds
        return Seating((rules.ChoosersSeated(players, rounds, now),))

    def stepped_out(
        self, room: Room, table: int, player: PlayerId, *, out: bool
    ) -> list[RoomEvent]:
        return [Played(table, rules.ChooserExcused(player, out))]

    def record(self, match: Match, state: Table, names: Mapping[PlayerId, str]) -> LowestRecord:
        return LowestRecord(1, tuple(names[player] for player in state.players), state.shown)

    def replay(self, sheet: LowestRecord) -> Replayed:
        seats = tuple(range(len(sheet.players)))
        state = rules.begin(rules.ChoosersSeated(seats, len(sheet.rounds), 0))
        for round, numbers in enumerate(sheet.rounds, 1):
            for seat, number in enumerate(numbers):
                if number is not None:
                    move = rules.ChooseNumber(round, number)
                    events = rules.decide(state, Actor.alone(seat), move, 0, Random(0))
                    state = reduce(rules.apply, events, state)
            if state.round == round:
                state = rules.apply(state, rules.NumbersShown(0))
        return Replayed(sheet.players, state.scores, rules.outcome(state))
