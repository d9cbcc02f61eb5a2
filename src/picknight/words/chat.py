"""What people type around a guess: "is it a camel?", "kangaroo lol".

The tables are model-written. They hold no "not" and no "or" but inside a set phrase, whose words
are joined by `_`, so a denial or a list of guesses is never cut down to an answer.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from picknight.words.lexicon import Lexicon
from picknight.words.spelling import UNSPACED, bare, split


@dataclass(frozen=True)
class Chat:
    before: str = ""
    after: str = ""
    either: str = ""


_ANY_LANGUAGE = "lol lmao lmfao rofl omg wtf ok okay xd"
# Laughs and noises, at any length. Each counts as "lol".
_NOISE = re.compile(
    r"[aeiou]?(?:h+[aeiu]+){2,}h*|a?(?:j+[aei]+){2,}j*|k{3,}|(?:rs)+|lo+l+(?:ol)*|а?(?:ха)+х?"
    r"|[aeiou]+h+[am]?|h*m{2,}|hu?m|u+m+|e+r+m*|e+w+|a+w+|o{2,}|u+g+h+|hu+h|wh?o+(?:w+|ah?)"
)
_SIGNS = re.compile(r"[:;=]-?[DPpOo3](?!\w)|<3|\b100 ?%")
_MOST_PIECES = 40
_MOST_CUTS = 4

_CHATS = {
    "en": Chat(
        before="is it its itis that thats this was are were they theyre those these he hes she "
        "shes you youre your ur u r we im i id ill am be being been could would might must may can "
        "has_to have_to got_to gotta gonna going_to_say going_with go_with say bet looks look "
        "sounds seems like kind_of sort_of kinda sorta type_of some someone somebody someones "
        "something a_person a_man a_woman a_guy people who doing drawing_of picture_of how_about "
        "what_about my_guess answer the_word final_answer mean meant so well just also no_wait "
        "oh_no isnt_it isnt_that not_sure but thinking wild_guess let_me wanna_say feel "
        "supposed_to meant_to is_the_answer i_see now ive_got_it id_guess theres there_is "
        "nvm never_mind my_answer ill_say final clue alright anyway honestly literally ez "
        "thatd itd shall should does do doing making pretending acting trying eek yikes oops",
        after="right then too again or_something or_what or_smth or_sth or_similar isnt_it innit "
        "is_it it_is is_that_it is_my_guess is_the_answer final_answer for_sure i_bet id_say "
        "to_me for_me i_say then_again at_a_guess lmk btw eh "
        "i_mean i_meant not_sure am_i_right no_way thing though tho",
        either="maybe mayb mabye perhaps probably prob probs possibly definitely def defo surely "
        "obviously obvs obv clearly totally actually really i_think think i_guess guess i_reckon "
        "i_believe i_suppose i_know i_dont_know dunno idk imo tbh ig pretty_sure im_sure sure "
        "of_course yes yeah yep yay wait hey wow easy duh got_it i_got_it please pls plz sorry "
        "oops dude bro bruh aha gotcha hold_on hang_on mate guys come_on cmon",
    ),
    "es": Chat(
        before="es son era será serán sería está están estás eso esto esa ese esta este parece "
        "parecen que ser puede podría debe tiene_que de digo diría yo pues y_si algo como alguien "
        "una_persona él ella me a_ver ya lo_tengo no_es_acaso no_será no_espera o_sea tipo eres "
        "soy somos sos q ke k d s sea estas esas veo apuesto_a voy_con uy anda vaya hombre "
        "especie haciendo sospecho imagino veamos entonces dice la_respuesta mi_respuesta "
        "se_trata para_mí pero",
        after="no verdad cierto o_algo o_algo_así o_qué entonces puede_ser será es digo_yo no_sé",
        either="quizá quizás tal_vez talvez a_lo_mejor igual capaz acaso creo creo_yo yo_creo "
        "pienso supongo seguro seguramente probablemente obvio obviamente claro sí vale bueno ay "
        "ya_sé espera fácil por_favor porfa no_sé ni_idea em mmm oye",
    ),
    "fr": Chat(
        before="c_est cest c ce ça ca cela est sont serait était que qu qui il ils elle elles on "
        "tu es je j dirais dis dirait ressemble à doit être genre comme quelqu_un une_personne "
        "jpense jcrois jdirais chuis soit sois sais pense crois voilà t suis êtes vous ct ca_fait "
        "fait vois parie tente propose oh_là_là beurk tiens bon à_mon_avis en_fait du_coup "
        "il_me_semble en_train sorte espèce ben bah alors donc et_si moi pour_moi la_réponse "
        "non_attends ce_serait_pas ça_serait_pas ce_ne_serait_pas n_est_ce_pas mais",
        after="par_hasard je_dis il_me_semble à_mon_avis du_coup pour_moi en_fait "
        "non hein quoi alors c_est_ça n_est_ce_pas je_dirais ou_quoi ou_un_truc_comme_ça",
        either="peut_être peutêtre ptet ptêtre sûrement probablement sans_doute évidemment "
        "bien_sûr je_pense je_crois je_suppose je_sais j_ai_trouvé je_sais_pas jsp oui ouais euh "
        "heu attends facile mdr ptdr stp svp",
    ),
    "de": Chat(
        before="ist is isses ists sind war wäre es das dies er sie du bist ich sage sag würde "
        "sagen tippe auf könnte kann muss sieht aus wie nach so was etwas sowas jemand der_gerade "
        "man beim am also na doch ja wohl etwa mal wie_wärs_mit wie_wäre_es_mit die_antwort bin "
        "seid wir ihr wird soll sollte müsste dürfte sehe rate schätze igitt oha boah jetzt denk "
        "vermute nehme_an meine schon halt vielmehr eine_art nein_warte ist_das_nicht "
        "ist_es_nicht aber dass",
        after="oder oder_so oder_was sein ist ist_es aus gell ne nicht_wahr richtig stimmts "
        "würde_ich_sagen denk_ich nehme_ich_an schätze_ich vermute_ich sag_ich halt eben wohl "
        "doch etwa also dann sich",
        either="vielleicht vllt vlt evtl eventuell wahrscheinlich vermutlich bestimmt sicher "
        "natürlich klar eindeutig ich_glaube ich_glaub glaube glaub glaube_ich glaub_ich ich_denke "
        "denke denke_ich ich_weiß ich_habs keine_ahnung ach äh ähm öhm warte moment bitte einfach",
    ),
    "pt": Chat(
        before="é eh são era será seria está tá estão isso isto esse essa parece que q ser pode "
        "deve tem_que diria digo eu ele ela você vc alguém uma_pessoa algo tipo como com então só "
        "sou tu és ta to tava vcs vejo aposto eita nossa opa uai oxe vixe aí espécie de seja "
        "sejam capaz imagino penso suponho bom bem fazendo que_tal a_resposta meu_palpite chuto "
        "vou_de pra_mim não_seria não_espera mas",
        after="né não não_é certo ou_algo_assim então será pode_ser é hein",
        either="talvez acho eu_acho creio provavelmente com_certeza certeza claro óbvio "
        "obviamente sim já_sei sei_lá não_sei quem_sabe espera pera peraí fácil por_favor ué hum "
        "ahn mano gente",
    ),
    "it": Chat(
        "è sono sarà sia che questo sembra può potrebbe essere direi tipo qualcuno per_caso",
        "vero giusto no",
        "forse magari credo penso secondo_me probabilmente sicuramente sì ehm boh",
    ),
    "nl": Chat(
        "is zijn dat dit ik iemand lijkt op volgens_mij",
        "toch of_zo ofzo is",
        "misschien denk denk_ik waarschijnlijk vast zeker ja",
    ),
    "ca": Chat("és són que això sembla", "oi no", "potser crec segur"),
    "sv": Chat("är det jag", "va eller", "kanske tror tror_jag nog"),
    "da": Chat("er det jeg", "eller", "måske tror tror_jeg"),
    "nb": Chat("er det jeg", "eller", "kanskje tror tror_jeg"),
    "fi": Chat("onko se on tämä", "", "ehkä varmaan kai"),
    "pl": Chat("czy to jest są że", "tak prawda", "może chyba myślę pewnie na_pewno"),
    "cs": Chat("je to že", "", "možná asi myslím"),
    "ro": Chat("e este că", "nu", "poate cred oare"),
    "hu": Chat("ez az hogy", "", "talán szerintem lehet"),
    "el": Chat("είναι ότι αυτό", "", "μήπως ίσως νομίζω"),
    "ru": Chat("это я что ну а похоже на", "да что_ли", "может может_быть наверное думаю кажется"),
    "uk": Chat("це я що ну чи", "так", "може можливо мабуть думаю"),
    "tr": Chat("bu o", "mi mı mu mü olabilir değil_mi", "belki bence galiba sanırım acaba"),
    "id": Chat("apakah itu ini", "ya kah bukan", "mungkin kayaknya"),
    "vi": Chat("là có_phải đó con", "à hả phải_không", "chắc có_lẽ"),
    "he": Chat("זה זאת זו האם שזה אני", "נכון", "אולי חושב חושבת נראה_לי חחח"),
    "ar": Chat("هل هو هي هذا هذه أنه إنه", "صح", "ربما يمكن أظن أعتقد ههه"),
    "fa": Chat("آیا این اون", "است هست", "شاید فکر_کنم"),
    "hi": Chat("क्या यह ये वह", "है हैं", "शायद"),
    "zh": Chat(
        "是 是不是 这 那 它 我 觉得 猜 应该 可能 也许 一个 一只 好像", "吗 吧 呢 啊 呀 么 对", "哈"
    ),
    "ja": Chat(
        "それは これは たぶん 多分 もしかして", "です か かな かも だ だよ ね でしょう w 笑"
    ),
    "ko": Chat(
        "혹시 아마 이거 그거 정답", "인가 인가요 입니다 이다 이야 야 요 이에요 예요 같아 같아요"
    ),
}

Phrases = frozenset[tuple[str, ...]]


def without_chat(guess: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """The words of `guess`, and then what is left as chat is cut from either end.

    Several cuts are tried, since a word of chat can also be a word of the answer: "is it Big Ben?"
    """
    words = lexicon.split(guess)
    yield words
    pieces = _pieces(lexicon.split(_SIGNS.sub(" ", guess)), lexicon.code)
    if len(pieces) > _MOST_PIECES:
        return
    before, after = _phrases(lexicon.code if lexicon.code in _CHATS else "")
    before |= {(_key(article),) for article in lexicon.grammar.articles}
    keys = [_key(piece) for piece in pieces]
    ends = _cuts(keys[::-1], after)
    for start in _cuts(keys, before):
        for end in ends:
            rest = pieces[start : len(pieces) - end]
            if rest and rest != words:
                yield rest
            # An excited guesser says it again.
            if len(set(rest)) == 1 < len(rest) and len(rest[0]) > 2:
                yield rest[:1]


def _pieces(words: list[str], code: str) -> list[str]:
    """Where chat is run on to the answer, each character is a piece."""
    return [
        piece
        for word in words
        for piece in (word if code == "ko" or UNSPACED.search(word) else [word])
    ]


def _key(word: str) -> str:
    plain = bare(word)
    return "lol" if _NOISE.fullmatch(plain) else re.sub(r"(.)\1{2,}", r"\1", plain)


def _cuts(keys: list[str], phrases: Phrases) -> list[int]:
    """The longest counts of leading words that are all chat."""
    cuts = [0]
    for end in range(1, len(keys)):
        if any(tuple(keys[start:end]) in phrases for start in cuts):
            cuts.append(end)
    return cuts[-_MOST_CUTS:]


@cache
def _phrases(code: str) -> tuple[Phrases, Phrases]:
    """The chat that can come before a guess, and, backwards, the chat that can come after."""
    chat = _CHATS.get(code, Chat())

    def read(table: str) -> list[tuple[str, ...]]:
        phrases = f"{table} {chat.either} {_ANY_LANGUAGE}".split()
        return [tuple(map(_key, _pieces(split(one, elides=False), code))) for one in phrases]

    return frozenset(read(chat.before)), frozenset(one[::-1] for one in read(chat.after))
