"""Real builds and installs, outside the checkout, with no Node on PATH. They use the registries."""

import gzip
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import tarfile
import time
import urllib.error
import urllib.request
import venv
import zipfile
from pathlib import Path

import pytest

from support.client import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

FIRST_LOAD = 80_000
NOT_SOURCE = shutil.ignore_patterns(".*_cache", ".git", ".venv", "node_modules", "__pycache__")
LOCAL = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Machine:
    """An empty virtual environment, a copy of the sources, and a PATH that holds only git."""

    def __init__(self, folder):
        self.folder = folder
        self.source = shutil.copytree(ROOT, folder / "source", ignore=NOT_SOURCE)
        (folder / "bin").mkdir()
        git = Path(shutil.which("git"))
        (folder / "bin" / git.name).symlink_to(git)
        # With PYTHONPATH, the checkout could run in the place of what was installed.
        ours = ("PICKNIGHT", "PYTHONPATH")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.env["PATH"] = str(folder / "bin")
        venv.create(folder / "venv", symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", vars={"base": str(folder / "venv")})
        self.packages = Path(paths["purelib"])
        self.picknight = Path(paths["scripts"], "picknight")

    def run(self, *command, cwd=None):
        done = subprocess.run(
            command, cwd=cwd or self.folder, env=self.env, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def build(self, kind, source):
        out = self.folder / kind
        self.run(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "-o", out, source)
        (built,) = out.iterdir()
        return built

    def install(self, *arguments):
        pip = [sys.executable, "-m", "pip", "--python", self.folder / "venv"]
        self.run(*pip, "install", "--no-compile", *arguments)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_runs_the_app(machine):
    stale = machine.source / "src/picknight/server/static/assets/stale.js"
    stale.parent.mkdir(parents=True, exist_ok=True)
    stale.touch()
    with tarfile.open(machine.build("sdist", machine.source)) as sdist:
        sdist.extractall(machine.folder / "unpacked", filter="data")
    (unpacked,) = (machine.folder / "unpacked").iterdir()
    # With no client to build, the wheel's bundle can only be the sdist's.
    shutil.rmtree(unpacked / "client")
    wheel = machine.build("wheel", unpacked)

    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        notices = archive.read("picknight/server/static/licences.txt").decode()
    sources = {
        file.relative_to(machine.source / "src").as_posix()
        for file in (machine.source / "src").rglob("*")
        if file.is_file() and stale.parents[1] not in file.parents
    }
    assert "picknight/games/pick_n_choose/decks/packs/standard.csv" in sources
    assert sources <= names
    assert "picknight/server/static/assets/stale.js" not in names
    assert any(name.endswith(".dist-info/licenses/LICENSE") for name in names)
    assert re.search(r"^preact \S+ \(MIT\)", notices, re.MULTILINE)
    assert "SIL OPEN FONT LICENSE" in notices

    machine.install("--constraint", ROOT / "requirements-dev.txt", wheel)
    shutil.rmtree(machine.source)
    check_the_app(machine)


@pytest.mark.slow
def test_an_install_from_git_runs_the_app(machine):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    machine.run("git", "init", cwd=machine.source)
    machine.run("git", "add", ".", cwd=machine.source)
    machine.run("git", *author, "commit", "--no-gpg-sign", "-m", "Copy", cwd=machine.source)
    machine.install("--no-deps", f"git+{machine.source.as_uri()}")
    # The wheel's test installs the dependencies. This one borrows them, though not the editable
    # install, since a .pth file's folders are not searched for more .pth files.
    (machine.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    shutil.rmtree(machine.source, ignore_errors=True)
    check_the_app(machine)


def check_the_app(machine):
    deck = json.loads(machine.run(machine.picknight, "deck", "show", "--json"))
    assert len(deck["cards"]) >= 384

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    flags = ["--host", "127.0.0.1", "--port", str(port), "--data", machine.folder / "data"]
    command = [machine.picknight, "serve", *flags]
    with subprocess.Popen(command, cwd=machine.folder, env=machine.env) as server:
        try:
            wait_until_healthy(server, port)
            check_the_page(port, machine.packages / "picknight/server/static")
        finally:
            server.kill()


def check_the_page(port, static):
    page = get(port, "")
    named = re.findall(r'"(assets/[^"]+)"', page.decode())
    assert {".js", ".css"} <= {Path(name).suffix for name in named}
    every = [f"assets/{file.name}" for file in (static / "assets").iterdir()]
    for name in {*named, *every, "icon.svg"}:
        assert get(port, name) == (static / name).read_bytes()
    # The page names a script and a stylesheet for each language and build, and loads one of each.
    sizes = {name: len(gzip.compress(get(port, name))) for name in named}
    largest = [max(sizes[name] for name in named if name.endswith(end)) for end in (".js", ".css")]
    assert len(gzip.compress(page)) + sum(largest) <= FIRST_LOAD


def get(port, path):
    with LOCAL.open(f"http://127.0.0.1:{port}/{path}", timeout=30) as response:
        return response.read()


def wait_until_healthy(server, port):
    deadline = time.monotonic() + 90
    while True:
        try:
            return get(port, "healthz")
        except urllib.error.URLError:
            assert time.monotonic() < deadline, "the server never became healthy"
        with pytest.raises(subprocess.TimeoutExpired):
            server.wait(0.1)
