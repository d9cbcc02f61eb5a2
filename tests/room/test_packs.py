"""Which built-in packs a room deals, and to whom."""

from picknight.room.commands import Join
from tests.room.night import ANN, BEN, GAMES, OWNER, ChangeSettings, Night


def packs_of(words):
    return {word.split()[0] for word in words}


def test_the_chosen_packs_are_mixed():
    night = Night(packs=("junior", "tricky"))
    assert night.shown().lobby.cards == 120
    assert packs_of(night.play_game()) == {"junior", "tricky"}


def test_no_pack_is_the_built_in_deck_switched_off_and_start_waits_for_cards():
    night = Night(packs=())
    assert not night.room.settings.builtin_deck
    assert night.shown().lobby.obstacle.code == "too-few-cards"
    night.send(OWNER, ChangeSettings(packs=("tricky",)))
    assert packs_of(night.start().play_turn()) == {"tricky"}


def test_only_a_junior_host_is_dealt_junior_cards():
    night = Night(youngest=ANN, juniors=(BEN,)).start()
    dealt = [packs_of(night.play_turn()) for _ in range(4)]
    assert [turn.host == BEN for turn in night.table().played] == [False, True, False, False]
    assert dealt == [{"boxed"}, {"junior"}, {"boxed"}, {"boxed"}]


def test_only_the_owners_first_join_sets_an_untouched_rooms_language():
    night = Night(people=0)
    night.send(night.arrive(), Join("Ann", "fr"))
    night.send(night.arrive(), Join("Ben", "de"))
    assert night.reloaded().settings == GAMES.first_settings("fr")
    assert night.room.settings.packs == ("fr",)
