import pytest

from picknight.games.pick_and_pass.designs.steps import materials, steps
from picknight.games.pick_and_pass.variant import Variant


def words(variant):
    return " ".join([*(step.text for step in steps(variant)), *materials(variant)])


@pytest.mark.parametrize(
    ("variant", "said", "unsaid"),
    [
        (Variant(), "With 3 players, leave out yellow, so that 18 remain", "left over"),
        (Variant(colours=3), "Seat 3 players", "yellow"),
        (Variant(players=5), "green, yellow and purple: 30 cards", "leave out"),
        (Variant(hand_size=4), "left over", "6 cards"),
        (Variant(direction="right"), "right neighbour", "left neighbour"),
        (Variant(direction="alternate"), "to the right after the second", "left neighbour"),
        (Variant(runs="one-colour", run_length=4), "1-2-3-4, all in one colour", "any colours"),
        (Variant(run_points=0, colour_points=3), "3 points for each card", "run"),
        (Variant(colour_points=0, run_points=1), "1 point for each run", "have most"),
    ],
)
def test_the_steps_follow_the_variant(variant, said, unsaid):
    assert said in words(variant)
    assert unsaid not in words(variant)
