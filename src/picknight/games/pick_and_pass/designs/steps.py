"""A variant's rules, written out for people with paper cards. All of it is plain text."""

from collections.abc import Sequence

from picknight.engine import Value
from picknight.games.pick_and_pass.cards import COLOURS
from picknight.games.pick_and_pass.lab.settings import playable_sizes, require_playable
from picknight.games.pick_and_pass.variant import Variant

TALKING_POINTS = (
    "Did one plan carry you from your first pick to your last?",
    "Did you ever keep a card only so that a neighbour could not have it?",
    "Which card made you change your mind about what to collect?",
)

_PASSING = {
    "left": "Hand the other cards, face down, to your left neighbour.",
    "right": "Hand the other cards, face down, to your right neighbour.",
    "alternate": "Hand the other cards on, face down: to the left after the first pick, "
    "to the right after the second, and so on by turns.",
}


class Step(Value, frozen=True):
    """One numbered step of a rules sheet. The title has no full stop."""

    title: str
    text: str


def steps(variant: Variant) -> tuple[Step, ...]:
    """How to play the variant, or `BadInput` if no table can."""
    require_playable(variant)
    return (
        Step("Build the deck", _deck(variant)),
        Step("Deal", _deal(variant)),
        Step(
            "Keep one card",
            "Everyone chooses a card from their hand in secret. When all have chosen, "
            "turn those cards over together. They stay face up in front of their owners.",
        ),
        Step(
            "Pass the hand",
            f"{_PASSING[variant.direction]} Choose and pass in this way until you have kept "
            f"{variant.hand_size} cards. The last card to reach you is yours without a choice.",
        ),
        Step("Add up", _scoring(variant)),
        Step("Find the winner", "The highest total wins. Players level at the top share the win."),
    )


def materials(variant: Variant) -> tuple[str, ...]:
    """What the variant's largest table needs, or `BadInput` if no table can play."""
    require_playable(variant)
    colours = variant.colour_count(playable_sizes(variant)[-1])
    return (
        f"{colours * variant.numbers} cards: the numbers 1 to {variant.numbers} "
        f"in {_count(colours, 'colour')}",
        "room for everyone to lay out the cards that they keep",
    )


def _deck(variant: Variant) -> str:
    sizes = playable_sizes(variant)
    colours = variant.colour_count(sizes[-1])
    text = (
        f"Take the numbers 1 to {variant.numbers} in {_listed(COLOURS[:colours])}: "
        f"{colours * variant.numbers} cards in all."
    )
    if (fewer := variant.colour_count(sizes[0])) < colours:
        text += (
            f" With {sizes[0]} players, leave out {_listed(COLOURS[fewer:colours])}, "
            f"so that {fewer * variant.numbers} remain."
        )
    return text


def _deal(variant: Variant) -> str:
    sizes = playable_sizes(variant)
    text = (
        f"Seat {' or '.join(map(str, sizes))} players. Shuffle, and give each of them "
        f"{variant.hand_size} cards that nobody else may see."
    )
    if any(len(variant.deck(size)) > size * variant.hand_size for size in sizes):
        text += " Put any cards left over aside, unseen."
    return text


def _scoring(variant: Variant) -> str:
    sentences = []
    if variant.colour_points:
        sentences.append(
            "Find the colour of which you have most, and score "
            f"{_count(variant.colour_points, 'point')} for each card in it. "
            "Only one colour scores, even if two are level."
        )
    if variant.run_points:
        example = "-".join(str(number + 1) for number in range(variant.run_length))
        colours = "all in one colour" if variant.runs == "one-colour" else "in any colours"
        sentences.append(
            f"Score {_count(variant.run_points, 'point')} for each run: {variant.run_length} "
            f"numbers that follow one another, like {example}, {colours}. No card can be in two "
            f"runs, and a run cannot go round from {variant.numbers} to 1."
        )
    if len(sentences) == 2:
        sentences.append("A card may count for both its colour and a run.")
    return " ".join(sentences)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
