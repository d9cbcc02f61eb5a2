"""However little of a view is rebuilt, each socket must end up with the whole, true one."""

import json
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from picknight.engine import Refused
from picknight.room import commands as c
from picknight.room.views import room_view
from picknight.runtime import viewers as module
from picknight.runtime.viewers import Viewers
from tests.games.random_play import take_a_step
from tests.room.night import Night
from tests.room.wild import kinds, wild


class Screen:
    def __init__(self):
        self.view, self.messages = {}, 0

    def send(self, message):
        self.view |= json.loads(message)
        self.messages += 1

    def dismiss(self, refusal, *, retry):
        pass


def watched(night):
    viewers, screens = Viewers(SimpleNamespace(inputs=night.inputs)), {}
    for device in night.room.devices:
        viewers.add(screens.setdefault(device, Screen()), device)
    viewers.show(night.room)
    return viewers, screens


@pytest.mark.parametrize("seed", range(12))
def test_every_screen_holds_the_view_that_it_would_get_afresh(seed):
    random = Random(seed)
    night = Night(random.choice([2, 3, 7]), seed=seed, game="pick-and-pass")
    night.join("Sharer", device=2)
    night.arrive(tv=True)
    viewers, screens = watched(night)
    for _ in range(120):
        room, luck = night.room, random.random()
        with suppress(Refused):
            if not room.running:
                night.start()
            elif luck < 0.75:
                take_a_step(night, random)
            elif luck < 0.9:
                kind = random.choice(kinds(c.MemberCommand | c.OwnerCommand))
                night.send(random.choice(list(room.devices)), wild(kind, random))
            elif luck < 0.95:
                viewers.heard_of("other", frozenset(random.sample(range(1, 6), 2)), 0)
            elif (device := random.choice(list(room.devices))) in screens:
                viewers.discard(screens.pop(device))
            else:
                viewers.add(screens.setdefault(device, Screen()), device)
        viewers.show(night.room)
        common = room_view(night.room, viewers.online, night.inputs.builtin)
        for device in screens.keys() & night.room.devices.keys():
            you, table = night.seen_by(device)
            afresh = {"type": "view", "you": you, "table": table, "room": common}
            assert screens[device].view == json.loads(msgspec.json.encode(afresh))


def test_a_pick_rebuilds_no_room_and_reaches_only_its_own_table(monkeypatch):
    night = Night(8, game="pick-and-pass").start()
    viewers, screens = watched(night)
    monkeypatch.delattr(module, "room_view")
    monkeypatch.delattr("picknight.runtime.screens.device_view")
    night.pick(1)
    viewers.show(night.room)
    assert [screen.messages for screen in screens.values()] == [2] * 4 + [1] * 4


def test_a_players_text_is_no_part_of_a_stencil():
    night = Night(4, game="pick-and-pass", guest_words=True)
    words = ("100%b", "%(a)s%", '"picked":true')
    night.send(1, c.AddWords(words))
    viewers, screens = watched(night.start())
    night.pick(1)
    viewers.show(night.room)
    assert screens[1].view["you"]["words"] == list(words)
    assert [seat["picked"] for seat in screens[1].view["table"]["seats"]].count(True) == 1
