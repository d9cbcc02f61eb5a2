"""The partner as Host, while the sand runs."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from picknight import words
from picknight.engine import Millis
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.cards import Activity, word_key
from picknight.games.pick_n_choose.partner.knowledge import Words
from picknight.games.pick_n_choose.slot_views import GuessView
from picknight.games.pick_n_choose.views import FaceView, PartyView, PerformingView

Offer = TypeVar("Offer")

GLANCE: Millis = 1_000
THOUGHT: Millis = 2_000
CHOOSING: Millis = 3_000
LETTER: Millis = 300
PATIENCE: Millis = 18_000
"""Time to think and to type on a phone, since a second word lowers the price."""
QUESTION_PATIENCE: Millis = 25_000
TRIES = 2
"""How often it turns a card up before it ends a turn that has no timer."""

# Rough odds that a person gets the word. A second word rescues some of what one word misses.
_AFTER_ONE, _AFTER_SECOND, _AFTER_TWO, _AFTER_QUESTION = 0.45, 0.3, 0.8, 0.7


class Step(NamedTuple):
    """`wait` counts from the last thing that happened."""

    wait: Millis
    move: c.Move


def offered(view: PartyView, kind: type[Offer]) -> list[Offer]:
    return [move for move in view.offers if isinstance(move, kind)]


def step(
    view: PartyView,
    phase: PerformingView,
    known: Words,
    looked: Sequence[int],
    heard: Sequence[GuessView],
) -> Step | None:
    """`looked` are the cards that it has turned up, and `heard` the guesses since it last moved."""
    if phase.face_up is None or (face := phase.face) is None:
        return _take_card(view, looked)
    card, slot = phase.face_up, view.slots[phase.face_up]
    clues = next((k.associations for k in known if word_key(k.word) == word_key(face.word)), ())
    clue = next_clue(face, clues, slot.clues)
    if slot.activity is None:
        worth = _worth(face, has_clue=clue is not None)
        if choices := [move for move in offered(view, c.Announce) if move.activity in worth]:
            return Step(CHOOSING, max(choices, key=lambda move: worth[move.activity]))
        return Step(GLANCE, c.PassCard(view.turn, card))
    if clue and (giving := offered(view, c.GiveClue)):
        return Step(THOUGHT + LETTER * len(clue), replace(giving[0], text=clue))
    near = set(clues) - set(slot.clues)
    if any(guess.close or word_key(guess.text) in near for guess in heard):
        return Step(GLANCE, c.MakeGesture(view.turn, card, "almost"))
    wait = QUESTION_PATIENCE if slot.question else PATIENCE
    if any(map(_is_shrug, heard)) or not (slot.question or slot.clues):
        wait = GLANCE
    if clue and (second := offered(view, c.AddSecondWord)):
        return Step(wait, second[0])
    others = set(_worth_a_look(view, looked)) - {card}
    # The last card stays up, as the guesser may yet get it.
    if others or (phase.ends is None and offered(view, c.EndTurn)):
        return Step(wait, c.PassCard(view.turn, card))
    return None


def _is_shrug(guess: GuessView) -> bool:
    """A guesser says that they are stuck with "?", which is the same in every language."""
    return guess.text == "?"


def _worth(face: FaceView, *, has_clue: bool) -> dict[Activity, float]:
    """The points that it expects from each way in which it can give this card."""
    worth: dict[Activity, float] = {}
    one, two = face.points.get("one-word", 0), face.points.get("two-words", 0)
    if has_clue:
        worth = {"one-word": _AFTER_ONE * one + _AFTER_SECOND * two, "two-words": _AFTER_TWO * two}
    if face.question:
        worth["question"] = _AFTER_QUESTION * face.points.get("question", 0)
    return worth


def next_clue(face: FaceView, clues: Sequence[str], given: Sequence[str]) -> str | None:
    """The best association that is left. A custom card may forbid some."""
    for clue in clues:
        if (
            clue not in given
            and words.judge_clue(
                clue, face.word, accept=face.accept, forbidden=face.forbidden, earlier=given
            )
            == "fair"
        ):
            return clue
    return None


def _take_card(view: PartyView, looked: Sequence[int]) -> Step | None:
    cards = _worth_a_look(view, looked)
    ending = offered(view, c.EndTurn)
    if ending and all(looked.count(card) >= TRIES for card in cards):
        return Step(THOUGHT, ending[0])
    return Step(THOUGHT, c.LookAtCard(view.turn, min(cards, key=looked.count))) if cards else None


def _worth_a_look(view: PartyView, looked: Sequence[int]) -> list[int]:
    """The unguessed cards, without those that it has seen and had no clue for."""
    return [
        card
        for card, slot in enumerate(view.slots)
        if slot.result is None and (slot.clues or slot.question or card not in looked)
    ]
