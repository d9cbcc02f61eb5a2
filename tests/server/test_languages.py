"""What the server does with a device's language, and the client's wording of its codes."""

import json
import re
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import picknight
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.decks.notes import Problem
from support.client import CLIENT
from tests.server.helpers import bearer

# The pages never send what earns these, so only a program's author reads them.
FOR_PROGRAMS = {
    *("malformed", "no-token", "no-hello", "no-upgrade", "no-such-line", "bad-input", "bad-edit"),
    *("no-such-card", "no-such-side", "no-such-guess", "typing-off", "illegal-record"),
    *("no-such-partner", "not-watching"),
}


def test_every_code_that_a_guest_can_meet_has_wording():
    sources = Path(picknight.__file__).parent.rglob("*.py")
    source = "".join(path.read_text("utf-8") for path in sources)
    raised = re.findall(r'\b(?:(?:Refused|Reason)\(\s*|problem=)"([a-z-]+)"', source)
    tables = [p for p in CLIENT.glob("src/**/*.ts") if re.search("refusals|[pP]roblems", p.name)]
    wording = "".join(path.read_text("utf-8") for path in tables)
    worded = set(re.findall(r'^  "?([a-z-]+)"?:', wording, re.MULTILINE))
    unworded = {*raised, *(problem.code for problem in Problem)} - worded
    assert unworded == FOR_PROGRAMS, "word each code in its game's text/refusals.ts"


async def test_a_sheet_is_printed_in_the_askers_language(bundle, serve):
    german = {"How to play": "So wird gespielt", "Game {game}": "{game}. Spiel", "red": "rot"}
    (bundle / "wording-de.json").write_text(json.dumps(german))
    server = await serve()

    async def first_page(language):
        headers = bearer(None) | {"Accept-Language": language}
        order = {"game": "pick-and-pass"}
        async with server.http.post(server.url + "api/print", json=order, headers=headers) as pdf:
            return PdfReader(BytesIO(await pdf.read())).pages[0].extract_text()

    page = await first_page("de")
    for text in ("So wird gespielt", "2. Spiel", "rot, blue", "Talk it over"):
        assert text in page
    assert "How to play" in await first_page("../de")


@pytest.mark.slow
async def test_the_built_in_cards_are_printed_in_the_askers_language(bundle, serve):
    (bundle / "wording-de.json").write_text("{}")
    server = await serve()
    headers, order = bearer(None) | {"Accept-Language": "de"}, {"game": "pick-n-choose"}
    async with server.http.post(server.url + "api/print", json=order, headers=headers) as pdf:
        pages = PdfReader(BytesIO(await pdf.read())).pages
    assert builtin("de").cards[0].word in "".join(page.extract_text() for page in pages[:6])


async def test_a_new_room_starts_on_the_pack_of_its_owners_language(server):
    async def packs(**wish):
        async with server.http.post(server.url + "api/rooms", json=wish, headers=bearer(None)) as r:
            room = await server.manager.find((await r.json())["code"])
        return room.writer.state.settings.packs

    assert await packs(language="pt") == ("pt",)
    assert await packs(language="nl") == await packs() == ("standard",)
    chosen = {"type": "change-settings", "packs": ["junior"]}
    assert await packs(language="de", settings=chosen) == ("junior",)
