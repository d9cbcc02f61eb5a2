"""How well the partner guesses: `python -m bench.partner`. docs/partner.md gives the method."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from time import process_time
from typing import Any

import psutil

from bench import partner_games
from picknight.games.pick_n_choose.partner.clues import Scores, stems
from picknight.games.pick_n_choose.partner.guessing import IDEAS, best_first, by_text
from picknight.games.pick_n_choose.partner.knowledge import associations, words_of
from picknight.games.pick_n_choose.partner.sight import installing, ranking
from picknight.games.pick_n_choose.partner.sight.prompts import PROMPTS

Report = dict[str, Any]
Guessed = list[tuple[str, list[str]]]
"""For each try, the right word and the guesses."""

WORDS = words_of(["standard"])
_LINES = Path(__file__).with_name("fresh_clues.tsv").read_text(encoding="utf-8").splitlines()
CLUES = dict(line.split("\t") for line in _LINES)

# The pad's size, line and colours.
_SIDE, _PENCIL, _PAPER, _GRAPHITE = 1000, 13, "#fffdf7", "#2b2540"


def rates(guessed: Guessed) -> Report:
    return {
        "count": len(guessed),
        "first": sum(guesses[:1] == [word] for word, guesses in guessed) / len(guessed),
        "within_five": sum(word in guesses[:IDEAS] for word, guesses in guessed) / len(guessed),
    }


def clue_rates(likeness: Mapping[str, Scores]) -> Report:
    guessed = [(w, best_first(by_text(c, WORDS, likeness.get(c)))) for w, c in CLUES.items()]
    unlisted = rates([(word, guesses) for word, guesses in guessed if not _is_listed(word)])
    return rates(guessed) | {f"unlisted_{name}": value for name, value in unlisted.items()}


def _is_listed(word: str) -> bool:
    """Whether its clue is, but for the ending, one of its associations."""
    return not set(stems(CLUES[word])).isdisjoint(stems(" ".join(associations("standard")[word])))


def read_clues() -> tuple[dict[str, Scores], float]:
    """What the model makes of each clue, and its seconds of CPU for one."""
    folder = installing.download()
    for prompt in PROMPTS["text"]:
        while ranking.study(folder, prompt, WORDS):
            pass
    began = process_time()
    likeness = {clue: ranking.likeness(folder, WORDS, "text", clue) for clue in CLUES.values()}
    return likeness, (process_time() - began) / len(CLUES)


def draw(strokes: Sequence[Sequence[Sequence[int]]], file: Path) -> None:
    """Over four fifths of the pad, at the size that a browser sends."""
    from PIL import Image, ImageDraw

    pad = Image.new("RGB", (_SIDE, _SIDE), _PAPER)
    pen = ImageDraw.Draw(pad)
    for xs, ys in strokes:
        points = [(100 + x * 800 / 255, 100 + y * 800 / 255) for x, y in zip(xs, ys, strict=True)]
        pen.line(points, _GRAPHITE, _PENCIL, joint="curve")
        for end in (points[0], points[-1]):
            pen.circle(end, _PENCIL / 2, _GRAPHITE)
    pad.resize((320, 320), Image.Resampling.LANCZOS).save(file)


def guess_doodles(file: Path) -> tuple[Guessed, Report]:
    """Through the command. Its start, up to the first answer, is not counted in the time."""
    doodles = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as folder:
        pictures = [Path(folder, f"{number}.png") for number in range(len(doodles))]
        for doodle, picture in zip(doodles, pictures, strict=True):
            draw(doodle["drawing"], picture)
        command = [sys.executable, "-m", "picknight", "partner", "guess", "--json", *pictures]
        guesses, cpu, memory = [], [], []
        with psutil.Popen(command, stdout=subprocess.PIPE) as process:
            for line in process.stdout:
                guesses.append(json.loads(line)["guesses"])
                cpu.append(sum(process.cpu_times()[:2]))
                memory.append(process.memory_info().rss)
    if process.returncode:
        sys.exit("`picknight partner guess` failed.")
    guessed = [(doodle["word"], five) for doodle, five in zip(doodles, guesses, strict=True)]
    return guessed, rates(guessed) | {
        "cpu_seconds_each": (cpu[-1] - cpu[0]) / max(1, len(cpu) - 1),
        "cpu_seconds_to_start": cpu[0],
        "mib": max(memory) / 2**20,
    }


def measure(doodles: Path | None, games: int) -> Report:
    report: Report = {"clues": clue_rates({})}
    report["games"] = partner_games.measure(games, CLUES, {}, [])
    if installing.has_extra():
        drawn: Guessed = []
        if doodles:
            drawn, report["doodles"] = guess_doodles(doodles)
        likeness, seconds = read_clues()
        report["clues_with_extra"] = clue_rates(likeness) | {"cpu_seconds_each": seconds}
        report["games_with_extra"] = partner_games.measure(games, CLUES, likeness, drawn)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doodles", type=Path, metavar="FILE", help="Quick, Draw! ndjson")
    parser.add_argument("--games", type=int, default=100, help="for each kind of player")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.doodles and not (arguments.doodles.is_file() and installing.has_extra()):
        parser.error("--doodles takes a file, and needs the extra `partner`")
    os.environ["OMP_NUM_THREADS"] = "1"
    report = measure(arguments.doodles, arguments.games)
    if arguments.json:
        print(json.dumps(report, indent=2))
        return
    for part, figures in report.items():
        print(part, *(f"\n  {name}: {round(value, 3)}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
