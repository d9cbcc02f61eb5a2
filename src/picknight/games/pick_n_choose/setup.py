"""What is settled before the first turn: the sides, the house rules and the style of play."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from picknight.engine import Millis, PlayerId, Refused, Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity

CARDS_A_TURN = 5
TURNS_EACH = 4
TURN_TIME = 150_000
TARGET_A_TURN = 100

Turns = Annotated[int, Meta(ge=1, le=8)]
TurnTime = Annotated[Millis, Meta(ge=30_000, le=600_000)]


class HouseRules(Value, frozen=True):
    """`turns` are each side's. With no `turn_time`, the Host ends the turn."""

    turns: int = TURNS_EACH
    turn_time: Millis | None = TURN_TIME


class Style(Value, frozen=True, forbid_unknown_fields=True):
    """`props`: real paper, clay and wire, not the screen's. `typing`: guesses, clues and steals
    can be typed. `calls`: mime, hum and clown go by camera and microphone.
    """

    activities: tuple[Activity, ...] = ACTIVITIES
    props: bool = False
    typing: bool = False
    calls: bool = False


Sides = tuple[tuple[PlayerId, ...], ...]


def check_sides(sides: Sides, neutral: PlayerId | None, names: Sequence[str], teams: int) -> None:
    """Refuse all but two players together, two rivals with a neutral, or balanced teams."""
    sizes = [len(side) for side in sides]
    if teams > 2 and sum(sizes) < 2 * teams:
        raise Refused(
            "too-many-teams",
            f"{teams} teams need at least {2 * teams} players",
            teams=teams,
            least=2 * teams,
        )
    if neutral is not None:
        if sizes != [1, 1]:
            raise Refused("bad-sides", "a neutral player goes with exactly two rivals")
    elif sum(sizes) < 2:
        raise Refused("too-few-players", "Pick 'N' Choose needs at least 2 players", least=2)
    elif sum(sizes) == 2:
        if sizes != [2]:
            raise Refused("bad-sides", "two players play together, on one side")
    elif sum(sizes) == 3:
        raise Refused("bad-sides", "three players are two rivals and a neutral")
    elif len(sizes) != teams:
        count = "two" if teams == 2 else teams
        raise Refused("bad-sides", f"four or more players make {count} teams")
    elif (gap := max(sizes) - min(sizes)) > 1:
        larger, smaller = (names[sizes.index(size)] for size in (max(sizes), min(sizes)))
        raise Refused(
            "unbalanced",
            f"teams of {' and '.join(map(str, sizes))} are uneven: "
            f"move {gap // 2} from {larger!r} to {smaller!r}",
            count=gap // 2,
            larger=larger,
            smaller=smaller,
        )
