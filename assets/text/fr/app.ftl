app_title = Le Salon de la Chouette
app_motto = Trois jeux, et une chouette qui t'explique tout.

menu_flip = Retourne les pions à ta couleur
menu_four = Aligne quatre pions
menu_isolate = Bloque l'autre pingouin
menu_continue = Reprendre { $title }
menu_record = Victoires { $wins } · Défaites { $losses } · Nulles { $draws }

page_help = Aide
page_help-for = Découvrir { $title }
page_lessons = Leçons
page_log = Ce qu'a dit la chouette
page_past-games = Tes parties passées
page_collection =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
page_players = Qui joue ?
page_records = Palmarès
page_settings = Réglages

label_described = { $name }. { $detail }

button_another = Un autre
button_back = Retour
button_back-to-game = Retour à la partie
button_back-to-review = Vers l'analyse
button_change-game = Niveau et camp
button_close = Fermer
button_continue = Continuer
button_copy-link = Copier le lien
button_copy-text = Copier le texte
button_dismiss = Fermer ce message : { $notice }
button_done = Terminé
button_easier = Plus facile
button_first = Début
button_harder = Plus dur
button_hint = Indice
button_home = Les jeux
button_last = Fin
button_last-game = Dernière partie
button_last-move = Dernier coup
button_log = Journal
button_new-game = Nouvelle partie
button_new-game-with = Nouvelle partie : { $seats }
button_next = Suivant
button_next-lesson = Leçon suivante
button_past-games = Archives
button_open-file = Ouvrir un fichier
button_paste-game = Coller une partie
button_pause = Menu
button_play = Jouer
button_play-again = Rejouer
button_play-on = Continuer
button_previous = Reculer
button_put-back = Remettre
button_quit = Quitter
button_redo = Refaire
button_resume = Retour au plateau
button_reveal = Dis-moi
button_review = Analyse
button_save-pgn = Exporter en PGN
button_send-move = Envoyer mon coup
button_show-me = Fais voir
button_skip = Passer et jouer
button_step-through = Revoir
button_stop = Arrêter
button_try-again = Réessayer
button_turning-point = Tournant
button_undo = Annuler
button_values = Valeurs
button_why-not = Et là ?

setup_first-lesson = Tu débutes ? Apprends en une minute
setup_opponent = Jouer contre
setup_side = Tu joues
setup_first = En premier : { $side }
setup_second = En second : { $side }
setup_hints = Indices de la chouette
setup_random-opening = Partir d'une ouverture équilibrée, au hasard
setup_more = Plus de choix
setup_more-second = Plus : tu joues en second
setup_learn = Progresser

level_easy = Facile
level_medium = Moyen
level_normal = Normal
level_classic = Classique
level_hard = Difficile
level_perfect = Parfait
level_adaptive = Sur mesure

about_adaptive = L'échelle · { $name } : { $habit }
about_flip_easy = Rafle les pions sans penser à la suite.
about_flip_medium = Prévoit trois coups.
about_flip_hard = Joue les mêmes coups que la chouette.
about_four_easy = Voit les lignes de quatre, et guère plus.
about_four_classic = Prévoit cinq coups.
about_four_perfect = Ne se trompe jamais.
about_isolate_easy = N'a aucun plan. Une victoire vaut 10 points.
about_isolate_normal = Pense à ta réponse. Une victoire vaut 20 points.
about_isolate_hard = Prévoit plusieurs tours. Une victoire vaut 30 points.

seats_two-players = À deux
seats_practice = { $seats } · entraînement, ne compte pas
seats_rung = { $name }, échelon { $rung } sur { $rungs }
seats_best-visit =
    { $wins ->
        [one] { $seats } · Record : { $wins } victoire en une visite
       *[other] { $seats } · Record : { $wins } victoires en une visite
    }
seats_guest = Invité
seats_you = Toi
seats_computer = Ordi

standing_exits =
    { $exits ->
        [one] { $exits } sortie
       *[other] { $exits } sorties
    }
standing_wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }

status_thinking = L'ordi réfléchit…
status_named-thinking = { $name } réfléchit…
status_you_flip = À toi : pose un pion
status_you_four = À toi : lâche un pion
status_you_isolate = À toi : fais un pas
status_you_isolate_half = À toi : coule un glaçon
status_named_flip = { $name } : pose un pion
status_named_four = { $name } : lâche un pion
status_named_isolate = { $name } : fais un pas
status_named_isolate_half = { $name } : coule un glaçon
status_checking = La chouette réfléchit…
status_ending = C'était le dernier coup…
status_wrong = Pas tout à fait
status_stalled = La chouette doit réessayer
status_passed = Bravo !

result_win = Tu as gagné
result_loss = L'ordi a gagné
result_draw = Partie nulle
result_side = { $side } a gagné
result_named = { $name } a gagné
result_score = { $result }, { $a }–{ $b }
result_practice = { $result } (entraînement)
result_helped = { $result } (avec de l'aide)

table_plays = { $side } joue { $move }
table_undone = Coup annulé.
table_redone = Coup rejoué.
table_stalled = J'ai perdu le fil : { $cause }
pass_you = Tu dois passer, alors l'ordi rejoue.
pass_computer = L'ordi doit passer, alors tu rejoues.
pass_side = { $side } doit passer, alors { $other } rejoue.
owl_thinking = Hmm, voyons voir…

why-not_invitation = À quel coup penses-tu ? Montre-le sur le plateau. Il ne sera pas joué.
why-not_pointing = Pour voir : choisis un coup
why-not_half = Pour voir : coule un glaçon
why-not_looking-back = Le plateau avant ce coup

show-me_start = Imagine : tout part d'ici
show-me_move = Imagine, { $number } sur { $moves } : { $side }, { $move }
show-me_move-and-pass = Imagine, { $number } sur { $moves } : { $side }, { $move }. { $other } doit passer

plain_flip_refusal_taken = Il y a déjà un pion en { $place }.
plain_flip_refusal_flips-nothing = { $place } ne retourne rien. Essaie un point.
plain_four_refusal_full = La colonne { $place } est pleine.
plain_isolate_refusal_still = Ton pingouin doit faire un pas.
plain_isolate_refusal_far = { $place } est à plus d'un pas.
plain_isolate_refusal_sunk = { $place } a déjà coulé.
plain_isolate_refusal_occupied = Il y a un pingouin en { $place }.

place_square = { $place }, { $what }
place_column = Colonne { $place }, { $what }
place_empty = vide
place_playable = vide, jouable
place_ice = glace
place_exit = glace, à un pas
place_water = eau

greeting_flip = Encadre une ligne de pions entre deux des tiens : ils se retournent tous. Un indice ? Demande-moi !
greeting_four = Aligne quatre pions : en largeur, en hauteur ou en diagonale. Un indice ? Demande-moi !
greeting_isolate = Fais un pas, puis coule un glaçon. Le pingouin qui ne peut plus bouger perd. Un indice ? Demande-moi !
greeting_go-on = Prends ton temps. Si tu veux un indice, je suis là.
greeting_practice = Cette partie ne commence pas au début : c'est un entraînement, qui ne compte pas au palmarès.
greeting_two = Bonne chance à vous deux ! J'applaudirai tous les jolis coups.
greeting_head-start = { $name } part avec de l'avance. Bonne chance à vous deux !
greeting_opening = J'ai joué les premiers coups pour toi. Personne ne mène, alors en avant !
greeting_quiet = Je regarde sans faire de bruit. Bonne partie !

closing_win = Bien joué !
    .v2 = Hou-hourra !
closing_points = Cela te rapporte { $points } points !
    .v2 = Hou-hourra ! Voici { $points } points.
closing_loss = Pas cette fois. On recommence ?
closing_draw = Partie nulle !
closing_side = Bravo à vous deux !

marks_title = Les signes de la chouette
marks_move = Le coup qui lui plaît
marks_sink = Le glaçon à couler
marks_avoid = Un coup moins bon
marks_goal = Un trésor pour toi
marks_danger = Un trésor pour l'autre
marks_reply = Un coup que l'autre pourrait jouer
marks_mine = Ta part du plateau
marks_theirs = La part de l'autre

log_none = Je n'ai encore rien dit sur cette partie.
log_start = Au début
log_after = Après le coup { $number }

puzzle_daily = Défi du jour
puzzle_with-streak =
    { $days ->
        [one] Défi du jour : { $days } jour
       *[other] Défi du jour : { $days } jours
    }
puzzle_extra = Défi bonus { $number }
puzzle_loading = Attends, je t'en cherche un beau…
puzzle_task = Tu joues { $side }, et tu peux gagner, mais la plupart des coups n'y arrivent pas. Trouveras-tu le chemin ?
puzzle_holds = Oui ! Maintenant, va jusqu'au bout.
    .v2 = C'est ça ! Continue.
puzzle_fails = Ce coup laisse filer la victoire.
puzzle_go-on = Tu peux encore gagner. Trouveras-tu le coup suivant ?
puzzle_lost = La victoire s'est envolée. On réessaie ?
puzzle_difficulty = Difficulté { $level } sur { $levels }
puzzle_solved = Réussi ! Ton score aux défis est de { $rating }.
puzzle_daily-solved = Réussi ! Un nouveau défi t'attend demain.
puzzle_theme = L'idée : { $theme }

lesson_to-do = { $number }. { $title }
lesson_done = { $number }. { $title } (terminée)

settings_sound = Son
settings_volume = Volume
settings_music = Musique
settings_text-size = Taille du texte
settings_contrast = Contraste élevé
settings_motion = Moins d'animations
settings_hint-at-once = L'indice donne le coup tout de suite
settings_read-aloud = La chouette lit à voix haute
settings_voice-test = Bonjour ! Je vais te lire tout ce que je dis.
settings_progress = Tes parties et ton palmarès
settings_back-up = Exporter
settings_restore = Restaurer
settings_muted = Le son est coupé. La touche M le remet.
settings_unmuted = Le son est activé.
settings_pace = Vitesse de l'ordi
settings_full-screen = Plein écran
settings_percent = { $value } %
settings_less = { $setting } : baisser, actuellement { $value }
settings_more = { $setting } : augmenter, actuellement { $value }

pace_slow = Lente
pace_normal = Normale
pace_quick = Rapide

records_streak = Série { $streak } · Meilleure série { $best }
records_streak-and-help = { $help } avec aide · Série { $streak } · Meilleure série { $best }
records_best-visit =
    { $wins ->
        [one] Record : { $wins } victoire en une visite.
       *[other] Record : { $wins } victoires en une visite.
    }
records_leaderboard = Classement
records_rank = { $rank }. { $name }
records_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
records_wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
records_how-points = À Banquise, une victoire vaut 10 points en Facile, 20 en Normal et 30 en Difficile.

keyboard_letters = abcdefghijklmnopqrstuvwxyzéèêëàâçîïôùûüœ-' áäãåæíìñóòöõøßúýÿ
keyboard_space = Espace
keyboard_erase = Effacer

games_none = Tes parties seront rangées ici, pour les revoir et les analyser.
games_unfinished = Pas terminée
games_heading = { $title } : { $result }
games_past =
    { $moves ->
        [one] { $date } · { $seats } · { $moves } coup
       *[other] { $date } · { $seats } · { $moves } coups
    }
games_numbered = Partie { $number }
games_players = { $first } contre { $second }
games_nobody = Inconnu
games_moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
games_search = Chercher
games_searching = Chercher : { $words }_
games_found =
    { $found ->
        [one] { $words } : { $found } partie
       *[other] { $words } : { $found } parties
    }
games_none-found = Aucun joueur, aucun tournoi, aucune date ne contient tous ces mots.
games_left-out = { $count } de côté
games_more-left-out = Et { $count } de plus.
games_leaf = { $leaf } sur { $leaves }
games_back = Page précédente
games_on = Page suivante
games_far-back = Reculer de plusieurs pages
games_far-on = Avancer de plusieurs pages

share_copied-text = J'ai copié le texte de la partie.
share_copied-link = J'ai copié un lien vers cette partie.
share_copied-move = J'ai copié un lien. Envoie-le à ton adversaire, qui jouera le coup suivant.
share_computer = Ordi ({ $level })
share_saved = Je l'ai enregistrée sous { $path }
share_not-saved = Je n'ai pas pu enregistrer le fichier : { $cause }
share_reading = Je lis tout ça…
share_closed = ces parties ne sont plus ouvertes. Ouvre-les de nouveau.
share_nothing = Il n'y a rien à coller. Copie d'abord les coups d'une partie, ou son lien.
share_no-clipboard = Je ne peux pas utiliser le presse-papiers : { $cause }
share_unreadable = Je n'ai pas réussi à lire : { $cause }

launch_refused = Ce lien n'ouvre pas de partie : { $cause }
launch_continued = Voici ta partie en cours. Dans le menu, Nouvelle partie en lance une autre : { $seats }.
launch_no-game = il faut indiquer un jeu avec le niveau, les coups, la graine ou le camp
launch_seed = la graine « { $seed } » n'est pas un nombre entier de 0 à 18446744073709551615
launch_side = aucun camp ne s'appelle « { $side } » ; les camps sont first, second

date_today = Aujourd'hui
date_yesterday = Hier
date_this-year = { $day } { $month }
date_other-year = { $day } { $month } { $year }
date_months = janvier
    .p2 = février
    .p3 = mars
    .p4 = avril
    .p5 = mai
    .p6 = juin
    .p7 = juillet
    .p8 = août
    .p9 = septembre
    .p10 = octobre
    .p11 = novembre
    .p12 = décembre

trouble_cannot-start = Le Salon de la Chouette ne peut pas démarrer : { $cause }
trouble_no-display = il n'y a pas d'écran où ouvrir une fenêtre. Lance-le depuis un bureau, ou vérifie DISPLAY ou WAYLAND_DISPLAY.
trouble_no-adapter = il n'y a pas de carte graphique utilisable. Installe un pilote Vulkan (sur Debian ou Ubuntu : mesa-vulkan-drivers).
trouble_lost-adapter = Le Salon de la Chouette a perdu sa carte graphique et doit fermer. Ta partie est enregistrée : relance-le pour continuer.
trouble_no-voice = Je ne trouve pas de voix sur cet appareil pour lire tout haut. Sous Linux, installe espeak-ng.
trouble_no-keyboard-library = il manque la bibliothèque libxkbcommon-x11 (sur Debian ou Ubuntu : libxkbcommon-x11-0).

prompt_keyboard_move = Flèches
    .p2 = Bouger
prompt_keyboard_choose = Entrée
    .p2 = Valider
prompt_keyboard_hint = ?
prompt_keyboard_why-not = W
prompt_keyboard_show-me = S
prompt_keyboard_undo = U
prompt_keyboard_redo = R
prompt_keyboard_pause = P
    .p2 = Menu
prompt_gamepad_move = Croix
    .p2 = Bouger
prompt_gamepad_choose = A
    .p2 = Valider
prompt_gamepad_hint = Y
prompt_gamepad_why-not = X
prompt_gamepad_show-me = RT
prompt_gamepad_undo = LB
prompt_gamepad_redo = RB
prompt_gamepad_pause = Start
    .p2 = Menu
prompt_mouse_menu = Clique sur un jeu pour commencer
prompt_mouse_table = Survole un coup pour le voir, clique pour jouer
prompt_mouse_aside = Ici, tes clics ne jouent aucun coup
prompt_touch_aside = Ici, toucher ne joue aucun coup
prompt_mouse_over = Clique sur un bouton pour continuer
prompt_touch_over = Touche un bouton pour continuer
prompt_touch_menu = Touche un jeu pour commencer
prompt_touch_table = Touche le plateau pour jouer

controls_help = Commandes
    .p2 = Souris ou écran tactile : clique ou touche là où tu veux jouer.
    .p3 = Clavier : déplace le curseur avec les flèches, ou en tapant une case ou une colonne. Entrée ou Espace joue. « ? » ou F1 demande un indice, W demande « Et là ? » et S montre ce que la chouette veut dire. U annule et R refait. N lance une nouvelle partie, P ouvre le menu, M coupe le son, Échap revient en arrière et F11 passe en plein écran.
    .p4 = Manette : la croix ou le stick déplace, A joue et B revient en arrière. Y demande un indice, X demande « Et là ? » et la gâchette droite montre ce que la chouette veut dire. Les boutons du dessus annulent et refont, et Start ouvre le menu.
