"""What players ask for. Each names its turn (from 1) and card (from 0), so late taps are safe."""

from typing import Annotated, Literal

from msgspec import Meta

from picknight.engine import Command, PlayerId
from picknight.games.pick_n_choose.cards import MAX_WORD, Activity

Text = Annotated[str, Meta(max_length=2 * MAX_WORD)]
Gesture = Literal["keep-going", "almost"]
Foul = Literal["translation", "letters", "talking", "other"]
Result = Literal["guessed", "stolen", "missed"]


class TurnCommand(Command, frozen=True):
    turn: int


class CardCommand(TurnCommand, frozen=True):
    card: int


class JoinSide(TurnCommand, frozen=True):
    """Between turns a latecomer joins a team, or a player crosses to one that is two short."""

    player: PlayerId
    side: int


class NameHost(TurnCommand, frozen=True):
    """Before the timer is turned or, if the Host has left, for the remaining cards."""

    host: PlayerId


class SpinWheel(TurnCommand, frozen=True):
    pass


class TurnTimer(TurnCommand, frozen=True):
    """Deal five cards face down and let the sand run."""


class LookAtCard(CardCommand, frozen=True):
    pass


class Announce(CardCommand, frozen=True):
    activity: Activity


class AddSecondWord(CardCommand, frozen=True):
    pass


class GiveClue(CardCommand, frozen=True):
    """A typed clue. A doubtful one, such as one that shares the word's root, needs `insist`."""

    text: Text
    insist: bool = False


class MakeGesture(CardCommand, frozen=True):
    gesture: Gesture


class MakeGuess(CardCommand, frozen=True):
    rate = "guesses"

    text: Text


class MarkGuessed(CardCommand, frozen=True):
    """The Host's "Got it": for a shouted answer, or for the typed guess of that `number`."""

    number: int | None = None


class PassCard(CardCommand, frozen=True):
    pass


class EndTurn(TurnCommand, frozen=True):
    """End a turn that has no timer, or give up one that lacks a Host or a guesser.

    One that has not begun is skipped.
    """


class FlagCard(CardCommand, frozen=True):
    """The other side doubts a clue. No `foul` withdraws the flag."""

    foul: Foul | None


class Confer(TurnCommand, frozen=True):
    """A line that only the stealing side sees."""

    rate = "guesses"

    text: Text


class NoteSteal(CardCommand, frozen=True):
    """While the sand runs, the answer that a player would give. It replaces their last one."""

    rate = "guesses"

    text: Text


class AnswerSteal(CardCommand, frozen=True):
    """The side's one answer: typed, or null once it has been said aloud. This shows the word."""

    text: Text | None


class JudgeSteal(CardCommand, frozen=True):
    right: bool


class DeclineSteal(CardCommand, frozen=True):
    pass


class CloseSteals(TurnCommand, frozen=True):
    pass


class CorrectCard(CardCommand, frozen=True):
    """Set what became of a card, and which activity prices it."""

    result: Result
    activity: Activity | None


class VoteForPiece(CardCommand, frozen=True):
    """A player's one vote of the turn, which may be moved."""


class SkipReveal(TurnCommand, frozen=True):
    pass


class CallLastRound(TurnCommand, frozen=True):
    """The owner makes this round the last."""


class MoveOn(TurnCommand, frozen=True):
    """Accept the score pad, and go to the next turn or the result."""


Move = (
    JoinSide
    | NameHost
    | SpinWheel
    | TurnTimer
    | LookAtCard
    | Announce
    | AddSecondWord
    | GiveClue
    | MakeGesture
    | MakeGuess
    | MarkGuessed
    | PassCard
    | EndTurn
    | FlagCard
    | Confer
    | NoteSteal
    | AnswerSteal
    | JudgeSteal
    | DeclineSteal
    | CloseSteals
    | CorrectCard
    | VoteForPiece
    | SkipReveal
    | CallLastRound
    | MoveOn
)
