"""The one object that a game hands the platform. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Literal, Protocol

from picknight.engine import Actor, Command, Millis, Outcome, PlayerId, Rules, Value
from picknight.room.commands import LobbyCommand
from picknight.room.events import LobbyEvent, Played, RoomEvent, SeatedBot, StandInSet
from picknight.room.inputs import Inputs
from picknight.room.lines import Line, Unwanted
from picknight.room.state import Device, Match, Room

if TYPE_CHECKING:
    from aiohttp.web import Application
    from typer import Typer

    from picknight.engine.description import Description
    from picknight.printing.orders import Printer
    from picknight.runtime.game_service import GameService
    from picknight.runtime.services import Services


@dataclass(frozen=True, kw_only=True)
class GameTypes:
    """What the game stores and sends, each a struct or a union of them.

    A class's name is its `type` in JSON, so no two games may use the same one. `chat` are the
    events that leave a shared device uncovered, so that its holder can read a reply.
    `while_paused` are the moves that a pause does not hold back.
    """

    opening: Any
    move: Any
    event: Any
    view: Any
    record: Any
    progress: Any = None
    chat: tuple[type, ...] = ()
    while_paused: tuple[type, ...] = ()


class Seating(Value, frozen=True):
    """An opening event for each table, and the bots that were given seats."""

    openings: tuple[Any, ...]
    bots: tuple[SeatedBot, ...] = ()


Medium = Literal["video", "audio"]


class Performance(Value, frozen=True):
    """Who is performing: on the surface of that name, on a call, or in the room."""

    player: PlayerId
    surface: str | None
    call: tuple[Medium, ...]
    """What the call carries. Empty if there is none."""


class Side(Value, frozen=True):
    """Those who share one of an outcome's scores, and their team in the lobby, if they are one."""

    players: tuple[PlayerId, ...]
    team: int | None = None


class Replayed(Value, frozen=True):
    """Where a record's moves lead. `names` and `scores` go by seat or by side."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    outcome: Outcome | None

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()


class Lobby:
    """A game's part of the lobby. Each of its parts is optional.

    The fields of the structs named here are added to the room's own, flat, so no two games may
    use one name. They are there whichever game is chosen, and so last from game to game. A move
    does not rebuild them, so they must not depend on the state of a running table.
    """

    settings: type[Value] | None = None
    """Added to `room.settings`. Every field needs a default."""
    changes: type[Value] | None = None
    """Added to `change-settings`, if that should not simply take the fields of `settings`."""
    fields_type: type[Value] | None = None
    member_fields_type: type[Value] | None = None
    own_fields_type: type[Value] | None = None

    commands: tuple[type[LobbyCommand], ...] = ()
    events: tuple[type[LobbyEvent], ...] = ()
    empty: Any = None
    """What `room.lobbies` holds for this game in a new room."""

    def settings_for(self, language: str) -> dict[str, Any]:
        """How a new room's settings differ from the defaults, given its owner's language."""
        return {}

    def check_settings(self, room: Room, changes: dict[str, Any]) -> dict[str, Any]:
        """The settings to store for those given, or `Refused`. Leave other games' as they are."""
        return changes

    def decide(self, room: Room, device: Device, command: Any, inputs: Inputs) -> list[RoomEvent]:
        """What one of `commands` causes, or `Refused`."""
        raise NotImplementedError

    def apply(self, kept: Any, event: RoomEvent) -> Any:
        """What is kept after any event of the room's: the same object if it is unchanged."""
        return kept

    def languages(self, room: Room) -> Iterable[str]:
        """Those that the room plays in, and so those whose rude words are masked."""
        return ()

    def fields(self, room: Room, inputs: Inputs) -> Value | None:
        """Added to `room.lobby`, which everyone sees."""
        return None

    def member_fields(self, room: Room, player: PlayerId) -> Value | None:
        """Added to each of `room.members`, which everyone sees."""
        return None

    def own_fields(self, room: Room, player: PlayerId | None) -> Value | None:
        """Added to `you`, which only that player sees."""
        return None


class Bots(Protocol):
    """Moves for the seats that `waiting_on` names. A module can implement this."""

    def is_slow(self, bot: str) -> bool:
        """Whether that kind of bot must think in a worker process."""

    def decision(self, view: Any) -> object:
        """Names what is being decided, so that the move is made once however many try it."""

    def move(self, bot: str, view: Any, chance: Random) -> Command:
        """From the seat's view alone."""

    def quick_move(self, view: Any, chance: Random) -> Command:
        """For when a slow bot's worker fails."""


class Game(ABC):
    """A table's state must have `players`. Everything but the last group of methods is pure."""

    id: str
    rules: Rules[Any, Any, Any, Any, Any, Any]
    types: GameTypes
    lobby = Lobby()
    bots: Bots | None = None

    @abstractmethod
    def seat(self, room: Room, now: Millis, inputs: Inputs) -> Seating:
        """Seat `room.playing` for a new game, or raise `Refused` with what to change first."""

    @abstractmethod
    def record(self, match: Match, state: Any, names: Mapping[PlayerId, str]) -> Value:
        """A finished table's score sheet, tagged with the game's id and `format=1`."""

    @abstractmethod
    def replay(self, record: Any) -> Replayed:
        """Play a record through the rules, or raise `Refused`, naming the illegal move."""

    def chance(self, room: Room, inputs: Inputs) -> object:
        """What `decide` and `expire` draw on."""
        return inputs.random

    def stand_in(self, room: Room) -> str | None:
        """The kind of bot that can take over a person's seat, if any can."""
        return None

    def stepped_out(
        self, room: Room, table: int, player: PlayerId, *, out: bool
    ) -> list[RoomEvent]:
        """What keeps that table going when a player leaves or sits out, or comes back."""
        bot = self.stand_in(room)
        return [StandInSet(player, bot if out else None)] if bot else []

    def waits_for_players(self, state: Any) -> bool:
        """Whether the clock must stop, because someone has stepped out.

        The room is paused for as long as this holds. Moves still reach the rules, which should
        refuse all but those that settle how to go on.
        """
        return False

    def end_early(self, tables: Sequence[Any], now: Millis) -> list[Played]:
        """What gives every table an outcome as things stand. With no events, the game is closed."""
        return []

    def may_pause(self, room: Room, seats: Sequence[PlayerId]) -> bool:
        """Whether these players may pause and resume. The owner always may."""
        return bool(seats) and room.paused is not None and room.paused.reason == "outage"

    def could_hint(self, state: Any, player: PlayerId) -> bool:
        """Whether the player knows what others are guessing at, and so may send no reaction."""
        return False

    def screened(
        self, events: Sequence[Any], mask: Callable[[str], str], *, muted: bool
    ) -> Sequence[Any]:
        """A move's events with `mask` put over any typed text. A muted player's may be refused."""
        return events

    def lines(self, state: Any, viewer: Actor) -> Iterable[Line]:
        """What players have typed and made, as far as the viewer may see it, the oldest first."""
        return ()

    def without(self, state: Any, unwanted: Unwanted) -> Any:
        """The state with the unwanted typed text taken out, and the same scores."""
        return state

    def room_events(self, state: Any, events: Sequence[Any]) -> Iterable[RoomEvent]:
        """What a table's new events change in the room itself."""
        return ()

    def progress(self, tables: Sequence[Any]) -> tuple[Value, ...]:
        """With several tables: how each is going, for those who are at none."""
        return ()

    def sides(self, state: Any) -> Sequence[Side]:
        """In the order of the outcome's scores."""
        return [Side((player,)) for player in state.players]

    def report(self, match: Match, state: Any, names: Mapping[PlayerId, str]) -> Value | None:
        """A finished table's part of the class report. It is made in a worker process."""
        return None

    def performance(self, state: Any) -> Performance | None:
        return None

    def surfaces(self, state: Any) -> Iterable[str]:
        """The names of the surfaces that can be watched now."""
        return ()

    def makers(self, state: Any) -> Mapping[str, Sequence[PlayerId]]:
        """By the name of each surface of the game so far: who has performed on it."""
        return {}

    # These import their code when called, so that a command or a worker starts quickly.

    def service(self, services: "Services") -> "GameService | None":
        """Its reading and writing in a running server."""
        return None

    def add_routes(self, app: "Application") -> None:
        return None

    def add_commands(self, cli: "Typer") -> None:
        return None

    def printer(self) -> "Printer | None":
        return None

    def description(self) -> "Description | None":
        return None

    def client_types(self) -> dict[str, object]:
        """More types for `scripts/types` to write, by their names in TypeScript."""
        return {}
