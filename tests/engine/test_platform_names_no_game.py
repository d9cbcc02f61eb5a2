"""The import rules keep games' code out of the platform. This keeps their names out too."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
NAMES = re.compile(r"(?i:pick.{1,3}n.{1,3}choose|pick.and.pass|(party|draft)-?view)|Draft|PartyM")


def test_only_the_command_line_names_a_game():
    folders = ("src/picknight", "client/src")
    files = [file.relative_to(ROOT) for folder in folders for file in (ROOT / folder).rglob("*")]
    sources = [file for file in files if file.suffix in (".py", ".typ", ".ts", ".tsx", ".css")]
    platform = [file for file in sources if not {"games", "generated", "static"} & {*file.parts}]
    assert len(platform) > 200
    naming = {f.as_posix() for f in platform if NAMES.search((ROOT / f).read_text("utf-8"))}
    # One has the games in its help, and the other has the partner's flags.
    assert naming <= {"src/picknight/cli/__init__.py", "src/picknight/cli/serve.py"}
