"""What one viewer knows of a draft. Bots are given this too, and nothing more."""

from typing import Literal

from msgspec.structs import replace

from picknight.engine import Actor, Millis, Outcome, PlayerId, Tagged, Value
from picknight.engine.memo import once_per_state
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.rules import deadline, outcome
from picknight.games.pick_and_pass.scoring import Tally
from picknight.games.pick_and_pass.state import AutomaticPick, Draft, Hand
from picknight.games.pick_and_pass.variant import Variant


class SeatView(Value, frozen=True):
    """`kept` is in the order picked. `picked` says whether, never what."""

    player: PlayerId
    kept: tuple[Card, ...]
    tally: Tally
    picked: bool


class DraftView(Tagged, frozen=True):
    """`seen` is every hand that has reached the viewer, one a round, the present one last.

    `automatic` lists the picks so far that the clock or a stand-in bot made.
    """

    variant: Variant
    round: int
    passing: Literal["left", "right"]
    seats: tuple[SeatView, ...]
    seat: int | None
    hand: Hand
    seen: tuple[Hand, ...]
    pick: Card | None
    deadline: Millis | None
    outcome: Outcome | None
    may: tuple[Literal["pick-card"], ...]
    automatic: tuple[AutomaticPick, ...]


def view(state: Draft, viewer: Actor) -> DraftView:
    seat = state.players.index(viewer.player) if viewer.player in state.players else None
    return from_seat(open_view(state), state, seat)


@once_per_state
def open_view(state: Draft) -> DraftView:
    """What someone with no seat sees, and so what everyone does."""
    round, picked = state.round, [pick is not None for pick in state.picks]
    return DraftView(
        variant=state.variant,
        round=round,
        passing="left" if state.variant.step(round) == 1 else "right",
        seats=tuple(map(SeatView, state.players, state.kept, state.shown_tallies, picked)),
        seat=None,
        hand=(),
        seen=(),
        pick=None,
        deadline=deadline(state),
        outcome=outcome(state),
        may=(),
        automatic=state.automatic,
    )


def from_seat(seen_by_all: DraftView, state: Draft, seat: int | None) -> DraftView:
    """The state's open view, with that seat's secrets added."""
    if seat is None:
        return seen_by_all
    hand = state.hand(seat)
    return replace(
        seen_by_all,
        seat=seat,
        hand=hand,
        seen=state.seen[seat],
        pick=state.picks[seat],
        may=("pick-card",) if hand else (),
    )
