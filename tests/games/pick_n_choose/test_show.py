"""Steal notes, votes, what the reveal tells, and the awards."""

import msgspec
import pytest

from picknight.engine import Actor
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.awards import awards
from picknight.games.pick_n_choose.report import report
from tests.games.pick_n_choose.table import ANN, BEN, CAT, DAN, EVE, FAY, ONLOOKER, OWNER, Table


def won(table):
    return {a.kind: (a.players, a.amount, a.card and a.card.word) for a in awards(table.state)}


def test_a_note_reaches_the_stealing_side_and_changes_nothing_that_anyone_else_is_sent():
    table = Table(((ANN, BEN), (CAT, DAN), (EVE, FAY))).start(ANN).look(0, "mime")
    shared = Actor(player=CAT, seats=(BEN, CAT))
    others = (ANN, BEN, EVE, OWNER, ONLOOKER, shared)
    before = [table.view(who) for who in others]
    table.do(CAT, c.NoteSteal, 0, "llama").do(CAT, c.NoteSteal, 0, " ostrich ")
    assert [(note.player, note.text) for note in table.view(DAN).notes] == [(CAT, "ostrich")]
    assert [table.view(who) for who in others] == before
    assert {table.refusal(who, c.NoteSteal, 0, "emu") for who in others} == {"not-stealing"}
    assert table.refusal(CAT, c.NoteSteal, 1, "emu") == "not-announced"
    for step in (table.time_up, table.review):
        step()
        assert b"ostrich" not in msgspec.json.encode([table.view(who) for who in others])


def test_a_note_is_an_answer_even_in_a_game_played_aloud_and_its_author_is_the_thief():
    table = Table().start(ANN).passed(0, "clay").do(CAT, c.NoteSteal, 0, "giraffe").time_up()
    assert table.view(DAN).audience_offers == (c.AnswerSteal(1, 0, "giraffe"),)
    assert table.refusal(DAN, c.AnswerSteal, 0, "zebra") == "typing-off"
    table.do(DAN, c.AnswerSteal, 0, "giraffe")
    assert table.scores == (0, 140)
    assert won(table) == {"best-thief": ((CAT,), 140, None)}


def test_a_spoken_steal_is_the_whole_sides():
    assert won(Table().start().passed(0, "hum").time_up().steal(0)) == {
        "best-thief": ((CAT, DAN), 100, None)
    }


def test_someone_who_has_left_is_not_among_the_thieves():
    table = Table().start().passed(0, "hum").time_up().steal(0)
    table.state = msgspec.structs.replace(table.state, absent=frozenset({DAN}))
    assert won(table) == {"best-thief": ((CAT,), 100, None)}


def test_everyone_but_the_host_has_one_vote_a_turn():
    table = Table().start(ANN).guessed(0, "mime").guessed(1, "clay")
    assert table.refusal(BEN, c.VoteForPiece, 0) == "not-now"
    table.review()
    for voter, card in ((BEN, 0), (CAT, 0), (DAN, 1), (DAN, 1), (CAT, 1)):
        table.do(voter, c.VoteForPiece, card)
    assert [slot.votes for slot in table.view(ONLOOKER).slots[:2]] == [(BEN,), (DAN, CAT)]
    assert table.refusal(ANN, c.VoteForPiece, 0) == "not-voting"
    assert table.refusal(BEN, c.VoteForPiece, 2) == "not-announced"
    assert won(table)["favourite"] == ((ANN,), 2, "sofa")


def test_those_who_move_play_on_skip_the_reveal_for_all():
    table = Table().start(ANN).review()
    assert table.refusal(BEN, c.SkipReveal) == "not-your-turn"
    assert table.do(CAT, c.SkipReveal).view(ONLOOKER).phase.skipped


def test_a_clue_is_timed_only_while_it_is_face_up_and_a_foul_loses_its_awards():
    table = Table().start(ANN).look(0)
    for wait, kind, *arguments in (
        (9_000, c.Announce, 0, "wire"),
        (2_000, c.PassCard, 0),
        (1_000, c.LookAtCard, 1),
        (1_000, c.Announce, 1, "mime"),
        (6_000, c.MarkGuessed, 1),
        (1_000, c.LookAtCard, 0),
        (3_000, c.MarkGuessed, 0),
    ):
        table.now += wait
        table.do(ANN, kind, *arguments)
    assert won(table.review()) == {
        "fastest-guess": ((ANN,), 5_000, "giraffe"),
        "boldest-price": ((ANN,), 150, "giraffe"),
        "best-turn": ((ANN,), 220, None),
    }
    table.do(CAT, c.CorrectCard, 0, "missed", "wire")
    assert won(table)["fastest-guess"] == ((ANN,), 6_000, "sofa")
    assert won(table)["boldest-price"] == ((ANN,), 70, "sofa")


def test_a_game_in_which_nothing_happened_has_no_awards():
    assert won(Table().empty_turns(8)) == {}


def test_the_best_wrong_guesses_are_told_once_the_turn_is_over():
    table = Table(typing=True).start(ANN).look(0, "mime")
    for text in ("cow", "emu", "a tall lamp", "Emu", "?", "?", "**** ****", "ostrich", "giraffe"):
        table.do(BEN, c.MakeGuess, 0, text)
    assert table.view(BEN).slots[0].best_wrong == ()
    best = table.review().view(BEN).slots[0].best_wrong
    assert [guess.text for guess in best] == ["emu", "a tall lamp", "ostrich"]


@pytest.mark.parametrize("accepted", ["okapi", "big giraffe"])
def test_a_guess_that_the_host_accepted_is_never_told_as_wrong(accepted):
    table = Table(typing=True).start(ANN).look(0, "mime")
    for text in (accepted, "emu", accepted.upper()):
        table.do(BEN, c.MakeGuess, 0, text)
    slot = table.do(ANN, c.MarkGuessed, 0, 0).review().view(BEN).slots[0]
    assert [guess.text for guess in slot.best_wrong] == ["emu"]
    assert not slot.guesses[0].close
    assert report(table.state, {ANN: "Ann"}).words[0].wrong_guesses == ("emu",)
