"""While the sand runs: looking, announcing, clues, guesses and passing."""

from picknight import words
from picknight.engine import Actor, Millis, PlayerId, Refused
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.rules.checks import judge, not_now, seat_among, slot_of, typed
from picknight.games.pick_n_choose.state import Appointing, Party, Performing, Ready, Slot

HostMove = (
    c.LookAtCard
    | c.Announce
    | c.AddSecondWord
    | c.GiveClue
    | c.MakeGesture
    | c.MarkGuessed
    | c.PassCard
)


def host_move(state: Party, actor: Actor, command: HostMove, now: Millis) -> list[e.Event]:
    if actor.player is None or actor.player != state.host:
        raise Refused("not-the-host", "only the Host does that")
    phase = _running(state, now)
    at, card = elapsed(state, phase, now), command.card
    if isinstance(command, c.LookAtCard):
        return _look(state, phase, card, at)
    slot = _face_up(state, phase, card)
    match command:
        case c.PassCard():
            return [e.CardPassed(card, at)]
        case c.Announce():
            return _announce(slot, command, at)
    if slot.activity is None:
        raise Refused("not-announced", "the Host must announce an activity first")
    match command:
        case c.AddSecondWord():
            return _second_word(state, slot, card, at)
        case c.GiveClue():
            return _clue(state, slot, command)
        case c.MakeGesture():
            return [e.GestureMade(command.gesture)]
        case c.MarkGuessed(number=None):
            return _guessed(state, card, at, None)
        case c.MarkGuessed(number=int(number)) if 0 <= number < len(slot.guesses):
            return _guessed(state, card, at, slot.guesses[number].player, number)
    raise Refused("no-such-guess", "there is no such guess on this card")


def make_guess(state: Party, actor: Actor, command: c.MakeGuess, now: Millis) -> list[e.Event]:
    guesser = seat_among(actor, state.guessers)
    if guesser is None or state.host in actor.seats:
        raise Refused("not-guessing", "guesses come from the guessers, on their own devices")
    phase = _running(state, now)
    slot = _face_up(state, phase, command.card)
    if slot.activity is None:
        raise Refused("not-announced", "the Host has not announced an activity yet")
    text = typed(state, command.text)
    verdict = judge(text, slot.card)
    made = e.GuessMade(command.card, guesser, text, verdict)
    if verdict == "right":
        return [made, *_guessed(state, command.card, elapsed(state, phase, now), guesser)]
    return [made]


def end_untimed_turn(state: Party, actor: Actor, now: Millis) -> list[e.Event]:
    """The owner may too, or a Host whose phone has died would hold the game up for ever."""
    if not actor.owner and state.host not in actor.seats:
        raise Refused("not-the-host", "the Host ends a turn that has no timer")
    return stop(state, elapsed(state, _running(state, now), now))


def stop(state: Party, at: Millis) -> list[e.Event]:
    """The turn ends with cards unguessed. An author who is away may be back for the steals."""
    stealable = tuple(
        card
        for card, slot in enumerate(state.turn.slots)
        if state.other_side
        and slot.result is None
        and slot.activity is not None
        and set(slot.card.authors).isdisjoint(state.sides[state.turn.next_side])
    )
    return [e.TurnEnded(stealable, at)]


def _running(state: Party, now: Millis) -> Performing:
    if isinstance(state.phase, Appointing | Ready):
        raise not_now("the timer has not been turned")
    if not isinstance(state.phase, Performing) or state.phase.is_up(now):
        raise Refused("too-late", "the turn is over")
    if state.missing:
        raise Refused("paused", "the turn is paused, since a player has left")
    return state.phase


def elapsed(state: Party, phase: Performing, now: Millis) -> Millis:
    """Never before the last move: a clock that is set back must not spoil the record."""
    last: Millis = getattr(state.turn.history.last, "at", 0)
    return max(now - phase.began, last)


def _face_up(state: Party, phase: Performing, card: int) -> Slot:
    slot = slot_of(state, card)
    if phase.face_up != card:
        raise Refused("face-down", "that card is not face up")
    return slot


def _look(state: Party, phase: Performing, card: int, at: Millis) -> list[e.Event]:
    slot = slot_of(state, card)
    if slot.result is not None:
        raise Refused("already-guessed", "that card has been guessed")
    if phase.face_up is not None:
        raise Refused("one-at-a-time", "a card is already face up: pass it first")
    if (spun := state.turn.wheel_activity) and slot.activity is None:
        return [e.CardLookedAt(card, at), e.ActivityAnnounced(card, spun, at)]
    return [e.CardLookedAt(card, at)]


def _announce(slot: Slot, command: c.Announce, at: Millis) -> list[e.Event]:
    if command.activity in (slot.announced, slot.activity):
        return []
    if slot.activity is not None:
        raise Refused("activity-locked", f"this card must be done by {slot.activity}")
    if command.activity not in slot.card.points:
        raise Refused("not-offered", f"this card does not offer {command.activity}")
    return [e.ActivityAnnounced(command.card, command.activity, at)]


def _second_word(state: Party, slot: Slot, card: int, at: Millis) -> list[e.Event]:
    if state.turn.wheel_activity:
        raise Refused("no-second-word", "no second word may follow under the Wheel")
    if slot.activity != "one-word":
        raise Refused("no-second-word", "a second word only follows one word")
    if "two-words" not in slot.card.points:
        raise Refused("not-offered", "this card does not offer two words")
    return [e.SecondWordAdded(card, at)]


def _clue(state: Party, slot: Slot, command: c.GiveClue) -> list[e.Event]:
    if slot.words_left <= 0:
        raise Refused("no-words-left", "this card takes no more clue words")
    text, card = typed(state, command.text), slot.card
    count = words.count_words(text, card.language)
    if not 0 < count <= slot.words_left:
        raise Refused(
            "word-count",
            f"that is {count} words, and {slot.words_left} may be given",
            given=count,
            left=slot.words_left,
        )
    earlier = [clue.text for clue in slot.clues]
    verdict = words.judge_clue(
        text,
        card.word,
        card.language,
        accept=card.accept,
        forbidden=card.forbidden,
        earlier=earlier,
    )
    if verdict == "refused":
        raise Refused("gives-away", "that clue is the answer, a part of it, or forbidden")
    if verdict == "doubtful" and not command.insist:
        raise Refused("shares-root", "that clue seems to share a root with the answer")
    return [e.ClueGiven(command.card, text, count, overruled=verdict == "doubtful")]


def _guessed(
    state: Party, card: int, at: Millis, by: PlayerId | None, accepted: int | None = None
) -> list[e.Event]:
    guessed = e.CardGuessed(card, state.turn.worth(card), at, by, accepted)
    last = sum(slot.result is None for slot in state.turn.slots) == 1
    return [guessed, e.TurnEnded((), at)] if last else [guessed]
