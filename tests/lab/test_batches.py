from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from picknight.engine import Actor
from picknight.games.pick_and_pass import record, view
from picknight.games.pick_and_pass.bots import choose
from picknight.games.pick_and_pass.cards import card
from picknight.games.pick_and_pass.lab.batches import play_by_the_rules, play_vectorised
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.variant import Variant
from tests.lab.strategies import variants

FAST_BOTS = ["planner", "greedy", "random"]


class Ties(Random):
    """Remembers the cards among which a bot would have drawn lots."""

    def choice(self, cards):
        self.cards = list(cards)
        return cards[0]


def cards(codes):
    return tuple(card(code >> 4, (code & 15) + 1) for code in codes.tolist())


def replayed(variant, batch, game, rounds):
    return record.replay(
        record.DraftRecord(
            format=1,
            players=tuple("ABCDEFGH"[: len(batch.dealt)]),
            options=record.options(variant),
            hands=tuple(map(cards, batch.dealt[:, :, game])),
            rounds=tuple(map(cards, batch.kept[:, :rounds, game].T)),
        )
    )


@settings(max_examples=40)
@given(variants(most_cards=7), st.integers(0, 1000))
@example(Variant(), 0)
@example(Variant(runs="one-colour"), 1)
@example(Variant(8, 8, 12, 10, 2, 20, 20, "any-colour", "alternate"), 2)
@example(Variant(8, 8, 12, 10, 2, 20, 20, "one-colour", "right"), 3)
def test_the_fast_path_plays_the_real_rules_and_the_real_bots(variant, seed):
    bots = [FAST_BOTS[(seed + seat) % 3] for seat in range(variant.table_sizes()[-1])]
    batch = play_vectorised(variant, bots, 2, Random(seed))
    for game in range(2):
        end = replayed(variant, batch, game, variant.hand_size - 1)
        assert end.kept == tuple(map(cards, batch.kept[:, :, game]))
        assert list(end.scores) == batch.scores[:, game].tolist()
        for turn in range(variant.hand_size - 1):
            state = replayed(variant, batch, game, turn)
            for seat, bot in enumerate(bots):
                choose(bot, view(state, Actor.alone(seat)), ties := Ties())
                assert end.kept[seat][turn] in ties.cards


@pytest.mark.parametrize("runs", ["any-colour", "one-colour"])
def test_the_planner_keeps_a_card_with_the_best_mean_by_brute_force(runs):
    variant = Variant(players=2, numbers=5, hand_size=4, runs=runs)
    batch = play_vectorised(variant, ["planner", "random"], 10, Random(0))

    def mean(held):
        rest = [each for each in variant.deck(2) if each not in held]
        scores = [score((*held, *more), variant) for more in combinations(rest, 4 - len(held))]
        return Fraction(sum(scores), len(scores))

    for game in range(10):
        end = replayed(variant, batch, game, 3)
        for turn, hand in enumerate(end.seen[0]):
            best = max(mean((*end.kept[0][:turn], each)) for each in hand)
            assert mean(end.kept[0][: turn + 1]) == best


def test_deals_and_ties_are_even():
    batch = play_vectorised(Variant(hand_size=5), ["greedy"] * 4, 24_000, Random(0))
    for place in (batch.dealt[0, 0], batch.dealt[3, 4]):
        assert list(Counter(place.tolist()).values()) == pytest.approx([1000] * 24, abs=130)
    # To greedy, every first card is as good as any other.
    places = np.argmax(batch.dealt[0] == batch.kept[0, 0], axis=0)
    assert np.bincount(places).tolist() == pytest.approx([4800] * 5, abs=250)


def test_games_with_an_expert_are_laid_out_in_the_same_way():
    variant = Variant(hand_size=4)
    batch = play_by_the_rules(variant, ["expert", "greedy", "random"], 2, Random(0))
    for game in range(2):
        assert list(replayed(variant, batch, game, 3).scores) == batch.scores[:, game].tolist()
