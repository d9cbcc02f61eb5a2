from picknight.engine import Outcome
from picknight.games.pick_n_choose import commands as c
from tests.games.pick_n_choose.table import (
    ANN,
    DAN,
    OWNER,
    Table,
)


def test_the_most_points_win_after_four_turns_each():
    table = Table().turn("mime").turn("hum").empty_turns(5)
    assert table.outcome is None
    assert table.turn().outcome == Outcome((70, 100), (1,), "most-points")
    assert table.refusal(OWNER, c.NameHost, ANN) == "game-over"


def test_on_a_tie_each_side_plays_one_more_turn():
    table = Table().empty_turns(8).turn("wire")
    assert table.outcome is None
    assert table.turn("mime").outcome == Outcome((150, 70), (0,), "tie-break")


def test_tie_breaks_go_on_until_the_tie_is_broken():
    table = Table().empty_turns(8).turn("mime").turn("mime").empty_turns(3)
    assert table.outcome is None
    assert table.turn("hum").outcome.winners == (1,)


def test_a_last_steal_or_correction_can_force_a_tie():
    table = Table().empty_turns(7).start().guessed(0, "mime").look(1, "mime").time_up().steal(1)
    assert table.view(ANN).phase.next == "tie-break"
    assert table.do(DAN, c.CorrectCard, 1, "missed", "mime").view(ANN).phase.next == "result"


def test_a_tie_is_not_called_in_the_middle_of_a_tie_break():
    assert Table().empty_turns(8).start().review().view(ANN).phase.next == "turn"


def test_the_smaller_loss_wins():
    table = Table()
    for wheel in ("-100", "-100", "-100"):
        table.start(wheel=wheel).review().do(OWNER, c.MoveOn)
    assert table.empty_turns(5).outcome == Outcome((-200, -100), (1,), "most-points")
