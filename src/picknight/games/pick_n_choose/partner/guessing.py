"""The partner as a guesser: from its seat's view, and what the model made of the clue."""

from collections.abc import Sequence

from picknight.engine import Millis, PlayerId
from picknight.games.pick_n_choose.cards import word_key
from picknight.games.pick_n_choose.partner import clues
from picknight.games.pick_n_choose.partner.clues import Scores
from picknight.games.pick_n_choose.partner.knowledge import Words
from picknight.games.pick_n_choose.slot_views import SlotView
from picknight.games.pick_n_choose.views import PartyView, PerformingView

BETWEEN_GUESSES: tuple[Millis, Millis] = (2_000, 2_750)
IDEAS = 5
"""For each clue word, question or picture. A gesture from the Host draws out `MORE_IDEAS`."""
MORE_IDEAS = 3
MOST_GUESSES = 20

_TO_NOTICE, _TO_READ_A_WORD, _LONGEST_READING = 1_500, 150, 3_500
_MODEL_WEIGHT = 0.15
_ALMOST_WEIGHT = 4


def text_of(slot: SlotView) -> str:
    return slot.question or " ".join(slot.clues)


def reading_time(text: str) -> Millis:
    """Before its first guess. It stays short, or the Host is told that it is out of ideas."""
    return min(_TO_NOTICE + _TO_READ_A_WORD * len(text.split()), _LONGEST_READING)


def by_text(text: str, words: Words, likeness: Scores | None) -> Scores:
    """What a text may mean. The model's `likeness` settles what the associations leave open."""
    scores, allowed = clues.scores(text, words), clues.allowed(text, words)
    for word, alike in (likeness or {}).items():
        scores[word] += _MODEL_WEIGHT * max(alike, 0)
    return {word: score for word, score in scores.items() if score > 0 and word in allowed}


def best_first(scores: Scores) -> list[str]:
    return sorted(scores, key=scores.__getitem__, reverse=True)


def next_guess(
    view: PartyView,
    phase: PerformingView,
    slot: SlotView,
    me: PlayerId,
    scores: Scores,
    almost: str | None,
) -> str | None:
    """The best idea that nobody has said. `almost` is the guess that the Host gestured at."""
    own = sum(guess.player == me for guess in slot.guesses)
    # Once the first guesses have scrolled out of its view, it might repeat one.
    if own >= MOST_GUESSES or (slot.guesses and slot.guesses[0].number > 0):
        return None
    shown = {other.word for other in view.slots}
    scores = {word: score for word, score in scores.items() if word not in shown}
    if almost is not None and scores:
        lift = _ALMOST_WEIGHT * max(scores.values())
        scores = {w: score + lift * clues.related(w, almost) for w, score in scores.items()}
    count = IDEAS * max(1, len(" ".join(slot.clues).split())) + MORE_IDEAS * bool(phase.gesture)
    return _first_unsaid(best_first(scores)[:count], [guess.text for guess in slot.guesses])


def _first_unsaid(ideas: Sequence[str], said: Sequence[str]) -> str | None:
    keys = set(map(word_key, said))
    return next((word for word in ideas if word_key(word) not in keys), None)
