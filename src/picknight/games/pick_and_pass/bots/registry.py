"""The bots by name."""

from random import Random
from typing import Literal, assert_never, get_args

from picknight.games.pick_and_pass.cards import Card
from picknight.games.pick_and_pass.scoring import score
from picknight.games.pick_and_pass.views import DraftView

BotName = Literal["random", "greedy", "planner", "expert"]

BOT_NAMES: tuple[BotName, ...] = get_args(BotName)
"""From the weakest to the strongest."""


def choose(bot: BotName, view: DraftView, chance: Random) -> Card:
    """The card of `view.hand` that the bot keeps: one that it rates highest, ties at random.

    The same view and the same state of `chance` give the same card. A view with no hand (an
    onlooker's, or a finished game's) raises `ValueError`.
    """
    if view.seat is None or not view.hand:
        raise ValueError("a bot needs the view of a seat that holds a hand")
    ratings = _rate(bot, view, view.seats[view.seat].kept, chance)
    best = max(ratings)
    return chance.choice([c for c, r in zip(view.hand, ratings, strict=True) if r == best])


def _rate(bot: BotName, view: DraftView, kept: tuple[Card, ...], chance: Random) -> list[float]:
    match bot:
        case "random":
            return [0] * len(view.hand)
        case "greedy":
            return [score((*kept, card), view.variant) for card in view.hand]
        case "planner":
            from picknight.games.pick_and_pass.bots.tables import score_tables

            tables = score_tables(view.variant, len(view.seats))
            after = tables.add(tables.holding(kept)[:, None], tables.places(view.hand))
            return list(tables.outlook(after).tolist())
        case "expert":
            from numpy.random import default_rng

            from picknight.games.pick_and_pass.bots.expert import rate_cards

            return rate_cards(view, default_rng(chance.getrandbits(64)))
        case _:
            assert_never(bot)
