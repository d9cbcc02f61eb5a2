"""A Cloudflare quick tunnel, kept open by running `cloudflared` and reading its log."""

import asyncio
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from picknight.errors import BadInput
from picknight.server import tunnel_guard
from picknight.server.monitor import logger

FIRST_WAIT, LONGEST_WAIT = 1.0, 60.0
"""Seconds before the next try. The wait doubles, until a tunnel has lasted `STEADY_SECONDS`."""
STEADY_SECONDS = 120.0
NAMING_SECONDS = 60.0

# A failure to get a tunnel quotes api.trycloudflare.com, which is the service's own address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
# Cloudflare forgets a tunnel whose laptop has slept, and cloudflared then retries for ever.
_FORGOTTEN = "Unauthorized: Tunnel not found"
_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest"


def find_cloudflared() -> str:
    """The program's path, or `BadInput` saying how to install it on this system."""
    if path := shutil.which("cloudflared"):
        return path
    raise BadInput(f"--share needs Cloudflare's cloudflared, which is not on PATH: {_advice()}")


def _advice() -> str:
    system, family = platform.system(), set[str]()
    if system == "Darwin":
        return "run `brew install cloudflared`"
    if system == "Windows":
        return "run `winget install --id Cloudflare.cloudflared`, then open a new terminal"
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        family = {release["ID"], *release.get("ID_LIKE", "").split()}
    if "arch" in family:
        return "run `sudo pacman -S cloudflared`"
    if "debian" in family:
        return f"get the .deb from {_RELEASES} and run `sudo dpkg -i` on it"
    if family & {"fedora", "rhel", "suse"}:
        return f"get the .rpm from {_RELEASES} and run `sudo rpm -i` on it"
    return f"get it from {_RELEASES}"


async def keep_tunnel(program: str, to: str, changed: Callable[[str | None], None]) -> None:
    """Runs until cancelled. `changed` is given each new address, and None when that is lost."""
    wait = FIRST_WAIT
    while True:
        began = monotonic()
        try:
            async with _log_of(program, "tunnel", "--no-autoupdate", "--url", to) as log:
                cause = await _follow(log, changed)
        except OSError as error:
            cause = str(error)
        if monotonic() - began > STEADY_SECONDS:
            wait = FIRST_WAIT
        logger.warning("There is no tunnel (%s). Trying again in %g s", cause, wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, LONGEST_WAIT)


async def _follow(log: AsyncIterator[str], changed: Callable[[str | None], None]) -> str:
    """Returns why the tunnel ended, or never began."""
    last = ""
    try:
        async with asyncio.timeout(NAMING_SECONDS):
            async for line in log:
                if found := _ADDRESS.search(line):
                    break
                last = line or last
            else:
                return f"cloudflared said: {last[:300]}" if last else "cloudflared stopped"
    except TimeoutError:
        return "cloudflared named no address"
    changed(f"{found[0]}/")
    # Later lines quote guests' requests, so none is logged, nor searched for an address.
    cause = "cloudflared stopped"
    async for line in log:
        if _FORGOTTEN in line:
            cause = "Cloudflare dropped it"
            break
    changed(None)
    return cause


@asynccontextmanager
async def _log_of(*command: str) -> AsyncIterator[AsyncIterator[str]]:
    """The command's lines of output. It has ended by the time that the block has."""
    guard = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", tunnel_guard.__file__, *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # Ctrl+C is the server's to handle.
        start_new_session=True,
    )
    assert guard.stdin is not None and guard.stdout is not None
    try:
        yield _lines(guard.stdout)
    finally:
        guard.stdin.close()
        await guard.stdout.read()
        await guard.wait()


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    while not output.at_eof():
        # A line that is longer than the reader's buffer is dropped.
        with suppress(ValueError):
            yield (await output.readline()).decode(errors="replace").strip()
