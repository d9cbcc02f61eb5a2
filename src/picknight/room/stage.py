"""Who may touch which surface, and who may be on a call. That traffic bypasses the rules."""

from picknight.engine import Value
from picknight.room.game import Medium
from picknight.room.state import Room


class Stage(Value, frozen=True):
    """The performer's device, and the surface or call that they perform on."""

    device: int
    surface: str | None
    call: tuple[Medium, ...]


def surface_id(game: int, name: str) -> str:
    """A game names its surfaces, and its number keeps them apart from other games'."""
    return f"{game}-{name}"


def stage(room: Room) -> Stage | None:
    if (match := room.match) is None or (on := match.game.performance(match.tables[0])) is None:
        return None
    if (member := room.members.get(on.player)) is None or member.device is None:
        return None
    surface = surface_id(match.number, on.surface) if on.surface and not room.paused else None
    return Stage(member.device, surface, on.call)


def turn_surfaces(room: Room) -> list[str]:
    """The surfaces in play, which are those that can be watched."""
    if (match := room.match) is None:
        return []
    return [surface_id(match.number, name) for name in match.game.surfaces(match.tables[0])]


def made_on(room: Room, device: int) -> list[str]:
    """This game's surfaces that the device's players performed on, and may still owe edits to."""
    if (match := room.match) is None or device not in room.devices:
        return []
    seats, makers = set(room.devices[device].seats), match.game.makers(match.tables[0])
    return [surface_id(match.number, name) for name, who in makers.items() if seats & set(who)]
