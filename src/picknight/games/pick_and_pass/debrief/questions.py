"""One player's evidence for the three questions that end the sheet."""

from collections.abc import Iterator, Sequence
from typing import Literal

from picknight.games.pick_and_pass.cards import COLOURS, Card, face
from picknight.games.pick_and_pass.debrief.picks import as_points, stake
from picknight.games.pick_and_pass.debrief.values import (
    DebriefBlock,
    DebriefDenial,
    DebriefPick,
    DebriefPlan,
    DebriefPlanChange,
    DebriefStrategy,
)
from picknight.games.pick_and_pass.scoring import tally
from picknight.games.pick_and_pass.variant import Variant

_SERVED: dict[tuple[bool, bool], Literal["colour", "runs", "both", "neither"]] = {
    (True, True): "both",
    (True, False): "colour",
    (False, True): "runs",
    (False, False): "neither",
}
_RUNS = DebriefPlan("runs", None)
_PICKS_FOR_A_PLAN = 2


def strategy(kept: Sequence[Card], variant: Variant) -> DebriefStrategy:
    """`kept` is the whole collection, in the order picked."""
    picks = kept[:-1]
    longest = tally(kept, variant).colour
    matched = longest if variant.colour_points and len(longest) > 1 else ()
    in_runs = _in_runs(kept, variant)
    colour_picks = sum(card in matched for card in picks)
    run_picks = sum(card in in_runs for card in picks)
    kind = _SERVED[2 * colour_picks > len(picks), 2 * run_picks > len(picks)]
    return DebriefStrategy(
        kind="scattered" if kind == "neither" else kind,
        colour=_colour(matched[0]) if matched else None,
        served=tuple(_SERVED[card in matched, card in in_runs] for card in picks),
        colour_picks=colour_picks,
        run_picks=run_picks,
    )


def denial(picks: Sequence[DebriefPick], variant: Variant) -> DebriefDenial:
    numbered = list(enumerate(picks, 1))
    return DebriefDenial(
        blocks=tuple(
            _block(n, pick, variant) for n, pick in numbered if pick.passed.kind == "block"
        ),
        gift_rounds=tuple(n for n, pick in numbered if pick.passed.kind == "gift"),
    )


def plan_change(
    kept: Sequence[Card], hands: Sequence[Sequence[Card]], variant: Variant
) -> DebriefPlanChange | None:
    """The change that accounts for most picks, the earliest of equals. `hands` go by round."""
    found = max(_changes(kept, hands, variant), key=lambda change: change[0], default=None)
    return None if found is None else found[1]


def _block(number: int, pick: DebriefPick, variant: Variant) -> DebriefBlock:
    points = {option.card: option.points for option in pick.cards}
    cost = as_points(max(points.values()) - points[pick.card])
    return DebriefBlock(
        round=number,
        card=pick.card,
        neighbour=pick.passed.neighbour,
        points=pick.passed.points,
        points_cost=cost,
        chance_cost=pick.alternative.gain if pick.alternative.verdict == "better" else 0.0,
        sacrifice=cost >= stake(variant),
    )


def _changes(
    kept: Sequence[Card], hands: Sequence[Sequence[Card]], variant: Variant
) -> Iterator[tuple[int, DebriefPlanChange]]:
    """Each split of the picks into two plans that fits clearly better than either plan alone."""
    picks = kept[:-1]
    cards = {card for hand in hands for card in hand}
    plans = {
        DebriefPlan("colour", colour): {card for card in cards if _colour(card) == colour}
        for colour in dict.fromkeys(map(_colour, picks))
        if variant.colour_points
    }
    # A new plan counts only if it came to something.
    most = len(tally(kept, variant).colour)
    came_off = [plan for plan, fitting in plans.items() if len(fitting.intersection(kept)) == most]
    finished = plans | {_RUNS: _in_runs(kept, variant)}
    for split in range(_PICKS_FOR_A_PLAN, len(picks) - _PICKS_FOR_A_PLAN + 1):
        early, late = picks[:split], picks[split:]
        # Runs that were given up never scored, so they show only as numbers next to each other.
        begun = plans | {_RUNS: _next_to(early, cards, variant)}
        for old, wanted in begun.items():
            for new in (*came_off, _RUNS):
                fitting = finished[new]
                before, after = len(wanted.intersection(early)), len(fitting.intersection(late))
                alone = max(
                    before + len(finished[old].intersection(late)),
                    after + len(fitting.intersection(early)),
                )
                if (
                    old != new
                    and late[0] in fitting
                    and 2 * before > len(early)
                    and 2 * after > len(late)
                    and before + after >= alone + _PICKS_FOR_A_PLAN
                ):
                    forced = wanted.isdisjoint(hands[split])
                    yield before + after, DebriefPlanChange(split + 1, late[0], old, new, forced)


def _in_runs(kept: Sequence[Card], variant: Variant) -> set[Card]:
    runs = tally(kept, variant).runs if variant.run_points else ()
    return {card for run in runs for card in run}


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
