"""The host's private link: a device whose token is kept beside the games, so it never changes."""

import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from picknight.errors import BadInput
from picknight.files import decode_text

FILE = "host-link-1.txt"


@dataclass
class LaptopHost:
    """The key of the host's device, and the code of the laptop's room. A public server has none."""

    key: str | None = None
    room: str | None = None


HOST = web.AppKey("host", LaptopHost)


def private_link(app_url: str, token: str) -> str:
    """After the #, the token reaches no proxy and no log."""
    return f"{app_url}#device/{token}"


def host_token(data: Path) -> str:
    """Made on first use. It is no part of the database or a backup, which hold only hashes."""
    file = data / FILE
    try:
        if not file.exists():
            draft = file.with_suffix(".new")
            with open(draft, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as new:
                print(private_link("", secrets.token_hex(20)), file=new, flush=True)
                os.fsync(new.fileno())
            draft.replace(file)
        found = re.search(r"#device/([0-9a-f]{40})\b", decode_text(file.read_bytes()).text)
    except OSError as error:
        raise BadInput(f"cannot keep the host's link in {file}: {error.strerror}") from None
    if found is None:
        raise BadInput(f"{file} holds no link: put yours back, or delete the file for a new one")
    return found[1]
