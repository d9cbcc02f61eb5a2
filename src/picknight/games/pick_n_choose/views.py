"""What one viewer knows of the game. Every field is copied here on purpose, or not at all."""

from functools import lru_cache
from typing import Literal, assert_never

from msgspec.structs import replace

from picknight.engine import Actor, Millis, Outcome, PlayerId, Tagged, Value
from picknight.engine.memo import once_per_state
from picknight.games.pick_n_choose.awards import Award, awards
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Gesture, Move, Result
from picknight.games.pick_n_choose.events import CardCorrected, StealNoted
from picknight.games.pick_n_choose.offers import audience_offers, offers, owner_offers
from picknight.games.pick_n_choose.rules.audience import note_taker
from picknight.games.pick_n_choose.rules.ending import close_turn
from picknight.games.pick_n_choose.rules.preparing import suggested_host
from picknight.games.pick_n_choose.setup import HouseRules, Style
from picknight.games.pick_n_choose.slot_views import LINES_SHOWN, SlotView, hinted_slots, open_slots
from picknight.games.pick_n_choose.state import (
    Appointing,
    Missing,
    Over,
    Party,
    Performing,
    Ready,
    Reviewing,
    Stealing,
    Turn,
)
from picknight.games.pick_n_choose.wheel import Sector


class SideView(Value, frozen=True):
    """`team` is the lobby team, which gives the side its name and colour.

    `players` are those in play. `away` have left or sit out.
    """

    team: int
    players: tuple[PlayerId, ...]
    score: int
    away: tuple[PlayerId, ...]


class FaceView(Value, frozen=True):
    """The face-up card, for the Host's eyes. `points` are doubled under the Wheel."""

    word: str
    accept: tuple[str, ...]
    forbidden: tuple[str, ...]
    question: str | None
    points: dict[Activity, int]


class PadLine(Value, frozen=True):
    """A turn on the score pad, with what each side earned in it. A skipped one has no Host."""

    side: int
    host: PlayerId | None
    wheel: Sector | None
    guessed: int
    points: tuple[int, ...]


class LateCorrection(Value, frozen=True):
    """The owner's newest correction of a closed turn. `number` counts them."""

    number: int
    turn: int
    word: str
    result: Result
    points: int


class ConferenceLine(Value, frozen=True):
    player: PlayerId
    text: str


class AppointingView(Tagged, frozen=True, tag="appointing"):
    suggested: PlayerId


class ReadyView(Tagged, frozen=True, tag="ready"):
    pass


class PerformingView(Tagged, frozen=True, tag="performing"):
    """`gestures` counts up, so that the same gesture made twice shows twice.

    A turn with no timer has no `ends`.
    """

    began: Millis
    ends: Millis | None
    face_up: int | None
    face: FaceView | None
    gesture: Gesture | None
    gestures: int


class StealingView(Tagged, frozen=True, tag="stealing"):
    conference: tuple[ConferenceLine, ...]
    judges: tuple[PlayerId, ...]


class ReviewingView(Tagged, frozen=True, tag="reviewing"):
    corrections: tuple[CardCorrected, ...]
    next: Literal["turn", "tie-break", "result"]
    skipped: bool


class OverView(Tagged, frozen=True, tag="over"):
    outcome: Outcome
    awards: tuple[Award, ...]


PhaseView = AppointingView | ReadyView | PerformingView | StealingView | ReviewingView | OverView


class PartyView(Tagged, frozen=True):
    """`turn` counts from 1; past `turns` it is a tie-break. `stop` is a place in `sectors`.

    `missing` says what the turn lacks, now that someone has left. `next_side` steals and keeps the
    score. `contenders` are the sides that play this round: in a tie-break, only the tied ones.
    `last_round` is true once the owner has called it, which lowers `turns` and `target`.
    `notes` reach the stealing side alone.
    """

    style: Style
    sides: tuple[SideView, ...]
    neutral: PlayerId | None
    target: int | None
    turn: int
    turns: int
    side: int
    host: PlayerId | None
    guessers: tuple[PlayerId, ...]
    missing: Missing | None
    sectors: tuple[Sector, ...]
    stop: int | None
    slots: tuple[SlotView, ...]
    pad: tuple[PadLine, ...]
    phase: PhaseView
    offers: tuple[Move, ...]
    owner_offers: tuple[Move, ...]
    late_correction: LateCorrection | None
    house: HouseRules
    next_side: int
    contenders: tuple[int, ...]
    last_round: bool
    partner: PlayerId | None
    notes: tuple[StealNoted, ...]
    audience_offers: tuple[Move, ...]


def view(state: Party, viewer: Actor) -> PartyView:
    if isinstance(state.phase, Performing):
        # Guesses are most of what happens while the sand runs, and only the slots show them.
        seen = _remembered(_without_guesses(state), viewer)
    else:
        seen = _all_but_slots(state, viewer)
    # On a shared device the guessers are looking over the Host's shoulder.
    hints = _hosting(state, viewer) and len(viewer.seats) == 1
    return replace(seen, slots=hinted_slots(state) if hints else open_slots(state))


def _hosting(state: Party, viewer: Actor) -> bool:
    return viewer.player is not None and viewer.player == state.host


@once_per_state
def _without_guesses(state: Party) -> Party:
    slots = tuple([replace(slot, guesses=()) for slot in state.turn.slots])
    return replace(state, turn=replace(state.turn, slots=slots))


def _all_but_slots(state: Party, viewer: Actor) -> PartyView:
    noted = state.turn.slots if note_taker(state, viewer) is not None else ()
    return replace(
        _open_view(state),
        phase=_phase(state, viewer, hosting=_hosting(state, viewer)),
        offers=offers(state, viewer),
        owner_offers=owner_offers(state, viewer),
        notes=tuple(replace(note, unmasked=None) for slot in noted for note in slot.notes),
        audience_offers=audience_offers(state, viewer),
    )


_remembered = lru_cache(maxsize=1024)(_all_but_slots)


@once_per_state
def _open_view(state: Party) -> PartyView:
    """What someone with no seat sees, and so what everyone does."""
    turn = state.turn
    on_pad = state.played if isinstance(state.phase, Appointing) else state.turns
    return PartyView(
        style=state.style,
        sides=tuple(
            SideView(team, state.in_play(side), score, tuple(p for p in side if p in state.absent))
            for team, side, score in zip(state.teams, state.sides, state.scores, strict=True)
        ),
        neutral=state.neutral,
        target=state.target,
        turn=turn.number,
        turns=state.rounds * len(state.sides),
        side=turn.side,
        host=turn.host,
        guessers=state.guessers,
        missing=state.missing,
        sectors=state.sectors,
        stop=turn.spin.stop if turn.spin else None,
        slots=(),
        pad=tuple(_pad_line(t, len(state.sides)) for t in on_pad),
        phase=_phase(state, Actor(), hosting=False),
        offers=(),
        owner_offers=(),
        late_correction=_late_correction(state),
        house=state.house,
        next_side=turn.next_side,
        contenders=state.contenders,
        last_round=state.last_round is not None,
        partner=state.partner,
        notes=(),
        audience_offers=(),
    )


def _late_correction(state: Party) -> LateCorrection | None:
    made = [late for turn in state.turns for late in turn.late_corrections]
    if not made:
        return None
    turn, fix = made[-1].turn, made[-1].correction
    word = state.turns[turn - 1].slots[fix.card].card.word
    return LateCorrection(len(made), turn, word, fix.result, fix.points)


def _pad_line(turn: Turn, sides: int) -> PadLine:
    return PadLine(
        side=turn.side,
        host=turn.host,
        wheel=turn.spin.sector if turn.spin else None,
        guessed=sum(slot.result == "guessed" for slot in turn.slots),
        points=tuple(map(turn.points, range(sides))),
    )


def _phase(state: Party, viewer: Actor, *, hosting: bool) -> PhaseView:
    match state.phase:
        case Appointing():
            return AppointingView(suggested_host(state))
        case Ready():
            return ReadyView()
        case Performing(began, ends, face_up, gesture, gestures):
            face = _face(state.turn, face_up) if hosting and face_up is not None else None
            return PerformingView(began, ends, face_up, face, gesture, gestures)
        case Stealing(conference):
            looking = viewer.seats if viewer.player is None else (viewer.player,)
            if not looking or not set(looking) <= set(state.other_side):
                return StealingView((), state.judges)
            lines = (ConferenceLine(line.player, line.text) for line in conference[-LINES_SHOWN:])
            return StealingView(tuple(lines), state.judges)
        case Reviewing(skipped):
            corrections = tuple(e for e in state.turn.history if isinstance(e, CardCorrected))
            return ReviewingView(corrections[-LINES_SHOWN:], _next(state), skipped)
        case Over(outcome):
            return OverView(outcome, awards(state))
        case _:
            assert_never(state.phase)


def _face(turn: Turn, card: int) -> FaceView:
    face = turn.slots[card].card
    points = {activity: turn.price(card, activity) for activity in face.points}
    return FaceView(face.word, face.accept, face.forbidden, face.question, points)


def _next(state: Party) -> Literal["turn", "tie-break", "result"]:
    closed = close_turn(state)
    return "result" if closed.outcome else "tie-break" if closed.tied else "turn"
