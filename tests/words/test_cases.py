"""The model-labelled cases. `docs/words.md` states the accuracy that these counts give."""

from pathlib import Path

import pytest

from picknight.words import judge_guess, mask_rude, shares_root

# The label is right and the verdict is not. Mending one must take it off this list. No rule may
# be tuned on the fresh cases unless new ones take their place.
KNOWN_MISSES = {
    "clues.tsv": [],
    "clues-fresh.tsv": ["icicle", "gigantic", "nublado", "enneigé"],
    "clues-tuning.tsv": ["fahren", "lot", "bar", "car", "chat", "hardship", "room", "pan", "пар"],
    "guesses.tsv": [],
    "guesses-fresh.tsv": [
        *("sky scrapper", "yatch", "wait no, beaver", "sang", "easter bunnie", "sowing machine"),
        *("shopping trolly", "tell me it's a kettle"),
        *("se parece a un granero", "suena a gallo"),
        *("ça pourrait être un glacier", "c un bison nan", "un mouchoir voilà"),
        *("ich würd sagen statue", "klingt wie ein hahn"),
        "für mich ist das ein tiger",
        *("tá parecendo um celeiro", "poderia ser uma geleira", "não pera, castor", "umas luvas"),
        "cocô",
    ],
    "guesses-tuning.tsv": [
        *("prise", "skelington", "mustash", "wein", "harpa", "er rasiert sich", "pupe"),
        "c'est pas une cascade par hasard ?",
    ],
    "rude.tsv": [],
}
VERDICTS = {
    "scores": lambda language, word, guess: judge_guess(guess, word, language) == "right",
    "shares_root": lambda language, word, clue: shares_root(clue, word, language),
    "masked": lambda language, text: mask_rude(text, language) != text,
}


def misses(name):
    lines = (Path(__file__).parent / "cases" / name).read_text("utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines)
    assert rows
    verdict = VERDICTS[header[-1]]
    return [case[-1] for *case, label in rows if verdict(*case) != (label == "yes")]


@pytest.mark.parametrize("name", KNOWN_MISSES)
def test_every_case_but_the_known_misses_is_judged_as_labelled(name):
    assert sorted(misses(name)) == sorted(KNOWN_MISSES[name])
