"""The lobby's teams. Everyone is on one, whether or not the next game has teams."""

from collections.abc import Sequence

from picknight.room.events import TeamSet
from picknight.room.state import Member, Room


def smaller_team(room: Room) -> int:
    teams = [member.team for member in room.playing]
    return int(teams.count(1) < teams.count(0))


def even_out(members: Sequence[Member]) -> list[TeamSet]:
    """Move the latest arrivals until the teams differ by one at most."""
    teams = [[member for member in members if member.team == team] for team in (0, 1)]
    smaller = int(len(teams[1]) < len(teams[0]))
    movers = (len(teams[1 - smaller]) - len(teams[smaller])) // 2
    return [TeamSet(member.id, smaller) for member in teams[1 - smaller][::-1][:movers]]
