"""However little of a view is rebuilt, each socket must end up with the whole, true one."""

import json
from contextlib import suppress
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import Mock

import pytest
from msgspec import UNSET, UnsetType

from picknight.engine import Refused, Value
from picknight.games.pick_n_choose import commands as party
from picknight.room import commands as c
from picknight.room.views import device_view, room_view
from picknight.runtime.screens import Part, Screen, ViewParts
from picknight.runtime.viewers import Viewers
from tests.games.random_play import SHAPES, played, take_a_step, twin
from tests.harness import updated
from tests.room.night import Night
from tests.room.wild import kinds, wild


class Client:
    def __init__(self, patches=True):
        self.screen, self.view, self.heard, self.offered = Screen(), {}, [], 0
        self.screen.patches = patches

    def show(self, view):
        self.offered += 1
        if message := self.screen.update(view):
            self.heard.append(message)
            self.view = updated(self.view, json.loads(message))

    def dismiss(self, refusal, *, retry):
        pass


def watched(night, patches=True):
    viewers, clients = Viewers(SimpleNamespace(inputs=night.inputs)), {}
    for device in night.room.devices:
        viewers.add(clients.setdefault(device, Client(patches)), device)
    viewers.show(night.room)
    return viewers, clients


def afresh(night, room, device, online=()):
    parts = (
        *device_view(room, room.devices[device]),
        room_view(room, online, night.inputs),
    )
    return ViewParts(*map(Part, parts))


def assert_holds(client, view):
    """As text, since Python takes `true` for 1."""
    whole = {name: json.loads(bytes(part.json)) for name, part in view._asdict().items()}
    assert json.dumps(client.view, sort_keys=True) == json.dumps(whole, sort_keys=True)


@pytest.mark.parametrize("seed", range(12))
def test_every_screen_holds_the_view_that_it_would_get_afresh(seed):
    random = Random(seed)
    night = Night(random.choice([2, 3, 7]), seed=seed, game="pick-and-pass")
    night.join("Sharer", device=2)
    night.arrive(tv=True)
    viewers, screens = watched(night, patches=seed % 2)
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
                viewers.add(screens.setdefault(device, Client()), device)
        viewers.show(night.room)
        for device in screens.keys() & night.room.devices.keys():
            assert_holds(screens[device], afresh(night, night.room, device, viewers.online))


@pytest.mark.parametrize("shape", SHAPES)
def test_patches_give_the_whole_view_and_no_secret_however_many_views_are_skipped(shape):
    (night, steps), random = played(shape), Random(shape)
    for device in random.sample(list(steps[0][0].devices), 2):
        client, other = Client(), Client()
        for room, _ in steps[:150]:
            if random.random() < 0.6:
                client.show(view := afresh(night, room, device))
                assert_holds(client, view)
                other.show(afresh(night, twin(room, room.actor(room.devices[device])), device))
        assert client.heard == other.heard
        assert any(json.loads(message)["type"] == "patch" for message in client.heard)


@pytest.mark.parametrize("shape", SHAPES)
def test_no_screen_is_given_a_part_that_is_stale_or_another_screens(shape):
    night, steps = played(shape)
    viewers, shown = Viewers(SimpleNamespace(inputs=night.inputs)), {}
    for device in night.room.devices:
        viewers.add(Mock(show=partial(shown.__setitem__, device)), device)
    for room, _ in steps[1:60]:
        viewers.show(room)
        for device, view in shown.items():
            fresh = afresh(night, room, device, viewers.online)
            assert [part.json for part in view] == [part.json for part in fresh]


class Sparse(Value, frozen=True, omit_defaults=True):
    number: int = 0


class Sample(Value, frozen=True, rename="camel"):
    some_parts: tuple[Any, ...]
    optional: int | UnsetType = UNSET


def sample(random, depth=3):
    parts = (sample(random, depth - 1) for _ in range(random.randrange(3) if depth else 0))
    whole = Sample(tuple(parts), random.choice([UNSET, 1, 2]))
    return random.choice([whole] * 6 + [None, Sparse(), Sparse(1), {"a/b": random.randrange(2)}])


def test_patches_follow_fields_that_are_renamed_or_left_out():
    client, random, same = Client(), Random(1), Part("long enough for patches to be shorter" * 50)
    for _ in range(500):
        client.show(view := ViewParts(same, Part(sample(random)), same))
        assert_holds(client, view)


def test_a_move_builds_views_only_for_its_own_table():
    night = Night(8, game="pick-and-pass").start()
    viewers, clients = watched(night)
    night.pick(1)
    viewers.show(night.room)
    assert [client.offered for client in clients.values()] == [2] * 4 + [1] * 4


def test_a_guess_in_a_game_of_fifty_is_one_small_patch_even_as_old_guesses_drop_out():
    night = Night(50, place="apart", activities=("drawing",)).start()
    host = night.seen_by(1)[1].phase.suggested
    for move in (
        party.NameHost(1, host),
        party.TurnTimer(1),
        party.LookAtCard(1, 0),
        party.Announce(1, 0, "drawing"),
    ):
        night.send(host, c.Play(1, move))
    viewers, clients = watched(night)
    guessers = night.seen_by(1)[1].guessers
    for number in range(40):
        guess = party.MakeGuess(1, 0, f"wrong guess {number}")
        night.send(guessers[number % len(guessers)], c.Play(1, guess))
        viewers.show(night.room)
    for client in clients.values():
        assert len(client.heard) == 41 and max(map(len, client.heard[1:])) <= 220
