"""Finding the model on this computer, and fetching it."""

import errno
import logging
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

from picknight.errors import BadInput

MODEL = "google/siglip-base-patch16-224"
MEGABYTES = 813

_PACKAGES = ("torch", "transformers", "PIL", "sentencepiece")
_FILES = ("config.json", "model.safetensors", "spiece.model", "tokenizer_config.json")


def cache_folder() -> Path:
    return Path(os.environ.get("PICKNIGHT_CACHE") or user_cache_path("picknight"))


def has_extra() -> bool:
    return all(map(find_spec, _PACKAGES))


def require_extra() -> None:
    if not has_extra():
        raise BadInput(
            "seeing needs the extra `partner`: run scripts/play --partner, "
            'or pip install ".[partner]" in the checkout'
        )


def local_copy(named: Path) -> Path:
    folder = named.expanduser().resolve()
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise BadInput(f"{str(named)!r} is not a copy of {MODEL}: it has no {missing[0]}")
    return folder


def downloaded() -> Path | None:
    """The copy in Hugging Face's cache, if it is whole. This asks no server."""
    from huggingface_hub import try_to_load_from_cache

    files = [try_to_load_from_cache(MODEL, name) for name in _FILES]
    folders = {Path(file).parent if isinstance(file, str) else None for file in files}
    return folders.pop() if len(folders) == 1 else None


def download() -> Path:
    """The copy in the cache, which is fetched first if need be. Raises `BadInput` if that fails."""
    if folder := downloaded():
        return folder
    from huggingface_hub import snapshot_download, utils

    print(f"Downloading the partner's model, {MODEL} ({MEGABYTES} MB)...", file=sys.stderr)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    if not sys.stderr.isatty():
        utils.disable_progress_bars()
    try:
        return local_copy(Path(snapshot_download(MODEL, allow_patterns=list(_FILES))))
    except Exception as error:
        full = getattr(error, "errno", None) == errno.ENOSPC
        cause = "the disk is full" if full else "huggingface.co did not send it"
        raise BadInput(f"the model could not be downloaded: {cause}") from None


def for_server(
    named: Path | None, *, fetch: bool
) -> Path | Literal["not-installed", "download-failed"]:
    """The model's folder, or why the partner must play by clues alone."""
    folder = local_copy(named) if named else None
    if not (fetch or folder):
        return (has_extra() and downloaded()) or "not-installed"
    try:
        require_extra()
        return folder or download()
    except BadInput as error:
        print(f"The partner will play by clues alone, since {error}.", file=sys.stderr)
        return "download-failed" if has_extra() else "not-installed"
