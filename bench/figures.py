"""From samples to the figures that are reported."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

Figures = Mapping[str, float]

AT_MOST = {
    "cpu_per_pick_storing": 0.5,
    "cpu_per_pick": 1.25,
    "memory_per_room": 1.0,
    "bytes_per_guess": 300,
    "cpu_per_guess": 1.0,
    "name_box": 0.6,
    "first_requests": 10,
    "first_kilobytes": 80,
}
AT_LEAST = {"peak_picks": 1.8, "lab_random": 10.0, "lab_greedy": 10.0}


@dataclass
class Sample:
    """A timed stretch, in seconds. It has a delay for each move that reached all its phones."""

    seconds: float = 0
    cpu: float = 0
    generator_cpu: float = 0
    delays: list[float] = field(default_factory=list)
    received: int = 0
    """Bytes, by all phones together."""

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            self.seconds + other.seconds,
            self.cpu + other.cpu,
            self.generator_cpu + other.generator_cpu,
            self.delays + other.delays,
            self.received + other.received,
        )

    @property
    def rate(self) -> float:
        return len(self.delays) / self.seconds

    @property
    def microseconds_each(self) -> float:
        return 1e6 * self.cpu / len(self.delays)


def percentile(values: Sequence[float], percent: int) -> float:
    """The least of the values that is no less than that share of them."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def of_round(paced: Sample, unpaced: Sample) -> Figures:
    """A `load` is a share of one core."""
    return {
        "cpu_per_pick_us": paced.microseconds_each,
        "p50_ms": 1000 * percentile(paced.delays, 50),
        "p99_ms": 1000 * percentile(paced.delays, 99),
        "paced_picks": paced.rate,
        "paced_generator_load": paced.generator_cpu / paced.seconds,
        "peak_picks": unpaced.rate,
        "peak_cpu_per_pick_us": unpaced.microseconds_each,
        "peak_server_load": unpaced.cpu / unpaced.seconds,
        "peak_generator_load": unpaced.generator_cpu / unpaced.seconds,
    }


def medians(rounds: Sequence[Figures]) -> dict[str, float]:
    return {name: median(figures[name] for figures in rounds) for name in rounds[0]}


def ratios_by_round(ours: Sequence[Figures], theirs: Sequence[Figures]) -> list[Figures]:
    """Each round is set against its neighbour in time, which met the same machine."""
    names = {"cpu_per_pick": "cpu_per_pick_us", "peak_picks": "peak_picks", "p99": "p99_ms"}
    return [
        {ratio: mine[name] / other[name] for ratio, name in names.items()}
        for mine, other in zip(ours, theirs, strict=True)
    ]


def missed(ratios: Figures) -> list[str]:
    return [
        name
        for name, ratio in ratios.items()
        if not AT_LEAST.get(name, -math.inf) <= ratio <= AT_MOST.get(name, math.inf)
    ]
