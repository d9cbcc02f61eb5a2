"""What every game must do, in every shape, as its players meet it: through a room."""

from collections import Counter
from functools import reduce
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from picknight import records
from picknight.engine import Refused
from picknight.games import pick_n_choose
from picknight.games.pick_and_pass import messages as draft
from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose import events as party_events
from picknight.games.pick_n_choose.state import Party
from picknight.room import finished
from picknight.room.applying import UNOPENED, apply
from picknight.room.commands import Play
from picknight.room.deciding import decide
from picknight.room.events import Played, RoomEvent
from picknight.room.inputs import Inputs
from picknight.room.views import device_view, room_view
from tests.games.random_play import SHAPES, filled_in, offered, played, screens
from tests.games.secrets import decoys, twin
from tests.room.night import cards
from tests.room.wild import kinds, wild

every_shape = pytest.mark.parametrize("shape", SHAPES)
BOXED = cards("boxed", 8)
MOVES = (*kinds(party.Move), *kinds(draft.Move))


def moments(shape, count):
    """Every screen, at about that many steps of the game."""
    steps = played(shape)[1]
    for room, now in (*steps[: -1 : max(1, len(steps) // count)], steps[-1]):
        for looked_at, device in screens(room):
            yield looked_at, device, now


def answer(room, device, move, now):
    command = Play(room.last_game, move)
    try:
        return decide(room, device.number, command, now, Inputs(Random(0), BOXED))
    except Refused as refusal:
        return refusal


def wild_moves(room, random):
    table = room.match.tables[0]
    if not isinstance(table, Party):
        return [wild(kind, random, round=table.round) for kind in (*MOVES[-3:], *MOVES[-1:] * 4)]
    face_up = getattr(table.phase, "face_up", None)
    card = {"card": face_up} if face_up is not None and random.random() < 0.6 else {}
    return [wild(kind, random, turn=table.turn.number, **card) for kind in MOVES]


def as_offered(move):
    """Without the parts that the player fills in."""
    blanks = {"text": "", "insist": False, "number": None}
    return replace(move, **{k: v for k, v in blanks.items() if getattr(move, k, None) is not None})


def everything_sent(room, device, builtin):
    return msgspec.json.encode([room_view(room, room.devices, builtin), device_view(room, device)])


def leaks(shape, count):
    for room, device, _ in moments(shape, count):
        other = twin(room, room.actor(device))
        if everything_sent(room, device, BOXED) != everything_sent(other, device, decoys(8)):
            yield room.actor(device), room.match and room.match.tables


@every_shape
def test_random_play_ends(shape):
    assert played(shape)[0].room.match.over


def test_random_play_reaches_every_kind_of_event_and_verdict():
    events = [e.event for shape in SHAPES for e in played(shape)[0].log if isinstance(e, Played)]
    unreached = {*kinds(party_events.Event), *kinds(draft.Event)} - set(map(type, events))
    assert unreached == {party_events.AbsenceMarked}
    verdicts = Counter(e.verdict for e in events if isinstance(e, party_events.GuessMade))
    assert verdicts.keys() == {"right", "close", "wrong"}


@every_shape
def test_every_offer_is_accepted(shape):
    random, tried = Random(0), 0
    for room, device, now in moments(shape, 100):
        for move in offered(room, device):
            result = answer(room, device, filled_in(move, room, random), now)
            assert not isinstance(result, Refused), (move, result)
            tried += 1
    assert tried


@every_shape
def test_what_was_not_offered_is_refused_or_changes_nothing(shape):
    random = Random(0)
    for room, device, now in moments(shape, 100):
        offers = offered(room, device)
        for move in wild_moves(room, random) if room.match else ():
            result = answer(room, device, move, now)
            if not device.seats:
                assert isinstance(result, Refused), move
            elif as_offered(move) not in offers:
                assert isinstance(result, Refused) or result == [], move


@every_shape
def test_the_stored_events_give_the_live_state(shape):
    night, _ = played(shape)
    stored = msgspec.json.decode(msgspec.json.encode(night.log), type=list[RoomEvent])
    assert reduce(apply, stored, UNOPENED) == night.room


@every_shape
def test_the_downloaded_record_replays_to_the_same_result(shape):
    room = played(shape)[0].room
    for number, table in enumerate(room.match.tables):
        file = msgspec.json.encode(finished.record(room, 1, number))
        replayed, outcome = (
            records.replay(records.read_record(file)),
            room.match.rules.outcome(table),
        )
        assert replayed.finished
        assert (replayed.scores, replayed.winners) == (outcome.scores, outcome.winners)


@every_shape
def test_no_screen_depends_on_what_its_viewer_cannot_know(shape):
    assert next(leaks(shape, 1_000), None) is None


@every_shape
def test_no_refusal_depends_on_what_its_sender_cannot_know(shape):
    def said(result):
        return isinstance(result, Refused) and (result.code, result.message, result.details)

    random = Random(1)
    for room, device, now in moments(shape, 60):
        other = twin(room, room.actor(device))
        for move in wild_moves(room, random) if room.match else ():
            assert said(answer(room, device, move, now)) == said(answer(other, device, move, now))


def test_a_planted_leak_is_noticed(monkeypatch):
    honest = pick_n_choose.view

    def leaky(state, viewer):
        lengths = sum(len(slot.card.word) for slot in state.turn.slots)
        return replace(honest(state, viewer), target=lengths)

    played("two players")
    monkeypatch.setattr(pick_n_choose, "view", leaky)
    assert next(leaks("two players", 60), None) is not None
