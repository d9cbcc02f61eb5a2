"""What can be wrong with a deck or its file, as an error or as a note."""

from dataclasses import dataclass, field
from enum import Enum, unique
from typing import Literal

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_n_choose.decks.limits import printable

NoteKind = Literal["merged", "skipped", "doubtful"]
Details = dict[str, str | int]


@unique
class Problem(Enum):
    """Its name gives a public code, which the client words too. Its value is the English."""

    FILE_SIZE = "The file is larger than {most} MB."
    UNZIPPED_SIZE = "The workbook unzips to more than {most} MB."
    MANY_ROWS = "The file has more than {most:,} rows or words. Split it into smaller decks."
    MANY_CELLS = "The file is too large: the limit is {most:,} cells. Delete what is not needed."
    MANY_CARDS = "A deck holds {most:,} cards at most."
    DECK_SIZE = "The cards come to more than {most} MB. Split the deck."
    NOT_TEXT = "This is a document or binary data. Save it as plain text, CSV, JSON, .xlsx or .ods."
    DAMAGED = "This is not a spreadsheet, or is damaged or locked. Save it again as .xlsx or .csv."
    SLOW_WORKBOOK = "The workbook took over {most} s to read. Save it as CSV."
    BAD_JSON = (
        "Line {line}, column {column}: this is not valid JSON. "
        "It needs double quotes and closed brackets, and allows no comments or last comma."
    )
    DEEP_JSON = "The JSON is nested more than {most} deep."
    NO_CARDS = "There are no words to read."
    NO_WORD_COLUMN = "No column holds the words. Head one “word”, or give it that role."
    UNKNOWN_ENCODING = "“{text}” is not an encoding. Give one such as utf-8 or cp1252."
    UNKNOWN_LANGUAGE = "“{text}” is not a language. Give a code such as en or pt-BR."
    UNKNOWN_ROLE = "“{text}” is not a role. Use word, question, accept, forbidden, price or ignore."
    BAD_TITLE = "Give the deck a title of 1 to {most} characters."

    EMPTY_WORD = "The word is empty."
    NO_WORD = "There is no word beside “{text}”."
    NO_LETTERS = "“{text}” has no letters or digits."
    LONG_TEXT = "“{text}” has {length:,} characters, and the limit is {most:,}."
    BAR = "“{text}” holds “|”, which separates answers and clues in a file."
    MANY_ALTERNATIVES = "A card has room for {most} other answers and {most} forbidden clues."
    NO_ACTIVITY = "“{text}” offers no activity. Give at least one a price."
    BAD_PRICE = "The {activity} price must be a whole number from 1 to {most:,}."
    SAME_WORD = "The deck already has a card for “{text}”."
    LAST_CARD = "That is the last card. Delete the whole deck instead."
    UNPRINTABLE = "{cards:,} of the cards can be left out: {text}"

    ENCODING = "The file was read as {encoding}. If “{text}” is wrong, choose another encoding."
    OTHER_SHEET = "The sheet “{text}” was not read, only “{chosen}”."
    COMMENT = "“{text}” is a comment."
    HEADING = "“{text}” was taken as a heading, not as a card."
    MAYBE_HEADING = "“{text}” was kept as a card. If it is a heading, say that there is a header."
    TOTALS = "This row was taken as the table's totals."
    READ_AS_LIST = "Everything between separators was read as a card, not as a table."
    WORD_COLUMN = "No column is headed “word”, so the words are “{text}” and those below it."
    UNUSED_COLUMN = "The column with “{text}” is not used."
    STRAY_CELL = "“{text}” is under no heading, and was left out. The cell before may need quotes."
    ONE_CARD = "“{text}” was read as one card, not several."
    OPEN_QUOTE = "A quotation mark is never closed, so it was kept as text."
    DATE = "The sheet holds “{text}” as a date or time, not as text."
    CONTROLS = "Control characters were taken out of “{text}”."
    GARBLED = "“{text}” looks garbled, and was kept as it is."
    USUAL_PRICE = "The price “{text}” is not a whole number from 1 to {most:,}, so it was not used."
    NO_QUESTION = "There is a price for a question, but no question."
    TELLING_QUESTION = "The question for “{text}” holds its answer."
    REPEAT = "“{text}” repeats line {first}, so they are one card."
    REPEAT_DIFFERS = "“{text}” repeats line {first}, whose prices and question are kept."
    FEW_CARDS = (
        "A game draws {drawn} cards, and this deck has {cards}. "
        "Top it up from the built-in deck, or let its cards be reshuffled."
    )

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")

    def error(self, **details: str | int) -> BadInput:
        note = self.note(None, "skipped", details)
        return BadInput(note.text, problem=self.code, **note.details)

    def note(self, line: int | None, kind: NoteKind, details: Details) -> "Note":
        if isinstance(text := details.get("text"), str):
            details = details | {"text": shortened(text)}
        return Note(line, kind, self.value.format(**details), self.code, details)


class Note(Value, frozen=True):
    """`line` is a line of the file or a row of the sheet, from 1, or None for the whole deck."""

    line: int | None
    kind: NoteKind
    text: str
    code: str
    details: Details

    def __str__(self) -> str:
        return self.text if self.line is None else f"Line {self.line}: {self.text}"


@dataclass
class Findings:
    """What has been learnt about a file, besides its rows. `language` is one that it states."""

    notes: list[Note] = field(default_factory=list)
    title: str = ""
    language: str | None = None

    def skipped(self, line: int | None, problem: Problem, **details: str | int) -> None:
        self.notes.append(problem.note(line, "skipped", details))

    def doubtful(self, line: int | None, problem: Problem, **details: str | int) -> None:
        self.notes.append(problem.note(line, "doubtful", details))

    def heading(self, line: int, text: str) -> None:
        self.skipped(line, Problem.HEADING, text=text)
        self.title = self.title or text.rstrip(":")


def shortened(text: str) -> str:
    """A user's text, short enough and safe to stand in a one-line message."""
    text = printable(text[:200])
    return f"{text[:59]}…" if len(text) > 60 else text
