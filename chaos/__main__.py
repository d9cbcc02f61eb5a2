"""Play both games while killing real servers, then check what was acknowledged against the log."""

import argparse
import asyncio
import json
import secrets
import signal
import sys
import tempfile
from pathlib import Path

from chaos.audit import Report, audit
from chaos.run import FULL, SHORT, play
from chaos.servers import deploy


def main() -> int:
    parser = argparse.ArgumentParser("scripts/chaos", description=__doc__, allow_abbrev=False)
    flag = parser.add_argument
    flag("--cluster", action="store_true", help="three processes, PostgreSQL and a broker")
    flag("--json", action="store_true", help="print the result as JSON")
    flag("--short", action="store_true", help="a few kills, and no turn that runs out of time")
    flag("--seed", type=int, default=secrets.randbelow(10**6), help="for the moves and the faults")
    options = parser.parse_args()
    if sys.platform == "win32":
        sys.exit("scripts/chaos needs Linux or macOS.")
    # So that being told to stop also ends the servers.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        with (
            tempfile.TemporaryDirectory(prefix="picknight-chaos-") as folder,
            deploy(Path(folder), cluster=options.cluster) as deployment,
        ):
            run = asyncio.run(play(deployment, SHORT if options.short else FULL, options.seed))
            report = audit(run, asyncio.run(deployment.read_log()))
    except KeyboardInterrupt:
        return 130
    return show(report, as_json=options.json)


def show(report: Report, *, as_json: bool) -> int:
    """Print the report, and return the exit status."""
    if as_json:
        print(json.dumps({**report.figures, "failures": report.failures}))
    else:
        for name, figure in report.figures.items():
            print(f"{name.replace('_', ' '):<24}{figure:>8}")
        print("\nFAILED" if report.failures else "\nNothing lost, nothing repeated.")
    for failure in report.failures:
        print(failure, file=sys.stderr)
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main())
