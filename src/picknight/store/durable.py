"""Writing to a file so that it survives a pulled plug, in the way that each system needs."""

import errno
import os
import sys
from pathlib import Path


def create(path: Path) -> int:
    """The descriptor of an empty file, for `write`. Only its owner may read it."""
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    if sys.platform == "win32":
        return os.open(path, flags | os.O_BINARY)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        file = os.open(path, flags | os.O_DSYNC, 0o600)
        os.fsync(folder)
    finally:
        os.close(folder)
    return file


if sys.platform == "win32":

    def write(file: int, data: bytearray, at: int) -> None:
        os.lseek(file, at, os.SEEK_SET)
        while data:
            data = data[os.write(file, data) :]
        os.fsync(file)

else:
    import fcntl

    def write(file: int, data: bytearray, at: int) -> None:
        # A disk that is filling up takes a part, and says why only when it is asked again.
        while (written := os.pwrite(file, data, at)) < len(data):
            data, at = data[written:], at + written
        if sys.platform == "darwin":
            try:
                # Or the data stays in the drive's cache.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            except OSError as error:
                if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                    raise
