"""A call's frames on one server."""

from collections import deque
from random import Random

import pytest

from picknight.runtime.media_relay import GONE_AFTER, SOUND_LAG, Window
from picknight.server.limits import Limits, Rate
from tests.runtime.helpers import (
    FRAMES,
    ask_media,
    database_file,
    frames,
    move,
    performing,
    send_frame,
    send_live,
    sync,
)


@pytest.mark.parametrize(
    ("activity", "kinds"),
    [("mime", ["video"]), ("hum", ["audio"]), ("clown", ["video", "audio"]), ("drawing", [])],
)
async def test_only_what_the_activity_carries_is_relayed_and_only_to_who_asks(
    server, activity, kinds
):
    host, guesser, rival, _ = await performing(server, activity)
    await ask_media(guesser)
    for kind in FRAMES:
        assert await send_frame(host, kind) == (None if kind in kinds else "no-call")
    await sync(guesser, rival)
    assert frames(guesser) == [(kind, FRAMES[kind]) for kind in kinds]
    assert frames(rival) == frames(host) == []
    assert [message["type"] for message in host.messages].count("media-taken") == 2


async def test_only_the_host_sends_and_only_while_the_card_is_in_play(server):
    host, guesser, rival, _ = await performing(server, "mime")
    await ask_media(guesser)
    assert await send_frame(rival, "video") == "no-call"
    assert await send_frame(host, "video", FRAMES["audio"]) == "malformed"
    assert await send_frame(host, "video", "not base64!") == "malformed"
    await host.do("pause")
    assert await send_frame(host, "video") == "no-call"
    await host.do("resume")
    await host.do("play", **move("pass-card", card=0))
    assert await send_frame(host, "video") == "no-call"
    await guesser.sync()
    assert frames(guesser) == []


async def test_nothing_is_stored_or_kept_for_a_latecomer(server):
    host, guesser, *_ = await performing(server, "clown")
    for kind in FRAMES:
        assert await send_frame(host, kind) is None
    await server.let_pass(5_000)
    await ask_media(guesser)
    assert frames(guesser) == []
    on_disk = b"".join(file.read_bytes() for file in database_file(server).parent.glob("*.db*"))
    assert b"clown" in on_disk
    assert not any(trace in on_disk for trace in [b"frame-of", *map(str.encode, FRAMES.values())])


async def test_a_viewer_who_stalls_loses_frames_and_holds_nobody_up(server):
    host, quick, slow, _ = await performing(server, "mime")
    for phone in (quick, slow):
        await ask_media(phone)
    for number in range(1, 21):
        await send_frame(host, "video")
        await ask_media(quick, number)
        server.clock.move(100)
    await ask_media(slow, 3)
    await send_frame(host, "video")
    await sync(quick, slow)
    assert len(frames(quick)) == 21
    assert [m["number"] for m in slow.messages if m["type"] == "media"] == [1, 2, 3, 21]


async def test_the_upload_and_the_audience_have_limits(serve):
    server = await serve(limits=Limits(relay_viewers=1, media_bytes=Rate(5000, 3)))
    host, first, second, _ = await performing(server, "hum")
    assert await ask_media(first) is await ask_media(first) is None
    assert await ask_media(second) == "call-full"
    assert await send_frame(host, "audio", "A" * 4000) is None
    assert await send_frame(host, "audio", "A" * 4000) == "slow-down"
    server.clock.move(GONE_AFTER)
    assert await ask_media(second) is None


async def test_the_hosts_own_tabs_can_signal_to_each_other(server):
    host, guesser, *_ = await performing(server, "mime")
    twin = await server.phone(host.code, token=host.token)
    assert await send_live(host, type="signal", to=host.you["device"], data="mine") is None
    assert await send_live(guesser, type="signal", to=guesser.you["device"], data="no") == "no-call"
    for phone in (host, twin):
        assert (await phone.next("signalled", since=0))["data"] == "mine"


@pytest.mark.parametrize("seed", range(20))
def test_on_any_line_the_queue_stays_short_and_the_line_is_used(seed):
    """A clown's 350 kbit/s, through a proxy whose buffer has no end."""
    random, window = Random(seed), Window()
    kbits, trip = random.choice([80, 150, 250, 500, 5000]), random.choice([10, 150, 700])
    confirmations, busy_until, bits = deque(), 0, 0
    for number, now in enumerate(range(0, 60_000, 50)):
        while confirmations and confirmations[0][0] <= now:
            window.confirm(confirmations.popleft()[1], now)
        kind, size = ("audio", 12_800) if number % 2 else ("video", random.randint(18_000, 26_000))
        if window.admit(number, kind, now):
            busy_until, bits = max(busy_until, now) + size / kbits, bits + size
            confirmations.append((busy_until + trip, number))
            assert now < 10_000 or busy_until - now < 4 * (SOUND_LAG + trip)
    assert bits / 60_000 > (0.6 * kbits if kbits < 350 else 330)
