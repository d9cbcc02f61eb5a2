"""What every game must do, in every shape, as its players meet it: through a room."""

from collections import Counter
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from picknight import records
from picknight.engine import Refused
from picknight.games import pick_n_choose
from picknight.games.pick_n_choose import events as party_events
from picknight.room import finished, playing
from picknight.room.commands import EndGame, Pause, Play, Remove, Resume, SitOut
from picknight.room.deciding import decide
from picknight.room.events import Played
from picknight.room.placeholders import GameEvent, GameMove
from picknight.room.views import device_view, room_view
from tests.example import GAMES
from tests.games.pick_n_choose.conformance import decoys
from tests.games.random_play import (
    SHAPES,
    filled_in,
    in_the_lobby,
    offered,
    played,
    screens,
    subject,
    take_a_step,
    twin,
)
from tests.room.night import OWNER, cards, inputs_with
from tests.room.wild import kinds, wild

every_shape = pytest.mark.parametrize("shape", SHAPES)
BOXED = cards("boxed", 8)
MOVES = kinds(GAMES.complete(GameMove))


def moments(shape, count):
    """Every screen, at about that many steps of the game."""
    steps = played(shape)[1]
    for room, now in (*steps[: -1 : max(1, len(steps) // count)], steps[-1]):
        for looked_at, device in screens(room):
            yield looked_at, device, now


def answer(room, device, move, now):
    command = Play(room.last_game, move)
    try:
        return decide(room, device.number, command, now, inputs_with(BOXED))
    except Refused as refusal:
        return refusal


def wild_moves(room, random):
    """Each of the game's moves at least once, and two of any game's."""
    own = kinds(room.match.game.types.move)
    likely = subject(room).likely(room.match.tables[0], random)
    return [wild(kind, random, **likely) for kind in (*own, *own[:1] * 3, *random.sample(MOVES, 2))]


def everything_sent(room, device, builtin):
    return msgspec.json.encode(
        [room_view(room, room.devices, inputs_with(builtin)), device_view(room, device)]
    )


def leaks(shape, count):
    for room, device, _ in moments(shape, count):
        other = twin(room, room.actor(device))
        if everything_sent(room, device, BOXED) != everything_sent(other, device, decoys(8)):
            yield room.actor(device), room.match and room.match.tables


@every_shape
def test_random_play_ends(shape):
    assert played(shape)[0].room.match.over


@cache
def disturbed(shape):
    """A game in which a player sits out and returns, leaves, and the room pauses and restarts."""
    night, random = in_the_lobby(shape).start(), Random(shape)
    player = night.room.present[-1].id
    for command in (SitOut(player, True), SitOut(player, False), Pause(), Resume(), Remove(player)):
        if night.room.running:
            night.send(OWNER, command)
            night.room = night.reloaded()
        if night.room.paused:
            night.wait(3_600_000)
        elif night.room.running:
            take_a_step(night, random)
    for _ in range(2_000):
        if not (match := night.room.running):
            break
        # Now and then, the very player whom the clock is running for.
        awaited = set(match.rules.waiting_on(match.tables[0])) - match.bots.keys()
        if awaited and playing.deadline(night.room) and random.random() < 0.3:
            night.send(OWNER, SitOut(min(awaited), True))
            for _ in range(2):
                take_a_step(night, random)
            night.send(OWNER, SitOut(min(awaited), False))
        if night.room.running:
            take_a_step(night, random)
    return night


@every_shape
def test_a_game_outlasts_sitting_out_leaving_a_pause_and_restarts(shape):
    night = disturbed(shape)
    assert night.room.match.over
    assert night.reloaded() == night.room


@cache
def second_guessed(shape, share):
    """A game whose owner keeps changing the score, and ends it after that share of its length."""
    night, random = in_the_lobby(shape).start(), Random(f"{shape} {share}")

    def think_again():
        if move := subject(night.room).second_thoughts(night.table(), random):
            night.send(OWNER, Play(1, move))

    for _ in range(int(share * len(played(shape)[1]))):
        if night.room.running:
            take_a_step(night, random)
        if random.random() < 0.2:
            think_again()
    night.send(OWNER, EndGame(1))
    for _ in range(3 if night.room.match else 0):
        think_again()
        night.send(OWNER, EndGame(1))
    return night


@every_shape
@pytest.mark.parametrize("share", [0, 0.2, 0.5, 1.5])
def test_a_game_ended_at_any_point_is_closed_or_has_a_result_that_replays(shape, share):
    night = second_guessed(shape, share)
    assert (night.room.running, night.room.paused, night.reloaded()) == (None, None, night.room)
    if night.room.match:
        assert_records_replay(night.room)


def test_random_play_reaches_every_kind_of_event_and_verdict():
    nights = [night for shape in SHAPES for night in (played(shape)[0], disturbed(shape))]
    nights += [second_guessed(shape, 0.5) for shape in SHAPES]
    events = [e.event for night in nights for e in night.log if isinstance(e, Played)]
    unreached = set(kinds(GAMES.complete(GameEvent))) - set(map(type, events))
    assert unreached == set()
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
            elif subject(room).as_offered(move) not in offers and not subject(
                room
            ).offered_elsewhere(room.match.tables[0], room.actor(device), move):
                assert isinstance(result, Refused) or result == [], move


@every_shape
def test_the_stored_events_give_the_live_state(shape):
    night, _ = played(shape)
    assert night.reloaded() == night.room


@every_shape
def test_the_downloaded_record_replays_to_the_same_result(shape):
    assert_records_replay(played(shape)[0].room)


def assert_records_replay(room):
    for number, table in enumerate(room.match.tables):
        file = msgspec.json.encode(finished.record(room, 1, number))
        replayed, outcome = (
            records.replay(GAMES, file),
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
