import re

import pytest

from picknight.errors import BadInput
from picknight.games.pick_and_pass.designs.steps import steps, talking_points
from picknight.games.pick_and_pass.printing.pdf import pick_and_pass_pdf
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.variant import Variant
from tests.printing.reading import pages_of, says, size_in_mm, squashed

LARGEST = Variant(
    players=8, numbers=12, hand_size=10, run_length=2, colour_points=20, direction="alternate"
)


def cards_on(sheets):
    """A card reads: its number in two corners, its number in the middle, its colour."""
    text = "".join(re.sub(r"Sheet\d+of\d+", "", squashed(page.extract_text())) for page in sheets)
    return [f"{colour}-{number}" for number, colour in re.findall(r"(\d+)\1\1([a-z]+)", text)]


@pytest.mark.parametrize(
    ("variant", "players"),
    [(Variant(), 4), (Variant(colours=3), 3), (LARGEST, 8)],
)
def test_one_page_of_rules_then_the_cards_of_the_largest_table(variant, players):
    rules, *sheets = pages = pages_of(pick_and_pass_pdf(variant, "letter"))
    assert {size_in_mm(page) for page in pages} == {(216, 279)}
    for text in [*(step.text for step in steps(variant)), *talking_points()]:
        assert says(rules, text)
    assert cards_on(sheets) == variant.deck(players)


def test_a_variant_lists_its_changes():
    assert not says(pages_of(pick_and_pass_pdf(Variant()))[0], "This variant")
    assert says(pages_of(pick_and_pass_pdf(Variant(hand_size=5)))[0], "This variant: hand-size=5.")


def test_the_example_hand_adds_up():
    variant = Variant(players=2, colours=1, numbers=12, colour_points=3, run_points=5)
    text = squashed(pages_of(pick_and_pass_pdf(variant))[0].extract_text())
    example = re.search(r"addedup(\d+)6red:18(.*)Total:(\d+)", text)
    numbers = re.fullmatch(r"(1)?(2)?(3)?(4)?(5)?(6)?(7)?(8)?(9)?(10)?(11)?(12)?", example[1])
    hand = [f"red-{number}" for number in numbers.groups() if number]
    assert len(hand) == 6
    assert int(example[3]) == score(hand, variant) == 18 + 5 * example[2].count("Run")


def test_backs_follow_each_sheet_and_the_rules_keep_a_sheet_to_themselves():
    pages = pages_of(pick_and_pass_pdf(Variant(), "a4", backs=True))
    assert cards_on(pages[2::2]) == Variant().deck(4)
    backs = [squashed(page.extract_text()).count("Pick-and-pass") / 2 for page in pages[1::2]]
    assert backs == [0, 9, 9, 6]


def test_an_impossible_variant_is_refused():
    with pytest.raises(BadInput, match="need 40 cards"):
        pick_and_pass_pdf(Variant(hand_size=10))
