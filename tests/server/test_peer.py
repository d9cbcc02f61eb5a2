"""What a socket's transport is given, and when."""

import asyncio

import pytest

from picknight.server.peer import BEAT_ROUNDS, Outbox, SocketPeer

PING = b"\x89\0"


class Transport:
    def __init__(self):
        self.writes, self.aborted = [], False

    def write(self, data):
        self.writes.append(data)

    def abort(self):
        self.aborted = True

    def is_closing(self):
        return self.aborted

    def get_write_buffer_size(self):
        return 0


async def test_each_socket_gets_one_write_a_turn_in_order():
    outbox, transports = Outbox(), [Transport(), Transport()]
    one, other = (SocketPeer(transport, outbox) for transport in transports)
    for _ in range(2):
        for peer, message in [(one, b"a"), (other, b"b"), (one, b"c")]:
            peer.send(message)
        await asyncio.sleep(0)
    assert [t.writes for t in transports] == [[b"\x81\1a\x81\1c"] * 2, [b"\x81\1b"] * 2]


@pytest.mark.parametrize(
    ("size", "header"),
    [(125, "817d"), (126, "817e007e"), (65_535, "817effff"), (65_536, "817f0000000000010000")],
)
async def test_a_frame_gives_its_length_in_the_shortest_form(size, header):
    peer = SocketPeer(transport := Transport(), Outbox())
    peer.send(b"a")
    peer.send(bytes(size))
    peer.send(b"z")
    await asyncio.sleep(0)
    assert b"".join(transport.writes) == b"\x81\1a%b%b\x81\1z" % (
        bytes.fromhex(header),
        bytes(size),
    )


async def test_only_a_silent_phone_is_pinged_and_it_has_half_a_heartbeat_to_answer():
    peer = SocketPeer(transport := Transport(), Outbox())

    def wait(rounds):
        for _ in range(rounds):
            peer.count_silence()
        return transport.writes, transport.aborted

    for _ in range(3):
        assert wait(BEAT_ROUNDS - 1) == ([], False)
        peer.silence = 0
    assert wait(BEAT_ROUNDS) == ([PING], False)
    assert wait(BEAT_ROUNDS // 2 - 1) == ([PING], False)
    assert wait(1) == ([PING], True)
