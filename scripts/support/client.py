"""The client's tools, run under Deno so that no Node is needed. The build hook uses this too."""

import hashlib
import importlib.metadata
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .steps import recorded, recording, step

ROOT = Path(__file__).resolve().parents[2]
CLIENT = ROOT / "client"
STATIC = ROOT / "src" / "picknight" / "server" / "static"

# This release is known to install the versions in package-lock.json.
DENO = "deno>=2.9.8,<3"
DENO_SETTINGS = {
    # Deno's own list of authorities lacks those of a company's or a school's proxy.
    "DENO_TLS_CA_STORE": "system,mozilla",
    "DENO_NO_UPDATE_CHECK": "1",
}


def deno() -> str:
    """This interpreter's Deno. The package's own finder misses it under pip's build isolation."""
    files = importlib.metadata.files("deno") or []
    return next(str(file.locate()) for file in files if file.name in ("deno", "deno.exe"))


def deno_environment() -> dict[str, str]:
    return DENO_SETTINGS | dict(os.environ)


def install_packages(folder: Path, development: bool = True) -> None:
    """Bring `folder`'s node_modules up to its package-lock.json, unless it is there already."""
    modules = folder / "node_modules"
    stamp = modules / ".picknight"
    wanted = _digest([folder / "package.json", folder / "package-lock.json"])
    # Windows' links into node_modules are absolute, so a moved folder is installed again.
    everything, production = f"{folder} {wanted} all", f"{folder} {wanted} production"
    if recorded(stamp) in ((everything,) if development else (everything, production)):
        return
    doing = f"Installing the {folder.name} folder's packages"
    if (modules / ".package-lock.json").exists() and (npm := shutil.which("npm")):
        # npm made this folder, and Deno would lay it out another way.
        with recording(stamp, everything):
            step(doing, [npm, "install", "--no-save", "--no-audit", "--include=dev"], cwd=folder)
        return
    shutil.rmtree(modules, ignore_errors=True)
    # Deno reads package-lock.json only while it has no lock file of its own.
    (folder / "deno.lock").unlink(missing_ok=True)
    with recording(stamp, everything if development else production):
        flags = [] if development else ["--prod"]
        step(doing, [deno(), "install", *flags], cwd=folder, env=deno_environment())


def build_if_changed(stamp: Path) -> None:
    """Build into the folder that the server will read, unless that holds these very sources."""
    static = Path(os.environ.get("PICKNIGHT_STATIC") or STATIC).resolve()
    tools = [*CLIENT.glob("*.json"), CLIENT / "build.mjs", *(CLIENT / "tools").rglob("*")]
    sources = _digest([*tools, *(CLIENT / "src").rglob("*"), *(CLIENT / "locales").iterdir()])
    if recorded(stamp) != f"{sources} {_digest(static.rglob('*'))}":
        install_packages(CLIENT, development=False)
        _build(CLIENT, static)
        stamp.write_text(f"{sources} {_digest(static.rglob('*'))}", encoding="utf-8")


def build_apart(static: Path) -> None:
    """Build from a copy of the client, fetching only what that needs. The checkout is left be."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch, "client")
        shutil.copytree(CLIENT, copy, ignore=shutil.ignore_patterns("node_modules"))
        install_packages(copy, development=False)
        _build(copy, static)


def _build(folder: Path, static: Path) -> None:
    command = [deno(), "run", "--allow-all", "--no-lock", "build.mjs"]
    environment = deno_environment() | {"PICKNIGHT_STATIC": str(static)}
    step("Building the client", command, cwd=folder, env=environment)


def _digest(files: Iterable[Path]) -> str:
    """Changes when one of these files is edited, renamed, added or removed."""
    total = hashlib.sha256()
    for file in sorted(file for file in files if file.is_file()):
        total.update(os.fsencode(file) + b"\0" + file.read_bytes())
    return total.hexdigest()
