"""Reading and writing the files that people bring or name."""

import codecs
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import chardet

from picknight.errors import BadInput
from picknight.store import default_data_folder

# What editors and spreadsheet programs save. Rarer ones would only win short files by chance.
_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 "
    "cp1255 cp1256 cp1257 cp874 cp932 cp949 gb18030 big5hkscs"
)
# Python has these codecs too. They can take minutes over a large file, or make broken text.
_NOT_FOR_FILES = ("punycode", "idna", "unicode-escape", "raw-unicode-escape", "utf-7")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes, encoding: str | None = None) -> Decoded:
    """The text of a file, in the encoding that is named or else in the likeliest one."""
    encoding = (
        encoding
        or chardet.detect(
            data, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1, compat_names=False
        )["encoding"]
    )
    if encoding is None:
        raise BadInput("this is not a text file: it holds binary data", problem="not-text")
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise LookupError
        return Decoded(data.decode(encoding, errors="replace").lstrip("\ufeff"), encoding)
    except (LookupError, ValueError):
        raise BadInput(f"{encoding!r} is not an encoding, such as utf-8 or cp1252") from None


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
