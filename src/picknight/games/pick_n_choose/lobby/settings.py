"""What the owner chooses for the word game."""

from typing import Annotated, Any, Literal, cast

from msgspec import Meta
from msgspec.structs import replace

from picknight.engine import PlayerId, Refused, Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity
from picknight.games.pick_n_choose.setup import Style
from picknight.room.state import Room

ID = "pick-n-choose"

Place = Literal["together", "apart"]
Shortage = Literal["reshuffle", "top-up"]


class PartySettings(Value, frozen=True):
    """`language` is that of the guests' words. `shortage` is what happens when decks run out."""

    youngest: PlayerId | None = None
    neutral: PlayerId | None = None
    place: Place = "together"
    style: Style = Style()
    builtin_deck: bool = True
    guest_words: bool = False
    language: str = "en"
    shortage: Shortage = "reshuffle"


class PartyChanges(Value, frozen=True):
    """The fields of `style` are changed one by one. A new `place` resets three of them."""

    youngest: PlayerId | None
    neutral: PlayerId | None
    place: Place
    activities: tuple[Activity, ...]
    props: bool
    typing: bool
    calls: bool
    builtin_deck: bool
    guest_words: bool
    language: Annotated[str, Meta(pattern=r"^[A-Za-z-]{2,12}\Z")]
    shortage: Shortage


def settings_of(room: Room) -> PartySettings:
    return cast(PartySettings, room.settings)


def checked(room: Room, given: dict[str, Any]) -> dict[str, Any]:
    changes, settings = dict(given), settings_of(room)
    style = settings.style
    if changes.get("place", settings.place) != settings.place:
        apart = changes["place"] == "apart"
        style = replace(style, props=False, typing=apart, calls=apart)
    if "activities" in changes:
        changes["activities"] = tuple(a for a in ACTIVITIES if a in changes["activities"])
        if not changes["activities"]:
            raise Refused("no-activities", "leave at least one activity switched on")
    for role in ("youngest", "neutral"):
        if changes.get(role) is not None:
            room.member(changes[role])
    style = replace(style, **{f: changes.pop(f) for f in style.__struct_fields__ if f in changes})
    return changes | {"style": style}
