import pytest

from bench import figures
from bench.figures import Sample


def test_a_percentile_is_one_of_the_values():
    assert figures.percentile(range(200, 0, -1), 99) == 198
    assert figures.percentile([3, 1, 2], 50) == 2
    assert figures.percentile([7], 99) == 7


def test_a_rounds_figures_come_from_the_right_sample():
    paced = Sample(seconds=2, cpu=0.05, generator_cpu=0.2, delays=[0.001] * 98 + [0.009, 1])
    unpaced = Sample(0.25, 0.1, 0.05, [1] * 400) + Sample(0.25, 0.1, 0.05, [1] * 600)
    assert figures.of_round(paced, unpaced) == pytest.approx(
        {
            "cpu_per_pick_us": 500,
            "p50_ms": 1,
            "p99_ms": 9,
            "paced_picks": 50,
            "paced_generator_load": 0.1,
            "peak_picks": 2000,
            "peak_cpu_per_pick_us": 200,
            "peak_server_load": 0.4,
            "peak_generator_load": 0.2,
        }
    )


def test_a_ratio_is_the_median_of_ours_over_theirs_round_by_round():
    def rounds(*values):
        return [{"cpu_per_pick_us": v, "peak_picks": 12 / v, "p99_ms": v * v} for v in values]

    by_round = figures.ratios_by_round(rounds(1, 3, 6), rounds(2, 12, 3))
    assert figures.medians(by_round) == {"cpu_per_pick": 0.5, "peak_picks": 2, "p99": 0.25}


def test_targets_are_missed_on_the_right_side():
    assert figures.missed({"cpu_per_pick": 1.25, "peak_picks": 1.8, "p99": 9}) == []
    worse = {"cpu_per_pick": 1.26, "peak_picks": 1.79, "cpu_per_pick_storing": 0.51}
    assert figures.missed(worse) == list(worse)
