"""What the owner chooses for the word game."""

from typing import Annotated, Any, Literal, cast

from msgspec import Meta
from msgspec.structs import replace

from picknight.engine import Millis, PlayerId, Refused, Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity
from picknight.games.pick_n_choose.packs import PackId
from picknight.games.pick_n_choose.setup import TURN_TIME, TURNS_EACH, Style, Turns, TurnTime
from picknight.room.settings import MAX_MEMBERS
from picknight.room.state import Room

ID = "pick-n-choose"

Place = Literal["together", "apart"]
Shortage = Literal["reshuffle", "top-up"]


class PartySettings(Value, frozen=True):
    """`language` is that of the guests' words. `shortage` is what happens when decks run out.

    `packs` are dealt while `builtin_deck` is on. `juniors` get the Junior pack when they host.
    """

    youngest: PlayerId | None = None
    neutral: PlayerId | None = None
    place: Place = "together"
    style: Style = Style()
    builtin_deck: bool = True
    guest_words: bool = False
    language: str = "en"
    shortage: Shortage = "reshuffle"
    packs: tuple[PackId, ...] = ("standard",)
    juniors: tuple[PlayerId, ...] = ()
    turns: int = TURNS_EACH
    turn_time: Millis | None = TURN_TIME
    partner: bool = False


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
    packs: Annotated[tuple[PackId, ...], Meta(max_length=50)]
    juniors: Annotated[tuple[PlayerId, ...], Meta(max_length=MAX_MEMBERS)]
    turns: Turns
    turn_time: TurnTime | None
    partner: bool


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
    if "packs" in changes:
        # No pack is the built-in deck switched off, which is how older clients say it.
        changes.setdefault("builtin_deck", bool(changes["packs"]))
        changes["packs"] = tuple(dict.fromkeys(changes["packs"])) or settings.packs
    if "juniors" in changes:
        changes["juniors"] = tuple(id for id in room.members if id in changes["juniors"])
    for role in ("youngest", "neutral"):
        if changes.get(role) is not None:
            room.member(changes[role])
    style = replace(style, **{f: changes.pop(f) for f in style.__struct_fields__ if f in changes})
    return changes | {"style": style}
