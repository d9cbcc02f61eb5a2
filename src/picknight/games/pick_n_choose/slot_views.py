"""What is known of a turn's five cards."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from picknight.engine import Millis, PlayerId, Value
from picknight.engine.memo import once_per_state
from picknight.games.pick_n_choose.awards import best_wrong_guesses, time_to_guess
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Foul, Result
from picknight.games.pick_n_choose.events import GuessMade
from picknight.games.pick_n_choose.state import Material, Over, Party, Reviewing, Slot, StealStage

LINES_SHOWN = 30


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


@once_per_state
def open_slots(state: Party) -> tuple[SlotView, ...]:
    """As everyone sees them."""
    return tuple([_slot(state, card) for card in range(len(state.turn.slots))])


def hinted_slots(state: Party) -> tuple[SlotView, ...]:
    """With the close guesses marked."""
    pairs = zip(open_slots(state), state.turn.slots, strict=True)
    return tuple([_hinted(seen, slot) for seen, slot in pairs])


def _slot(state: Party, card: int) -> SlotView:
    slot, reviewing = state.turn.slots[card], isinstance(state.phase, Reviewing)
    revealed = (
        slot.result == "guessed"
        or slot.steal in ("answered", "settled")
        or isinstance(state.phase, Reviewing | Over)
    )
    seen = SlotView(
        word=slot.card.word if revealed else None,
        activity=slot.activity,
        material=state.material(slot),
        question=slot.card.question if slot.announced == "question" else None,
        clues=tuple([clue.text for clue in slot.clues]),
        overruled=tuple([clue.text for clue in slot.clues if clue.overruled]),
        words_left=slot.words_left,
        guesses=_numbered(slot.guesses[-LINES_SHOWN:], len(slot.guesses)),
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
        best_wrong=_marked(slot, best_wrong_guesses(slot)) if reviewing else (),
        votes=slot.votes,
    )
    return _hinted(seen, slot) if reviewing else seen


@lru_cache(maxsize=256)
def _numbered(latest: tuple[GuessMade, ...], count: int) -> tuple[GuessView, ...]:
    """Remembered, since a guess leaves the other four cards as they were."""
    guesses = enumerate(latest, count - len(latest))
    return tuple([GuessView(number, made.player, made.text, False) for number, made in guesses])


def _hinted(seen: SlotView, slot: Slot) -> SlotView:
    """A close guess stays in sight, however many wrong ones follow it."""
    close = [number for number, made in enumerate(slot.guesses) if made.verdict == "close"]
    if not close:
        return seen
    numbers = {*close[-LINES_SHOWN:], *(guess.number for guess in seen.guesses)}
    return replace(seen, guesses=_marked(slot, sorted(numbers)))


def _marked(slot: Slot, numbers: Iterable[int]) -> tuple[GuessView, ...]:
    guesses = ((number, slot.guesses[number]) for number in numbers)
    return tuple(
        GuessView(n, made.player, made.text, made.verdict == "close") for n, made in guesses
    )
