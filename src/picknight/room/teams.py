"""The lobby's teams. Everyone is on one, whether or not the next game has teams."""

from collections.abc import Sequence

from picknight.room import names
from picknight.room.events import TeamSet
from picknight.room.masking import masked
from picknight.room.settings import TEAM_NAMES
from picknight.room.state import Member, Room


def smallest_team(room: Room) -> int:
    teams = [member.team for member in room.playing]
    return min(range(room.settings.teams), key=teams.count)


def even_out(members: Sequence[Member], count: int) -> list[TeamSet]:
    """Move the latest arrivals until there are `count` teams that differ by one at most."""
    teams = [[member for member in members if member.team == team] for team in range(count)]
    movers = [member for member in members if member.team >= count]
    moves = []
    while movers or max(map(len, teams)) - min(map(len, teams)) > 1:
        mover = (movers or max(teams, key=len)).pop()
        smallest = min(range(count), key=lambda team: len(teams[team]))
        teams[smallest].append(mover)
        moves.append(TeamSet(mover.id, smallest))
    return moves


def regroup(room: Room, count: int) -> list[TeamSet]:
    """For a new number of teams. Even those who sit out or have left may come back to one."""
    if count == room.settings.teams:
        return []
    others = (m for m in room.members.values() if m.device is None or m.sitting_out)
    homeless = [TeamSet(m.id, m.team % count) for m in others if m.team >= count]
    return [*even_out(room.playing, count), *homeless]


def team_names(room: Room, typed: Sequence[str], count: int) -> tuple[str, ...]:
    """A name for each team: the one typed, or else the one it had, or else a ready-made one."""
    had = room.settings.team_names
    wanted = (*map(names.checked, typed), *(*had, *TEAM_NAMES[len(had) :])[len(typed) :])
    distinct: list[str] = []
    for name in wanted[:count]:
        distinct.append(names.told_apart(masked(room, name), distinct))
    return tuple(distinct)
