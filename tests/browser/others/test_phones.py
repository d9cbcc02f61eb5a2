"""Ada plays both games to their end in WebKit and in Firefox, with a pointer and keys."""

import shutil

import pytest

from support.client import STATIC
from tests.browser.others import engines
from tests.browser.others.players import Party, pick
from tests.harness import running_server

pytestmark = pytest.mark.slow

OBVIOUS = ".dock .button.primary, .dock .button.go"
MATERIALS = ["drawing", "clay", "wire"]
ZIGZAG = [(0.3, 0.6), (0.4, 0.4), (0.5, 0.6), (0.6, 0.4), (0.7, 0.6)]

# How many colours a canvas shows. A bare surface has few.
_PAINTED = """() => {
    const canvas = document.querySelector(".stage canvas");
    if (!canvas || !canvas.width) return false;
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 20;
}"""


@pytest.mark.parametrize(
    ("engine", "build"),
    [(engines.webkit, "current"), (engines.webkit, "old"), (engines.firefox, "current")],
)
async def test_a_whole_game_of_each_kind(engine, build, tmp_path, monkeypatch):
    if build == "old":
        # As iOS 15 would answer, which has no container queries.
        page = shutil.copytree(STATIC, tmp_path / "static") / "index.html"
        page.write_text(page.read_text("utf-8").replace('"1cqw"', '"1nothing"'), "utf-8")
        monkeypatch.setenv("PICKNIGHT_STATIC", str(page.parent))
    async with (
        running_server(tmp_path / "data") as server,
        engine(tmp_path / "browser", (390, 844)) as device,
    ):
        others = await server.room("Ben", "Cy", "Di", place="apart", activities=MATERIALS)
        await device.open(f"{server.url}#{others[0].code}")
        await device.see("link[href*=old-]" if build == "old" else "link[href*=main-]")
        await device.enter("main input", "Ada")
        await device.see(".lobby")
        token = await device.run("() => localStorage['picknight.token']")
        # A second socket of the same device, by which the test sees what Ada may do.
        ada = await server.phone(others[0].code, token=token)
        name = f"{engine.__name__}-{build}"
        await device.inspect(f"{name}-lobby")
        await play_pick_n_choose(device, ada, Party(server, [*others, ada]), name)
        await play_pick_and_pass(device, ada, others, name)


async def play_pick_n_choose(device, ada, party, name):
    me, done = ada.you["player"], set()
    await party.phones[0].do("start", game=1)
    await party.sync()
    while party.phase != "over":
        ours = me in party.game["sides"][party.game["side"]]["players"]
        part = next((p for p in ([host, guess] if ours else [steal]) if p not in done), None)
        if part:
            done.add(part)
            await part(device, ada, party, name)
            await party.sync()
        await party.finish_turn()
    assert done == {host, guess, steal}
    await device.see(".over")
    await device.inspect(f"{name}-over")


async def host(device, ada, party, name):
    await party.play("name-host", host=ada.you["player"])
    await device.see(".wheel")
    await device.tap(OBVIOUS)
    watcher = party.phones[0]
    for card, material in enumerate(MATERIALS):
        await device.see(".cards.large")
        await device.tap(OBVIOUS)
        await device.tap(f".prices button[style*={material}]")
        since = len(watcher.messages)
        await device.stroke(".surface-editor canvas", ZIGZAG)
        await watcher.next("edits", since=since)
        await device.until(_PAINTED)
        await device.inspect(f"{name}-hosting-{material}")
        await device.tap(OBVIOUS)
        await watcher.until(lambda card=card: watcher.table["slots"][card]["result"] == "guessed")


async def guess(device, ada, party, name):
    mate = next(o["host"] for _, o in party.offers("name-host") if o["host"] != ada.you["player"])
    await party.play("name-host", host=mate)
    await party.play("turn-timer")
    await party.announce(["clay"])
    await device.until(_PAINTED)
    await device.inspect(f"{name}-guessing")
    await device.enter(".dock input", party.host.table["phase"]["face"]["word"].lower())
    await ada.until(lambda: ada.table["slots"][0]["guessed_by"] == ada.you["player"])


async def steal(device, ada, party, name):
    await party.play("name-host")
    await party.play("turn-timer")
    await party.announce(["wire"])
    word = party.host.table["phase"]["face"]["word"]
    await party.run_out_the_sand()
    await device.see(".stealing")
    await device.inspect(f"{name}-stealing")
    await device.enter(".dock input", word.lower())
    await ada.until(lambda: ada.table["slots"][0]["result"] == "stolen")
    await device.see(".review")
    await device.inspect(f"{name}-reviewing")


async def play_pick_and_pass(device, ada, others, name):
    owner = others[0]
    await owner.do("return-to-lobby", game=1)
    await owner.do("change-settings", game="pick-and-pass")
    await owner.do("start", game=2)
    for round in range(1, 6):
        await device.read(f"Round {round} of")
        await device.tap(".fan label:last-child")
        await device.inspect(f"{name}-picking")
        await device.tap(OBVIOUS)
        await ada.until(lambda round=round: ada.table.get("round") == round and ada.table["pick"])
        for phone in others:
            await pick(phone)
    await device.until("() => /wins?!/.test(document.querySelector('h1').textContent)")
    await device.inspect(f"{name}-result")
