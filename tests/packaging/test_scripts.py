import os
import shutil
import socket
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support import client, environment, programs, steps
from support.client import ROOT


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def play(checkout, before="", **settings):
    start = "sys.path.insert(0, 'scripts'); runpy.run_path('scripts/play')"
    command = [sys.executable, "-c", f"import runpy, sys\n{before}\n{start}"]
    env = os.environ | settings
    done = subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_an_old_python_is_named(checkout):
    assert "needs Python 3.11" in play(checkout, "sys.version_info = (3, 10)")


def test_on_windows_the_way_past_an_old_python_is_named(checkout):
    assert "py -3 " in play(checkout, "sys.version_info = (3, 10); sys.platform = 'win32'")


def test_a_package_with_no_wheel_is_named_in_a_line(tmp_path):
    (tmp_path / "needs_a_compiler-1.0.tar.gz").touch()
    pip = [sys.executable, "-m", "pip", "install", "--isolated", "--dry-run", "--no-index"]
    pip += ["--find-links", tmp_path, "--only-binary=:all:", "needs-a-compiler>=1"]
    with pytest.raises(SystemExit, match=r"^Installing failed: needs-a-compiler is not built.*$"):
        steps.step("Installing", pip)


def test_a_missing_venv_module_is_named(checkout):
    assert "venv module is missing" in play(checkout, "sys.modules['ensurepip'] = None")


@pytest.mark.slow
def test_half_a_venv_is_made_again_and_no_network_is_named(checkout):
    (checkout / ".venv").mkdir()
    (checkout / ".venv" / "pyvenv.cfg").touch()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        nowhere = {"PIP_INDEX_URL": index, "PIP_EXTRA_INDEX_URL": index, "NO_PROXY": "127.0.0.1"}
        said = play(checkout, **nowhere)
    assert "Making .venv" in said
    assert "needs the internet once" in said
    assert not list(checkout.glob(".venv/*.stamp"))


def test_the_client_is_built_again_only_after_a_change(tmp_path, monkeypatch):
    builds = []

    def build(folder, static):
        builds.append(folder)
        static.mkdir(exist_ok=True)
        (static / "index.html").write_text("page")

    def builds_so_far():
        client.build_if_changed(tmp_path / "stamp")
        return len(builds)

    monkeypatch.setenv("PICKNIGHT_STATIC", str(tmp_path / "static"))
    monkeypatch.setattr(client, "CLIENT", tmp_path)
    monkeypatch.setattr(client, "install_packages", lambda *_, **__: None)
    monkeypatch.setattr(client, "_build", build)
    (tmp_path / "src").mkdir()
    (tmp_path / "locales").mkdir()
    assert [builds_so_far(), builds_so_far()] == [1, 1]
    (tmp_path / "src" / "main.tsx").write_text("new")
    assert [builds_so_far(), builds_so_far()] == [2, 2]
    (tmp_path / "static" / "index.html").unlink()
    assert builds_so_far() == 3
    (tmp_path / "locales" / "de.po").write_text("new")
    assert builds_so_far() == 4


def test_the_partner_is_installed_once_and_its_size_is_said_first(tmp_path, monkeypatch, capsys):
    ran = []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_works", lambda *_: True)
    monkeypatch.setattr(environment, "step", lambda *a: ran.append((capsys.readouterr().err, a[1])))
    environment.install_partner()
    environment.install_partner()
    (said, torch), (_, others) = ran
    assert "813 MB" in said
    assert torch[-1].endswith("+cpu")
    assert torch[-1].removesuffix("+cpu") in others


def test_a_missing_program_is_named_where_it_cannot_be_installed(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert programs.provide("chromium") == ["chromium"]
    assert "apt install chromium" in capsys.readouterr().err


@pytest.mark.parametrize(("ci", "summary"), [("", "2 skipped"), ("true", "1 failed, 1 error")])
def test_a_skip_fails_only_in_ci(tmp_path, ci, summary):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_a.py").write_text("import pytest\ndef test(): pytest.skip('no')")
    (tmp_path / "test_b.py").write_text("import pytest\npytest.importorskip('absent')")
    command = [sys.executable, "-m", "pytest", "--continue-on-collection-errors"]
    env = os.environ | {"CI": ci, "PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert summary in done.stdout
    assert done.returncode == (1 if ci else 0)


def test_every_dependency_is_pinned():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    # Only `scripts/test --all` installs it, since torch's build differs by platform.
    del settings["project"]["optional-dependencies"]["partner"]
    groups = [
        settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"].values(),
        settings["dependency-groups"]["dev"],
        [client.DENO],
    ]
    lines = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    pins = dict(line.split()[0].split("==") for line in lines if not line.startswith("#"))
    for wanted in (Requirement(line) for group in groups for line in group):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin and pin in wanted.specifier, f"{wanted}: run the command atop the pins' file"


@pytest.mark.parametrize("lock", ["requirements-dev.txt", "client/package-lock.json"])
def test_lock_files_hold_no_download_address(lock):
    text = (ROOT / lock).read_text(encoding="utf-8")
    assert '"resolved"' not in text
    assert "index-url" not in text
    assert " @ " not in text
