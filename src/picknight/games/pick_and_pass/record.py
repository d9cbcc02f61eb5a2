"""A draft's score sheet: written from a game, and played back through the rules."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from random import Random
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from picknight.engine import Actor, PlayerId, Refused, Value
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.messages import HandsDealt, PickCard
from picknight.games.pick_and_pass.rules import decide, end_early
from picknight.games.pick_and_pass.state import AutomaticPick, Draft, apply, begin
from picknight.games.pick_and_pass.variant import Variant


class DraftRecord(Value, frozen=True, kw_only=True, tag_field="game", tag="pick-and-pass"):
    format: int
    players: tuple[str, ...]
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    hands: tuple[tuple[Card, ...], ...]
    rounds: tuple[tuple[Card, ...], ...]
    automatic: tuple[AutomaticPick, ...] | UnsetType = UNSET
    ended_early: bool | UnsetType = UNSET


def options(variant: Variant) -> dict[str, Any]:
    """Where the variant differs from the standard game."""
    standard = msgspec.to_builtins(Variant())
    return {k: v for k, v in msgspec.to_builtins(variant).items() if v != standard[k]}


def write(state: Draft, names: Mapping[PlayerId, str]) -> DraftRecord:
    return DraftRecord(
        format=1,
        players=tuple(names[player] for player in state.players),
        options=options(state.variant),
        hands=tuple(seen[0] for seen in state.seen),
        rounds=tuple(zip(*state.kept, strict=True))[: state.variant.hand_size - 1],
        automatic=tuple(pick for pick in state.automatic if pick.round < state.round) or UNSET,
        ended_early=state.ended_early or UNSET,
    )


def replay(record: DraftRecord) -> Draft:
    """The state after the record's last round, or `Refused`, naming the round and the pick."""
    state = begin(_opening(record))
    for number, picks in enumerate(record.rounds, 1):
        if len(picks) != len(record.players):
            raise _illegal(f"round {number}: {len(picks)} picks for {len(record.players)} players")
        for seat, card in enumerate(picks):
            try:
                events = decide(state, Actor.alone(seat), PickCard(number, card), 0, Random(0))
            except Refused as refusal:
                where = f"round {number}, {record.players[seat]!r} picks {card!r}"
                raise Refused(refusal.code, f"{where}: {refusal}") from None
            state = reduce(apply, events, state)
    if record.ended_early and state.scores is None:
        state = apply(state, end_early(state))
    return replace(state, automatic=_automatic(record))


def _automatic(record: DraftRecord) -> tuple[AutomaticPick, ...]:
    picks = record.automatic or ()
    for (number, seat), count in Counter((pick.round, pick.seat) for pick in picks).items():
        if not (1 <= number <= len(record.rounds) and 0 <= seat < len(record.players)):
            raise _illegal(f"automatic: round {number} has no pick by seat {seat}")
        if count > 1:
            raise _illegal(
                f"automatic: seat {seat}'s pick in round {number} is listed {count} times"
            )
    return picks


def _opening(record: DraftRecord) -> HandsDealt:
    try:
        variant = msgspec.convert(record.options, Variant)
    except msgspec.ValidationError as error:
        raise _illegal(f"options: {error}") from None
    seats = len(record.players)
    variant.check(seats)
    if [len(hand) for hand in record.hands] != [variant.hand_size] * seats:
        raise _illegal(f"the deal: each of the {seats} players needs {variant.hand_size} cards")
    deck = variant.deck(seats)
    for card, count in Counter(card for hand in record.hands for card in hand).items():
        if card not in deck:
            raise _illegal(f"the deal: {card!r} is not in the deck for {seats} players")
        if count > 1:
            raise _illegal(f"the deal: {card!r} is dealt {count} times")
    return HandsDealt(tuple(range(seats)), variant, record.hands, 0)


def _illegal(reason: str) -> Refused:
    return Refused("illegal-record", reason)
