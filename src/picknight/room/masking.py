"""Masking rude words in whatever is typed in a room."""

from functools import lru_cache

from picknight.room.state import Room
from picknight.words import mask_rude


def masked(room: Room, text: str) -> str:
    for language in languages(room):
        text = _masked(text, language)
    return text


def languages(room: Room) -> list[str]:
    """Those whose rude words are masked: none, if the owner has switched masking off."""
    if not (room.settings.mask_rude or room.settings.classroom):
        return []
    return sorted({code for game in room.games for code in game.lobby.languages(room)}) or ["en"]


# The same names and words are masked again for view after view.
_masked = lru_cache(maxsize=4096)(mask_rude)
