"""The model-labelled cases. `docs/words.md` states the accuracy that these counts give."""

from pathlib import Path

import pytest

from picknight.words import judge_guess, mask_rude, shares_root

# The label is right and the verdict is not. Mending one must take it off this list. No rule may
# be tuned on the fresh cases unless new ones take their place.
KNOWN_MISSES = {
    "clues.tsv": [],
    "clues-fresh.tsv": [
        *("belly", "flammable", "cauliflower", "potter", "confuse", "forge", "sarcastic", "trade"),
        *("Texan", "climber", "molten", "dañino", "hierbabuena", "inventor", "ladrar", "dorado"),
        *("paliza", "plátano", "aeropuerto", "saltamontes", "toser", "uñero", "evaporar"),
        *("vinícola", "canadiense", "annulaire", "caillouteux", "clouté", "larmoyant", "lumineux"),
        *("paillasson", "pâtisserie", "poussin", "sachet", "vaporiser", "péruvien", "Jäger"),
        *("schließen", "weinen", "Wunde", "alado", "cabrito", "ferimento", "resfriado"),
        *("limonada", "ondulado", "dourado", "prateado", "prato", "sábado", "sedento", "evaporar"),
    ],
    "clues-tuning.tsv": [
        *("pan", "car", "bar", "hardship", "pois", "room", "chat", "пар", "lot", "cobweb"),
        *("vegetable", "stub", "lava", "martes", "nubarrón", "dicton", "frais", "louve", "muséum"),
        *("pontife", "soupir", "roulette", "brasier", "terreur", "baden", "Himbeere", "schwer"),
        *("Verstand", "sertanejo", "tranca", "enxadrista", "cavar", "penny", "sandal", "breadth"),
        *("bombón", "carnet", "juguete", "lechuza", "ojera", "polvoriento", "cubo", "ballet"),
        *("boisé", "boisson", "bruyant", "cafard", "mouchoir", "nasal", "sanglant", "Glucke"),
        *("Nilpferd", "Windel", "zucken", "Ruß", "arenoso", "carnívoro", "carnê", "cartilagem"),
        *("forca", "louça", "milhão", "depenar", "sangrento", "cubano"),
    ],
    "guesses.tsv": [],
    "guesses-fresh.tsv": [
        *("camelion", "iglu", "roo.. i mean kangaroo", "woodpecker, gotta be"),
        *("están jugando ajedrez", "cuidado un tiburón", "dofin", "bouh un fantôme"),
        *("attention un requin", "sourcière", "il joue de la trompette", "bretzel"),
        *("der spielt klavier", "da schnarcht jemand", "formiguinha", "liquidificado"),
        *("montando quebra-cabeça", "socorro um tubarão"),
    ],
    "guesses-tuning.tsv": [
        *("prise", "skelington", "mustash", "wein", "harpa", "er rasiert sich", "pupe", "yatch"),
        *("sowing machine", "cocô", "camelo jaja", "un petit lapin", "fux", "langweile"),
    ],
    "rude.tsv": [
        *("knob jockey", "encul é", "k7"),
    ],
    "rude-fresh.tsv": [
        *("knobend", "minge", "whorebag", "boludazo", "mamonazo", "gilipuertas", "tittenmaus"),
        *("kackdreck", "pissflitsche", "cuzões"),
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
