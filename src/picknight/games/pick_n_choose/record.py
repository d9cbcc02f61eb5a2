"""The game's score sheet as JSON, and how it is written from a game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from picknight.engine import PlayerId, Value
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Result
from picknight.games.pick_n_choose.rules.looking_back import ended_early
from picknight.games.pick_n_choose.setup import TURN_TIME, TURNS_EACH, Turns, TurnTime
from picknight.games.pick_n_choose.state import Party, Slot, Turn
from picknight.games.pick_n_choose.wheel import Sector
from picknight.room.commands import TeamCount

# Far above any real game. They keep a made-up record from taking hours to replay.
MAX_TURNS = 500
MAX_MOVES = 10_000
MAX_PLAYERS = 1_000
MAX_POINTS = 1_000_000


class RecordedSide(Value, frozen=True):
    name: str
    players: tuple[str, ...]


class RecordedGuess(Value, frozen=True):
    player: str
    text: str


class RecordedCard(Value, frozen=True, omit_defaults=True):
    """All but `word` and `points` is for the reader: no score depends on it."""

    word: str
    points: dict[Activity, Annotated[int, Meta(ge=0, le=MAX_POINTS)]]
    question: str | None = None
    clues: tuple[str, ...] = ()
    guesses: tuple[RecordedGuess, ...] = ()
    steal_answer: str | None = None


class RecordedMove(Value, frozen=True, omit_defaults=True):
    at: float
    do: Literal["look", "announce", "second-word", "guessed", "pass"]
    card: int | None = None
    activity: Activity | None = None


class RecordedCorrection(Value, frozen=True):
    card: int
    result: Result
    activity: Activity | None = None


class RecordedLateCorrection(RecordedCorrection, frozen=True, kw_only=True):
    turn: int


class RecordedJoin(Value, frozen=True, omit_defaults=True):
    """`away` had left or sat out, and so did not count towards their team's size."""

    player: str
    side: int
    away: tuple[str, ...] = ()


class RecordedTurn(Value, frozen=True, omit_defaults=True):
    """`joins` are the latecomers who joined just before the turn.

    `new_hosts` took over from a Host who left. A `skipped` turn has no cards, and may have no Host.
    `gone` are the sides that had nobody in play when the turn was closed. `late_corrections`
    were made during this turn or just after it, each to the closed `turn` that it names.
    """

    host: str | None
    wheel: Sector | None
    cards: tuple[RecordedCard, ...]
    moves: Annotated[tuple[RecordedMove, ...], Meta(max_length=MAX_MOVES)]
    steals: tuple[int, ...]
    corrections: Annotated[tuple[RecordedCorrection, ...], Meta(max_length=MAX_MOVES)] = ()
    joins: tuple[RecordedJoin, ...] = ()
    new_hosts: tuple[str, ...] = ()
    skipped: bool = False
    gone: tuple[int, ...] = ()
    late_corrections: Annotated[tuple[RecordedLateCorrection, ...], Meta(max_length=MAX_MOVES)] = ()


class RecordedOptions(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The house rules that were on. `last_round` is the round in which the owner called it."""

    turns: Turns = TURNS_EACH
    turn_time: TurnTime | None = TURN_TIME
    teams: TeamCount = 2
    last_round: Turns | None = None


BY_THE_BOX = RecordedOptions()


class PartyRecord(
    Value, frozen=True, kw_only=True, omit_defaults=True, tag_field="game", tag="pick-n-choose"
):
    format: int
    options: RecordedOptions = BY_THE_BOX
    sides: tuple[RecordedSide, ...]
    neutral: str | None = None
    turns: Annotated[tuple[RecordedTurn, ...], Meta(max_length=MAX_TURNS)]
    ended_early: bool = False
    partner: str | None = None


def write(state: Party, names: Mapping[PlayerId, str], team_names: Sequence[str]) -> PartyRecord:
    house, teams = state.house, max(2, len(state.sides))
    options = RecordedOptions(house.turns, house.turn_time, teams, state.last_round)
    return PartyRecord(
        format=1,
        # Only the default itself is left out of the file, not an equal value.
        options=BY_THE_BOX if options == BY_THE_BOX else options,
        sides=tuple(
            RecordedSide(
                names[side[0]] if state.neutral is not None else team_names[team],
                tuple(names[player] for player in side),
            )
            for team, side in zip(state.teams, state.formed, strict=True)
        ),
        partner=None if state.partner is None else names[state.partner],
        neutral=None if state.neutral is None else names[state.neutral],
        turns=tuple(_turn(state, turn, names) for turn in state.turns),
        ended_early=ended_early(state),
    )


def _turn(state: Party, turn: Turn, names: Mapping[PlayerId, str]) -> RecordedTurn:
    hosts = tuple(names[host] for host in turn.hosts)
    return RecordedTurn(
        host=hosts[0] if hosts else None,
        wheel=turn.spin.sector if turn.spin else None,
        cards=tuple(_card(slot, names) for slot in turn.slots),
        moves=tuple(move for event in turn.history if (move := _move(turn, event))),
        steals=tuple(s.card for s in turn.history if isinstance(s, e.StealSettled) and s.right),
        corrections=tuple(
            RecordedCorrection(c.card, c.result, c.activity)
            for c in turn.history
            if isinstance(c, e.CardCorrected)
        ),
        joins=tuple(
            RecordedJoin(names[join.player], join.side, tuple(names[p] for p in join.away))
            for number, join in state.joins
            if number == turn.number
        ),
        new_hosts=hosts[1:],
        skipped=not turn.slots,
        gone=turn.gone,
        late_corrections=tuple(map(_late_correction, turn.late_corrections)),
    )


def _late_correction(late: e.PastCardCorrected) -> RecordedLateCorrection:
    fix = late.correction
    return RecordedLateCorrection(fix.card, fix.result, fix.activity, turn=late.turn)


def _card(slot: Slot, names: Mapping[PlayerId, str]) -> RecordedCard:
    return RecordedCard(
        word=slot.card.word,
        points=slot.card.points,
        question=slot.card.question,
        clues=tuple(clue.text for clue in slot.clues),
        guesses=tuple(RecordedGuess(names[guess.player], guess.text) for guess in slot.guesses),
        steal_answer=slot.steal_answer,
    )


def _move(turn: Turn, event: e.Event) -> RecordedMove | None:
    match event:
        case e.CardLookedAt(card, at):
            return RecordedMove(at / 1000, "look", card=card)
        case e.ActivityAnnounced(_, activity, at) if not turn.wheel_activity:
            return RecordedMove(at / 1000, "announce", activity=activity)
        case e.SecondWordAdded(at=at):
            return RecordedMove(at / 1000, "second-word")
        case e.CardGuessed(at=at):
            return RecordedMove(at / 1000, "guessed")
        case e.CardPassed(at=at):
            return RecordedMove(at / 1000, "pass")
    return None
