"""Pick-and-pass, or a variant, on paper: the rules, talking points and cards."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

import msgspec

from picknight.games.pick_and_pass.cards import COLOURS, Card, face
from picknight.games.pick_and_pass.designs.steps import (
    colour_names,
    materials,
    steps,
    talking_points,
)
from picknight.games.pick_and_pass.lab.settings import STANDARD, playable_sizes
from picknight.games.pick_and_pass.scoring import score, tally
from picknight.games.pick_and_pass.variant import Variant
from picknight.printing.typesetting import Paper, typeset
from picknight.wording import say

_TEMPLATE = Path(__file__).with_name("templates") / "pick-and-pass.typ"


def pick_and_pass_pdf(variant: Variant, paper: Paper = "a4", backs: bool = False) -> bytes:
    """The variant's rules, and cards for its largest table.

    With `backs`, the pages pair up for two-sided printing. Raises `BadInput` if no table can
    play it, or when the extra is not installed.
    """
    rules = msgspec.to_builtins(steps(variant))
    players = max(playable_sizes(variant))
    deck = variant.deck(players)
    standard = msgspec.to_builtins(STANDARD)
    settings = msgspec.to_builtins(variant).items()
    data = {
        "players": players,
        "steps": rules,
        "materials": materials(variant),
        "changes": [f"{key}={value}" for key, value in settings if value != standard[key]],
        "example": _example(variant, deck),
        "talking_points": talking_points(),
    }
    return typeset(_TEMPLATE, paper, backs, _faces(deck), data)


def _example(variant: Variant, deck: list[Card]) -> dict[str, object]:
    """A good hand and its score. The seed gives a variant the same example every time."""
    chance = Random(0)
    hands = [chance.sample(deck, variant.hand_size) for _ in range(12)]
    hand = max(hands, key=lambda cards: score(cards, variant))
    result = tally(hand, variant)
    parts = []
    if variant.colour_points:
        colour, count = colour_names()[face(result.colour[0])[0]], len(result.colour)
        points = count * variant.colour_points
        # Translators: The points for {count} cards of one colour, as in "4 green: 4".
        line = say("{count} {colour}: {points}", count=count, colour=colour, points=points)
        parts.append(line)
    if variant.run_points:
        runs = ("-".join(str(face(card)[1]) for card in run) for run in result.runs)
        parts += [say("Run {run}: {points}", run=run, points=variant.run_points) for run in runs]
    ordered = sorted(hand, key=lambda card: face(card)[::-1])
    return {"cards": _faces(ordered), "parts": parts, "points": result.points}


def _faces(cards: Iterable[Card]) -> list[dict[str, object]]:
    return [
        {"colour": COLOURS[colour], "name": colour_names()[colour], "number": number}
        for colour, number in map(face, cards)
    ]
