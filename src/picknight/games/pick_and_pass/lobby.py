"""The draft's settings, and who sits at which table."""

from itertools import count
from math import ceil
from random import Random
from typing import Annotated, Any, cast

from msgspec import Meta

from picknight.engine import Millis, PlayerId, Refused, Value
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.rules import deal
from picknight.games.pick_and_pass.variant import Variant
from picknight.room.events import SeatedBot
from picknight.room.game import Lobby, Seating
from picknight.room.inputs import Inputs
from picknight.room.names import told_apart
from picknight.room.state import Room

ID = "pick-and-pass"
BOT_PLAYER_NAMES: dict[BotName, str] = {
    "random": "Dizzy",
    "greedy": "Gobbler",
    "planner": "Plotter",
    "expert": "Maestro",
}


class DraftSettings(Value, frozen=True):
    """`seats` is the size of a lone table; `bots` take its empty seats, in order."""

    variant: Variant = Variant()
    seats: Annotated[int, Meta(ge=3, le=4)] = 3
    bots: Annotated[tuple[BotName, ...], Meta(min_length=1, max_length=7)] = ("greedy",)
    pick_time: Annotated[Millis, Meta(ge=5_000, le=600_000)] | None = None


class TablePlan(Value, frozen=True):
    people: tuple[PlayerId, ...]
    bots: int


class DraftLobbyFields(Value, frozen=True):
    tables: tuple[TablePlan, ...]


def settings_of(room: Room) -> DraftSettings:
    return cast(DraftSettings, room.settings)


class DraftLobby(Lobby):
    settings = DraftSettings
    fields_type = DraftLobbyFields

    def check_settings(self, room: Room, changes: dict[str, Any]) -> dict[str, Any]:
        if variant := changes.get("variant"):
            for players in variant.table_sizes():
                variant.check(players)
        return changes

    def fields(self, room: Room, inputs: Inputs) -> DraftLobbyFields:
        return DraftLobbyFields(tables(room) if room.settings.game == ID else ())


def tables(room: Room) -> tuple[TablePlan, ...]:
    """As few tables as will seat everyone, with bots only where a table would be too small."""
    people = [member.id for member in sorted(room.playing, key=lambda m: m.device or 0)]
    settings = settings_of(room)
    sizes = settings.variant.table_sizes()
    needed = ceil(len(people) / max(sizes))
    least = settings.seats if needed == 1 and settings.seats in sizes else min(sizes)
    plans = []
    for table in range(needed):
        seated = people[len(people) * table // needed : len(people) * (table + 1) // needed]
        plans.append(TablePlan(tuple(seated), max(0, least - len(seated))))
    return tuple(plans)


def seat(room: Room, now: Millis, chance: Random) -> Seating:
    if not room.playing:
        raise Refused("too-few-players", "somebody has to take a seat first", least=1)
    settings, ids = settings_of(room), count(room.last_player + 1)
    bots: list[SeatedBot] = []
    openings = []
    for plan in tables(room):
        players = list(plan.people)
        for place in range(plan.bots):
            kind = settings.bots[min(place, len(settings.bots) - 1)]
            taken = [*(member.name for member in room.present), *(bot.name for bot in bots)]
            bots.append(SeatedBot(next(ids), told_apart(BOT_PLAYER_NAMES[kind], taken), kind))
            players.append(bots[-1].player)
        openings.append(deal(players, settings.variant, now, chance, settings.pick_time))
    return Seating(tuple(openings), tuple(bots))
