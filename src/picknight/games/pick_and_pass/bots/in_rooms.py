"""The bots as a room calls on them. This module implements `picknight.room.game.Bots`."""

from random import Random
from typing import cast

from picknight.games.pick_and_pass.bots.registry import BotName, choose
from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_and_pass.views import DraftView


def is_slow(bot: str) -> bool:
    return bot not in ("random", "greedy")


def decision(view: DraftView) -> int:
    return view.round


def move(bot: str, view: DraftView, chance: Random) -> PickCard:
    return PickCard(view.round, choose(cast(BotName, bot), view, chance))


def quick_move(view: DraftView, chance: Random) -> PickCard:
    return move("greedy", view, chance)
