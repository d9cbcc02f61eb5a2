"""The associations, and what the partner makes of a clue with them alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picknight import words
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.lobby.partner import PACKS_WITH_CLUES
from picknight.games.pick_n_choose.packs import PACKS
from picknight.games.pick_n_choose.partner.guessing import best_first, by_text
from picknight.games.pick_n_choose.partner.knowledge import (
    MOST_OWN_WORDS,
    associations,
    clues_for,
    sketches,
    words_of,
)

WORDS = words_of(["standard"])


def test_it_offers_to_play_exactly_the_packs_that_have_associations():
    assert {pack for pack in PACKS if associations(pack)} == set(PACKS_WITH_CLUES)


def test_every_standard_word_has_a_sketch():
    assert set(sketches()) == {known.word for known in WORDS}


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS_WITH_CLUES)
def test_every_card_has_a_dozen_clues_and_each_passes_the_clue_rules(pack):
    cards = builtin(pack).cards
    assert set(associations(pack)) == {card.word for card in cards}
    assert [card.word for card in cards if len(set(clues_for(card))) != 12] == []
    unfair = [
        (card.word, clue)
        for card in cards
        for clue in clues_for(card)
        if words.count_words(clue, "en") != 1
        or words.judge_clue(clue, card.word, accept=card.accept, forbidden=card.forbidden) != "fair"
    ]
    assert unfair == []


@pytest.mark.parametrize(
    "clue", ["pilot", "PILOTS", "pillot", "runway wings", "Where is a cockpit?"]
)
def test_a_clue_is_understood_in_any_form(clue):
    assert "aeroplane" in best_first(by_text(clue, WORDS, None))[:3]


@given(st.text(max_size=80) | st.sampled_from([known.word for known in WORDS]))
def test_any_text_gives_listed_words_and_never_itself(text):
    assert set(by_text(text, WORDS, None)) <= {known.word for known in WORDS} - {text}


def test_a_small_deck_is_hidden_among_other_words_and_a_large_one_is_cut():
    own = [Card(f"thing {number}", DEFAULT_POINTS) for number in range(MOST_OWN_WORDS + 1)]
    assert len(words_of([], own[:5])) == len(WORDS) + 5
    assert words_of([], own[:5]) == words_of([], own[4::-1])
    assert len(words_of([], own)) == MOST_OWN_WORDS
