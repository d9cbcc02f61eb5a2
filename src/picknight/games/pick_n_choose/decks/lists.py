"""A plain list of words, less its heading, numbers and bullets."""

import re

from picknight.games.pick_n_choose.decks.columns import heading_language, is_heading, names_word
from picknight.games.pick_n_choose.decks.notes import Entry, Findings, quoted

Item = tuple[int, str]
"""A line number and the text there."""

_BULLET = re.compile(r"(?:[-*+–—>]\s+|[•·▪◦‣●○■□☐☑✓✔➢\uf0b7]\s*)(?:\[[ xX]?\]\s*)?(?=\S)")
_NUMBER = re.compile(
    r"(?:\d{1,5}[.)]{1,2}(?!\d)\s*|\d{1,5}(?::|\s[-–])\s+|\(\d{1,5}\)\s*|\(?[a-zA-Z]\)\s+|[a-z]\.\s+)"
    r"(?=\S)"
)
_TIGHT_BULLET = re.compile(r"[-*](?=[^\W\d])")


def is_marked(text: str) -> bool:
    """Whether it starts with a bullet or an item's number."""
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def list_entries(items: list[Item], found: Findings) -> list[Entry]:
    items = _without_heading(items, found)
    markers = [_BULLET]
    # Alone in a list, the "1." of "1. FC Köln" and the "-" of "-ism" belong to the word.
    if sum(bool(_NUMBER.match(text)) for _, text in items) >= min(2, len(items)):
        markers.append(_NUMBER)
    if sum(bool(_TIGHT_BULLET.match(text)) for _, text in items) > max(1, len(items) / 2):
        markers.append(_TIGHT_BULLET)
    if len(items) > 2 and all(text.startswith(f"{n} ") for n, (_, text) in enumerate(items, 1)):
        markers.append(re.compile(r"\d+\s+"))
    entries = []
    for line, text in items:
        if marker := next(filter(None, (pattern.match(text) for pattern in markers)), None):
            text = text[marker.end() :]
        if text.endswith(":"):
            found.skipped(line, f"{quoted(text)} was taken as a heading.")
        else:
            entries.append(Entry(line, [("word", text)]))
    return entries


def _without_heading(items: list[Item], found: Findings) -> list[Item]:
    if not items or (len(items) > 1 and items[0][0] == items[1][0]):
        return items
    for at, (line, text) in enumerate(items[:4]):
        # Further down, "word" is a heading only under what looks like a title.
        if names_word(text) and (
            at == 0 or line > items[at - 1][0] + 1 or all(" " in above for _, above in items[:at])
        ):
            _titles(items[:at], found)
            found.heading_language = heading_language(text)
            if text.casefold() != "word":
                found.skipped(line, f"{quoted(text)} was taken as a heading.")
            return items[at + 1 :]
    (line, text), rest = items[0], items[1:]
    if len(rest) > 1 and not is_marked(text) and all(is_marked(item) for _, item in rest):
        _titles(items[:1], found)
        return rest
    set_apart = len(rest) > 2 and rest[0][0] > line + 1 and rest[1][0] == rest[0][0] + 1
    if (set_apart or is_heading(text)) and not text.endswith(":"):
        found.doubtful(line, f"{quoted(text)} was kept as a card. If it is a title, put # first.")
    return items


def _titles(items: list[Item], found: Findings) -> None:
    for line, text in items:
        found.skipped(line, f"{quoted(text)} is above the list, so it is not a card.")
        found.title = found.title or text.rstrip(":")
