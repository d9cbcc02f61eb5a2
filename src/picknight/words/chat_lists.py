"""The words of chat in each language.

The tables are model-written. They hold no "not" and no "or" but inside a set phrase, whose words
are joined by `_`, so a denial or a list of guesses is never cut down to an answer.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chat:
    before: str = ""
    after: str = ""
    either: str = ""
    asking: str = ""
    """Chat in a question, and a denial without its question mark: "¿no es un camello?"."""


CHATS = {
    "en": Chat(
        before="is it its itis that thats this was are were they theyre those these he hes she "
        "shes you youre your ur u r we im i id ill am be being been could would might must may "
        "can has_to have_to got_to gotta gonna going_to_say going_with go_with say bet looks "
        "look sounds seems like kind_of sort_of kinda sorta type_of some someone somebody "
        "someones something a_person a_man a_woman a_guy people who doing drawing_of picture_of "
        "how_about what_about my_guess answer the_word final_answer mean meant so well just "
        "also no_wait oh_no isnt_it isnt_that not_sure but thinking wild_guess let_me wanna_say "
        "feel supposed_to meant_to is_the_answer i_see now ive_got_it id_guess theres there_is "
        "nvm never_mind my_answer ill_say final clue alright anyway honestly literally ez thatd "
        "itd shall should does do making pretending acting trying eek yikes oops tell_me go_for "
        "gimme give_me lemme let a_bit a_little a_lot more bit maybe_like assume suspect hope "
        "imagine see got have has had will another_guess here heres there reminds_me_of "
        "resembles seem looking appears to_me for_me if whether as_in as supposed trying_to "
        "drew drawn made miming humming sculpting freaking frickin flipping bloody damn and "
        "then now_i okay_so right no_idea no_clue not_gonna_lie sound saying guessing vote "
        "reckon believe swear hang oh_i_see how call it_has_to got_a_feeling feeling feels "
        "gut_says my sayin lookin aint_it wouldnt_it couldnt_it my_money_is_on my_moneys_on",
        after="right then too again or_something or_what or_smth or_sth or_similar isnt_it "
        "innit is_it it_is is_that_it is_my_guess is_the_answer final_answer for_sure i_bet "
        "id_say to_me for_me i_say then_again at_a_guess lmk btw eh i_mean i_meant not_sure "
        "am_i_right no_way thing though tho by_any_chance by_chance for_the_win ftw i_hope "
        "i_assume i_imagine i_suspect i_swear i_feel no_idea no_clue or_whatever or_summat "
        "or_something_like_that kinda sorta kind_of sort_of of_some_kind of_some_sort of_sorts "
        "it_must_be it_has_to_be is_it_not could_be might_be must_be there here now honestly "
        "literally ez final no_doubt without_a_doubt all_the_way if_i_had_to_guess "
        "if_you_ask_me i_would_say would_be_my_guess thats_it thats_my_guess",
        either="maybe mayb mabye perhaps probably prob probs possibly definitely def defo "
        "surely obviously obvs obv clearly totally actually really i_think think i_guess guess "
        "i_reckon i_believe i_suppose i_know i_dont_know dunno idk imo tbh ig pretty_sure "
        "im_sure sure of_course yes yeah yep yay wait hey wow easy duh got_it i_got_it please "
        "pls plz sorry oops dude bro bruh aha gotcha hold_on hang_on mate guys come_on cmon "
        "hopefully presumably apparently certainly absolutely deffo likely most_likely ngl fr "
        "ofc nah_wait folks yo yup ya yea",
    ),
    "es": Chat(
        before="es son era será serán sería está están estás eso esto esa ese esta este parece "
        "parecen que ser puede podría debe tiene_que de digo diría yo pues y_si algo como "
        "alguien una_persona él ella me a_ver ya lo_tengo no_es_acaso no_será no_espera o_sea "
        "tipo eres soy somos sos q ke k d s sea estas esas veo apuesto_a voy_con uy anda vaya "
        "hombre especie haciendo sospecho imagino veamos entonces dice la_respuesta "
        "mi_respuesta se_trata para_mí pero se_parece se_ve suena huele tiene_pinta pinta a al "
        "a_que pa_mi pa diré voy apuesto por con va vamos creería parecería parecido parecida "
        "puedo podrían pueden deben deber deberia debería tendría tiene hay ahí aquí eso_es "
        "esos estos ellos lo le te estoy estaba estamos dibujando dibujo_de dibujaste imitando "
        "seguro_que casi segura seguros qué_tal qué_me_dices y si ahora entiendo tengo sé ah_no "
        "espera_no perdón mejor más_bien quiero_decir quise_decir intento pruebo arriesgo "
        "juraría recuerda mi_apuesta última respuesta clase medio así osea pos ps toy ta "
        "sera_que pienso_yo",
        after="no verdad cierto o_algo o_algo_así o_qué entonces puede_ser será digo_yo no_sé "
        "yo diría digo o_algo_parecido o_similar pues tal_cual me_parece me_imagino imagino "
        "parece podría_ser debe_ser tiene_que_ser ya eso eso_es es_eso a_que_sí o_no "
        "creo_que_sí",
        either="quizá quizás tal_vez talvez a_lo_mejor igual capaz acaso creo creo_yo yo_creo "
        "pienso supongo seguro seguramente probablemente obvio obviamente claro sí vale bueno "
        "ay ya_sé espera fácil por_favor porfa no_sé ni_idea em mmm oye fijo sin_duda de_seguro "
        "definitivamente posiblemente claramente evidentemente por_supuesto por_casualidad "
        "de_casualidad de_pronto en_serio wey güey tío tía che po bro chicos amigo dale venga "
        "nose nse dios madre_mía guau ostras ajá capaz_que",
        asking="no_es no_era no_son no_sería",
    ),
    "fr": Chat(
        before="c_est cest c ce ça ca cela est sont serait était que qu qui il ils elle elles "
        "on tu es je j dirais dis dirait ressemble à doit être genre comme quelqu_un "
        "une_personne jpense jcrois jdirais chuis soit sois sais pense crois voilà t suis êtes "
        "vous ct ca_fait fait vois parie tente propose oh_là_là beurk tiens bon à_mon_avis "
        "en_fait du_coup il_me_semble en_train sorte espèce ben bah alors donc et_si moi "
        "pour_moi la_réponse non_attends ce_serait_pas ça_serait_pas ce_ne_serait_pas "
        "n_est_ce_pas mais pourrait pourraient peut doivent devrait sera serais seraient fut "
        "bien y a ai as avez m me a_l_air air d de des vais va veux dire dis_moi tenter essaie "
        "essaye mise sur pour opte penche penser fait_penser rappelle ressemblent semble paraît "
        "dessines dessine dessin mimes mime voici là ici ç sa cé ces ses sé s jdis jvais jsuis "
        "jparie sûr sûre certain presque mon_idée ma_réponse réponse pardon plutôt juste si et "
        "oh_mais ah_non non_c_est attends_non nan_attends tiens_donc type style peux puis "
        "impression",
        after="par_hasard je_dis il_me_semble à_mon_avis du_coup pour_moi en_fait non hein quoi "
        "alors c_est_ça n_est_ce_pas je_dirais ou_quoi ou_un_truc_comme_ça nan voilà j_imagine "
        "je_parie je_présume on_dirait ça là bien ou_pas ou_un_truc_du_genre "
        "ou_quelque_chose_comme_ça un_truc_comme_ça genre c_est_sûr sûr moi_je_dis selon_moi "
        "d_après_moi je_tente c_ça",
        either="peut_être peutêtre ptet ptêtre sûrement probablement sans_doute évidemment "
        "bien_sûr je_pense je_crois je_suppose je_sais j_ai_trouvé je_sais_pas jsp oui ouais "
        "euh heu attends facile mdr ptdr stp svp clairement carrément forcément certainement "
        "franchement sans_hésiter sérieux obligé oklm wesh frère mec les_gars allez enfin bref "
        "éventuellement par_hasard apparemment ouai oué chais_pas aucune_idée trop_facile "
        "ptetre peut_etre selon_moi",
        asking="c_est_pas c_pas ce_n_est_pas serait_pas",
    ),
    "de": Chat(
        before="ist is isses ists sind war wäre es das dies er sie du bist ich sage sag würde "
        "sagen tippe auf könnte kann muss sieht aus wie nach so was etwas sowas jemand "
        "der_gerade man beim am also na doch ja wohl etwa mal wie_wärs_mit wie_wäre_es_mit "
        "die_antwort bin seid wir ihr wird soll sollte müsste dürfte sehe rate schätze igitt "
        "oha boah jetzt denk vermute nehme_an meine schon halt vielmehr eine_art nein_warte "
        "ist_das_nicht ist_es_nicht aber dass würd klingt hört sich an für_mich mich erinnert "
        "schaut scheint wirkt könnt könnten müssen sollen gibt gibts da hier dann nun hab habe "
        "hätte tipp rat probier versuch versuchs nehme nehm gesagt mein_tipp meine_antwort "
        "antwort lösung handelt um mit wie_wärs wärs wär isn issn das_ist_doch malst zeichnest "
        "machst macht stellst ganz sehr ziemlich fast nur noch eher und nee_warte nein_doch "
        "warte_nein meinte meinst son sone art irgendein irgendeine wette weiß weiss glaubs "
        "kenn",
        after="oder oder_so oder_was sein ist ist_es aus gell ne nicht_wahr richtig stimmts "
        "würde_ich_sagen denk_ich nehme_ich_an schätze_ich vermute_ich sag_ich halt eben wohl "
        "doch etwa also dann sich würd_ich_sagen würd_ich_mal_sagen würde_ich_mal_sagen "
        "tippe_ich tipp_ich mein_ich meine_ich sage_ich ist_das ist_s isses wa nä woll gel "
        "oder_nicht oder_sowas oder_so_ähnlich oder_wie ist_mein_tipp ist_die_antwort gemeint "
        "mal ja na_klar an dar vielleicht_ja sind handeln",
        either="vielleicht vllt vlt evtl eventuell wahrscheinlich vermutlich bestimmt sicher "
        "natürlich klar eindeutig ich_glaube ich_glaub glaube glaub glaube_ich glaub_ich "
        "ich_denke denke denke_ich ich_weiß ich_habs keine_ahnung ach äh ähm öhm warte moment "
        "bitte einfach definitiv safe auf_jeden_fall auf_jeden zufällig irgendwie "
        "möglicherweise offensichtlich ganz_klar logisch logo sicherlich womöglich echt easy "
        "digga alter leute hey achso aha ups sorry kp ka k_a vielleich jo jep naja tja hä",
        asking="nicht_etwa ist_das_kein ist_das_keine",
    ),
    "pt": Chat(
        before="é eh são era será seria está tá estão isso isto esse essa parece que q ser pode "
        "deve tem_que diria digo eu ele ela você vc alguém uma_pessoa algo tipo como com então "
        "só sou tu és ta to tava vcs vejo aposto eita nossa opa uai oxe vixe aí espécie de seja "
        "sejam capaz imagino penso suponho bom bem fazendo que_tal a_resposta meu_palpite chuto "
        "vou_de pra_mim não_seria não_espera mas parecendo parecido parecida parecem poderia "
        "podia podem devem deveria tem cara jeito lembra me vou chutar arriscar arrisco dizer "
        "falar falo vai ir em na num numa tô estou achando pensando achei sei entendi saquei vi "
        "aqui ali esses essas aquilo eles elas desenhando desenho imitando meu minha chute "
        "resposta palpite pra para mim e se agora ah_não não_pera pera_não "
        "na_verdade melhor quer_dizer "
        "quis_dizer meio assim mais quase tenho fosse foi d ne",
        after="né não não_é certo ou_algo_assim então será pode_ser é hein eu_diria diria "
        "ou_algo_do_tipo ou_algo_parecido ou_coisa_assim algo_assim tipo_isso é_isso isso "
        "né_não neh ne mesmo aí eu imagino suponho deve_ser só_pode pô ou_não acertei tá",
        either="talvez acho eu_acho creio provavelmente com_certeza certeza claro óbvio "
        "obviamente sim já_sei sei_lá não_sei quem_sabe espera pera peraí fácil por_favor ué "
        "hum ahn mano gente por_acaso sla cara véi vei velho bro galera pessoal certamente "
        "definitivamente claramente possivelmente sem_dúvida lógico obvio ctz tlvz axo vish "
        "caramba eita ops putz sério na_moral pfv",
        asking="não_é n_é não_era não_são num_é",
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
