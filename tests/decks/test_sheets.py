import datetime
from pathlib import Path

import pytest

from picknight.errors import BadInput
from tests.decks.support import noted, ods, ods_row, read, words, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
SAME = read("word,mime\nBär,30\n1984,40").deck.cards


def test_xlsx_with_a_title_a_margin_and_other_sheets():
    rows = [["Week 3"], [], ["", "Mime", "Word"], ["", 30, "Bär"], ["", 40, 1984], ["", 50]]
    reading = read(xlsx([["How to play"]], rows))
    assert reading.deck.cards == SAME
    assert noted(reading) == [(1, "skipped"), (6, "skipped")]
    assert "“Sheet1” was not read" in reading.notes[0].text


def test_ods_with_empty_cells_repeated_to_the_edge():
    rows = ods_row("word", "mime"), ods_row("Bär", 30), ods_row(1984, 40), ods_row(rows=1_048_000)
    assert read(ods(*rows)).deck.cards == SAME


def test_xls():
    assert read((Path(__file__).parent / "words.xls").read_bytes()).deck.cards == SAME


def test_a_date_gets_a_note():
    reading = read(xlsx({"B3": "cat", "B4": datetime.date(2026, 5, 4), "B5": "dog"}))
    assert words(reading) == ["cat", "2026-05-04", "dog"]
    assert noted(reading) == [(4, "doubtful")]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({SHEET: bytes(65 * 2**20)}), "unzips to more than 64 MB"),
        (lambda: xlsx({"A1": "cat", "XFD1048576": "dog"}), "1,000,000 cells"),
        (lambda: ods(ods_row("cat", rows=10**9)), "100,000 rows|1,000,000 cells"),
        (lambda: ods(ods_row("cat", rows=2_000, columns=2_000)), "1,000,000 cells"),
        (lambda: ods(ods_row("x" * 100_000, rows=90_000)), "too large"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (lambda: ods(ods_row("x" * 2**20)), "1,048,576 characters"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (lambda: xlsx([["cat"]])[:-200], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (lambda: xlsx([]), "no words"),
    ],
)
def test_a_bomb_or_a_broken_workbook_is_refused(make, cause):
    with pytest.raises(BadInput, match=cause):
        read(make())
