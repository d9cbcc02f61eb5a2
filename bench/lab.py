"""The lab's games a second, as ratios to OpenSpiel's Goofspiel played at random from Python.

Goofspiel with four players and six cards is the nearest game that OpenSpiel has: everyone picks
from a shrinking hand at the same moment. Needs `pip install open_spiel`.
"""

import json
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import pyspiel

from picknight.games.pick_and_pass.lab.experiments import plan
from picknight.games.pick_and_pass.lab.findings import run
from picknight.games.pick_and_pass.variant import Variant

ROUNDS = 7
GOOFSPIEL_GAMES = 10_000
LAB_GAMES = 400_000
SEATS = range(4)


def measure() -> dict[str, Any]:
    """`ratios` and `games_per_second`: medians of alternating rounds, on this process's CPU."""
    contenders: dict[str, Callable[[int], int]] = {
        "goofspiel": _goofspiel,
        "random": partial(_lab, "random"),
        "greedy": partial(_lab, "greedy"),
    }
    rounds = [
        {name: _rate(play, seed) for name, play in contenders.items()} for seed in range(ROUNDS)
    ]
    return {
        "ratios": {
            bot: statistics.median(rates[bot] / rates["goofspiel"] for rates in rounds)
            for bot in ("random", "greedy")
        },
        "games_per_second": {
            name: statistics.median(rates[name] for rates in rounds) for name in contenders
        },
        "open_spiel": version("open_spiel"),
    }


def _rate(play: Callable[[int], int], seed: int) -> float:
    began = time.process_time()
    games = play(seed)
    return games / (time.process_time() - began)


def _lab(bot: str, seed: int) -> int:
    """All that `picknight simulate` does. Its games for the measure of skill are not counted."""
    return run(plan(Variant(), [bot] * len(SEATS), LAB_GAMES, seed)).findings.games


def _goofspiel(seed: int) -> int:
    """Joint moves, with no turn-based wrapper, no observations and no statistics."""
    game = pyspiel.load_game("goofspiel", {"players": len(SEATS), "num_cards": 6})
    choice = random.Random(seed).choice
    for _ in range(GOOFSPIEL_GAMES):
        state = game.new_initial_state()
        legal = state.legal_actions
        # A prize is turned up, all prizes being equally likely, and then everyone bids.
        while not state.is_terminal():
            state.apply_action(choice(legal()))
            state.apply_actions([choice(legal(seat)) for seat in SEATS])
        state.returns()
    return GOOFSPIEL_GAMES


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
