"""Reading a deck from whatever file people have."""

import re
from collections import Counter
from pathlib import PureWindowsPath

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.files import decode_text
from picknight.games.pick_n_choose.cards import MAX_WORD
from picknight.games.pick_n_choose.decks.deck import Deck
from picknight.games.pick_n_choose.decks.entries import make_cards, tag_of
from picknight.games.pick_n_choose.decks.json_decks import json_entries
from picknight.games.pick_n_choose.decks.limits import MAX_BYTES, printable
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, Note, quoted
from picknight.games.pick_n_choose.decks.sheets import XLS, ZIP, sheet_entries
from picknight.games.pick_n_choose.decks.text import text_entries

_GAME_DRAWS = 40
_FORMATS = "Save it as plain text, CSV, JSON, .xlsx or .ods."
_JSON = re.compile(r"""\s*(\[\s*(["'\[\]{]|-?[\d.]+\s*,|$)|\{\s*(["'}]|$))""")
# What a chat program puts around a list that is copied from it.
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)


class Reading(Value, frozen=True):
    """A deck, and a note on everything that was not read just as it stood, in line order."""

    deck: Deck
    notes: tuple[Note, ...]


def read_deck(data: bytes, name: str = "", language: str | None = None) -> Reading:
    """Reads a list, table, workbook or JSON deck, as `docs/decks.md` describes.

    `name` is the file's, for the title. `language` applies to cards whose file states none.
    Raises `BadInput` if the file is past a limit, cannot be read, or holds no card. It may block
    for seconds, and starts a process to read a workbook.
    """
    if len(data) > MAX_BYTES:
        raise BadInput(f"The file is larger than {MAX_BYTES >> 20} MB.")
    if language and not tag_of(language):
        raise BadInput(f"{quoted(language)} is not a language. Give a code such as en or pt-BR.")
    # A Windows path splits at either slash.
    path = PureWindowsPath(name)
    found = Findings()
    entries = _entries(data, path.suffix.lower(), found)
    cards = make_cards(entries, _language(language, found), found)
    notes = sorted(found.notes, key=lambda note: note.line or 0)
    if not cards:
        raise BadInput(f"There are no words to read. {notes[-1] if notes else ''}".strip())
    if len(cards) < _GAME_DRAWS:
        text = (
            f"A game draws {_GAME_DRAWS} cards, and this deck has {len(cards)}. "
            "Top it up from the built-in deck, or let its cards be reshuffled."
        )
        notes.append(Note(None, "doubtful", text))
    deck = Deck(
        title=printable((found.title or path.stem)[:MAX_WORD]) or "My words",
        language=Counter(card.language for card in cards).most_common(1)[0][0],
        cards=tuple(cards),
    )
    return Reading(deck, tuple(notes))


def _language(asked: str | None, found: Findings) -> str:
    if found.language and not tag_of(found.language):
        found.doubtful(None, f"{quoted(found.language)} is not a language, so it was not used.")
    choices = filter(None, (found.language, asked, found.heading_language))
    return next(filter(None, map(tag_of, choices)), "en")


def _entries(data: bytes, suffix: str, found: Findings) -> list[Entry]:
    if data.startswith((ZIP, XLS)):
        return sheet_entries(data, found)
    text = _FENCE.sub("", _decode(data, found))
    if _DOCUMENT.match(text):
        raise BadInput(f"The file is a document, not a list of words. {_FORMATS}")
    if text.strip() and (suffix == ".json" or _JSON.match(text)):
        return json_entries(text, found)
    return text_entries(text, found, exported=suffix in (".csv", ".tsv"))


def _decode(data: bytes, found: Findings) -> str:
    text, encoding = decode_text(data)
    if "\0" in text:
        raise BadInput(f"The file holds binary data or zero bytes, not only text. {_FORMATS}")
    # Only UTF-8 or a byte-order mark is certain. Any other encoding is a guess.
    marked = encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
    if not marked and (odd := re.search("[^\0-\x7f]", text)):
        start = text.rfind("\n", 0, odd.start()) + 1
        example = text[max(start, odd.start() - 20) : odd.end() + 20].splitlines()[0]
        found.doubtful(
            text.count("\n", 0, start) + 1,
            f"The file was read as {encoding}. If {quoted(example)} is wrong, save it as UTF-8.",
        )
    return text
