import pytest

from picknight.engine import Refused
from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.lobby.messages import DropDeck, UseDeck
from picknight.room import commands as c
from picknight.room import finished, ownership, playing
from tests.room.night import ANN, BEN, CAT, DAN, OWNER, ChangeSettings, Night


def test_the_owner_renames_a_pupil_and_a_lock_makes_it_stick():
    night = Night()
    assert night.refusal(CAT, c.Rename(BEN, "Rude")).code == "not-the-owner"
    night.send(OWNER, c.Rename(BEN, "Benjamin"))
    night.send(OWNER, c.Lock(True))
    assert night.refusal(BEN, c.Rename(BEN, "Rude")).code == "locked"
    assert night.names() == ["Ann", "Benjamin", "Cat", "Dan"]


def test_a_removed_pupils_name_goes_from_the_screens_and_the_record():
    night = Night(game="pick-and-pass").start()
    night.send(OWNER, c.Remove(BEN))
    assert night.refusal(BEN, c.Join("Ben")).code == "removed"
    while night.room.running:
        night.move_bots()
        for player in (ANN, CAT, DAN):
            night.pick(player)
    assert night.names() == ["Ann", "Player 2", "Cat", "Dan"]
    assert finished.record(night.room, 1, 0).players == tuple(night.names())


def test_a_rude_name_cannot_be_left_on_the_score_pad_by_leaving():
    night = Night().start()
    night.send(BEN, c.Rename(BEN, "Rude"))
    night.send(BEN, c.Remove(BEN))
    night.send(OWNER, c.Rename(BEN, "Ben"))
    assert "Rude" not in night.names()


def test_a_locked_room_admits_nobody_new():
    night = Night()
    onlooker = night.arrive()
    night.send(OWNER, c.Lock(True))
    assert night.refusal(onlooker, c.Join("Eve")).code == "locked"
    with pytest.raises(Refused, match="locked"):
        night.arrive()


@pytest.mark.parametrize(
    "command",
    [
        c.Start(1),
        c.ReturnToLobby(1),
        c.Lock(True),
        c.Remove(CAT),
        c.SitOut(CAT, True),
        c.SetTeam(CAT, 1),
        c.ShuffleTeams(),
        ChangeSettings(typing=True),
        c.HandSeat(CAT, BEN),
        c.HandSeatToBot(CAT),
        c.DenySeat(CAT),
        c.GiveControls(BEN),
        c.TakeControls(),
        c.HandControls(BEN),
        c.LiftBans(),
        UseDeck("family"),
        DropDeck(1),
    ],
    ids=lambda command: type(command).__name__,
)
def test_the_controls_are_the_owners_alone(command):
    assert Night().refusal(BEN, command).code == "not-the-owner"


def test_a_dead_phones_seat_is_handed_to_another_device():
    night = Night(youngest=BEN).start()
    night.move(night.begin_turn(BEN), party.LookAtCard, 0)
    face, spare = night.seen_by(BEN)[1].phase.face, night.arrive()
    night.send(spare, c.AskForSeat(BEN))
    assert night.seen_by(spare)[1].phase.face is None
    [request] = night.seen_by(OWNER)[0].requests
    night.send(OWNER, c.HandSeat(request.player, request.device))
    assert [night.seen_by(device)[1].phase.face for device in (spare, BEN)] == [face, None]
    assert night.seen_by(OWNER)[0].requests == ()


def test_a_seat_that_is_handed_back_is_told_apart_from_a_newer_namesake():
    night = Night()
    night.send(BEN, c.Remove(BEN))
    night.join("Ben")
    night.send(OWNER, c.HandSeat(BEN, BEN))
    assert night.names() == ["Ann", "Ben 2", "Cat", "Dan", "Ben"]


def test_a_bot_takes_a_dead_phones_seat_at_once_and_gives_it_back():
    night = Night(3, game="pick-and-pass").start()
    night.pick(ANN)
    night.pick(BEN)
    night.send(OWNER, c.HandSeatToBot(CAT))
    assert playing.bots_to_move(night.room) == [(0, CAT, "greedy")]
    night.move_bots()
    assert night.table().round == 2
    night.send(CAT, c.SitOut(CAT, False))
    assert night.room.match.bots == {}


def test_bots_do_not_play_pick_n_choose():
    assert Night().start().refusal(OWNER, c.HandSeatToBot(CAT)).code == "no-bot-seat"


def test_when_the_owner_vanishes_a_player_gets_the_controls_on_loan():
    night = Night().start()
    assert ownership.owner_vanished(night.room, {ANN, CAT}) == []
    night.store(ownership.owner_vanished(night.room, {night.arrive(tv=True), CAT, DAN}))
    assert night.room.owner == CAT
    night.send(ANN, c.TakeControls())
    assert night.room.owner == ANN
