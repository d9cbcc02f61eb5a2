"""Players who do anything that their screens offer, in every shape of every game."""

from functools import cache
from importlib import import_module
from random import Random

from msgspec.structs import replace

from picknight.room import commands as c
from picknight.room import playing
from picknight.room.views import device_view
from tests.example import GAMES
from tests.games.pick_n_choose.conformance import FAMILY
from tests.games.subject import Subject
from tests.room.night import OWNER, ChangeSettings, Night


def _subject(game):
    """From `conformance.py`, in the game's folder under `tests`."""
    package = type(game).__module__.rpartition(".")[0].replace("picknight.", "tests.", 1)
    module = import_module(f"{package}.conformance")
    [kind] = [kind for kind in Subject.__subclasses__() if kind.__module__ == module.__name__]
    return kind()


SUBJECTS = {game.id: _subject(game) for game in GAMES}
SHAPES = {name: (id, shape) for id, each in SUBJECTS.items() for name, shape in each.shapes.items()}
assert len(SHAPES) == sum(len(each.shapes) for each in SUBJECTS.values()), "two shapes share a name"


def subject(room):
    return SUBJECTS[room.match.game.id]


def twin(room, viewer):
    """A room that differs in everything that the viewer cannot know."""
    keys = {f"other {key}": device for key, device in room.keys.items()}
    lobbies = {id: SUBJECTS[id].lobby_twin(kept, viewer) for id, kept in room.lobbies.items()}
    room = replace(room, keys=keys, lobbies=lobbies)
    if room.match is None:
        return room
    tables = tuple(subject(room).twin(table, viewer) for table in room.match.tables)
    return replace(room, match=replace(room.match, tables=tables))


def screens(room):
    """Each device as it is, and each shared one covered and uncovered in every way."""
    for device in room.devices.values():
        covers = (None, *device.seats) if len(device.seats) > 1 else (device.uncovered,)
        for seat in covers:
            looking = replace(device, uncovered=seat)
            yield replace(room, devices={**room.devices, device.number: looking}), looking


def offered(room, device):
    view = device_view(room, device)[1]
    return subject(room).offered(view) if view else []


def filled_in(move, room, random):
    return subject(room).filled_in(move, room.match.tables[0], random)


def take_a_step(night, random):
    """A move from some screen, the bots' picks, or the rest of the time on the clock."""
    night.wait(random.randrange(3_000))
    if (due := playing.deadline(night.room)) and random.random() < 0.08:
        night.wait(due - night.now)
        return
    night.move_bots()
    candidates = list(screens(night.room)) if night.room.running else []
    random.shuffle(candidates)
    for room, device in candidates:
        if moves := offered(room, device):
            kinds = list(dict.fromkeys(map(type, moves)))
            weights = [subject(room).weight(kind) for kind in kinds]
            if random.random() > sum(weights):
                continue
            [kind] = random.choices(kinds, weights)
            move = filled_in(random.choice([m for m in moves if type(m) is kind]), room, random)
            if len(device.seats) > 1:
                night.send(device.number, c.Uncover(device.uncovered))
            night.send(device.number, c.Play(room.last_game, move))
            return


def in_the_lobby(name):
    game, shape = SHAPES[name]
    night = Night(0, seed=name, decks={"family": FAMILY})
    for seats in shape.phones:
        phone = night.arrive()
        for _ in range(seats):
            night.join(f"Guest {night.room.last_player + 1}", phone)
    night.arrive(tv=True)
    night.arrive()
    night.send(OWNER, ChangeSettings(game=game, **shape.settings))
    SUBJECTS[game].prepare(night)
    return night


@cache
def played(name):
    """A finished night of that shape, and the room and the time after each step."""
    night, random, (_, shape) = in_the_lobby(name), Random(name), SHAPES[name]
    steps = [(night.room, night.now)]
    night.start()
    for number in range(shape.late):
        night.join(f"Late {number}")
    while night.room.running and len(steps) < 2_000:
        steps.append((night.room, night.now))
        take_a_step(night, random)
    return night, [*steps, (night.room, night.now)]
