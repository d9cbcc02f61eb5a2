"""The partner at the table. It is told its seat's view and the time, and never the game's state."""

from random import Random
from typing import NamedTuple

from picknight.engine import Millis, PlayerId
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.partner import guessing, hosting
from picknight.games.pick_n_choose.partner.clues import Scores
from picknight.games.pick_n_choose.partner.hosting import Step, offered
from picknight.games.pick_n_choose.partner.knowledge import Words
from picknight.games.pick_n_choose.slot_views import SlotView
from picknight.games.pick_n_choose.views import (
    AppointingView,
    PartyView,
    PerformingView,
    ReadyView,
)

BEFORE_TIMER: Millis = 5_000

CardInPlay = tuple[int, int]
"""A turn and a card."""


class Plan(NamedTuple):
    """A move, the game time at which to make it, and the `situation` that it is meant for."""

    at: Millis
    move: c.Move
    situation: object


class Partner:
    """Its memory only sets its pace and order, so a restart that wipes it does no harm."""

    def __init__(self, me: PlayerId, words: Words, chance: Random) -> None:
        self.me, self.words, self._chance = me, words, chance
        self._view: PartyView | None = None
        self._since: Millis = 0
        self._pause: Millis = 0
        self._heard = 0
        self._looked: list[int] = []
        self._almost: str | None = None
        self._likeness: dict[CardInPlay | str, Scores] = {}

    def see(self, view: PartyView, now: Millis) -> None:
        before, clue_before, self._view = self._view, self.clue, view
        card, slot = _face_up(view)
        if before is None or before.turn != view.turn:
            self._looked, self._likeness = [], {}
        if before is None or _face_up(before)[0] != card:
            self._looked += [] if card is None else [card]
            self._almost = None
        elif _gestures(before) != _gestures(view) and slot and slot.guesses:
            almost = isinstance(view.phase, PerformingView) and view.phase.gesture == "almost"
            self._almost = slot.guesses[-1].text if almost else self._almost
        if before is None or self.situation(before) != self.situation(view):
            self._since, self._pause = now, self._chance.randint(*guessing.BETWEEN_GUESSES)
            if isinstance(clue := self.clue, str) and clue != clue_before:
                self._pause += guessing.reading_time(clue)
            self._heard = slot.guesses[-1].number + 1 if slot and slot.guesses else 0

    def situation(self, view: PartyView) -> object:
        """What its next move answers. Each of its own moves changes this."""
        card, slot = _face_up(view)
        own = [guess.number for guess in slot.guesses if guess.player == self.me] if slot else []
        clue = slot and (slot.activity, slot.clues)
        gestures = _gestures(view) if view.host == self.me else 0
        return view.turn, type(view.phase), view.host, card, clue, own[-1:], gestures

    @property
    def clue(self) -> CardInPlay | str | None:
        """What it is guessing from: the surface of a card, or a text."""
        if (view := self._view) is None or not offered(view, c.MakeGuess):
            return None
        card, slot = _face_up(view)
        assert card is not None and slot is not None
        return (view.turn, card) if slot.material else guessing.text_of(slot) or None

    def consider(self, clue: CardInPlay | str, likeness: Scores) -> None:
        """Take in what the model made of a picture or a text."""
        self._likeness[clue] = likeness

    def plan(self) -> Plan | None:
        if self._view is None or (step := self._step(self._view)) is None:
            return None
        return Plan(self._since + step.wait, step.move, self.situation(self._view))

    def _step(self, view: PartyView) -> Step | None:
        phase, (card, slot) = view.phase, _face_up(view)
        if view.missing:
            return None
        if isinstance(phase, AppointingView) and len(view.sides) == 1:
            # Two players take turns, so there is nothing to choose.
            return Step(0, c.NameHost(view.turn, phase.suggested))
        if isinstance(phase, ReadyView) and view.host == self.me:
            return Step(BEFORE_TIMER, c.TurnTimer(view.turn))
        if not isinstance(phase, PerformingView):
            return None
        if view.host == self.me:
            heard = [g for g in slot.guesses if g.number >= self._heard] if slot else []
            return hosting.step(view, phase, self.words, self._looked, heard)
        if card is None or slot is None or (clue := self.clue) is None:
            return None
        scores = self._likeness.get(clue)
        if isinstance(clue, str):
            scores = guessing.by_text(clue, self.words, scores)
        guess = guessing.next_guess(view, phase, slot, self.me, scores or {}, self._almost)
        return Step(self._pause, c.MakeGuess(view.turn, card, guess)) if guess else None


def _face_up(view: PartyView) -> tuple[int | None, SlotView | None]:
    card = view.phase.face_up if isinstance(view.phase, PerformingView) else None
    return card, None if card is None else view.slots[card]


def _gestures(view: PartyView) -> int:
    return view.phase.gestures if isinstance(view.phase, PerformingView) else 0
