"""Where the partner sits, and what it needs of a game."""

from msgspec.structs import replace

from picknight.engine import PlayerId, Refused
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.lobby.settings import settings_of
from picknight.games.pick_n_choose.packs import PACKS, PackId
from picknight.games.pick_n_choose.setup import Style
from picknight.room.events import SeatedBot
from picknight.room.names import told_apart
from picknight.room.state import Member, Room
from picknight.room.teams import smallest_team

NAME = "Pickbot"
"""It says "bot" wherever the name stands in a sentence, without an icon."""

WORDED: tuple[Activity, ...] = ("one-word", "two-words", "question")
SHAPED: tuple[Activity, ...] = ("drawing", "clay", "wire")
PACKS_WITH_CLUES: tuple[PackId, ...] = ("standard", "junior", "tricky")


def partner_of(room: Room) -> PlayerId | None:
    """Its number in the next game."""
    return room.last_player + 1 if settings_of(room).partner and room.playing else None


def line_up(room: Room) -> list[Member]:
    """Who is in the next game. The partner comes last, on the smallest team."""
    if (partner := partner_of(room)) is None:
        return room.playing
    return [*room.playing, Member(partner, NAME, None, smallest_team(room))]


def seated(room: Room) -> tuple[SeatedBot, ...]:
    if (partner := partner_of(room)) is None:
        return ()
    return (SeatedBot(partner, told_apart(NAME, [m.name for m in room.present]), "partner"),)


def style_for(room: Room) -> Style:
    """The next game's, or `Refused` if the partner cannot play it."""
    settings = settings_of(room)
    if partner_of(room) is None:
        return settings.style
    for pack in settings.packs if settings.builtin_deck else ():
        if pack not in PACKS_WITH_CLUES:
            title = PACKS[pack].title
            raise Refused("partner-pack", f"the partner cannot play {title}", pack=title)
    if set(WORDED).isdisjoint(settings.style.activities):
        raise Refused("partner-activities", "the partner needs one word, two words or question")
    # It neither hears nor speaks.
    return replace(settings.style, typing=True)


def on_wheel(room: Room, style: Style, *, sees: bool) -> tuple[Activity, ...]:
    """Where the partner does all the guessing, the Wheel has only what it can follow."""
    if partner_of(room) is None or len(room.playing) > 2:
        return style.activities
    follows = WORDED + SHAPED * (sees and not style.props)
    return tuple(activity for activity in style.activities if activity in follows)
