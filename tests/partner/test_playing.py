"""The partner at a table with the chance taken out. Ben is the partner."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from picknight.engine import Actor
from picknight.games import pick_n_choose as game
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.partner.guessing import IDEAS, MOST_GUESSES
from picknight.games.pick_n_choose.partner.knowledge import clues_for, words_of
from picknight.games.pick_n_choose.partner.player import Partner
from picknight.games.pick_n_choose.setup import HouseRules
from picknight.games.pick_n_choose.state import Performing, Reviewing
from tests.games.pick_n_choose.conformance import PartySubject
from tests.games.pick_n_choose.table import ANN, BEN, OWNER, PRICES, Table

WORDS = words_of(["standard"])
DECK = builtin().cards
HAND = tuple(replace(card, points=PRICES) for card in DECK[:5])


class Duo(Table):
    def __init__(self, host, cards=HAND, **rules):
        self.partner = Partner(BEN, WORDS, Random(0))
        super().__init__(((host, ANN + BEN - host),), cards=cards, typing=True, **rules)
        self.start()

    def happen(self, *events):
        super().happen(*events)
        self.partner.see(self.view(BEN), self.now)

    def let(self, most=200):
        """The partner's next moves and their times, until it has none or the sand runs out."""
        made = []
        while len(made) < most and isinstance(self.state.phase, Performing):
            plan = self.partner.plan()
            if plan is None or self.state.phase.is_up(plan.at):
                break
            self.now = max(self.now, plan.at)
            self.happen(*game.decide(self.state, Actor.alone(BEN), plan.move, self.now, self))
            made.append((self.now, plan.move))
        return made

    def next(self):
        [(_, move)] = self.let(1)
        return move


@pytest.mark.parametrize("activity", ["one-word", "two-words", "question"])
def test_as_host_it_chooses_by_the_prices(activity):
    table = Duo(BEN, [replace(card, points=PRICES | {activity: 100}) for card in HAND])
    assert [table.next(), table.next()] == [c.LookAtCard(1, 0), c.Announce(1, 0, activity)]


def test_it_adds_a_second_word_and_then_passes_when_the_guesser_is_stuck():
    table, (first, second, *_) = Duo(BEN), clues_for(HAND[0])
    assert table.let(3)[-1][1] == c.GiveClue(1, 0, first)
    assert table.partner.plan().at - table.now >= 10_000
    table.do(ANN, c.MakeGuess, 0, "?")
    assert table.partner.plan().at - table.now <= 1_000
    assert [table.next() for _ in range(3)] == [
        c.AddSecondWord(1, 0),
        c.GiveClue(1, 0, second),
        c.PassCard(1, 0),
    ]


def test_it_says_almost_to_a_near_guess_and_not_to_a_wild_one():
    table = Duo(BEN)
    table.let(3)
    table.do(ANN, c.MakeGuess, 0, "custard")
    assert isinstance(table.partner.plan().move, c.AddSecondWord)
    table.do(ANN, c.MakeGuess, 0, clues_for(HAND[0])[5])
    assert table.next() == c.MakeGesture(1, 0, "almost")


def test_it_ends_a_turn_that_has_no_timer_even_with_cards_that_it_cannot_give():
    unknown = [Card(f"in-joke {number}", PRICES) for number in range(4)]
    table = Duo(BEN, [HAND[0], *unknown], house=HouseRules(turn_time=None))
    assert table.let()[-1][1] == c.EndTurn(1)
    assert isinstance(table.state.phase, Reviewing)


def test_it_reads_a_clue_and_makes_a_few_different_guesses_two_or_three_seconds_apart():
    table = Duo(ANN).look(4, "one-word").do(ANN, c.GiveClue, 4, "fruit")
    times, moves = zip(*table.let(), strict=True)
    assert len({move.text for move in moves}) == len(moves) == IDEAS
    assert 3_000 < times[0] < 5_000
    assert all(2_000 <= later - time <= 3_000 for time, later in pairwise(times))


def test_ever_new_pictures_do_not_run_through_the_deck():
    table, said = Duo(ANN).look(0, "clay"), []
    for known in WORDS[10:60]:
        table.partner.consider((1, 0), {known.word: 1})
        said += table.let()
    assert len(said) == MOST_GUESSES


@settings(max_examples=15)
@given(st.integers(0, 999), st.sampled_from(["one-word", "question", "drawing"]))
def test_its_guesses_are_the_same_whichever_card_is_in_play(seed, activity):
    """Only what the partner cannot know differs: the cards, and the verdicts on its guesses."""
    chance = Random(seed)
    *cards, other = chance.sample(DECK, 6)
    # With another card's question, one that was looked up would give the real card away.
    table = Duo(ANN, [replace(card, points=PRICES, question=other.question) for card in cards])
    table.look(0, activity)
    if activity == "one-word":
        table.do(ANN, c.GiveClue, 0, "fruit", True)
    twin = Partner(BEN, WORDS, Random(0))
    likeness = {known.word: chance.random() for known in WORDS}
    for partner in (table.partner, twin):
        partner.see(table.view(BEN), table.now)
        partner.consider((1, 0), likeness)
    assert table.partner.plan()
    while plan := table.partner.plan():
        hidden = PartySubject().twin(table.state, Actor.alone(BEN))
        twin.see(game.view(hidden, Actor.alone(BEN)), table.now)
        assert twin.plan().move == plan.move
        table.next()


@settings(max_examples=10)
@given(st.integers(0, 999))
def test_as_host_its_moves_are_legal_whatever_the_guesser_types(seed):
    chance = Random(seed)
    table = Duo(BEN, chance.sample(DECK, 5), house=HouseRules(turn_time=None))
    for _ in range(300):
        if not table.let(1):
            break
        if any(isinstance(move, c.MakeGuess) for move in table.view(ANN).offers):
            place = table.state.phase.face_up
            card = table.state.turn.slots[place].card
            text = chance.choice(["?", "custard", card.word, clues_for(card)[3]])
            table.do(ANN, c.MakeGuess, place, text)
    assert isinstance(table.state.phase, Reviewing)
    assert table.do(OWNER, c.MoveOn).partner.plan().move == c.NameHost(2, ANN)
