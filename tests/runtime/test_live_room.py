"""People who vanish, and phones that stop reading."""

from picknight.runtime.live_room import OWNER_GRACE, SWEEP_EVERY
from tests.runtime.helpers import (
    eventually,
    hang_up,
    live,
    move,
    move_to,
    performing,
    send_live,
    signals,
    sync,
)


async def test_the_controls_are_lent_when_the_owner_vanishes(server):
    ada, ben, cy = await server.room("Ada", "Ben", "Cy")
    await server.let_pass(SWEEP_EVERY)
    await hang_up(ada)
    await server.let_pass(OWNER_GRACE - SWEEP_EVERY)
    assert await ben.attempt("lock", locked=True) == "not-the-owner"
    await server.let_pass(SWEEP_EVERY)
    await ben.do("lock", locked=True)
    await hang_up(ben)
    await server.let_pass(OWNER_GRACE - SWEEP_EVERY)
    assert await cy.attempt("lock", locked=False) == "not-the-owner"
    await move_to(server, ada)
    await ada.do("take-controls")
    assert "run-room" in ada.you["may"]


async def test_a_laptop_asleep_is_not_an_owner_away(server, clock):
    ada, ben = await server.room("Ada", "Ben")
    await server.let_pass(SWEEP_EVERY)
    await hang_up(ada)
    clock.move(3_600_000)
    await server.let_pass(2 * SWEEP_EVERY)
    assert await ben.attempt("lock", locked=True) == "not-the-owner"


async def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(server):
    host, guesser, stalled, _ = await performing(server, "mime")
    viewers, device = live(server).viewers, stalled.you["device"]
    stalled._listening.cancel()
    for _ in range(2_000):
        assert await send_live(host, type="signal", to=device, data="x" * 60_000) is None
        if device not in viewers.devices:
            break
    await eventually(lambda: device not in viewers.devices)
    await host.do("play", **move("mark-guessed", card=0))
    await move_to(server, stalled)
    await sync(guesser)
    assert guesser.table["slots"][0]["result"] == stalled.table["slots"][0]["result"] == "guessed"
    assert signals(guesser) == []
