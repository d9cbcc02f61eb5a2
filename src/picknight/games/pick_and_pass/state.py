"""The whole draft, secrets included, and how events change it."""

from functools import lru_cache
from typing import Literal, assert_never

from msgspec.structs import replace

from picknight.engine import Millis, PlayerId, Value
from picknight.games.pick_and_pass.cards import Card, face
from picknight.games.pick_and_pass.messages import (
    CardPicked,
    DraftScored,
    Event,
    HandsDealt,
    HandsPassed,
)
from picknight.games.pick_and_pass.scoring import Tally, credited, tally
from picknight.games.pick_and_pass.variant import Variant

Hand = tuple[Card, ...]
Picker = Literal["player", "clock", "stand-in"]

# First picks recur from game to game, and a last pass is applied twice, first to decide the scores.
_tally = lru_cache(maxsize=2048)(tally)
_credited = lru_cache(maxsize=2048)(credited)


class AutomaticPick(Value, frozen=True):
    """A pick that the seat's player did not choose: the pick clock or a stand-in bot made it."""

    round: int
    seat: int
    by: Literal["clock", "stand-in"]


class Draft(Value, frozen=True):
    """Everything but `variant`, `automatic` and the times goes by seat.

    `seen` holds each hand that has reached a seat, so its last one is the hand held now.
    """

    players: tuple[PlayerId, ...]
    variant: Variant
    seen: tuple[tuple[Hand, ...], ...]
    kept: tuple[tuple[Card, ...], ...]
    picks: tuple[Card | None, ...]
    tallies: tuple[Tally, ...]
    round_began: Millis
    pick_time: Millis | None
    scores: tuple[int, ...] | None = None
    automatic: tuple[AutomaticPick, ...] = ()

    @property
    def round(self) -> int:
        """Counted from 1."""
        return len(self.seen[0])

    @property
    def ended_early(self) -> bool:
        return self.scores is not None and len(self.kept[0]) < self.variant.hand_size

    @property
    def shown_tallies(self) -> tuple[Tally, ...]:
        """At the end they name the cards that the debrief credits."""
        if self.scores is None or self.ended_early:
            return self.tallies
        return tuple(
            _credited(kept, self._chosen(seat), self.variant) for seat, kept in enumerate(self.kept)
        )

    def _chosen(self, seat: int) -> tuple[Card, ...]:
        others = [pick.round for pick in self.automatic if pick.seat == seat]
        return tuple([card for n, card in enumerate(self.kept[seat][:-1], 1) if n not in others])

    def hand(self, seat: int) -> Hand:
        return self.seen[seat][-1] if self.scores is None else ()

    def picked_by(self, seat: int, round: int) -> Picker:
        """A bot in a seat of its own is that seat's player."""
        for pick in self.automatic:
            if (pick.seat, pick.round) == (seat, round):
                return pick.by
        return "player"


def begin(opening: HandsDealt) -> Draft:
    seats = len(opening.players)
    return Draft(
        players=opening.players,
        variant=opening.variant,
        seen=tuple((tuple(sorted(hand, key=face)),) for hand in opening.hands),
        kept=((),) * seats,
        picks=(None,) * seats,
        tallies=(Tally(0, (), ()),) * seats,
        round_began=opening.at,
        pick_time=opening.pick_time,
    )


def apply(state: Draft, event: Event) -> Draft:
    match event:
        case CardPicked():
            picks = list(state.picks)
            picks[event.seat] = event.card
            return replace(state, picks=tuple(picks), automatic=_automatic(state, event))
        case HandsPassed(at):
            return _pass_hands(state, at)
        case DraftScored(scores):
            return replace(state, scores=scores)
        case _:
            assert_never(event)


def _automatic(state: Draft, event: CardPicked) -> tuple[AutomaticPick, ...]:
    """A player who takes their seat back may pick again, and the pick is then theirs."""
    here = (state.round, event.seat)
    others = tuple([pick for pick in state.automatic if (pick.round, pick.seat) != here])
    if event.by_clock or event.by_stand_in:
        return (*others, AutomaticPick(*here, "clock" if event.by_clock else "stand-in"))
    return others


def _pass_hands(state: Draft, at: Millis) -> Draft:
    seats = len(state.players)
    step = state.variant.step(state.round)
    seen, kept, tallies = [], [], []
    for seat, pick in enumerate(state.picks):
        assert pick is not None
        giver = (seat - step) % seats
        arriving = tuple([card for card in state.seen[giver][-1] if card != state.picks[giver]])
        seen.append((*state.seen[seat], arriving))
        kept.append((*state.kept[seat], pick, *(arriving if len(arriving) == 1 else ())))
        tallies.append(_tally(kept[-1], state.variant))
    return replace(
        state,
        seen=tuple(seen),
        kept=tuple(kept),
        picks=(None,) * seats,
        tallies=tuple(tallies),
        round_began=at,
    )
