"""Reading a deck from whatever file people have: bytes, then rows, then entries, then cards."""

import re
from collections import Counter
from pathlib import PureWindowsPath

from msgspec.structs import replace

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.files import decode_text
from picknight.games.pick_n_choose.cards import MAX_WORD
from picknight.games.pick_n_choose.decks.arranging import Arrangement, arrange
from picknight.games.pick_n_choose.decks.columns import named_language
from picknight.games.pick_n_choose.decks.deck import Deck
from picknight.games.pick_n_choose.decks.entries import Entry, make_cards, tag_of
from picknight.games.pick_n_choose.decks.json_decks import json_table
from picknight.games.pick_n_choose.decks.language import (
    WINDOWS_LATIN,
    guess_language,
    likeliest_code_page,
)
from picknight.games.pick_n_choose.decks.limits import MAX_BYTES, MAX_ROWS, printable
from picknight.games.pick_n_choose.decks.notes import Findings, Note, Problem, shortened
from picknight.games.pick_n_choose.decks.rows import Choices, Table
from picknight.games.pick_n_choose.decks.sheets import XLS, ZIP, sheet_table
from picknight.games.pick_n_choose.decks.text import text_table

GUESS = Choices()

_GAME_DRAWS = 40
_JSON = re.compile(r"""\s*(\[\s*(["'\[\]{]|-?[\d.]+\s*,|$)|\{\s*(["'}]|$))""")
# What a chat program puts around a list that is copied from it.
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")


class Reading(Value, frozen=True):
    """`notes` are in line order. `encoding` is None unless it was chosen or is only a guess."""

    deck: Deck
    notes: tuple[Note, ...]
    arrangement: Arrangement | None = None
    encoding: str | None = None

    @property
    def lacks_word_column(self) -> bool:
        columns = self.arrangement.columns if self.arrangement else ()
        return bool(columns) and all(column.role != "word" for column in columns)

    def refusal(self) -> BadInput:
        """Why there are no cards."""
        if self.lacks_word_column:
            return Problem.NO_WORD_COLUMN.error()
        message = " ".join([Problem.NO_CARDS.value, *map(str, self.notes[-1:])])
        return BadInput(message, problem=Problem.NO_CARDS.code)


def read_deck(
    data: bytes, name: str = "", language: str | None = None, choices: Choices = GUESS
) -> Reading:
    """Reads a list, table, workbook or JSON deck, as `docs/decks.md` describes.

    `name` is the file's, for the title. `language` applies to cards whose file states none.
    Raises `BadInput` if the file is past a limit, cannot be read, or holds no card. It may block
    for seconds, and starts a process to read a workbook.
    """
    reading = try_reading(data, name, language, choices)
    if not reading.deck.cards:
        raise reading.refusal()
    return reading


def try_reading(data: bytes, name: str, language: str | None, choices: Choices) -> Reading:
    """As `read_deck`, but the deck may be empty, so that a person can go on choosing."""
    if len(data) > MAX_BYTES:
        raise Problem.FILE_SIZE.error(most=MAX_BYTES >> 20)
    if language and not tag_of(language):
        raise Problem.UNKNOWN_LANGUAGE.error(text=language)
    if choices.columns and not choices.layout:
        choices = replace(choices, layout="table")
    # A Windows path splits at either slash.
    path, found = PureWindowsPath(name), Findings()
    table, encoding = _table(data, path.suffix.lower(), choices, found)
    if len(table.rows) > MAX_ROWS:
        raise Problem.MANY_ROWS.error(most=MAX_ROWS)
    arrangement, entries = arrange(table, choices, found) if table.rows else (None, [])
    for line, fields in entries:
        for text in (text for _, text in fields if (line, text) in table.dates):
            found.doubtful(line, Problem.DATE, text=text)
    language = _language(language, arrangement, entries, found)
    cards = make_cards(entries, language, found)
    found.notes.sort(key=lambda note: note.line or 0)
    opening = [str(n.details["text"]).strip("#/ ") for n in found.notes[:1] if n.code == "comment"]
    first_words = ", ".join(card.word for card in cards[:3]) + "…" * (len(cards) > 3)
    titles = (found.title, path.stem, *opening, shortened(first_words))
    if 0 < len(cards) < _GAME_DRAWS:
        found.doubtful(None, Problem.FEW_CARDS, drawn=_GAME_DRAWS, cards=len(cards))
    deck = Deck(
        title=next(filter(None, (printable(title[:MAX_WORD]) for title in titles)), ""),
        language=Counter([card.language for card in cards] or [language]).most_common(1)[0][0],
        cards=tuple(cards),
    )
    return Reading(deck, tuple(found.notes), arrangement, encoding)


def _language(
    asked: str | None, arrangement: Arrangement | None, entries: list[Entry], found: Findings
) -> str:
    if found.language and not tag_of(found.language):
        found.doubtful(None, Problem.UNKNOWN_LANGUAGE, text=found.language)
    columns = arrangement.columns if arrangement else ()
    headed = (named_language(column.heading) for column in columns if column.role == "word")
    stated = filter(None, map(tag_of, filter(None, (found.language, asked, *headed))))
    words = [fields[0][1] for _, fields in entries if "language" not in dict(fields)]
    return next(stated, None) or guess_language(words)


def _table(data: bytes, suffix: str, choices: Choices, found: Findings) -> tuple[Table, str | None]:
    if data.startswith((ZIP, XLS)):
        return sheet_table(data, found), None
    try:
        text, encoding = decode_text(data, choices.encoding)
    except BadInput:
        problem = Problem.UNKNOWN_ENCODING if choices.encoding else Problem.NOT_TEXT
        raise problem.error(text=choices.encoding or "") from None
    if "\0" in text or _DOCUMENT.match(text):
        raise Problem.NOT_TEXT.error()
    guessed = not choices.encoding and encoding not in _CERTAIN
    if guessed and encoding in WINDOWS_LATIN:
        text, encoding = decode_text(data, likeliest_code_page(data, encoding))
    if guessed and (odd := re.search(".{0,20}[^\0-\x7f].{0,20}", text)):
        line = text.count("\n", 0, odd.start()) + 1
        found.doubtful(line, Problem.ENCODING, encoding=encoding, text=odd[0])
    text = _FENCE.sub("", text)
    if text.strip() and (suffix == ".json" or _JSON.match(text)):
        table = json_table(text, found)
    else:
        table = text_table(text, choices.layout, found, exported=suffix in (".csv", ".tsv"))
    return table, encoding if guessed else choices.encoding
