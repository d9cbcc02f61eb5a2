"""Pick 'N' Choose, for the conformance suite."""

from msgspec.structs import replace

from picknight.engine import Actor
from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.cards import ACTIVITIES, DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.events import Conferred, StealNoted
from picknight.games.pick_n_choose.lobby.messages import AddWords, UseDeck
from picknight.games.pick_n_choose.offers import past_offers
from picknight.games.pick_n_choose.state import Over, Performing, Reviewing, Stealing
from tests.games.subject import Shape, Subject
from tests.room.night import OWNER

ANIMALS = ("giraffe", "penguin", "elephant", "squirrel", "dolphin", "kangaroo", "tortoise")
FAMILY = tuple(Card(word, DEFAULT_POINTS, accept=(f"baby {word}",)) for word in ANIMALS)
GUESTS = ("umbrella", "lighthouse", "pancake", "trumpet", "volcano", "scarecrow", "hammock")

# Uniform play would spend its time on the dozens of corrections and flags that are on offer.
WEIGHTS = {
    party.AddSecondWord: 8,
    party.MoveOn: 2,
    party.CloseSteals: 0.3,
    party.FlagCard: 0.3,
    party.NoteSteal: 0.3,
    party.VoteForPiece: 0.3,
    party.SkipReveal: 0.3,
    party.SpinWheel: 0.5,
    party.EndTurn: 0.1,
    party.CallLastRound: 0.002,
}


def decoys(count):
    return tuple(Card(f"decoy {n}", dict.fromkeys(ACTIVITIES, 1), "Decoy?") for n in range(count))


class PartySubject(Subject):
    shapes = {
        "two players": Shape((1, 1), late=1),
        "three players, typed": Shape((1, 1, 1), {"typing": True}),
        "four players and two latecomers": Shape((1, 1, 1, 1), late=2),
        "five players apart, with their own words": Shape(
            (1, 1, 1, 1, 1), {"place": "apart", "guest_words": True}
        ),
        "one tablet, three activities": Shape(
            (4,), {"activities": ("mime", "one-word", "question")}
        ),
        "three teams, no timer": Shape(
            (2, 1, 1, 1, 1), {"teams": 3, "turns": 2, "turn_time": None}, late=1
        ),
        "four teams, one short turn": Shape(
            (2, 2, 2, 2), {"teams": 4, "turns": 1, "turn_time": 30_000}
        ),
        "shared phones, typed": Shape((2, 1, 2, 1), {"typing": True}),
    }

    def prepare(self, night):
        night.send(OWNER, UseDeck("family"))
        if night.room.settings.guest_words:
            for member in night.room.present:
                night.send(member.device, AddWords(GUESTS[member.id - 1 : member.id + 1]))

    def offered(self, view):
        return [*view.offers, *view.owner_offers, *view.audience_offers]

    def offered_elsewhere(self, table, viewer, move):
        turns = [turn for turn in table.closed if turn.number == getattr(move, "turn", None)]
        return any(move in past_offers(table, viewer, turn) for turn in turns)

    def second_thoughts(self, table, random):
        moves = table.closed and past_offers(table, Actor(owner=True), random.choice(table.closed))
        return random.choice(moves) if moves else None

    def weight(self, kind):
        return WEIGHTS.get(kind, 1)

    def filled_in(self, move, table, random):
        """With its empty text typed: a fair clue, or a right, a close or a wrong answer."""
        if getattr(move, "text", None) != "":
            return move
        if isinstance(move, party.GiveClue | party.Confer):
            return replace(move, text=random.choice(("large", "quiet")))
        word = table.turn.slots[move.card].card.word
        return replace(move, text=random.choice((word, f"big {word}", f"big {word}", "spoon")))

    def as_offered(self, move):
        blanks = {"text": "", "insist": False, "number": None}
        return replace(
            move, **{k: v for k, v in blanks.items() if getattr(move, k, None) is not None}
        )

    def likely(self, table, random):
        face_up = getattr(table.phase, "face_up", None)
        card = {"card": face_up} if face_up is not None and random.random() < 0.6 else {}
        return {"turn": table.turn.number, **card}

    def lobby_twin(self, kept, viewer):
        words = {
            player: own
            if player == viewer.player
            else tuple(f"decoy {player} {n}" for n in range(len(own)))
            for player, own in kept.words.items()
        }
        decks = tuple(replace(deck, cards=decoys(len(deck.cards))) for deck in kept.decks)
        return replace(kept, words=words, decks=decks, times_dealt={"decoy 0": 1})

    def twin(self, party, viewer):
        phase, hosting = party.phase, viewer.player is not None and viewer.player == party.host
        noting = bool(viewer.seats) and set(viewer.seats) <= set(party.other_side)
        slots = []
        for place, slot in enumerate(party.turn.slots):
            shown = (
                isinstance(phase, Reviewing | Over)
                or slot.result == "guessed"
                or slot.steal in ("answered", "settled")
                or (hosting and isinstance(phase, Performing) and phase.face_up == place)
            )
            # Which guest wrote a word, and which deck it is from, are never shown.
            card = replace(slot.card if shown else _card(slot), deck="other", authors=(99,))
            guesses = slot.guesses
            if (not hosting or len(viewer.seats) > 1) and not isinstance(phase, Reviewing):
                other = {"close": "wrong", "wrong": "close", "right": "right"}
                guesses = tuple(replace(guess, verdict=other[guess.verdict]) for guess in guesses)
            notes = slot.notes if noting else (StealNoted(place, party.players[0], "decoy"),)
            slots.append(replace(slot, card=card, guesses=guesses, notes=notes))
        looking = viewer.seats if viewer.player is None else [viewer.player]
        stealing = bool(looking) and all(player in party.other_side for player in looking)
        if isinstance(phase, Stealing) and not stealing:
            phase = Stealing((Conferred(party.players[0], "decoy"),))
        return replace(party, phase=phase, turn=replace(party.turn, slots=tuple(slots)))


def _card(slot):
    """Everyone knows the price of the announced activity, and a question that was read out."""
    points = {"hum": 1}
    if slot.activity:
        points[slot.activity] = slot.card.points[slot.activity]
    question = slot.card.question if slot.announced == "question" else "Is it a decoy?"
    return Card("decoy", points, question, accept=("lure",), forbidden=("duck",))
