"""Games of Play alone, through the real rules and the real partner, with a simulated player.

As Host the player's clues and drawings are real, and so are the partner's guesses at them. As a
guesser the player is a set of odds, which is why there are several.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from random import Random
from statistics import mean
from typing import NamedTuple

from picknight.engine import Actor
from picknight.engine.text import word_key
from picknight.games import pick_n_choose as rules
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity
from picknight.games.pick_n_choose.dealer import Dealer
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.events import SidesFormed
from picknight.games.pick_n_choose.partner.clues import Scores
from picknight.games.pick_n_choose.partner.knowledge import words_of
from picknight.games.pick_n_choose.partner.player import Partner
from picknight.games.pick_n_choose.setup import Style
from picknight.games.pick_n_choose.state import Performing, Ready, Reviewing
from picknight.games.pick_n_choose.wheel import sectors

PERSON, PARTNER = 1, 2
CHOOSING, TYPING, DRAWING, GIVING_UP = 5_000, 8_000, 20_000, 3_000


class Odds(NamedTuple):
    """Of getting a card from one word, from a second when one was not enough, and a question.

    As Host, the player thinks of the card's clue with odds of `own_clue`, and else of a stray one.
    Whatever they do takes `slowness` times as long as it takes a quick player.
    """

    one_word: float
    second_word: float
    question: float
    own_clue: float = 1
    slowness: int = 1


PLAYERS = {
    "struggling": Odds(0.3, 0.3, 0.4, own_clue=0.5),
    "weak": Odds(0.3, 0.3, 0.4),
    "middling": Odds(0.5, 0.45, 0.6),
    "strong": Odds(0.7, 0.6, 0.8),
}
PLAYERS |= {f"slow_{name}": odds._replace(slowness=2) for name, odds in PLAYERS.items()}
STRAY = "thingummy"
WORDS = words_of(["standard"])


class Game:
    """The player never spins, adds no second word, and gives each card one try."""

    def __init__(
        self,
        seed: int,
        odds: Odds,
        clues: Mapping[str, str],
        likeness: Mapping[str, Scores],
        doodles: Sequence[tuple[str, list[str]]],
    ) -> None:
        self.odds, self.clues, self.likeness, self.doodles = odds, clues, likeness, doodles
        self.random, self.now, self.dealt = Random(seed), 0, Counter[str]()
        self.dealer = Dealer(
            self.random, [[card for card in builtin().cards if card.word in clues]], (), self.dealt
        )
        opening = SidesFormed(
            ((PERSON, PARTNER),),
            (0,),
            None,
            Style(typing=True),
            sectors(ACTIVITIES),
            partner=PARTNER,
        )
        self.state, self.partner = rules.begin(opening), Partner(PARTNER, WORDS, self.random)
        self.happen([])

    def happen(self, events) -> None:
        self.state = reduce(rules.apply, events, self.state)
        self.partner.see(rules.view(self.state, Actor.alone(PARTNER)), self.now)

    def do(self, player: int, move: c.Move, after: int = 0) -> bool:
        """False if the sand ran out first."""
        if not self.wait(after * self.odds.slowness if player == PERSON else after):
            return False
        self.happen(rules.decide(self.state, Actor.alone(player), move, self.now, self.dealer))
        return True

    def wait(self, millis: int) -> bool:
        self.now += max(0, millis)
        if (ends := rules.deadline(self.state)) is not None and self.now >= ends:
            self.happen(rules.expire(self.state, self.now, self.dealer))
        return not millis or not isinstance(self.state.phase, Reviewing)

    def partner_moves(self) -> bool:
        plan = self.partner.plan()
        return plan is not None and self.do(PARTNER, plan.move, plan.at - self.now)

    def play(self) -> int:
        while rules.outcome(self.state) is None:
            while not isinstance(self.state.phase, Ready):
                self.partner_moves()
            if self.state.host == PERSON:
                self.host()
            else:
                self.guess()
            self.wait(150_000)
            self.dealt.update(word_key(slot.card.word) for slot in self.state.turn.slots)
            self.do(PERSON, c.MoveOn(self.state.turn.number))
        return self.state.scores[0]

    def host(self) -> None:
        turn = self.state.turn.number
        self.do(PERSON, c.TurnTimer(turn))
        for card, slot in enumerate(self.state.turn.slots):
            word, points = slot.card.word, slot.card.points
            drawn = [guesses for meant, guesses in self.doodles if meant == word]
            ways: list[Activity] = ["one-word", "question", *(["drawing"] if drawn else [])]
            way = max(ways, key=points.__getitem__)
            self.do(PERSON, c.LookAtCard(turn, card))
            if not self.do(PERSON, c.Announce(turn, card, way), CHOOSING):
                return
            if way == "one-word":
                clue = self.clues[word] if self.random.random() < self.odds.own_clue else STRAY
                if not self.do(PERSON, c.GiveClue(turn, card, clue, insist=True), TYPING):
                    return
                self.partner.consider(clue, self.likeness.get(clue, {}))
            elif way == "drawing":
                if not self.wait(DRAWING * self.odds.slowness):
                    return
                ranked = enumerate(self.random.choice(drawn))
                self.partner.consider((turn, card), {guess: -place for place, guess in ranked})
            while self.partner_moves():
                pass
            if not isinstance(self.state.phase, Performing):
                return
            unguessed = self.state.phase.face_up == card
            if unguessed and not self.do(PERSON, c.PassCard(turn, card), GIVING_UP):
                return

    def guess(self) -> None:
        turn, tried = self.state.turn.number, set()
        while self.partner_moves() and isinstance(phase := self.state.phase, Performing):
            if (card := phase.face_up) is None:
                continue
            slot = self.state.turn.slots[card]
            said = 3 if slot.activity == "question" else len(slot.clues)
            if not said or (card, said) in tried:
                continue
            tried.add((card, said))
            if self.random.random() < self.odds[said - 1]:
                self.do(PERSON, c.MakeGuess(turn, card, slot.card.word), TYPING)
                if not isinstance(self.state.phase, Performing):
                    return


def measure(
    games: int,
    clues: Mapping[str, str],
    likeness: Mapping[str, Scores],
    doodles: Sequence[tuple[str, list[str]]],
) -> dict[str, float]:
    report: dict[str, float] = {"each": games}
    for name, odds in PLAYERS.items():
        scores = [Game(seed, odds, clues, likeness, doodles).play() for seed in range(games)]
        report[f"{name}_mean_score"] = mean(scores)
        report[f"{name}_reached_400"] = mean(score >= 400 for score in scores)
    return report
