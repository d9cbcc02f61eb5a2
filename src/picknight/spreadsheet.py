"""An Excel file in which text stays text: nothing in it becomes a formula, a number or a date."""

import io
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from picknight.errors import BadInput

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_Number = Annotated[float, Meta(ge=-1e15, le=1e15)]
_Text = Annotated[str, Meta(max_length=32_767)]
Cells = Annotated[list[_Text | _Number], Meta(max_length=64)]

_WIDEST = 60


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    """The first row is the header."""

    title: str
    rows: Annotated[list[Cells], Meta(max_length=5_000)]


def write(sheets: Iterable[Sheet]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        # The Text format keeps a cell as text when it is edited, too.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        number = book.add_format({"num_format": "General"})
        for each in sheets:
            try:
                sheet = book.add_worksheet(each.title)
            except xlsxwriter.exceptions.XlsxInputError as error:
                raise BadInput(f"a sheet cannot have that title: {error}"[:200]) from None
            for column, (width, words) in _columns(each.rows).items():
                sheet.set_column(column, column, width, text if words else None)
            sheet.set_row(0, None, bold)
            sheet.freeze_panes(1, 1)
            for row, cells in enumerate(each.rows):
                for column, cell in enumerate(cells):
                    if not isinstance(cell, str):
                        sheet.write_number(row, column, cell, number)
                    elif cell.startswith("<r>") and cell.endswith("</r>"):
                        # XlsxWriter would take this for its own markup, and not escape it.
                        sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], text)
                    elif cell:
                        sheet.write_string(row, column, cell, text if row else bold)
    return file.getvalue()


def _columns(rows: list[Cells]) -> dict[int, tuple[int, bool]]:
    """Each column's width, and whether it holds no number."""
    columns: dict[int, tuple[int, bool]] = {}
    for cells in rows:
        for column, cell in enumerate(cells):
            width, words = columns.get(column, (12, True))
            wider = max(width, min(len(str(cell)) + 2, _WIDEST))
            columns[column] = wider, words and isinstance(cell, str)
    return columns
