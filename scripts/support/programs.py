"""The system's programs that tests and benchmarks run, by their Debian package names."""

import contextlib
import ctypes.util
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .steps import say

COMMANDS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "coturn": ("turnserver",),
    "iproute2": ("ip",),
    "nginx-light": ("nginx",),
    "nodejs": ("node",),
    "postgresql": ("initdb",),
    "redis-server": ("redis-server", "valkey-server"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
"""Any one of these shows that a package's job is covered. Others go by their own name."""

SERVICES = {
    "caddy": "caddy",
    "coturn": "coturn",
    "nginx-light": "nginx",
    "postgresql": "postgresql",
    "redis-server": "redis-server",
}
LIBRARIES = {
    "libgl1": "GL",
    "libnss3": "nss3",
    "libxkbcommon-x11-0": "xkbcommon-x11",
    "libxtst6": "Xtst",
}
"""What Qt's Chromium 77 needs, beyond what the other browsers bring."""
FONTS = {"fonts-dejavu-core": "DejaVuSans.ttf"}
FONT_FOLDERS = ("/usr/share/fonts", "/Library/Fonts", "~/Library/Fonts", "C:/Windows/Fonts")

POLICY = Path("/usr/sbin/policy-rc.d")


def provide(*packages: str) -> list[str]:
    """Put these programs on PATH, installing them if this is root on Debian or Ubuntu.

    Returns those still missing, having said how to get them.
    """
    if (missing := _missing(packages)) and shutil.which("apt-get") and os.geteuid() == 0:
        _install(missing)
        missing = _missing(packages)
    if missing:
        say(
            f"Not installed: {', '.join(missing)}. On Debian or Ubuntu, run: "
            f"sudo apt install {' '.join(missing)}"
        )
    return missing


def _missing(packages: tuple[str, ...]) -> list[str]:
    # Debian keeps servers off an ordinary user's PATH, and PostgreSQL's off everyone's.
    folders = os.environ.get("PATH", os.defpath).split(os.pathsep)
    hidden = [Path("/usr/sbin"), *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    folders += [str(folder) for folder in hidden if folder.is_dir() and str(folder) not in folders]
    os.environ["PATH"] = os.pathsep.join(folders)
    return [package for package in packages if not _present(package)]


def _present(package: str) -> bool:
    if package in LIBRARIES:
        return ctypes.util.find_library(LIBRARIES[package]) is not None
    if package in FONTS:
        return any(any(Path(at).expanduser().rglob(FONTS[package])) for at in FONT_FOLDERS)
    return any(shutil.which(command) for command in COMMANDS.get(package, (package,)))


def _install(packages: list[str]) -> None:
    say(f"Installing {', '.join(packages)}...")
    _run("apt-get", "update")
    with _no_services():
        # One at a time, so that a package that this release lacks does not hold back the rest.
        for package in packages:
            _run("apt-get", "install", "--yes", "--no-install-recommends", package)
            if package in SERVICES and shutil.which("systemctl"):
                _run("systemctl", "disable", SERVICES[package])


def _run(*command: str) -> None:
    done = subprocess.run(
        command,
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        say(f"{' '.join(command)} failed:\n{done.stderr.strip()}")


@contextlib.contextmanager
def _no_services() -> Iterator[None]:
    """Debian starts a server on installing it, unless a policy says no. One already there stays."""
    if POLICY.exists():
        yield
        return
    POLICY.write_text("#!/bin/sh\nexit 101\n", encoding="ascii")
    try:
        POLICY.chmod(0o755)
        yield
    finally:
        POLICY.unlink()
