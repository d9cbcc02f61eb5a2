import asyncio
import json
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from picknight.cli import app
from picknight.errors import BadInput
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.decks import builtin, read_deck
from picknight.games.pick_n_choose.decks.prices import price_report, suggestions
from picknight.games.pick_n_choose.decks.trials import Trial, Try, TurnTrials
from picknight.store import open_log
from picknight.store.log import Document
from tests.decks.simulated import measure, mispricings, play
from tests.harness import blank_page, running_server

CARDS = builtin().cards[:30]


def report_on(turns, cards=CARDS):
    return price_report(cards, cards, turns)


def test_enough_simulated_play_finds_the_wrong_prices_and_leaves_the_fair_ones():
    found, backwards, moved, still_out = measure(20, seed=1, count=60)
    assert found > 0.75
    assert backwards == 0
    assert moved < 0.1
    assert still_out < 2


def test_prices_come_closer_as_play_grows():
    out = [measure(tries, seed=1, count=30)[3] for tries in (4, 10, 40)]
    assert out[0] == pytest.approx(3)
    assert out[0] > out[1] > out[2]


@pytest.mark.parametrize("pace", [0.7, 6])
def test_slow_or_quick_players_leave_fair_prices_alone(pace):
    random = Random(1)
    factors = mispricings(CARDS, random, share=0)
    report = report_on(play(CARDS, factors, 20, random, pace))
    assert report.changes < 0.1 * len(factors)


def test_a_card_is_always_passed_only_after_several_looks():
    passed = TurnTrials(1, (Trial("aeroplane", True, ()),))
    tried = TurnTrials(1, (Trial("aeroplane", False, ()),))
    assert report_on([passed] * 4).cards == report_on([passed] * 4 + [tried]).cards == ()
    [finding] = report_on([passed] * 5).cards
    assert (finding.word, finding.always_passed, finding.lines) == ("aeroplane", True, ())


TRIES = st.builds(
    Try,
    st.sampled_from(["one-word", "two-words", "mime", "hum"]),
    st.sampled_from(["guessed", "stolen", "missed"]),
    st.integers(0, 150_000),
)


@given(
    st.lists(st.tuples(st.sampled_from("ab"), TRIES, st.integers(1, 30)), max_size=8),
    st.lists(st.integers(1, 1000) | st.integers(1, 40), min_size=3, max_size=3, unique=True),
)
def test_whatever_was_played_suggestions_are_sound(played, prices):
    two, one, mime = sorted(prices)
    printed = {"one-word": one, "two-words": two, "mime": mime}
    turns = [TurnTrials(1, (Trial(word, False, (attempt,)),) * n) for word, attempt, n in played]
    for moved in suggestions(report_on(turns, [Card("a", printed), Card("b", printed)])).values():
        assert all(price % 10 == 0 and 10 <= price <= 1000 for price in moved.values())
        assert (printed | moved)["two-words"] < (printed | moved)["one-word"]


def prices(data, *arguments):
    result = CliRunner().invoke(
        app, ["deck", "prices", "--data", str(data), *arguments], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


def test_the_operator_sees_applies_and_takes_back_the_built_in_prices(tmp_path, monkeypatch):
    monkeypatch.setenv("PICKNIGHT_STATIC", str(blank_page(tmp_path / "page")))

    async def record():
        log, cards = await open_log(tmp_path, None), CARDS[:6]
        factors = mispricings(cards, Random(1), share=0) | {("alien", "mime"): 6}
        trials = [trial for turn in play(cards, factors, 20, Random(1)) for trial in turn.trials]
        body = msgspec.json.encode(TurnTrials(1, tuple(trials)))
        await log.put_document(Document("deck-trials", "1", "builtin", body))
        await log.close()

    async def served():
        async with running_server(tmp_path) as server:
            return (
                server.manager.services.inputs.loaded["pick-n-choose"]
                .packs["standard"][3]
                .points["mime"]
            )

    asyncio.run(record())
    assert "alien mime too hard 20" in " ".join(prices(tmp_path).split())
    prices(tmp_path, "-o", str(tmp_path / "new.csv"))
    written = read_deck((tmp_path / "new.csv").read_bytes()).deck.cards[3].points["mime"]
    assert asyncio.run(served()) == 60 < written

    applied = prices(tmp_path, "--apply", "--json")
    assert applied["changes"] == 0 < applied["applied"]
    assert prices(tmp_path, "--apply", "--json") == applied
    assert asyncio.run(served()) == written
    assert prices(tmp_path, "--reset", "--json")["applied"] == 0
    assert asyncio.run(served()) == 60


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((), "No games are stored"), (("--apply", "--reset"), "not both"), (("-o", "a.pdf"), ".xlsx")],
)
def test_the_command_names_what_is_wrong(tmp_path, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        prices(tmp_path, *arguments)
    assert list(tmp_path.iterdir()) == []
