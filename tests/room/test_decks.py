from collections import Counter

from picknight.games.pick_n_choose.lobby.messages import UseDeck
from picknight.room import commands as c
from tests.room.night import ANN, BEN, CAT, DAN, OWNER, Night, bare, cards


def with_decks(decks, **settings):
    night = Night(decks=decks, **settings)
    for id in decks:
        night.send(OWNER, UseDeck(id))
    return night


def stems(words):
    return Counter(word.split()[0] for word in words)


def test_nine_games_keep_the_teams_and_repeat_no_word_even_across_restarts():
    night = Night(builtin=cards("boxed", 384), youngest=BEN, team_names=("Bees", "Ants"))
    words, settings = [], night.room.settings
    for _ in range(9):
        words += night.play_game()
        assert night.table().sides == ((BEN, DAN), (ANN, CAT))
        night.room = night.reloaded()
    assert len(set(words)) == len(words) == 360
    assert night.room.settings == settings
    assert len({*words, *night.play_game()[:24]}) == 384


def test_a_short_deck_is_shown_as_short_and_reshuffled_once_it_is_used_up():
    night = with_decks({"family": bare("family", 12)}, builtin_deck=False)
    lobby = night.shown().lobby
    assert (lobby.cards, lobby.cards_a_game) == (12, 40)
    words = night.play_game()
    assert len(set(words[:12])) == 12
    assert all(len(set(words[first : first + 5])) == 5 for first in range(0, 40, 5))
    assert stems(words) == {"family": 40}


def test_a_short_deck_is_topped_up_before_any_word_repeats():
    night = with_decks({"family": bare("family", 12)}, builtin_deck=False, shortage="top-up")
    words = night.play_game()
    assert len(set(words)) == 40
    assert stems(words[:12]) == {"family": 12}


def test_a_word_added_to_a_much_played_deck_does_not_come_up_every_turn():
    night = with_decks({"family": bare("family", 12)}, builtin_deck=False)
    night.play_game()
    night.inputs.loaded["pick-n-choose"].decks["family"] = ("Family", bare("family", 13))
    night.send(OWNER, UseDeck("family"))
    assert night.play_game()[:10].count("family 12") == 1


def test_mixed_decks_take_about_equal_shares_whatever_their_size():
    night = with_decks({"family": bare("family", 40)}, builtin=cards("boxed", 384))
    assert 12 <= stems(night.play_game())["family"] <= 28


def test_a_word_in_two_decks_is_one_card():
    decks = {"one": bare("word", 10), "two": bare("WORD", 10)}
    words = with_decks(decks, builtin_deck=False).play_game()
    assert len({word.lower() for word in words[:10]}) == 10


def test_a_game_needs_five_cards_that_can_be_played():
    night = with_decks({"family": bare("family", 12)}, builtin_deck=False, activities=("question",))
    assert night.refusal(OWNER, c.Start(1)).code == "too-few-cards"


def test_the_wheel_leaves_out_what_is_off_or_not_in_the_deck():
    activities = ("mime", "question")
    night = with_decks({"family": bare("family", 12)}, builtin_deck=False, activities=activities)
    assert Counter(night.start().table().sectors) == {"mime": 1, "-100": 3}


def test_a_deck_that_was_not_supplied_is_refused():
    assert Night().refusal(OWNER, UseDeck("someone-elses")).code == "no-such-deck"
