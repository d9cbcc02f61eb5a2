"""A program: a workbook on standard input, its sheets as JSON on standard output.

calamine builds a whole grid before anything can be measured, and aborts its process if memory
runs out. So it runs here, apart and capped. This file imports nothing of ours, to start quickly.
"""

import contextlib
import datetime
import io
import json
import sys

MEMORY = 256 * 2**20
DAMAGED = 3


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        # A sheet shows 15 digits, and 1984 rather than 1984.0.
        return f"{cell:.15g}"
    return str(cell).strip()


def _sheets(data: bytes, most_cells: int) -> list[dict[str, object]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: list[dict[str, object]] = []
    for index, about in enumerate(book.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(index)
        most_cells -= sheet.height * sheet.width
        if most_cells < 0:
            raise MemoryError
        rows, dates = [], []
        for line, cells in enumerate(sheet.to_python(), (sheet.start or (0, 0))[0] + 1):
            if any(texts := [_text(cell) for cell in cells]):
                rows.append((line, texts))
            moments = datetime.date | datetime.time | datetime.timedelta
            dates += [(line, str(cell)) for cell in cells if isinstance(cell, moments)]
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append({"name": about.name, "hidden": hidden, "rows": rows, "dates": dates})
    return sheets


def main(most_cells: int, most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS refuses this limit.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    try:
        sheets = _sheets(sys.stdin.buffer.read(), most_cells)
    except BaseException as error:  # A Rust panic is not an Exception.
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            raise
        sys.exit(DAMAGED)
    output = json.dumps(sheets, ensure_ascii=False).encode()
    if len(output) > most_bytes:
        raise MemoryError
    sys.stdout.buffer.write(output)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
