"""What the dictionaries do not say: articles, plural endings and how words are built.

The tables are model-written. In one, `ies>y` replaces an ending or a word, and `s` removes it.
"""

from dataclasses import dataclass, field

Endings = tuple[tuple[str, str], ...]


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def endings(text: str) -> Endings:
    return tuple(rule.partition(">")[::2] for rule in text.split())


def replaced(word: str, endings: Endings) -> list[str]:
    """`word` with each ending that it has replaced."""
    return [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]


@dataclass(frozen=True)
class Grammar:
    articles: frozenset[str] = frozenset()
    """With the little words that mark a verb: "to run", "se laver"."""
    links: frozenset[str] = frozenset()
    """Prepositions and conjunctions, which carry none of a phrase's meaning."""
    joined_article: str = ""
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
        endings(
            "&>and n>and mr>mister dr>doctor st>saint mt>mount ok>okay barbeque>barbecue mom>mum "
            "whiskey>whisky kerb>curb liquorice>licorice bandanna>bandana racquet>racket "
            "doughnut>donut aeroplane>airplane gaol>jail maths>math cheque>check o>of "
            "lil>little lasagne>lasagna catsup>ketchup houmous>hummus storey>story"
        )
    ),
    accents_matter=False,
    plurals=endings("s ses>s xes>x zes>z zzes>z ches>ch shes>sh oes>o ies>y ies>i"),
    irregular=endings(
        "mice>mouse teeth>tooth feet>foot geese>goose children>child people>person "
        "knives>knife wives>wife leaves>leaf loaves>loaf thieves>thief hooves>hoof lves>lf "
        "arves>arf"
    ),
    learned=endings(
        "men>man lice>louse oxen>ox dice>die lives>life i>us i>o a>um a>on ae>a ices>ex ices>ix "
        "es>is eaux>eau im"
    ),
    only_plural=word_set(
        "glasses spectacles shorts tights trunks boxers briefs jeans pants goods customs manners "
        "woods blues draughts checkers marbles sweets greens remains means odds physics "
        "aerobics politics electronics"
    ),
    declines=False,
    infinitives=endings(">"),
    gerunds=("ing",),
    conjugations=endings(
        "drawing>draw writing>write baking>bake wrestling>wrestle hunting>hunt acting>act "
        "building>build nging>ng sang>sing sung>sing swung>swing bathing>bathe bathed>bathe"
    ),
    not_actions=word_set(
        "boxing bowling training fishing parking booking fencing curling bearing batting ducking "
        "seasoning stocking clothing housing banking boring winding springing timing manning "
        "landing tiring boarding rocking evening wedding being starring saw skies"
    ),
    peoples=endings(
        "n an an>o an>e ian ian>y ian>a ese ese>a nese i er ish>land ttish>tland nnish>nland "
        "ish>en ish>ey ish>ain ish>eland lish>land ic french>france spanish>spain welsh>wales "
        "dutch>holland dutch>netherlands greek>greece swiss>switzerland danish>denmark wegian>way "
        "guese>gal uvian>u etian>ice thai>thailand german>germany gian>gium ese>on scots>scotland "
        "scotch>scotland scot>scotland finn>finland briton>britain dane>denmark ic>ia"
    ),
    suffixes=endings(
        "er or ar ing ed y ly ery ry ist ism ian ful less ness ment ship hood dom ish able ible "
        "ous al ic ical ity ive ation ition ance ence ure ess ette let ling en ize ise ify th "
        "some ward an>a cy>te cy>t ce>t tist>ce ist>o ic>o ician>ic ical>ic icity>ic ction>ct "
        "ption>pt ntion>nt ation>ate ution>ute ession>ess sion>de sion>d ption>be gry>ger "
        "ility>le ghter>gh ress>or ress>er ior ern ength>ong ight>y try>ter trous>ter tral>ter "
        "like en>e ar>e cular>cle"
    ),
    prefixes=("un", "non", "mis", "dis", "anti", "re", "pre", "tri", "bi", "uni", "tele", "micro"),
    old_stems=endings(
        "fiery>fire icicle>ice gigant>giant isle>island shepherd>sheep nostril>nose poet>poem "
        "bleed>blood feed>food song>sing dead>death alive>life lively>life height>high "
        "theft>thief proud>pride tragic>tragedy comic>comedy applaud>applause teeth>tooth "
        "martian>mars anteat>ant drunk>drink frozen>freeze broke>break stolen>steal hidden>hide "
        "flight>fly gift>give wisdom>wise depth>deep width>wide speech>speak choice>choose "
        "belief>believe bathe>bath youth>young poverty>poor"
    ),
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
    "rad rat reh rot see ski tag tal tee tod ton tor tür uhr wal weg zoo zug axt box fuß gut lok "
    "mai neu ost sau tau tat wut zeh"
)
_GERMANIC_JOINTS = ("", "s", "e", "n", "en", "er", "es")


def _nordic(articles: str, links: str, *joints: str) -> Grammar:
    return Grammar(word_set(articles), word_set(links), own_letters="åäöæø", joints=joints)


GRAMMARS: dict[str, Grammar] = {
    "en": _ENGLISH,
    "fr": Grammar(
        articles=word_set("le la les l un une des du de d se s"),
        links=word_set("et ou à au aux en dans sur pour par avec"),
        respellings=dict(endings("&>et clef>clé st>saint ognon>oignon cuiller>cuillère")),
        elides=True,
        plurals=endings("s x aux>al aux>ail"),
        irregular=endings("yeux>oeil cieux>ciel"),
        only_plural=word_set("échecs"),
        declines=False,
        infinitives=endings("er>er ir>ir re>re"),
        pasts=endings("er>ait ger>geait cer>çait"),
        gerunds=("ant",),
        conjugations=endings(
            "e>er é>er ant>er eant>er court>courir lit>lire écrit>écrire rit>rire"
        ),
        not_actions=word_set("boucher pêcher plancher rocher clocher oranger poster volant berger"),
        peoples=endings(
            "breton>bretagne vénitien>venise ais>e ais çais>ce ois>e ois ain>e cain>que ien ien>e "
            "ien>ie and>agne ol>e ais>eterre nais dien>da gais>gal grec>grèce russe>russie "
            "belge>belgique"
        ),
        verbs_first=tuple(word_set("porte tourne passe para")),
        old_stems=endings(
            "marin>mer marit>mer roya>roi sali>sel salé>sel baign>bain librai>livre flor>fleur "
            "solai>soleil pluv>pluie chevau>cheval noct>nuit aqua>eau cavali>cheval chiot>chien "
            "scolai>école affam>faim famine>faim foresti>forêt pleuv>pluie reine>roi minuit>nuit "
            "chanson>chant arbus>arbre arbor>arbre ocul>œil manuel>main pédest>pied piéton>pied"
        ),
    ),
    "es": Grammar(
        articles=word_set("el la los las un una unos unas se"),
        links=word_set("y o de del a al en con por para"),
        respellings={"&": "y"},
        own_letters="ñ",
        plurals=endings("s es ces>z"),
        declines=False,
        infinitives=endings("ar>ar er>er ir>ir ír>ír rse>r"),
        pasts=endings("ar>aba"),
        gerunds=("ndo", "ndose"),
        conjugations=endings("a>ar e>er e>ir rse>r ándose>ar ado>ar ando>ar iendo>er iendo>ir"),
        not_actions=word_set("pilar militar"),
        diminutives=endings(
            "ito>o ita>a ito ito>e cito cita ecito ecita cecito>z cecita>z quito>co quita>ca "
            "guito>go guita>ga"
        ),
        peoples=endings(
            "madrileño>madrid no ano>o ano>a iano>ia eño eño>a és és>ia és>a ense ense>á ol>a "
            "án>ania o>a o>ia cio>to nés>n glés>glaterra gués>gal griego>grecia"
        ),
        verbs_first=tuple(
            word_set(
                "abre corta rasca gira saca lava porta guarda rompe salva quita espanta pasa mata "
                "toca cuenta para par limpia lanza salta casca pica trota"
            )
        ),
        old_stems=endings(
            "pesc>pez pecer>pez reina>rey lluvi>llover llov>lluvia lact>leche noct>noche "
            "acua>agua panad>pan nubl>nube reino>rey marít>mar marin>mar marea>mar osit>oso "
            "fog>fuego manual>mano calur>calor cabalg>caballo enamor>amor terrest>tierra ocul>ojo"
        ),
    ),
    "pt": Grammar(
        articles=word_set("o a os as um uma uns umas se"),
        links=word_set("e ou de do da dos das em no na com por para"),
        respellings={"&": "e", "quatorze": "catorze", "d": "dom"},
        variants=endings("éi>ei ôo>oo ü>u"),
        plurals=endings("s es oes>ao aes>ao ais>al eis>el ois>ol uis>ul is>il eis>il ns>m"),
        declines=False,
        infinitives=endings("ar>ar er>er ir>ir"),
        pasts=endings("ar>ava"),
        gerunds=("ndo",),
        conjugations=endings("a>ar e>er e>ir ado>ar ando>ar endo>er indo>ir"),
        not_actions=word_set("colar solar pilar militar colher placar"),
        diminutives=endings("inho>o inha>a inho>e zinho zinha quinho>co quinha>ca"),
        peoples=endings(
            "no ano>o ano>a iano>ia eiro ês ês>a cês>ça ense ol>a ão>anha o>a onês>ão ípcio>ito "
            "glês>glaterra guês>gal grego>grécia russo>rússia"
        ),
        verbs_first=tuple(
            word_set("guarda gira giras para porta passa quebra saca beija arranha salva")
        ),
        old_stems=endings(
            "padeir>pão padar>pão panif>pão nubl>nuvem pesc>peixe rainha>rei reina>rei luna>lua "
            "notur>noite aqua>água flori>flor reino>rei marít>mar marinh>mar maré>mar chov>chuva "
            "famint>fome narig>nariz medros>medo salg>sal luar>lua manual>mão arbor>árvore "
            "baian>bahia pezinh>pé"
        ),
    ),
    "it": Grammar(
        articles=word_set("il lo la i gli le l un uno una"),
        links=word_set("e o di d del della da a al in con per su"),
        respellings={"&": "e"},
        elides=True,
        suffixes=endings("are ere ire aio eria iere atore ino ina etto etta one ista oso ata"),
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
        variants=endings("ph>f eur>ör uruh>uru tiell>ziell"),
        own_letters="äöüß",
        capital_nouns=True,
        peoples=endings(
            "ner nisch er isch er>en isch>en isch>ien ier>ien esisch>a ese>a aner>o anisch>o "
            "isch>land e>land ianer>ien ianisch>ien zösisch>kreich zose>kreich "
            "deutsch>deutschland "
            "er>ien nisch>en"
        ),
        plurals=endings("e n en s se"),
        old_stems=endings(
            "flug>fliegen flüg>fliegen küche>koch regn>regen sprung>springen gesang>singen "
            "säng>singen gebirg>berg schneit>schnee schneien>schnee englisch>england"
        ),
        short_starts=_GERMAN_SHORT,
        short_ends=_GERMAN_SHORT,
        joints=_GERMANIC_JOINTS,
    ),
    "nl": Grammar(
        articles=word_set("de het een t"),
        links=word_set("en of van in op met aan voor"),
        respellings={"&": "en"},
        plurals=endings("s en"),
        suffixes=endings("er en erij ing heid je tje ig lijk"),
        joints=_GERMANIC_JOINTS,
    ),
    "sv": _nordic("en ett att", "och i på av", "", "s"),
    "da": _nordic("en et at", "og i på af", "", "s", "e"),
    "nb": _nordic("en ei et å", "og i på av", "", "s", "e"),
    "nn": _nordic("ein ei eit å", "og i på av", "", "s"),
    "fi": _nordic("", "ja", "", "n"),
    "tr": Grammar(
        articles=word_set("bir"),
        links=word_set("ve ile"),
        variants=endings("â>a î>i û>u"),
        letters=endings("I>ı"),
    ),
    "he": Grammar(joined_article="ה", accents_matter=False, plurals=endings("ימ ות ות>ה")),
    "ar": Grammar(joined_article="ال", letters=endings("ک>ك ی>ي"), accents_matter=False),
    "fa": Grammar(
        articles=word_set("یک یه"),
        letters=endings("ك>ک ي>ی"),
        accents_matter=False,
        plurals=endings("ها"),
        declines=False,
    ),
    "zh": Grammar(letters=endings("著>着")),
    "hu": Grammar(articles=word_set("a az egy"), links=word_set("és"), joints=("",)),
    "el": Grammar(
        articles=word_set("ο η το οι τα ένας μια μία ένα"), links=word_set("και του της")
    ),
    "ro": Grammar(articles=word_set("un o"), links=word_set("și de la în cu")),
    "ru": Grammar(
        own_letters="й",
        links=word_set("и или в во на с со к по из за у о от для"),
        suffixes=endings(
            "ик ок ек ка ко ник ница чик щик ист ец ак ица ость ство ный ной овый ский ать ить "
            "ение ание онок енок ушка ишка овик арь тель>ть"
        ),
        prefixes=("под", "пере", "при", "без", "не"),
        joints=("о", "е"),
    ),
    "pl": Grammar(
        links=word_set("i lub w we na z ze do od po za o się"),
        suffixes=endings(
            "ek ka ko ik nik nica arz arnia arnia>arz nia ak ość stwo ny owy ski ać ić ować anie "
            "enie iarz"
        ),
        joints=("o",),
    ),
}
