"""A finished game's part of the class report: what became of each word."""

from collections.abc import Iterator, Mapping

from picknight.engine import Millis, PlayerId, Value
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.cards import Activity, Card, word_key
from picknight.games.pick_n_choose.commands import Result
from picknight.games.pick_n_choose.decks.trials import times_in_play
from picknight.games.pick_n_choose.lines import GONE
from picknight.games.pick_n_choose.state import Party, Slot, Turn


class ReportedWord(Value, frozen=True):
    """A word with no `activity` was passed without being tried.

    `time` is how long it was performed before it was guessed. A correction leaves that unknown.
    """

    turn: int
    word: str
    host: str | None
    activity: Activity | None
    clues: tuple[str, ...]
    result: Result
    time: Millis | None
    wrong_guesses: tuple[str, ...]


class PartyReport(Value, frozen=True):
    """`missed` counts the different words that their own side did not guess."""

    words: tuple[ReportedWord, ...]
    missed: int


def report(party: Party, names: Mapping[PlayerId, str]) -> PartyReport:
    words = tuple(_word(turn, card, slot, names) for turn, card, slot in _seen(party))
    return PartyReport(words, len(missed_cards(party)))


def missed_cards(party: Party) -> tuple[Card, ...]:
    missed = (slot.card for _, _, slot in _seen(party) if slot.result != "guessed")
    return tuple({word_key(card.word): card for card in missed if card.word != GONE}.values())


def _seen(party: Party) -> Iterator[tuple[Turn, int, Slot]]:
    """A card that the Host never turned over says nothing about the class."""
    for turn in party.turns:
        looked_at = {event.card for event in turn.history if isinstance(event, e.CardLookedAt)}
        for card, slot in enumerate(turn.slots):
            if card in looked_at or slot.activity is not None:
                yield turn, card, slot


def _word(turn: Turn, card: int, slot: Slot, names: Mapping[PlayerId, str]) -> ReportedWord:
    in_time = any(isinstance(event, e.CardGuessed) and event.card == card for event in turn.history)
    host = turn.host if slot.performer is None else slot.performer
    wrong = (guess.text for guess in slot.wrong_guesses.values())
    return ReportedWord(
        turn=turn.number,
        word=slot.card.word,
        host=None if host is None else names[host],
        activity=slot.activity,
        clues=tuple(clue.text for clue in slot.clues),
        result=slot.result or "missed",
        time=times_in_play(turn)[0][card] if in_time and slot.result == "guessed" else None,
        wrong_guesses=tuple(dict.fromkeys(wrong)),
    )
