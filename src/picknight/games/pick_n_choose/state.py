"""The whole game, secrets included."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from picknight.engine import Millis, Outcome, PlayerId, Value
from picknight.games.pick_n_choose.cards import Activity, Card
from picknight.games.pick_n_choose.commands import Foul, Gesture, Result
from picknight.games.pick_n_choose.events import (
    ClueGiven,
    Conferred,
    GuessMade,
    PastCardCorrected,
    SideJoined,
    StealNoted,
    WheelSpun,
)
from picknight.games.pick_n_choose.history import History
from picknight.games.pick_n_choose.setup import TARGET_A_TURN, HouseRules, Sides, Style
from picknight.games.pick_n_choose.wheel import Sector

Material = Literal["drawing", "clay", "wire"]
StealStage = Literal["open", "answered", "settled"]
Missing = Literal["host", "players"]


class Slot(Value, frozen=True):
    """One of a turn's five cards, and what has become of it.

    `activity` prices the card: it turns into two words with a second word, and can be corrected.
    `announced` is what the Host first said, and `performer` is that Host.
    """

    card: Card
    announced: Activity | None = None
    performer: PlayerId | None = None
    activity: Activity | None = None
    result: Result | None = None
    points: int = 0
    guessed_by: PlayerId | None = None
    clues: tuple[ClueGiven, ...] = ()
    guesses: tuple[GuessMade, ...] = ()
    flag: Foul | None = None
    steal: StealStage | None = None
    steal_answer: str | None = None
    final: bool = False
    notes: tuple[StealNoted, ...] = ()
    answered_by: PlayerId | None = None
    votes: tuple[PlayerId, ...] = ()

    @property
    def words_left(self) -> int:
        """How many more clue words may be typed."""
        allowed = {"one-word": 1, "two-words": 2}.get(self.activity or "", 0)
        return allowed - sum(clue.words for clue in self.clues)

    @property
    def wrong_guesses(self) -> dict[int, GuessMade]:
        """By number. A guess that the Host accepted is right, whoever else typed it too."""
        right = {guess.text.casefold() for guess in self.guesses if guess.verdict == "right"}
        return {n: g for n, g in enumerate(self.guesses) if g.text.casefold() not in right}


class Turn(Value, frozen=True):
    """`history` holds the moves and corrections that the record and the price reports need.

    `former_hosts` left while the sand ran. A turn that was closed without `slots` was skipped.
    `next_side` steals and keeps the score. In a `round`, each side that is still in has one turn.
    `late_corrections` were made during or just after this turn, to turns that had been closed.
    """

    number: int
    side: int
    next_side: int
    round: int
    host: PlayerId | None = None
    spin: WheelSpun | None = None
    slots: tuple[Slot, ...] = ()
    history: History = History()
    former_hosts: tuple[PlayerId, ...] = ()
    gone: tuple[int, ...] = ()
    late_corrections: tuple[PastCardCorrected, ...] = ()

    @property
    def hosts(self) -> tuple[PlayerId, ...]:
        return () if self.host is None else (*self.former_hosts, self.host)

    @property
    def wheel_activity(self) -> Activity | None:
        return None if self.spin is None or self.spin.sector == "-100" else self.spin.sector

    def price(self, card: int, activity: Activity) -> int:
        return self.slots[card].card.points[activity] * (2 if self.wheel_activity else 1)

    def worth(self, card: int) -> int:
        """What the card earns if it is guessed or stolen now."""
        activity = self.slots[card].activity
        return 0 if activity is None else self.price(card, activity)

    def points(self, side: int) -> int:
        if side == self.side:
            guessed = sum(slot.points for slot in self.slots if slot.result == "guessed")
            return guessed + (self.spin.points if self.spin else 0)
        if side == self.next_side:
            return sum(slot.points for slot in self.slots if slot.result == "stolen")
        return 0


class Appointing(Value, frozen=True):
    pass


class Ready(Value, frozen=True):
    """The Host is named, and may spin the Wheel before turning the timer."""


class Performing(Value, frozen=True):
    began: Millis
    ends: Millis | None
    face_up: int | None = None
    gesture: Gesture | None = None
    gestures: int = 0

    def is_up(self, now: Millis) -> bool:
        return self.ends is not None and now >= self.ends


class Stealing(Value, frozen=True):
    conference: tuple[Conferred, ...] = ()


class Reviewing(Value, frozen=True):
    """`skipped` once the room has cut the reveal short."""

    skipped: bool = False


class Over(Value, frozen=True):
    outcome: Outcome


Phase = Appointing | Ready | Performing | Stealing | Reviewing | Over


class Party(Value, frozen=True):
    """`played` are the turns before `turn`. `joins` pairs a latecomer with their first turn.

    `formed` are the sides as they began. `sides` and `players` include the `absent`, who have left
    or sit out. The rules go by the other properties, which hold only those who are in play.
    `contenders` are the sides that play this round: all of them, except in a tie-break.
    """

    formed: Sides
    sides: Sides
    teams: tuple[int, ...]
    neutral: PlayerId | None
    style: Style
    sectors: tuple[Sector, ...]
    house: HouseRules
    contenders: tuple[int, ...]
    phase: Phase
    turn: Turn
    played: tuple[Turn, ...] = ()
    joins: tuple[tuple[int, SideJoined], ...] = ()
    absent: frozenset[PlayerId] = frozenset()
    last_round: int | None = None
    partner: PlayerId | None = None

    def __hash__(self) -> int:
        """Of enough to tell most states apart, since a card holds a dict."""
        return hash((self.phase, self.turn.history.last))

    @property
    def rounds(self) -> int:
        """How many are played before any tie-break."""
        return self.last_round or self.house.turns

    @property
    def target(self) -> int | None:
        """What two players must reach."""
        return TARGET_A_TURN * self.rounds if len(self.sides) == 1 else None

    @property
    def turns(self) -> tuple[Turn, ...]:
        return (*self.played, self.turn)

    @property
    def closed(self) -> tuple[Turn, ...]:
        return self.turns if isinstance(self.phase, Over) else self.played

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(t.points(side) for t in self.turns) for side in range(len(self.sides)))

    @property
    def players(self) -> tuple[PlayerId, ...]:
        on_sides = sum(self.sides, ())
        return on_sides if self.neutral is None else (*on_sides, self.neutral)

    def in_play(self, players: Iterable[PlayerId | None]) -> tuple[PlayerId, ...]:
        return tuple(p for p in players if p is not None and p not in self.absent)

    def people(self, players: Iterable[PlayerId | None]) -> tuple[PlayerId, ...]:
        """Those in play but the partner, which only hosts and guesses."""
        return tuple(player for player in self.in_play(players) if player != self.partner)

    @property
    def host(self) -> PlayerId | None:
        return None if self.turn.host in self.absent else self.turn.host

    @property
    def own_side(self) -> tuple[PlayerId, ...]:
        """The side whose turn it is."""
        return self.in_play(self.sides[self.turn.side])

    @property
    def other_side(self) -> tuple[PlayerId, ...]:
        """The side that steals and keeps the score. Nobody, in the two-player game."""
        return self.people(self.sides[self.turn.next_side]) if len(self.sides) > 1 else ()

    @property
    def guessers(self) -> tuple[PlayerId, ...]:
        return self._guessers_for(self.turn.host)

    def _guessers_for(self, host: PlayerId | None) -> tuple[PlayerId, ...]:
        if self.neutral is not None:
            return self.in_play((self.neutral,))
        # A Host who has left and come back has seen the cards.
        seen = self.turn.hosts if self.turn.slots else ()
        return tuple(player for player in self.own_side if player != host and player not in seen)

    @property
    def possible_hosts(self) -> tuple[PlayerId, ...]:
        """Those who would have someone to guess for them. Two players take turns."""
        last = self.played[-1].host if len(self.sides) == 1 and self.played else None
        return tuple(p for p in self.own_side if p != last and self._guessers_for(p))

    @property
    def missing(self) -> Missing | None:
        """What stops the turn: a Host whom a teammate can replace, or too few players."""
        if not isinstance(self.phase, Appointing | Ready | Performing):
            return None
        if self.host is not None and self.guessers:
            return None
        if not self.possible_hosts:
            return "players"
        return None if isinstance(self.phase, Appointing) else "host"

    def or_anyone(self, players: tuple[PlayerId, ...]) -> tuple[PlayerId, ...]:
        """A job falls to everyone in play when those who have it are gone."""
        return self.people(players) or self.people(self.players)

    @property
    def judges(self) -> tuple[PlayerId, ...]:
        """Who says whether a steal was right."""
        return self.or_anyone(self.people((self.host,)) or self.own_side)

    def looking_back(self, turn: int) -> "Party":
        """With a closed turn, counted from 1, on the score pad again."""
        return replace(self, turn=self.closed[turn - 1], phase=Reviewing())

    def material(self, slot: Slot) -> Material | None:
        """What the card's surface is made of, if it has one."""
        match slot.announced:
            case "drawing" | "clay" | "wire" if not self.style.props:
                return slot.announced
        return None
