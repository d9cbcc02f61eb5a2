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
    opening: str = ""
    """Chat only if more follows, since it can also begin a name: "hombre lobo", "right angle"."""


CHATS = {
    "en": Chat(
        before="is it its itis that thats this was are were they theyre those these he hes she "
        "shes you youre your ur u r we im i id ill am be being been could would might must has_to "
        "have_to got_to gotta gonna going_to_say going_with go_with say bet looks sounds seems "
        "like kind_of sort_of kinda sorta type_of some someone somebody someones something "
        "a_person a_man a_woman a_guy who drawing_of picture_of how_about what_about my_guess "
        "the_word final_answer mean meant so well just also no_wait oh_no isnt_it isnt_that "
        "not_sure but thinking wild_guess let_me wanna_say feel supposed_to meant_to "
        "is_the_answer i_see now ive_got_it id_guess theres there_is nvm never_mind my_answer "
        "ill_say alright anyway honestly literally ez thatd itd shall should does do pretending "
        "eek yikes tell_me go_for gimme give_me lemme a_bit a_little a_lot maybe_like assume "
        "suspect imagine got have has had another_guess here heres there reminds_me_of resembles "
        "seem appears to_me for_me if whether as_in as supposed trying_to drew freaking frickin "
        "damn and then now_i okay_so no_idea no_clue not_gonna_lie saying guessing reckon believe "
        "oh_i_see how it_has_to got_a_feeling gut_says my sayin lookin aint_it wouldnt_it "
        "couldnt_it my_money_is_on my_moneys_on want_to want id_like_to said told_you still again "
        "bout about what_is whats noo going two_people a_pair_of pair_of a_couple_of a_bunch_of "
        "a_piece_of a_slice_of lots_of word_is i_go thought thats_got_to ive we_have weve "
        "its_just either_way ill_go_with ill_take take_a_guess is_there he_is must_b mustve "
        "gonna_be wud shud cud dat iz tis twas that_there would_say say_its said_its sure_its "
        "know knew realised realized figured figure wonder wondering suppose supposing "
        "my_final_answer my_best_guess best_guess last_guess first_guess next_guess second_guess "
        "random_guess long_shot stab_in_the_dark shot_in_the_dark scratch_that forget_that "
        "on_second_thought on_second_thoughts hear_me_out could_it i_vote i_call i_hope hope_its "
        "right_so well_its its_giving cute adorable lovely correction yuck yum yummy look_its "
        "oh_look",
        opening="hang sound bloody right can may will final clue answer feeling feels people vote "
        "call hope swear bit more looking acting humming miming sculpting making drawn made see "
        "let nice cool look trying drawing doing flipping",
        after="right then too again or_something or_what or_smth or_sth or_similar isnt_it innit "
        "is_it it_is is_that_it is_my_guess is_the_answer final_answer for_sure i_bet id_say "
        "to_me for_me i_say then_again at_a_guess lmk btw eh i_mean i_meant not_sure am_i_right "
        "no_way thing though tho by_any_chance by_chance for_the_win ftw i_hope i_assume "
        "i_imagine i_suspect i_swear i_feel no_idea no_clue or_whatever or_summat "
        "or_something_like_that kinda sorta kind_of sort_of of_some_kind of_some_sort of_sorts "
        "it_must_be it_has_to_be is_it_not could_be might_be must_be there here now honestly "
        "literally ez final no_doubt without_a_doubt all_the_way if_i_had_to_guess if_you_ask_me "
        "i_would_say would_be_my_guess thats_it thats_my_guess i_said you_guys xx xxx or_smthn "
        "or_somethin or_sumthing or_somthing or_sumthin or_some_such or_anything for_real i_dunno "
        "id_guess i_would_guess im_guessing im_thinking im_pretty_sure im_not_sure i_wonder "
        "i_expect i_presume i_take_it is_it_that was_it isit aint_it am_i_close is_that_right "
        "is_my_answer it_seems seems_like looks_like by_the_looks_of_it from_the_looks_of_it "
        "you_mean do_you_mean after_all instead anyone this_time at_last finally for_certain "
        "no_cap or_no or_not yeah_no lets_go ig_lol thanks",
        either="maybe mayb mabye perhaps probably prob probs possibly definitely def defo surely "
        "obviously obvs obv clearly totally actually really i_think think i_guess guess i_reckon "
        "i_believe i_suppose i_know i_dont_know dunno idk imo tbh ig pretty_sure im_sure sure "
        "of_course yes yeah yep yay wait hey wow easy duh got_it i_got_it please pls plz sorry "
        "oops dude bro bruh aha gotcha hold_on hang_on mate guys come_on cmon hopefully "
        "presumably apparently certainly absolutely deffo likely most_likely ngl fr ofc nah_wait "
        "folks yo yup ya yea omfg lolz lols lul jk gosh jeez geez oh_my_god oh_my_gosh oh_god "
        "oh_man oh_dear good_grief blimey crikey yess yh yeh okey okie alrighty aight hm welp "
        "whoops woops bruv yall obvi obvio probly prolly proly defs deff defiantly definately "
        "definetly maby mayhaps perchance potentially seriously srsly tbf imho iirc afaik eureka "
        "ta_da heh meh pfft ffs",
    ),
    "es": Chat(
        before="es son era será serán sería está están estás eso esto esa ese esta este parece "
        "parecen que ser puede podría debe tiene_que de digo diría yo pues y_si algo como alguien "
        "una_persona él ella me a_ver ya no_es_acaso no_será no_espera o_sea tipo eres soy somos "
        "sos q ke k d s sea estas esas veo apuesto_a voy_con uy especie haciendo sospecho imagino "
        "veamos entonces dice la_respuesta mi_respuesta se_trata para_mí pero se_parece se_ve "
        "suena huele tiene_pinta a al a_que pa_mi pa diré voy apuesto por con va vamos creería "
        "parecería parecido parecida puedo podrían pueden deben deber deberia debería tendría "
        "tiene hay ahí aquí eso_es esos estos ellos lo le te estoy estaba estamos dibujando "
        "dibujo_de dibujaste imitando seguro_que casi segura seguros qué_tal qué_me_dices y si "
        "ahora entiendo tengo sé ah_no espera_no perdón mejor más_bien quiero_decir quise_decir "
        "intento pruebo arriesgo juraría recuerda mi_apuesta así osea pos ps toy ta sera_que "
        "pienso_yo dije he_dicho opino la_palabra palabra_es tiene_forma_de forma_de en "
        "estamos_en un_par_de un_trozo_de un_pedazo_de mi tu su mis tus sus nah qué_asco "
        "qué_bonito qué_lindo qué_mono qué_rico qué_miedo qué_fácil vamos_con me_la_juego "
        "me_quedo me_inclino voto diríamos supongamos pongamos digamos sigo pensando sigue siendo "
        "habrá hace sale huy viene_a_ser viene_siendo ha_de a_mí_me a_mí se_me_hace me_late "
        "me_suena me_da me_tinca tal_vez_sea fuera fuese eran serían dos_personas están_haciendo "
        "ahh_ya no_me_digas no_puede_ser apuesto_que resulta siento intuyo presiento a_poco "
        "de_seguro_es",
        opening="hombre medio pinta clase respuesta última para mira anda vaya ojo",
        after="no verdad cierto o_algo o_algo_así o_qué entonces puede_ser será digo_yo yo diría "
        "digo o_algo_parecido o_similar pues tal_cual me_parece me_imagino imagino parece "
        "podría_ser debe_ser tiene_que_ser ya eso eso_es es_eso a_que_sí o_no creo_que_sí dije "
        "he_dicho me_da me_late me_suena se_me_hace diría_yo pienso_yo supongo_yo creería "
        "me_imagino_yo o_algo_por_el_estilo o_algo_asi o_así o_cómo o_como o_k o_q vdd "
        "verdad_que_sí no_crees ps pe vea ve ahí mismo final respuesta_final "
        "es_mi_respuesta acerté le_atiné a_lo_mejor_sí",
        either="quizá quizás tal_vez talvez a_lo_mejor igual capaz acaso creo creo_yo yo_creo "
        "pienso supongo seguro seguramente probablemente obvio obviamente claro sí vale bueno ay "
        "ya_sé espera fácil por_favor porfa no_sé ni_idea em mmm oye fijo sin_duda de_seguro "
        "definitivamente posiblemente claramente evidentemente por_supuesto por_casualidad "
        "de_casualidad de_pronto en_serio wey güey tío tía che po bro chicos amigo dale venga "
        "nose nse dios madre_mía guau ostras ajá capaz_que otra_vez de_nuevo uf uff buf hostia "
        "ostia jolín caray órale híjole ándale epa ups oh_dios dios_mío por_dios ay_dios sip sipi "
        "síp yes okey oki weón wn boludo parce compa gente chicas xfa porfi plis pls tmb tal_ves "
        "talves alomejor a_lo_mejor_es kizas quisas obvi sin_dudas segurísimo clarísimo fijísimo "
        "posta la_neta neta de_verdad en_plan literal perdona aver haber_si a_ver_si ya_está "
        "ya_lo_sé lo_sé lo_tengo eureka ah_ya ñam puaj",
        asking="no_es no_era no_son no_sería",
    ),
    "fr": Chat(
        before="c_est cest c ce ça ca cela est sont serait était que qu qui il ils elle elles on "
        "tu es je j dirais dis dirait ressemble à doit être genre comme quelqu_un une_personne "
        "jdirais chuis soit sois sais pense crois voilà t suis êtes vous ct ca_fait fait vois "
        "parie tente propose oh_là_là beurk tiens à_mon_avis en_fait du_coup il_me_semble "
        "en_train sorte espèce ben bah alors donc et_si moi pour_moi la_réponse non_attends "
        "ce_serait_pas ça_serait_pas ce_ne_serait_pas n_est_ce_pas mais pourrait pourraient peut "
        "doivent devrait sera serais seraient fut bien y a ai as avez m me a_l_air d de des vais "
        "va veux dire dis_moi tenter essaie essaye opte penche penser fait_penser rappelle "
        "ressemblent semble paraît dessines dessine mimes voici là ici ç sa cé ces ses sé s jdis "
        "jvais jsuis jparie sûr sûre certain presque mon_idée ma_réponse pardon plutôt juste si "
        "et oh_mais ah_non non_c_est attends_non nan_attends tiens_donc peux puis impression dit "
        "j_ai_dit aurais aurait vote le_mot dans une_paire_de un_morceau_de un_bout_de "
        "une_part_de mon ma mes ton ta tes son trop_mignon joli jolie en_forme_de la_forme_d "
        "on_est vas cé_un y_a ya jvois jtente jpropose jdirai dirai dirais_bien serai c_était "
        "cetait s_agit s_agirait s_agirait_il me_dis me_demande pensais crois_bien sens parierais "
        "tenterais proposerais deux_personnes font faire fais quelqu_un_qui ressemblerait "
        "ressemble_pas_mal vachement vraiment tout_simplement simplement sûrment comme_qui_dirait "
        "disons mettons partons pars va_pour ok_donc",
        opening="bon sur pour dessin mime type style mise air réponse regarde beau",
        after="je_dis il_me_semble à_mon_avis du_coup pour_moi en_fait non hein quoi alors "
        "c_est_ça n_est_ce_pas je_dirais ou_quoi ou_un_truc_comme_ça nan voilà j_imagine je_parie "
        "je_présume on_dirait ça là bien ou_pas ou_un_truc_du_genre ou_quelque_chose_comme_ça "
        "un_truc_comme_ça genre c_est_sûr sûr moi_je_dis d_après_moi je_tente c_ça j_ai_dit "
        "je_dirai j_dirais jdirais jdirai jdis j_pense j_crois jsuppose je_sais_pas_trop "
        "j_en_suis_sûr j_en_suis_sûre je_suis_sûr je_suis_sûre c_est_bon c_est_ca cest_ça "
        "ou_un_truc_dans_le_genre ou_un_truc_du_style ou_quelque_chose_du_genre ou_qqch_comme_ça "
        "ou_un_truc ou_bien c_est_mon_dernier_mot dernier_mot aussi donc tiens quand_même là_non",
        either="peut_être peutêtre ptet ptêtre sûrement probablement sans_doute évidemment "
        "bien_sûr je_pense je_crois je_suppose je_sais j_ai_trouvé je_sais_pas jsp oui ouais euh "
        "heu attends facile mdr ptdr stp svp clairement carrément forcément certainement "
        "franchement sans_hésiter sérieux obligé oklm wesh frère mec les_gars allez enfin bref "
        "éventuellement par_hasard apparemment ouai oué chais_pas aucune_idée trop_facile ptetre "
        "peut_etre selon_moi jpense jcrois jsais jsais_pas j_sais_pas chépa encore attendez att "
        "attend oula ouh_là oh_là olala ah_bah miam zut oups purée punaise oh_mon_dieu mon_dieu "
        "frr frérot gros_doute en_vrai askip jpp xptdr mdrr ptdrr tkt bof ouep ouaip yes yep okay "
        "d_accord dac ptèt ptt pt_être p_t_être p_tet sans_aucun_doute à_coup_sûr "
        "à_tous_les_coups au_hasard au_pif pourquoi_pas visiblement manifestement assurément "
        "sérieusement évidement finalement les_amis ça_y_est eurêka trouvé",
        asking="c_est_pas c_pas ce_n_est_pas serait_pas",
    ),
    "de": Chat(
        before="ist is isses ists sind war wäre es das dies er sie du bist ich sage sag würde "
        "sagen tippe könnte kann muss sieht aus wie so was etwas sowas jemand der_gerade man beim "
        "am also na doch ja wohl etwa wie_wärs_mit wie_wäre_es_mit die_antwort bin seid wir ihr "
        "wird soll sollte müsste dürfte sehe rate schätze igitt oha boah jetzt denk vermute "
        "nehme_an meine schon halt vielmehr eine_art nein_warte ist_das_nicht ist_es_nicht aber "
        "dass würd klingt hört sich für_mich mich erinnert schaut scheint wirkt könnt könnten "
        "müssen sollen gibt gibts da hier dann nun hab habe hätte probier versuch versuchs nehme "
        "nehm gesagt mein_tipp meine_antwort handelt wie_wärs wärs wär isn issn das_ist_doch "
        "malst zeichnest machst macht stellst sehr ziemlich nur noch eher und nee_warte nein_doch "
        "warte_nein meinte meinst son sone irgendein irgendeine wette weiß weiss glaubs kenn "
        "tippe_auf tipp_auf sieht_nach klingt_nach schaut_nach mal_auf würde_auf das_wort "
        "wort_ist ein_paar ein_stück hat haben mein dein deine im in_der zwei_leute sag_mal "
        "tipp_mal sags sagte dachte denke_mal glaube_mal vermutung meine_vermutung bleibe bleib "
        "bei gehe geh davon handelt_es_sich sicher_dass könnts könntes müssts solls wirds dürft "
        "wars isch isset dat det des dit is_doch wie_süß oh_süß ach_was ach_ja ach_nee nee_doch "
        "eher_so sowas_wie so_ein_art sieht_mir kommt_mir vor scheinbar hmm_also irgendwas "
        "ganz_bestimmt ziemlich_sicher ich_nehm_mal ich_rate_mal raten sagen_wir tippen würd_mal "
        "hätt",
        opening="rat tipp mal art antwort lösung nach auf um an mit ganz fast schau guck süß toll "
        "schön",
        after="oder oder_so oder_was sein ist ist_es aus gell ne nicht_wahr richtig stimmts "
        "würde_ich_sagen denk_ich nehme_ich_an schätze_ich vermute_ich sag_ich halt eben wohl "
        "doch etwa also dann sich würd_ich_sagen würd_ich_mal_sagen würde_ich_mal_sagen tippe_ich "
        "tipp_ich mein_ich meine_ich sage_ich ist_das ist_s isses wa nä woll gel oder_nicht "
        "oder_sowas oder_so_ähnlich oder_wie ist_mein_tipp ist_die_antwort gemeint mal ja an dar "
        "vielleicht_ja sind handeln gesagt schätz_ich vermut_ich rat_ich rate_ich denk_ich_mal "
        "glaub_ich_mal sag_ich_mal sag_ich_doch nehm_ich_an würde_ich_tippen würd_ich_tippen "
        "hätte_ich_gesagt hätt_ich_gesagt oda odr oder_etwa_nicht oder_sowas_in_der_art "
        "oder_so_was oder_ähnliches oder_etwas_ähnliches kann_das_sein könnte_sein kann_sein "
        "muss_es_sein stimmt_das stimmt korrekt was gelle net ist_richtig wars soll_das_sein",
        either="vielleicht vllt vlt evtl eventuell wahrscheinlich vermutlich bestimmt sicher "
        "natürlich klar eindeutig ich_glaube ich_glaub glaube glaub glaube_ich glaub_ich "
        "ich_denke denke denke_ich ich_weiß ich_habs keine_ahnung ach äh ähm öhm warte moment "
        "bitte einfach definitiv safe auf_jeden_fall auf_jeden zufällig irgendwie möglicherweise "
        "offensichtlich ganz_klar logisch logo sicherlich womöglich echt easy digga alter leute "
        "hey achso aha ups sorry kp ka k_a vielleich jo jep naja tja hä nochmal noch_mal wieder "
        "krass ey eig eigentlich diggi digger bro oh_mann oh_gott mein_gott ach_so achsoo aso "
        "upps huch hoppla boa puh pfui bäh na_ja na_klar na_gut nun_ja okay oki joa jap jup jupp "
        "yes genau anscheinend offenbar zweifellos hundertpro hundert_pro auf_alle_fälle "
        "vieleicht vlleicht villeicht viell wahrsch wsl wrsl vermutl vll glaubich idk kein_plan "
        "mal_sehen warte_mal moment_mal sekunde im_ernst ernsthaft ehrlich tatsächlich "
        "selbstverständlich",
        asking="nicht_etwa ist_das_kein ist_das_keine",
    ),
    "pt": Chat(
        before="é eh são era será seria está tá estão isso isto esse essa parece que q ser pode "
        "deve tem_que diria digo eu ele ela você vc alguém uma_pessoa algo tipo como com então só "
        "sou tu és ta to tava vcs vejo aposto nossa opa oxe vixe aí espécie de seja sejam capaz "
        "imagino penso suponho fazendo que_tal a_resposta meu_palpite chuto vou_de pra_mim "
        "não_seria não_espera mas parecendo parecido parecida parecem poderia podia podem devem "
        "deveria lembra me vou chutar arriscar arrisco dizer falar falo vai ir em na num numa tô "
        "estou achando pensando achei sei entendi saquei vi aqui ali esses essas aquilo eles elas "
        "desenhando imitando meu minha pra mim e se agora ah_não não_pera pera_não na_verdade "
        "melhor quer_dizer quis_dizer assim mais quase tenho fosse foi d ne jogo_de disse falei "
        "a_palavra palavra_é um_par_de um_pedaço_de uma_fatia_de que_fofo que_lindo que_nojo "
        "que_medo que_fácil tá_na_cara na_cara_que formato_de forma_de tem_formato seu sua no nos "
        "nas duas_pessoas estamos tamo tamos voto fico continuo sigo acredito desconfio suspeito "
        "chutaria apostaria diria_que arriscaria seriam eram será_q sera_q tem_cara_de "
        "tá_com_cara tá_parecendo ta_mais só_pode fazer faz fez agr ah_tá ah_sim pera_aí pera_lá "
        "calma vamos bora acha acho_q axo_q ach achu neh eh_um",
        opening="bom bem meio para desenho chute resposta palpite jeito tem olha",
        after="né não não_é certo ou_algo_assim então será pode_ser é hein eu_diria diria "
        "ou_algo_do_tipo ou_algo_parecido ou_coisa_assim algo_assim tipo_isso é_isso isso né_não "
        "neh ne mesmo aí eu imagino suponho deve_ser só_pode ou_não acertei tá eu_disse eu_falei "
        "falei disse eu_chuto chuto eu_acredito acredito eu_creio acho_eu creio_eu penso_eu "
        "eu_imagino ou_algo ou_sei_lá ou_algo_do_gênero ou_coisa_do_tipo ou_coisa_parecida "
        "ou_o_quê será_que_é é_isso_mesmo isso_aí isso_mesmo tá_certo ta_certo viu sabe ein hem "
        "né_isso nao_e ó ora_bolas resposta_final é_meu_chute é_meu_palpite",
        either="talvez acho eu_acho creio provavelmente com_certeza certeza claro óbvio "
        "obviamente sim já_sei sei_lá não_sei quem_sabe espera pera peraí fácil por_favor ué hum "
        "ahn mano gente por_acaso sla cara véi vei velho bro galera pessoal certamente "
        "definitivamente claramente possivelmente sem_dúvida lógico obvio ctz tlvz axo vish "
        "caramba eita ops putz sério na_moral pfv de_novo aff afe credo bah uai oxi oxente ih ixi "
        "vixi égua tchê pô poxa puts nuss nossa_senhora meu_deus mds caraca cacilda uau eca oba "
        "ufa slk tlgd tá_ligado mn vey parça meu_povo véio blz beleza okay aham uhum simm pse "
        "pois_é acho_que_sim talves talvês concerteza com_ctz sem_dúvidas na_certa evidentemente "
        "aparentemente realmente obviu claro_que pfvr pf plis sei_la seila n_sei nsei ah_já_sei "
        "matei descobri",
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
    "tr": Chat(
        "bu o şu cevap bana_göre yoksa",
        "mi mı mu mü olabilir olmalı olsa_gerek değil_mi dimi ya gibi midir mıdır bu o işte",
        "belki bence galiba sanırım acaba herhalde kesin kesinlikle evet tamam buldum sanki tabii",
    ),
    "id": Chat("apakah itu ini", "ya kah bukan", "mungkin kayaknya"),
    "vi": Chat("là có_phải đó con", "à hả phải_không", "chắc có_lẽ"),
    "he": Chat("זה זאת זו האם שזה שזאת אני", "נכון", "אולי חושב חושבת נראה_לי חחח בטח כן רגע"),
    "ar": Chat("هل هو هي هذا هذه أنه إنه", "صح", "ربما يمكن ممكن أظن أعتقد أكيد ههه"),
    "fa": Chat("آیا این اون", "است هست", "شاید فکر_کنم احتمالا حتما"),
    "hi": Chat("क्या यह ये वह", "है हैं", "शायद"),
    "zh": Chat(
        "是 是不是 这 那 它 我 觉得 猜 应该 可能 也许 好像 难道 肯定 一定 大概 或许 答案 就是 我想 "
        "一个 一只 一条 一台 一头 一辆 一本 一张 一把 一匹 一棵 一朵 一座 一杯 一双 一架",
        "吗 吧 呢 啊 呀 么 对 啦 嘛 哦 对不对 是不是 是吗 是吧",
        "哈 嗯",
    ),
    "ja": Chat(
        "それは これは たぶん 多分 もしかして", "です か かな かも だ だよ ね でしょう w 笑"
    ),
    "ko": Chat(
        "혹시 아마 이거 그거 정답", "인가 인가요 입니다 이다 이야 야 요 이에요 예요 같아 같아요"
    ),
}
