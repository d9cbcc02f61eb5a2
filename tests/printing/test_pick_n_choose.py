import pickle
import re

import pytest

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, MAX_QUESTION, MAX_WORD, Card
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.printing.house import read_settings
from picknight.games.pick_n_choose.printing.pdf import MAX_CARDS, pick_n_choose_pdf
from tests.printing.reading import deck_of, pages_of, says, size_in_mm, squashed, starts

PAPERS = {"a4": (210, 297), "letter": (216, 279)}
NAMES = ["Drawing", "Clay", "Mime", "Hum", "Wire", "Clown", "One word", "Two words", "Question"]
WITH_QUESTION = {**DEFAULT_POINTS, "question": 30}


def sheet_of(*cards):
    *_, sheet = pages_of(pick_n_choose_pdf(deck_of(*cards)))
    return sheet


@pytest.mark.slow
def test_every_built_in_card_is_printed_in_order():
    cards = builtin().cards
    sheets = pages_of(pick_n_choose_pdf(builtin()))[3:]
    texts = [squashed(sheet.extract_text()) for sheet in sheets]
    assert len(texts) == 43
    assert "Sheet43of43" in texts[-1]
    for index, card in enumerate(cards):
        prices = "".join(map("{}{}".format, card.points.values(), NAMES))
        assert squashed(card.word + prices + card.question) in texts[index // 9]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_rules_wheel_and_score_sheets_take_a_page_each(paper):
    rules, wheel, scores, cards = pages = pages_of(pick_n_choose_pdf(deck_of("cat"), paper))
    assert {size_in_mm(page) for page in pages} == {PAPERS[paper]}
    for text in [*NAMES, "Two players", "400 points", "Three players", "Write letters or numbers"]:
        assert says(rules, text)
    assert says(wheel, "paper clip")
    assert scores.extract_text().count("Score sheet") == 2
    assert says(cards, "cat")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("settings", "rules", "turns", "tables"),
    [
        ("turns=1 turn-time=1:01", ("1 turn each", "1 minute 1 second.", "100 points or"), 1, 4),
        ("teams=3 turn_time=45000", ("3 even teams", "timer: 45 seconds", "next team"), 4, 3),
        ("teams=4 turns=8 turn-time=none", ("8 turns each", "the Host ends the turn"), 8, 4),
    ],
)
def test_the_rules_and_score_sheets_follow_the_house_rules(paper, settings, rules, turns, tables):
    house = read_settings(settings.split())
    page, _, scores, _ = pages_of(pick_n_choose_pdf(deck_of("cat"), paper, house=house))
    assert [text for text in (*rules, "house rules") if not says(page, text)] == []
    sheet = squashed(scores.extract_text())
    assert sheet.count(f"Turn{turns}Tie") == sheet.count("Total") == tables


def test_the_wheel_has_three_activities_then_a_loss_three_times():
    wheel = pages_of(pick_n_choose_pdf(deck_of("cat")))[1]
    sectors = [*NAMES[:3], "-100", *NAMES[3:6], "-100", *NAMES[6:], "-100"]
    assert squashed("".join(sectors)) in squashed(wheel.extract_text()).replace("×2", "")


def test_the_wheel_says_which_activities_the_deck_cannot_fill_a_turn_with():
    wheel = pages_of(pick_n_choose_pdf(deck_of(*"abcde")))[1]
    assert says(wheel, "Too few cards in this deck offer Question: if it stops there, spin again")
    full = deck_of(*builtin().cards[:5])
    assert not says(pages_of(pick_n_choose_pdf(full))[1], "Too few")


def test_a_card_shows_just_what_it_offers_with_its_other_answers_and_forbidden_clues():
    card = Card("sofa", {"hum": 150, "mime": 10}, accept=("couch",), forbidden=("sit", "soft"))
    expected = "sofa 10 Mime 150 Hum Don’t say: sit, soft Also right: couch Sheet 1 of 1"
    assert squashed(sheet_of(card).extract_text()) == squashed(expected)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lands_behind_its_front(paper):
    pages = pages_of(pick_n_choose_pdf(deck_of(*map(str, range(13))), paper, backs=True))
    assert [bool(page.extract_text()) for page in pages] == [True, False] * 3 + [True] * 4
    width, height = PAPERS[paper]

    def slots(page, marker):
        return {
            ((x - width / 2 + 93) // 62, (height / 2 + 129 - y) // 86)
            for text, x, y in starts(page)
            if marker in text
        }

    assert slots(pages[8], "Drawing") == {(0, 0), (1, 0), (2, 0), (0, 1)}
    assert slots(pages[9], "Test deck") == {(2, 0), (1, 0), (0, 0), (2, 1)}


def test_markup_stays_text():
    texts = ['#read("x")', "$a$", "*b* _c_", "<d> @e", "// f", "\\u{41}", "= g -- h...", '"]}) `i`']
    cards = [Card(text, WITH_QUESTION, question=f"q{text}") for text in texts]
    *_, fronts, backs = pages_of(pick_n_choose_pdf(deck_of(*cards, title="#panic()"), backs=True))
    for text in texts:
        assert says(fronts, f"{text} 50 Drawing")
        assert says(fronts, f"Question q{text}")
    assert says(backs, "#panic()")


@pytest.mark.parametrize("piece", ["W", "Щ", "wide words "])
def test_the_longest_word_and_question_stay_on_their_card(piece):
    word, question = ((piece * 300)[:length] for length in (MAX_WORD, MAX_QUESTION))
    sheet = sheet_of(Card(word, WITH_QUESTION, question, accept=("other",)))
    assert says(sheet, f"{word} 50 Drawing")
    assert says(sheet, f"Question {question} Also right")
    # Lines are centred, so one that starts inside the card's frame ends inside it.
    for text, x, y in starts(sheet):
        assert text.startswith("Sheet") or (14.5 < x < 71.5 and 194 < y < 275), text


def test_a_card_that_cannot_hold_its_text_is_named():
    crowded = Card("zoo", DEFAULT_POINTS, forbidden=tuple(f"animal{n}" for n in range(400)))
    with pytest.raises(BadInput, match="card 11, 'zoo' has more text than fits"):
        pick_n_choose_pdf(deck_of(*"abcdefghij", crowded))


def test_every_unprintable_card_is_named_and_can_be_left_out():
    crowded = Card("zoo", DEFAULT_POINTS, forbidden=tuple(f"animal{n}" for n in range(400)))
    deck, left_out = deck_of("a\u0378", *"abcdefghij", crowded, "k"), []
    with pytest.raises(BadInput) as refusal:
        pick_n_choose_pdf(deck)
    assert refusal.value.details == {"problem": "unprintable", "cards": 2, "text": "a\u0378, zoo"}
    assert pick_n_choose_pdf(deck, leave_out=left_out.append).startswith(b"%PDF")
    assert left_out == ["a\u0378", "zoo"]


def test_an_empty_or_oversized_deck_and_unknown_paper_are_refused():
    with pytest.raises(BadInput, match="no cards"):
        pick_n_choose_pdf(deck_of())
    with pytest.raises(BadInput, match="up to 2,000 cards, and this deck has 2,001"):
        pick_n_choose_pdf(deck_of(*map(str, range(MAX_CARDS + 1))))
    with pytest.raises(BadInput, match="a4 or letter, not 'a5'"):
        pick_n_choose_pdf(deck_of("cat"), "a5")


def test_a_call_and_its_refusal_can_cross_to_a_worker_process():
    function, deck = pickle.loads(pickle.dumps((pick_n_choose_pdf, deck_of("a\u0378"))))
    with pytest.raises(BadInput) as refusal:
        function(deck, "a4", False)
    assert re.search(r"U\+0378", str(pickle.loads(pickle.dumps(refusal.value))))
