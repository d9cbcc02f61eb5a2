"""The phones' own account of the run, held against the log."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from chaos.phone import FAULTS, Json, Sent
from chaos.players import Group
from chaos.run import Run
from chaos.servers import Row
from picknight.errors import BadInput
from picknight.games import GAMES
from picknight.records import replay

TURN_TIME = 150_000
_MOST_LISTED = 30

_EFFECTS = {
    "pick-card": ("card-picked", "card"),
    "name-host": ("host-named", "host"),
    "spin-wheel": ("wheel-spun",),
    "turn-timer": ("timer-turned",),
    "look-at-card": ("card-looked-at", "card"),
    "announce": ("activity-announced", "card", "activity"),
    "make-guess": ("guess-made", "card", "text"),
    "mark-guessed": ("card-guessed", "card"),
    "pass-card": ("card-passed", "card"),
    "confer": ("conferred", "text"),
    "answer-steal": ("steal-answered", "card", "text"),
    "judge-steal": ("steal-settled", "card", "right"),
    "move-on": ("turn-closed",),
}
"""For each move, the event that it must leave, and the fields that the two share."""


@dataclass
class Report:
    """The run passed if there are no `failures`."""

    figures: dict[str, int]
    failures: list[str]


def audit(run: Run, log: dict[str, list[Row]]) -> Report:
    lost, repeated, wrong = [], [], []
    for group in run.groups:
        rows = log.get(group.code, [])
        lost += [f"{group.code}: lost {sent}" for sent in _lost(group, rows)]
        repeated += [f"{group.code}: row {seq} repeats a move" for seq in _repeated(group, rows)]
        wrong += [f"{group.code}: {fault}" for fault in _faults(group, rows)]
    events = [event for rows in log.values() for row in rows for event in _events(row)]
    figures = {
        "kills": run.counts["kills"],
        "acknowledged": sum(map(_is_acknowledged_move, _sent(*run.groups))),
        "lost": len(lost),
        "repeated": len(repeated),
        "games_started": sum(group.started for group in run.groups),
        "games_finished": sum(group.finished for group in run.groups),
        "records_replayed": sum(len(group.records) for group in run.groups),
        "turns_out_of_time": sum(map(_ran_out, events)),
        "steals": sum(e["type"] == "steal-settled" and e["right"] for e in events),
        "outage_pauses": sum(e["type"] == "paused" for e in events),
    }
    others = ("database_restarts", "broker_restarts", "deaf_sockets", "unanswered")
    figures |= {name: run.counts[name] for name in (*others, *FAULTS, "refused_in_outage")}
    figures |= {"seconds": round(run.seconds), "seed": run.seed}
    least = {
        "kills": run.plan.kills,
        "acknowledged": run.plan.moves,
        "games_finished": figures["games_started"],
        "records_replayed": figures["games_finished"],
        "turns_out_of_time": run.plan.slow_turns,
        "steals": run.plan.slow_turns,
    }
    short = [f"{name}: {figures[name]}, not {n}" for name, n in least.items() if figures[name] < n]
    failures = [*short, *run.failures, *lost, *repeated, *wrong]
    return Report(figures, failures[:_MOST_LISTED])


def _sent(*groups: Group) -> list[Sent]:
    return [sent for group in groups for phone in group.phones for sent in phone.sent]


def _is_acknowledged_move(sent: Sent) -> bool:
    return sent.verdict == "done" and sent.command["type"] == "play"


def _logged_id(sent: Sent) -> str:
    return f"{sent.device}:{sent.id}"


def _events(row: Row) -> list[Json]:
    return [event.get("event", event) for event in row.events]


def _ran_out(event: Json) -> bool:
    return (event["type"], event.get("at")) == ("turn-ended", TURN_TIME)


def _lost(group: Group, rows: list[Row]) -> Iterator[Sent]:
    """Acknowledged commands that have no row, or whose row does not hold their effect."""
    by_id = {row.command_id: row for row in rows}
    for sent in _sent(group):
        if sent.verdict != "done":
            continue
        if (row := by_id.get(_logged_id(sent))) is None:
            yield sent
        elif move := sent.command.get("move"):
            type, *fields = _EFFECTS[move["type"]]
            effect = {"type": type} | {field: move[field] for field in fields}
            if not any(effect.items() <= event.items() for event in _events(row)):
                yield sent


def _repeated(group: Group, rows: list[Row]) -> Iterator[int]:
    """Rows whose id or effect came before, and moves that no phone asked for.

    The phones play so that no effect comes twice in one round or turn.
    """
    asked = Counter(map(_logged_id, _sent(group)))
    effects: set[tuple[Any, ...]] = set()
    game, stages = 0, Counter[int]()
    for row in rows:
        again = False
        if not row.command_id.startswith(("#", "bot:")):
            asked[row.command_id] -= 1
            again = asked[row.command_id] < 0
        for outer in row.events:
            if outer["type"] == "match-started":
                game, stages = outer["number"], Counter()
            elif outer["type"] == "played":
                table, event = outer["table"], outer["event"]
                what = [event.get(field) for field in ("type", "seat", "card", "text")]
                if row.command_id.startswith("bot:"):
                    what = what[:2]
                elif row.command_id.startswith("#") and not _by_the_clock(event):
                    again = True
                again |= (effect := (game, table, stages[table], *what)) in effects
                effects.add(effect)
                stages[table] += event["type"] in ("hands-passed", "turn-closed")
        if again:
            yield row.seq


def _by_the_clock(event: Json) -> bool:
    endings = ("hands-passed", "draft-scored", "turn-ended")
    return event["type"] in endings or event.get("by_clock", False)


def _faults(group: Group, rows: list[Row]) -> Iterator[str]:
    if [row.seq for row in rows] != list(range(1, len(rows) + 1)):
        yield "the log has a gap"
    places = {row.command_id: row.seq for row in rows}
    for phone in group.phones:
        done = [places.get(_logged_id(sent)) for sent in phone.sent if sent.verdict == "done"]
        if (stored := list(filter(None, done))) != sorted(stored):
            yield "a phone's moves are stored out of order"
    for sent in _sent(group):
        # A second copy, left on an old socket, may rightly be taken after the first was refused.
        if sent.verdict not in (None, "done") and sent.copies == 1 and _logged_id(sent) in places:
            yield f"refused, yet stored: {sent}"
    yield from _unfair_timers(rows)
    for (game, table), record in group.records.items():
        shown = group.seen[game, table]
        try:
            result = replay(GAMES, record)
        except BadInput as error:
            yield f"game {game}'s record does not replay: {error}"
            continue
        if not result.finished or any(scores != list(result.scores) for scores in shown):
            yield f"game {game}'s record gives {result.scores}, but the phones showed {shown}"


def _unfair_timers(rows: list[Row]) -> Iterator[str]:
    """A turn that ran out must have had all its time, not counting pauses."""
    began = paused = 0
    for row in rows:
        for event in _events(row):
            if event["type"] == "timer-turned":
                began = row.at
            elif event["type"] == "paused":
                paused = event["at"]
            elif event["type"] == "resumed":
                began += event["at"] - paused
            elif _ran_out(event) and row.at - began < TURN_TIME:
                yield f"row {row.seq} ends a turn after {row.at - began} ms of play"
