import msgspec
import pytest

from picknight import records
from picknight.games import GAMES
from picknight.games.pick_n_choose import commands as party
from picknight.room import commands as c
from picknight.room import finished
from picknight.room.settings import MAX_DEVICES, MAX_JOINS
from tests.room.night import ANN, BEN, CAT, DAN, EVE, FAY, OWNER, Night


@pytest.mark.parametrize("second", ["sam ", "ＳＡＭ", "Sam\u200e", "S\u200dam"])
def test_two_sams_get_two_seats_that_are_told_apart(second):
    night = Night(0)
    night.join("Sam")
    night.join(second)
    first, other = night.names()
    assert (first, other[-2:]) == ("Sam", " 2")


@pytest.mark.parametrize("name", ["Sam", "Ann"])
def test_a_double_tap_on_join_takes_one_seat(name):
    night = Night(1)
    night.join(name)
    assert night.refusal(2, c.Join(name)).code == "already-seated"
    assert len(night.names()) == 2


@pytest.mark.parametrize(("name", "code"), [(" \u200b", "empty-name"), ("x" * 25, "long-name")])
def test_a_name_must_show_and_fit(name, code):
    night = Night(1)
    assert night.refusal(night.arrive(), c.Join(name)).code == code


def test_a_room_holds_fifty():
    night = Night(50)
    assert night.refusal(night.arrive(), c.Join("One more")).code == "room-full"


def test_passers_by_push_out_neither_a_player_nor_the_tv():
    night = Night(2)
    tv = night.arrive(tv=True)
    for _ in range(MAX_DEVICES):
        night.arrive()
    assert len(night.room.devices) == MAX_DEVICES
    assert {ANN, BEN, tv} <= night.room.devices.keys()


def test_a_tv_holds_no_seat_and_lends_the_controls_to_the_first_player():
    night = Night(0)
    tv = night.arrive(tv=True)
    assert night.refusal(tv, c.Join("Telly")).code == "tv-has-no-seat"
    player = night.join("Ann")
    assert night.room.owner == night.room.members[player].device
    assert night.refusal(night.room.owner, c.HandSeat(player, tv)).code == "tv-has-no-seat"


@pytest.mark.parametrize("game", ["pick-n-choose", "pick-and-pass"])
def test_a_latecomer_changes_nothing_for_the_others(game):
    night = Night(game=game).start()
    before = [night.seen_by(device) for device in range(1, 5)]
    night.join("Eve")
    assert [night.seen_by(device) for device in range(1, 5)] == before
    assert night.seen_by(EVE)[1] is not None


def test_a_latecomer_joins_a_team_between_turns_and_is_in_the_record():
    night = Night(youngest=BEN).start()
    night.play_turn(scoring=True)
    night.move(night.join("Eve"), party.JoinSide, EVE, 0)
    assert night.room.members[EVE].team == night.room.members[BEN].team
    while night.room.running:
        night.play_turn()
    record = finished.record(night.room, 1, 0)
    assert [turn.host for turn in record.turns[::2]] == ["Ben", "Dan", "Eve", "Ben"]
    assert records.replay(GAMES, msgspec.json.encode(record)).scores == (70, 0)


@pytest.mark.parametrize("kind", [c.Remove, lambda player: c.SitOut(player, True)])
def test_six_joined_two_walked_off_and_the_owner_starts_with_four(kind):
    night = Night(6)
    for player in (DAN, FAY):
        night.send(OWNER, kind(player))
    assert sorted(night.start().table().sides) == [(ANN, CAT), (BEN, EVE)]


def test_teams_of_four_and_none_are_told_what_to_change():
    night = Night()
    for player in (BEN, DAN):
        night.send(player, c.SetTeam(player, 0))
    message = night.refusal(OWNER, c.Start(1)).message
    assert message == "teams of 4 and 0 are uneven: move 2 from 'Owls' to 'Foxes'"
    assert night.shown().lobby.obstacle.message == message
    night.send(OWNER, c.ShuffleTeams())
    assert night.shown().lobby.obstacle is None


@pytest.mark.parametrize("people", [2, 3, 4, 5])
def test_the_youngest_or_their_side_starts(people):
    for youngest in range(1, people + 1):
        view = Night(people, youngest=youngest).start().seen_by(OWNER)[1]
        assert youngest in view.sides[view.side].players
        assert people > 3 or view.phase.suggested == youngest


def test_three_players_choose_their_neutral():
    table = Night(3, neutral=ANN, youngest=CAT).start().table()
    assert (table.sides, table.neutral) == (((CAT,), (BEN,)), ANN)


def test_a_room_cannot_be_joined_and_left_for_ever():
    night = Night(1)
    for _ in range(MAX_JOINS - 1):
        night.send(OWNER, c.Remove(night.join("Visitor", OWNER)))
    assert night.refusal(OWNER, c.Join("Visitor")).code == "many-joins"
