"""Dealing, picking, the pick clock and the result."""

from collections.abc import Sequence
from functools import reduce
from random import Random

from picknight.engine import ENDED_EARLY, Actor, Millis, Outcome, PlayerId, Refused
from picknight.games.pick_and_pass.messages import (
    CardPicked,
    DraftScored,
    Event,
    HandsDealt,
    HandsPassed,
    PickCard,
)
from picknight.games.pick_and_pass.state import Draft, apply
from picknight.games.pick_and_pass.variant import Variant


def deal(
    players: Sequence[PlayerId],
    variant: Variant,
    now: Millis,
    chance: Random,
    pick_time: Millis | None = None,
) -> HandsDealt:
    variant.check(len(players))
    size = variant.hand_size
    cards = chance.sample(variant.deck(len(players)), len(players) * size)
    hands = tuple(tuple(cards[first : first + size]) for first in range(0, len(cards), size))
    return HandsDealt(tuple(players), variant, hands, now, pick_time)


def decide(
    state: Draft, actor: Actor, command: PickCard, now: Millis, chance: Random
) -> list[Event]:
    if actor.player not in state.players:
        raise Refused("not-playing", "only a player at this table can pick a card")
    if state.scores is not None:
        raise Refused("game-over", "the game is over")
    if command.round != state.round:
        raise Refused(
            "wrong-round", f"that pick is for round {command.round}, but it is round {state.round}"
        )
    seat = state.players.index(actor.player)
    if command.card not in state.hand(seat):
        raise Refused("not-in-hand", f"{command.card!r} is not in that player's hand")
    if state.picks[seat] == command.card and state.picked_by(seat, state.round) == "player":
        return []
    picked = CardPicked(seat, command.card, by_stand_in=actor.stand_in)
    if state.picks[seat] is None and state.picks.count(None) == 1:
        return _end_round(state, [picked], now)
    return [picked]


def deadline(state: Draft) -> Millis | None:
    if state.pick_time is None or state.scores is not None:
        return None
    return state.round_began + state.pick_time


def expire(state: Draft, now: Millis, chance: Random) -> list[Event]:
    """Whoever has not picked keeps a card at random."""
    late: list[Event] = [
        CardPicked(seat, chance.choice(state.hand(seat)), by_clock=True)
        for seat, pick in enumerate(state.picks)
        if pick is None
    ]
    return _end_round(state, late, now)


def waiting_on(state: Draft) -> tuple[PlayerId, ...]:
    if state.scores is not None:
        return ()
    return tuple(who for who, pick in zip(state.players, state.picks, strict=True) if pick is None)


def outcome(state: Draft) -> Outcome | None:
    if state.scores is None:
        return None
    best = max(state.scores)
    winners = tuple(seat for seat, points in enumerate(state.scores) if points == best)
    if state.ended_early:
        return Outcome(state.scores, winners if len(winners) == 1 else (), ENDED_EARLY)
    return Outcome(state.scores, winners, "most-points" if len(winners) == 1 else "shared-win")


def end_early(state: Draft) -> DraftScored:
    """The cards that are face up count. This round's picks do not."""
    return DraftScored(tuple(tally.points for tally in state.tallies))


def _end_round(state: Draft, last_picks: list[Event], now: Millis) -> list[Event]:
    events = [*last_picks, HandsPassed(now)]
    if len(state.hand(0)) == 2:
        tallies = reduce(apply, events, state).tallies
        events.append(DraftScored(tuple(tally.points for tally in tallies)))
    return events
