"""Running a set-up step, and remembering that it finished."""

import contextlib
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

OFFLINE = re.compile(
    r"NewConnectionError|NameResolutionError|ProxyError|ConnectTimeout|ReadTimeout|"
    r"error sending request|dns error|Connection refused|Failed to (establish|connect|resolve)|"
    r"ENOTFOUND|EAI_AGAIN|ECONNREFUSED",
    re.IGNORECASE,
)
NO_WHEEL = re.compile(
    r"(?:No matching distribution found for|no matching distributions available[^:]*:)\s+([\w.-]+)"
)


def say(message: str) -> None:
    """On standard error, since a script's standard output may be JSON."""
    print(message, file=sys.stderr, flush=True)


def step(
    doing: str,
    command: Sequence[str | Path],
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> None:
    """Run a command quietly. If it fails, exit with its last lines and the likely cause."""
    say(f"{doing}...")
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next run carries on from here.")
    if done.returncode == 0:
        return
    if OFFLINE.search(done.stdout):
        sys.exit(
            f"{doing} failed: the download could not connect. Setting up needs the internet once; "
            "playing does not. Connect, then run this again."
        )
    if "--only-binary=:all:" in command and (package := NO_WHEEL.search(done.stdout)):
        sys.exit(
            f"{doing} failed: {package[1]} is not built for this Python "
            f"({sysconfig.get_python_version()} on {sysconfig.get_platform()}). Install the Python "
            'marked "64-bit", which Windows 11 on ARM runs too, or an earlier version of it. '
            "Then delete .venv and run this again."
        )
    say("\n".join(done.stdout.splitlines()[-30:]))
    sys.exit(f"{doing} failed, for the reason above.")


def recorded(stamp: Path) -> str:
    return stamp.read_text(encoding="utf-8") if stamp.is_file() else ""


@contextlib.contextmanager
def recording(stamp: Path, state: str) -> Iterator[None]:
    """`stamp` holds `state` only after the block has run to its end, so half a job is redone."""
    stamp.unlink(missing_ok=True)
    yield
    stamp.write_text(state, encoding="utf-8")
