import pytest

from picknight.engine import Actor
from picknight.games.pick_n_choose import commands as c
from tests.games.pick_n_choose.table import (
    ANN,
    BEN,
    CAT,
    ONLOOKER,
    Table,
)


def typing(card, activity):
    return Table(typing=True).start().look(card, activity)


def test_guesses_are_unlimited_and_a_right_one_scores_by_itself():
    table = typing(0, "mime")
    for _ in range(100):
        table.do(BEN, c.MakeGuess, 0, "horse")
    assert table.do(BEN, c.MakeGuess, 0, "Giraffes").scores == (70, 0)
    last = table.view(CAT).slots[0].guesses[-1]
    assert (last.number, last.player, last.text) == (100, BEN, "Giraffes")


def test_a_cards_other_answers_count():
    assert typing(1, "mime").do(BEN, c.MakeGuess, 1, "couch").scores == (70, 0)


def test_only_the_host_is_told_that_a_guess_is_close():
    table = typing(0, "mime").do(BEN, c.MakeGuess, 0, "big giraffe")
    viewers = (ANN, BEN, CAT, Actor(ANN, (ANN, CAT)))
    close = [table.view(who).slots[0].guesses[0].close for who in viewers]
    assert close == [True, False, False, False]


def test_the_host_can_accept_any_guess():
    table = typing(0, "mime").do(BEN, c.MakeGuess, 0, "okapi")
    assert table.refusal(ANN, c.MarkGuessed, 0, 1) == "no-such-guess"
    assert table.do(ANN, c.MarkGuessed, 0, 0).view(CAT).slots[0].guessed_by == BEN


@pytest.mark.parametrize("who", [ANN, CAT, ONLOOKER, Actor(BEN, (ANN, BEN))])
def test_guesses_come_from_guessers_who_are_not_on_the_hosts_device(who):
    assert typing(0, "mime").refusal(who, c.MakeGuess, 0, "giraffe") == "not-guessing"


def test_nothing_is_typed_in_a_game_played_aloud():
    assert Table().start().look(0, "mime").refusal(BEN, c.MakeGuess, 0, "giraffe") == "typing-off"


def test_the_count_of_clue_words_is_enforced():
    table = typing(0, "one-word")
    assert table.refusal(ANN, c.GiveClue, 0, "very tall") == "word-count"
    assert (
        table.do(ANN, c.GiveClue, 0, "tall").refusal(ANN, c.GiveClue, 0, "zoo") == "no-words-left"
    )
    table.do(ANN, c.AddSecondWord, 0).do(ANN, c.GiveClue, 0, "zoo")
    assert table.view(BEN).slots[0].clues == ("tall", "zoo")


@pytest.mark.parametrize(
    ("card", "clue"), [(0, "GIRAFFE"), (0, "neck"), (1, "couch"), (2, "cream")]
)
def test_the_answer_a_part_of_it_and_a_forbidden_clue_are_refused(card, clue):
    assert typing(card, "one-word").refusal(ANN, c.GiveClue, card, clue, True) == "gives-away"


def test_a_shared_root_is_a_warning_that_the_host_can_overrule():
    table = typing(3, "one-word")
    assert table.refusal(ANN, c.GiveClue, 3, "teaching") == "shares-root"
    assert table.do(ANN, c.GiveClue, 3, "teaching", True).view(BEN).slots[3].clues == ("teaching",)
    assert table.view(CAT).slots[3].overruled == ("teaching",)


def test_insisting_on_a_fair_clue_overrules_nothing():
    table = typing(3, "one-word").do(ANN, c.GiveClue, 3, "school", True)
    assert table.view(CAT).slots[3].overruled == ()


def test_a_close_guess_stays_with_the_host_and_is_shown_to_all_at_the_review():
    table = Table(typing=True).start().look(0, "mime").do(BEN, c.MakeGuess, 0, "big giraffe")
    for number in range(40):
        table.do(BEN, c.MakeGuess, 0, f"spoon {number}")

    def close(who):
        return [guess.text for guess in table.view(who).slots[0].guesses if guess.close]

    assert (close(ANN), close(BEN)) == (["big giraffe"], [])
    table.review()
    assert close(BEN) == ["big giraffe"]
