import json

import pytest
from typer.testing import CliRunner

from picknight.cli import app
from picknight.records import MAX_BYTES
from tests.records.sheets import CASES, EXPECTED, case, party, turn


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gives_its_result(name):
    file = str(CASES / f"{name}.json")
    run = replay("--json", file)
    if EXPECTED[name] is None:
        assert (run.exit_code, list(json.loads(run.stdout))) == (1, ["file", "error"])
        assert len(run.stderr.splitlines()) == 1
    else:
        assert (run.exit_code, run.stderr) == (0, "")
        assert json.loads(run.stdout) == {"file": file, **EXPECTED[name]}


def test_many_files_give_a_line_each_in_order_and_fail_if_any_is_refused():
    files = [str(file) for file in sorted(CASES.iterdir(), reverse=True)]
    run = replay(*files, "--json")
    assert [json.loads(line)["file"] for line in run.stdout.splitlines()] == files
    assert (len(files), len(EXPECTED), run.exit_code) == (49, 49, 1)


def test_people_are_told_the_scores_or_the_turn_and_the_move(monkeypatch):
    monkeypatch.chdir(CASES)
    run = replay("draft-shared-win.json", "party-steal.json", "party-illegal-too-late.json")
    assert run.stdout.splitlines() == [
        "draft-shared-win.json: A 10, B 10, C 7, D 7; won by A and B",
        "party-steal.json: Owls 70, Foxes 240; unfinished",
    ]
    assert run.stderr == (
        "picknight: party-illegal-too-late.json: "
        "turn 1, move 3 (guessed at 150 s): the turn is over\n"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_record_is_read_however_an_editor_saved_it(tmp_path, encoding):
    record = case("draft-three-players", players=["Zoë", "Jürgen", "Даша"])
    file = tmp_path / "game.json"
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    file.write_bytes(text.encode(encoding))
    assert replay(file).stdout == f"{file}: Zoë 6, Jürgen 6, Даша 7; won by Даша\n"


BAD_FILES = {
    "the file is empty": b" \n",
    "at most 16 MB": b" " * (MAX_BYTES + 1),
    "nested too deeply": b'{"format": 1, "x": ' + b"[" * 200_000,
    "malformed": b"cat, dog",
    "binary": bytes(range(256)),
    "truncated": b'{"format": 1, "game": "pick-',
    "Expected `object`, got `array`": b"[]",
    "missing required field `format`": b"{}",
    "missing required field `game`": b'{"format": 1}',
    "format 1, not 2": b'{"format": 2}',
    "Invalid value 'chess'": b'{"format": 1, "game": "chess"}',
    "got `str` - at `$.turns`": json.dumps(party() | {"turns": "none"}).encode(),
    "got `bool` - at `$.turns[0].steals[0]`": json.dumps(party(turn(steals=[True]))).encode(),
    "the Host must be on the side": json.dumps(party(turn(host="long\n" * 9_000))).encode(),
}


@pytest.mark.parametrize("reason", BAD_FILES)
def test_a_bad_file_gets_one_short_line(tmp_path, reason):
    (file := tmp_path / "game.json").write_bytes(BAD_FILES[reason])
    run = replay(file)
    [line] = run.stderr.splitlines()
    assert (run.exit_code, run.stdout) == (1, "")
    assert reason in line
    assert len(line) < len(str(file)) + 330


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_what_is_no_file_gets_one_line(tmp_path, name):
    run = replay("--json", tmp_path / name)
    assert run.exit_code == 1
    assert json.loads(run.stdout)["error"].startswith("cannot read")
