"""Wherever a variant is taken, every one of its settings arrives."""

from pathlib import Path

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from picknight.games.pick_and_pass import record
from picknight.games.pick_and_pass.designs.exporting import export_pick_and_pass
from picknight.games.pick_and_pass.designs.reading import read_design
from picknight.games.pick_and_pass.designs.writing import save_design
from picknight.games.pick_and_pass.lab.settings import playable_sizes, read_settings
from tests.bots.play import play
from tests.lab.strategies import variants

MARKET = (Path(__file__).parents[1] / "designs/market.md").read_bytes()


@st.composite
def any_variant(draw):
    """Its players and colours may be left open too."""
    variant = draw(variants())
    opened = replace(
        variant, **dict.fromkeys(draw(st.sets(st.sampled_from(["players", "colours"]))))
    )
    return opened if playable_sizes(opened) else variant


def as_settings(variant):
    fields = msgspec.to_builtins(variant).items()
    return [f"{key}={'auto' if value is None else value}" for key, value in fields]


@settings(max_examples=40)
@given(any_variant(), any_variant())
def test_a_variant_comes_back_from_settings_files_and_records(variant, earlier):
    assert read_settings(as_settings(variant), earlier) == variant
    assert read_design(export_pick_and_pass(variant).encode()).variant == variant
    saved_before = save_design(MARKET, earlier).encode()
    assert read_design(save_design(saved_before, variant).encode()).variant == variant
    state = play(["random"] * playable_sizes(variant)[-1], 0, variant)
    written = record.write(state, dict(enumerate("ABCDEFGH")))
    assert record.replay(written).variant == variant
