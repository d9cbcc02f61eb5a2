"""Turns, turn time, the last round, and three or four teams."""

import json
from functools import reduce
from random import Random

import msgspec
import pytest

from picknight.games import pick_n_choose as game
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose import record
from picknight.games.pick_n_choose.events import AbsenceMarked, CardPassed
from picknight.games.pick_n_choose.history import History
from picknight.games.pick_n_choose.setup import HouseRules
from tests.games.pick_n_choose.table import ANN, BEN, CAT, DAN, EVE, FAY, ONLOOKER, OWNER, Table
from tests.records.sheets import result

THREE = ((ANN, BEN), (CAT, DAN), (EVE, FAY))
FOUR = (*THREE, (7, 8))
ONE_TURN, UNTIMED = HouseRules(turns=1), HouseRules(turn_time=None)


def sheet(table):
    written = record.write(table.state, {n: f"P{n}" for n in range(10)}, "ABCD")
    return json.loads(msgspec.json.encode(written))


@pytest.mark.parametrize("turns", [1, 3, 8])
def test_each_side_has_the_turns_that_were_set(turns):
    table = Table(house=HouseRules(turns)).turn("mime").empty_turns(2 * turns - 2)
    assert (table.outcome, table.view(ANN).turns) == (None, 2 * turns)
    assert table.turn().outcome.reason == "most-points"


@pytest.mark.parametrize(("second", "winners"), [("hum", (0,)), ("clown", ())])
def test_two_players_need_100_a_turn(second, winners):
    table = Table(((ANN, BEN),), house=HouseRules(turns=2))
    assert table.view(ANN).target == 200
    assert table.turn("hum").turn(second).outcome.winners == winners


def test_a_move_is_too_late_at_the_time_that_was_set():
    table = Table(house=HouseRules(turn_time=30_000)).start()
    table.now = 29_999
    table.look(0, "mime").now = 30_000
    assert table.refusal(ANN, c.MarkGuessed, 0) == "too-late"


@pytest.mark.parametrize("who", [ANN, OWNER])
def test_with_no_timer_the_host_or_the_owner_ends_the_turn_and_steals_follow(who):
    table = Table(house=UNTIMED).do(ANN, c.NameHost, ANN)
    assert table.refusal(who, c.EndTurn) == "not-now"
    table.do(ANN, c.TurnTimer).now = 10**8
    assert game.deadline(table.state) is table.view(BEN).phase.ends is None
    table.guessed(0, "mime").look(1, "clay")
    assert {table.refusal(other, c.EndTurn) for other in (BEN, CAT)} == {"not-the-host"}
    assert table.do(who, c.EndTurn).steal(1).scores == (70, 140)


def test_a_timed_turn_is_not_ended_by_its_host():
    assert Table().start().refusal(ANN, c.EndTurn) == "not-now"


@pytest.mark.parametrize(("before", "turns"), [(1, 3), (2, 3), (3, 6), (5, 6)])
def test_the_last_round_is_played_out(before, turns):
    table = Table(THREE).turn("mime").empty_turns(before - 1).do(OWNER, c.CallLastRound)
    assert (table.view(ONLOOKER).turns, table.view(ONLOOKER).last_round) == (turns, True)
    assert table.empty_turns(turns - before).outcome.reason == "most-points"


def test_only_the_owner_calls_the_last_round_and_only_to_shorten_the_game():
    table = Table()
    assert table.refusal(ANN, c.CallLastRound) == "not-the-owner"
    assert table.view(OWNER).owner_offers == (c.CallLastRound(1),)
    assert c.CallLastRound(1) not in table.view(OWNER).offers
    assert table.empty_turns(6).refusal(OWNER, c.CallLastRound) == "not-now"


def test_a_tie_in_the_last_round_is_broken_as_usual():
    table = Table().do(OWNER, c.CallLastRound).empty_turns(3).turn("mime")
    assert (table.outcome.winners, table.outcome.reason) == ((1,), "tie-break")


def test_the_last_round_lowers_two_players_target():
    table = Table(((ANN, BEN),)).do(OWNER, c.CallLastRound).turn("hum")
    assert table.outcome.reason == "target-reached"


def test_the_side_that_plays_next_steals_and_keeps_the_score():
    table = Table(THREE).empty_turns(2).start().guessed(0, "mime").look(1, "clay").time_up()
    assert table.refusal(CAT, c.AnswerSteal, 1, None) == "not-stealing"
    assert table.refusal(CAT, c.FlagCard, 0, "talking") == "not-the-scorekeeper"
    assert table.steal(1).scores == (140, 0, 70)
    assert table.refusal(CAT, c.CorrectCard, 0, "missed", "mime") == "not-the-scorekeeper"
    assert table.refusal(CAT, c.MoveOn) == "not-your-turn"
    assert table.do(BEN, c.CorrectCard, 0, "missed", "mime").do(BEN, c.MoveOn).scores == (140, 0, 0)


def test_only_the_sides_tied_for_first_play_on_and_steal_from_each_other():
    table = Table(FOUR, house=ONE_TURN).turn().turn("mime").turn("mime")
    table.start().guessed(0, "mime").review()
    assert table.view(ANN).phase.next == "tie-break"
    assert table.do(CAT, c.MoveOn).view(ANN).contenders == (1, 2, 3)
    assert table.turn("mime").turn().turn("mime").view(ANN).contenders == (1, 3)
    table.start().look(0, "hum").time_up().steal(0).do(OWNER, c.MoveOn).turn()
    assert [turn.side for turn in table.state.turns] == [0, 1, 2, 3, 1, 2, 3, 1, 3]
    assert (table.outcome.scores, table.outcome.winners) == ((0, 140, 70, 240), (3,))


def test_a_side_that_missed_the_tie_break_does_not_win_it():
    table = Table(THREE, house=ONE_TURN).turn("drawing").turn("mime").turn("mime")
    table.start(wheel="-100").review().do(OWNER, c.MoveOn)
    table.start(wheel="-100").guessed(0, "two-words").review().do(OWNER, c.MoveOn)
    assert (table.outcome.scores, table.outcome.winners) == ((40, -30, -20), (2,))


def test_a_team_that_has_gone_cannot_win_and_the_others_play_on():
    table = Table(THREE, house=ONE_TURN).turn("wire")
    table.happen(AbsenceMarked(ANN, True), AbsenceMarked(BEN, True))
    outcome = table.turn("mime").turn("hum").outcome
    assert (outcome.winners, outcome.reason) == ((2,), "most-points")


def test_a_latecomer_joins_one_of_the_smallest_teams():
    table = Table(THREE).do(7, c.JoinSide, 7, 2)
    assert table.view(8).offers == (c.JoinSide(1, 8, 0), c.JoinSide(1, 8, 1))


def test_a_boxed_game_s_record_has_no_options():
    assert "options" not in sheet(Table().turn())


@pytest.mark.parametrize("seed", range(40))
def test_any_game_s_record_names_its_house_rules_and_replays_to_its_result(seed):
    random = Random(seed)
    sides = FOUR[: random.randint(1, 4)]
    house = HouseRules(random.randint(1, 3), random.choice((None, 30_000, 600_000)))
    table = Table(sides, house=house)
    while table.outcome is None:
        if table.view(OWNER).owner_offers and random.random() < 0.15:
            table.do(OWNER, c.CallLastRound)
        table.start().now += random.randrange(house.turn_time or 10**7)
        table.look(0, "mime")
        if random.random() < 0.5:
            table.do(table.host, c.MarkGuessed, 0)
        table.time_up() if house.turn_time else table.do(table.host, c.EndTurn)
        if table.state.turn.slots[0].steal and random.random() < 0.3:
            table.steal(0)
        table.review().do(OWNER, c.MoveOn)
    written = sheet(table)
    assert written["options"]["turn_time"] == house.turn_time
    assert written["options"].get("teams", 2) == max(2, len(sides))
    assert result(written) == (True, list(table.scores), list(table.outcome.winners))


def test_a_long_history_keeps_its_order_and_shares_its_past():
    events = [CardPassed(0, at) for at in range(1_050)]
    history = reduce(History.then, events, History())
    assert (list(history), history.last) == (events, events[-1])
    assert history.then(events[0]).full is history.full
