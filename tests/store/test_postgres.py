"""What is particular to PostgreSQL: outages, and a server with other settings."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picknight.errors import BadInput
from picknight.store import open_log, postgres_database
from picknight.store.backup import back_up
from picknight.store.log import Unavailable
from picknight.store.postgres import POOL_SIZE, escaped, unescaped
from tests.store.helpers import Place, Relay, row


@pytest.fixture
def place(blank_place, tmp_path):
    return blank_place(tmp_path / "data")


async def crowd(log):
    """The kinds of outcome of more calls at once than the pool has connections."""
    calls = (log.now() for _ in range(2 * POOL_SIZE))
    return {type(outcome) for outcome in await asyncio.gather(*calls, return_exceptions=True)}


@pytest.mark.parametrize(
    ("outage", "repair"), [("stop", "start"), ("kill", "start"), ("freeze", "thaw")]
)
async def test_play_resumes_after_an_outage(postgres, place, log, monkeypatch, outage, repair):
    await log.create_room("a", "ABCD", row(1))
    assert await crowd(log) == {int}
    await asyncio.to_thread(getattr(postgres, outage))
    try:
        monkeypatch.setattr(postgres_database, "TIMEOUT_SECONDS", 0.2)
        assert await crowd(log) == {Unavailable}
        with pytest.raises(Unavailable, match="PostgreSQL"):
            await log.append("a", row(2))
        with pytest.raises(BadInput, match="Cannot use the PostgreSQL"):
            await open_log(*place)
    finally:
        monkeypatch.undo()
        await asyncio.to_thread(getattr(postgres, repair))
    assert await crowd(log) == {int}
    await log.append("a", row(2))
    assert await log.read("a") == [row(1), row(2)]


async def test_half_open_connections_are_all_replaced_after_one_failure(
    postgres, place, monkeypatch
):
    async with Relay(postgres.port) as relay:
        log = await open_log(place.data, relay.reroute(place.database))
        assert await crowd(log) == {int}
        relay.half_open()
        monkeypatch.setattr(postgres_database, "TIMEOUT_SECONDS", 0.2)
        with pytest.raises(Unavailable, match="did not answer"):
            await log.check()
        monkeypatch.undo()
        assert await crowd(log) == {int}
        await log.close()


async def test_a_read_only_database_fails_the_check_until_it_is_writable(postgres, place, log):
    admin, name = Place(place.data, postgres.url), place.database.rpartition("/")[2]
    await admin.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    try:
        with pytest.raises(Unavailable, match="read-only"):
            await log.check()
    finally:
        await admin.sql(f"ALTER DATABASE {name} RESET ALL")
    await log.check()


async def test_commits_are_synced_whatever_the_servers_default(place, log):
    name = place.database.rpartition("/")[2]
    await place.sql(f"ALTER DATABASE {name} SET synchronous_commit = off")
    assert await place.sql("SHOW synchronous_commit") == [("off",)]
    assert await log._value("SHOW synchronous_commit") == "on"
    await place.sql(f"ALTER DATABASE {name} RESET ALL")


@given(st.text("\\\0" + "0a"))
def test_escaped_text_holds_no_nul_and_comes_back(text):
    assert "\0" not in escaped([text])[0]
    assert unescaped(escaped([text, 1, b"\0"])) == [text, 1, b"\0"]


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=10",
        "connect_timeout=0&channel_binding=prefer&gssencmode=disable",
        "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5",
        "sslmode=prefer&channel_binding=require&",
    ],
)
async def test_a_hosted_databases_url_is_taken_as_it_is(place, tmp_path, caplog, options):
    hosted = Place(place.data, f"{place.database}?application_name=game%20night&{options}")
    async with hosted.open() as log:
        await log.create_room("a", "ABCD", row(1))
        assert await log._value("SHOW application_name") == "game night"
    assert caplog.text.count("channel_binding=require is ignored") == ("require" in options)
    assert await asyncio.to_thread(back_up, tmp_path / "backup.db", *hosted) == 1


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("connect_timeout=soon", "cannot be read"),
        ("keep_alives=1", "keep_alives"),
        ("sslmode=require&channel_binding=require", "SSL"),
        ("sslrootcert=system", "SSL"),
    ],
)
async def test_an_option_that_cannot_be_met_is_refused(place, options, says):
    with pytest.raises(BadInput, match=says):
        await open_log(place.data, f"{place.database}?{options}")


async def test_connect_timeout_is_the_wait_for_a_sleeping_database(postgres, place, monkeypatch):
    monkeypatch.setattr(postgres_database, "TIMEOUT_SECONDS", 3600)
    await asyncio.to_thread(postgres.freeze)
    try:
        with pytest.raises(BadInput, match="did not answer in time"):
            await open_log(place.data, f"{place.database}?connect_timeout=0.1")
    finally:
        await asyncio.to_thread(postgres.thaw)


async def test_a_user_who_does_not_own_the_database_is_told_the_remedy(postgres, tmp_path):
    admin = Place(tmp_path, await asyncio.to_thread(postgres.new_database))
    if int((await admin.sql("SHOW server_version_num"))[0][0]) < 150_000:
        await admin.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    await admin.sql('CREATE USER "Guest"')
    guest = Place(tmp_path, admin.database.replace("picknight@", "Guest@"))
    with pytest.raises(BadInput, match="must own the database") as refusal:
        await open_log(*guest)
    await admin.sql(str(refusal.value).rpartition("run: ")[2])
    async with guest.open() as log:
        await log.create_room("a", "ABCD", row(1))
