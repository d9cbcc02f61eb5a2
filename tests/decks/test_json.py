import pytest

from picknight.errors import BadInput
from tests.decks.support import noted, read, words


@pytest.mark.parametrize(
    "text",
    [
        '["Bär", 1984]',
        '[{"word": "Bär"}, "1984"]',
        '[{"Term": "B\\u00e4r", "question": null}, {"name": 1984}]',
        '[["word", "mime"], ["Bär", 70], [1984, null]]',
        '{"words": ["Bär", "1984"]}',
        '{"cards": [{"word": "Bär"}, {"word": "1984"}], "warnings": []}',
        '{"Bär": [], "1984": []}',
        '```json\n["Bär", "1984"]\n```',
    ],
)
def test_every_shape_gives_the_same_cards(text):
    assert read(text).deck.cards == read("Bär\n1984").deck.cards


def test_taboo_words_become_forbidden_clues_and_a_repeated_key_is_merged():
    reading = read('{\n"Bär": ["Wald", "Honig, süß"],\n"Wal": ["Meer"],\n"Bär": ["Fell"]\n}')
    assert [card.forbidden for card in reading.deck.cards] == [
        ("Wald", "Honig, süß", "Fell"),
        ("Meer",),
    ]
    assert noted(reading) == [(2, "doubtful"), (4, "merged")]


def test_a_bad_item_or_unknown_key_names_its_line():
    reading = read(
        '{"title": "Tiere", "language": "de", "cards": [\n"Bär",\nnull,\n'
        '{"word": "Wal", "level": 2},\n{"question": "Wer?"},\n'
        '{"word": "Hai", "points": {"mime": NaN}}]}'
    )
    assert (reading.deck.title, reading.deck.language) == ("Tiere", "de")
    assert words(reading) == ["Bär", "Wal", "Hai"]
    assert noted(reading) == [(2, "skipped"), (5, "skipped"), (6, "doubtful")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["cat",\n"dog",]', "Line 2.*last comma"),
        ("['cat']", "double quotes"),
        ('["cat", "dog"', "Line 1.*not valid JSON"),
        ("[]", "no words"),
    ],
)
def test_broken_json_is_refused_and_not_read_as_words(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_a_list_that_starts_with_a_bracket_is_text():
    assert words(read("[hum] anthem\ncat")) == ["[hum] anthem", "cat"]
