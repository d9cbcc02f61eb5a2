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
from picknight.runtime import audience as module
from picknight.runtime.audience import Audience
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
    audience, screens = Audience(SimpleNamespace(supplies=night.supplies)), {}
    for device in night.room.devices:
        audience.add(screens.setdefault(device, Screen()), device)
    audience.show(night.room)
    return audience, screens


@pytest.mark.parametrize("seed", range(12))
def test_every_screen_holds_the_view_that_it_would_get_afresh(seed):
    random = Random(seed)
    night = Night(random.choice([2, 3, 7]), seed=seed, game="pick-and-pass")
    night.join("Sharer", device=2)
    night.arrive(tv=True)
    audience, screens = watched(night)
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
                audience.heard_of("other", frozenset(random.sample(range(1, 6), 2)), 0)
            elif (device := random.choice(list(room.devices))) in screens:
                audience.discard(screens.pop(device))
            else:
                audience.add(screens.setdefault(device, Screen()), device)
        audience.show(night.room)
        common = room_view(night.room, audience.online, night.supplies.builtin)
        for device in screens.keys() & night.room.devices.keys():
            you, table = night.seen_by(device)
            afresh = {"type": "view", "you": you, "table": table, "room": common}
            assert screens[device].view == json.loads(msgspec.json.encode(afresh))


def test_a_pick_rebuilds_no_room_and_reaches_only_its_own_table(monkeypatch):
    night = Night(8, game="pick-and-pass").start()
    audience, screens = watched(night)
    monkeypatch.delattr(module, "room_view")
    monkeypatch.delattr("picknight.runtime.screens.device_view")
    night.pick(1)
    audience.show(night.room)
    assert [screen.messages for screen in screens.values()] == [2] * 4 + [1] * 4


def test_a_players_text_is_no_part_of_a_stencil():
    night = Night(4, game="pick-and-pass", guest_words=True)
    words = ("100%b", "%(a)s%", '"picked":true')
    night.send(1, c.AddWords(words))
    audience, screens = watched(night.start())
    night.pick(1)
    audience.show(night.room)
    assert screens[1].view["you"]["words"] == list(words)
    assert [seat["picked"] for seat in screens[1].view["table"]["seats"]].count(True) == 1
