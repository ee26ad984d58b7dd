grade_best = Meilleur coup
grade_good = Bon coup
grade_inaccuracy = Imprécision
grade_mistake = Erreur
grade_blunder = Gaffe

date_shape = « { $date } » n'est pas une date de la forme AAAA-MM-JJ
date_no-such-day = le jour { $date } n'existe pas dans le calendrier
error_theme = { $game } n'a pas de thème de défi « { $name } » ; ses thèmes sont { $known }
error_difficulty = la difficulté d'un défi va de 1 à 5, pas { $difficulty }
error_no-puzzle = je n'ai pas trouvé de défi de ce genre ; essaies-en un autre
review_no-move = la partie n'a pas de coup à analyser au demi-coup { $ply }

summary_points =
    { $count ->
        [one] J'ai trouvé { $count } tournant dans la partie. On regarde ce qui aurait pu mieux se passer ?
       *[other] J'ai trouvé { $count } tournants dans la partie. On regarde ce qui aurait pu mieux se passer ?
    }
summary_careful = Je n'ai pas de vraie erreur à te montrer. Voilà une partie soignée !
summary_hastened = La partie était dure pour { $loser }, qui pouvait tenir plus longtemps, surtout au coup { $number }.
summary_small-slips = { $loser } n'a pas fait de grosse erreur, mais les petites s'ajoutent. Regarde le coup { $number }.
summary_outplayed = { $loser } a toujours trouvé mon coup. Revois la partie pour comprendre comment { $winner } a fait.

theme_lookahead = Prévoir la suite

flip_theme_corner = Prendre le coin
flip_theme_wins-corner = Gagner un coin
flip_theme_wedge = L'insertion
flip_theme_safe-edge = Longer un bord
flip_theme_safe-discs = Les pions définitifs
flip_theme_few-replies = Laisser peu de coups
flip_theme_no-safe-reply = Aucun coup sûr

four_theme_double-threat = Deux façons de gagner
four_theme_stacked-threats = Cases empilées
four_theme_seven = La forme en 7
four_theme_forcing-sequence = Forcer à bloquer
four_theme_forces-win = Trop de lignes
four_theme_odd-threat = La rangée impaire
four_theme_even-threat = La rangée paire
four_theme_zugzwang = Savoir attendre
four_theme_follow-up = Jouer par-dessus

isolate_theme_forces-trap = Le piège
isolate_theme_last-exit = La dernière sortie
isolate_theme_guards-bridge = Garder le pont
isolate_theme_cuts-bridge = Couler le pont
isolate_theme_room-and-exit = Le pas et le glaçon
isolate_theme_short-walk = La courte promenade

caption_win = Gagné
caption_draw = Nulle
caption_loss = Perdu
caption_ahead =
    { $amount }
    de plus
caption_behind =
    { $amount }
    de moins
caption_level = Égal
flip_caption_win =
    Gagné
    de { $margin }
flip_caption_loss =
    Perdu
    de { $margin }
four_caption_win =
    Gagné
    en { $moves }
four_caption_loss =
    Perdu
    en { $moves }
flip_caption_key = Le résultat de chaque coup pour { $side }, en pions. Gagné, Nulle et Perdu sont sûrs ; le reste, je l'estime.
four_caption_key = Le résultat de chaque coup pour { $side }, en jouant au mieux, et en combien de tours si j'ai pu compter.
isolate_caption_key = Le résultat de chaque tour pour { $side }. Gagné et Perdu sont sûrs ; un nombre est mon estimation, en glaçons.

review_prefers = J'aurais joué { $better }.
review_only-move = { $side } n'a pas d'autre choix que { $move }.
review_ends_win = { $side } gagne la partie avec { $move }.
review_ends_draw = { $side } joue { $move }, et la partie est nulle.
review_ends_loss = { $side } termine avec { $move }, et la partie revient à { $other }.
review_keeps_win = Après { $move }, { $side } peut gagner quoi que tente { $other }.
    .v2 = Avec { $move }, { $side } est en route vers la victoire.
review_keeps_draw = Après { $move }, { $side } peut s'assurer la nulle.
review_keeps_loss = { $side } résiste avec { $move }, mais { $other } a un moyen de gagner.
    .v2 = { $side } tente { $move }, dans une partie que { $other } peut déjà gagner.
review_keeps_unproven = { $side } choisit { $move }, un coup qui semble encore bon un peu plus loin.
    .v2 = Avec { $move }, { $side } fait un choix raisonnable.
