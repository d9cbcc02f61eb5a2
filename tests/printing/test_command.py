import errno
import subprocess
import sys
from pathlib import Path

import pytest

from picknight.cli import main
from tests.printing.reading import pages_of, says, size_in_mm


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["picknight", "print", *arguments.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return run


def test_a_word_list_is_printed_and_its_notes_go_to_standard_error(run):
    Path("pets.txt").write_text("hamster\ngoldfish\nHamster\n")
    code, output, errors = run("pick-n-choose -o out.pdf --deck pets.txt --paper Letter --backs")
    assert (code, output) == (0, "")
    assert "merged" in errors
    *_, fronts, backs = pages_of(Path("out.pdf").read_bytes())
    assert size_in_mm(fronts) == (216, 279)
    assert says(fronts, "hamster")
    assert says(fronts, "goldfish")
    assert backs.extract_text().lower().count("pets") == 2


def test_a_small_deck_is_measured_against_the_house_rules(run):
    Path("pets.txt").write_text("".join(f"pet {letter}\n" for letter in "abcdefghijkl"))
    order = "pick-n-choose -o out.pdf --deck pets.txt --set turns=1"
    assert "A game draws" not in run(order)[2]
    assert "A game draws 15 cards, and this deck has 12." in run(order + " --set teams=3")[2]


def test_settings_reach_the_rules(run):
    assert run("pick-and-pass -o out.pdf --set runs=one-colour")[0] == 0
    rules = pages_of(Path("out.pdf").read_bytes())[0]
    assert size_in_mm(rules) == (210, 297)
    assert says(rules, "all in one colour")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess -o old.txt", "not 'chess'"),
        ("pick-and-pass -o old.txt --paper a3", "not 'a3'"),
        ("pick-and-pass -o old.txt --set numbers=99", "numbers must be from 2 to 12"),
        ("pick-and-pass -o old.txt --deck old.txt", "takes no --deck"),
        ("pick-and-pass -o nowhere/out.pdf", "cannot write"),
        ("pick-and-pass -o .", "cannot write"),
        ("pick-n-choose -o old.txt --set numbers=5", "choose from turns, turn-time, teams"),
        ("pick-n-choose -o old.txt --set teams=5", "teams must be from 2 to 4"),
        ("pick-n-choose -o old.txt --set turns=none", "turns must be from 1 to 8"),
        ("pick-n-choose -o old.txt --set turn-time=90", "from 0:30 to 10:00, or none"),
        ("pick-n-choose -o old.txt --deck absent.csv", "absent.csv"),
        ("pick-n-choose -o old.txt --deck old.txt", "would replace the deck"),
    ],
)
def test_bad_input_gets_one_line_and_damages_nothing(run, arguments, cause):
    Path("old.txt").write_text("precious")
    code, _, errors = run(arguments)
    assert code == 1
    assert cause in errors
    assert len(errors.splitlines()) == 1
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.txt": "precious"}


def test_a_full_disk_leaves_the_old_file(run, monkeypatch):
    def write_half(path, data):
        path.write_text("%PDF")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.pdf").write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert "No space left" in run("pick-and-pass -o out.pdf")[2]
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"out.pdf": "precious"}


def test_nothing_of_the_extra_is_imported_until_something_is_printed():
    code = "import sys, picknight.printing; print({'typst', 'pypdf'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
