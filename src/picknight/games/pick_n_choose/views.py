"""What one viewer knows of the game. Every field is copied here on purpose, or not at all."""

from typing import Literal, assert_never

from msgspec.structs import replace

from picknight.engine import Actor, Millis, Outcome, PlayerId, Tagged, Value
from picknight.engine.memo import once_per_state
from picknight.games.pick_n_choose.awards import Award, awards, best_wrong_guesses, time_to_guess
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Foul, Gesture, Move, Result
from picknight.games.pick_n_choose.events import CardCorrected, StealNoted
from picknight.games.pick_n_choose.offers import audience_offers, offers, owner_offers
from picknight.games.pick_n_choose.rules.audience import note_taker
from picknight.games.pick_n_choose.rules.ending import close_turn
from picknight.games.pick_n_choose.rules.preparing import suggested_host
from picknight.games.pick_n_choose.setup import HouseRules, Style
from picknight.games.pick_n_choose.state import (
    Appointing,
    Material,
    Missing,
    Over,
    Party,
    Performing,
    Ready,
    Reviewing,
    Stealing,
    StealStage,
    Turn,
)
from picknight.games.pick_n_choose.wheel import Sector

LINES_SHOWN = 30


class SideView(Value, frozen=True):
    """`team` is the lobby team, which gives the side its name and colour.

    `players` are those in play. `away` have left or sit out.
    """

    team: int
    players: tuple[PlayerId, ...]
    score: int
    away: tuple[PlayerId, ...]


class GuessView(Value, frozen=True):
    """`close` is true for the Host alone, until the turn is reviewed."""

    number: int
    player: PlayerId
    text: str
    close: bool


class SlotView(Value, frozen=True):
    """One of the five cards. `word` is null until everyone may know it.

    `worth` is what a guess or steal earns, and `points` what the card has earned. `overruled`
    holds those of the `clues` that the Host gave in spite of a warning. `took` is how long the
    clue ran before it was guessed. `best_wrong` is empty until the turn is reviewed.
    """

    word: str | None
    activity: Activity | None
    material: Material | None
    question: str | None
    clues: tuple[str, ...]
    overruled: tuple[str, ...]
    words_left: int
    guesses: tuple[GuessView, ...]
    worth: int
    result: Result | None
    points: int
    guessed_by: PlayerId | None
    flag: Foul | None
    steal: StealStage | None
    steal_answer: str | None
    final: bool
    answered_by: PlayerId | None
    took: Millis | None
    best_wrong: tuple[GuessView, ...]
    votes: tuple[PlayerId, ...]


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
    seen_by_all = _open_view(state)
    hosting = state.host is not None and viewer.player == state.host
    # On a shared device the guessers are looking over the Host's shoulder.
    hints = hosting and len(viewer.seats) == 1
    noted = state.turn.slots if note_taker(state, viewer) is not None else ()
    return replace(
        seen_by_all,
        slots=slot_views(state, hints=True) if hints else seen_by_all.slots,
        phase=_phase(state, viewer, hosting=hosting),
        offers=offers(state, viewer),
        owner_offers=owner_offers(state, viewer),
        notes=tuple(replace(note, unmasked=None) for slot in noted for note in slot.notes),
        audience_offers=audience_offers(state, viewer),
    )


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
        slots=slot_views(state, hints=isinstance(state.phase, Reviewing)),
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


def slot_views(state: Party, *, hints: bool) -> tuple[SlotView, ...]:
    return tuple(_slot(state, card, hints=hints) for card in range(len(state.turn.slots)))


def _slot(state: Party, card: int, *, hints: bool) -> SlotView:
    slot = state.turn.slots[card]
    revealed = (
        slot.result == "guessed"
        or slot.steal in ("answered", "settled")
        or isinstance(state.phase, Reviewing | Over)
    )
    numbers = range(len(slot.guesses))
    # A close guess stays in sight, however many wrong ones follow it.
    close = [n for n in numbers if hints and slot.guesses[n].verdict == "close"][-LINES_SHOWN:]
    best_wrong = best_wrong_guesses(slot) if isinstance(state.phase, Reviewing) else ()

    def guess(number: int) -> GuessView:
        made = slot.guesses[number]
        return GuessView(number, made.player, made.text, hints and made.verdict == "close")

    return SlotView(
        word=slot.card.word if revealed else None,
        activity=slot.activity,
        material=state.material(slot),
        question=slot.card.question if slot.announced == "question" else None,
        clues=tuple(clue.text for clue in slot.clues),
        overruled=tuple(clue.text for clue in slot.clues if clue.overruled),
        words_left=slot.words_left,
        guesses=tuple(map(guess, sorted({*close, *numbers[-LINES_SHOWN:]}))),
        worth=state.turn.worth(card),
        result=slot.result,
        points=slot.points,
        guessed_by=slot.guessed_by,
        flag=slot.flag,
        steal=slot.steal,
        steal_answer=slot.steal_answer,
        final=slot.final,
        answered_by=slot.answered_by,
        took=time_to_guess(state.turn, card) if slot.result == "guessed" else None,
        best_wrong=tuple(map(guess, best_wrong)),
        votes=slot.votes,
    )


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
