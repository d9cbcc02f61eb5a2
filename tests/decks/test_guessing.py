"""The one guess at a file's layout, columns and language, and a person's corrections of it."""

import json
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks import Choices, read_deck
from picknight.games.pick_n_choose.decks.columns import ROLES
from picknight.games.pick_n_choose.decks.notes import Problem
from picknight.games.pick_n_choose.decks.writing import write_deck, write_template
from tests.decks.support import codes, read, words, xlsx

SHAPES = Path(__file__).with_name("shapes")
EXPECTED = json.loads((SHAPES / "expected.json").read_text(encoding="utf-8"))
WORDING = Path(__file__).parents[2] / "client/src/games/pick-n-choose/text/deckProblems.ts"


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_of_each_shape_gives_its_words(name):
    assert words(read((SHAPES / name).read_bytes(), name)) == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "Spelling words\ncat\ndog\nowl",
        "Week,Vocabulary word,Points\n1,cat,10\n1,dog,20\n2,owl,30",
        "cat, dog\nowl,",
        "Week 3 words: cat, dog, owl",
        "Week 3: cat, dog\nWeek 4: owl",
        "cat: purr, pet, fur\ndog: bark, pet\nowl: night, hoot",
        "1. cat – a pet\n2. dog – a loyal pet\n3. owl – a bird",
        "- **cat**: a pet\n- **dog**: a loyal pet, often large\n- **owl**: a bird",
        "Vocabulary: Unit 4\n1. cat - a pet\n2. dog - a loyal pet\n3. owl - a bird",
        "Name: ____\ncat - a pet\ndog - a loyal pet\nowl - a bird",
        "Word,Definition\n1. cat,a pet\n2. dog,a loyal pet\n3. owl,a bird",
        "１．cat\n２．dog\n③owl",
        "1\tcat\t3\towl\n2\tdog",
        "Word,Word\ncat,owl\ndog,",
        xlsx([["#", "Word", "", "#", "Word"], [1, "cat", "", 3, "owl"], [2, "dog"]]),
        "1,cat,50,pet\n2,dog,60,pet\n3,owl,70,bird",
        "Unit 4 vocabulary\n\ncat = gato\ndog = perro\nowl = búho",
        "cat, gato\ndog, perro\nowl, búho",
        "101,cat\n102,dog\n105,owl",
        ",beast\n0,cat\n1,dog\n2,owl",
        "uuid,beast\n9f1c2a7e-1,cat\n8e2b3c6d-2,dog\n7a3d4b5c-3,owl",
        "1,pets,cat\n2,pets,dog\n3,pets,owl",
        "easy,cat\nmedium,dog\nhard,owl",
        "Beast,Sound\ncat,meow\ndog,woof\nowl,hoot",
        "en,de\ncat,Katze\ndog,Hund\nowl,Eule",
        "Easy,Hard\ncat,dog\nowl,",
        "What purrs?,cat\nWhat barks?,dog\nWhat hoots?,owl",
        "# Pets\n\nNo | Beast\n---|---\n1 | `cat`\n2 | [dog](dog.md)\n3 | *owl*",
        '#separator:Semicolon\n#columns:Front;Back\n<div>cat</div>;a\ndog;b\nowl<img src="a">;c',
        "<b>cat</b>\tgato\ndog<br>\tperro\nowl\tbúho",
        '{"version": 2, "pets": ["cat", "dog"], "birds": ["owl"]}',
        '{"sets": [{"name": "A", "words": ["cat", "dog"]}, {"name": "B", "words": ["owl"]}]}',
        '{"en": {"easy": [{"word": "cat"}, {"word": "dog"}], "hard": [{"word": "owl"}]}}',
        '{"1": "cat", "2": "dog", "3": "owl"}',
        '[{"id": 1, "en": "cat"}, {"id": 2, "en": "dog"}, {"id": 3, "en": "owl"}]',
        '[{"key": "cat", "words": ["purr"]}, {"key": "dog", "words": ["bark"]}, "owl"]',
        xlsx([["Id", "Beast"], [1, "cat"], [2, "dog"], [3, "owl"]]),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_the_words_are_found_among_numbers_labels_and_definitions(text):
    assert words(read(text)) == ["cat", "dog", "owl"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("cat, dog\nowl, ice cream", ["cat", "dog", "owl", "ice cream"]),
        ("Star Wars: A New Hope\nJaws\nUp", ["Star Wars: A New Hope", "Jaws", "Up"]),
        ("Paris,France\nRome,Italy\nOslo,Norway", ["Paris", "Rome", "Oslo"]),
        ("گربه، سگ\nاسب، شیر", ["گربه", "سگ", "اسب", "شیر"]),
    ],
)
def test_no_card_is_lost_to_a_guess(text, cards):
    assert words(read(text)) == cards


def test_a_second_column_is_a_question_or_forbidden_clues():
    assert read("cat - a small pet\ndog - a loyal pet").deck.cards[0].question == "a small pet"
    assert read("cat: purr-pet\ndog: bark-pet").deck.cards[0].forbidden == ("purr", "pet")
    chosen = read("cat\tgato\ndog\tperro", columns=("forbidden", "word")).deck.cards[0]
    assert (chosen.word, chosen.forbidden, chosen.question) == ("gato", ("cat",), None)


def test_only_some_words_need_a_definition():
    cards = read("ox\ncat - a pet\ndog - a loyal pet\nemu\nowl - a bird").deck.cards
    assert [card.word for card in cards] == ["ox", "cat", "dog", "emu", "owl"]
    assert [card.question for card in cards[:2]] == [None, "a pet"]
    lone = "ox\ncat - a pet\nemu"
    assert "one-card" in codes(read(lone))
    assert read(lone, columns=("word", "question")).deck.cards[1].question == "a pet"


def test_a_downloaded_deck_keeps_numbers_that_belong_to_its_words():
    deck = read("word,language\n1. FC Köln,de\n1. Mai,de").deck
    for file in (write_deck(deck, "csv"), msgspec.json.encode(deck)):
        assert words(read(file)) == ["1. FC Köln", "1. Mai"]


def test_too_long_a_definition_does_not_cost_its_card():
    reading = read(f"word,definition\ncat,{'soft ' * 80}")
    assert (words(reading), codes(reading)[0]) == (["cat"], "long-text")


def test_one_price_stands_for_every_activity_without_its_own():
    (card,) = read("Spelling word,Price,Hum\ncat,35,90").deck.cards
    assert (card.points.pop("hum"), set(card.points.values())) == (90, {35})


@pytest.mark.parametrize(
    ("choices", "cards"),
    [
        ({}, ["Paris", "Rome"]),
        ({"layout": "list"}, ["Paris", "France", "Rome", "Italy"]),
        ({"layout": "lines"}, ["Paris,France", "Rome,Italy"]),
        ({"header": True}, ["Rome"]),
        ({"columns": ("ignore", "word")}, ["France", "Italy"]),
        ({"columns": ("other answers", "word", "price")}, ["France", "Italy"]),
    ],
)
def test_a_choice_overrules_the_guess(choices, cards):
    assert words(read("Paris,France\nRome,Italy", **choices)) == cards


def test_a_header_groups_and_an_encoding_can_be_overruled_too():
    assert words(read("word\ncat", header=False)) == ["word", "cat"]
    assert words(read('{"A": ["cat"], "B": ["dog", "ox"]}', columns=("ignore", "word")))[2] == "ox"
    reading = read("ağaç\nşeker".encode("cp1254"), encoding="cp1254")
    assert (words(reading), codes(reading)) == (["ağaç", "şeker"], ["few-cards"])


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({"columns": ("ignore",)}, "no-word-column"),
        ({"columns": ("wrod",)}, "unknown-role"),
        ({"encoding": "klingon"}, "unknown-encoding"),
        ({"encoding": "punycode"}, "unknown-encoding"),
        ({"header": True}, "no-cards"),
    ],
)
def test_a_choice_that_leaves_no_cards_is_refused_with_a_code(choices, code):
    with pytest.raises(BadInput) as refused:
        read("cat", **choices)
    assert refused.value.details["problem"] == code


PIECES = [*'ab1 ,;\t\n"#|-:[]{}*', "word", "easy", "mime", "price", "|--|\n", "#html:true\n", '"a"']
FILES = st.lists(st.sampled_from(PIECES)).map("".join) | st.recursive(
    st.sampled_from([*PIECES, None, 1, True]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(PIECES), inner),
    max_leaves=12,
).map(json.dumps)
CHOICES = st.builds(
    Choices,
    layout=st.sampled_from([None, "table", "list", "lines"]),
    header=st.sampled_from([None, True, False]),
    columns=st.none() | st.lists(st.sampled_from(ROLES[:7]), min_size=1, max_size=4).map(tuple),
)


@settings(max_examples=400, deadline=None)
@given(FILES, CHOICES)
def test_any_choices_give_cards_or_a_refusal_with_a_code(text, choices):
    try:
        assert read_deck(text.encode(), "", "en", choices).deck.title
    except BadInput as error:
        assert error.details["problem"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("cat\npiñata\nsushi\ntaco", "en"),
        ("Bulbasaur\nIvysaur\nVenusaur\nCharmander\nSquirtle\nPikachu", "en"),
        ("Word\nperro\ngato\ncaballo", "es"),
        ("kapı\nköpek\nkedi", "tr"),
        ("кошка\nсобака", "ru"),
        ("French\tEnglish\npain\tbread\nchair\tflesh", "fr"),
    ],
)
def test_the_language_is_guessed(text, language):
    assert read(text, language=None).deck.language == language


def test_a_paste_is_titled_by_its_heading_or_its_first_words():
    assert read("Week 3 words: cat, dog").deck.title == "Week 3 words"
    assert read("# Pets\ncat\ndog").deck.title == "Pets"
    assert read("cat\ndog\nowl\nox").deck.title == "cat, dog, owl…"


@pytest.mark.parametrize("file_type", ["xlsx", "csv"])
def test_the_template_reads_with_every_column_in_use(file_type):
    reading = read(write_template(file_type))
    _, sofa, volcano = reading.deck.cards
    assert codes(reading) == ["few-cards"]
    assert (sofa.accept, volcano.forbidden) == (("couch", "settee"), ("lava", "fire"))
    assert (volcano.points["question"], sofa.points["question"]) == (80, 30)


def test_the_client_words_every_problem():
    worded = re.findall(r'^  "?([a-z-]+)"?:', WORDING.read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(worded) == sorted(problem.code for problem in Problem)
