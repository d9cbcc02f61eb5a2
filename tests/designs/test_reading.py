import pickle
import re
import textwrap

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from picknight.errors import BadInput
from picknight.games.pick_and_pass.designs.reading import Design, DesignCredit, read_design
from picknight.games.pick_and_pass.designs.steps import Step, steps
from picknight.games.pick_and_pass.variant import Variant
from tests.designs.samples import CANVAS, MARKET, SAVED, with_state


def read(text):
    return read_design(text.encode())


def meaning(design):
    return msgspec.structs.replace(design, sections=tuple(each.title for each in design.sections))


def test_a_file_without_saved_state_is_read_by_its_names():
    design = read(MARKET)
    assert design.title == "Café Market — pass the basket"
    assert design.credits[1] == DesignCredit("Players", "3–5 players")
    assert design.introduction == "Fill a basket with crème brûlée & other treats."
    assert design.steps == (
        Step("Share out", "Give everyone 5 cards. The eldest adds 2. Nobody peeks."),
        Step("Take one", "Keep a treat, and pass the rest on."),
        Step("Pay", "A pair is worth 2 * 3 coins; a lone treat costs 1."),
    )
    assert design.blocks == {
        "core-mechanic": ("drafting", "keep-and-reroll", "haggling-over-prices"),
        "victory-condition": ("most-points",),
        "chance-skill": ("skill-with-luck-tempering",),
        "information": ("one-knows-cannot-say",),
    }
    assert ["haggling over prices" in warning for warning in design.warnings] == [True]
    assert design.played_steps == steps(Variant())
    assert "does not interpret" in design.verdict


def test_a_canvas_has_feelings_and_no_steps():
    design = read(CANVAS)
    assert design.feelings == ("On edge", "Clever")
    assert design.blocks == {"core-mechanic": ("drafting",), "timing": ("everyone-at-once",)}
    assert (design.steps, design.playable, design.warnings) == ((), True, ())
    assert design.sections[-1].html == "<h3>Turn 1</h3>\n<p>Try a shorter deck.</p>\n"


def test_the_frozen_sample_of_format_1_still_opens():
    assert read(SAVED).variant == Variant(5, 6, 7, 4, 2, 3, 5, "one-colour", "alternate")


def test_a_design_travels():
    design = read(SAVED)
    assert msgspec.json.decode(msgspec.json.encode(design), type=Design) == design
    assert pickle.loads(pickle.dumps(design)) == design


def sub(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


RESAVINGS = {
    "crlf": sub("\n", "\r\n"),
    "cr": sub("\n", "\r"),
    "stars": sub("^- ", "* "),
    "pluses": sub("^- ", "+   "),
    "brackets": sub(r"^(\d)\. ", r"\1) "),
    "all ones": sub(r"^\d\. ", "1. "),
    "loose lists": sub(r"^(- |\d\. )", r"\n\1"),
    "no-break spaces": sub(r"^(#+|-|\d\.) ", "\\1\xa0"),
    "underscores": sub(r"\*\*", "__"),
    "stop outside the bold": sub(r"\.\*\* ", "**. "),
    "setext": lambda text: sub("^## (.*)", r"\1\n---")(sub("^# (.*)", r"\1\n===")(text)),
    "tildes": sub("```", "~~~"),
    "capital label": sub("```json", "``` JSON"),
    "no label": sub("```json", "```"),
    "trailing space": lambda text: text.replace("\n", "  \n") + "\n\n",
    "escapes": lambda text: text.replace(" * ", r" \* ").replace(" & ", " &amp; "),
    "capital names": sub(
        "^- (Core|Victory|Chance|Inform).*(?=drafting|most|skill|one k)",
        lambda found: found[0].upper(),
    ),
    "capital blocks": sub("most points|one knows, cannot say", lambda found: found[0].title()),
}


@pytest.mark.parametrize("text", [MARKET, CANVAS, SAVED], ids=["market", "canvas", "saved"])
@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
def test_an_editors_resaving_changes_nothing(text, resave):
    assert meaning(read(resave(text))) == meaning(read(text))


@pytest.mark.parametrize("text", [MARKET, CANVAS, SAVED], ids=["market", "canvas", "saved"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encoding_changes_nothing(text, encoding):
    assert read_design(text.encode(encoding)) == read(text)


@pytest.mark.parametrize("indent", ["", "   "])
def test_lines_may_be_wrapped_at_any_width(indent):
    # A lone star at the start of a line would be a bullet, which editors escape.
    text = SAVED if indent else MARKET.replace(" * ", " x ")
    for width in range(24, 64):
        wrapped = "\n".join(
            line
            if line.startswith("#")
            else textwrap.fill(
                line,
                width,
                subsequent_indent=indent if line[:1] in "-123456" else "",
                break_on_hyphens=False,
                break_long_words=False,
            )
            for line in text.split("\n")
        )
        assert meaning(read(wrapped)) == meaning(read(text)), width


def test_commas_may_part_blocks_too():
    design = read("# A\n## Its blocks\n- Core mechanic: drafting, set collection")
    assert design.blocks == {"core-mechanic": ("drafting", "set-collection")}


def test_the_saved_state_counts_over_the_list():
    design = read(with_state(MARKET, {"mechanics": {"core-mechanic": ["bidding", "juggling"]}}))
    assert design.blocks == {"core-mechanic": ("bidding", "juggling")}
    assert (design.playable, design.variant, design.played_steps) == (False, None, ())
    assert "cannot play: bidding; juggling." in design.verdict
    assert "differs from the saved state" in design.warnings[-1]


@pytest.mark.parametrize("answer", ["open", "snake"])
def test_only_drafting_by_passing_is_playable(answer):
    design = read(CANVAS.replace('"passing"', f'"{answer}"'))
    assert not design.playable
    assert [block.id for block in design.cannot_play] == ["drafting"]
    assert answer in design.verdict


@pytest.mark.parametrize(
    ("ours", "reason"),
    [
        ({"format": 2, "variant": {}}, "newer Picknight"),
        ({"format": 1, "variant": {"hand-size": 9}}, "need 36 cards"),
        ({"format": 1, "variant": {"jokers": 2}}, "jokers"),
    ],
)
def test_a_variant_that_cannot_be_played_is_reported(ours, reason):
    design = read(with_state(MARKET, {"picknight": ours}))
    assert design.variant == Variant()
    assert reason in design.warnings[-1]


def test_html_runs_nothing_and_fetches_nothing():
    hostile = "<script>go()</script> ![a](http://example.test/a.png) [b](javascript:go())"
    html = read(f"{MARKET}\n## Notes\n\n{hostile}\n").sections[-1].html
    assert set(re.findall(r"<(\w+)", html)) == {"p", "a"}
    assert re.findall(r'href="(\w+):', html) == ["http"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a boardgameBuilder file"),
        (b"# Shopping\n\n- eggs", "not a boardgameBuilder file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a text file"),
        (b"x" * 600_000, "512 KB"),
        (b"\n" * 20_000, "10,000 lines"),
        (b"[" * 20_000, "10,000 square brackets"),
        (b">" * 500 + b" deep", "nested"),
        (b"*" * 2000 + b"deep" + b"*" * 2000, "nested"),
        (CANVAS.replace('"locked":false', '"locked":').encode(), "line 23 is damaged"),
        (CANVAS.replace("1.5", "NaN").encode(), "damaged"),
        (CANVAS.replace("1.5", "[" * 40 + "]" * 40).encode(), "nested"),
        (CANVAS.replace("1.5", "[" * 9000 + "]" * 9000).encode(), "nested"),
        (with_state(MARKET, [1]).encode(), "JSON object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_reason(data, reason):
    with pytest.raises(BadInput, match=reason):
        read_design(data)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "drafting", "open"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["drafting", "format", "variant"]), inner)
    ),
    max_leaves=6,
)


@given(
    core=JSON,
    others=st.dictionaries(st.sampled_from(["answers", "chosenFeelings", "picknight"]), JSON),
)
def test_a_state_of_any_shape_opens(core, others):
    state = {"mechanics": {"core-mechanic": ["drafting"], "theme": core}} | others
    assert read(with_state(MARKET, state)).blocks["core-mechanic"] == ("drafting",)
