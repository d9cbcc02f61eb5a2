"""Who may send a reaction, and who is shown it. Reactions bypass the rules, and are not stored."""

from collections.abc import Collection
from typing import Literal

from picknight.room.state import Device, Room

Reaction = Literal["laugh", "wow", "love", "groan"]


def may_react(room: Room, device: Device) -> bool:
    if (match := room.match) is None or device.tv or device.only_asking or len(room.devices) == 1:
        return False
    # A teacher could stop a class from flooding the projector only by muting each pupil.
    if room.settings.classroom or room.is_muted(device):
        return False
    return not any(
        match.game.could_hint(match.tables[table], seat)
        for seat in device.seats
        if (table := match.table_of(seat)) is not None
    )


def audience(room: Room, sender: int, online: Collection[int]) -> set[int]:
    """The TVs and the sender or, with no TV on, everyone."""
    tvs = {number for number, device in room.devices.items() if device.tv and number in online}
    return {*tvs, sender} if tvs else set(room.devices)
