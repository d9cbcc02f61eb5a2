"""A whole run, and its report for people."""

import asyncio
import os
import platform
import resource
import signal
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
import uvloop

from bench import figures
from bench.parts import PARTS, Plan, Report
from bench.tables import SEATS
from bench.websocket import Failed

_SIDE_BY_SIDE = (
    ("CPU a pick, beside the file store, µs", "cpu_per_pick_storing_us", "cpu_per_pick_storing"),
    ("CPU a pick, µs", "cpu_per_pick_us", "cpu_per_pick"),
    ("peak picks a second", "peak_picks", "peak_picks"),
    ("p99 to the last phone, ms", "p99_ms", "p99"),
    ("memory a room, KiB", "kib_per_room", "memory_per_room"),
    ("median to the last phone, ms", "p50_ms", ""),
    ("CPU a pick at the peak, µs", "peak_cpu_per_pick_us", ""),
    ("server's cores at the peak", "peak_server_load", ""),
    ("generator's cores at the peak", "peak_generator_load", ""),
    ("memory with every room open, MiB", "mib_full", ""),
)
_ALONE = (
    ("CPU a pick in a room's first game, µs", "growth", "first_game_us"),
    ("CPU a pick in its tenth game, µs", "growth", "tenth_game_us"),
    ("CPU a pick with the usual rooms, µs", "growth", "usual_rooms_us"),
    ("CPU a pick with ten times the rooms, µs", "growth", "ten_times_the_rooms_us"),
    ("idle upkeep of a room, µs a second", "growth", "idle_room_us_a_second"),
    ("CPU a delivered stroke, µs", "strokes", "cpu_per_delivery_us"),
)
_PAGE = (
    ("until the name box, ms", "name_box_ms"),
    ("requests of a first load", "requests"),
    ("kB of a first load", "kilobytes"),
    ("median frame while sculpting, ms", "median_frame_ms"),
    ("95th percentile frame, ms", "p95_frame_ms"),
    ("longest frame, ms", "longest_frame_ms"),
)


def run(parts: Sequence[str], plan: Plan, disk: Path) -> Report:
    """Raises `Failed`. However it ends, its servers end too."""
    _allow_sockets(
        max(plan.connections, 2 * SEATS * plan.rooms, 11 * SEATS * plan.growth_rooms) + 500
    )
    report: Report = {"ratios": {}, "plan": asdict(plan), "machine": _machine(disk)}

    async def measure() -> None:
        task = asyncio.current_task()
        assert task is not None
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        for part in parts:
            if sys.stderr.isatty():
                print(f"Measuring {part}...", file=sys.stderr)
            for key, value in (await PARTS[part](plan, disk)).items():
                if key == "pace_held":
                    report[key] = value and report.get(key, True)
                else:
                    report[key] = report[key] | value if key in report else value

    try:
        uvloop.run(measure())
    except (asyncio.CancelledError, KeyboardInterrupt):
        raise Failed("it was stopped") from None
    return report | {"missed": figures.missed(_ratios(report))}


def lines(report: Report) -> Iterator[str]:
    """A Markdown table, as docs/performance.md has it, and the machine."""
    ratios = _ratios(report)

    def verdict(name: str) -> str:
        if name not in ratios:
            return " | "
        most, least = figures.AT_MOST.get(name), figures.AT_LEAST.get(name)
        if not most and not least:
            return f"{ratios[name]:.2f} | "
        target = f"{most:g} or less" if most else f"{least:g} or more"
        return f"{ratios[name]:.2f} | {target}{': **missed**' * (name in report['missed'])}"

    if report.keys() & {"picknight", "growth", "strokes", "lab"}:
        yield "| | Picknight | rival | ratio | target |"
        yield "| --- | --- | --- | --- | --- |"
    for label, key, ratio in _SIDE_BY_SIDE:
        if key in report.get("picknight", ()):
            ours, theirs = (_number(report[side][key]) for side in ("picknight", "boardgame_io"))
            yield f"| {label} | {ours} | {theirs} | {verdict(ratio)} |"
    for label, part, key in _ALONE:
        if part in report:
            yield f"| {label} | {_number(report[part][key])} | | | |"
    for bot in report.get("lab", {}).get("ratios", ()):
        ours, theirs = (_number(report["lab"]["games_per_second"][n]) for n in (bot, "goofspiel"))
        yield f"| lab's {bot} games a second | {ours} | {theirs} | {verdict(f'lab_{bot}')} |"
    yield ""
    if "guesses" in report:
        yield from _guess_lines(report)
    if "loading" in report:
        yield "| a large room of | server | loads in, ms | another room's longest wait, ms |"
        yield "| --- | --- | --- | --- |"
        for room, servers in report["loading"].items():
            for name, each in servers.items():
                takes, wait = _number(each["load_ms"]), _number(each["longest_wait_ms"])
                yield f"| {room} | {name} | {takes} | {wait} |"
        yield ""
    if "page" in report:
        yield from _page_lines(report)
    if not report.get("pace_held", True):
        yield "A server fell behind the pace, so do not trust these figures. Is the machine busy?"
    yield ", ".join(f"{name} {value}" for name, value in report["machine"].items())


def _guess_lines(report: Report) -> Iterator[str]:
    yield "| people | sent as | bytes a guess a browser | server CPU a guess, µs |"
    yield "| --- | --- | --- | --- |"
    for people, ways in report["guesses"].items():
        for way, each in ways.items():
            sent, cpu = _number(each["bytes_per_browser"]), _number(each["cpu_us"])
            yield f"| {people} | {way.replace('_', ' ')} | {sent} | {cpu} |"
    yield ""
    for name, what in (("bytes_per_guess", "bytes a browser"), ("cpu_per_guess", "ratio of CPU")):
        worst, missed = _number(_ratios(report)[name]), ": **missed**" * (name in report["missed"])
        yield f"Patches' highest {what}: {worst} (target {figures.AT_MOST[name]:g} or less{missed})"
    yield ""


def _page_lines(report: Report) -> Iterator[str]:
    sides, ratios = report["page"], _ratios(report)
    yield f"| on a slow phone | {' | '.join(sides)} |"
    yield "| --- " * (1 + len(sides)) + "|"
    for label, key in _PAGE:
        yield f"| {label} | {' | '.join(f'{side[key]:,.0f}' for side in sides.values())} |"
    yield ""
    targets = {
        "name_box": "Name box's ratio",
        "first_requests": "Requests",
        "first_kilobytes": "kB",
    }
    for name, what in targets.items():
        if name in ratios:
            missed = ": **missed**" * (name in report["missed"])
            yield f"{what}: {ratios[name]:.2g} (target {figures.AT_MOST[name]:g} or less{missed})"
    yield ""


def _ratios(report: Report) -> figures.Figures:
    """Every figure that may have a target."""
    found = dict(report["ratios"])
    if "lab" in report:
        found |= {f"lab_{bot}": ratio for bot, ratio in report["lab"]["ratios"].items()}
    if sizes := report.get("guesses", {}).values():
        found["bytes_per_guess"] = max(ways["patches"]["bytes_per_browser"] for ways in sizes)
        found["cpu_per_guess"] = max(
            ways["patches"]["cpu_us"] / ways.get("compared", ways["whole_views"])["cpu_us"]
            for ways in sizes
        )
    if ours := report.get("page", {}).get("picknight"):
        found |= {"first_requests": ours["requests"], "first_kilobytes": ours["kilobytes"]}
        if compared := report["page"].get("compared"):
            found["name_box"] = ours["name_box_ms"] / compared["name_box_ms"]
    return found


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2f}"


def _allow_sockets(count: int) -> None:
    """The servers inherit this."""
    files, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= files < count:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
        except (OSError, ValueError):
            raise Failed(
                f"it needs {count} open files: raise `ulimit -n`, or use --quick"
            ) from None


def _machine(disk: Path) -> Report:
    mounts = [m for m in psutil.disk_partitions(all=True) if disk.is_relative_to(m.mountpoint)]
    kind = max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype
    if kind in ("tmpfs", "ramfs"):
        print(f"{disk} is in memory, which flatters Picknight: give --data.", file=sys.stderr)
    node = subprocess.run(["node", "--version"], capture_output=True, text=True)
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "load_before": round(os.getloadavg()[0], 2),
        "file_system": kind,
        "fsync_ms": round(1000 * _fsync_seconds(disk), 2),
        "python": platform.python_version(),
        "sqlite": sqlite3.sqlite_version,
        "node": node.stdout.strip(),
    }


def _fsync_seconds(disk: Path) -> float:
    """No stored pick can be shown sooner than this."""
    taken = []
    with tempfile.TemporaryFile(dir=disk, buffering=0) as file:
        for _ in range(51):
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            began = perf_counter()
            os.fsync(file.fileno())
            taken.append(perf_counter() - began)
    return median(taken)
