import string

import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

from picknight.words import (
    LANGUAGES,
    count_words,
    gives_away,
    judge_answers,
    judge_guess,
    language_code,
    load_language,
    shares_root,
)

words = st.text(string.ascii_lowercase, min_size=1, max_size=12)
languages = st.sampled_from(["en", "fr", "de", "ja", "", "../en"])


@pytest.mark.parametrize(
    ("guess", "word", "language", "verdict"),
    [
        ("house", "horse", "en", "close"),
        ("flower", "sunflower", "en", "close"),
        ("is it a house?", "horse", "en", "close"),
        ("henry vii", "Henry VIII", "en", "close"),
        ("ice", "ice cream", "en", "close"),
        ("red kite", "kite", "en", "close"),
        ("ano", "año", "es", "close"),
        ("かき", "かぎ", "ja", "close"),
        ("cat dog kite bird", "kite", "en", "wrong"),
        ("piano", "elephant", "en", "wrong"),
        ("the", "the moon", "en", "wrong"),
        ("", "", "en", "wrong"),
        pytest.param("cat" + " " * 1_000_000, "cat", "en", "wrong", id="huge"),
    ],
)
def test_a_near_miss_is_close_and_the_rest_are_wrong(guess, word, language, verdict):
    assert judge_guess(guess, word, language) == verdict


@pytest.mark.parametrize(
    ("word", "language", "right", "not_right"),
    [
        ("dog", "en", ["dog :D", "dogggg", "dog dog dog"], ["no dog", "dogging"]),
        ("It", "en", ["is it it"], ["is he"]),
        ("to run", "en", ["running", "ran"], ["runner"]),
        ("boxing", "en", ["they are boxing"], ["box"]),
        ("sock(s)", "en", ["sock", "socks"], ["s"]),
        ("Mercury (planet)", "en", ["the planet mercury"], ["a planet"]),
        ("TV/television", "en", ["tv", "television"], ["vision"]),
        ("24/7", "en", ["24 7"], ["24"]),
        ("third", "en", ["3rd"], ["3"]),
        ("101 Dalmatians", "en", ["a hundred and one dalmations"], ["102 dalmatians"]),
        ("1984", "en", ["nineteen eighty four"], ["nineteen eighty five"]),
        ("X-ray", "en", ["xray"], ["10 ray"]),
        ("calendar", "en", ["calender"], ["colander"]),
        ("mouse", "en", ["mouce"], ["mousse", "moose"]),
        ("hot dog", "en", ["hot dgo"], ["hot dig"]),
        ("amigo/a", "es", ["amigo"], ["a"]),
        ("François Ier", "fr", ["françois premier", "francois 1er"], ["françois 2"]),
        ("电脑", "zh", ["電腦", "是电脑吗"], ["不是电脑"]),
        ("頭髮", "zh-TW", ["头发"], ["头"]),
        ("十三", "zh", ["13"], ["30"]),
        ("ラクダ", "ja", ["らくだですか？"], ["ラクダじゃない"]),
        ("낙타", "ko", ["낙타인가요?"], ["낙타 아니야"]),
        ("верблюд", "ru", ["это верблюд?"], ["не верблюд"]),
        ("IŞIK", "tr", ["ışık", "isik", "ışık mı"], ["ışık değil"]),
        ("שֻׁלְחָן", "he", ["שולחן", "שלחן"], ["לא שולחן"]),
        ("أسد", "ar", ["اسد", "هل هو أسد"], ["ليس أسد"]),
    ],
)
def test_other_ways_to_say_the_word_score(word, language, right, not_right):
    scoring = [one for one in right + not_right if judge_guess(one, word, language) == "right"]
    assert scoring == right


@given(st.integers(1, 3000), st.integers(1, 3000), st.sampled_from(["en", "es", "fr", "de", "pt"]))
def test_a_number_in_words_is_that_number_and_no_other(number, other, language):
    spelt = RbnfEngine.for_language(language).format_number(number).text
    assert judge_guess(spelt, str(number), language) == "right"
    assert (judge_guess(str(other), spelt, language) == "right") == (other == number)


@given(
    st.sampled_from(["", "is it", "i think its a", "ohhh"]),
    st.sampled_from(["camel", "ice cream", "Big Ben", "guess who"]),
    st.sampled_from(["", "?", "lol", "maybe hahaha"]),
)
def test_chat_changes_nothing_but_a_denial_does(before, word, after):
    assert judge_guess(f"{before} {word} {after}", word) == "right"
    assert judge_guess(f"{before} not {word} {after}", word) != "right"
    assert judge_guess(f"{before} {word} or horse {after}", word) != "right"


def test_the_best_verdict_over_the_answers_counts():
    answers = ["aeroplane", "plane", "aircraft"]
    assert judge_answers("Planes", answers) == "right"
    assert judge_answers("plant", answers) == "close"
    assert judge_answers("boat", answers) == "wrong"
    assert judge_answers("boat", []) == "wrong"


@pytest.mark.parametrize("tag", ["de", "DE", "de-AT", "de_CH", " Deutsch ", "German"])
def test_any_tag_or_name_finds_the_language(tag):
    load_language(tag)
    assert language_code(tag) == "de"
    assert judge_guess("die Bücher", "Buch", tag) == "right"


def test_each_listed_language_is_found_by_its_own_name():
    assert {language_code(name): name for name in LANGUAGES.values()} == LANGUAGES


@given(st.text(max_size=40).filter(lambda text: any(map(str.isalnum, text))), languages)
def test_a_word_is_its_own_answer(word, language):
    assert judge_guess(word, word, language) == "right"
    assert gives_away(word, [word], language)
    assert shares_root(word, word, language)


@given(st.lists(words, min_size=1, max_size=4), st.sampled_from(["", " ", "-", "  "]))
def test_case_spacing_and_punctuation_never_matter(parts, joint):
    assert judge_guess(f" {joint.join(parts).upper()}!", " ".join(parts)) == "right"


@given(st.permutations(["cat", "horse", "umbrella", "ox"]), st.sampled_from([" ", ", ", "/"]))
def test_a_list_of_guesses_never_scores(guesses, joint):
    for word in guesses[:2]:
        assert judge_guess(joint.join(guesses[:2]), word) != "right"


@given(st.text(), st.text(), languages)
def test_any_text_gets_a_verdict(guess, word, language):
    assert judge_guess(guess, word, language) in ("right", "close", "wrong")
    assert shares_root(guess, word, language) == shares_root(word, guess, language)
    assert count_words(guess, language) >= 0


@pytest.mark.parametrize("word", ["Fußgängerstreifen", "weiß", "Spaß", "Größe"])
def test_capitals_write_ss_for_a_sharp_s(word):
    assert judge_guess(word.upper(), word, "de") == "right"
