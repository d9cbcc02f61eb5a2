"""The checkout's .venv. A script calls one of the `enter_` functions before anything else.

Each sets up what is missing or out of date, touching the network only then, and starts the script
again under .venv's Python if it is not running there.
"""

import importlib.util
import json
import os
import signal
import site
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from . import client
from .client import ROOT
from .steps import recorded, recording, say, step

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
REQUIREMENTS = ROOT / "requirements-dev.txt"

IMPORTS = ("-c", "import picknight, deno")
# Windows seldom has a compiler, and what pip says of that names neither the cause nor the cure.
WHEELS_ONLY = ["--only-binary=:all:"] if os.name == "nt" else []
# Where PyTorch publishes its CPU builds. On Linux, PyPI's build brings gigabytes for a GPU.
TORCH_FOR_CPU = "https://download.pytorch.org/whl/cpu"


def enter_play(*, partner: bool = False) -> None:
    """Picknight with its `print` extra, and a client built from the present sources."""
    developed = recorded(_stamp("development")).startswith(_project_state())
    if not (developed and _works(*IMPORTS)):
        _install("play", _project_state(), ["--editable", ".[print]", client.DENO])
    if partner:
        install_partner()
    _enter()
    client.build_if_changed(_stamp("client"))


def enter_development(*requirements: Path) -> None:
    """Every extra and every tool, pinned; then the packages in any further requirements files."""
    pins = REQUIREMENTS.read_text(encoding="utf-8")
    everything = ["--requirement", REQUIREMENTS, "--editable", ".[cluster,print]"]
    _install("development", _project_state() + pins, everything)
    for file in requirements:
        arguments = ["--requirement", file, "--constraint", REQUIREMENTS]
        _install(f"{file.parent.name}-{file.stem}", file.read_text(encoding="utf-8"), arguments)
    _enter()
    client.install_packages(client.CLIENT)


def install_partner(*arguments: str | Path) -> None:
    """The extra `partner`, on torch's CPU build. The server fetches the model itself."""
    packages = _project()["optional-dependencies"]["partner"]
    if recorded(_stamp("partner")) == (state := json.dumps(packages)):
        return
    say("For the partner to see, it needs 1 GB of Python packages and a model of 813 MB.")
    if sys.platform == "linux":
        [torch] = (f"{package}+cpu" for package in packages if package.startswith("torch=="))
        # A mirror or a folder that pip has been given comes first.
        at_hand = _works("-m", "pip", "install", "--dry-run", "--no-deps", torch)
        source = [] if at_hand else ["--index-url", TORCH_FOR_CPU]
        _install("torch", torch, ["--no-deps", *source, torch])
    _install("partner", state, [*packages, *arguments])


def become(*command: str | Path) -> NoReturn:
    """Hand this process over to `command`, so that signals and the exit status are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl+C reaches the child by way of the console.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


def _enter() -> None:
    if Path(sys.prefix).resolve() != VENV.resolve():
        become(PYTHON, *sys.argv)
    importlib.invalidate_caches()
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])


def _stamp(name: str) -> Path:
    return VENV / f"picknight-{name}.stamp"


def _project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def _project_state() -> str:
    """What an editable install depends on. It names the checkout, which may have been moved."""
    project = _project()
    keys = ("version", "dependencies", "optional-dependencies", "scripts")
    return json.dumps([str(ROOT), client.DENO, *(project[key] for key in keys)])


def _install(name: str, state: str, arguments: Sequence[str | Path]) -> None:
    """Run pip, unless it has already run to its end for this `state`."""
    if recorded(_stamp(name)) == state and _works(*IMPORTS):
        return
    if not _works("-m", "pip", "--version"):
        _create()
    # The scripts build the client themselves, and only when it has changed.
    settings = {"PICKNIGHT_SKIP_CLIENT": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    with recording(_stamp(name), state):
        command = [PYTHON, "-m", "pip", "install", "--retries", "2", *WHEELS_ONLY, *arguments]
        step("Installing Python packages into .venv", command, ROOT, os.environ | settings)
    if Path(sys.prefix).resolve() == VENV.resolve():
        # A running Python does not see a new editable install.
        site.addsitedir(sysconfig.get_path("purelib"))


def _works(*arguments: str) -> bool:
    # Without pyvenv.cfg that Python would install into the system's own packages.
    if not (VENV / "pyvenv.cfg").is_file():
        return False
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _create() -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        package = f"python3.{sys.version_info.minor}-venv"
        sys.exit(
            "This Python cannot make a virtual environment, because its venv module is missing. "
            f"On Debian or Ubuntu, run: sudo apt install {package}"
        )
    # This may be running under the very .venv that is about to be cleared.
    python = getattr(sys, "_base_executable", sys.executable)
    step("Making .venv", [python, "-m", "venv", "--clear", VENV])
