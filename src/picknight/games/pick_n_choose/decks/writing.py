"""A deck as a spreadsheet that reads back the same."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Literal

from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS, Deck
from picknight.games.pick_n_choose.decks.entries import NOT_OFFERED
from picknight.games.pick_n_choose.decks.text import FORMULA

_Cells = list[str | int]

_HEADER: _Cells = [
    "word",
    "question",
    "accept",
    "forbidden",
    *PRICE_COLUMNS.values(),
    "language",
    "deck title",
]
_TEMPLATE: list[_Cells] = [
    ["word", "question", "other answers", "forbidden", "price"],
    ["giraffe", "", "", "", ""],
    ["sofa", "Where do three people sit to watch TV?", "couch, settee", "", ""],
    ["volcano", "Which mountain can erupt?", "", "lava, fire", 80],
]


def write_deck(deck: Deck, file_type: Literal["xlsx", "csv"]) -> bytes:
    """A file with the deck's title and its cards, less their `deck` and `authors`.

    No cell is a formula in a spreadsheet program.
    """
    return {"xlsx": _xlsx, "csv": _csv}[file_type](_rows(deck))


def write_template(file_type: Literal["xlsx", "csv"]) -> bytes:
    """A few example rows, to be typed over."""
    return {"xlsx": _xlsx, "csv": _csv}[file_type](_TEMPLATE)


def _rows(deck: Deck) -> Iterator[_Cells]:
    yield _HEADER
    for index, card in enumerate(deck.cards):
        prices: _Cells = [card.points.get(activity, NOT_OFFERED) for activity in PRICE_COLUMNS]
        if card.question is None:
            # Left blank, so that a question typed into the sheet is offered.
            prices[-1] = ""
        yield [
            card.word,
            card.question or "",
            _joined(card.accept),
            _joined(card.forbidden),
            *prices,
            card.language,
            "" if index else deck.title,
        ]


def _joined(texts: tuple[str, ...]) -> str:
    text = "|".join(texts)
    # With no bar in the cell, a comma or semicolon would separate.
    return f"{text}|" if len(texts) == 1 and ("," in text or ";" in text) else text


def _csv(rows: Iterable[_Cells]) -> bytes:
    file = io.StringIO()
    # Quotes keep "#1" from being a comment, and "a;=1+1" from splitting where Excel expects ";".
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    # Excel reads UTF-8 only after a byte-order mark.
    return file.getvalue().encode("utf-8-sig")


def _xlsx(rows: Iterable[_Cells]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        # The Text format keeps a cell as text when it is edited, too.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for column, width in enumerate((24, 60, 24, 24)):
            sheet.set_column(column, column, width, text)
        sheet.set_row(0, None, bold)
        sheet.freeze_panes(1, 1)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, int):
                    sheet.write_number(row, column, cell)
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this for its own markup, and not escape it.
                    sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], text)
                elif cell:
                    sheet.write_string(row, column, cell, text if row else bold)
    return file.getvalue()
