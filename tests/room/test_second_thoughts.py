"""The owner corrects a turn that is closed, or ends a game before its time."""

import msgspec
import pytest

from picknight import records
from picknight.engine import Outcome
from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.gallery import exhibits
from picknight.games.pick_n_choose.state import Appointing
from picknight.room import commands as c
from picknight.room import finished, results
from tests.example import GAMES
from tests.room.night import ANN, BEN, CAT, DAN, OWNER, Night


def correct(night, turn, card, result, activity="mime", by=OWNER):
    return night.send(by, c.Play(1, party.CorrectCard(turn, card, result, activity)))


def outcome(night):
    """The result, which the record must replay to."""
    result = night.room.match.rules.outcome(night.table())
    replayed = records.replay(GAMES, msgspec.json.encode(finished.record(night.room, 1, 0)))
    assert replayed.outcome == result
    assert night.reloaded() == night.room
    return result


def after_one_turn(**settings):
    night = Night(youngest=ANN, **settings).start()
    night.play_turn(scoring=True)
    return night


def won_by_one_card():
    night = Night(youngest=ANN)
    night.play_game()
    return night


def test_the_owner_corrects_an_earlier_turn_while_the_sand_runs_and_everyone_is_told():
    night = after_one_turn()
    night.begin_turn()
    phase = night.table().phase
    correct(night, 1, 1, "guessed")
    assert (night.table().scores, night.table().phase) == ((140, 0), phase)
    news = night.seen_by(DAN)[1].late_correction
    assert (news.turn, news.word, news.points) == (
        1,
        night.table().played[0].slots[1].card.word,
        70,
    )


def test_nobody_else_corrects_a_closed_turn():
    move = c.Play(1, party.CorrectCard(1, 0, "missed", "mime"))
    assert after_one_turn().refusal(BEN, move).code == "wrong-turn"
    assert won_by_one_card().refusal(BEN, move).code == "game-over"


def test_a_pause_holds_back_no_correction():
    night = after_one_turn()
    night.send(OWNER, c.Pause())
    correct(night, 1, 0, "missed")
    assert (night.table().scores, night.room.paused.reason) == ((0, 0), "asked")


def test_a_correction_after_the_last_turn_changes_the_winner():
    night = won_by_one_card()
    correct(night, 2, 0, "guessed", "clay")
    assert outcome(night).winners == (1,)


def test_a_correction_that_makes_a_tie_begins_a_tie_break_without_those_who_have_left():
    night = won_by_one_card()
    night.send(OWNER, c.SitOut(CAT, True))
    correct(night, 1, 0, "missed")
    assert (night.table().turn.number, night.table().phase) == (9, Appointing())
    assert night.table().absent == {CAT}
    night.send(OWNER, c.SitOut(CAT, False))
    night.play_turn()
    night.play_turn(scoring=True)
    assert outcome(night) == Outcome((0, 70), (1,), "tie-break")


def test_a_correction_that_breaks_a_tie_spares_the_tie_break():
    night = Night(6, youngest=ANN, teams=3, turns=1).start()
    for scoring in (True, True, False):
        night.play_turn(scoring=scoring)
    assert night.table().contenders == (0, 1)
    correct(night, 3, 0, "guessed", "clay")
    assert (outcome(night).winners, outcome(night).reason) == ((2,), "most-points")


def test_a_tie_break_that_has_a_host_is_played_out():
    night = Night(youngest=ANN, turns=1).start()
    night.play_turn()
    night.play_turn()
    night.begin_turn()
    correct(night, 2, 0, "guessed")
    night.end_turn()
    night.play_turn()
    assert outcome(night) == Outcome((0, 70), (1,), "tie-break")


def test_from_the_lobby_the_result_can_be_corrected_until_the_next_game_starts():
    night = won_by_one_card()
    night.send(OWNER, c.ReturnToLobby(1))
    assert night.shown().lobby.last_result == 1
    assert night.refusal(BEN, c.ReturnToResult(1)).code == "not-the-owner"
    night.send(OWNER, c.ReturnToResult(1))
    correct(night, 1, 1, "guessed")
    assert (outcome(night).scores, len(night.shown().lobby.past)) == ((140, 0), 1)
    night.start().send(OWNER, c.ReturnToLobby(2))
    assert night.refusal(OWNER, c.ReturnToResult(1)).code == "wrong-game"


def test_a_game_ended_in_mid_turn_keeps_its_points_and_its_gallery():
    night = after_one_turn()
    host = night.begin_turn()
    for card, activity in enumerate(("clay", "drawing")):
        night.move(host, party.LookAtCard, card)
        night.move(host, party.Announce, card, activity)
        if card == 0:
            night.move(host, party.MarkGuessed, card)
    night.send(OWNER, c.Pause())
    assert night.refusal(BEN, c.EndGame(1)).code == "not-the-owner"
    night.send(OWNER, c.EndGame(1))
    assert (outcome(night).winners, outcome(night).reason) == ((1,), "ended-early")
    assert [piece.result for piece in exhibits(night.room, 1)] == ["guessed", "missed"]
    assert night.room.paused is None


def test_a_game_ended_between_turns_has_no_empty_turn_and_stays_ended_when_corrected():
    night = after_one_turn()
    night.move(OWNER, party.NameHost, BEN)
    correct(night, 1, 1, "guessed")
    night.send(OWNER, c.EndGame(1))
    assert (len(night.table().turns), outcome(night).scores) == (1, (140, 0))
    for card in (0, 1):
        correct(night, 1, card, "missed")
    assert outcome(night) == Outcome((0, 0), (), "ended-early")


def test_a_draft_ended_early_scores_the_cards_that_are_face_up():
    night = Night(game="pick-and-pass").start()
    for player in (ANN, BEN, CAT, DAN, ANN, BEN, CAT, DAN, ANN):
        night.pick(player)
    points = tuple(tally.points for tally in night.table().tallies)
    night.send(OWNER, c.EndGame(1))
    assert (outcome(night).scores, outcome(night).reason) == (points, "ended-early")
    assert night.shown().lobby.past[0].ended_early == (0,)


@pytest.mark.parametrize("game", ["pick-n-choose", "pick-and-pass"])
def test_a_game_in_which_nothing_was_played_is_simply_closed(game):
    night = Night(game=game).start()
    night.send(OWNER, c.EndGame(1))
    assert (night.room.match, night.room.past) == (None, ())


def test_a_game_ended_in_its_last_turn_was_ended_early_and_stays_ended():
    night = after_one_turn(turns=1)
    night.move(night.begin_turn(), party.LookAtCard, 0)
    night.send(OWNER, c.EndGame(1))
    assert (outcome(night).winners, outcome(night).reason) == ((0,), "ended-early")
    correct(night, 1, 0, "missed")
    assert outcome(night) == Outcome((0, 0), (), "ended-early")


def test_a_past_result_names_no_leaver_and_remembers_its_class():
    night = after_one_turn(classroom=True)
    night.send(OWNER, c.Remove(CAT))
    night.send(OWNER, c.EndGame(1))
    night.send(OWNER, c.ChangeSettings(classroom=False))
    past = results.result(night.room, 1)
    assert [len(side.players) for side in past.tables[0].sides] == [1, 2]
    assert past.for_class
