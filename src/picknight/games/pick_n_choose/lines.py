"""Everything that players type in a game: masking it, listing it and taking it out again.

Views, records and reports are all made from the state, so what goes from it goes from them all.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from picknight.engine import Actor, Refused
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.gallery import surface_name
from picknight.games.pick_n_choose.state import Party, Slot, Stealing, Turn
from picknight.games.pick_n_choose.views import StealingView, view
from picknight.room.lines import Line, Unwanted

GONE = "…"
"""In place of a clue, an answer or a word, each of which counts although its text has gone."""


def screened(events: Sequence[e.Event], mask: Callable[[str], str], muted: bool) -> list[e.Event]:
    """A move's events as they are stored. The rules have already judged what was really typed."""
    shown: list[e.Event] = []
    for event in events:
        match event:
            case e.GuessMade(verdict="right") if muted:
                continue
            case e.StealAnswered(text=str(text)):
                event = replace(event, text=GONE if muted else mask(text))
            case e.GuessMade() | e.ClueGiven() | e.Conferred() | e.StealNoted() if muted:
                raise Refused("muted", "the owner has muted this player")
            case e.StealNoted(text=text) if mask(text) != text:
                event = replace(event, text=mask(text), unmasked=text)
            case e.GuessMade() | e.ClueGiven() | e.Conferred():
                event = replace(event, text=mask(event.text))
        shown.append(event)
    return shown


def lines(state: Party, viewer: Actor) -> Iterator[Line]:
    """Those that the viewer may see, in the order of play."""
    seen = view(state, viewer)
    for turn in state.turns:
        for card in _in_order(turn):
            slot = turn.slots[card]
            word = seen.slots[card].word if turn is state.turn else slot.card.word
            yield from (line for line in _typed_on(slot, word) if line.text != GONE)
            if state.material(slot):
                yield Line(slot.performer, word, surface_name(turn, card))
    yield from (Line(note.player, note.text) for note in seen.notes)
    if isinstance(seen.phase, StealingView):
        yield from (Line(line.player, line.text) for line in seen.phase.conference)


def _in_order(turn: Turn) -> list[int]:
    """The Host may go back to a card, so the one that was looked at last comes last."""
    looks = [event.card for event in turn.history if isinstance(event, e.CardLookedAt)]
    latest = {card: place for place, card in enumerate(looks)}
    return sorted(range(len(turn.slots)), key=lambda card: latest.get(card, -1))


def _typed_on(slot: Slot, word: str | None) -> Iterator[Line]:
    if word is not None and _is_a_guests(slot.card):
        yield Line(slot.card.authors[0], word)
    yield from (Line(slot.performer, clue.text) for clue in slot.clues)
    yield from (Line(guess.player, guess.text) for guess in slot.guesses)
    if slot.steal_answer is not None:
        yield Line(slot.answered_by, slot.steal_answer)


def without(state: Party, unwanted: Unwanted) -> Party:
    """No score changes."""
    *played, turn = (_turn_without(turn, unwanted) for turn in state.turns)
    if isinstance(phase := state.phase, Stealing):
        kept = tuple(line for line in phase.conference if not unwanted(line.player, line.text))
        phase = replace(phase, conference=kept)
    return replace(state, played=tuple(played), turn=turn, phase=phase)


def _turn_without(turn: Turn, unwanted: Unwanted) -> Turn:
    def by_a_host(text: str) -> bool:
        return any(unwanted(host, text) for host in turn.hosts)

    def cleared(slot: Slot) -> Slot:
        card, answer = slot.card, slot.steal_answer
        lost = _is_a_guests(card) and any(unwanted(author, card.word) for author in card.authors)
        if answer is not None and (lost or unwanted(slot.answered_by, answer)):
            answer = GONE
        # Others' guesses would spell out a word that has gone.
        guesses = (g for g in slot.guesses if not lost or g.verdict == "wrong")
        return replace(
            slot,
            card=replace(card, word=GONE) if lost else card,
            clues=tuple(replace(c, text=GONE) if by_a_host(c.text) else c for c in slot.clues),
            guesses=tuple(guess for guess in guesses if not unwanted(guess.player, guess.text)),
            notes=tuple(note for note in slot.notes if not unwanted(note.player, note.text)),
            steal_answer=answer,
        )

    return replace(turn, slots=tuple(map(cleared, turn.slots)))


def _is_a_guests(card: Card) -> bool:
    """A pack's or a deck's card has authors too, if a guest happened to add one of its answers."""
    return bool(card.authors) and card.deck is None and card.question is None
