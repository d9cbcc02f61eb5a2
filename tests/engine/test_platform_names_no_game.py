"""The import rules keep games' code out of the platform. This keeps their names out too."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLATFORM = [
    *(ROOT / "src/picknight" / name for name in ("engine", "room", "runtime", "server", "store")),
    *(ROOT / "client/src" / name for name in ("room", "connection", "surfaces", "ui")),
]
NAMES = re.compile(r"(?i:pick.{1,2}n.{1,2}choose|pick.and.pass|(party|draft)-?view)|Draft|PartyM")


def test_no_file_of_the_platform_names_a_game():
    files = [file for folder in PLATFORM for file in folder.rglob("*")]
    sources = [file for file in files if file.suffix in (".py", ".ts", ".tsx", ".css")]
    written = [file for file in sources if "static" not in file.parts]
    assert len(written) > 100
    assert [str(file) for file in written if NAMES.search(file.read_text("utf-8"))] == []
