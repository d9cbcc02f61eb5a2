import pytest

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from tests.decks.support import codes, noted, read, words

CARDS = (
    Card(
        "ice cream",
        DEFAULT_POINTS | {"one-word": 30, "question": 30},
        "What melts, in a cone?",
        accept=("gelato", "sorbet"),
    ),
    Card("cat", DEFAULT_POINTS),
)
TABLE = 'word,question,accept,one-word\nice cream,"What melts, in a cone?",gelato|sorbet,30\ncat\n'


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "Week 3,,,\nMs Lee,2026\n,,,\n" + TABLE,
        "# From the sheet\n" + TABLE + "word,question,accept,one-word\nTotal,,,30\n",
        "```csv\n" + TABLE + "```",
        "SYNONYMS; One Word points ;Term;Question\ngelato, sorbet;30,0;ice cream;"
        "What melts, in a cone?\n;;cat;",
        "#\tWords\tQuestions\tAlias 1\tAlias 2\t1 word\n"
        "1\tice cream\tWhat melts, in a cone?\tgelato\tsorbet\t3.0E+01\n2\tcat",
        "sep=:\nword:question:accept:one_word\n"
        "ice cream:What melts, in a cone?:gelato;sorbet:30\ncat",
        "question,answer,accept,one-word\n"
        '"What melts,\nin a cone?",ice cream,gelato|sorbet,30\n,cat',
        "| word | question | accept | one-word |\n|---|---|---|---|\n"
        "| ice cream | What melts, in a cone? | gelato, sorbet | 30 pts |\n| cat | | | |",
    ],
)
def test_every_shape_of_table_gives_the_same_cards(text):
    assert read(text).deck.cards == CARDS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_excel_saves_the_same_two_cards_in_any_encoding(encoding):
    reading = read("Word;Category\r\nKäse;Essen\r\nBär;Tiere\r\n".encode(encoding))
    assert words(reading) == ["Käse", "Bär"]
    assert "“Category” is not used" in reading.notes[0].text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (
            "cat,Noun,Purring,Acting\r\ncat,Noun,Ears,Drawing\r\ndog,Noun,Barking ( loud ),Acting",
            "",
        ),
        ("cat;1\ndog;2", ""),
        ("cat;small, furry, proud\ndog;loyal, loud, wet", ""),
        ("cat\tKatze\tchat\ndog\tHund\tchien", ""),
        ("cat, pet, easy\ndog, pet, hard", ""),
        ("cat, Katze, chat\ndog, Hund, chien", "words.csv"),
        ("cat,pet\ndog", "words.csv"),
        ("Pets\n\ncat,Katze\ndog,Hund", ""),
        ("1,cat,pet\n2,dog,pet", ""),
    ],
)
def test_without_a_header_the_first_column_is_read_and_a_note_says_so(text, name):
    reading = read(text, name)
    assert words(reading) == ["cat", "dog"]
    assert "word-column" in codes(reading)


@pytest.mark.parametrize(
    ("row", "kind", "cause"),
    [
        (",Who barks?,10", "skipped", "no word beside “Who barks?”"),
        ("dog,,lots", "doubtful", "price “lots”"),
        ("dog,,-5", "doubtful", "price “-5”"),
        ("dog,,12.5", "doubtful", "price “12.5”"),
        ("dog,,1.000", "doubtful", "price “1.000”"),
        ("dog,,NaN", "doubtful", "price “NaN”"),
        ("dog,Who barks?,10,20", "doubtful", "“20” is under no heading"),
        ("dog,Is it a dog?,10", "doubtful", "holds its answer"),
        ("dog," + "why " * 80, "skipped", "319 characters"),
        ("CAT,,20", "merged", "repeats line 2, whose prices and question are kept"),
    ],
)
def test_a_bad_row_names_its_line_and_cause(row, kind, cause):
    reading = read(f'word,question,mime\ncat,"Who\npurrs?",10\n\n{row}\nox,,10')
    assert noted(reading) == [(5, kind)]
    assert cause in reading.notes[0].text
    assert words(reading)[-1] == "ox"


def test_a_repeat_adds_what_the_first_lacks():
    (card,) = read("word,question,accept\ncat,,puss\nCat,Who purrs?,kitty").deck.cards
    assert (card.word, card.question, card.accept) == ("cat", "Who purrs?", ("puss", "kitty"))
    assert "question" in card.points


def test_an_activity_can_be_withheld_and_question_can_head_prices():
    (card,) = read("word,question,hum,Question\ncat,Who purrs?,no,70").deck.cards
    assert "hum" not in card.points
    assert card.points["question"] == 70


def test_headings_and_languages_in_other_tongues():
    table = "Frage;Begriff;Tabu;Sprache\nWer miaut?;Katze;Maus, Milch;\n;chat;;Français"
    deck = read(table, language=None).deck
    assert [(card.word, card.forbidden, card.language) for card in deck.cards] == [
        ("Katze", ("Maus", "Milch"), "de"),
        ("chat", (), "fr"),
    ]


def test_a_header_without_word_takes_its_unknown_column_or_is_refused():
    reading = read("Category,Animal,Question\npet,cat,Who purrs?")
    assert words(reading) == ["cat"]
    assert codes(reading)[:2] == ["unused-column", "word-column"]
    with pytest.raises(BadInput, match="No column holds the words"):
        read("question,mime\nWho purrs?,10")
