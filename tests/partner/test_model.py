"""The real model. These tests study few words, since each takes it a tenth of a second."""

import io
import json

import pytest
from typer.testing import CliRunner

from picknight.errors import BadInput
from picknight.games.pick_n_choose.cli.partner import partner_app
from picknight.games.pick_n_choose.partner import knowledge
from picknight.games.pick_n_choose.partner.guessing import best_first, by_text
from picknight.games.pick_n_choose.partner.sight import installing, ranking
from picknight.games.pick_n_choose.partner.sight.prompts import PROMPTS
from tests.browser.gestures import PIECES

pytestmark = pytest.mark.slow

NAMED = {"cat", "fish", "heart", "spectacles", "snowman", "giraffe", "aeroplane", "volcano"}
FEW = tuple(known for known in knowledge.words_of(["standard"]) if known.word in NAMED)


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PICKNIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(ranking, "_SCRIBBLES", ranking._SCRIBBLES[:2])
    ranking._loaded.cache_clear()


def drawing(*paths):
    """Black lines on nothing, as a PNG."""
    from PIL import Image, ImageDraw

    picture = Image.new("RGBA", (400, 400))
    for path in paths:
        ImageDraw.Draw(picture).line([(400 * x, 400 * y) for x, y in path], "black", 5)
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_the_command_names_drawings_and_keeps_the_vectors(model, tmp_path, monkeypatch):
    monkeypatch.setattr(knowledge, "words_of", lambda packs: FEW)
    files = [tmp_path / f"{number}.png" for number in range(2)]
    for file, word in zip(files, ("cat", "fish"), strict=True):
        file.write_bytes(drawing(*(stroke.path for stroke in PIECES[word].strokes)))
    arguments = ["--json", "--partner-model", str(model), *map(str, files)]
    lines = [json.loads(x) for x in CliRunner().invoke(partner_app, arguments).stdout.splitlines()]
    assert [(line["file"], line["guesses"][0], len(line["guesses"])) for line in lines] == [
        (str(files[0]), "cat", 5),
        (str(files[1]), "fish", 5),
    ]
    ranking._loaded.cache_clear()
    monkeypatch.setattr("picknight.games.pick_n_choose.partner.sight.model.Model._run", None)
    assert [ranking.study(model, prompt, FEW) for prompt in PROMPTS["drawing"]] == [0, 0]


def test_it_understands_a_clue_that_is_in_no_list(model):
    for prompt in PROMPTS["text"]:
        assert ranking.study(model, prompt, FEW) == 0
    assert "lufthansa" not in {clue for known in FEW for clue in known.associations}
    likeness = ranking.likeness(model, FEW, "text", "lufthansa")
    assert best_first(by_text("lufthansa", FEW, likeness))[0] == "aeroplane"


def test_a_picture_that_is_blank_or_damaged_is_named(model, tmp_path):
    for data, why in [(drawing(), "blank"), (drawing([(0, 0), (1, 1)])[:200], "damaged")]:
        (file := tmp_path / "mine.png").write_bytes(data)
        with pytest.raises(BadInput, match=rf"mine\.png: .*{why}"):
            CliRunner().invoke(partner_app, [str(file)], catch_exceptions=False)


def test_a_failed_download_leaves_a_server_its_clues(model, monkeypatch, capsys):
    def fail(*arguments, **options):
        raise ConnectionError

    monkeypatch.setattr(installing, "downloaded", lambda: None)
    monkeypatch.setattr("huggingface_hub.snapshot_download", fail)
    assert installing.for_server(None, fetch=True) == "download-failed"
    assert "813 MB" in capsys.readouterr().err
