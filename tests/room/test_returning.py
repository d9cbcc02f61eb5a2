"""Seats that move, controls that stay, and what a pupil cannot undo."""

import pytest

from picknight.engine import Refused
from picknight.room import commands as c
from picknight.room import membership, ownership
from tests.room.night import ANN, BEN, CAT, DAN, OWNER, ChangeSettings, Night


def a_class(pupils=3):
    """The teacher is device 1 and has no seat, so pupil N is on device N + 1."""
    night = Night(0)
    night.send(night.arrive(), ChangeSettings(classroom=True))
    for number in range(1, pupils + 1):
        night.join(f"Pupil {number}")
    return night


def knock(night, name, online=(ANN, CAT, DAN), key="spare"):
    night.store(membership.arrive_to_ask(night.room, key, name, online))
    return night.room.keys[key]


def refused_at_the_door(night, device):
    with pytest.raises(Refused) as caught:
        membership.arrive(night.room, f"key {device}", tv=False)
    return caught.value.code


def test_a_locked_room_lets_in_a_request_for_the_seat_of_someone_who_is_away():
    night = Night().start()
    night.send(OWNER, c.Lock(True))
    for name in ("Cat", "Nobody"):
        with pytest.raises(Refused, match="nobody of that name"):
            knock(night, name)
    spare = knock(night, " BEN ")
    assert night.refusal(spare, c.Join("Eve")).code == "locked"
    night.send(OWNER, c.DenySeat(spare))
    assert spare not in night.room.devices
    night.send(spare := knock(night, "ben"), c.AskForSeat(None))
    assert spare not in night.room.devices
    night.send(OWNER, c.HandSeat(BEN, spare := knock(night, "Ben")))
    night.send(spare, c.AskForSeat(None))
    assert night.seen_by(spare)[0].seats == (BEN,)


def test_a_device_is_told_when_the_seat_that_it_asked_for_is_refused_or_goes_to_another():
    night = Night()
    first, second, third = (knock(night, "Ben", key=key) for key in "abc")
    night.send(OWNER, c.DenySeat(first))
    night.send(OWNER, c.HandSeat(BEN, second))
    assert [night.seen_by(d)[0].refused_seat for d in (first, second, third)] == [BEN, None, BEN]
    night.send(first, c.AskForSeat(None))
    assert night.seen_by(first)[0].refused_seat is None


def test_the_owners_new_phone_gets_the_controls_with_the_seat():
    night = Night().start()
    night.store(ownership.owner_vanished(night.room, {BEN}))
    night.send(BEN, c.HandSeat(ANN, spare := night.arrive()))
    assert night.room.owner == spare
    night.store(ownership.owner_vanished(night.room, {BEN}))
    night.send(spare, c.TakeControls())
    assert night.room.owner == spare


def test_the_controls_stay_when_another_seat_leaves_the_owners_device():
    night = Night(1)
    night.send(OWNER, c.HandSeat(night.join("Kid", OWNER), night.arrive()))
    assert night.room.owner == OWNER


def test_a_player_whom_a_bot_replaced_is_in_the_rematch():
    night = Night(3, game="pick-and-pass").start()
    night.send(OWNER, c.HandSeatToBot(CAT))
    while night.room.running:
        night.move_bots()
        night.pick(ANN)
        night.pick(BEN)
    assert (night.start().table().players, night.room.match.bots) == ((ANN, BEN, CAT), {})


def test_a_device_with_seats_at_two_tables_serves_them_in_turn_before_the_clock_runs_out():
    night = Night(6, game="pick-and-pass", pick_time=10_000).start()
    night.send(OWNER, c.HandSeat(DAN, BEN))
    for player in (1, 3, 5, 6):
        night.send(OWNER, c.HandSeatToBot(player))
    picks = []
    while night.room.running:
        night.move_bots()
        if (seat := night.seen_by(BEN)[0].pass_to) is not None:
            night.send(BEN, c.Uncover(seat))
        night.wait(4_000)
        picks.append(night.seen_by(BEN)[0].player)
        night.pick(picks[-1])
    assert picks == [BEN, DAN] * 5


def test_an_owner_with_no_seat_is_never_replaced_and_nor_is_a_teacher_with_one():
    watching = Night(0)
    watching.arrive()
    watching.join("Ben")
    teaching = a_class()
    teaching.join("Teacher", OWNER)
    for night in (watching, teaching):
        assert ownership.owner_vanished(night.room, {2}) == []


def test_an_owner_who_left_while_everyone_was_away_does_not_strand_the_room():
    night = Night()
    night.send(OWNER, c.Remove(ANN))
    night.store(ownership.owner_vanished(night.room, {BEN}))
    assert night.room.owner == BEN
    night.send(OWNER, c.TakeControls())
    assert night.room.owner == OWNER


def test_a_loan_ends_for_good_when_the_founder_takes_the_controls_back():
    night = Night()
    night.store(ownership.owner_vanished(night.room, {BEN}))
    night.store(ownership.owner_vanished(night.room, {CAT}))
    night.send(CAT, c.Remove(ANN))
    night.send(OWNER, c.TakeControls())
    assert night.refusal(BEN, c.TakeControls()).code == "not-the-owner"


def test_a_room_started_on_a_projector_is_claimed_by_a_teacher_with_no_seat():
    night = Night(0)
    projector = night.arrive(tv=True)
    night.join("Quick", pupil := night.arrive())
    teacher = night.arrive()
    assert night.shown().claimable
    assert night.refusal(pupil, c.HandControls(pupil)).code == "not-the-owner"
    night.send(projector, c.HandControls(teacher))
    assert (night.room.owner, night.shown().claimable) == (teacher, False)
    assert night.refusal(pupil, c.TakeControls()).code == "not-the-owner"
    assert ownership.owner_vanished(night.room, {pupil}) == []
    night.send(projector, c.TakeControls())
    assert night.refusal(teacher, c.TakeControls()).code == "not-the-owner"
    assert night.shown().claimable


def test_in_a_class_a_name_is_given_once():
    night = a_class()
    assert night.refusal(2, c.Rename(1, "Rude")).code == "names-fixed"
    night.send(2, c.Remove(1))
    assert night.refusal(2, c.Join("Rude")).code == "names-fixed"
    night.send(OWNER, c.Rename(2, "Benjamin"))
    assert night.names() == ["Benjamin", "Pupil 3"]


def test_someone_whom_the_owner_renamed_or_removed_cannot_undo_it_until_the_owner_says():
    night = Night()
    night.send(OWNER, c.Rename(BEN, "Benjamin"))
    night.send(OWNER, c.Remove(CAT))
    assert night.refusal(BEN, c.Rename(BEN, "Rude")).code == "names-fixed"
    assert night.refusal(BEN, c.Join("Rude")).code == "names-fixed"
    assert refused_at_the_door(night, CAT) == "removed"
    with pytest.raises(Refused, match="sent this device away"):
        knock(night, "Benjamin", key=f"key {CAT}")
    assert (night.seen_by(OWNER)[0].bans, night.reloaded()) == (2, night.room)
    night.send(OWNER, c.LiftBans())
    night.send(BEN, c.Rename(BEN, "Ben"))
    assert membership.arrive(night.room, f"key {CAT}", tv=False)


def test_someone_removed_from_a_shared_device_cannot_be_added_to_it_again():
    night = Night()
    night.send(OWNER, c.Remove(night.join("Rude", BEN)))
    assert night.refusal(BEN, c.Join("Rude")).code == "names-fixed"


def test_another_players_phone_does_not_keep_the_room_with_the_owners_seat():
    night = Night()
    night.send(OWNER, c.HandSeat(ANN, BEN))
    assert night.room.owner == BEN
    night.send(BEN, c.HandSeat(ANN, OWNER))
    night.send(OWNER, c.TakeControls())
    assert night.refusal(BEN, c.TakeControls()).code == "not-the-owner"
    assert [night.room.keys[key] for key in night.room.keeper_keys] == [OWNER]
