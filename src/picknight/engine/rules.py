"""What a game's rules are made of."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from picknight.engine.values import Value

Millis = int
"""A moment or a duration. The clock that games see stands still while the room is paused."""

PlayerId = int
"""A member of the room. Games never hold names, so a rename reaches every screen."""


class Refused(Exception):
    """A command that changes nothing. `code` is stable; `details` fill in a client's wording."""

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class Actor(Value, frozen=True):
    """Whoever is behind one device, acting or looking.

    `seats` are all the players on the device: any of them may do what needs no secret.
    `player` is the uncovered one, and only that player's secrets may be shown or acted on.
    `stand_in` is true for a bot that acts in a person's place.
    """

    player: PlayerId | None = None
    seats: tuple[PlayerId, ...] = ()
    owner: bool = False
    stand_in: bool = False

    @classmethod
    def alone(cls, player: PlayerId, *, owner: bool = False) -> "Actor":
        return cls(player, (player,), owner)


ENDED_EARLY = "ended-early"
"""The `reason` of an outcome that is only how things stood when the owner ended the game."""


class Outcome(Value, frozen=True):
    """How a game ended. `scores` and `winners` go by seat or by side, as the game counts."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    reason: str


State = TypeVar("State")
Event = TypeVar("Event")
Opening = TypeVar("Opening", contravariant=True)
Move = TypeVar("Move", contravariant=True)
Chance = TypeVar("Chance", contravariant=True)
View = TypeVar("View", covariant=True)


class Rules(Protocol[Opening, State, Move, Event, View, Chance]):
    """One table's play as pure functions. A module can implement this."""

    def begin(self, opening: Opening) -> State:
        """The state after the opening event, which holds the seats, settings and any deal."""

    def decide(
        self, state: State, actor: Actor, command: Move, now: Millis, chance: Chance
    ) -> Sequence[Event]:
        """What the command causes, or `Refused`. No events means that it is already so."""

    def apply(self, state: State, event: Event) -> State:
        """The next state. It checks nothing, so that an old game always opens."""

    def view(self, state: State, viewer: Actor) -> View:
        """All that the viewer has seen and may do, and nothing else."""

    def deadline(self, state: State) -> Millis | None:
        """When `expire` is due, if a timer runs."""

    def expire(self, state: State, now: Millis, chance: Chance) -> Sequence[Event]:
        """What happens when the deadline passes."""

    def waiting_on(self, state: State) -> tuple[PlayerId, ...]:
        """The players who must act on something that only they may see."""

    def outcome(self, state: State) -> Outcome | None:
        """The result, once the game is over."""
