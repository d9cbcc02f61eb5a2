"""How the debrief rounds its figures, and how large one must be to deserve a remark."""

from picknight.games.pick_and_pass.variant import Variant


def stake(variant: Variant) -> float:
    """The fewest expected points worth remarking on: 0.4 in the standard game."""
    return as_points(0.2 * max(variant.colour_points, variant.run_points))


def as_chance(value: float) -> float:
    return round(float(value), 3) + 0.0  # Adding zero turns -0.0 into 0.0.


def as_points(value: float) -> float:
    return round(float(value), 2) + 0.0
