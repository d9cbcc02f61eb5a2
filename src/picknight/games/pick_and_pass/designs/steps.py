"""A variant's rules, written out for people with paper cards. All of it is plain text."""

from picknight.engine import Value
from picknight.games.pick_and_pass.lab.settings import playable_sizes, require_playable
from picknight.games.pick_and_pass.variant import Variant
from picknight.wording import listed, say


class Step(Value, frozen=True):
    """One numbered step of a rules sheet. The title has no full stop."""

    title: str
    text: str


def steps(variant: Variant) -> tuple[Step, ...]:
    """How to play the variant, or `BadInput` if no table can."""
    require_playable(variant)
    return (
        Step(say("Build the deck"), _deck(variant)),
        Step(say("Deal"), _deal(variant)),
        Step(
            say("Keep one card"),
            say(
                "Everyone chooses a card from their hand in secret. When all have chosen, "
                "turn those cards over together. They stay face up in front of their owners."
            ),
        ),
        Step(say("Pass the hand"), _passing(variant)),
        Step(say("Add up"), _scoring(variant)),
        Step(
            say("Find the winner"),
            say("The highest total wins. Players level at the top share the win."),
        ),
    )


def materials(variant: Variant) -> tuple[str, ...]:
    """What the variant's largest table needs, or `BadInput` if no table can play."""
    require_playable(variant)
    count = variant.colour_count(playable_sizes(variant)[-1])
    return (
        say(
            "{cards} cards: the numbers 1 to {highest} in {colours}",
            cards=count * variant.numbers,
            highest=variant.numbers,
            colours=say("1 colour") if count == 1 else say("{count} colours", count=count),
        ),
        say("room for everyone to lay out the cards that they keep"),
    )


def talking_points() -> tuple[str, ...]:
    return (
        say("Did one plan carry you from your first pick to your last?"),
        say("Did you ever keep a card only so that a neighbour could not have it?"),
        say("Which card made you change your mind about what to collect?"),
    )


def colour_names() -> tuple[str, ...]:
    """In the order of `cards.COLOURS`."""
    return (
        *(say("red"), say("blue"), say("green"), say("yellow")),
        *(say("purple"), say("orange"), say("teal"), say("pink")),
    )


def _deck(variant: Variant) -> str:
    sizes = playable_sizes(variant)
    colours = colour_names()[: variant.colour_count(sizes[-1])]
    text = say(
        "Take the numbers 1 to {highest} in {colours}: {cards} cards in all.",
        highest=variant.numbers,
        colours=listed(colours),
        cards=len(colours) * variant.numbers,
    )
    if (fewer := variant.colour_count(sizes[0])) < len(colours):
        text += " " + say(
            "With {players} players, leave out {colours}, so that {cards} remain.",
            players=sizes[0],
            colours=listed(colours[fewer:]),
            cards=fewer * variant.numbers,
        )
    return text


def _deal(variant: Variant) -> str:
    sizes = playable_sizes(variant)
    text = say(
        "Seat {players} players. Shuffle, and give each of them {cards} cards "
        "that nobody else may see.",
        players=say("{others} or {last}", others=sizes[0], last=sizes[-1])
        if len(sizes) > 1
        else sizes[0],
        cards=variant.hand_size,
    )
    if any(len(variant.deck(size)) > size * variant.hand_size for size in sizes):
        text += " " + say("Put any cards left over aside, unseen.")
    return text


def _passing(variant: Variant) -> str:
    ways = {
        "left": say("Hand the other cards, face down, to your left neighbour."),
        "right": say("Hand the other cards, face down, to your right neighbour."),
        "alternate": say(
            "Hand the other cards on, face down: to the left after the first pick, "
            "to the right after the second, and so on by turns."
        ),
    }
    until = say(
        "Choose and pass in this way until you have kept {cards} cards. "
        "The last card to reach you is yours without a choice.",
        cards=variant.hand_size,
    )
    return f"{ways[variant.direction]} {until}"


def _scoring(variant: Variant) -> str:
    sentences = []
    if variant.colour_points:
        sentences.append(
            say(
                "Find the colour of which you have most, and score {points} for each card in it. "
                "Only one colour scores, even if two are level.",
                points=_points(variant.colour_points),
            )
        )
    if variant.run_points:
        alike = variant.runs == "one-colour"
        sentences.append(
            say(
                "Score {points} for each run: {length} numbers that follow one another, like "
                "{example}, {colours}. No card can be in two runs, and a run cannot go round "
                "from {highest} to 1.",
                points=_points(variant.run_points),
                length=variant.run_length,
                example="-".join(str(number + 1) for number in range(variant.run_length)),
                colours=say("all in one colour") if alike else say("in any colours"),
                highest=variant.numbers,
            )
        )
    if len(sentences) == 2:
        sentences.append(say("A card may count for both its colour and a run."))
    return " ".join(sentences)


def _points(count: int) -> str:
    return say("1 point") if count == 1 else say("{count} points", count=count)
