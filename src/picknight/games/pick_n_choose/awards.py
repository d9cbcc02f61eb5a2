"""What is worth telling again: a card's best wrong guesses, and a game's awards."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from picknight.engine import Millis, PlayerId, Value
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.state import Material, Party, Slot, Turn

MOST_AWARDS = 4
WRONG_GUESSES = 3

AwardKind = Literal["fastest-guess", "boldest-price", "best-thief", "favourite", "best-turn"]


class AwardedCard(Value, frozen=True):
    turn: int
    card: int
    word: str
    activity: Activity
    material: Material | None


class Award(Value, frozen=True):
    """`amount` is in milliseconds for the fastest guess, votes for the favourite, else points."""

    kind: AwardKind
    players: tuple[PlayerId, ...]
    amount: int
    card: AwardedCard | None = None


def time_to_guess(turn: Turn, card: int) -> Millis | None:
    """How long the clue ran, without the time that the card lay face down after a pass."""
    total, since, announced = 0, None, False
    for event in turn.history:
        match event:
            case e.ActivityAnnounced() if event.card == card:
                since, announced = event.at, True
            case e.CardLookedAt() if event.card == card and announced:
                since = event.at
            case e.CardPassed() if event.card == card and since is not None:
                total, since = total + event.at - since, None
            case e.CardGuessed() if event.card == card and since is not None:
                return total + event.at - since if turn.slots[card].result == "guessed" else None
    return None


def best_wrong_guesses(slot: Slot) -> list[int]:
    """Their numbers. Close ones come first, then those made most often, then the longest."""
    times = Counter(guess.text.casefold() for guess in slot.guesses)
    ranks: dict[str, tuple[bool, int, int, int]] = {}
    for number, guess in slot.wrong_guesses.items():
        # Neither a masked word nor the "?" that asks the partner for help is worth retelling.
        if guess.text.strip("*? "):
            text = guess.text.casefold()
            ranks.setdefault(text, (guess.verdict != "close", -times[text], -len(text), number))
    return [rank[-1] for rank in sorted(ranks.values())[:WRONG_GUESSES]]


def awards(state: Party) -> tuple[Award, ...]:
    """Only those that someone has earned. Between equals, the earlier one wins."""
    cards = list(_card_awards(state))

    def of(kind: AwardKind) -> list[Award]:
        return [award for award in cards if award.kind == kind]

    def made_on_screen(award: Award) -> bool:
        return award.card is not None and award.card.material is not None

    earned = (
        min(of("fastest-guess"), key=_amount, default=None),
        max(of("boldest-price"), key=_amount, default=None),
        max(_thieves(state), key=_amount, default=None),
        max(of("favourite"), key=lambda a: (a.amount, made_on_screen(a)), default=None),
        max(_turns(state), key=_amount, default=None),
    )
    return tuple(award for award in earned if award)[:MOST_AWARDS]


def _amount(award: Award) -> int:
    return award.amount


def _card_awards(state: Party) -> Iterator[Award]:
    for turn in state.turns:
        for place, slot in enumerate(turn.slots):
            if slot.performer is None or slot.activity is None:
                continue
            host = (slot.performer,)
            card = AwardedCard(
                turn.number, place, slot.card.word, slot.activity, state.material(slot)
            )
            if (time := time_to_guess(turn, place)) is not None:
                guesser = () if slot.guessed_by is None else (slot.guessed_by,)
                yield Award("fastest-guess", (*guesser, *host), time, card)
            if slot.result == "guessed":
                yield Award("boldest-price", host, slot.points, card)
            if slot.votes:
                yield Award("favourite", host, len(slot.votes), card)


def _thieves(state: Party) -> Iterator[Award]:
    """Nobody knows who thought of a spoken answer, so one such steal makes it a side's award."""
    steals = [(t.next_side, s) for t in state.turns for s in t.slots if s.result == "stolen"]
    named = all(slot.answered_by is not None for _, slot in steals)
    hauls: Counter[tuple[PlayerId, ...]] = Counter()
    for side, slot in steals:
        thief = slot.answered_by if named else None
        if thieves := state.people(state.sides[side] if thief is None else (thief,)):
            hauls[thieves] += slot.points
    return (Award("best-thief", players, points) for players, points in hauls.items())


def _turns(state: Party) -> Iterator[Award]:
    for turn in state.turns:
        if (points := turn.points(turn.side)) > 0:
            yield Award("best-turn", turn.hosts, points)
