"""The built-in games as boardgameBuilder files."""

from picknight.engine import Refused
from picknight.engine.description import Description
from picknight.games.pick_and_pass.designs.blocks import DRAFT_BLOCKS, from_ids
from picknight.games.pick_and_pass.designs.steps import Step, talking_points
from picknight.games.pick_and_pass.designs.writing import bulleted, numbered, rewrite
from picknight.games.pick_and_pass.lobby import ID
from picknight.games.pick_and_pass.variant import Variant
from picknight.room.game_list import GameList


def export_pick_and_pass(variant: Variant) -> str:
    """The draft with this variant's rules, which opening the file gives back."""
    draft = Description(
        title="Pick-and-pass" if variant == Variant() else "Pick-and-pass: a variant",
        rows=(
            "From: Pick-and-pass, a teaching game that comes with boardgameBuilder",
            "Players:",
            "Time: about 10 min",
            "Made by: The boardgameBuilder project; written out by Picknight",
        ),
        introduction="Keep one card, hand on the others, and build a collection from whatever "
        "comes round.",
        lesson="A pick does two jobs: it builds your collection, and it settles what your "
        "neighbour may choose from. So the best card for you is not always the best to keep.",
        talk=talking_points(),
        blocks=DRAFT_BLOCKS,
    )
    # Saving with a variant fills in the players, the materials and the steps.
    return rewrite(_known_game(draft), variant)


def export_described(game: Description) -> str:
    """Another game, which boardgameBuilder can show though the lab cannot play it."""
    return rewrite(_known_game(game), None)


def _known_game(game: Description) -> str:
    """The headings, their order and the "Made with" opening are fixed by boardgameBuilder."""
    block_rows = (
        f"{group.name}: {'; '.join(block.name for block in group.blocks)}"
        for group in from_ids(game.blocks)
    )
    parts = [
        [f"# {game.title}"],
        bulleted(game.rows),
        ["Made with boardgameBuilder 0.27 in mind: Picknight wrote this file in its format."],
        [game.introduction],
        ["## What it shows a designer", "", game.lesson],
        ["## What you need", "", *bulleted(game.needs)],
        ["## How to play", "", *numbered([Step(*step) for step in game.steps])],
        ["## After playing, talk about", "", *bulleted(game.talk)],
        ["## Its blocks", "", *bulleted(block_rows)],
    ]
    return "\n\n".join("\n".join(part).rstrip() for part in parts)


def describe(games: GameList, id: str) -> Description:
    """Of any game but the draft, whose description depends on its variant."""
    described = {game.id: told for game in games if (told := game.description())}
    if id not in described:
        choices = " or ".join([*described, ID])
        raise Refused("no-such-game", f"the game must be {choices}, not {id!r}")
    return described[id]
