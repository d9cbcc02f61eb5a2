from pathlib import Path
from random import Random

from picknight.games.pick_and_pass.designs.reading import read_design
from picknight.games.pick_and_pass.designs.sheet import MOST_BYTES
from picknight.games.pick_and_pass.routes import designs
from picknight.games.pick_and_pass.routes.lab_runs import LAB
from picknight.games.pick_and_pass.variant import Variant
from tests.server.helpers import ask, bearer, verdict

MARKET = (Path(__file__).parents[1] / "designs/market.md").read_bytes()
DAMAGED = MARKET + b'\n## Saved state\n\n```json\n{"mechanics":\n```\n'


async def call(server, path, data=None):
    method = "GET" if data is None else "POST"
    return await ask(server, f"api/designs/{path}", method, data=data, headers=bearer())


async def text(server, path, data=None):
    return await (await call(server, path, data)).text()


async def test_a_file_opens_and_is_saved_back_with_a_variant(server):
    original = read_design(MARKET)
    opened = await (await call(server, "open", MARKET.decode().encode("utf-16"))).json()
    assert (opened["design"]["title"], opened["players"]) == (original.title, 4)

    saved = (await text(server, "save?set=colours=3&set=players=auto", MARKET)).encode()
    assert read_design(saved).variant == Variant(colours=3)
    assert read_design(saved).blocks == original.blocks
    assert (await (await call(server, "open", saved)).json())["players"] == 3
    assert read_design((await text(server, "save", MARKET)).encode()).steps == original.steps

    draft = await text(server, "pick-and-pass?set=hand-size=4")
    assert read_design(draft.encode()).variant == Variant(hand_size=4)
    party = (await text(server, "pick-n-choose")).encode()
    assert (await (await call(server, "open", party)).json())["players"] is None
    assert "no rules to set" in await text(server, "save?set=hand-size=4", party)


async def test_bad_requests_get_a_reason(server):
    chance = Random(1)
    for path in ("open", "save"):
        assert await verdict(server, f"api/designs/{path}", "POST") == (401, "no-token")
        assert (await call(server, path, b"#" * (MOST_BYTES + 1))).status == 413
        for data in (b"", b"words", DAMAGED, *(chance.randbytes(99) for _ in range(10))):
            assert (await (await call(server, path, data)).json())["code"] == "bad-input"
    for query in ("", "x", "hand-size=99", "%FF=%00"):
        assert (await call(server, f"pick-and-pass?set={query}")).status == 400
    assert await verdict(server, "api/designs/pick-and-pass") == (401, "no-token")


async def test_a_file_does_not_wait_for_ever(server, monkeypatch):
    monkeypatch.setattr(designs, "WAIT_SECONDS", 0)
    async with server.app[LAB].queue.turn():
        assert (await call(server, "open", MARKET)).status == 503
    assert server.app[LAB].queue.taken == 0
