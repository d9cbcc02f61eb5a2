from functools import reduce
from random import Random

import msgspec
import pytest

from picknight.engine import Actor, Refused
from picknight.games.pick_and_pass import record
from picknight.games.pick_and_pass.messages import CardPicked, PickCard
from picknight.games.pick_and_pass.rules import decide, expire
from picknight.games.pick_and_pass.state import AutomaticPick, apply
from picknight.games.pick_and_pass.views import open_view
from tests.bots.play import play

NAMES = dict(enumerate("ABC"))


def picked(state, seat, **actor):
    move = PickCard(state.round, state.hand(seat)[0])
    return reduce(apply, decide(state, Actor(seat, (seat,), **actor), move, 0, Random(0)), state)


def mixed_round():
    state = picked(picked(play(["random"] * 3, 0, rounds=1), 0), 1, stand_in=True)
    return reduce(apply, expire(state, 0, Random(0)), state)


def test_everyone_is_told_and_the_record_keeps_it():
    state = mixed_round()
    told = (AutomaticPick(2, 1, "stand-in"), AutomaticPick(2, 2, "clock"))
    assert open_view(state).automatic == told
    written = msgspec.json.encode(record.write(state, NAMES))
    assert record.replay(msgspec.json.decode(written, type=record.DraftRecord)).automatic == told


def test_a_player_who_comes_back_can_make_the_same_card_their_own():
    state = picked(play(["random"] * 3, 0, rounds=0), 1, stand_in=True)
    assert (state.picked_by(1, 1), picked(state, 1).picked_by(1, 1)) == ("stand-in", "player")


def test_a_game_without_any_is_stored_and_recorded_as_before():
    assert "automatic" not in msgspec.to_builtins(record.write(play(["random"] * 3, 0), NAMES))
    assert msgspec.to_builtins(CardPicked(0, "red-1")).keys() == {"type", "seat", "card"}


@pytest.mark.parametrize("marks", [[(3, 0)], [(0, 0)], [(1, 3)], [(1, -1)], [(1, 0), (1, 0)]])
def test_a_record_may_mark_only_its_own_picks_and_each_once(marks):
    automatic = tuple(AutomaticPick(*where, "clock") for where in marks)
    written = msgspec.structs.replace(record.write(mixed_round(), NAMES), automatic=automatic)
    with pytest.raises(Refused, match="automatic: "):
        record.replay(written)
