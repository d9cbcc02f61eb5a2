"""A deck, and the one that comes in the box."""

import csv
from functools import cache
from importlib.resources import files

from picknight.engine import Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity, Card

PRICE_COLUMNS: dict[Activity, str] = {
    activity: "question-points" if activity == "question" else activity for activity in ACTIVITIES
}


class Deck(Value, frozen=True):
    title: str
    language: str
    cards: tuple[Card, ...]


@cache
def builtin() -> Deck:
    """The built-in deck. Each card's `deck` is "builtin"."""
    text = (
        files("picknight.games.pick_n_choose.decks")
        .joinpath("builtin.csv")
        .read_text(encoding="utf-8")
    )
    cards = tuple(
        Card(
            word=row["word"],
            points={activity: int(row[column]) for activity, column in PRICE_COLUMNS.items()},
            question=row["question"],
            accept=tuple(filter(None, row["accept"].split("|"))),
            deck="builtin",
        )
        for row in csv.DictReader(text.splitlines())
    )
    return Deck(title="Picknight", language="en", cards=cards)
