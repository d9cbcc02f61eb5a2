import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.decks import check_card
from picknight.games.pick_n_choose.decks.reading import read_deck
from picknight.games.pick_n_choose.decks.rows import Choices
from tests.decks.support import noted, read, words


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\ncafé\ncat",
        "\r\n  ice  cream \r\n\r\n\r\ncafe\u0301\r\n\r\ncat\r\n",
        "ice\u00a0cream\rcafé\u200b\rcat",
        "ice cream,café,cat",
        "ice cream\vcafé\u2028cat",
        "“ice cream”, “café”, “cat”",
        "ice cream, café, cat,\n",
        "ice cream; café; cat",
        "ice cream\tcafé\tcat",
        "ice cream、café、cat",
        '"ice cream", "café" , "cat"',
        '"ice cream",\n"café",\n"cat"',
        "ice cream, café,\ncat",
        "ice cream,\ncafé,\ncat",
        "1. ice cream\n2) café\n10.cat",
        "1.\tice cream\n2.\tcafé\n3.\tcat",
        "1 - ice cream\n2 - café\n3 - cat",
        "1 ice cream\n2 café\n3 cat",
        "1. ice cream, 2. café, 3. cat",
        "a) ice cream\nb) café\nc) cat",
        "- ice cream\n* café\n•\tcat",
        "-ice cream\n-café\n-cat",
        "- [ ] ice cream\n- [x] café\n- [ ] cat",
        "1. ice cream 2. café 3. cat",
        "Word\nice cream\ncafé\ncat",
        "```text\nice cream\ncafé\ncat\n```",
    ],
)
def test_every_shape_of_list_gives_the_same_cards_and_no_note(text):
    reading = read(text)
    assert reading.deck.cards == tuple(
        Card(word, DEFAULT_POINTS) for word in ("ice cream", "café", "cat")
    )
    assert noted(reading) == []


@pytest.mark.parametrize(
    ("text", "cards", "notes"),
    [
        ("ice cream, cat\n\nCat,", ["ice cream", "cat"], [(3, "merged")]),
        ("# a, b\ncat\n// c\ndog", ["cat", "dog"], [(1, "skipped"), (3, "skipped")]),
        ("# pets\ncat, dog", ["cat", "dog"], [(1, "skipped")]),
        ("Pets:\ncat\nFood:\npie", ["cat", "pie"], [(1, "skipped"), (3, "skipped")]),
        ("Week 3\n1. cat\n2. dog", ["cat", "dog"], [(1, "skipped")]),
        ("Week 1\ncat\nWeek 2\ndog", ["cat", "dog"], [(1, "skipped"), (3, "skipped")]),
        ("- cat\n- dog\n- ox\nHave fun!", ["cat", "dog", "ox"], [(4, "skipped")]),
        ("cat / dog / ox / hen", ["cat", "dog", "ox", "hen"], []),
        ("sofa / couch\ncat", ["sofa / couch", "cat"], []),
        ("Pets\n\nword\ncat", ["cat"], [(1, "skipped")]),
        ("prompt\nA cat in a hat", ["A cat in a hat"], [(1, "skipped")]),
        ("Pets\n\ncat\ndog\nox", ["Pets", "cat", "dog", "ox"], [(1, "doubtful")]),
        ("cat\nword\ndog", ["cat", "word", "dog"], []),
        ("word, cat, dog", ["word", "cat", "dog"], []),
        ("cat\n---\ndog", ["cat", "dog"], [(2, "skipped")]),
        ("cat\nReady, steady\ndog", ["cat", "Ready, steady", "dog"], [(2, "doubtful")]),
        (
            "1. Stop, thief\n2. Go, cat",
            ["Stop, thief", "Go, cat"],
            [(1, "doubtful"), (2, "doubtful")],
        ),
        ("a, b, c\nd, e, f", list("abcdef"), [(1, "doubtful")]),
        ("a,b,c,d\ne,f\ng,h,i", list("abcdefghi"), [(1, "doubtful")]),
        ('"cat\ndog\nox', ['"cat', "dog", "ox"], [(1, "doubtful")]),
        ('"Big" Ben\n12" ruler', ['"Big" Ben', '12" ruler'], []),
        ("1984\n3.14\n7-Eleven\n1. FC Köln", ["1984", "3.14", "7-Eleven", "1. FC Köln"], []),
        ("cat\ncafÃ©", ["cat", "cafÃ©"], [(2, "doubtful")]),
        ("cat\n" + "x" * 101, ["cat"], [(2, "skipped")]),
    ],
)
def test_whatever_is_not_plainly_a_card_gets_a_note(text, cards, notes):
    reading = read(text)
    assert (words(reading), noted(reading)) == (cards, notes)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café\nthé", "cp1252"),
        ("año\nniño", "cp1252"),
        ("šuo\nkatė\nžuvis", "cp1257"),
        ("kaķis\nmāja\nābols", "cp1257"),
        ("Santa’s hat\ncœur", "cp1252"),
        ("stół\nżółw\nksiążka", "cp1250"),
        ("кошка\nсобака", "cp1251"),
        ("γάτα\nσκύλος", "cp1253"),
        ("kapı\nışık\nağaç\nşeker", "cp1254"),
        ("köpek\nışık", "cp1254"),
        ("ねこ\n犬\n富士山", "cp932"),
        ("café\ncat", "utf-16-le"),
    ],
)
def test_a_windows_encoding_is_read_and_named_as_a_guess(text, encoding):
    reading = read(text.encode(encoding))
    assert words(reading) == text.split("\n")
    assert "was read as" in reading.notes[0].text


@pytest.mark.parametrize(
    "text",
    [
        "Week 3 words: cat, dog\nWeek 4 words: owl, hen",
        "1. cat    3. dog\n2. owl    4. hen",
        "cat    dog\nowl    hen",
        "cat\tdog\nowl\then",
        "cat,dog\nowl,hen",
        "Pets\n- cat\n- dog\n\nWings\n- owl\n- hen",
        "cat (n.) it purrs\ndog (n.) it barks\nowl (noun) it hoots\nhen (n) it clucks",
    ],
)
def test_a_teachers_paste_loses_no_word_and_gains_none(text):
    assert words(read(text)) == ["cat", "dog", "owl", "hen"]


def test_an_accent_far_down_a_long_list_survives():
    lines = [f"word number {n} of a long list" for n in range(9_000)]
    assert words(read("\n".join([*lines, "café"])))[-1] == "café"


@pytest.mark.parametrize(("size", "warned"), [(12, True), (39, True), (40, False)])
def test_a_deck_smaller_than_a_game_says_so(size, warned):
    notes = read("\n".join(f"w{n}" for n in range(size))).notes
    assert [f"draws 40 cards, and this deck has {size}" in note.text for note in notes] == [
        True
    ] * warned


def test_the_title_and_language():
    assert read("cat", "C:\\lists\\Week 3.txt").deck.title == "Week 3"
    assert read("Pets:\n- cat\n- dog", "a.txt").deck.title == "Pets"
    assert read("chat", language="FR").deck.cards[0].language == "fr"
    assert read("Wort\nKatze", language=None).deck.language == "de"
    assert read("Wort\ncat", language="en").deck.language == "en"


def test_a_reading_pickles():
    reading = read("cat\nCat")
    assert pickle.loads(pickle.dumps(reading)) == reading


PIECES = [*'ab1 ,;\t\n\r"#|-.:[]{}\\\x1bé', "word", "question", "mime", "sep=", "null", "|--|\n"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.binary(), st.sampled_from(["", "a.csv"]))
def test_any_file_gives_sound_cards_or_one_line_of_refusal(data, name):
    try:
        reading = read(data, name)
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        for card in reading.deck.cards:
            check_card(card)


def test_words_with_only_spaces_between_are_parted_when_a_list_is_chosen():
    text = b"1. cat dog\n2. ox hen"
    assert words(read_deck(text)) == ["cat dog", "ox hen"]
    assert words(read_deck(text, choices=Choices("list"))) == ["cat", "dog", "ox", "hen"]


@pytest.mark.parametrize("joint", [" -> ", " → ", "\n"])
def test_a_definition_after_an_arrow_or_on_the_next_line_is_the_question(joint):
    pairs = [(word, f"one of {number} small animals") for number, word in enumerate("ABC", 2)]
    cards = read("\n".join(map(joint.join, pairs))).deck.cards
    assert [(card.word, card.question) for card in cards] == pairs
