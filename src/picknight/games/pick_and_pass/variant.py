"""The numbers that make up the rules: the standard game by default, or a designer's variant."""

from typing import Literal

from picknight.engine import Refused, Value
from picknight.games.pick_and_pass.cards import COLOURS, Card, card

RANGES = {
    "players": (2, 8),
    "colours": (1, len(COLOURS)),
    "numbers": (2, 12),
    "hand-size": (2, 10),
    "run-length": (2, 6),
    "colour-points": (0, 20),
    "run-points": (0, 20),
}


class Variant(Value, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """Without `players` a table seats three or four; without `colours` there is one a player."""

    players: int | None = None
    colours: int | None = None
    numbers: int = 6
    hand_size: int = 6
    run_length: int = 3
    colour_points: int = 1
    run_points: int = 2
    runs: Literal["any-colour", "one-colour"] = "any-colour"
    direction: Literal["left", "right", "alternate"] = "left"

    def table_sizes(self) -> tuple[int, ...]:
        return (3, 4) if self.players is None else (self.players,)

    def colour_count(self, players: int) -> int:
        return players if self.colours is None else self.colours

    def deck(self, players: int) -> list[Card]:
        return [
            card(colour, number)
            for colour in range(self.colour_count(players))
            for number in range(1, self.numbers + 1)
        ]

    def step(self, round_number: int) -> int:
        """How many seats up the hands move after that round, counted from 1. Left is +1."""
        if self.direction == "alternate":
            return 1 if round_number % 2 else -1
        return 1 if self.direction == "left" else -1

    def check(self, players: int) -> None:
        """Refuse, with the reason, unless that many players can play this variant."""
        for key, (low, high) in RANGES.items():
            value = getattr(self, key.replace("-", "_"))
            if value is not None and not low <= value <= high:
                raise _impossible(f"{key} must be from {low} to {high}, not {value}")
        if players not in self.table_sizes():
            sizes = " or ".join(map(str, self.table_sizes()))
            raise Refused("wrong-player-count", f"this game seats {sizes} players, not {players}")
        colours = self.colour_count(players)
        if colours * self.numbers < players * self.hand_size:
            raise _impossible(
                f"{players} hands of {self.hand_size} need {players * self.hand_size} cards, but "
                f"{colours} colours of {self.numbers} numbers make {colours * self.numbers}",
                problem="small-deck",
                needed=players * self.hand_size,
                cards=colours * self.numbers,
            )
        if self.run_points and self.run_length > min(self.numbers, self.hand_size):
            raise _impossible(
                f"a run of {self.run_length} cannot be made from {self.numbers} numbers "
                f"and {self.hand_size} cards",
                problem="long-run",
                length=self.run_length,
                most=min(self.numbers, self.hand_size),
            )
        if not self.colour_points and not self.run_points:
            raise _impossible(
                "nothing scores: give points for a colour card or for a run", problem="no-points"
            )


def _impossible(reason: str, **details: str | int) -> Refused:
    return Refused("impossible-variant", reason, **details)
