"""Judging typed guesses and clues, and masking rude words. `docs/words.md` gives the rules."""

from picknight.words.clues import ClueVerdict, count_words, gives_away, judge_clue
from picknight.words.guesses import Verdict, judge_answers, judge_guess
from picknight.words.languages import LANGUAGES, language_code
from picknight.words.lexicon import load_language
from picknight.words.roots import shares_root
from picknight.words.rude import mask_rude

__all__ = [
    "LANGUAGES",
    "ClueVerdict",
    "Verdict",
    "count_words",
    "gives_away",
    "judge_answers",
    "judge_clue",
    "judge_guess",
    "language_code",
    "load_language",
    "mask_rude",
    "shares_root",
]
