import sys
from functools import partial

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.printing.pdf import pick_n_choose_pdf
from tests.printing.reading import deck_of, pages_of, says, starts


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(typst, "Fonts", partial(typst.Fonts, include_system_fonts=False))


def refusal(deck, **options):
    with pytest.raises(BadInput) as caught:
        pick_n_choose_pdf(deck, **options)
    return str(caught.value)


def test_accents_greek_and_cyrillic_need_no_system_font(no_system_fonts):
    words = [
        "crème brûlée",
        "žluťoučký",
        "Việt",
        "ışık",
        "καλημέρα",
        "ᾠδή",
        "ёжик",
        "Їжак",
        "қазақ",
    ]
    cards = [Card(word, DEFAULT_POINTS, question=f"{word}?") for word in words]
    sheet = pages_of(pick_n_choose_pdf(deck_of(*cards)))[-1]
    for word in words:
        assert says(sheet, f"{word} 50")
        assert says(sheet, f"{word}?")


def test_control_characters_and_loose_accents_are_tidied():
    sheet = pages_of(pick_n_choose_pdf(deck_of("cafe\u0301\x00au\tlait")))[-1]
    assert says(sheet, "café au lait")


def test_a_missing_font_names_the_card_the_characters_and_the_remedy(no_system_fonts):
    assert refusal(deck_of("cat", "子猫 kitten", "犬")) == (
        "cannot print card 2, '子猫 kitten', among others: no font on this machine has "
        "子 (U+5B50), 猫 (U+732B); install a font that has it, such as Noto Sans CJK "
        "(fonts-noto-cjk on Debian or Ubuntu)"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("แมว", "fonts-noto-core"),
        ("🦖", "Noto Color Emoji"),
        ("x\u0378", "(U+0378); it is not a standard character"),
    ],
)
def test_a_question_is_checked_too(no_system_fonts, text, expected):
    message = refusal(deck_of(Card("cat", DEFAULT_POINTS, question=text)))
    assert "card 1, 'cat'" in message
    assert expected in message


def test_the_title_matters_only_on_the_backs(no_system_fonts):
    deck = deck_of("cat", title="猫")
    assert pick_n_choose_pdf(deck).startswith(b"%PDF")
    assert "the deck's title '猫'" in refusal(deck, backs=True)


@pytest.mark.skipif("DejaVu Sans" not in typst.Fonts().families(), reason="needs DejaVu Sans")
def test_a_system_font_supplies_a_script_that_is_otherwise_refused(request):
    deck = deck_of("ⵜⴰⵎⴰⵣⵉⵖⵜ")
    assert says(pages_of(pick_n_choose_pdf(deck))[-1], "ⵜⴰⵎⴰⵣⵉⵖⵜ")
    request.getfixturevalue("no_system_fonts")
    assert "U+2D5C" in refusal(deck)


def test_right_to_left_text_starts_on_the_right():
    sheet = pages_of(pick_n_choose_pdf(deck_of("שלום x", "y שלום")))[-1]
    places = {text: x for text, x, _ in starts(sheet)}
    # Read from the right, x comes last, so it is left of the first card's middle.
    assert places["x"] < 43 - 8


@settings(max_examples=5)
@given(word=st.text(min_size=1, max_size=100), question=st.text(max_size=300), language=st.text())
def test_any_text_prints_or_gets_one_clear_line(word, question, language):
    card = Card(word, DEFAULT_POINTS, question, language=language)
    try:
        assert len(pages_of(pick_n_choose_pdf(deck_of(card)))) == 4
    except BadInput as error:
        assert "card 1" in str(error)
        assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize("package", ["typst", "pypdf", "fontpkg_nunito"])
def test_without_the_extra_it_says_how_to_get_it(monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    assert 'pip install ".[print]"' in refusal(deck_of("cat"))
