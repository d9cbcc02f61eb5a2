import pytest

from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.lobby.messages import AddWords
from picknight.room import commands as c
from tests.room.night import ANN, BEN, CAT, OWNER, ChangeSettings, Night, cards


def with_words(people, each=3, **settings):
    night = Night(people, guest_words=True, builtin_deck=False, youngest=ANN, **settings)
    for member in night.room.present:
        night.send(member.device, AddWords(tuple(f"{member.name} {n}" for n in range(each))))
    return night


@pytest.mark.parametrize("people", [2, 3, 4, 7])
def test_nobody_guesses_a_word_that_they_wrote(people):
    night = with_words(people).start()
    for _ in range(4):
        night.begin_turn()
        writers = {slot.card.word.split()[0] for slot in night.table().turn.slots}
        assert writers - {"boxed"}
        assert writers.isdisjoint(night.room.members[p].name for p in night.table().guessers)
        night.end_turn()


def test_nor_do_they_guess_it_from_another_deck_or_another_guest():
    night = with_words(4, builtin=cards("boxed", 6))
    night.send(OWNER, ChangeSettings(builtin_deck=True))
    night.send(CAT, AddWords(("BOXED 0", "ann 0")))
    night.start()
    for _ in range(4):
        night.begin_turn(ANN)
        assert {"boxed 0", "ann 0"}.isdisjoint(
            s.card.word.lower() for s in night.table().turn.slots
        )
        night.end_turn()
        night.play_turn()


@pytest.mark.parametrize(("anns", "other"), [("colour", "color"), ("cats", "a cat"), ("6", "six")])
def test_a_word_in_another_spelling_is_still_theirs(anns, other):
    def dealt(writer):
        night = with_words(4, each=0)
        night.send(OWNER, AddWords((anns, "owl", "fox", "hen", "elk")))
        night.send(writer, AddWords((other,)))
        night.start().begin_turn(ANN)
        return night

    assert {anns, other}.isdisjoint(slot.card.word for slot in dealt(CAT).table().turn.slots)

    night = dealt(BEN)
    for card in range(5):
        night.move(ANN, party.LookAtCard, card)
        night.move(ANN, party.Announce, card, "mime")
        night.move(ANN, party.PassCard, card)
    night.wait(150_000)
    steals = {s.steal for s in night.table().turn.slots if s.card.word in (anns, other)}
    assert steals == {None}


def test_a_side_cannot_steal_a_word_that_it_wrote():
    night = with_words(4, each=2)
    night.start().begin_turn(ANN)
    for card in range(5):
        night.move(ANN, party.LookAtCard, card)
        night.move(ANN, party.Announce, card, "mime")
        night.move(ANN, party.PassCard, card)
    night.wait(150_000)
    stealable = {(s.card.word.split()[0], s.steal) for s in night.table().turn.slots}
    assert stealable == {("Ann", "open"), ("Ben", None), ("Dan", None)}


def test_a_guest_sees_their_own_words_and_only_how_many_the_others_added():
    night = with_words(4)
    assert night.seen_by(BEN)[0].words == ("Ben 0", "Ben 1", "Ben 2")
    assert [member.words for member in night.shown().members] == [3] * 4


def test_the_card_count_does_not_tell_a_guest_that_another_added_the_same_word():
    night, counts = with_words(4), set()
    for word in ("Ann 0", "nobody's"):
        night.send(BEN, AddWords((word,)))
        counts.add(night.shown().lobby.cards)
    assert counts == {10}


def test_words_are_tidied_merged_and_limited():
    night = with_words(2)
    night.send(BEN, AddWords(("ice  cream", "", "Ice Cream")))
    assert len(night.seen_by(BEN)[0].words) == 1
    assert night.refusal(BEN, AddWords(tuple("abcdefghijk"))).code == "many-words"
    assert night.refusal(BEN, AddWords(("x" * 101,))).code == "long-word"
    assert Night().refusal(BEN, AddWords(("cat",))).code == "guest-words-off"


def test_a_turn_that_cannot_be_dealt_is_refused():
    night = with_words(2, each=0, builtin=cards("boxed", 5), shortage="top-up")
    night.send(BEN, AddWords(("boxed 0",)))
    night.start().move(OWNER, party.NameHost, ANN)
    assert night.refusal(ANN, c.Play(1, party.TurnTimer(1))).code == "too-few-cards"
