"""Settings, from flags and from the environment, and the pages that list them."""

import re
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from picknight.cli import app
from picknight.errors import BadInput
from picknight.server import running
from picknight.server.limits import DEFAULTS, PLENTY, Limits, Rate, key_for

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def configure(monkeypatch, tmp_path):
    def configure(flags="", **environment):
        started = []
        monkeypatch.setattr(running, "run", lambda config, games: started.append(config))
        environment = {f"PICKNIGHT_{name}": value for name, value in environment.items()}
        arguments = ["serve", "--data", str(tmp_path), *flags.split()]
        CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)
        return started[0]

    return configure


def test_by_default_nothing_is_trusted_contacted_or_deleted(configure):
    config = configure()
    assert (config.proxies, config.stun, config.turn, config.keep_days) == ((), (), (), None)
    assert config.limits == Limits()


def test_the_environment_says_the_same_as_flags(configure):
    flags = configure(
        "--port 81 --public-url HTTPS://Example.org/games --trusted-proxy 10.0.0.0/8 "
        "--trusted-proxy ::1 --limit rooms=5 --limit New_Rooms=3/1.5s --limit pings=off "
        "--keep-days 9 --stun stun:a.example --turn turn:a.example:3478?transport=tcp "
        "--turn-secret hunter2 --metrics-from 10.0.0.9"
    )
    assert flags == configure(
        PORT="81",
        PUBLIC_URL="HTTPS://Example.org/games",
        TRUSTED_PROXY="10.0.0.0/8, ::1",
        LIMIT="rooms=5,new-rooms=3/1.5 pings=off",
        KEEP_DAYS="9",
        STUN="stun:a.example",
        TURN="turn:a.example:3478?transport=tcp",
        TURN_SECRET="hunter2",
        METRICS_FROM="10.0.0.9",
    )
    assert flags.limits == Limits(rooms=5, new_rooms=Rate(3, 1.5), pings=Rate(PLENTY, 1))
    assert str(flags.public) == "https://example.org/games/"
    assert "hunter2" not in repr(flags)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--public-url example.org", "must start with https://"),
        ("--public-url example.org:8000", "must start with https://"),
        ("--public-url https://", "valid host and port"),
        ("--public-url https://example.org:99999", "valid host and port"),
        ("--public-url https://a;b/", "valid host and port"),
        ("--public-url https://[::/", "valid host and port"),
        ("--public-url https://xn--/", "valid host and port"),
        ("--public-url https://example.org/#KMRT", "no user name"),
        ("--public-url https://me:pw@example.org/", "no user name"),
        ("--public-url https://example.org/" + "a" * 200, "200 characters"),
        ("--broker redis://cache", "give --database too"),
        ("--trusted-proxy nginx", "an IP address or a range"),
        ("--keep-days 0", "for ever"),
        ("--port 70000", "0 to 65535"),
        ("--stun example.org:3478", "such as stun:"),
        ("--turn turn://example.org --turn-secret s", "such as turn:"),
        ("--turn turn:example.org", "go together"),
        ("--turn-secret s", "go together"),
        ("--limit socket=5", "did you mean sockets"),
        ("--limit rooms", "a number above 0"),
        ("--limit rooms=0", "a number above 0"),
        ("--limit nesting=off", "a number above 0"),
        ("--limit commands=5", "as in commands=200/10"),
        ("--limit commands=5/0", "a count and a number of seconds"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_in_plain_words(configure, flags, words):
    with pytest.raises(BadInput, match=words):
        configure(flags)


def test_the_hosting_page_lists_every_setting_with_its_environment_name():
    page = (DOCS / "hosting.md").read_text(encoding="utf-8")
    options = typer.main.get_command(app).commands["serve"].params
    listed = re.findall(r"^\| `(--[a-z-]+)` \| `(\w+)` \|", page, re.MULTILINE)
    assert sorted(listed) == sorted((option.opts[0], option.envvar) for option in options)


def test_the_limits_page_gives_every_default():
    page = (DOCS / "limits.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `([a-z-]+)` \| (\S+) \|", page, re.MULTILINE))
    assert set(listed) == set(map(key_for, DEFAULTS))
    assert Limits().lifted().with_settings(map("=".join, listed.items())) == Limits()
