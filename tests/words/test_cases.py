"""The model-labelled cases. `docs/words.md` states the accuracy that these counts give."""

from pathlib import Path

import pytest

from picknight.words import judge_guess, mask_rude, shares_root

# The label is right and the verdict is not. Mending one must take it off this list. No rule may
# be tuned on the fresh cases unless new ones take their place.
KNOWN_MISSES = {
    "clues.tsv": [],
    "clues-fresh.tsv": [
        *("smiley", "upstairs", "cobweb", "hypnotist", "passion", "vegetable", "stub", "asleep"),
        *("endangered", "cafetería", "goleador", "lava", "maizal", "martes", "mosca", "nubarrón"),
        *("rato", "vientre", "enterrar", "sacacorchos", "rompecabezas", "barquito", "échelon"),
        *("frais", "louve", "loupe", "muséum", "museau", "pontife", "soupir", "vénitien"),
        *("magicien", "roulette", "embrasser", "brasier", "souterrain", "terreur", "muraille"),
        *("tournevis", "visage", "Himbeere", "Maus", "verhext", "hungrig", "Kegelbahn"),
        *("Baumhaus", "Stechmücke", "saunieren", "Schau", "Schulter", "schwer", "Gebirge"),
        *("wässrig", "Mitternacht", "bisavó", "feijão", "faminto", "jabuti", "mangue"),
        *("narigudo", "tranca", "enxadrista", "baiano", "jardineiro", "ventania", "dançarino"),
        *("relojoeiro", "caixote"),
    ],
    "clues-tuning.tsv": [
        *("pan", "car", "bar", "hardship", "room", "chat", "пар", "fahren", "lot", "icicle"),
        "gigantic",
    ],
    "guesses.tsv": [],
    "guesses-fresh.tsv": [
        *("i want to say dolphin", "a pair of gloves", "charlie chaplain", "un cafecito"),
        *("camelo jaja", "estamos en el circo", "qué asco una cucaracha"),
        *("tiene forma de naranja", "cirk", "miam une fraise", "un petit lapin", "dans le métro"),
        *("mmh currywurst", "fux", "jemand hat geburtstag", "kaiserschmarren", "langweile"),
        *("sylvester", "credo uma aranha", "célula", "bah é chimarrão", "jogo de dominó"),
        "espiro",
    ],
    "guesses-tuning.tsv": [
        *("prise", "skelington", "mustash", "wein", "harpa", "er rasiert sich", "pupe"),
        *("sky scrapper", "yatch", "easter bunnie", "sowing machine", "cocô"),
    ],
    "rude.tsv": [],
    "rude-fresh.tsv": [
        *("bell end", "carapolla", "ducon", "vollarsch", "kackspiel", "dreckshure"),
        "rapariga safada",
    ],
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
