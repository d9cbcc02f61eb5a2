"""What happened, with every card, verdict and point, so that nothing is worked out twice.

`at` is the time since the sand timer was turned, except in `TimerTurned` itself.
"""

from typing import Literal

from picknight.engine import Millis, Outcome, PlayerId, Tagged
from picknight.games.pick_n_choose.cards import Activity, Card
from picknight.games.pick_n_choose.commands import Foul, Gesture, Result
from picknight.games.pick_n_choose.setup import HouseRules, Sides, Style
from picknight.games.pick_n_choose.wheel import Sector

Verdict = Literal["right", "close", "wrong"]


class SidesFormed(Tagged, frozen=True):
    """The opening event. `sides` are in playing order; `teams` says which lobby team each is."""

    sides: Sides
    teams: tuple[int, ...]
    neutral: PlayerId | None
    style: Style
    sectors: tuple[Sector, ...]
    house: HouseRules = HouseRules()
    partner: PlayerId | None = None


class SideJoined(Tagged, frozen=True):
    """`away` are those who did not count towards their team's size."""

    player: PlayerId
    side: int
    away: tuple[PlayerId, ...] = ()


class AbsenceMarked(Tagged, frozen=True):
    player: PlayerId
    absent: bool


class HostNamed(Tagged, frozen=True):
    host: PlayerId


class HostReplaced(Tagged, frozen=True):
    """While the sand runs."""

    host: PlayerId


class WheelSpun(Tagged, frozen=True):
    stop: int
    sector: Sector
    points: int


class TimerTurned(Tagged, frozen=True):
    cards: tuple[Card, ...]
    at: Millis
    ends: Millis | None


class CardLookedAt(Tagged, frozen=True):
    card: int
    at: Millis


class ActivityAnnounced(Tagged, frozen=True):
    card: int
    activity: Activity
    at: Millis


class SecondWordAdded(Tagged, frozen=True):
    card: int
    at: Millis


class ClueGiven(Tagged, frozen=True, omit_defaults=True):
    """`overruled` if the Host was warned that it is doubtful, and gave it anyway."""

    card: int
    text: str
    words: int
    overruled: bool = False


class GestureMade(Tagged, frozen=True):
    gesture: Gesture


class GuessMade(Tagged, frozen=True):
    card: int
    player: PlayerId
    text: str
    verdict: Verdict


class CardGuessed(Tagged, frozen=True):
    """`accepted` is the number of the typed guess that the Host took as right."""

    card: int
    points: int
    at: Millis
    by: PlayerId | None = None
    accepted: int | None = None


class CardPassed(Tagged, frozen=True):
    card: int
    at: Millis


class CardFlagged(Tagged, frozen=True):
    card: int
    foul: Foul | None


class TurnEnded(Tagged, frozen=True):
    stealable: tuple[int, ...]
    at: Millis


class Conferred(Tagged, frozen=True):
    player: PlayerId
    text: str


class StealNoted(Tagged, frozen=True, omit_defaults=True):
    """A note is judged only later, so a masked one keeps what was typed. No view holds that."""

    card: int
    player: PlayerId
    text: str
    unmasked: str | None = None


class StealAnswered(Tagged, frozen=True):
    """`by` is whoever first noted that answer, or else typed it."""

    card: int
    text: str | None
    by: PlayerId | None = None


class StealSettled(Tagged, frozen=True):
    card: int
    right: bool
    points: int


class CardCorrected(Tagged, frozen=True):
    """`final` is the owner's last word. `by` is nobody when the owner is not playing."""

    card: int
    result: Result
    activity: Activity | None
    points: int
    by: PlayerId | None
    final: bool


class VoteCast(Tagged, frozen=True):
    card: int
    player: PlayerId


class RevealSkipped(Tagged, frozen=True):
    pass


class PastCardCorrected(Tagged, frozen=True):
    """The owner's correction of a turn that has been closed."""

    turn: int
    correction: CardCorrected


class TurnReopened(Tagged, frozen=True):
    """The turn that was closed last is about to be closed again, perhaps with another outcome.

    A turn that had followed it, with nothing spun or dealt, is dropped.
    """


class LastRoundCalled(Tagged, frozen=True):
    pass


class TurnClosed(Tagged, frozen=True):
    """`gone` are the sides with no person in play, which could not win.

    `tied` are the sides that now begin a tie-break.
    """

    outcome: Outcome | None
    gone: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()


Event = (
    SideJoined
    | AbsenceMarked
    | HostNamed
    | HostReplaced
    | WheelSpun
    | TimerTurned
    | CardLookedAt
    | ActivityAnnounced
    | SecondWordAdded
    | ClueGiven
    | GestureMade
    | GuessMade
    | CardGuessed
    | CardPassed
    | CardFlagged
    | TurnEnded
    | Conferred
    | StealNoted
    | StealAnswered
    | StealSettled
    | CardCorrected
    | VoteCast
    | RevealSkipped
    | PastCardCorrected
    | TurnReopened
    | LastRoundCalled
    | TurnClosed
)
