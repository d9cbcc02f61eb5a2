"""The whole room, secrets included. Its dicts are replaced, never changed in place."""

from typing import Any

from picknight.engine import Actor, Game, Millis, PlayerId, Refused, Value
from picknight.games import pick_and_pass, pick_n_choose
from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_n_choose.state import Party
from picknight.room.events import DeckAdded, Paused, SeatedBot
from picknight.room.settings import GameId, Settings

AnyGame = Game[Any, Any, Any, Any, Any, Any]
GAMES: dict[GameId, AnyGame] = {"pick-n-choose": pick_n_choose, "pick-and-pass": pick_and_pass}


class Device(Value, frozen=True):
    """A browser. `uncovered` matters only while it holds several seats."""

    number: int
    tv: bool
    seats: tuple[PlayerId, ...] = ()
    uncovered: PlayerId | None = None
    asks_for: PlayerId | None = None
    may_take_controls: bool = False


class Member(Value, frozen=True):
    """A person. One who has left has no device, and is kept for the games that they played."""

    id: PlayerId
    name: str
    device: int | None
    team: int
    sitting_out: bool = False
    words: tuple[str, ...] = ()


class PastGame(Value, frozen=True):
    """`tables` are those that finished, and so have a record."""

    number: int
    game: GameId
    tables: tuple[int, ...]


class Match(Value, frozen=True):
    """One game, at one table or several. `bots` are its own bots and those standing in."""

    number: int
    game: GameId
    tables: tuple[Draft | Party, ...]
    team_names: tuple[str, str]
    seated_bots: tuple[SeatedBot, ...]
    bots: dict[PlayerId, BotName]

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def over(self) -> bool:
        return all(map(self.rules.outcome, self.tables))

    @property
    def listing(self) -> PastGame:
        finished = [place for place, table in enumerate(self.tables) if self.rules.outcome(table)]
        return PastGame(self.number, self.game, tuple(finished))

    def table_of(self, player: PlayerId | None) -> int | None:
        for place, table in enumerate(self.tables):
            if player in table.players:
                return place
        return None


class Room(Value, frozen=True):
    """`keys` maps a token's hash to its device. `past` are the closed games that were finished.

    `times_dealt` gives, for a word, the trip through the decks in which it was last dealt.
    """

    code: str
    settings: Settings
    keys: dict[str, int]
    devices: dict[int, Device]
    members: dict[PlayerId, Member]
    times_dealt: dict[str, int]
    owner: int = 0
    locked: bool = False
    decks: tuple[DeckAdded, ...] = ()
    match: Match | None = None
    past: tuple[Match, ...] = ()
    listed: tuple[PastGame, ...] = ()
    paused: Paused | None = None
    paused_for: Millis = 0
    last_device: int = 0
    last_player: PlayerId = 0
    last_deck: int = 0
    last_game: int = 0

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

    def game_time(self, now: Millis) -> Millis:
        """The clock with the pauses taken out."""
        return (now if self.paused is None else self.paused.at) - self.paused_for

    def actor(self, device: Device) -> Actor:
        seats = device.seats
        player = seats[0] if len(seats) == 1 else device.uncovered
        return Actor(player, seats, device.number == self.owner)

    def member(self, player: PlayerId) -> Member:
        """A member who is here, or `Refused`."""
        member = self.members.get(player)
        if member is None or member.device is None:
            raise Refused("no-such-player", "that player is not in this room")
        return member

    def require_owner(self, device: Device, unless_holding: PlayerId | None = None) -> None:
        if device.number != self.owner and unless_holding not in device.seats:
            raise Refused("not-the-owner", "only the room's owner can do that")
