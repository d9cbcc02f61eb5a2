import csv
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picknight.words import mask_rude

languages = st.sampled_from(["en", "es", "fr", "de", "pt-BR", "ja", ""])


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("oh shit, a camel!", "oh ****, a camel!"),
        ("sh1t!", "****!"),
        ("f.u.c.k it", "*.*.*.* it"),
        ("so s h i t", "so * * * *"),
        ("fu ck", "** **"),
        ("f**k", "****"),
        ("fuuuuuuck", "*********"),
        ("f\u200buck", "*****"),
        ("ｆｕｃｋ", "****"),
        ("\u0455hit", "****"),
        ("go,bullshit,go", "go,********,go"),
        ("CoolDickAnn", "Cool****Ann"),
        ("jerk off", "**** ***"),
        ("🖕", "*"),
    ],
)
def test_only_the_rude_word_is_masked(text, masked):
    assert mask_rude(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe cocktail class assassin shiitake Dickens cockerel Cassandra",
        "c l a s s",
        "who're they? the pen is this hit",
        "Moby Dick",
        "rapping Shiite assess spices",
        "455 1984",
    ],
)
def test_innocent_words_stay(text):
    assert mask_rude(text) == text


@pytest.mark.parametrize(
    ("word", "rude_in", "harmless_in"),
    [("con", "fr", "es"), ("bite", "fr", "en"), ("dick", "en", "de"), ("negro", "en", "pt")],
)
def test_a_word_is_judged_in_the_rooms_language(word, rude_in, harmless_in):
    assert mask_rude(word, rude_in) == "*" * len(word)
    assert mask_rude(word, harmless_in) == word


@pytest.mark.parametrize("text", ["por no ir", "por nós", "pôr no forno", "fuça", "fuca"])
@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_another_languages_everyday_words_are_no_disguise(text, language):
    assert mask_rude(text, language) == text


@given(st.text(max_size=30), languages)
def test_the_strongest_english_is_masked_in_any_language_after_any_text(text, language):
    assert mask_rude(f"{text} fuck", language).endswith(" ****")


@given(st.text(max_size=60) | st.text("fuckshit1@*!. ", max_size=30), languages)
def test_masking_only_puts_stars_in_place_of_characters(text, language):
    assert all(new in (old, "*") for old, new in zip(text, mask_rude(text, language), strict=True))


def test_no_card_of_any_pack_is_masked():
    decks = files("picknight.games.pick_n_choose.decks")
    packs = list(decks.glob("**/*.csv"))
    assert packs
    for pack in packs:
        language = pack.stem if len(pack.stem) == 2 else "en"
        for row in csv.reader(pack.read_text("utf-8").splitlines()):
            text = " ; ".join(cell for cell in row if not cell.isdigit()).replace("|", " ; ")
            assert mask_rude(text, language) == text, pack.name
