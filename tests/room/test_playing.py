from itertools import permutations

import pytest

from picknight.engine import Refused
from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_n_choose import commands as party
from picknight.room import commands as c
from picknight.room import finished, playing
from picknight.room.events import Paused
from picknight.room.stage import Stage, stage, turn_surfaces
from tests.room.night import ANN, BEN, CAT, DAN, OWNER, Night


def draft(people=4, **settings):
    return Night(people, game="pick-and-pass", **settings).start()


def refused(night, device, move):
    return night.refusal(device, c.Play(night.room.last_game, move)).code


def test_start_tapped_twice_starts_one_game_and_one_turn():
    night = Night(youngest=ANN).start()
    assert night.refusal(OWNER, c.Start(1)).code == "wrong-game"
    night.begin_turn(ANN)
    assert refused(night, ANN, party.TurnTimer(1)) == "not-now"


def test_got_it_tapped_twice_scores_one_card():
    night = Night(youngest=ANN).start()
    night.begin_turn(ANN)
    for card in (0, 1):
        night.move(ANN, party.LookAtCard, card)
        night.move(ANN, party.Announce, card, "mime")
        if card == 0:
            night.move(ANN, party.MarkGuessed, 0)
        assert refused(night, ANN, party.MarkGuessed(1, 0)) == "face-down"
    assert night.table().scores == (70, 0)


def test_a_late_tap_does_not_reach_the_next_turn_or_the_next_game():
    night = Night(youngest=ANN).start()
    night.play_turn()
    assert refused(night, OWNER, party.MoveOn(1)) == "wrong-turn"
    night.send(OWNER, c.ReturnToLobby(1))
    night.start()
    assert night.refusal(OWNER, c.Play(1, party.NameHost(1, ANN))).code == "wrong-game"
    assert night.refusal(OWNER, c.ReturnToLobby(1)).code == "wrong-game"


def test_four_picks_in_any_of_24_orders_all_count_and_the_hands_pass_once():
    tables = set()
    for order in permutations((ANN, BEN, CAT, DAN)):
        night = draft()
        for player in order:
            night.pick(player)
        tables.add(night.table())
    [table] = tables
    assert (table.round, table.kept) == (2, tuple(seen[0][:1] for seen in table.seen))


def test_a_pick_for_round_2_is_refused_in_round_3():
    night = draft(3)
    for player in (ANN, BEN, CAT) * 2:
        night.pick(player)
    assert refused(night, ANN, PickCard(2, night.table().hand(0)[0])) == "wrong-round"


def test_an_onlookers_move_is_refused():
    night = draft()
    assert refused(night, night.arrive(), PickCard(1, night.table().hand(0)[0])) == "not-playing"
    night = Night(youngest=ANN).start()
    assert refused(night, night.arrive(tv=True), party.NameHost(1, ANN)) == "not-your-turn"


def test_a_pause_stops_the_sand_and_all_moves():
    night = Night(youngest=BEN).start()
    night.begin_turn(BEN)
    night.wait(100_000)
    assert night.refusal(DAN, c.Pause()).code == "not-the-owner"
    night.send(BEN, c.Pause())
    assert night.send(OWNER, c.Pause()) == []
    night.wait(3_600_000)
    assert refused(night, BEN, party.LookAtCard(1, 0)) == "paused"
    night.send(BEN, c.Resume())
    assert playing.deadline(night.room) == night.now + 50_000
    night.wait(49_999)
    night.move(BEN, party.LookAtCard, 0)
    night.wait(1)
    assert refused(night, BEN, party.PassCard(1, 0)) == "too-late"


def test_bots_wait_in_a_pause_and_after_an_outage_any_player_resumes_a_draft():
    night = draft(2, pick_time=10_000)
    night.store([Paused(night.now, "outage")])
    assert playing.bots_to_move(night.room) == []
    assert night.refusal(night.arrive(), c.Resume()).code == "not-the-owner"
    night.send(BEN, c.Resume())
    assert len(playing.bots_to_move(night.room)) == 1


def test_the_pick_clock_picks_for_a_dreamer_and_starts_again():
    night = draft(3, pick_time=10_000)
    chosen = night.table().hand(0)[0]
    night.pick(ANN)
    night.wait(9_999)
    assert night.table().round == 1
    night.wait(1)
    assert (night.table().round, night.table().kept[0]) == (2, (chosen,))
    assert playing.deadline(night.room) == night.now + 10_000


def test_without_a_pick_clock_a_table_waits():
    assert playing.deadline(draft().room) is None


def test_a_shared_device_covers_itself_after_a_pick_and_names_who_is_next():
    night = Night(1, game="pick-and-pass")
    night.join("Ben", OWNER)
    own, table = night.start().seen_by(OWNER)
    assert (own.pass_to, table.hand) == (ANN, ())
    night.send(OWNER, c.Uncover(ANN))
    night.pick(ANN)
    own, table = night.seen_by(OWNER)
    assert (own.pass_to, table.hand, table.pick) == (BEN, (), None)
    assert night.refusal(night.arrive(), c.Uncover(BEN)).code == "not-your-seat"


def test_a_shared_device_stays_uncovered_while_its_holder_changes_a_pick():
    night = Night(3, game="pick-and-pass")
    night.join("Dan", OWNER)
    night.start().send(OWNER, c.Uncover(ANN))
    night.pick(ANN)
    night.send(OWNER, c.Uncover(ANN))
    night.pick(BEN)
    own, table = night.seen_by(OWNER)
    assert own.player == ANN
    other = next(card for card in table.hand if card != table.pick)
    night.play(ANN, PickCard(1, other))
    assert night.seen_by(OWNER)[0].player is None


def test_a_stealer_on_a_shared_device_can_follow_the_conference():
    night = Night(youngest=ANN, typing=True)
    night.send(OWNER, c.HandSeat(CAT, BEN))
    night.start().begin_turn(ANN)
    night.move(ANN, party.LookAtCard, 0)
    night.move(ANN, party.Announce, 0, "mime")
    night.wait(150_000)
    night.send(BEN, c.Uncover(BEN))
    night.move(DAN, party.Confer, "a cat?")
    assert len(night.seen_by(BEN)[1].phase.conference) == 1


def test_the_hosts_device_has_the_stage_for_the_face_up_card():
    night = Night(youngest=BEN, place="apart").start()
    night.begin_turn(BEN)
    for card, activity, expected in [
        (0, "clay", Stage(BEN, "1-1-0", call=())),
        (1, "hum", Stage(BEN, None, call=("audio",))),
    ]:
        night.move(BEN, party.LookAtCard, card)
        night.move(BEN, party.Announce, card, activity)
        assert stage(night.room) == expected
        night.move(BEN, party.PassCard, card)
    assert (stage(night.room), turn_surfaces(night.room)) == (None, ["1-1-0"])


def test_a_game_has_no_record_until_it_is_finished():
    with pytest.raises(Refused, match="no such finished game"):
        finished.record(draft().room, 1, 0)
