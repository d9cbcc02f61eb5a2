from collections import Counter
from importlib.resources import files

import pytest
from msgspec.structs import replace

from picknight.games.pick_n_choose.cards import ACTIVITIES, word_key
from picknight.games.pick_n_choose.decks import builtin, read_deck
from picknight.games.pick_n_choose.packs import PACKS
from picknight.words import gives_away, judge_answers

every_pack = pytest.mark.parametrize("pack", PACKS)


@every_pack
def test_it_has_its_number_of_cards(pack):
    assert len(builtin(pack).cards) == (192 if pack in ("junior", "tricky") else 384)


def test_no_word_comes_twice_in_a_language():
    cards = [card for pack in PACKS for card in builtin(pack).cards]
    counts = Counter((card.language, word_key(card.word)) for card in cards)
    assert [word for word, count in counts.items() if count > 1] == []


@every_pack
def test_every_card_has_nine_prices_in_tens_and_two_words_pay_less_than_one(pack):
    for card in builtin(pack).cards:
        assert set(card.points) == set(ACTIVITIES), card.word
        assert set(card.points.values()) <= set(range(10, 151, 10)), card.word
        assert card.points["two-words"] < card.points["one-word"], card.word


@every_pack
def test_no_question_holds_its_answer(pack):
    for card in builtin(pack).cards:
        assert card.question
        assert not gives_away(card.question, (card.word, *card.accept), card.language), card.word


@every_pack
def test_every_answer_scores(pack):
    for card in builtin(pack).cards:
        for answer in (answers := (card.word, *card.accept)):
            assert judge_answers(answer.upper(), answers, card.language) == "right", answer


@every_pack
def test_the_general_reader_agrees_and_has_nothing_to_note(pack):
    file = files("picknight.games.pick_n_choose.decks").joinpath("packs", f"{pack}.csv")
    reading = read_deck(file.read_bytes(), language=PACKS[pack].language)
    assert reading.notes == ()
    # The reader makes a plain space of the unbreakable one that French puts before a "?".
    assert reading.deck.cards == tuple(
        replace(card, deck=None, question=" ".join(card.question.split()))
        for card in builtin(pack).cards
    )
