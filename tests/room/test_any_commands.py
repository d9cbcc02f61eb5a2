"""Anything, from anyone, at any time: the room refuses or stays sound."""

from contextlib import suppress
from random import Random

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from picknight import records
from picknight.engine import Refused
from picknight.room import commands as c
from picknight.room import finished, names, ownership, playing
from picknight.room.stage import stage, turn_surfaces
from tests.example import GAMES
from tests.games.pick_n_choose.conformance import FAMILY
from tests.games.random_play import take_a_step
from tests.room.night import Night
from tests.room.wild import kinds, wild

randoms = st.integers(0, 2**32).map(Random)


class AnyNight(RuleBasedStateMachine):
    night = None

    @initialize(people=st.integers(1, 7), game=st.sampled_from([game.id for game in GAMES]))
    def open(self, people, game):
        self.night = Night(people, game=game, guest_words=True, decks={"family": FAMILY})

    @rule(random=randoms)
    def send_anything(self, random):
        for _ in range(12):
            room, kind = self.night.room, random.choice(kinds(GAMES.complete(c.RoomCommand)))
            likely = {} if issubclass(kind, c.ChangeSettings) else {"game": room.last_game}
            sender = random.choice([room.owner, random.randint(1, room.last_device + 1)])
            with suppress(Refused):
                self.night.send(sender, wild(kind, random, **likely))
            self.seats_and_names_are_sound()

    @rule(random=randoms)
    def play_on(self, random):
        night = self.night
        with suppress(Refused):
            night.send(night.room.owner, c.Resume()) if night.room.running else night.start()
        for _ in range(30):
            if night.room.running:
                take_a_step(night, random)

    @rule(tv=st.booleans())
    def arrive(self, tv):
        with suppress(Refused):
            self.night.arrive(tv=tv)

    @rule(online=st.sets(st.integers(1, 8)))
    def lose_the_owner(self, online):
        self.night.store(ownership.owner_vanished(self.night.room, online))

    @invariant()
    def seats_and_names_are_sound(self):
        room = self.night.room
        assert room.owner in room.devices
        assert set(room.keys.values()) == room.devices.keys()
        seats = [(seat, d.number) for d in room.devices.values() for seat in d.seats]
        assert sorted(seats) == [(member.id, member.device) for member in room.present]
        for device in room.devices.values():
            assert device.uncovered in (None, *device.seats)
            assert not (device.tv and device.seats)
        shown = self.night.names()
        assert len(set(map(names.look, shown))) == len(shown)
        assert room.running or not room.paused

    @invariant()
    def every_screen_can_be_sent(self):
        room = self.night.room
        views = [self.night.shown(), *map(self.night.seen_by, room.devices)]
        msgspec.json.encode([views, stage(room), turn_surfaces(room), playing.deadline(room)])

    @invariant()
    def a_draft_waits_only_on_someone_who_can_pick(self):
        room = self.night.room
        if (match := room.running) and match.game.id == "pick-and-pass":
            waiting = {player for t in match.tables for player in match.rules.waiting_on(t)}
            assert waiting
            assert waiting <= {*match.bots, *(member.id for member in room.present)}

    def teardown(self):
        if self.night is None:
            return
        room = self.night.room
        assert self.night.reloaded() == room
        for match in filter(None, (*room.past, room.match)):
            for number, table in enumerate(match.tables):
                if outcome := match.rules.outcome(table):
                    record = finished.record(room, match.number, number)
                    assert (
                        records.replay(GAMES, msgspec.json.encode(record)).scores == outcome.scores
                    )


TestAnyNight = AnyNight.TestCase
TestAnyNight.settings = settings(max_examples=40, stateful_step_count=40)
