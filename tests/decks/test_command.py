import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from picknight.cli import app
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.packs import PACKS


def show(*arguments):
    result = CliRunner().invoke(app, ["deck", "show", *map(str, arguments)], color=True)
    assert result.exit_code == 0, result.output
    return result.stdout


def run(*arguments, **environment):
    command = [sys.executable, "-m", "picknight", "deck", "show", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize("pack", PACKS)
def test_each_pack_can_be_shown(pack):
    shown = json.loads(show("--pack", pack, "--json"))
    assert [card["word"] for card in shown["cards"]] == [card.word for card in builtin(pack).cards]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--pack", "../junior"], b"Choose from standard, junior"),
        (["--pack", "junior", "a.txt"], b"not both"),
    ],
)
def test_a_wrong_use_of_pack_is_refused_in_one_line(arguments, reason):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1)
    assert reason in done.stderr


def test_json_of_a_bare_word(tmp_path):
    file = tmp_path / "pets.txt"
    file.write_text("chat\nChat")
    shown = json.loads(show(file, "--json", "--language", "fr"))
    assert shown["cards"] == [
        {
            "word": "chat",
            "question": None,
            "points": DEFAULT_POINTS,
            "accept": [],
            "forbidden": [],
            "language": "fr",
        }
    ]
    assert shown["warnings"][0].startswith("Line 2: “Chat” repeats line 1")


def test_flags_correct_the_reading_which_the_listing_gives_as_flags(tmp_path):
    file = tmp_path / "pets.txt"
    file.write_bytes("Pets,Evcil\ncat,kedi\ntree,ağaç".encode("cp1254"))
    flags = "--layout table --header --columns question,word --encoding cp1254"
    assert f"Read as: {flags}" in show(file, "--language", "tr", *flags.split())
    shown = json.loads(show(file, "--json", "--language", "tr", *flags.split()))
    assert [(card["word"], card["question"]) for card in shown["cards"]][1] == ("ağaç", "tree")
    assert [note["code"] for note in shown["notes"]] == ["few-cards"]


def test_the_built_in_deck_as_json_reads_back_the_same(tmp_path):
    file = tmp_path / "copy.json"
    file.write_text(show("--json"))
    assert json.loads(show(file, "--json")) == json.loads(file.read_text())
    assert len(json.loads(file.read_text())["cards"]) == 384


def test_text_is_neither_markup_nor_an_escape(tmp_path):
    file = tmp_path / "odd.json"
    file.write_text(json.dumps(["[red]cat[/red] :dog:", "\x1b[31mox\x1b]0;x\x07", "\x9b2Jyak"]))
    listing = show(file)
    assert "[red]cat[/red] :dog:" in listing
    assert "Control characters were taken out" in listing
    assert not set(listing) & set("\x1b\x07\x9b")


def test_it_prints_where_the_output_lacks_an_alphabet(tmp_path):
    file = tmp_path / "ru.txt"
    file.write_text("кот\ncafé", encoding="utf-8")
    done = run(file, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "café".encode("cp1252") in done.stdout


def test_a_missing_file_is_one_line_of_error(tmp_path):
    done = run(tmp_path / "absent.csv")
    assert (done.returncode, done.stdout) == (1, b"")
    (line,) = done.stderr.decode().splitlines()
    assert "absent.csv" in line
