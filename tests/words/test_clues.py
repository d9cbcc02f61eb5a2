import pytest

from picknight.words import count_words, gives_away, judge_clue, shares_root

COUNTS = {
    0: ["", "  ", "?!", "--"],
    1: ["cold", " Cold! ", "o'clock", "o’clock", "x-ray", "T-shirt", "merry-go-round", "U.S.A."],
    2: ["ice cream", "ice\u00a0cream", "fire-truck", "hot/cold", "hot,cold", "big_dog", "big 🐘"],
    3: ["big.red.truck", "big'red'truck", "BigRedTruck", "up—and—away", "up-and-away"],
    4: ["big-red-fire-truck", "big\u2011red\u2011fire\u2011truck"],
}


@pytest.mark.parametrize(("clue", "count"), [(c, n) for n, clues in COUNTS.items() for c in clues])
def test_words_are_counted(clue, count):
    assert count_words(clue) == count


def test_padding_hides_no_word():
    assert count_words("cat" + " " * 100_000 + "dog") == 2


@pytest.mark.parametrize(
    ("clue", "language"),
    [("aujourd'hui", "fr"), ("l'eau", "fr"), ("YouTube", "en"), ("3.14", "en"), ("1,000", "en")],
)
def test_a_word_with_marks_inside_is_one(clue, language):
    assert count_words(clue, language) == 1


@pytest.mark.parametrize(
    ("clue", "answers", "language"),
    [
        ("Coconuts", ["coconut"], "en"),
        ("big elephants", ["elephant"], "en"),
        ("c a t", ["cat"], "en"),
        ("cat's toy", ["cat"], "en"),
        ("cat-like", ["cat"], "en"),
        ("mice", ["mouse"], "en"),
        ("vanilla icecream", ["ice cream"], "en"),
        ("cream", ["ice cream"], "en"),
        ("long walls", ["Great Wall of China"], "en"),
        ("plane", ["aeroplane", "plane"], "en"),
        ("l'école", ["école"], "fr"),
        ("黒い猫", ["猫"], "ja"),
    ],
)
def test_a_clue_that_says_an_answer_gives_it_away(clue, answers, language):
    assert gives_away(clue, answers, language)


@pytest.mark.parametrize(
    ("clue", "answers"),
    [
        ("carpet", ["car"]),
        ("snow", ["snowman"]),
        ("house", ["horse"]),
        ("of", ["Great Wall of China"]),
        ("the jungle", ["The Lion King"]),
        ("", ["cat"]),
        ("cat", []),
    ],
)
def test_any_other_clue_is_allowed(clue, answers):
    assert not gives_away(clue, answers)


SANTA = {"word": "Santa Claus", "accept": ["Father Christmas"], "forbidden": ["North Pole"]}


@pytest.mark.parametrize(
    ("clue", "card", "verdict"),
    [
        ("Claus", SANTA, "refused"),
        ("father christmas", SANTA, "refused"),
        ("northpole", SANTA, "refused"),
        ("Christmas", SANTA | {"earlier": ["Father"]}, "refused"),
        ("kissing", {"word": "kiss"}, "refused"),
        ("3", {"word": "Three Little Pigs"}, "refused"),
        ("couch", {"word": "sofa/couch"}, "refused"),
        ("nieve", {"word": "muñeco de nieve", "language": "es"}, "refused"),
        ("Christmas", SANTA, "doubtful"),
        ("pole", SANTA, "doubtful"),
        ("music", {"word": "rock and roll", "accept": ["rock music"]}, "doubtful"),
        ("Pisa", {"word": "pizza"}, "doubtful"),
        ("elephent", {"word": "elephant"}, "doubtful"),
        ("African", {"word": "Africa"}, "doubtful"),
        ("planet", {"word": "Mercury (planet)"}, "doubtful"),
        ("reindeer", SANTA | {"earlier": ["Christmas"]}, "fair"),
        ("pants", {"word": "ant"}, "fair"),
        ("de", {"word": "muñeco de nieve", "language": "es"}, "fair"),
    ],
)
def test_only_a_plain_giveaway_is_refused_and_the_doubtful_is_left_to_the_host(clue, card, verdict):
    assert judge_clue(clue, **card) == verdict


@pytest.mark.parametrize(
    ("clue", "word"),
    [("knitting", "painting"), ("yodelling", "bowling"), ("sky", "skiing"), ("toy", "toilet")],
)
def test_an_ending_that_spells_a_word_is_not_a_root(clue, word):
    assert not shares_root(clue, word)


def test_an_answer_with_digits_for_letters_is_challenged():
    assert judge_clue("k1te", "kite") == "doubtful"
