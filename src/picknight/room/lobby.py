"""Between games: teams, settings, and each game's own commands."""

from collections.abc import Iterator
from typing import Any, assert_never

from msgspec import UNSET
from msgspec.structs import asdict, replace

from picknight.engine import Refused
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room import teams
from picknight.room.applying import apply
from picknight.room.inputs import Inputs
from picknight.room.masking import masked
from picknight.room.membership import free_name
from picknight.room.settings import Settings
from picknight.room.state import Device, Room


def decide(
    room: Room, device: Device, command: c.SetUpCommand, inputs: Inputs
) -> list[e.RoomEvent]:
    if room.running:
        raise Refused("game-running", "that can be changed between games")
    match command:
        case c.LobbyCommand():
            [game] = [g for g in room.games if isinstance(command, g.lobby.commands)]
            return game.lobby.decide(room, device, command, inputs)
        case c.SetTeam(player, team):
            room.require_owner(device, unless_holding=player)
            if team >= room.settings.teams:
                raise Refused("no-such-team", f"there are only {room.settings.teams} teams")
            return [e.TeamSet(room.member(player).id, team)]
        case c.ShuffleTeams():
            room.require_owner(device)
            order = inputs.random.sample(room.playing, len(room.playing))
            count = room.settings.teams
            return [e.TeamSet(member.id, place % count) for place, member in enumerate(order)]
        case c.ChangeSettings():
            room.require_owner(device)
            settings = _changed(room, command)
            renames = _names_masked(replace(room, settings=settings))
            return [e.SettingsChanged(settings), *teams.regroup(room, settings.teams), *renames]
        case _:
            assert_never(command)


def _changed(room: Room, command: c.ChangeSettings) -> Settings:
    changes: dict[str, Any] = {k: v for k, v in asdict(command).items() if v is not UNSET}
    typed, count = changes.get("team_names", ()), changes.get("teams", room.settings.teams)
    if len(typed) > count:
        raise Refused("no-such-team", f"there are only {count} teams")
    for game in room.games:
        changes = game.lobby.check_settings(room, changes)
    changes.pop("team_names", None)
    # The names are masked as the new settings say.
    room = replace(room, settings=replace(room.settings, **changes))
    return replace(room.settings, team_names=teams.team_names(room, typed, count))


def _names_masked(room: Room) -> Iterator[e.MemberRenamed]:
    """Names that were given while masking was off, or in another language."""
    for member in room.present:
        if (name := masked(room, member.name)) != member.name:
            yield (renamed := e.MemberRenamed(member.id, free_name(room, name, member.id)))
            room = apply(room, renamed)
