import pytest
from hypothesis import given, settings

from picknight.errors import BadInput
from picknight.games.pick_and_pass.designs.exporting import (
    export_described,
    export_pick_and_pass,
)
from picknight.games.pick_and_pass.designs.reading import read_design
from picknight.games.pick_and_pass.designs.steps import materials, steps
from picknight.games.pick_and_pass.designs.writing import save_design
from picknight.games.pick_and_pass.variant import Variant
from picknight.games.pick_n_choose.description import DESCRIPTION
from tests.designs.samples import CANVAS, MARKET, SAVED, open_game, with_state
from tests.lab.strategies import variants

SHORT = Variant(hand_size=4, direction="right")
OTHER_JSON = '```json\n{"prices": 3}\n```\n'

SOURCES = {
    "no state": MARKET,
    "canvas": CANVAS,
    "saved": SAVED,
    "windows": "\ufeff" + CANVAS.replace("\n", "\r\n"),
    "tildes": CANVAS.replace("```", "~~~").replace("json", "JSON"),
    "json before": CANVAS.replace("## Feedback\n", f"## Feedback\n{OTHER_JSON}"),
    "json after": CANVAS + OTHER_JSON,
    "json and no state": MARKET + "\n" + OTHER_JSON,
    "label in prose": CANVAS.replace("afternoon.", "afternoon, in ```json"),
    "text after": CANVAS + "\nRemember the biscuits.\n\n## Afterthoughts\n\nMore biscuits.\n",
    "open fence": MARKET + "\n## Notes\n\n````text\nnever closed",
    "no state heading": CANVAS.replace("## Saved state\n", ""),
    "empty state": MARKET + "\n## Saved state\n",
    "front matter": "---\ntags: games\n---\n\n" + MARKET,
    "no title": MARKET.partition("\n")[2],
    "steps as prose": "# A\n## Its blocks\n- Core mechanic: drafting\n## How to play\nAsk Ada.",
}


def save(text, variant=None):
    return save_design(text.encode(), variant)


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_saving_keeps_every_line_and_changes_no_meaning(source):
    saved = save(source)
    before, after = read_design(source.encode()), read_design(saved.encode())
    assert open_game(saved)["mechanics"]["core-mechanic"][0] == "drafting"
    assert (after.blocks, after.steps, after.variant) == (
        before.blocks,
        before.steps,
        before.variant,
    )
    prose = [line for line in source.lstrip("\ufeff").splitlines() if "mechanics" not in line]
    assert {line for line in prose if "```" not in line and "~~~" not in line} <= set(
        saved.split("\n")
    )
    assert save(saved) == saved


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_a_variant_comes_back_with_steps_and_materials_to_match(source):
    saved = save(source, SHORT)
    design = read_design(saved.encode())
    assert open_game(saved)["picknight"]["format"] == 1
    assert (design.variant, design.steps) == (SHORT, steps(SHORT))
    [needs] = [section.text for section in design.sections if section.role == "materials"]
    assert needs.splitlines() == [f"- {need}" for need in materials(SHORT)]
    assert save(saved) == save(saved, SHORT) == saved


def test_what_we_do_not_understand_survives_a_variant():
    saved = save(MARKET, Variant(players=5))
    for kept in ("Read these aloud.", "Nobody takes the liquorice.", "haggling over prices"):
        assert kept in saved
    assert "- Players: 5 players\n- Time: 10 min\n" in saved
    assert open_game(saved)["mechanics"] == {
        "core-mechanic": ["drafting", "keep-and-reroll", "haggling-over-prices"],
        "victory-condition": "most-points",
        "chance-skill": "skill-with-luck-tempering",
        "information": "one-knows-cannot-say",
    }
    state = open_game(save(CANVAS, SHORT))
    del state["picknight"]
    assert state == open_game(CANVAS)


def test_a_newer_format_is_kept_and_never_overwritten():
    source = with_state(MARKET, {"picknight": {"format": 2, "rules": "new"}})
    assert open_game(save(source))["picknight"] == {"format": 2, "rules": "new"}
    with pytest.raises(BadInput, match="newer Picknight"):
        save(source, SHORT)


def test_a_design_that_is_no_draft_takes_no_variant():
    with pytest.raises(BadInput, match="no drafting block"):
        save(MARKET.replace("drafting; ", ""), SHORT)


@settings(max_examples=15)
@given(variants())
def test_any_variant_exports_and_comes_back(variant):
    text = export_pick_and_pass(variant)
    design = read_design(text.encode())
    assert open_game(text)["mechanics"]["timing"] == ["everyone-at-once"]
    assert (design.variant, design.steps) == (variant, steps(variant))
    assert (design.cannot_play, design.warnings) == ((), ())


def test_the_party_game_exports_with_blocks_that_are_known():
    text = export_described(DESCRIPTION)
    design = read_design(text.encode())
    assert open_game(text)["mechanics"]["player-interaction"] == "team-vs-team"
    assert (design.title, design.playable, design.warnings) == ("Pick 'N' Choose", False, ())
    assert "Steal" in [step.title for step in design.steps]
    assert save(text) == text
