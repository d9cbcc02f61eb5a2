"""The log, the metrics and the health check."""

import logging
import re
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from picknight.server import maintenance
from picknight.server.monitor import DiscreetFormatter
from picknight.store.log import Unavailable
from tests.proxy import HOSTING
from tests.server.helpers import ask, eventually, greeting, guess, performing, verdict


async def figures(server):
    families = text_string_to_metric_families(await (await ask(server, "metrics")).text())
    return {
        (sample.name.removeprefix("picknight_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


async def test_metrics_count_what_happened(serve):
    server = await serve("commands=1/60")
    ada, _ = await server.room("Ada", "Ben")
    assert await ada.attempt("lock", locked=True) == "slow-down"
    seen = await figures(server)
    expected = {
        ("sockets",): 2,
        ("rooms",): 1,
        ("rooms_made_total",): 1,
        ("database_up",): 1,
        ("command_seconds_count",): 2,
        ("refusals_total", "slow-down"): 1,
        ("limits_reached_total", "commands"): 1,
    }
    assert expected.items() <= seen.items()
    ours = {re.sub("_(bucket|count|sum)$", "", name) for name, *_ in seen if "process_" not in name}
    assert ours == set(re.findall(r"`picknight_(\w+)`", HOSTING.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ({}, 403),
        ({"trusted_proxies": ("127.0.0.1",)}, 403),
        ({"metrics_from": ("192.0.2.0/24",)}, 403),
        ({"trusted_proxies": ("127.0.0.1",), "metrics_from": ("192.0.2.0/24",)}, 200),
    ],
)
async def test_metrics_do_not_leak_through_a_proxy(serve, config, status):
    server = await serve(**config)
    assert (await ask(server, "metrics", headers={"X-Forwarded-For": "192.0.2.1"})).status == status


async def test_a_flood_is_one_line_a_minute_and_no_line_holds_a_secret(serve, caplog):
    server = await serve("guesses=1/600", "wrong-codes=1/600")
    caplog.set_level(logging.DEBUG)
    host, guesser = await performing(server, "drawing")
    word = host.table["phase"]["face"]["word"]
    await guesser.do("play", **guess("zzz"))
    for _ in range(2):
        for _ in range(20):
            assert await guesser.attempt("play", **guess(word)) == "slow-down"
        await server.let_pass(60_000)
    for _ in range(3):
        await greeting(server, host.code + "X", guesser.token)
    assert [r.getMessage() for r in caplog.records if r.levelno > logging.DEBUG] == [
        "The limit on guesses was reached by 127.0.0.1",
        "The limit on guesses was reached by 127.0.0.1 (19 more since the last)",
        "The limit on wrong-codes was reached by 127.0.0.1",
    ]
    assert not [s for s in (word, host.code, host.token, guesser.token) if s in caplog.text]


async def test_a_database_that_goes_away_and_comes_back_is_logged_once(serve, caplog, monkeypatch):
    monkeypatch.setattr(maintenance, "ROUND_SECONDS", 0.01)
    server = await serve()
    (ada,) = await server.room("Ada")
    assert await verdict(server, "healthz") == (200, None)

    async def fail(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as outage:
        for name in ("append", "check"):
            outage.setattr(server.manager.services.log, name, fail)
        for _ in range(3):
            assert await ada.attempt("lock", locked=True) == "unavailable"
        assert await verdict(server, "healthz") == (503, "unavailable")
        assert (await figures(server))["database_up",] == 0
        server.clock.move(7000)
    await eventually(lambda: "back" in caplog.text)
    assert caplog.messages == [
        "The database is away, and moves are refused. the disk is full",
        "The database is back after 7 s",
    ]
    await ada.do("lock", locked=True)


def test_a_fault_is_logged_with_its_place_but_not_its_message():
    secret = "gir" + "affe"
    try:
        {}[secret]
    except KeyError:
        text = DiscreetFormatter().formatException(sys.exc_info())
    assert "KeyError" in text and "test_monitor.py" in text and secret not in text


async def test_a_tv_is_told_of_an_absent_database_though_nobody_sends_a_command(serve, monkeypatch):
    monkeypatch.setattr(maintenance, "ROUND_SECONDS", 0.01)
    server = await serve()
    *_, tv = await performing(server, "drawing", onlookers=1)

    async def fail(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as outage:
        for name in ("beat", "check"):
            outage.setattr(server.manager.services.log, name, fail)
        await server.let_pass(1000)
        await tv.next("storage-changed", since=0, working=False)
        latecomer = await server.phone(tv.code)
        await latecomer.next("storage-changed", since=0, working=False)
    await tv.next("storage-changed", since=0, working=True)
