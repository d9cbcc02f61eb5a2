import pytest

from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.lobby import partner
from picknight.room.commands import Remove, Start
from tests.room.night import ANN, BEN, CAT, OWNER, Night


@pytest.mark.parametrize(
    ("people", "teams", "sizes", "neutral"),
    [(1, 2, [2], False), (2, 2, [1, 1], True), (3, 2, [2, 2], False), (5, 3, [2, 2, 2], False)],
)
def test_it_makes_up_the_numbers_and_is_shown_as_a_bot(people, teams, sizes, neutral):
    night = Night(people, partner=True, teams=teams).start()
    table = night.table()
    assert [len(side) for side in table.sides] == sizes
    assert (table.neutral == table.partner, table.style.typing) == (neutral, True)
    assert [(m.id, m.name) for m in night.shown().members if m.bot] == [(table.partner, "Pickbot")]
    assert night.reloaded() == night.room


def test_the_wheel_has_only_what_it_can_follow():
    sectors = Night(1, partner=True).start().table().sectors
    assert set(sectors) == {*partner.WORDED, "-100"}


def test_it_says_why_it_cannot_play():
    acted = Night(1, partner=True, activities=("mime", "hum"))
    assert acted.refusal(OWNER, Start(1)).code == "partner-activities"
    unknown = Night(1, partner=True, packs=("standard", "es"))
    assert unknown.refusal(OWNER, Start(1)).code == "partner-pack"


def test_a_team_with_only_the_partner_left_holds_nobody_up_and_cannot_win():
    night = Night(3, partner=True, youngest=ANN, turns=1).start()
    night.send(BEN, Remove(BEN))
    night.begin_turn(ANN)
    night.move(ANN, party.LookAtCard, 0)
    night.move(ANN, party.Announce, 0, "mime")
    night.wait(150_000)
    night.move(CAT, party.MoveOn)
    night.move(CAT, party.EndTurn)
    outcome = night.table().phase.outcome
    assert (outcome.winners, outcome.reason) == ((0,), "other-side-left")
