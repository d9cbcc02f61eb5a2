import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

from picknight.engine import Actor
from picknight.games.pick_and_pass import apply, view
from picknight.games.pick_and_pass.bots import BOT_NAMES, choose
from picknight.games.pick_and_pass.messages import CardPicked
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.play import cards, drafted, play, seen_by, share, with_secrets_changed
from tests.bots.variants import LARGEST, variants


def picks(bot, state):
    return {choose(bot, seen_by(state, 0), Random(seed)) for seed in range(40)}


def test_each_simple_bot_picks_among_all_its_best_cards():
    # With red-3 kept, a second red scores at once, but a 4 promises more.
    state = drafted("r3 r1 b1 b2 r6 b3", "r2 r4 b4 r5 b5 g4", "g6 g1 g2 g5 g3 b6", rounds=1)
    assert state.hand(0) == cards("r1 r6 b4 g4 g5")
    assert picks("random", state) == set(state.hand(0))
    assert picks("greedy", state) == set(cards("r1 r6"))
    assert picks("planner", state) == set(cards("b4 g4"))


def test_planner_opens_with_a_middle_number():
    state = drafted("r1 r2 r5 b3 r6 b1", "b2 g4 b4 b5 g6 b6", "g1 g2 r3 g5 g3 r4", rounds=0)
    assert state.hand(0) == cards("r1 r3 r4 b3 g4 g6")
    assert picks("planner", state) == set(cards("r3 r4 b3 g4"))


@pytest.mark.parametrize("bot", BOT_NAMES)
@pytest.mark.parametrize("number", [1, 2])
def test_a_pick_does_not_depend_on_hidden_hands_or_secret_picks(bot, number):
    shuffler = Random(99)
    for seed in range(4):
        finished = play(["random"] * 4, seed)
        real = drafted(*finished.kept, rounds=number - 1)
        other = drafted(*with_secrets_changed(finished, 0, number, shuffler), rounds=number - 1)
        assert real.seen != other.seen
        other = apply(other, CardPicked(1, other.hand(1)[0]))
        assert choose(bot, seen_by(real, 0), Random(seed)) == choose(
            bot, seen_by(other, 0), Random(seed)
        )


def test_the_same_seed_plays_the_same_game():
    assert play(BOT_NAMES, 5) == play(BOT_NAMES, 5) != play(BOT_NAMES, 6)


@settings(max_examples=20)
@given(variants())
def test_bots_finish_any_variant(variant):
    bots = (BOT_NAMES[::-1] * 2)[: variant.players]
    assert play(bots, 0, variant).scores is not None


@pytest.mark.parametrize("variant", [LARGEST, Variant(players=2, numbers=10, hand_size=10)])
def test_bots_finish_the_longest_variants(variant):
    bots = (BOT_NAMES[::-1] * 2)[: variant.players]
    assert play(bots, 0, variant).scores is not None


def test_a_view_without_a_hand_is_refused():
    playing, finished = play(["random"] * 3, 0, rounds=0), play(["random"] * 3, 0)
    for handless in (view(playing, Actor()), seen_by(finished, 0)):
        with pytest.raises(ValueError, match="holds a hand"):
            choose("random", handless, Random(0))


@pytest.mark.parametrize(
    ("bot", "weaker", "games"),
    [("greedy", "random", 150), ("planner", "greedy", 600), ("expert", "planner", 60)],
)
def test_each_bot_beats_two_of_the_one_below(bot, weaker, games):
    won = sum(share(play([bot, weaker, weaker], seed), 0) for seed in range(games))
    two_standard_errors = 1 / games**0.5
    assert won / games > 1 / 3 + two_standard_errors


def test_importing_the_bots_does_not_import_numpy():
    code = "import sys, picknight.games.pick_and_pass.bots; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
