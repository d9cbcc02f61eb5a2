from itertools import product

from picknight.engine import Refused
from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.events import AbsenceMarked
from picknight.games.pick_n_choose.setup import check_sides
from tests.games.pick_n_choose.table import (
    ANN,
    BEN,
    CAT,
    DAN,
    EVE,
    FAY,
    OWNER,
    Table,
)


def sides_of(*sizes):
    return tuple(tuple(range(10 * side, 10 * side + size)) for side, size in enumerate(sizes))


def test_the_only_shapes_are_a_pair_two_rivals_and_two_teams_within_one():
    def allowed(sizes, neutral):
        try:
            check_sides(sides_of(*sizes), neutral, ["Owls", "Foxes", "Bees"][: len(sizes)], 2)
        except Refused:
            return False
        return True

    shapes = [sizes for sides in range(4) for sizes in product(range(5), repeat=sides)]
    teams = [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4)]
    assert [sizes for sizes in shapes if allowed(sizes, None)] == [(2,), *teams]
    assert [sizes for sizes in shapes if allowed(sizes, 99)] == [(1, 1)]


def test_any_team_member_may_be_host_even_twice_running():
    table = Table().start(BEN).review().do(OWNER, c.MoveOn).turn()
    assert table.start(BEN).host == BEN


def test_whoever_has_hosted_least_is_suggested():
    table = Table(((ANN, BEN, EVE), (CAT, DAN))).empty_turns(7)
    assert [turn.host for turn in table.state.played] == [ANN, CAT, BEN, DAN, EVE, CAT, ANN]


def test_a_side_names_one_of_its_own():
    table = Table()
    assert table.refusal(ANN, c.NameHost, CAT) == "wrong-side"
    assert table.refusal(CAT, c.NameHost, ANN) == "not-your-turn"
    assert table.do(BEN, c.NameHost, ANN).host == ANN


def test_someone_who_has_stepped_out_is_not_host():
    table = Table()
    table.happen(AbsenceMarked(ANN, absent=True))
    assert table.view(BEN).phase.suggested == BEN
    assert table.refusal(BEN, c.NameHost, ANN) == "host-away"


def test_latecomers_join_between_turns_and_keep_the_teams_level():
    table = Table().start()
    assert table.refusal(EVE, c.JoinSide, EVE, 0) == "not-now"
    table.review().do(EVE, c.JoinSide, EVE, 0)
    assert table.refusal(FAY, c.JoinSide, FAY, 0) == "side-full"
    assert table.refusal(EVE, c.JoinSide, EVE, 1) == "not-a-latecomer"
    assert table.do(FAY, c.JoinSide, FAY, 1).state.sides == ((ANN, BEN, EVE), (CAT, DAN, FAY))
