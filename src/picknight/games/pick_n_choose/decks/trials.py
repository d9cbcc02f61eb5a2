"""What a finished turn tells of its cards. Nothing here names a player, a clue or a guess."""

from collections import Counter

from picknight.engine import Millis, Value
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.cards import Activity, word_key
from picknight.games.pick_n_choose.commands import Result
from picknight.games.pick_n_choose.state import Slot, Turn


class Try(Value, frozen=True):
    """`time` is how long the card was face up once the activity had been announced."""

    activity: Activity
    result: Result
    time: Millis


class Trial(Value, frozen=True):
    """A card that the Host looked at. `passed` is for one that was passed and never guessed."""

    word: str
    passed: bool
    tries: tuple[Try, ...]


class TurnTrials(Value, frozen=True):
    """The stored form: one turn's trials of one deck's cards."""

    v: int
    trials: tuple[Trial, ...]


def trials_of(turn: Turn) -> dict[str, TurnTrials]:
    """By deck, after corrections. The guests' own words are in no deck, and are left out."""
    times, first_words = times_in_play(turn)
    looked_at = {event.card for event in turn.history if isinstance(event, e.CardLookedAt)}
    passed = {event.card for event in turn.history if isinstance(event, e.CardPassed)}
    found: dict[str, list[Trial]] = {}
    for card, slot in enumerate(turn.slots):
        if slot.card.deck is not None and card in looked_at:
            trial = Trial(
                word_key(slot.card.word),
                card in passed and slot.result != "guessed",
                _tries(slot, times[card], first_words.get(card)),
            )
            found.setdefault(slot.card.deck, []).append(trial)
    return {deck: TurnTrials(1, tuple(trials)) for deck, trials in found.items()}


def times_in_play(turn: Turn) -> tuple[Counter[int], dict[int, Millis]]:
    """Each card's time in play, and how much of it had gone when a second word was added."""
    times: Counter[int] = Counter()
    first_words = {}
    face_up, since = None, 0
    for event in turn.history:
        if (at := getattr(event, "at", None)) is None:
            continue
        if face_up is not None:
            times[face_up] += at - since
        since = at
        match event:
            case e.CardLookedAt(card):
                face_up = card
            case e.ActivityAnnounced(card):
                times[card] = 0
            case e.SecondWordAdded(card):
                first_words[card] = times[card]
            case _:
                face_up = None
    return times, first_words


def _tries(slot: Slot, time: Millis, first_word: Millis | None) -> tuple[Try, ...]:
    if slot.activity is None:
        return ()
    last = Try(slot.activity, slot.result or "missed", time)
    if first_word is not None and slot.activity == "two-words":
        return Try("one-word", "missed", first_word), last
    return (last,)
