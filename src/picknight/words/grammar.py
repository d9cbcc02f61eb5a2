"""What the dictionaries do not say: articles, plural endings and how words are built.

The tables are model-written. In one, `ies>y` replaces an ending or a word, and `s` removes it.
"""

from dataclasses import dataclass, field

Endings = tuple[tuple[str, str], ...]


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _endings(text: str) -> Endings:
    return tuple(rule.partition(">")[::2] for rule in text.split())


def replaced(word: str, endings: Endings) -> list[str]:
    """`word` with each ending that it has replaced."""
    return [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]


@dataclass(frozen=True)
class Grammar:
    articles: frozenset[str] = frozenset()
    """With the little words that mark a verb: "to run", "se laver"."""
    joined_article: str = ""
    links: frozenset[str] = frozenset()
    """Prepositions and conjunctions, which carry none of a phrase's meaning."""
    respellings: dict[str, str] = field(default_factory=dict)
    """Other ways to write the same word."""
    variants: Endings = ()
    """Letters in a word that may be written either way: Delphin and Delfin."""
    letters: Endings = ()
    """Letters that other keyboards, or capitals, give in place of the language's own."""
    elides: bool = False
    accents_matter: bool = True
    """Whether another accent makes another word: "avô" and "avó"."""
    own_letters: str = ""
    """Marked letters that nobody leaves the mark off where that makes another word: "ano"."""
    capital_nouns: bool = False
    plurals: Endings = ()
    """Regular endings. A word that the dictionary lists in its own right does not have one."""
    irregular: Endings = ()
    """Endings that are always plural."""
    learned: Endings = ()
    """Endings that are plural where the dictionary agrees."""
    diminutives: Endings = ()
    only_plural: frozenset[str] = frozenset()
    """Plurals that mean something else in the singular."""
    declines: bool = True
    """Whether nouns have too many forms to list, so that any form of a word counts."""
    infinitives: Endings = ()
    pasts: Endings = ()
    """From an infinitive to its imperfect."""
    gerunds: tuple[str, ...] = ()
    conjugations: Endings = ()
    """Forms of a verb that the dictionary may list as nouns instead: "il nage"."""
    not_actions: frozenset[str] = frozenset()
    """Words that only look like the verb of a shorter word: boxing is not what a box does."""
    suffixes: Endings = ()
    peoples: Endings = ()
    """From a people to its place."""
    prefixes: tuple[str, ...] = ()
    verbs_first: tuple[str, ...] = ()
    """Verbs that begin a compound with their object: "abrelatas"."""
    verb_makers: tuple[str, ...] = ()
    """Prefixes that make a verb of a noun, along with an ending: "enneiger"."""
    old_stems: Endings = ()
    """Beginnings that stand for a word in its relatives: the "pesc" of "pescador" for "pez"."""
    joints: tuple[str, ...] = ()
    """What can stand between the halves of a compound. None, where compounds are rare."""
    short_starts: frozenset[str] | None = None
    short_ends: frozenset[str] | None = None
    """The words of up to three letters that start and end compounds, if not all do."""


_ENGLISH = Grammar(
    articles=word_set("a an the to my your his her their"),
    links=word_set("and or of in on at to for with by from into o is it its as"),
    respellings=dict(
        _endings(
            "&>and n>and mr>mister dr>doctor st>saint mt>mount ok>okay barbeque>barbecue mom>mum "
            "whiskey>whisky kerb>curb liquorice>licorice bandanna>bandana racquet>racket "
            "doughnut>donut aeroplane>airplane gaol>jail maths>math cheque>check o>of "
            "lil>little lasagne>lasagna catsup>ketchup houmous>hummus storey>story"
        )
    ),
    accents_matter=False,
    plurals=_endings("s ses>s xes>x zes>z zzes>z ches>ch shes>sh oes>o ies>y ies>i"),
    irregular=_endings(
        "mice>mouse teeth>tooth feet>foot geese>goose children>child people>person "
        "knives>knife wives>wife leaves>leaf loaves>loaf thieves>thief hooves>hoof lves>lf "
        "arves>arf"
    ),
    learned=_endings(
        "men>man lice>louse oxen>ox dice>die lives>life i>us i>o a>um a>on ae>a ices>ex ices>ix "
        "es>is eaux>eau im"
    ),
    only_plural=word_set(
        "glasses spectacles shorts tights trunks boxers briefs jeans pants goods customs manners "
        "woods blues draughts checkers marbles sweets greens remains means odds physics "
        "aerobics politics electronics"
    ),
    declines=False,
    infinitives=_endings(">"),
    gerunds=("ing",),
    conjugations=_endings(
        "drawing>draw writing>write baking>bake wrestling>wrestle hunting>hunt acting>act "
        "building>build nging>ng sang>sing sung>sing swung>swing bathing>bathe bathed>bathe"
    ),
    not_actions=word_set(
        "boxing bowling training fishing parking booking fencing curling bearing batting ducking "
        "seasoning stocking clothing housing banking boring winding springing timing manning "
        "landing tiring boarding rocking evening wedding being starring saw skies"
    ),
    peoples=_endings(
        "n an an>o an>e ian ian>y ian>a ese ese>a nese i er ish>land ttish>tland nnish>nland "
        "ish>en ish>ey ish>ain ish>eland lish>land ic french>france spanish>spain welsh>wales "
        "dutch>holland dutch>netherlands greek>greece swiss>switzerland danish>denmark "
        "wegian>way guese>gal uvian>u etian>ice thai>thailand german>germany gian>gium ese>on"
    ),
    suffixes=_endings(
        "er or ar ing ed y ly ery ry ist ism ian ful less ness ment ship hood dom ish able ible "
        "ous al ic ical ity ive ion ation ition ance ence ure ess ette let ling en ize ise ify "
        "th some ward an>a cy>te cy>t ce>t tist>ce ist>o ic>o ician>ic ical>ic icity>ic sion>de "
        "sion>d ption>be gry>ger ility>le ghter>gh ress>or ress>er ior ern ength>ong ight>y "
        "try>ter trous>ter tral>ter like en>e ar>e cular>cle"
    ),
    prefixes=("un", "non", "mis", "dis", "anti", "re", "pre", "tri", "bi", "uni", "tele", "micro"),
    joints=("", "s"),
    short_starts=word_set(
        "air arm art ash bag bar bed bee big bob bow box boy bus car cat cow cup day dog dry ear "
        "egg eye fan fly fog fox gas gum gun hat hay hot ice ink jaw jay jet jig key lap law leg "
        "lip log low mad man map mid mud net new nut oat oil out pan pay pea pen pig pin pop pot "
        "rag rat red row run saw sea sit ski sky sun tax tea tin tip toe top toy war wax web wet "
        "zoo up"
    ),
    short_ends=word_set(
        "arm bag bar bed bee bin bow box boy bud bug bun bus cap car cat cub cup cut day dog eye "
        "fly fog fox gum gun hat hog hop ink jam jet key lid log man map men mat nap net nut off "
        "oil out pad pan pen pie pig pin pit pod pop pot rag rat ray rod run saw set ski tag tea "
        "tie tip toe top toy tub van war wax way web up"
    ),
)

_GERMAN_SHORT = word_set(
    "alt amt arm ast bad bau bär bus ehe ei eis fee gas hai heu hof hut kuh mut not ohr öl ort "
    "rad rat reh rot see ski tag tal tee tod ton tor tür uhr wal weg zoo zug"
)
_GERMANIC_JOINTS = ("", "s", "e", "n", "en", "er", "es")


def _nordic(articles: str, links: str, *joints: str) -> Grammar:
    return Grammar(word_set(articles), word_set(links), own_letters="åäöæø", joints=joints)


GRAMMARS: dict[str, Grammar] = {
    "en": _ENGLISH,
    "fr": Grammar(
        articles=word_set("le la les l un une des du de d se s"),
        links=word_set("et ou à au aux en dans sur pour par avec"),
        respellings={"&": "et", "clef": "clé", "st": "saint", "ognon": "oignon", "cuiller": "cuillère"},
        elides=True,
        plurals=_endings("s x aux>al aux>ail"),
        irregular=_endings("yeux>oeil cieux>ciel"),
        only_plural=word_set("échecs"),
        declines=False,
        infinitives=_endings("er>er ir>ir re>re"),
        pasts=_endings("er>ait ger>geait cer>çait"),
        gerunds=("ant",),
        conjugations=_endings(
            "e>er é>er ant>er eant>er court>courir lit>lire écrit>écrire rit>rire"
        ),
        not_actions=word_set("boucher pêcher plancher rocher clocher oranger poster volant berger"),
        peoples=_endings(
            "ais>e ais çais>ce ois>e ois ain>e cain>que ien ien>e ien>ie and>agne ol>e ais>eterre "
            "nais dien>da gais>gal grec>grèce russe>russie belge>belgique"
        ),
        suffixes=_endings(
            "er ir ier ière erie eur euse eux ette et on eau age ment iste isme ique té ée ard "
            "oir oire ure ation if ien aire al el ant in ine euse eron elle ade u esse é "
            "elet eté etier ailler iller onner ence ance ité"
        ),
        prefixes=("dé", "re", "para", "anti"),
        verbs_first=tuple(word_set("porte tourne passe para")),
        verb_makers=("en", "em", "a", "at", "ac", "ap", "al", "af", "é", "dé"),
        old_stems=_endings(
            "marin>mer marit>mer roya>roi sali>sel salé>sel baign>bain librai>livre flor>fleur "
            "solai>soleil pluv>pluie chevau>cheval noct>nuit aqua>eau"
        ),
    ),
    "es": Grammar(
        articles=word_set("el la los las un una unos unas se"),
        links=word_set("y o de del a al en con por para"),
        respellings={"&": "y"},
        own_letters="ñ",
        plurals=_endings("s es ces>z"),
        declines=False,
        infinitives=_endings("ar>ar er>er ir>ir ír>ír rse>r"),
        pasts=_endings("ar>aba"),
        gerunds=("ndo", "ndose"),
        conjugations=_endings("a>ar e>er e>ir rse>r ándose>ar ado>ar ando>ar iendo>er iendo>ir"),
        not_actions=word_set("pilar militar"),
        diminutives=_endings(
            "ito>o ita>a ito ito>e cito cita ecito ecita cecito>z cecita>z quito>co quita>ca "
            "guito>go guita>ga"
        ),
        peoples=_endings(
            "no ano>o ano>a iano>ia eño eño>a és és>ia és>a ense ense>á ol>a án>ania o>a o>ia "
            "cio>to nés>n glés>glaterra gués>gal griego>grecia"
        ),
        suffixes=_endings(
            "ar er ir ero era ería eado ador adora edor adero adería ito ita cito illo illa ón azo "
            "ista ismo oso osa ado ada ación miento dad eza al ario ino arín arina lado uquero "
            "eda edo aje udo era ico ete eta ote ura ante iente ador ear ecer izo esa dor ería dero"
        ),
        prefixes=("des", "anti"),
        verbs_first=tuple(
            word_set(
                "abre corta rasca gira saca lava porta guarda rompe salva quita espanta pasa mata "
                "toca cuenta para par limpia lanza salta casca pica trota"
            )
        ),
        verb_makers=("en", "em", "a", "des"),
        old_stems=_endings(
            "pesc>pez pecer>pez reina>rey lluvi>llover llov>lluvia lact>leche noct>noche "
            "acua>agua panad>pan"
        ),
    ),
    "pt": Grammar(
        articles=word_set("o a os as um uma uns umas se"),
        links=word_set("e ou de do da dos das em no na com por para"),
        respellings={"&": "e", "quatorze": "catorze", "d": "dom"},
        variants=_endings("éi>ei ôo>oo ü>u"),
        plurals=_endings("s es oes>ao aes>ao ais>al eis>el ois>ol uis>ul is>il eis>il ns>m"),
        declines=False,
        infinitives=_endings("ar>ar er>er ir>ir"),
        pasts=_endings("ar>ava"),
        gerunds=("ndo",),
        conjugations=_endings("a>ar e>er e>ir ado>ar ando>ar endo>er indo>ir"),
        not_actions=word_set("colar solar pilar militar colher placar"),
        diminutives=_endings("inho>o inha>a inho>e zinho zinha quinho>co quinha>ca"),
        peoples=_endings(
            "no ano>o ano>a iano>ia eiro ês ês>a cês>ça ense ol>a ão>anha o>a onês>ão ípcio>ito "
            "glês>glaterra guês>gal grego>grécia russo>rússia"
        ),
        suffixes=_endings(
            "ar er ir eiro eira aria ador adora inho inha ão ista oso osa ado ada ação dade zinho "
            "zinha teira ueira ueiro al ano agem udo ura adura eza ico ário ante ear ejar mento dor"
        ),
        prefixes=("des", "anti"),
        verbs_first=tuple(
            word_set("guarda gira giras para porta passa quebra saca beija arranha salva")
        ),
        verb_makers=("en", "em", "a", "des"),
        old_stems=_endings(
            "padeir>pão padar>pão panif>pão nubl>nuvem pesc>peixe rainha>rei "
            "reina>rei luna>lua notur>noite "
            "aqua>água flori>flor"
        ),
    ),
    "it": Grammar(
        articles=word_set("il lo la i gli le l un uno una"),
        links=word_set("e o di d del della da a al in con per su"),
        respellings={"&": "e"},
        elides=True,
        suffixes=_endings("are ere ire aio eria iere atore ino ina etto etta one ista oso ata"),
    ),
    "ca": Grammar(
        articles=word_set("el la els les l un una uns unes"),
        links=word_set("i o de d del a en amb per"),
        elides=True,
    ),
    "de": Grammar(
        articles=word_set("der die das den dem des ein eine einen einem einer eines n ne nen sich"),
        links=word_set("und oder von vom in im an am auf mit zu zum zur für aus"),
        respellings={"&": "und"},
        variants=_endings("ph>f eur>ör uruh>uru tiell>ziell"),
        own_letters="äöüß",
        capital_nouns=True,
        peoples=_endings(
            "ner nisch er isch er>en isch>en isch>ien ier>ien esisch>a ese>a aner>o anisch>o "
            "isch>land e>land ianer>ien ianisch>ien zösisch>kreich zose>kreich deutsch>deutschland"
        ),
        plurals=_endings("e n en s se"),
        suffixes=_endings("er en in ei erei ung heit keit schaft chen lein ig lich isch bar los"),
        prefixes=("un", "ver", "be", "ge", "ent", "ur"),
        verb_makers=("be", "ver", "ge", "ent", "er"),
        old_stems=_endings(
            "flug>fliegen flüg>fliegen küche>koch regn>regen sprung>springen gesang>singen "
            "säng>singen"
        ),
        short_starts=_GERMAN_SHORT,
        short_ends=_GERMAN_SHORT,
        joints=_GERMANIC_JOINTS,
    ),
    "nl": Grammar(
        articles=word_set("de het een t"),
        links=word_set("en of van in op met aan voor"),
        respellings={"&": "en"},
        plurals=_endings("s en"),
        suffixes=_endings("er en erij ing heid je tje ig lijk"),
        joints=_GERMANIC_JOINTS,
    ),
    "sv": _nordic("en ett att", "och i på av", "", "s"),
    "da": _nordic("en et at", "og i på af", "", "s", "e"),
    "nb": _nordic("en ei et å", "og i på av", "", "s", "e"),
    "nn": _nordic("ein ei eit å", "og i på av", "", "s"),
    "fi": _nordic("", "ja", "", "n"),
    "tr": Grammar(articles=word_set("bir"), links=word_set("ve ile"), variants=_endings("â>a î>i û>u"), letters=_endings("I>ı")),
    "he": Grammar(joined_article="ה", accents_matter=False, plurals=_endings("ימ ות ות>ה")),
    "ar": Grammar(joined_article="ال", letters=_endings("ک>ك ی>ي"), accents_matter=False),
    "fa": Grammar(articles=word_set("یک یه"), letters=_endings("ك>ک ي>ی"), accents_matter=False, plurals=_endings("ها"), declines=False),
    "zh": Grammar(letters=_endings("著>着")),
    "hu": Grammar(articles=word_set("a az egy"), links=word_set("és"), joints=("",)),
    "el": Grammar(
        articles=word_set("ο η το οι τα ένας μια μία ένα"), links=word_set("και του της")
    ),
    "ro": Grammar(articles=word_set("un o"), links=word_set("și de la în cu")),
    "ru": Grammar(
        own_letters="й",
        links=word_set("и или в во на с со к по из за у о от для"),
        suffixes=_endings(
            "ик ок ек ка ко ник ница чик щик ист ец ак ица ость ство ный ной овый ский ать ить "
            "ение ание онок енок ушка ишка овик арь тель>ть"
        ),
        prefixes=("под", "пере", "при", "без", "не"),
        joints=("о", "е"),
    ),
    "pl": Grammar(
        links=word_set("i lub w we na z ze do od po za o się"),
        suffixes=_endings(
            "ek ka ko ik nik nica arz arnia arnia>arz nia ak ość stwo ny owy ski ać ić ować "
            "anie enie iarz"
        ),
        joints=("o",),
    ),
}
