from importlib.resources import files

from msgspec.structs import replace

from picknight.games.pick_n_choose.cards import ACTIVITIES, word_key
from picknight.games.pick_n_choose.decks import builtin, read_deck
from picknight.words import gives_away, judge_answers

CARDS = builtin().cards


def test_it_has_384_different_cards():
    assert len(CARDS) == len({word_key(card.word) for card in CARDS}) == 384
    assert {card.deck for card in CARDS} == {"builtin"}


def test_every_card_has_nine_prices_in_tens_and_two_words_pay_less_than_one():
    for card in CARDS:
        assert set(card.points) == set(ACTIVITIES), card.word
        assert set(card.points.values()) <= set(range(10, 151, 10)), card.word
        assert card.points["two-words"] < card.points["one-word"], card.word


def test_no_question_holds_its_answer():
    for card in CARDS:
        assert card.question
        assert not gives_away(card.question, (card.word, *card.accept)), card.word


def test_every_answer_scores():
    for card in CARDS:
        for answer in (card.word, *card.accept):
            assert judge_answers(answer.upper(), (card.word, *card.accept)) == "right"


def test_the_general_reader_agrees_and_has_nothing_to_note():
    reading = read_deck(
        files("picknight.games.pick_n_choose.decks").joinpath("builtin.csv").read_bytes()
    )
    assert reading.notes == ()
    assert tuple(replace(card, deck="builtin") for card in reading.deck.cards) == CARDS
