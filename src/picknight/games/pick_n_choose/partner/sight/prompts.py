"""The texts that the model compares a picture or a clue with."""

from typing import Literal

from picknight.games.pick_n_choose.partner.knowledge import Known, sketches
from picknight.games.pick_n_choose.state import Material

Subject = Material | Literal["text"]

FIRST = "a doodle of a {word}"
"""Once this has been studied, the partner can see."""
SKETCH = "a doodle of {sketch}"

PROMPTS: dict[Subject, tuple[str, ...]] = {
    "text": ("{word}", "{word}: {associations}"),
    "drawing": (FIRST, SKETCH),
    "clay": (FIRST,),
    "wire": (FIRST,),
}

IN_ORDER = tuple(dict.fromkeys([FIRST, *(each for some in PROMPTS.values() for each in some)]))


def filled(prompt: str, known: Known) -> str:
    associations = ", ".join(known.associations)
    sketch = sketches().get(known.word, f"a {known.word}")
    return prompt.format(word=known.word, associations=associations, sketch=sketch)
