import pytest

from bench import load, servers, strokes
from bench.guesses import WORDS, GuessingRoom
from bench.ours import OurTable
from bench.tables import Clients
from bench.websocket import Failed, WebSocket


async def test_the_driver_plays_and_draws_on_a_real_server_and_notices_a_loss(tmp_path):
    with pytest.raises(Failed, match="121 picks were acknowledged, but the log holds 120"):
        async with servers.picknight(tmp_path) as server:
            tables = await load.open_rooms(server, 2)
            assert len((await load.games(server, tables, 2)).delays) == 80
            assert len((await load.games(server, tables, rate=1000)).delays) == 40
            assert len((await strokes.draw(server, rooms=2, seconds=0.2)).delays) == 30

            for patches in (False, True):
                room = GuessingRoom(server.clients, 5, patches=patches)
                await room.start_turn()
                for card in range(2):
                    sample = await room.play_card(server, card)
                    assert len(sample.delays) == len(WORDS)
                    assert sample.received > 5 * len("".join(WORDS))

            tables[0].phones[2].picks.reverse()
            with pytest.raises(Failed, match="but a phone shows"):
                tables[0].check()
            server.clients.acknowledged += 1
    assert not server.process.is_running()
    assert not list(tmp_path.iterdir())


def test_a_pick_counts_only_when_the_last_phone_shows_it(monkeypatch):
    monkeypatch.setattr(WebSocket, "send", lambda socket, message: None)
    table = OurTable(clients := Clients(port=0))
    picker, *others = table.phones
    picker.show(1, ["red-1", "red-2"], [False] * 4)
    table.allow(1)
    picker.show(1, ["red-1", "red-2"], [True, False, False, False])
    others[0].show(1, ["red-3", "red-4"], [True, False, False, False])
    others[1].show(2, ["red-5"], [False] * 4)
    others[2].show(1, ["blue-1", "blue-2"], [False, True, True, True])
    assert not clients.delays
    others[2].show(2, ["blue-1"], [False] * 4)
    assert len(clients.delays) == 1
