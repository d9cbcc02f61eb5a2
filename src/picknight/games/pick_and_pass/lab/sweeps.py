"""Several variants for the same bots: one setting over its values, or a second variant."""

from collections.abc import Sequence

from picknight.errors import BadInput
from picknight.games.pick_and_pass.lab.experiments import LabExperiment, plan
from picknight.games.pick_and_pass.lab.settings import read_setting, read_settings

MOST_VALUES = 100


def plan_sweep(
    sweep: str,
    settings: Sequence[str],
    bots: Sequence[str],
    games: int,
    seed: int,
    *,
    compare: bool,
) -> tuple[str, list[LabExperiment]]:
    """For `KEY=A,B,C`: the key, and an experiment for each value on top of `settings`.

    `BadInput` names the first value that cannot be played, before any is.
    """
    key, _, listed = sweep.partition("=")
    values = [value.strip() for value in listed.replace(";", ",").split(",") if value.strip()]
    if not values:
        raise BadInput(f"a sweep reads KEY=A,B,C, such as hand-size=4,5,6, not {sweep!r}")
    if len(values) > MOST_VALUES:
        raise BadInput(f"a sweep takes up to {MOST_VALUES} values, not {len(values):,}")
    experiments = []
    for value in values:
        key, _ = read_setting(setting := f"{key}={value}")
        try:
            table = None if key == "players" else len(bots)
            variant = read_settings([*settings, setting], players=table)
            seated = _seated(bots, variant.players)
            experiments.append(plan(variant, seated, games, seed, compare=compare))
        except BadInput as error:
            raise BadInput(f"with {key}={value}: {error}") from None
    return key, experiments


def plan_with(settings: Sequence[str], bots: Sequence[str], games: int, seed: int) -> LabExperiment:
    """The standard rules with these changes, which may be to the number of players."""
    variant = read_settings(settings)
    return plan(variant, _seated(bots, variant.players or min(max(len(bots), 3), 4)), games, seed)


def _seated(bots: Sequence[str], players: int | None) -> Sequence[str]:
    """A smaller table loses its last seats, and a larger one repeats the last bot."""
    return bots if players is None else [*bots, *[*bots[-1:]] * players][:players]
