from collections import Counter
from random import Random

from msgspec.structs import replace

from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.cards import ACTIVITIES
from picknight.games.pick_n_choose.dealer import Dealer
from picknight.games.pick_n_choose.events import AbsenceMarked
from picknight.games.pick_n_choose.wheel import sectors, spinnable
from tests.games.pick_n_choose.table import (
    ANN,
    BEN,
    CARDS,
    CAT,
    DAN,
    EVE,
    OWNER,
    Table,
)


def spun(sector):
    table = Table().do(ANN, c.NameHost, ANN)
    table.sector = sector
    return table.do(ANN, c.SpinWheel)


def test_the_wheel_has_nine_activities_and_three_penalties():
    assert Counter(sectors(ACTIVITIES)) == {**dict.fromkeys(ACTIVITIES, 1), "-100": 3}


def test_the_twelve_sectors_are_equally_likely():
    dealer, wheel = Dealer(Random(0), [], [], {}), sectors(ACTIVITIES)
    stops = Counter(dealer.spin(wheel) for _ in range(12_000))
    assert all(880 < stops[stop] < 1_120 for stop in range(12))


def test_the_host_spins_at_most_once_after_being_named_and_before_the_deal():
    assert Table().refusal(ANN, c.SpinWheel) == "not-now"
    assert Table().do(ANN, c.NameHost, ANN).refusal(BEN, c.SpinWheel) == "not-the-host"
    assert spun("-100").refusal(ANN, c.SpinWheel) == "not-now"
    assert Table().start().refusal(ANN, c.SpinWheel) == "not-now"


def test_a_team_cannot_choose_its_host_after_seeing_the_wheel():
    assert spun("mime").refusal(BEN, c.NameHost, BEN) == "wheel-spun"


def test_a_host_who_spins_and_leaves_is_replaced_and_the_spin_stands():
    table = Table(((ANN, BEN, EVE), (CAT, DAN))).do(ANN, c.NameHost, ANN)
    table.sector = "mime"
    table.do(ANN, c.SpinWheel).happen(AbsenceMarked(ANN, absent=True))
    assert table.do(BEN, c.NameHost, BEN).do(BEN, c.TurnTimer).guessed(0).scores == (140, 0)


def test_looking_announces_the_activity_and_points_are_doubled():
    table = Table().start(wheel="clay").guessed(0).look(1)
    assert table.scores == (280, 0)
    assert table.refusal(ANN, c.Announce, 1, "mime") == "activity-locked"


def test_no_second_word_follows_under_the_wheel():
    table = Table().start(wheel="one-word").look(0)
    assert table.refusal(ANN, c.AddSecondWord, 0) == "no-second-word"


def test_minus_100_costs_at_once_and_may_go_below_zero():
    assert spun("-100").scores == (-100, 0)


def test_after_minus_100_the_turn_is_normal():
    table = Table().start(wheel="-100").guessed(0, "drawing").look(1, "one-word")
    assert table.do(ANN, c.AddSecondWord, 1).do(ANN, c.MarkGuessed, 1).scores == (-50, 0)


def test_doubling_lasts_one_turn():
    table = Table().start(wheel="mime").review().do(OWNER, c.MoveOn)
    assert table.turn("mime").turn("mime").scores == (70, 70)


def test_only_cards_that_offer_the_activity_are_dealt():
    table = Table(cards=(replace(CARDS[0], word="bare", points={"mime": 70}), *CARDS))
    assert tuple(slot.card for slot in table.start(wheel="question").state.turn.slots) == CARDS


def test_an_activity_has_no_sector_if_it_is_off_or_on_fewer_than_five_cards():
    cards = (*CARDS[:4], replace(CARDS[4], points={"mime": 70, "clay": 90}))
    assert spinnable(cards, ("mime", "hum")) == ["mime"]
    assert Counter(sectors(["mime"])) == {"mime": 1, "-100": 3}
