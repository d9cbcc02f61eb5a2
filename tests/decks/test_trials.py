from msgspec.structs import replace

from picknight.games.pick_n_choose import commands as c
from picknight.games.pick_n_choose.decks.trials import Trial, Try, trials_of
from tests.games.pick_n_choose.table import CARDS, OWNER, Table

KEPT = tuple(replace(card, deck="ours") for card in CARDS)


def after(table, seconds):
    table.now += seconds * 1000
    return table


def trials(table):
    return trials_of(table.review().state.turn)["ours"].trials


def test_time_counts_from_the_announcement_and_only_while_the_card_is_face_up():
    table = Table(cards=KEPT).start().look(0)
    after(table, 4).do(table.host, c.Announce, 0, "mime")
    after(table, 10).do(table.host, c.PassCard, 0)
    after(table, 3).look(1, "hum")
    after(table, 20).do(table.host, c.PassCard, 1)
    after(table, 1).look(0)
    after(table, 7).do(table.host, c.MarkGuessed, 0)
    table.passed(2)
    after(table, 5).look(3, "clay").time_up().steal(1)
    assert trials(table) == (
        Trial("giraffe", False, (Try("mime", "guessed", 17_000),)),
        Trial("sofa", True, (Try("hum", "stolen", 20_000),)),
        Trial("ice cream", True, ()),
        Trial("teacher", False, (Try("clay", "missed", 100_000),)),
    )


def test_a_second_word_is_a_miss_for_one_word():
    table = Table(cards=KEPT).start().look(0, "one-word")
    after(table, 8).do(table.host, c.AddSecondWord, 0)
    after(table, 2).do(table.host, c.MarkGuessed, 0)
    assert trials(table)[0].tries == (
        Try("one-word", "missed", 8_000),
        Try("two-words", "guessed", 10_000),
    )


def test_corrections_count():
    table = (
        Table(cards=KEPT).start().guessed(0, "mime").guessed(1, "hum").passed(2, "clay").review()
    )
    table.do(OWNER, c.CorrectCard, 0, "missed", "mime")
    table.do(OWNER, c.CorrectCard, 1, "guessed", "clown")
    table.do(OWNER, c.CorrectCard, 2, "guessed", "clay")
    assert [(t.passed, t.tries[0].activity, t.tries[0].result) for t in trials(table)] == [
        (False, "mime", "missed"),
        (False, "clown", "guessed"),
        (False, "clay", "guessed"),
    ]


def test_each_deck_gets_its_own_cards_and_guests_words_are_not_recorded():
    cards = (KEPT[0], replace(CARDS[1], deck="builtin"), *CARDS[2:])
    table = Table(cards=cards).start().passed(0).passed(1).passed(2).review()
    found = trials_of(table.state.turn)
    assert {deck: [t.word for t in turn.trials] for deck, turn in found.items()} == {
        "ours": ["giraffe"],
        "builtin": ["sofa"],
    }
