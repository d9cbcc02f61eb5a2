"""The whole room, secrets included. Its dicts are replaced, never changed in place."""

from typing import TYPE_CHECKING, Any

from picknight.engine import ENDED_EARLY, Actor, Millis, PlayerId, Refused, Rules, Value
from picknight.room.events import Paused, SeatedBot
from picknight.room.placeholders import GameId
from picknight.room.portrait import MadeFace
from picknight.room.settings import Settings

if TYPE_CHECKING:
    from picknight.room.game import Game
    from picknight.room.game_list import GameList


class Device(Value, frozen=True):
    """A browser. `uncovered` matters only while it holds several seats.

    `founder` made the room or was given it for good. `last_table` is where it last showed a seat.
    """

    number: int
    tv: bool
    seats: tuple[PlayerId, ...] = ()
    uncovered: PlayerId | None = None
    asks_for: PlayerId | None = None
    may_take_controls: bool = False
    founder: bool = False
    refused_seat: PlayerId | None = None
    only_asking: bool = False
    names_fixed: bool = False
    last_table: int = -1
    faces_fixed: bool = False
    has_sat: bool = False


class Member(Value, frozen=True):
    """A person. One who has left has no device, and is kept for the games that they played."""

    id: PlayerId
    name: str
    device: int | None
    team: int
    sitting_out: bool = False
    face: MadeFace | None = None
    muted: bool = False


class PastGame(Value, frozen=True):
    """`tables` are those that have a result, and so a record. Some may have `ended_early`."""

    number: int
    game: GameId
    tables: tuple[int, ...]
    ended_early: tuple[int, ...]


class Match(Value, frozen=True):
    """One game, at one table or several. `bots` are its own bots and those standing in."""

    number: int
    game: "Game"
    tables: tuple[Any, ...]
    team_names: tuple[str, ...]
    seated_bots: tuple[SeatedBot, ...]
    bots: dict[PlayerId, str]
    in_class: bool

    @property
    def rules(self) -> Rules[Any, Any, Any, Any, Any, Any]:
        return self.game.rules

    @property
    def over(self) -> bool:
        return all(map(self.rules.outcome, self.tables))

    @property
    def listing(self) -> PastGame:
        outcomes = enumerate(map(self.rules.outcome, self.tables))
        reasons = {place: outcome.reason for place, outcome in outcomes if outcome}
        early = tuple(place for place, reason in reasons.items() if reason == ENDED_EARLY)
        return PastGame(self.number, self.game.id, tuple(reasons), early)

    def table_of(self, player: PlayerId | None) -> int | None:
        for place, table in enumerate(self.tables):
            if player in table.players:
                return place
        return None


class Room(Value, frozen=True):
    """`keys` maps a token's hash to its device. `past` are the closed games that were finished.

    `lobbies` holds, by game, what its `Lobby` keeps. `banned` are the keys of removed devices.
    `struck_names` are those that a teacher took from pupils, and `blanked` the hidden surfaces.
    `erasures` counts the times that typed text was taken out of the games.
    """

    games: "GameList"
    code: str
    settings: Settings
    keys: dict[str, int]
    devices: dict[int, Device]
    members: dict[PlayerId, Member]
    lobbies: dict[str, Any]
    owner: int = 0
    locked: bool = False
    banned: frozenset[str] = frozenset()
    match: Match | None = None
    past: tuple[Match, ...] = ()
    listed: tuple[PastGame, ...] = ()
    paused: Paused | None = None
    paused_for: Millis = 0
    last_device: int = 0
    last_player: PlayerId = 0
    last_game: int = 0
    last_face: int = 0
    blanked: tuple[str, ...] = ()
    struck_names: frozenset[str] = frozenset()
    erasures: int = 0

    @property
    def next_game(self) -> "Game":
        return self.games[self.settings.game]

    @property
    def owner_keys(self) -> list[str]:
        """Whose room this is: the owner, and the devices that have only lent the controls."""
        owners = {self.owner, *(d.number for d in self.devices.values() if d.may_take_controls)}
        return [key for key, device in self.keys.items() if device in owners]

    @property
    def claimable(self) -> bool:
        """A TV made it, and has not given it to anyone for good."""
        return all(device.tv for device in self.devices.values() if device.founder)

    @property
    def keeper_keys(self) -> list[str]:
        """Whose nights it is among. Someone who is only lent the controls does not keep it."""
        if self.claimable:
            return self.owner_keys
        return [key for key, device in self.keys.items() if self.devices[device].founder]

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members.values() if member.device is not None]

    @property
    def playing(self) -> list[Member]:
        """Who is in the next game."""
        return [member for member in self.present if not member.sitting_out]

    @property
    def running(self) -> Match | None:
        return None if self.match is None or self.match.over else self.match

    @property
    def last_result(self) -> Match | None:
        """In the lobby, the game before, if it ended with a result."""
        last = self.past[-1] if self.past and self.match is None else None
        return last if last and last.number == self.last_game and last.over else None

    def game_time(self, now: Millis) -> Millis:
        """The clock with the pauses taken out."""
        return (now if self.paused is None else self.paused.at) - self.paused_for

    def actor(self, device: Device) -> Actor:
        seats = device.seats
        player = seats[0] if len(seats) == 1 else device.uncovered
        return Actor(player, seats, device.number == self.owner)

    def is_muted(self, device: Device) -> bool:
        """For what a device does as a whole. The owner's may hold a seat that is muted."""
        return device.number != self.owner and any(self.members[s].muted for s in device.seats)

    def member(self, player: PlayerId) -> Member:
        """A member who is here, or `Refused`."""
        member = self.members.get(player)
        if member is None or member.device is None:
            raise Refused("no-such-player", "that player is not in this room")
        return member

    def require_owner(self, device: Device, unless_holding: PlayerId | None = None) -> None:
        if device.number != self.owner and unless_holding not in device.seats:
            raise Refused("not-the-owner", "only the room's owner can do that")
