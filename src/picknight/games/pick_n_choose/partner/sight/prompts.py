"""The texts that the model compares a picture or a clue with."""

from typing import Literal

from picknight.games.pick_n_choose.partner.knowledge import Known
from picknight.games.pick_n_choose.state import Material

Subject = Material | Literal["text"]

FIRST = "a doodle of a {word}"
"""It serves for clay and wire, and for a drawing until the others have been studied."""

PROMPTS: dict[Subject, tuple[str, ...]] = {
    "text": ("{word}", "{word}: {associations}"),
    "drawing": (
        FIRST,
        "a simple line drawing of a {word}",
        "a child's rough sketch of a {word}",
        # The cards' words are British, and most of what the model has read is not.
        "a simple hand drawn {alias} doodle",
    ),
    "clay": (FIRST,),
    "wire": (FIRST,),
}

IN_ORDER = tuple(dict.fromkeys([FIRST, *(each for some in PROMPTS.values() for each in some)]))


def filled(prompt: str, known: Known) -> str:
    associations = ", ".join(known.associations)
    return prompt.format(word=known.word, alias=known.alias, associations=associations)
