"""Which words are rude in each language.

The lists are glin-profanity's. They were made to filter searches, so they hold everyday words
(hammer, in Spanish) and few inflections. The model-written corrections here mend both.
"""

import json
import re
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from picknight.words.spelling import bare, lower


@dataclass(frozen=True)
class RudeWords:
    listed: frozenset[str]
    """Whole words, without accents."""
    families: re.Pattern[str]
    """The commonest ones in all their forms and compounds, without accents."""
    phrases: re.Pattern[str]
    """Those whose words are harmless apart."""
    harmless: frozenset[str]
    """Words, with their accents, that stay although they look like one of those."""


_STRONGEST = (
    r"\w*fuck\w*|(mother|mutha)?f(uk|uq|ck|cuk|uc|ux|uxk)(s|e[dr]|ers|ing?)?|\w*bitch\w*|biatch"
    r"|(mother|mutha)f(uk|uq|ck|cuk|uc|ux|uxk)a"
    r"|(ape|bat|bull|chicken|dip|dog|dumb|holy|horse|jack|oh|pig|eat|no)?shit"
    r"(s|e|t(y|ed|ers?|ing|ier|iest)|(bag|face|head|house|hole|load|show|stain|storm|post|brain|lord)\w*)?"
    r"|cunt(s|y|ish|face|bag)?|nigg(er|a|ah|uh)[sz]?|faggot\w*|(ass|arse)hole\w*|dickhead\w*"
    r"|cocksuck\w*|blowjobs?|porn(o|os|hub)?"
)
"""English that is masked in every language, and so no misspelling that ends as their words do."""

_FAMILIES = {
    "en": r"(big|dumb|fat|jack|smart|lard|kiss|my|your)?(ass|arse)(es|s)?(?<!assess)"
    r"|(ass|arse|butt|cock|dick|knob|piss|pussy|slut|wank)(bag|clown|eat|face|flap|head|hole|kiss"
    r"|lick|munch|plug|stain|suck|wad|weed|wipe|womble)\w*|btch(es)?|cnuts?|fucc|mofos?|bollox"
    r"|(big|my|suckmy)(dick|cock|tits)|(man)?whor(e|es|ed|ing|ehouse)"
    r"|slut(s|ty)?|wank(ed|ers?|ing|y)?"
    r"|piss(es|ed|er|ing|off|head)?|bollock\w*|bellends?|boobies|pussies|fags?|pricks?|dykes?"
    r"|douche(bag)?s?|(ball|nut)sacks?|cumshots?|gangbang\w*|masturbat\w+|raped|horny|skanks?"
    r"|goddamn\w*|chinks?|gooks?|trannies|kys|j(erk|ack)off|dildoes|bugger|f(uk|uq|ck)a"
    r"|dumbf(uk|ck)s?|biotch|fk(ing?|n)|sh[y]te?|azz(hole)?s?|stfu|gtfo|twat\w*|tossers?|retard(s|ed)",
    "es": r"(hij[oa]s?(de?|e|ue)?|jue)?put(a|o|it[ao]|on|ona|ada|isim[ao]|amadre)(s|es)?"
    r"|\w*mierd\w+|jod(er|e|es|ete|anse|id[ao]s?|iendo)|cabron\w*|gilipo(ll|y)\w+|cojon\w*"
    r"|ching(ar|a|as|ue|uen|ad\w+|ate|on|ona|atumadre)|pendej\w+|maric(on\w*|as?)|(bol|pelot)ud[ao]s?"
    r"|foll(ar|ando|ad[ao]s?|ame|o)|(chupa|come|sopla)?pollas?|carajo|cag(ar|o|a|as|ad[ao]s?|on|ando)"
    r"|cul(er|i?ad|ia)[ao]s?|conch[ae](de)?tumadre|malparid[ao]s?|tetas?|penes?|vaginas?|zorras?"
    r"|pajer[ao]s?|mamon(a|es)?|mamahuevos?|hdp|ptm|ctm|sudacas?"
    r"|(hue|gue|we)v?on(a|es|as)?|mrd|culit[oa]s?|conchud[ao]s?|panochas?|malnacid[ao]s?|gonorreas?"
    r"|subnormal(es)?|vergazos?|mamaverga|put(ear|eando|eria|azo|ero)s?|pajead\w+|hijuepu\w+|hpta"
    r"|cag(ue|uen|arse|aste|ona|ones)|jod(an|a|er\w+)|ojetes?|chupamel[ao]|mongolic[ao]s?|csm|alv"
    r"|(cara?e?|tonto|lame|chupa|come|mama)(polla|culo|verga|pija|chimba|monda)s?|joputas?|ctmr|vrg"
    r"|putillas?|zorron(es)?|kbron\w*|pnd[jx][ao]s?|conch[ae](de)?tumare"
    r"|(jod|foll|cag)(as|es|an|en|[ae]mos|[ae]is|aba\w*|[ae]r(l[aeo]s?|[mts]e|on)|[ai]ste)"
    r"|(verg|poll|tet|cul)(ot[ae]|aza)s?|pajiller[ao]s?",
    "fr": r"(em|de)?merd\w+|putains?|putin|(filsde)?putes?|conn(ard|asse|erie)s?"
    r"|encul\w+|niqu(e|er|ez|ee?s?|etamere)|(casse)?couill\w+|branl(e|er|eur|euse|ette|o)s?"
    r"|batard(e|s|es)?|salop(e|ard|erie)s?"
    r"|chi(er|ant|ante|eur|euse)s?|trouduc\w*|bais(e|ee|es|ez|eur)|foutu(e|s|es)?|nichons?|penis"
    r"|p(ouf+|et)i?asses?|bougnoules?|negros?|tafioles?|fdp|ntm|tg|pd"
    r"|chi(e|ee|es|ez|otte)|ptn|conn?ar[de]?s?|conasses?|suceu(r|se)s?|garces?|teubs?|tarlouzes?|zob"
    r"|pedes?|enfoir\w+|saloperies?|putass\w+|pouffes?|youpins?|bicots?|mongol(o|ien)s?|nik(e[rz])?"
    r"|(du|sale|gros|grosse|pauvre|facede|tetede)(con|conne|pute|pd|bite|cul|merde)s?|mrd|tepu",
    "de": r"\w*scheiss\w*|scheis(e|er)?|beschissen\w*|arsch\w*|(ver|fett)arsch\w*|arsche"
    r"|\w*fotze\w*|huren\w*|drecks?(schlampe|nutte)n?"
    r"|(ge|ver|arsch|mutter)?fick(e|en|er|t|te[mnrs]?|st|dich)?|wi(chs|x+)(e|en|er|t)\w*|nutten"
    r"|kack(e|en|t|er|haufen)?|schlampen|schwuchteln?|missgeburt\w*|(ver)?piss(e|t|dich)?|titte"
    r"|drecks?(sau|sack|kerl|stuck)|miststuck|spast(i|en)?|kanaken|bastard|penis|vagina"
    r"|\w*(arschloch|arschgeige|wichser|ficker|hurensohn)\w*|mist(kerl|sau|vieh)"
    r"|spack(o|os|en)|sackgesicht\w*|mongos?|drecks?schwein\w*|hundesohn|piss(nelke|kopf|en)|huso"
    r"|abgefickt\w*|(ver|ge)kackt\w*|kack(vogel|bratze)n?|fick(fehler|fresse)|muschis|pimmel\w+"
    r"|(voll|affen|lahm|ober|riesen|drecks?|hunde|mega)(arsch|hure|kacke|schlampe|titte|spast)\w*"
    r"|(kack|piss|nutten|schlampen)(bild|spiel|fresse|sohn|kind|typ|kerl|ding|kopf)\w*|sackratten?",
    "pt": r"(filh[ao]d[ae])?put(a|o|inha|aria|eiro)s?|\w*merd(a|inha)s?|caralh\w+|carai|krl"
    r"|f[ou]d(a|e|er|eu|endo|ase|asse|am|id[ao])s?|b[ou]cet\w+|cu(zao|zinho|zona|s)|viad(o|inho|ao)s?"
    r"|arrombad[ao]s?|punhet\w+|boquetes?|pirocas?|xoxotas?|cag(ar|a|o|ou|ad[ao]|ao|ando)s?"
    r"|vadias?|vagabundas?|babacas?|otari[ao]s?|escrot[ao]s?|vaginas?|fdp|pqp|vsf|vtnc|tnc"
    r"|desgracad[ao]s?|pentelh[ao]s?|siriricas?|xerecas?|kct|poha|prr|bost(inha|ao)s?|sapatao|tesao"
    r"|travecos?|retardad[ao]s?|bichonas?|boiolas?|cornos|cornud[ao]s?|porr(inha|ra)|crl|tmnc|fodao"
    r"|(filh[ao]d[ae]|fela)puta|putas?quepariu|viadagem|cacet(e|ao)s?|fod(ase|am|er)\w*|mrd"
    r"|[ck]a?ra?lh[ao]?|bct|merdao|vsfd|vtmnc|xotas?|(pau|toma|tomar|tomano)(no)?cu"
    r"|(corn|piroc|put|bucet|viad|bost)(ao|ona|ud[ao])s?|vagabundos?|rabudas?",
}

_PHRASES = {
    "en": "(jerk|jack)(ing|s|ed)? off|(blow|hand|rim) jobs?|kill (yo)?urself|god damn|bell.end",
    "es": "concha (de )?tu madre|hij[oa]s? de perra|ch[uú]pame l[ao]s?"
    "|(chupa|come)(me)? (mi|la) pija|eres un capullo|me la (chupas?|pelas?|suda)",
    "fr": "ta gueule|ta race|suce.moi|(va|allez) (te|vous) faire (mettre|baiser)"
    "|fils de chien(ne)?",
    "de": "halt ?(die fresse|dein maul|['’]?s maul)|leck mich|blas mir einen",
    "pt": "(chupa|pega) (o |no )?meu pau|dar o rabo|chupa rola|(rapariga|piranha) safada"
    "|filh[ao] (duma|de uma) [ée]gua",
}

_HARMLESS = {
    "en": "bareback bastardized bastinado bs butt butts cornhole domination escort eunuch fecal "
    "grope hardcore hoe hoes lolita mf nude nudity panties panty pegging playboy poof rimming "
    "sadism santorum scat shota shrimping simp skeet smut snatch snatches snowballing spunk suck "
    "sucks swinger twinkie twinkies tushy undressing xx xxx octopussy fingering scissoring "
    "figging guro topless kinky busty bimbos intercourse rectum lmfao spices spicks "
    "shiite shiites pricked booby titer annal annals assesses",
    "es": "asesinato asno caca chupada chupetón concha cono conos drogas heroína infierno maciza "
    "maldito martillo nazi orina pedo pis racista sádico trio trío travesti idiota pervertido "
    "pezón mamá mamás",
    "fr": "baiser baisers bander bigornette bitte bosser bourré bourrée caca cailler chatte drague "
    "déconne déconner folle gerbe gerber gueule jouir meuf pédale pipi péter ramoner tapette "
    "tanche teuf trique veuve zizi suce cône cônes",
    "de": "bonze fratze kimme lümmel möpse mufti nackt pinkeln popel rosette schiesser reudig "
    "mose moses vögeln nippel schabracke",
    "pt": "aborto amador aranha ariano bissexual bumbum burro camisinha cerveja chupar cocaína "
    "comer consolo fecal gozar grelho heroína heterosexual homosexual inferno lésbica lolita mama "
    "pau peidar pinto saco torneira veado balalao cone cágado cágados",
}

_FILES = {"en": "english", "es": "spanish", "fr": "french", "de": "german", "pt": "portuguese"}


def _read(code: str) -> RudeWords:
    # Importing the package would load its whole filter, which is not used.
    path = f"glin_profanity/data/dictionaries/{_FILES[code]}.json"
    entries = json.loads(Path(str(distribution("glin-profanity").locate_file(path))).read_bytes())
    harmless = frozenset(_HARMLESS[code].split())
    # Its phrases are mostly harmless ("tied up"), or hold a word that is rude alone.
    words = {lower(entry) for entry in entries["words"] if entry.isalpha()} - harmless
    listed = frozenset(bare(word) + plural for word in words for plural in ("", "s", "z"))
    families = re.compile(f"{_STRONGEST}|{_FAMILIES[code]}")
    return RudeWords(listed, families, re.compile(rf"(?i)\b({_PHRASES[code]})\b"), harmless)


# Read at once, since they are small, so that masking never waits for a file.
RUDE_WORDS = {code: _read(code) for code in _FILES}
OTHER_LANGUAGES = RudeWords(frozenset(), re.compile(_STRONGEST), re.compile("(?!)"), frozenset())
