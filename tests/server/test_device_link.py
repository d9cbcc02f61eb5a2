"""A device's private link, and the host's."""

import shutil
import sys
from pathlib import Path

import pytest

from picknight.errors import BadInput
from picknight.runtime import devices
from picknight.runtime.codes import key_of
from picknight.server import host_link
from picknight.server.host_link import HOST, host_token
from picknight.server.laptop import attending
from picknight.store.log import Document
from tests.harness import running_server
from tests.server.helpers import ask, bearer, dark_modules, modules_of, verdict

FIXTURES = Path(__file__).parent / "fixtures"
OLD, NEW = "o" * 22, "n" * 22


async def summary(server, token, **headers):
    return await (await ask(server, "api/device", headers=headers | bearer(token))).json()


async def note(phone):
    path = f"api/device/rooms/{phone.code}"
    return await verdict(phone.server, path, "PUT", headers=bearer(phone.token))


async def test_the_link_brings_the_rooms_that_the_device_is_still_in(server):
    owners = [(await server.room("Ada"))[0] for _ in range(3)]
    seats = [await server.phone(owner.code, "Ben", token=OLD) for owner in owners]
    for seat in (*seats, seats[0]):
        assert await note(seat) == (200, None)
    await owners[1].do("remove", player=seats[1].you["player"])
    assert await note(seats[1]) == (403, "not-yours")

    link = f"http://192.168.1.77:8000/#device/{OLD}"
    assert await summary(server, OLD, Host="192.168.1.77:8000") == {
        "link": link,
        "rooms": [seats[0].code, seats[2].code],
        "kept": 0,
        "has_nights": False,
        "hosts": None,
    }
    headers = {"Host": "192.168.1.77:8000"} | bearer(OLD)
    picture = await server.http.get(f"{server.url}api/device/qr.svg", headers=headers)
    assert dark_modules(await picture.read()) == modules_of(link)
    assert picture.headers["Cache-Control"] == "no-store"
    assert (await summary(server, NEW))["rooms"] == []


async def test_decks_move_from_the_device_that_a_browser_was(server):
    async def titles(token):
        decks = await (await ask(server, "api/decks", headers=bearer(token))).json()
        return sorted(deck["title"] for deck in decks)

    for token, title in ((OLD, "Pets"), (OLD, "Food"), (NEW, "Towns")):
        await ask(
            server, f"api/decks?title={title}", "POST", data="cat\ndog", headers=bearer(token)
        )
    assert (await summary(server, OLD))["kept"] == 2
    for token in (OLD, NEW):
        await ask(server, "api/device/kept", "POST", json={"token": token}, headers=bearer(NEW))
    assert (await titles(OLD), await titles(NEW)) == ([], ["Food", "Pets", "Towns"])
    for deck in await (await ask(server, "api/decks", headers=bearer(NEW))).json():
        opened = await (await ask(server, f"api/decks/{deck['id']}", headers=bearer(NEW))).json()
        assert [card["word"] for card in opened["cards"]] == ["cat", "dog"]


async def test_only_the_hosts_link_takes_the_controls_even_of_a_locked_room(server, tmp_path):
    async with attending(server.app, None):
        code, token = server.app[HOST].room, host_token(tmp_path)
        ada = await server.phone(code, "Ada")
        await ada.do("lock", locked=True)
        refusal = await verdict(server, "api/device/controls", "POST", headers=bearer(ada.token))
        assert refusal == (403, "not-yours")
        assert [(await summary(server, t))["hosts"] for t in (ada.token, token)] == [None, code]
        for _ in range(2):
            await ask(server, "api/device/controls", "POST", headers=bearer(token))
            host = await server.phone(code, token=token)
            assert "run-room" in host.you["may"] and host.room["locked"]
            assert await ada.attempt("take-controls") == "not-the-owner"
            await host.do("give-controls", player=ada.you["player"])


async def test_the_hosts_link_outlasts_restarts_and_shows_only_on_a_terminal(
    tmp_path, capsys, monkeypatch
):
    said = []
    for terminal in (True, False, True):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)  # noqa: B023
        async with running_server(tmp_path) as server, attending(server.app, None):
            said.append((server.url, capsys.readouterr().out))
    token = host_token(tmp_path)
    assert [f"{url}#device/{token}" in out for url, out in said] == [True, False, True]
    assert token not in said[1][1]
    holders = [file for file in tmp_path.iterdir() if token.encode() in file.read_bytes()]
    assert holders == [tmp_path / host_link.FILE]
    assert sys.platform == "win32" or holders[0].stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_link_is_read_as_an_editor_saves_it(tmp_path, encoding):
    link = f"http://localhost:8000/#device/{'ab' * 20}\r\n"
    (tmp_path / host_link.FILE).write_text(link, encoding=encoding)
    assert host_token(tmp_path) == "ab" * 20


def test_a_damaged_link_is_never_replaced_unasked(tmp_path):
    (tmp_path / host_link.FILE).write_text("#device/cut-sho")
    with pytest.raises(BadInput, match="holds no link"):
        host_token(tmp_path)
    assert (tmp_path / host_link.FILE).read_text() == "#device/cut-sho"


async def test_the_first_formats_are_still_read(server, tmp_path):
    shutil.copy(FIXTURES / "host-link-1.txt", tmp_path)
    assert host_token(tmp_path) == "0123456789" * 4

    (ada,) = await server.room("Ada")
    stored = (FIXTURES / "device-rooms-1.json").read_bytes().replace(b"KMRT", ada.code.encode())
    key, log = key_of(ada.token), server.manager.services.log
    await log.put_document(Document("device-rooms", key, key, stored))
    assert await devices.rooms_of(server.manager, key) == [ada.code]
    await log.put_document(Document("device-rooms", key, key, b'{"v":2}'))
    assert await note(ada) == (400, "newer-release")
