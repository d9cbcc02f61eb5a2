"""`picknight simulate`: the designer's lab in a terminal."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from picknight.errors import BadInput

if TYPE_CHECKING:
    from picknight.games.pick_and_pass.lab.experiments import LabExperiment
    from picknight.games.pick_and_pass.lab.findings import LabFindings, LabReport, LabStanding

Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change a rule of Pick-and-pass: players, colours, numbers, hand-size, run-length, "
        "colour-points, run-points, runs or direction. Repeat it for more.",
    ),
]

_BAR_WIDTH = 40


def simulate(
    bots: Annotated[
        str, typer.Option(help="A bot for each seat: random, greedy, planner or expert.")
    ] = "planner,greedy,greedy,random",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    settings: Settings = None,
    compare: Annotated[
        bool, typer.Option("--compare", help="Play the standard game too, with the same bots.")
    ] = False,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help="Play a second variant too: the standard rules with these changes.",
        ),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Play once with each of these values of one rule."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Let bots play many games of Pick-and-pass, and see what a change of rules does."""
    import msgspec

    from picknight.games.pick_and_pass.lab.experiments import plan
    from picknight.games.pick_and_pass.lab.settings import read_settings
    from picknight.games.pick_and_pass.lab.sweeps import plan_sweep, plan_with

    names, settings = bots.replace(",", " ").split(), settings or []
    if not sweep:
        variant = read_settings(settings, players=len(names))
        experiments = [plan(variant, names, games, seed, compare=compare)]
    elif len(sweep) == 1:
        key, experiments = plan_sweep(sweep[0], settings, names, games, seed, compare=compare)
    else:
        raise BadInput("--sweep varies one setting: give it once, and the others with --set")
    others = [plan_with(against, names, games, seed)] if against else []
    reports = _played([*experiments, *others])
    other = reports.pop().findings if against else None
    if as_json:
        runs = [
            msgspec.to_builtins(report.findings) | {"standard": report.standard, "against": other}
            for report in reports
        ]
        typer.echo(msgspec.json.encode({"runs": runs} if sweep else runs[0]))
        return
    compared = dict.fromkeys(filter(None, (*(report.standard for report in reports), other)))
    first = _swept(key, [r.findings for r in reports]) if sweep else _described(reports[0].findings)
    typer.echo("\n\n".join([first, *map(_described, compared)]))


def _played(experiments: "Sequence[LabExperiment]") -> "list[LabReport]":
    from rich.console import Console
    from rich.progress import Progress

    from picknight.games.pick_and_pass.lab.findings import run

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Playing", total=sum(each.games for each in experiments))
        return [run(each, lambda played: progress.advance(task, played)) for each in experiments]


def _swept(key: str, runs: "Sequence[LabFindings]") -> str:
    width = max(len(key), len("one-colour"))
    bots = dict.fromkeys(standing.bot for run in runs for standing in run.bots)
    lines = [
        f"Pick-and-pass by {key}: {runs[0].games:,} games each, seed {runs[0].seed}",
        "",
        f"{key:<{width}}  Skill  Shared wins  Mean score  Spread"
        + "".join(f"{b:>9}" for b in bots),
    ]
    for run in runs:
        value = getattr(run.variant, key.replace("-", "_"))
        shares = {standing.bot: f"{standing.win_share:.1%}" for standing in run.bots}
        lines.append(
            f"{'auto' if value is None else value:<{width}}{run.skill.edge:>7.2f}"
            f"{run.shared_wins:>13.1%}{run.mean_score:>12.2f}{run.score_spread:>8.2f}"
            + "".join(f"{shares.get(bot, '-'):>9}" for bot in bots)
        )
    return "\n".join(
        [
            *lines,
            "",
            "Skill goes from 0 (all luck) to 1. Spread is the scores' standard deviation.",
            "Under each bot is its win share for one seat.",
        ]
    )


def _described(findings: "LabFindings") -> str:
    from picknight.games.pick_and_pass.record import options

    changes = ", ".join(f"{key}={value}" for key, value in options(findings.variant).items())
    skill = findings.skill
    pooled = [standing for standing in findings.bots if len(standing.seats) > 1]
    return "\n".join(
        [
            f"Pick-and-pass, {changes or 'standard rules'}: "
            f"{findings.games:,} games, seed {findings.seed}",
            "",
            f"{'Bot':<9}{'Win share':>9}{'95% interval':>19}{'Mean score':>12}  Seat",
            *map(_standing, (*findings.seats, *pooled)),
            "",
            f"The win was shared in {findings.shared_wins:.1%} of games.",
            f"Skill's edge is {skill.edge:.2f} (0 is all luck, 1 all skill): a planner among",
            f"random players wins {skill.win_share:.1%}, "
            f"where a fair share is {findings.fair_share:.1%}.",
            "",
            f"Scores (mean {findings.mean_score:.2f}, spread {findings.score_spread:.2f})",
            *_bars({score.points: score.share for score in findings.scores if score.share}),
            "",
            "How often a number in an opening hand was picked first",
            *_bars({pick.number: pick.rate for pick in findings.first_picks}),
        ]
    )


def _standing(standing: "LabStanding") -> str:
    low, high = standing.interval
    return (
        f"{standing.bot:<9}{standing.win_share:>9.1%}{f'{low:.1%} to {high:.1%}':>19}"
        f"{standing.mean_score:>12.2f}  {', '.join(str(seat + 1) for seat in standing.seats)}"
    )


def _bars(shares: dict[int, float]) -> list[str]:
    scale = _BAR_WIDTH / max(shares.values())
    return [
        f"{label:>4} {share:>6.1%} {'#' * round(share * scale)}".rstrip()
        for label, share in shares.items()
    ]
