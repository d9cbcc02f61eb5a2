import pytest
from msgspec.structs import replace

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import MAX_DECK, Card
from picknight.games.pick_n_choose.decks import MAX_BYTES, check_card
from tests.decks.support import read


def numbered(count):
    return "\n".join(f"w{n}" for n in range(count))


def test_the_largest_deck_is_read():
    assert len(read(numbered(MAX_DECK)).deck.cards) == MAX_DECK


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: numbered(MAX_DECK + 1), "20,000 cards"),
        (lambda: b"a" * (MAX_BYTES + 1), "16 MB"),
        (lambda: "a\n" * 100_001, "100,000 rows"),
        (lambda: "a," * 1_000_001, "1,000,000 cells"),
        (lambda: "a," * 100_001, "100,000 rows or words"),
        (lambda: "[" * 100_000, "nested more than 20"),
        (lambda: "a" * 200_000, "200,000 characters"),
        (lambda: "", "no words"),
        (lambda: "word,question\n", "no words"),
        (lambda: "word\n", "no words"),
        (lambda: "cat\0\ndog\nice cream\n", "binary"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (lambda: "{\\rtf1\\ansi cat}", "document"),
    ],
)
def test_a_file_past_a_limit_or_with_no_words_is_refused(make, cause):
    with pytest.raises(BadInput, match=cause):
        read(make())


def test_an_unknown_language_is_refused():
    with pytest.raises(BadInput, match="“Elvish” is not a language"):
        read("cat", language="Elvish")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"word": ""}, "word is empty"),
        ({"word": "?!"}, "no letters"),
        ({"word": "x" * 101}, "limit is 100"),
        ({"question": "x" * 301}, "limit is 300"),
        ({"accept": ("a|b",)}, "separates"),
        ({"forbidden": tuple(map(str, range(31)))}, "30 forbidden clues"),
        ({"points": {}}, "no activity"),
        ({"points": {"mime": 0}}, "from 1 to 1,000"),
    ],
)
def test_an_unsound_card_is_refused(change, cause):
    card = Card("cat", {"mime": 10})
    check_card(card)
    with pytest.raises(BadInput, match=cause):
        check_card(replace(card, **change))
