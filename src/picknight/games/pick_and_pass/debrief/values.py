"""The debrief as it goes to the browser.

Rounds count from 1 and seats from 0. A chance is an estimated share of the win, from 0 to 1, with
a win shared by k counting 1/k. Chances are rounded to three places and points to two.
"""

from typing import Literal

from picknight.engine import PlayerId, Value
from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.scoring import Tally
from picknight.games.pick_and_pass.state import Picker

Served = Literal["colour", "runs", "both", "neither"]


class DebriefCard(Value, frozen=True):
    """A card that could have been kept, judged on what the player knew.

    `chance` is their estimated chance of winning if they keep it. `points` is their expected final
    score with it.
    """

    card: Card
    chance: float
    points: float


class DebriefAlternative(Value, frozen=True):
    """The best of the cards that were not kept.

    `gain` is its chance minus the kept card's, so it is negative when the pick was better, and
    `points_gain` is the same in points. `verdict` says how the alternative compares, on that
    `basis`: points decide only when `gain` is within `noise` of zero. `too-close` is close in both.
    """

    card: Card
    gain: float
    noise: float
    verdict: Literal["better", "too-close", "worse"]
    basis: Literal["chance", "points"]
    points_gain: float


class DebriefPass(Value, frozen=True):
    """What a pick did to `neighbour`, the seat that got the rest of the hand.

    A `block` kept the card that the neighbour wanted most, and a `gift` passed it on. `card` is
    that card, and `points` the estimated points that it took from or gave to the neighbour. With
    `neither`, no card mattered enough: `card` is null and `points` is 0.
    """

    neighbour: int
    kind: Literal["gift", "block", "neither"]
    card: Card | None
    points: float


class DebriefPick(Value, frozen=True):
    """One pick, judged only on what the player could know at that moment.

    `cards` follows the order of the hand. `before` is the chance with an average card of that hand
    and `after` the chance with the `card` kept. `knew_hands` is true when the player could have
    worked out every hand. `solved` is true when every way that the draft could go on was counted;
    the chances are estimates even then, since the others' habits are.
    """

    card: Card
    before: float
    after: float
    cards: tuple[DebriefCard, ...]
    alternative: DebriefAlternative
    passed: DebriefPass
    knew_hands: bool
    solved: bool


class DebriefRound(Value, frozen=True):
    """A round with all hands open. `hands`, `kept` and `picks` go by seat, as the round began."""

    round: int
    passing: Literal["left", "right"]
    hands: tuple[tuple[Card, ...], ...]
    kept: tuple[tuple[Card, ...], ...]
    picks: tuple[DebriefPick, ...]


class DebriefTurningPoint(Value, frozen=True):
    """The round in which a winner's chance rose most: `seat`'s, from `before` to `after`.

    `card` is what that seat kept in the round. The rise comes from everyone's picks, not it alone.
    """

    round: int
    seat: int
    card: Card
    before: float
    after: float


class DebriefStrategy(Value, frozen=True):
    """Evidence for "one strategy?": what each pick scored for in the end.

    `served` goes by round, and leaves out the last card, which nobody picks. `colour` is the one
    that most of the player's own picks went to, or else one that scored; it is null if no two
    cards matched or colours score nothing. `colour_picks` and `run_picks` count the player's own
    picks, and each include those that served both. `kind` names the account's plans that took more
    than half of those picks, and is `scattered` if none did.
    """

    kind: Literal["colour", "runs", "both", "scattered"]
    colour: str | None
    served: tuple[Served, ...]
    colour_picks: int
    run_picks: int


class DebriefBlock(Value, frozen=True):
    """A pick that kept `card` from `neighbour`, who lost an estimated `points` by it.

    The blocker gave up `points_cost` expected points against their own best-scoring card, and
    `chance_cost` against their best card for winning (0 unless that was clearly better).
    `sacrifice` is true when another card looked better, or the best card cost points.
    """

    round: int
    card: Card
    neighbour: int
    points: float
    points_cost: float
    chance_cost: float
    sacrifice: bool


class DebriefDenial(Value, frozen=True):
    """Evidence for "denying others?": the player's own blocks, and the rounds of their gifts."""

    blocks: tuple[DebriefBlock, ...]
    gift_rounds: tuple[int, ...]


class DebriefPlan(Value, frozen=True):
    """Collecting one `colour`, or runs (and then `colour` is null)."""

    kind: Literal["colour", "runs"]
    colour: str | None


class DebriefPlanChange(Value, frozen=True):
    """Evidence for "when did the plan change?": keeping `card` in `round` began the `new` plan.

    `forced` is true when nothing in that hand fitted the `old` one.
    """

    round: int
    card: Card
    old: DebriefPlan
    new: DebriefPlan
    forced: bool


class DebriefPlanPicks(Value, frozen=True):
    """A plan, and the rounds in which the player's own picks went to it."""

    plan: DebriefPlan
    rounds: tuple[int, ...]


class DebriefOutcome(Value, frozen=True):
    """Who made a round's pick, and what came of it. These are facts of the cards, not estimates.

    The neighbour kept `taken` from the hand that was passed, and would have finished with
    `taken_points` fewer without it. After a block, `withheld_points` is how many more they would
    have had with the blocked card in its place, which may be 0 or less. For the last pick,
    `score_instead` is the player's final score had they kept the other card.
    """

    round: int
    by: Picker
    taken: Card
    taken_by: Picker | Literal["last-card"]
    taken_points: int
    withheld_points: int | None
    score_instead: int | None


class DebriefMoment(Value, frozen=True):
    """A player's own pick that mattered. `weight` says how much, roughly as a share of the win.

    A `block` or a `gift` changed the neighbour's final score. In a `miss` another card looked
    better, and the `best` pick looked better than every other card.
    """

    seat: int
    round: int
    kind: Literal["block", "gift", "miss", "best"]
    weight: float


class DebriefAccount(Value, frozen=True):
    """One player's game. `outcomes` has every round, and `moments` up to three, in order of play.

    `plans` is empty if none fits most of the picks. Two were followed one after the other if the
    seat has a `change`, and side by side if it has none.
    """

    outcomes: tuple[DebriefOutcome, ...]
    plans: tuple[DebriefPlanPicks, ...]
    moments: tuple[DebriefMoment, ...]


class DebriefSeat(Value, frozen=True):
    """A player's result and evidence. `change` is null if the plan never changed.

    `kept` is in the order picked, and ends with the card that was kept without asking.
    """

    player: PlayerId
    kept: tuple[Card, ...]
    tally: Tally
    strategy: DebriefStrategy
    denial: DebriefDenial
    change: DebriefPlanChange | None
    account: DebriefAccount


class Debrief(Value, frozen=True):
    """`rounds` has one entry for each round of picks; `seats` and `winners` go by seat.

    `chances[r][seat]` is the chance after round r with all hands open, so `chances[0]` is after
    the deal. Each row sums to 1, and the last is the real result (unrounded). These use what no
    player knew, so they differ from a pick's own `before` and `after`. `turning_point` is null
    when no round raised a winner's chance by 0.02. `moments` are the table's, from its accounts.
    """

    rounds: tuple[DebriefRound, ...]
    chances: tuple[tuple[float, ...], ...]
    turning_point: DebriefTurningPoint | None
    seats: tuple[DebriefSeat, ...]
    winners: tuple[int, ...]
    moments: tuple[DebriefMoment, ...]
