"""Names: tidy, short, and told apart on screen."""

import re
from collections.abc import Iterable
from itertools import count

from picknight.engine import Refused
from picknight.engine.text import tidy, word_key
from picknight.room.settings import MAX_NAME

_JOINERS_AND_SELECTORS = re.compile(r"[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")


def checked(typed: str) -> str:
    if not (name := tidy(typed)):
        raise Refused("empty-name", "type a name first")
    if len(name) > MAX_NAME:
        raise Refused("long-name", f"a name has at most {MAX_NAME} characters", most=MAX_NAME)
    return name


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if another looks the same, letter case aside."""
    taken = set(map(look, others))
    candidates = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(candidate for candidate in candidates if look(candidate) not in taken)


def look(name: str) -> str:
    """Equal for two names that a reader would take for one."""
    return word_key(_JOINERS_AND_SELECTORS.sub("", name))
