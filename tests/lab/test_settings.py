import msgspec
import pytest
from hypothesis import given

from picknight.errors import BadInput
from picknight.games.pick_and_pass.lab.settings import read_settings
from picknight.games.pick_and_pass.variant import Variant
from tests.lab.strategies import variants


@given(variants())
def test_every_variant_can_be_typed(variant):
    typed = [f"{key}={value}" for key, value in msgspec.to_builtins(variant).items()]
    assert read_settings(typed) == variant


@pytest.mark.parametrize(
    ("setting", "variant"),
    [
        ("hand=5", Variant(hand_size=5)),
        (" HAND_SIZE = 5 ", Variant(hand_size=5)),
        ("colorPoints=3", Variant(colour_points=3)),
        ("Runs=One Color", Variant(runs="one-colour")),
        ("colors=3", Variant(colours=3)),
    ],
)
def test_spelling_is_forgiven(setting, variant):
    assert read_settings([setting]) == variant


def test_settings_change_a_base():
    assert read_settings(["players=auto"], Variant(players=5, numbers=7)) == Variant(numbers=7)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("numbers", "KEY=VALUE"),
        ("jokers=2", "choose from players, colours"),
        ("numbers=six", "whole number from 2 to 12"),
        ("numbers=" + "9" * 5000, "whole number from 2 to 12"),
        ("numbers=-1", "from 2 to 12, not -1"),
        ("players=0", "from 2 to 8, not 0"),
        ("direction=up", "left, right, alternate"),
        ("hand-size=7", "4 hands of 7 need 28 cards"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_setting_says_what_is_allowed(setting, reason):
    with pytest.raises(BadInput, match=reason):
        read_settings([setting])
