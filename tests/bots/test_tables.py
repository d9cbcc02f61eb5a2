from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from picknight.games.pick_and_pass.bots.tables import score_tables
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.play import STANDARD, cards
from tests.bots.variants import LARGEST, variants


def check_against_the_rules(variant, players, chance):
    tables = score_tables(variant, players)
    for _ in range(10):
        kept = chance.sample(tables.deck, variant.hand_size)
        for size in range(len(kept) + 1):
            assert tables.score(tables.holding(kept[:size])) == score(kept[:size], variant)
    start = kept[: -2 if len(tables.deck) < 60 else -1]
    rest = [card for card in tables.deck if card not in start]
    fills = list(combinations(rest, variant.hand_size - len(start)))
    assert tables.completions(len(start)) == len(fills)
    assert tables.outlook(tables.holding(start)) == sum(
        score([*start, *fill], variant) for fill in fills
    )


@settings(max_examples=20)
@given(variants(), st.integers(0, 1000))
def test_tables_agree_with_the_rules(variant, seed):
    check_against_the_rules(variant, variant.players, Random(seed))


@pytest.mark.parametrize(
    ("variant", "players"),
    [(STANDARD, 4), (Variant(runs="one-colour"), 3), (LARGEST, 8)],
    ids=["standard", "one-colour", "largest"],
)
def test_named_variants_agree_with_the_rules(variant, players):
    check_against_the_rules(variant, players, Random(1))


def test_the_expectation_of_a_first_card_is_the_mean_over_every_way_to_go_on():
    tables = score_tables(STANDARD, 3)
    rest = [card for card in tables.deck if card != "red-3"]
    scores = [score(["red-3", *fill], STANDARD) for fill in combinations(rest, 5)]
    assert tables.expected(tables.holding(["red-3"]), 1) == pytest.approx(np.mean(scores))


def test_collections_broadcast_against_hands():
    tables = score_tables(STANDARD, 4)
    held = np.stack([tables.holding(cards("r1 r2")), tables.holding(cards("g5 b6"))], axis=1)
    after = tables.add(held[..., None], tables.places(cards("r3 y4 g1")))
    assert tables.score(after).tolist() == [[5, 2, 2], [1, 3, 2]]
