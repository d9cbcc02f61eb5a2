"""Pick-and-pass bots: a seat's view in, a card out. Importing this does not import numpy."""

from picknight.games.pick_and_pass.bots.registry import BOT_NAMES, BotName, choose

__all__ = ["BOT_NAMES", "BotName", "choose"]
