"""Measuring a zipped workbook as a stream, before any grid is built from it."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks.limits import MAX_CELLS, MAX_ROWS, MAX_UNZIPPED, too_many
from picknight.games.pick_n_choose.decks.notes import Findings, quoted

DAMAGED = (
    "The file is not a spreadsheet, or is damaged or locked with a password. "
    "Save it again as .xlsx, .ods or .csv."
)

_MAX_PARTS = 2_000
_MAX_ELEMENTS = 3 * MAX_CELLS
_CHUNK = 2**18
_ADDRESS = re.compile(r"([A-Za-z]{1,7})(\d{1,10})")


def check_zipped(data: bytes, found: Findings) -> None:
    """Raises `BadInput` for a zip bomb or an absurd sheet, and notes cells that have no value."""
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise BadInput(f"The workbook has more than {_MAX_PARTS:,} parts.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > MAX_UNZIPPED:
                raise BadInput(f"The workbook unzips to more than {MAX_UNZIPPED >> 20} MB.")
            elements = 0
            for part in parts:
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise BadInput(DAMAGED)
                if re.search(r"(^content|worksheets/[^/]+|strings)\.xml$", part.filename.lower()):
                    elements = _scan(archive, part, elements, found)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError) as error:
        raise BadInput(DAMAGED) from error
    except (EOFError, LookupError, RuntimeError, ValueError) as error:
        # What zipfile and expat raise for broken offsets, unknown encodings and passwords.
        raise BadInput(DAMAGED) from error


def _scan(archive: zipfile.ZipFile, part: zipfile.ZipInfo, elements: int, found: Findings) -> int:
    extent = _Extent(found)
    parser = expat.ParserCreate()
    parser.StartElementHandler = extent.start
    parser.EndElementHandler = extent.end
    parser.CharacterDataHandler = extent.text
    parser.StartDoctypeDeclHandler = _refuse_entities
    with archive.open(part) as stream:
        while chunk := stream.read(_CHUNK):
            if len(chunk) == _CHUNK and b"<" not in chunk:
                raise BadInput(f"The workbook has a cell of more than {_CHUNK:,} bytes.")
            elements += chunk.count(b"<") - chunk.count(b"</")
            if elements > _MAX_ELEMENTS:
                raise BadInput(f"The workbook has more than {MAX_CELLS:,} cells.")
            parser.Parse(chunk)
    return elements


def _refuse_entities(*_: object) -> None:
    raise BadInput(DAMAGED)


class _Extent:
    """How far the filled cells of a sheet reach. Empty ones may repeat to the sheet's edge."""

    def __init__(self, found: Findings) -> None:
        self.found = found
        self.depth = 0
        self.row = self.column = self.height = self.width = 0
        self.address = ""
        self.error = self.awaits_result = self.is_text = self.in_value = self.untyped = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > 100:
            raise BadInput(DAMAGED)
        match name.rpartition(":")[2]:
            case "c":
                self.address = attributes.get("r", "")
                self.error = attributes.get("t") == "e"
                # A formula whose result is text may rightly give none.
                self.awaits_result, self.is_text = False, attributes.get("t") == "str"
            case "f":
                self.awaits_result = not self.is_text
            case "v" | "is":
                self.in_value = True
                self._reach_address()
            case "table":
                self.row = self.height = self.width = 0
            case "table-row":
                self.row += int(attributes.get("table:number-rows-repeated", 1))
                self.column = 0
            case "table-cell" | "covered-table-cell":
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                self.untyped = not any(key.startswith("office:") for key in attributes)
                if not self.untyped:
                    self._reach(self.row, self.column)
            case "annotation":
                self.untyped = False

    def end(self, name: str) -> None:
        self.depth -= 1
        self.in_value = False
        if (self.error or self.awaits_result) and name.rpartition(":")[2] == "c":
            address = _ADDRESS.fullmatch(self.address)
            self._lost(
                int(address[2]) if address else None,
                f"The cell {quoted(self.address)} holds an error, or a formula with no result.",
            )
        self.untyped &= not name.endswith("table-cell")

    def text(self, text: str) -> None:
        self.awaits_result &= not self.in_value
        if self.untyped and text.strip():
            self.untyped = False
            self._lost(self.row, f"The cell {quoted(text)} has no type. Open and save the file.")

    def _lost(self, row: int | None, text: str) -> None:
        """calamine reads these cells as empty."""
        self.found.skipped(row, text)
        if len(self.found.notes) > MAX_ROWS:
            raise too_many("cells that cannot be read", MAX_ROWS)

    def _reach_address(self) -> None:
        if address := _ADDRESS.fullmatch(self.address):
            column = 0
            for letter in address[1].upper():
                column = 26 * column + ord(letter) - ord("A") + 1
            self._reach(int(address[2]), column)

    def _reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column)
        if self.height * self.width > MAX_CELLS:
            raise BadInput(
                f"A sheet reaches row {self.height:,} and column {self.width:,}, and the limit is "
                f"{MAX_CELLS:,} cells. Delete whatever lies beyond the words."
            )
