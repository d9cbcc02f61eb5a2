"""Excel and OpenDocument workbooks."""

import io
import subprocess
import sys
import zipfile

import msgspec

from picknight.games.pick_n_choose.decks import sheet_process
from picknight.games.pick_n_choose.decks.columns import role_of
from picknight.games.pick_n_choose.decks.guessing import plain_header
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_UNZIPPED
from picknight.games.pick_n_choose.decks.notes import Findings, Problem, shortened
from picknight.games.pick_n_choose.decks.rows import Row, Table

ZIP = b"PK\x03\x04"
XLS = b"\xd0\xcf\x11\xe0"

_SECONDS = 30


class _Sheet(msgspec.Struct):
    name: str
    hidden: bool
    rows: list[Row]
    dates: list[tuple[int, str]]


def sheet_table(data: bytes, found: Findings) -> Table:
    """The first visible sheet that has a header or, failing that, any words."""
    if data.startswith(ZIP) and _unzipped_size(data) > MAX_UNZIPPED:
        raise Problem.UNZIPPED_SIZE.error(most=MAX_UNZIPPED >> 20)
    sheets = [sheet for sheet in _read(data) if sheet.rows]
    if not sheets:
        return Table([])
    chosen, *others = sorted(sheets, key=lambda sheet: (sheet.hidden, not _is_headed(sheet.rows)))
    for sheet in others:
        found.skipped(None, Problem.OTHER_SHEET, text=sheet.name, chosen=shortened(chosen.name))
    rows = []
    for row in chosen.rows:
        if len(row.filled) == 1 and row.filled[0].startswith(("# ", "// ")):
            found.skipped(row.line, Problem.COMMENT, text=row.filled[0])
        else:
            rows.append(row)
    return Table(rows, dates=set(chosen.dates))


def _unzipped_size(data: bytes) -> int:
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Problem.DAMAGED.error() from None


def _is_headed(rows: list[Row]) -> bool:
    return plain_header(rows) is not None or role_of(rows[0].filled[0]) == "word"


def _read(data: bytes) -> list[_Sheet]:
    command = [sys.executable, "-P", sheet_process.__file__, str(MAX_CELLS), str(MAX_UNZIPPED)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise Problem.SLOW_WORKBOOK.error(most=_SECONDS) from None
    if done.returncode == sheet_process.DAMAGED:
        raise Problem.DAMAGED.error()
    if done.returncode:
        raise Problem.MANY_CELLS.error(most=MAX_CELLS)
    return msgspec.json.decode(done.stdout, type=list[_Sheet])
