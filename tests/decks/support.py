import io
import zipfile

import xlsxwriter

from picknight.games.pick_n_choose.decks import Choices, read_deck


def read(data, name="", language="en", **choices):
    """Guessing a language takes seconds, so only a test that passes None has it done."""
    data = data.encode() if isinstance(data, str) else data
    return read_deck(data, name, language, Choices(**choices))


def words(reading):
    return [card.word for card in reading.deck.cards]


def codes(reading):
    return [note.code for note in reading.notes]


def noted(reading):
    """The line and kind of each note that has a line."""
    return [(note.line, note.kind) for note in reading.notes if note.line]


def xlsx(*sheets):
    """A workbook of sheets, each a list of rows or a dict from address to value."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d-mmm"}) as book:
        for cells in sheets:
            sheet = book.add_worksheet()
            if isinstance(cells, dict):
                for address, value in cells.items():
                    sheet.write(address, value)
            else:
                for number, row in enumerate(cells):
                    sheet.write_row(number, 0, row)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def ods_row(*texts, rows=1, columns=1):
    """A row that, like LibreOffice's, runs on in empty cells to the edge of the sheet."""
    cells = "".join(
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for text in texts
    )
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">{cells}'
        '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    )


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Words">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )
