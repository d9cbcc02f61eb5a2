"""Pick 'N' Choose goes on whoever leaves, and its record still replays."""

from random import Random

import msgspec
import pytest

from picknight import records
from picknight.games import GAMES
from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.gallery import exhibits
from picknight.games.pick_n_choose.state import Performing, Reviewing, Stealing
from picknight.room import commands as c
from picknight.room import finished, playing
from tests.room.night import ANN, BEN, CAT, DAN, EVE, FAY, OWNER, Night


def sit_out(night, *players, out=True):
    for player in players:
        night.send(player, c.SitOut(player, out))


def offered(night, device, kind):
    return [move for move in night.seen_by(device)[1].offers if isinstance(move, kind)]


def ben_draws(people=6):
    """Ben, Dan and Fay are up against Ann, Cat and Eve, with 100 seconds left."""
    night = Night(people, youngest=BEN).start()
    night.move(night.begin_turn(BEN), party.LookAtCard, 0)
    night.move(BEN, party.Announce, 0, "drawing")
    night.wait(50_000)
    return night


def finish(night):
    """Play to the end, check that the record gives the same result, and return the record."""
    while night.room.running:
        if night.table().missing:
            night.move(OWNER, party.EndTurn)
        elif night.table().turn.slots:
            night.end_turn()
        else:
            night.play_turn(scoring=night.table().turn.side == 1)
    return replayed(night)


def replayed(night):
    record = finished.record(night.room, 1, 0)
    assert records.replay(GAMES, msgspec.json.encode(record)).outcome == night.table().phase.outcome
    assert night.reloaded() == night.room
    return record


@pytest.mark.parametrize("leave", [c.Remove(BEN), c.SitOut(BEN, True)])
def test_the_sand_waits_for_a_new_host_who_gets_the_time_that_was_left(leave):
    night = ben_draws()
    night.send(BEN, leave)
    night.wait(3_600_000)
    assert night.shown().match.paused == "waiting"
    assert night.seen_by(BEN)[1].phase.face is None
    assert night.refusal(OWNER, c.Resume()).code == "paused"
    assert [move.host for move in offered(night, FAY, party.NameHost)] == [DAN, FAY]
    assert offered(night, CAT, party.NameHost | party.EndTurn) == []
    night.move(FAY, party.NameHost, DAN)
    assert playing.deadline(night.room) == night.now + 100_000
    night.move(DAN, party.LookAtCard, 0)
    night.move(DAN, party.MarkGuessed, 0)
    turn = finish(night).turns[0]
    assert (turn.host, turn.new_hosts, turn.moves[-1].at) == ("Ben", ("Dan",), 50)
    assert exhibits(night.room, 1)[0].maker == "Ben"


def test_a_host_who_is_back_in_time_carries_on_and_one_who_was_replaced_does_not_guess():
    night = ben_draws()
    sit_out(night, BEN)
    night.wait(9_000)
    sit_out(night, BEN, out=False)
    assert playing.deadline(night.room) == night.now + 100_000
    sit_out(night, BEN)
    night.move(DAN, party.NameHost, DAN)
    sit_out(night, BEN, out=False)
    assert night.table().guessers == (FAY,)


def test_a_host_who_leaves_in_a_pause_is_missed_when_it_ends():
    night = ben_draws()
    night.send(OWNER, c.Pause())
    sit_out(night, BEN)
    night.send(OWNER, c.Resume())
    assert night.room.paused.reason == "waiting"


def test_a_turn_that_is_ended_goes_to_the_steals_which_a_teammate_judges():
    night = ben_draws(4)
    assert night.refusal(BEN, c.Play(1, party.EndTurn(1))).code == "not-now"
    sit_out(night, BEN)
    assert offered(night, DAN, party.NameHost) == []
    night.move(DAN, party.EndTurn)
    night.move(CAT, party.AnswerSteal, 0, None)
    night.move(DAN, party.JudgeSteal, 0, True)
    assert night.table().scores[1] > 0
    assert [turn.skipped for turn in finish(night).turns[:3]] == [False, False, True]


def test_the_sand_stops_when_the_last_guesser_goes():
    night = ben_draws()
    sit_out(night, DAN)
    assert (night.room.paused, night.seen_by(BEN)[1].guessers) == (None, (FAY,))
    sit_out(night, FAY)
    assert night.seen_by(BEN)[1].offers == (party.EndTurn(1),)
    assert night.refusal(BEN, c.Play(1, party.MarkGuessed(1, 0))).code == "paused"


def test_a_named_host_who_goes_is_replaced_and_the_spin_stands():
    night = Night(6, youngest=BEN).start()
    night.move(BEN, party.NameHost, BEN)
    night.move(BEN, party.SpinWheel)
    sit_out(night, BEN)
    assert night.seen_by(BEN)[1].offers == ()
    night.move(DAN, party.NameHost, DAN)
    assert night.table().turn.spin is not None


def test_a_side_that_is_gone_steals_nothing_and_holds_nobody_up():
    early, late = ben_draws(4), ben_draws(4)
    sit_out(early, ANN, CAT)
    early.wait(100_000)
    late.wait(100_000)
    sit_out(late, ANN, CAT)
    assert offered(late, CAT, party.AnswerSteal) == []
    late.move(DAN, party.CloseSteals)
    for night in (early, late):
        night.move(DAN, party.MoveOn)
        night.move(DAN, party.EndTurn)
        assert night.table().turn.number == 3


def test_a_latecomer_joins_the_team_that_was_left_short():
    night = Night(5, youngest=ANN).start()
    night.send(CAT, c.Remove(CAT))
    night.send(EVE, c.Remove(EVE))
    night.join("Fay")
    assert offered(night, FAY, party.JoinSide) == [party.JoinSide(1, FAY, 0)]
    night.move(FAY, party.JoinSide, FAY, 0)
    side = night.seen_by(ANN)[1].sides[0]
    assert (side.players, side.away) == ((ANN, FAY), (CAT, EVE))
    assert finish(night).turns[0].joins[0].away == ("Cat", "Eve")


def test_a_player_crosses_to_a_team_that_is_two_short():
    night = Night(5, youngest=BEN).start()
    assert offered(night, EVE, party.JoinSide) == []
    sit_out(night, DAN)
    night.move(EVE, party.JoinSide, EVE, 0)
    assert offered(night, CAT, party.JoinSide) == []
    assert finish(night).sides[1].players == ("Ann", "Cat", "Eve")


def test_a_rival_who_has_left_does_not_win():
    night = Night(3, youngest=BEN, neutral=ANN).start()
    night.play_turn(scoring=True)
    night.send(BEN, c.Remove(BEN))
    while night.room.running:
        night.move(CAT, party.EndTurn) if night.table().missing else night.play_turn()
    assert (night.table().scores, night.table().phase.outcome.winners) == ((70, 0), (1,))
    assert replayed(night).turns[-1].gone == (0,)


@pytest.mark.parametrize("people", [2, 3])
def test_without_the_partner_or_the_neutral_a_turn_waits_or_is_skipped(people):
    night = Night(people, youngest=BEN, neutral=ANN).start()
    sit_out(night, ANN)
    assert night.seen_by(BEN)[1].offers == (party.EndTurn(1),)
    night.move(BEN, party.EndTurn)
    sit_out(night, ANN, out=False)
    assert finish(night).turns[0].host is None


def test_a_tie_that_nobody_is_left_to_break_ends_the_game():
    night = Night(3, neutral=ANN).start()
    sit_out(night, ANN)
    assert len(finish(night).turns) == 8
    assert night.table().phase.outcome.winners == ()


@pytest.mark.parametrize("seed", range(30))
def test_whoever_comes_and_goes_those_in_play_have_a_way_on_without_the_owner(seed):
    random, night = Random(seed), Night(0)
    night.arrive()
    for number in range(2 + seed % 6):
        night.join(f"Guest {number}")
    night.start().join("Latecomer")
    while night.room.running:
        member = random.choice(night.room.present)
        if random.random() < (0.3 if member.sitting_out else 0.08):
            night.send(member.device, c.SitOut(member.id, not member.sitting_out))
        table = night.table()
        moves = [
            (member.id, move)
            for member in night.room.present
            for move in night.seen_by(member.device)[1].offers
            if not isinstance(move, party.FlagCard | party.CorrectCard)
        ]
        assert not table.absent & {player for player, _ in moves}
        assert moves or not table.in_play(table.players)
        assert bool(night.room.paused) == bool(table.missing and table.turn.slots)
        if isinstance(table.phase, Stealing | Reviewing):
            assert table.missing is None
        if isinstance(table.phase, Performing) and random.random() < 0.15:
            night.wait(80_000)
        elif moves:
            night.play(*random.choice(moves))
    replayed(night)


def test_a_record_replays_if_the_hosts_last_guesser_changed_sides():
    night = Night(4, youngest=ANN, turns=1).start()
    night.move(ANN, party.NameHost, ANN)
    night.move(ANN, party.SpinWheel)
    for player in (BEN, DAN):
        night.send(player, c.SitOut(player, True))
    night.move(CAT, party.JoinSide, CAT, 1)
    while night.room.running:
        night.move(OWNER, party.EndTurn)
    replayed = night.room.match.game.replay(finished.record(night.room, 1, 0))
    assert (replayed.finished, replayed.scores) == (True, night.table().scores)
