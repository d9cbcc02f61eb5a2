"""Whether one word is another's stem with affixes: "enterrar" and "tierra".

The tables are model-written, and hold no accents. The shorter a stem, the more often it begins a
word by chance, and so the more telling its suffix must be.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from picknight.words.grammar import Endings, endings, replaced
from picknight.words.spelling import bare

# The fewest letters of a stem before each kind of suffix.
_BEFORE_STRONG = 3
_BEFORE_WEAK = 4
_BEFORE_INFLECTION = 5


@dataclass(frozen=True)
class Affixes:
    """Each string lists alternatives, as regular expressions."""

    prefixes: str
    strong: str
    """Suffixes that few words end in by chance."""
    weak: str
    inflections: str
    stems: Endings
    """From a word to its stems."""
    shifts: Endings = ()
    """Letters of a stem that change before a suffix: diente and dentista."""
    letters: Endings = ()
    """Two ways to write one sound: barco and barquito."""

    def is_built_on(self, word: str, base: str) -> bool:
        word = self._spelt(word)
        return any(self._fits(*word.partition(stem)) for stem in self._stems(base) if stem in word)

    def _spelt(self, word: str) -> str:
        word = bare(word)
        for old, new in self.letters:
            word = word.replace(old, new)
        return word

    def _stems(self, base: str) -> set[str]:
        base = self._spelt(base)
        stems = {base, *replaced(base, self.stems)}
        # Two words may be built on a third: coiffeur and coiffure.
        cuts = range(_BEFORE_INFLECTION, len(base))
        stems |= {base[:at] for at in cuts if self._suffixes[_BEFORE_STRONG].fullmatch(base[at:])}
        stems |= {stem.replace(old, new) for stem in stems for old, new in self.shifts}
        return {stem for stem in stems if len(stem) >= _BEFORE_STRONG}

    def _fits(self, prefix: str, stem: str, suffix: str) -> bool:
        # A prefix is more to go on, unless it is short and has no suffix with it: "gering".
        size = len(stem) + (2 if len(prefix) > (1 if suffix else 2) else 0)
        # A last letter may double: chat and chatte.
        return re.fullmatch(f"{self._any(self.prefixes)}?", prefix) is not None and any(
            size >= least and pattern.fullmatch(one)
            for least, pattern in self._suffixes.items()
            for one in (suffix, suffix.removeprefix(stem[-1]))
        )

    @cached_property
    def _suffixes(self) -> dict[int, re.Pattern[str]]:
        strong, weak, end = map(self._any, (self.strong, self.weak, self.inflections))
        return {
            _BEFORE_STRONG: re.compile(f"{weak}?{strong}(?:{weak}|{strong})?{end}?"),
            _BEFORE_WEAK: re.compile(f"{weak}{{1,2}}{end}?"),
            _BEFORE_INFLECTION: re.compile(f"{end}?"),
        }

    def _any(self, table: str) -> str:
        return f"(?:{'|'.join(self._spelt(table).split())})"


AFFIXES = {
    "en": Affixes(
        prefixes="a be en em in im un up down over under out mid non mis dis anti semi sub super "
        "re",
        strong="e?olog(y|ist) esque ish(ly|ness) like ness ful less ify ification",
        weak="e?t?ic ous ious ist ism ian ize ise ation ate ive ity ish ey ed ing ary ific ee ial",
        inflections="s e y ly",
        stems=endings(
            "e y is os>ot is>t sis>t on um us a ia ce>t on>al osity>ous iety>ious ation "
            "olution>olve ty ence>ent ance>ant cy>t ment ness ful"
        ),
    ),
    "es": Affixes(
        prefixes="a en em des re pre sub anti contra sobre entre extra super",
        strong="(e?c)?it[oa] ecill[oa] er[oa] eria ista ismo os[oa] (ot)?az[oa] e?[aei]d[oeu]r "
        "[ai]miento acion ecer izar e?ad[oa] ense iento udo ando iendo e?ar(?![ao]$) al aje alla",
        weak="er ir id ari in ill on ote et ic ul ez ur ed an en i?[ae]nte? ol arr orr uc ion "
        "atic estre il ach un ac ard ej eo uet",
        inflections="[ao]s? e?s",
        stems=endings("a e o as os es ar er ir io ia"),
        shifts=endings("ie>e ue>o"),
        letters=endings("que>ce qui>ci gue>ge gui>gi z>c"),
    ),
    "pt": Affixes(
        prefixes="a en em es des re pre sub anti contra sobre bis con super",
        strong="z?inh[oa] [zt]?eir[oa] aria ista ismo os[oa] e?[aei]d(or|ur|eir) [ai]mento acao "
        "e[sc]?cer izar ejar ense agem udo ad[oa] [aei]ndo e?ar(?![ao]$) al alha",
        weak="er ir id ari in ao ote et ic isc asc oc ez ur ed ani? en [ae]nte? estre il o aco ac",
        inflections="[ao]s? e?s",
        stems=endings("a e o as os es ar er ir io ia ao m>n agem>ag eu>el"),
        letters=endings("que>ce qui>ci gue>ge gui>gi j>g"),
    ),
    "fr": Affixes(
        prefixes="a ac af al ap at e en em de des re in im anti sur sou sous par para contre",
        strong="iere? erie eu[rx] euse ette iste isme ement ation aire ique ceau [ei]teau "
        "aille ard elle",
        weak="er ir age on eau et oir ure if ien i?al el ant ade ess ill at ous ee estre ain in u "
        "ail nee",
        inflections="e?s?",
        stems=endings(
            "e es er ir ie ie>ic eau>el f>v p>v o o>on ai>ay lle>l ce>ci er>ern ee eu>el ier"
        ),
    ),
    "de": Affixes(
        prefixes="be ge ver ent er zer un ur um uber unter an auf aus ab ein vor zu",
        strong="chen lein e?r?lich r?ig los haft heit keit ung schaft erei erin ieren ling",
        weak="n?er in e?n end et el ler isch bar ei ist",
        inflections="e[mnrs]? s t",
        stems=endings("a e en ln>l rn>r er>r el>l erer>er"),
    ),
}
