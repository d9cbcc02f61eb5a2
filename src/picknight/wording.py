"""The few texts that the server words itself: printed sheets, and the rules in the lab.

The client's build writes their translations beside its scripts. See docs/languages.md.
"""

import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar, copy_context
from functools import cache
from pathlib import Path
from typing import TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

LANGUAGE = ContextVar("language", default="en")


def built_client() -> Path:
    return Path(os.environ.get("PICKNIGHT_STATIC") or Path(__file__).parent / "server" / "static")


def catalogues() -> Mapping[str, Mapping[str, str]]:
    """For each language, the translation of each English text."""
    return _read(built_client())


@cache
def _read(folder: Path) -> Mapping[str, Mapping[str, str]]:
    return {
        file.stem.removeprefix("wording-"): json.loads(file.read_bytes())
        for file in folder.glob("wording-*.json")
    }


def translations() -> Mapping[str, str]:
    return catalogues().get(LANGUAGE.get(), {})


def say(english: str, /, **values: object) -> str:
    """The text in the current language, with its `{placeholders}` filled in."""
    text = translations().get(english, english)
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)


def listed(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return say("{others} and {last}", others=", ".join(words[:-1]), last=words[-1])


def in_language(
    language: str, job: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """What the job gives when `say` speaks that language. A worker process can be sent this."""
    context = copy_context()
    context.run(LANGUAGE.set, language)
    return context.run(job, *arguments)
