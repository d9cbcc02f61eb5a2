"""A room without a server: devices send commands, and a clock moves when it is told to."""

from functools import cache, reduce
from random import Random

import pytest

from picknight.engine import Actor, Refused
from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.lobby.room_cards import LoadedCards
from picknight.games.pick_n_choose.packs import PACKS
from picknight.games.pick_n_choose.state import Stealing
from picknight.room import commands as c
from picknight.room import membership, playing
from picknight.room.applying import apply, unopened
from picknight.room.deciding import decide
from picknight.room.events import RoomOpened
from picknight.room.inputs import Inputs
from picknight.room.views import device_view, room_view
from picknight.runtime import rows
from tests.example import GAMES

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
ANN, BEN, CAT, DAN, EVE, FAY = range(1, 7)
OWNER = 1
ChangeSettings = GAMES.complete(c.ChangeSettings)


def inputs_with(builtin, decks=None, seed=0):
    packs = {id: cards(id, 60) for id in PACKS} | {"standard": builtin}
    return Inputs(Random(seed), {"pick-n-choose": LoadedCards(packs, decks or {})})


@cache
def cards(stem, count):
    """Cards that offer all nine activities."""
    points = {**DEFAULT_POINTS, "question": 30}
    return tuple(Card(f"{stem} {n}", points, f"Which is number {n}?") for n in range(count))


def bare(stem, count):
    return tuple(Card(f"{stem} {n}", DEFAULT_POINTS) for n in range(count))


class Night:
    """Guests join in order on their own phones, so Ann is player 1 on device 1, and the owner.

    They are dealt to the teams in turn: Ann, Cat and Eve are the Owls.
    """

    def __init__(self, people=4, *, seed=0, builtin=None, decks=None, **settings):
        self.room, self.log, self.now = unopened(GAMES), [], 1_000_000
        kept = {id: (id.title(), deck) for id, deck in (decks or {}).items()}
        self.inputs = inputs_with(builtin or cards("boxed", 60), kept, seed)
        self.store([RoomOpened("KMRT", GAMES.default_settings)])
        for number in range(people):
            self.join(NAMES[number] if number < len(NAMES) else f"Pupil {number + 1}")
        if settings:
            self.send(OWNER, ChangeSettings(**settings))

    def store(self, events):
        self.log += events
        self.room = reduce(apply, events, self.room)
        return events

    def reloaded(self):
        """The room as a restart would read it."""
        return reduce(apply, rows.decode(GAMES, rows.encode(self.log)), unopened(GAMES))

    def arrive(self, *, tv=False):
        self.store(membership.arrive(self.room, f"key {self.room.last_device + 1}", tv=tv))
        return self.room.last_device

    def join(self, name, device=None):
        self.send(device or self.arrive(), c.Join(name))
        return self.room.last_player

    def send(self, device, command):
        return self.store(decide(self.room, device, command, self.now, self.inputs))

    def refusal(self, device, command):
        with pytest.raises(Refused) as caught:
            self.send(device, command)
        return caught.value

    def wait(self, millis):
        self.now += millis
        self.store(playing.expire(self.room, self.now, self.inputs))

    def start(self):
        self.send(self.room.owner, c.Start(self.room.last_game + 1))
        return self

    def table(self, number=0):
        return self.room.match.tables[number]

    def seen_by(self, device):
        """The device's own part, and its table."""
        return device_view(self.room, self.room.devices[device])

    def shown(self):
        return room_view(self.room, self.room.devices, self.inputs)

    def names(self):
        return [member.name for member in self.shown().members]

    def play(self, player, move):
        return self.send(self.room.members[player].device, c.Play(self.room.last_game, move))

    def move(self, player, kind, *arguments):
        return self.play(player, kind(self.table().turn.number, *arguments))

    def pick(self, player):
        """Keep the first card of the hand."""
        _, view = self.seen_by(self.room.members[player].device)
        return self.play(player, PickCard(view.round, view.hand[0]))

    def move_bots(self):
        while due := playing.bots_to_move(self.room):
            number, player, _ = due[0]
            match, actor = self.room.match, Actor.alone(player)
            view = match.rules.view(self.table(number), actor)
            command = c.Play(match.number, match.game.bots.quick_move(view, self.inputs.random))
            self.store(playing.play(self.room, actor, command, self.now, self.inputs))

    def begin_turn(self, host=None):
        host = host or self.seen_by(OWNER)[1].phase.suggested
        self.move(OWNER, party.NameHost, host)
        self.move(host, party.TurnTimer)
        return host

    def end_turn(self):
        self.wait(150_000)
        if isinstance(self.table().phase, Stealing):
            self.move(OWNER, party.CloseSteals)
        self.move(OWNER, party.MoveOn)

    def play_turn(self, *, scoring=False):
        """One turn, and the words that were dealt in it."""
        host = self.begin_turn()
        words = [slot.card.word for slot in self.table().turn.slots]
        if scoring:
            self.move(host, party.LookAtCard, 0)
            self.move(host, party.Announce, 0, "mime")
            self.move(host, party.MarkGuessed, 0)
        self.end_turn()
        return words

    def play_game(self):
        """A whole Pick 'N' Choose with no tie, and the words that were dealt in it."""
        words = self.start().play_turn(scoring=True)
        while self.room.running:
            words += self.play_turn()
        return words
