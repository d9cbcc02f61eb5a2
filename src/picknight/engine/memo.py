"""Working something out once for a state, however many viewers ask."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

State = TypeVar("State")
Result = TypeVar("Result")


def once_per_state(work_out: Callable[[State], Result]) -> Callable[[State], Result]:
    """Remembers the result for the last state. States hold dicts, so `lru_cache` cannot."""
    last: tuple[State, Result] | None = None

    @wraps(work_out)
    def remembered(state: State) -> Result:
        nonlocal last
        if (known := last) is None or known[0] is not state:
            known = last = state, work_out(state)
        return known[1]

    return remembered
