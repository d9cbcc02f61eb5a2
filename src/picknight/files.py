"""Reading or writing a file that was named on the command line."""

import shutil
import tempfile
from pathlib import Path

from picknight.errors import BadInput
from picknight.store import default_data_folder


def data_folder(named: Path | None) -> Path:
    # No shell expands the ~ in `--data=~/games`, or in an environment file.
    return named.expanduser() if named else default_data_folder()


def read_up_to(path: Path, limit: int) -> bytes:
    """At most one byte more than the limit, so that the reader can refuse a huge file unread."""
    try:
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {str(path)!r}: {error.strerror}") from None


def write_whole(path: Path, data: bytes) -> None:
    """A file is replaced whole or not at all. A pipe or a terminal is simply written to."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"cannot write {str(path)!r}: {error.strerror}") from None
