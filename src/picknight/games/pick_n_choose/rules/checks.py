"""Checks that several rules share."""

from collections.abc import Collection

from picknight import words
from picknight.engine import Actor, PlayerId, Refused
from picknight.engine.text import tidy
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.state import Party, Slot

EMPTY_TEXT = "empty-text"


def seat_among(actor: Actor, players: Collection[PlayerId | None]) -> PlayerId | None:
    """Which of these players is on the actor's device: the uncovered one for choice."""
    if actor.player is not None and actor.player in players:
        return actor.player
    return next((seat for seat in actor.seats if seat in players), None)


def slot_of(state: Party, card: int) -> Slot:
    if not 0 <= card < len(state.turn.slots):
        raise Refused("no-such-card", f"there is no card {card} on the table")
    return state.turn.slots[card]


def typed(state: Party, text: str) -> str:
    """The text, tidied. Check it last: a command refused only for being empty is on offer."""
    if not state.style.typing:
        raise Refused("typing-off", "this game is played aloud")
    if not (text := tidy(text)):
        raise Refused(EMPTY_TEXT, "type something first")
    return text


def judge(text: str, card: Card) -> words.Verdict:
    verdict = words.judge_answers(text, (card.word, *card.accept), card.language)
    # A guest's word may have been masked in part, and is still right as they typed it.
    if verdict != "right" and "*" in card.word:
        masked = words.mask_rude(text, card.language)
        if words.judge_guess(masked, card.word, card.language) == "right":
            return "right"
    return verdict


def not_now(what: str) -> Refused:
    return Refused("not-now", what)
