import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from picknight.files import data_folder

CASE = Path(__file__).parents[1] / "records" / "cases" / "draft-three-players.json"


def picknight(*arguments, **environment):
    command = [sys.executable, "-m", "picknight", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("nonsense", "nonsense"),
        ("replay", "FILE"),
        ("serve --prot 1", "--prot"),
        ("simulate --bots a --games x", "--games"),
    ],
)
def test_a_misused_command_says_so_in_one_line(arguments, named):
    run = picknight(*arguments.split())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert named in run.stderr


def test_no_arguments_show_the_help():
    run = picknight()
    assert "serve" in run.stdout
    assert run.stderr == ""


def test_output_survives_an_encoding_that_lacks_a_name(tmp_path):
    record = json.loads(CASE.read_text()) | {"players": ["猫", "B", "C"]}
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    run = picknight("replay", file, PYTHONIOENCODING="cp1252")
    assert "\\u732b 6, B 6, C 7" in run.stdout


def test_a_data_folder_may_start_with_a_tilde():
    assert data_folder(Path("~/games")) == Path.home() / "games"
