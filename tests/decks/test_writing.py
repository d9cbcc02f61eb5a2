import csv
import io
import zipfile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card, word_key
from picknight.games.pick_n_choose.decks import Deck, read_deck, write_deck
from picknight.games.pick_n_choose.decks.limits import printable

AWKWARD = [
    *["=1+1", "'=1+1", "+44", "-ism", "@home", "'tis", "# one", "// two", "1. three", "007"],
    *["TRUE", "1e3", "word", "Total", "a, b", "a; b", '"a"', "_x0041_", "<r>a</r>", "10", "no"],
]


def texts(exclude=""):
    letters = st.characters(exclude_categories=["Cs"], exclude_characters=exclude)
    free = st.text(letters, max_size=12).map(lambda text: printable(text + "a"))
    return free | st.sampled_from(AWKWARD)


@st.composite
def cards(draw):
    question = draw(st.none() | texts())
    prices = st.integers(1, 1000)
    points = draw(st.dictionaries(st.sampled_from(list(DEFAULT_POINTS)), prices, min_size=1))
    if question and draw(st.booleans()):
        points["question"] = draw(prices)
    lists = st.lists(texts("|"), max_size=3, unique=True).map(tuple)
    return Card(draw(texts()), points, question, draw(lists), draw(lists), "pt-BR")


decks = st.builds(
    Deck,
    texts(),
    st.just("pt-BR"),
    st.lists(cards(), min_size=1, max_size=6, unique_by=lambda c: word_key(c.word)).map(tuple),
)
AWKWARD_DECK = Deck(
    "=title", "en", tuple(Card(text, {"mime": 10}, text, (text,), (text, "b")) for text in AWKWARD)
)


@given(decks)
@example(AWKWARD_DECK)
def test_csv_reads_back_the_same(deck):
    assert read_deck(write_deck(deck, "csv")).deck == deck


@settings(max_examples=12)
@given(decks)
@example(AWKWARD_DECK)
def test_xlsx_reads_back_the_same(deck):
    assert read_deck(write_deck(deck, "xlsx")).deck == deck


@pytest.mark.parametrize("separator", ",;")
def test_no_csv_cell_starts_a_formula(separator):
    text = write_deck(AWKWARD_DECK, "csv").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert any("=1+1" in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_xlsx_holds_a_formula_as_text():
    with zipfile.ZipFile(io.BytesIO(write_deck(AWKWARD_DECK, "xlsx"))) as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
