"""A deck, and those that come in the box."""

import csv
from functools import cache
from importlib.resources import files

from picknight.engine import Value
from picknight.games.pick_n_choose.cards import ACTIVITIES, Activity, Card
from picknight.games.pick_n_choose.packs import PACKS, PackId

PRICE_COLUMNS: dict[Activity, str] = {
    activity: "question-points" if activity == "question" else activity for activity in ACTIVITIES
}


class Deck(Value, frozen=True):
    title: str
    language: str
    cards: tuple[Card, ...]


@cache
def builtin(pack: PackId = "standard") -> Deck:
    """A pack that comes with the game. Only the standard one, "builtin", learns its prices."""
    title, language = PACKS[pack]
    text = files(__package__).joinpath("packs", f"{pack}.csv").read_text(encoding="utf-8")
    cards = tuple(
        Card(
            word=row["word"],
            points={activity: int(row[column]) for activity, column in PRICE_COLUMNS.items()},
            question=row["question"],
            accept=tuple(filter(None, row["accept"].split("|"))),
            language=language,
            deck="builtin" if pack == "standard" else None,
        )
        for row in csv.DictReader(text.splitlines())
    )
    return Deck(title, language, cards)
