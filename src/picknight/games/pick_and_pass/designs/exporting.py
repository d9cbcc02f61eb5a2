"""The two built-in games as boardgameBuilder files."""

from collections.abc import Sequence

from picknight.games.pick_and_pass.designs.blocks import DRAFT_BLOCKS, Blocks, from_ids
from picknight.games.pick_and_pass.designs.steps import TALKING_POINTS, Step
from picknight.games.pick_and_pass.designs.writing import bulleted, numbered, rewrite
from picknight.games.pick_and_pass.variant import Variant

_PARTY_BLOCKS: Blocks = {
    "core-mechanic": ("playing-in-silence", "push-your-luck", "catch-up-help"),
    "kind-of-fun": ("fun-performance", "fun-expression", "fun-mirth"),
    "victory-condition": ("most-points",),
    "player-interaction": ("team-vs-team",),
    "chance-skill": ("skill-with-luck-tempering",),
    "theme": ("everyday-life",),
    "information": ("one-knows-cannot-say",),
    "timing": ("take-turns", "timed-turns"),
}

_PARTY_STEPS = (
    Step(
        "Form sides",
        "Make two teams, as even as you can. Whichever has the youngest player goes first, "
        "and after that they alternate.",
    ),
    Step("Name a Host", "One member of the team will give this turn's clues to the rest."),
    Step(
        "Spin, if you dare",
        "The Host may spin the Wheel once. An activity binds all five cards to it and doubles "
        "their points. On -100 the team pays 100 points and has an ordinary turn.",
    ),
    Step("Start the clock", "Lay five cards face down, unread. The Host has 150 seconds."),
    Step(
        "Choose and perform",
        "The Host reads a card and says aloud which activity it will be: drawing, clay, mime, "
        "humming, wire, clowning, one word, two words or the card's question. Teammates guess "
        "as often as they like, and a right guess earns the card's price for that activity.",
    ),
    Step(
        "Pass or return",
        "The Host can set a card aside and come back to it, but an activity once announced "
        "stays. The exception, when the Wheel has not chosen, is that one word may be followed "
        "by a second, at the price of two words.",
    ),
    Step(
        "Steal",
        "When time is up, the other team has one guess at each missed card whose activity was "
        "announced, and takes its points if right.",
    ),
    Step(
        "Find the winner",
        "After four turns each, the higher score wins. While scores are level, both play again.",
    ),
    Step(
        "With two or three",
        "Two players share one score, without steals, and need 400 points from four turns. "
        "Of three, two are rival Hosts and the third guesses for both.",
    ),
)


def export_pick_and_pass(variant: Variant) -> str:
    """The draft with this variant's rules, which opening the file gives back."""
    text = _known_game(
        title="Pick-and-pass" if variant == Variant() else "Pick-and-pass: a variant",
        rows=[
            "From: Pick-and-pass, a teaching game that comes with boardgameBuilder",
            "Players:",
            "Time: about 10 min",
            "Made by: The boardgameBuilder project; written out by Picknight",
        ],
        introduction="Keep one card, hand on the others, and build a collection from whatever "
        "comes round.",
        lesson="A pick does two jobs: it builds your collection, and it settles what your "
        "neighbour may choose from. So the best card for you is not always the best to keep.",
        needs=(),
        steps=(),
        talk=TALKING_POINTS,
        blocks=DRAFT_BLOCKS,
    )
    # Saving with a variant fills in the players, the materials and the steps.
    return rewrite(text, variant)


def export_pick_n_choose() -> str:
    text = _known_game(
        title="Pick 'N' Choose",
        rows=[
            "From: Pick 'N' Choose, a boxed party game",
            "Players: 2 or more players, best with two teams",
            "Time: about 30 min",
            "Made by: The boxed game's makers; written out by Picknight",
        ],
        introduction="Get five words across to your team against the clock. You choose how, "
        "and the harder ways pay more.",
        lesson="Putting a price on each way of giving a clue lets players set their own "
        "difficulty. The clock makes an ambitious choice a gamble, and steals keep the other "
        "team watching.",
        needs=(
            "word cards, each with a question and a price for every activity",
            "a timer for 150 seconds",
            "paper and pencils, some modelling clay and two lengths of bendy wire",
            "a spinner with twelve sectors: the nine activities, and three marked -100",
        ),
        steps=_PARTY_STEPS,
        talk=(
            "When was a cheap, quick clue worth more than a dear one?",
            "How far behind did you have to be before the Wheel looked tempting?",
            "Did the chance of a steal change the clues that you gave?",
        ),
        blocks=_PARTY_BLOCKS,
    )
    return rewrite(text, None)


def _known_game(
    *,
    title: str,
    rows: Sequence[str],
    introduction: str,
    lesson: str,
    needs: Sequence[str],
    steps: Sequence[Step],
    talk: Sequence[str],
    blocks: Blocks,
) -> str:
    """The headings, their order and the "Made with" opening are fixed by boardgameBuilder."""
    block_rows = (
        f"{group.name}: {'; '.join(block.name for block in group.blocks)}"
        for group in from_ids(blocks)
    )
    parts = [
        [f"# {title}"],
        bulleted(rows),
        ["Made with boardgameBuilder 0.27 in mind: Picknight wrote this file in its format."],
        [introduction],
        ["## What it shows a designer", "", lesson],
        ["## What you need", "", *bulleted(needs)],
        ["## How to play", "", *numbered(steps)],
        ["## After playing, talk about", "", *bulleted(talk)],
        ["## Its blocks", "", *bulleted(block_rows)],
    ]
    return "\n\n".join("\n".join(part).rstrip() for part in parts)
