"""Prices that learn. `docs/prices.md` explains the method.

A fair price is in proportion to the time that a card takes to be guessed. So the time spent on a
card says how many guesses to expect of it, and the price moves by expected over actual.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import Literal

from picknight.engine import Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity, Card, word_key
from picknight.games.pick_n_choose.decks.limits import MAX_PRICE
from picknight.games.pick_n_choose.decks.trials import Trial, Try, TurnTrials

Points = dict[Activity, int]
Difficulty = Literal["too-easy", "too-hard"]

ENOUGH = 5
"""Tries of one activity, or looks at one card, before anything is said of it."""

_TRUST = 6
"""The printed price counts for as many guesses that came just on time."""
_STANDARD_ERRORS = 2
_LONGEST_TRY = 3
"""In expected guesses: one table that is stuck for a whole turn must not set the price."""
_BOX_PACE = 2 / 1000
"""Points a millisecond: five cards of 60 in a turn."""
_CREDIT = {"guessed": 1.0, "stolen": 0.5, "missed": 0.0}
_NEARLY_ALWAYS = 0.9


class PriceLine(Value, frozen=True):
    """One activity of one card. `seconds` is the mean of the tries that were guessed."""

    activity: Activity
    tries: int
    guessed: int
    stolen: int
    seconds: int | None
    verdict: Difficulty | None
    printed: int
    price: int
    suggested: int


class CardFinding(Value, frozen=True):
    word: str
    seen: int
    passed: int
    always_passed: bool
    lines: tuple[PriceLine, ...]


class PriceReport(Value, frozen=True):
    """`cards` are those with something to say.

    `changes` counts the prices that applying would change, and `applied` those that now differ
    from the printed ones.
    """

    turns: int
    cards_seen: int
    enough: int
    changes: int
    applied: int
    cards: tuple[CardFinding, ...]


def price_report(
    printed: Sequence[Card], current: Sequence[Card], turns: Sequence[TurnTrials]
) -> PriceReport:
    """`current` are the same cards at today's prices, on which no suggestion depends."""
    trials = defaultdict(list)
    for turn in turns:
        for trial in turn.trials:
            trials[trial.word].append(trial)
    played = [trials.get(word_key(card.word), []) for card in printed]
    intervals = _intervals(
        (attempt, card.points[attempt.activity])
        for card, own in zip(printed, played, strict=True)
        for trial in own
        for attempt in trial.tries
        if attempt.activity in card.points
    )
    findings = [
        _finding(card, now.points, own, intervals)
        for card, now, own in zip(printed, current, played, strict=True)
        if own or card.points != now.points
    ]
    lines = [line for finding in findings for line in finding.lines]
    return PriceReport(
        turns=len(turns),
        cards_seen=sum(map(bool, played)),
        enough=ENOUGH,
        changes=sum(line.suggested != line.price for line in lines),
        applied=sum(line.printed != line.price for line in lines),
        cards=tuple(finding for finding in findings if finding.lines or finding.always_passed),
    )


def suggestions(report: PriceReport) -> dict[str, Points]:
    """By word, the suggested prices that are not the printed ones."""
    moved = {
        card.word: {
            line.activity: line.suggested for line in card.lines if line.suggested != line.printed
        }
        for card in report.cards
    }
    return {word: points for word, points in moved.items() if points}


def _intervals(tries: Iterable[tuple[Try, int]]) -> dict[Activity, float]:
    """Each activity's pace with these players, so that a slow class moves no price."""
    priced = list(tries)
    overall = _pace(priced, _BOX_PACE)
    return {
        activity: _pace([pair for pair in priced if pair[0].activity == activity], overall)
        for activity in ACTIVITIES
    }


def _pace(priced: Sequence[tuple[Try, int]], usual: float) -> float:
    pace = usual
    # Where a try is cut short depends on the pace. Three rounds settle it.
    for _ in range(3):
        actual, expected = _guesses(priced, pace)
        pace = (_TRUST + actual) / (_TRUST / usual + expected / pace)
    return pace


def _guesses(priced: Iterable[tuple[Try, int]], pace: float) -> tuple[float, float]:
    """How many there were, and how many the prices promised in that time."""
    actual = expected = 0.0
    for attempt, price in priced:
        promised = attempt.time * pace / price
        expected += min(promised, _LONGEST_TRY)
        actual += _CREDIT[attempt.result] if promised <= _LONGEST_TRY else 0
    return actual, expected


def _finding(
    card: Card, current: Points, trials: Sequence[Trial], intervals: Mapping[Activity, float]
) -> CardFinding:
    tries: dict[Activity, list[Try]] = defaultdict(list)
    for trial in trials:
        for attempt in trial.tries:
            tries[attempt.activity].append(attempt)
    verdicts, suggested = {}, {}
    for activity, price in card.points.items():
        verdicts[activity], suggested[activity] = _judge(
            tries[activity], price, intervals[activity]
        )
    _keep_two_words_cheaper(suggested, card.points)
    lines = []
    for activity, price in card.points.items():
        if verdicts[activity] or not price == suggested[activity] == current[activity]:
            times = [one.time for one in tries[activity] if one.result == "guessed"]
            line = PriceLine(
                activity=activity,
                tries=len(tries[activity]),
                guessed=len(times),
                stolen=sum(one.result == "stolen" for one in tries[activity]),
                seconds=round(sum(times) / len(times) / 1000) if times else None,
                verdict=verdicts[activity],
                printed=price,
                price=current[activity],
                suggested=suggested[activity],
            )
            lines.append(line)
    seen, passed = len(trials), sum(trial.passed for trial in trials)
    always = seen >= ENOUGH and passed >= _NEARLY_ALWAYS * seen
    return CardFinding(card.word, seen, passed, always, tuple(lines))


def _judge(tries: Sequence[Try], price: int, pace: float) -> tuple[Difficulty | None, int]:
    actual, expected = _guesses(((attempt, price) for attempt in tries), pace)
    # The square root of a count has a standard error of a half.
    if len(tries) < ENOUGH or 2 * abs(sqrt(actual) - sqrt(expected)) < _STANDARD_ERRORS:
        return None, price
    tens = 10 * round(price * (_TRUST + expected) / (_TRUST + actual) / 10)
    if expected > actual:
        return "too-hard", max(price, min(tens, MAX_PRICE))
    return "too-easy", min(price, max(tens, 10))


def _keep_two_words_cheaper(points: Points, printed: Points) -> None:
    one, two = points.get("one-word"), points.get("two-words")
    if one is None or two is None or two < one:
        return
    if one > 10 and (one, two) != (printed["one-word"], printed["two-words"]):
        points["two-words"] = (one - 1) // 10 * 10
    else:
        points["one-word"], points["two-words"] = printed["one-word"], printed["two-words"]
