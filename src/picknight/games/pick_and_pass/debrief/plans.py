"""What a player was collecting, read once from the picks that they made themselves."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from picknight.games.pick_and_pass.cards import COLOURS, Card, face
from picknight.games.pick_and_pass.debrief.values import (
    DebriefPlan,
    DebriefPlanChange,
    DebriefPlanPicks,
    DebriefStrategy,
    Served,
)
from picknight.games.pick_and_pass.scoring import credited, tally
from picknight.games.pick_and_pass.variant import Variant

_SERVED: dict[tuple[bool, bool], Served] = {
    (True, True): "both",
    (True, False): "colour",
    (False, True): "runs",
    (False, False): "neither",
}
_RUNS = DebriefPlan("runs", None)
_PICKS_FOR_A_PLAN = 2

Picks = Mapping[int, Card]
"""By round."""


class Reading(NamedTuple):
    """`strategy` and `change` only restate `plans`, so the three cannot disagree."""

    plans: tuple[DebriefPlanPicks, ...]
    strategy: DebriefStrategy
    change: DebriefPlanChange | None


def read_plans(
    kept: Sequence[Card], hands: Sequence[Sequence[Card]], own: Picks, variant: Variant
) -> Reading:
    """`kept` is the whole collection and `hands` go by round. `own` are the player's choices."""
    colour = _main_colour(kept, own, variant)
    in_runs = _in_runs(kept, own, variant)
    steady = tuple(
        DebriefPlanPicks(plan, rounds)
        for plan, fitting in (
            (DebriefPlan("colour", colour), {card for card in kept if _colour(card) == colour}),
            (_RUNS, in_runs),
        )
        if _most_of(own, rounds := _rounds(own, fitting))
    )
    plans, change = max(
        _switches(kept, hands, own, in_runs, variant),
        key=lambda switch: sum(len(plan.rounds) for plan in switch[0]),
        default=(steady, None),
    )
    main = {each.plan for each in plans} & {each.plan for each in steady}
    kind = _SERVED[DebriefPlan("colour", colour) in main, _RUNS in main]
    strategy = DebriefStrategy(
        kind="scattered" if kind == "neither" else kind,
        colour=colour,
        served=tuple(_SERVED[_colour(card) == colour, card in in_runs] for card in kept[:-1]),
        colour_picks=sum(_colour(card) == colour for card in own.values()),
        run_picks=len(_rounds(own, in_runs)),
    )
    return Reading(plans, strategy, change)


def _main_colour(kept: Sequence[Card], own: Picks, variant: Variant) -> str | None:
    """The colour of most of the player's choices, or else a longest one: the one chosen most."""
    held, chosen = [*map(_colour, kept)], [*map(_colour, own.values())]

    def claim(colour: str) -> tuple[bool, int, int]:
        rounds = [number for number, card in own.items() if _colour(card) == colour]
        return _most_of(own, rounds), held.count(colour), chosen.count(colour)

    colour = max(held, key=claim)
    return colour if variant.colour_points and held.count(colour) > 1 else None


def _in_runs(kept: Sequence[Card], own: Picks, variant: Variant) -> set[Card]:
    """The runs that the result shows."""
    runs = credited(kept, [*own.values()], variant).runs if variant.run_points else ()
    return {card for run in runs for card in run}


def _switches(
    kept: Sequence[Card],
    hands: Sequence[Sequence[Card]],
    own: Picks,
    in_runs: set[Card],
    variant: Variant,
) -> Iterator[tuple[tuple[DebriefPlanPicks, ...], DebriefPlanChange]]:
    """Each split of the picks into two plans that fits clearly better than any one plan does."""
    cards = {card for hand in hands for card in hand}
    colours = {
        DebriefPlan("colour", colour): {card for card in cards if _colour(card) == colour}
        for colour in dict.fromkeys(map(_colour, own.values()))
        if variant.colour_points
    }
    finished = colours | {_RUNS: in_runs}
    best_alone = max(len(_rounds(own, fitting)) for fitting in finished.values())
    # A new plan counts only if it came to something.
    most = len(tally(kept, variant).colour)
    came_off = [plan for plan, fitting in colours.items() if len(fitting & {*kept}) == most]
    for turn, card in [*own.items()][_PICKS_FOR_A_PLAN : 1 - _PICKS_FOR_A_PLAN]:
        early = {number: pick for number, pick in own.items() if number < turn}
        late = {number: pick for number, pick in own.items() if number >= turn}
        # Runs that were given up never scored, so they show only as numbers next to each other.
        begun = colours | {_RUNS: _next_to([*early.values()], cards, variant)}
        for old, wanted in begun.items():
            for new in (*came_off, _RUNS):
                before, after = _rounds(early, wanted), _rounds(late, finished[new])
                alone = max(best_alone, len(before) + len(_rounds(late, finished[old])))
                if (
                    old != new
                    and card in finished[new] - wanted
                    and _most_of(early, before)
                    and _most_of(late, after)
                    and len(before) + len(after) >= alone + _PICKS_FOR_A_PLAN
                ):
                    plans = DebriefPlanPicks(old, before), DebriefPlanPicks(new, after)
                    forced = wanted.isdisjoint(hands[turn - 1])
                    yield plans, DebriefPlanChange(turn, card, old, new, forced)


def _rounds(picks: Picks, fitting: set[Card]) -> tuple[int, ...]:
    return tuple(number for number, card in picks.items() if card in fitting)


def _most_of(picks: Picks, rounds: Sequence[int]) -> bool:
    return len(rounds) >= _PICKS_FOR_A_PLAN and 2 * len(rounds) > len(picks)


def _next_to(held: Sequence[Card], cards: set[Card], variant: Variant) -> set[Card]:
    """Those of `cards` that could stand beside a held card in a run."""
    return {
        card
        for card in cards
        for colour, number in map(face, held)
        if variant.run_points
        and abs(face(card)[1] - number) == 1
        and (variant.runs == "any-colour" or face(card)[0] == colour)
    }


def _colour(card: Card) -> str:
    return COLOURS[face(card)[0]]
