"""Excel and OpenDocument workbooks."""

import io
import subprocess
import sys
import zipfile

import msgspec

from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks import sheet_process
from picknight.games.pick_n_choose.decks.columns import names_word
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_ROWS, MAX_UNZIPPED, too_many
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, Row, quoted
from picknight.games.pick_n_choose.decks.tables import find_header, table_entries

ZIP = b"PK\x03\x04"
XLS = b"\xd0\xcf\x11\xe0"

_SECONDS = 30
_DAMAGED = (
    "The file is not a spreadsheet, or is damaged or locked with a password. "
    "Save it again as .xlsx, .ods or .csv."
)


class _Sheet(msgspec.Struct):
    name: str
    hidden: bool
    rows: list[Row]
    dates: list[tuple[int, str]]


def sheet_entries(data: bytes, found: Findings) -> list[Entry]:
    """The entries of the first visible sheet that has a header or, failing that, any words."""
    if data.startswith(ZIP) and _unzipped_size(data) > MAX_UNZIPPED:
        raise BadInput(f"The workbook unzips to more than {MAX_UNZIPPED >> 20} MB.")
    sheets = [sheet for sheet in _read(data) if sheet.rows]
    if not sheets:
        return []
    chosen = min(sheets, key=lambda sheet: (sheet.hidden, not _is_headed(sheet.rows)))
    if len(chosen.rows) > MAX_ROWS:
        raise too_many("rows", MAX_ROWS)
    for sheet in sheets:
        if sheet is not chosen:
            found.skipped(
                None, f"The sheet {quoted(sheet.name)} was not read, only {quoted(chosen.name)}."
            )
    rows = []
    for row in chosen.rows:
        if len(row.filled) == 1 and row.filled[0].startswith(("# ", "// ")):
            found.skipped(row.line, f"{quoted(row.filled[0])} is a comment.")
        else:
            rows.append(row)
    entries = table_entries(rows, found)
    dates = set(chosen.dates)
    for line, fields in entries:
        for text in (text for _, text in fields if (line, text) in dates):
            found.doubtful(line, f"The sheet holds {quoted(text)} as a date or time, not as text.")
    return entries


def _unzipped_size(data: bytes) -> int:
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise BadInput(_DAMAGED) from None


def _is_headed(rows: list[Row]) -> bool:
    return find_header(rows) is not None or names_word(rows[0].filled[0])


def _read(data: bytes) -> list[_Sheet]:
    command = [sys.executable, "-P", sheet_process.__file__, str(MAX_CELLS), str(MAX_UNZIPPED)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise BadInput(f"The workbook took over {_SECONDS} s to read. Save it as CSV.") from None
    if done.returncode == sheet_process.DAMAGED:
        raise BadInput(_DAMAGED)
    if done.returncode:
        raise BadInput(
            f"The workbook is too large: the limits are {MAX_CELLS:,} cells "
            f"and {MAX_UNZIPPED >> 20} MB of text."
        )
    return msgspec.json.decode(done.stdout, type=list[_Sheet])
