"""A deck as a spreadsheet that reads back the same."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Literal

from picknight import spreadsheet
from picknight.games.pick_n_choose.decks.deck import PRICE_COLUMNS, Deck
from picknight.games.pick_n_choose.decks.entries import NOT_OFFERED
from picknight.games.pick_n_choose.decks.text import FORMULA
from picknight.spreadsheet import Cells

_HEADER: Cells = [
    "word",
    "question",
    "accept",
    "forbidden",
    *PRICE_COLUMNS.values(),
    "language",
    "deck title",
]
_TEMPLATE: list[Cells] = [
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


def _rows(deck: Deck) -> Iterator[Cells]:
    yield _HEADER
    for index, card in enumerate(deck.cards):
        prices: Cells = [card.points.get(activity, NOT_OFFERED) for activity in PRICE_COLUMNS]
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


def _csv(rows: Iterable[Cells]) -> bytes:
    file = io.StringIO()
    # Quotes keep "#1" from being a comment, and "a;=1+1" from splitting where Excel expects ";".
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    # Excel reads UTF-8 only after a byte-order mark.
    return file.getvalue().encode("utf-8-sig")


def _xlsx(rows: Iterable[Cells]) -> bytes:
    return spreadsheet.write([spreadsheet.Sheet("Cards", list(rows))])
