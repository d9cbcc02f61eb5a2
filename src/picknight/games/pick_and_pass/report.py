"""A finished table's part of the class report: each pupil's gifts and blocks."""

from collections.abc import Collection, Mapping
from typing import Literal

from picknight.engine import PlayerId, Value
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.debrief.passes import gifts_and_blocks
from picknight.games.pick_and_pass.state import Draft


class ReportedPass(Value, frozen=True):
    """`points` is the estimate of what `card` was worth to the `neighbour`."""

    round: int
    kind: Literal["gift", "block"]
    card: Card
    neighbour: str
    points: float


class ReportedPupil(Value, frozen=True):
    """`automatic` counts the picks that the clock or a stand-in bot made."""

    name: str
    passes: tuple[ReportedPass, ...]
    automatic: int


class DraftReport(Value, frozen=True):
    """A draft that was ended early is not judged, and has no `passes`."""

    pupils: tuple[ReportedPupil, ...]


def report(draft: Draft, names: Mapping[PlayerId, str], bots: Collection[PlayerId]) -> DraftReport:
    judged = () if draft.ended_early else gifts_and_blocks(draft)
    pupils = []
    for seat, player in enumerate(draft.players):
        if player in bots:
            continue
        by_round = judged[seat].gifts | judged[seat].blocks if judged else {}
        passes = tuple(
            ReportedPass(round, p.kind, p.card, names[draft.players[p.neighbour]], p.points)
            for round, p in sorted(by_round.items())
            if p.kind != "neither" and p.card is not None
        )
        automatic = sum(pick.seat == seat for pick in draft.automatic)
        pupils.append(ReportedPupil(names[player], passes, automatic))
    return DraftReport(tuple(pupils))
