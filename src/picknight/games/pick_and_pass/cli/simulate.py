"""`picknight simulate`: the designer's lab in a terminal."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from picknight.games.pick_and_pass.lab.findings import LabFindings, LabStanding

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
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Let bots play many games of Pick-and-pass, and see what a change of rules does."""
    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from picknight.games.pick_and_pass.lab.experiments import plan
    from picknight.games.pick_and_pass.lab.findings import run
    from picknight.games.pick_and_pass.lab.settings import read_settings

    names = bots.replace(",", " ").split()
    variant = read_settings(settings or (), players=len(names))
    experiment = plan(variant, names, games, seed, compare=compare)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Playing", total=experiment.games)
        report = run(experiment, lambda played: progress.advance(task, played))
    if as_json:
        fields = msgspec.to_builtins(report.findings) | {"standard": report.standard}
        typer.echo(msgspec.json.encode(fields))
    else:
        typer.echo("\n\n".join(map(_described, filter(None, (report.findings, report.standard)))))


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
            f"Scores (mean {findings.mean_score:.2f})",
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
