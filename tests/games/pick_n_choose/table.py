"""A game of Pick 'N' Choose with the chance taken out, driven a line at a time."""

from functools import reduce

import pytest

from picknight.engine import Actor, Refused
from picknight.games import pick_n_choose as game
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.cards import ACTIVITIES, Card
from picknight.games.pick_n_choose.events import SidesFormed
from picknight.games.pick_n_choose.setup import HouseRules, Style
from picknight.games.pick_n_choose.state import Performing, Stealing
from picknight.games.pick_n_choose.wheel import sectors

ANN, BEN, CAT, DAN, EVE, FAY = range(1, 7)
OWNER, ONLOOKER = Actor(owner=True), Actor()
BOX = HouseRules()

PRICES = {
    "drawing": 40,
    "clay": 140,
    "mime": 70,
    "hum": 100,
    "wire": 150,
    "clown": 90,
    "one-word": 30,
    "two-words": 10,
    "question": 20,
}
CARDS = (
    Card("giraffe", PRICES, "Which animal is the tallest?", forbidden=("neck",)),
    Card("sofa", PRICES, "Which seat takes three?", accept=("couch",)),
    Card("ice cream", PRICES, "What melts in a cone?"),
    Card("teacher", PRICES, "Who sets homework?"),
    Card("volcano", PRICES, "Which mountain erupts?"),
)


class Table:
    """Ann and Ben against Cat and Dan, unless told otherwise. Ann's side starts."""

    def __init__(
        self, sides=((ANN, BEN), (CAT, DAN)), *, neutral=None, cards=CARDS, house=BOX, **style
    ):
        self.cards, self.now, self.sector = cards, 0, None
        style, teams = Style(**style), tuple(range(len(sides)))
        self.state = game.begin(
            SidesFormed(sides, teams, neutral, style, sectors(ACTIVITIES), house)
        )

    def spin(self, sectors):
        return sectors.index(self.sector)

    def deal(self, fits):
        return [card for card in self.cards if fits(card)][:5]

    @property
    def host(self):
        return self.state.turn.host

    @property
    def scores(self):
        return self.state.scores

    @property
    def outcome(self):
        return game.outcome(self.state)

    def view(self, who):
        return game.view(self.state, _actor(who))

    def happen(self, *events):
        self.state = reduce(game.apply, events, self.state)

    def do(self, who, kind, *arguments):
        command = kind(self.state.turn.number, *arguments)
        self.happen(*game.decide(self.state, _actor(who), command, self.now, self))
        return self

    def refusal(self, who, kind, *arguments):
        with pytest.raises(Refused) as caught:
            self.do(who, kind, *arguments)
        return caught.value.code

    def start(self, host=None, *, wheel=None):
        self.do(OWNER, c.NameHost, host or self.view(OWNER).phase.suggested)
        if wheel:
            self.sector = wheel
            self.do(self.host, c.SpinWheel)
        return self.do(self.host, c.TurnTimer)

    def look(self, card, activity=None):
        self.do(self.host, c.LookAtCard, card)
        return self.do(self.host, c.Announce, card, activity) if activity else self

    def guessed(self, card, activity=None):
        return self.look(card, activity).do(self.host, c.MarkGuessed, card)

    def passed(self, card, activity=None):
        return self.look(card, activity).do(self.host, c.PassCard, card)

    def time_up(self):
        self.now = game.deadline(self.state)
        self.happen(*game.expire(self.state, self.now, self))
        return self

    def steal(self, card, *, right=True):
        self.do(self.state.other_side[0], c.AnswerSteal, card, None)
        return self.do(self.host, c.JudgeSteal, card, right)

    def review(self):
        if isinstance(self.state.phase, Performing):
            self.time_up()
        return self.do(OWNER, c.CloseSteals) if isinstance(self.state.phase, Stealing) else self

    def turn(self, *activities):
        """A whole turn, in which one card is guessed by each of these activities."""
        self.start()
        for card, activity in enumerate(activities):
            self.guessed(card, activity)
        return self.review().do(OWNER, c.MoveOn)

    def empty_turns(self, count):
        for _ in range(count):
            self.turn()
        return self


def _actor(who):
    return who if isinstance(who, Actor) else Actor.alone(who)
