### Glossaire. On tutoie l'enfant, sans accord de genre. L'analyse se dit au présent.
### Partout : la chouette, l'ordi, l'autre (l'adversaire), coup, pion, partie nulle, indice, analyse, défi, échelon.
### Retourne-pions : coin, bord, case X, pion définitif, insertion, coup tranquille, coup d'attente, trou (cases vides voisines).
### Puissance 4 : colonne, rangée, trio (trois pions d'une ligne), case gagnante, piège.
### Banquise : pingouin, glaçon, couler, sortie, tour, glace dégagée, pont, mur.

flip_title = Retourne-pions
four_title = Puissance 4
isolate_title = Banquise

flip_first = Noir
flip_second = Blanc
four_first = Rouge
four_second = Jaune
isolate_first = Bonnet
isolate_second = Plumet

refusal_game-over = { $move } vient après la fin de la partie
refusal_other-game = { $move } appartient à un autre jeu

error_move = le coup { $number } ({ $move })
error_that-move = ce coup
error_game-over = la partie est finie, il n'y a donc plus de coup à jouer
error_not-over = la partie n'est pas finie, rien ne l'a donc encore décidée
error_no-last-move = la partie n'a aucun coup, il n'y a donc rien à expliquer
error_game = aucun jeu ne s'appelle « { $name } » ; les jeux sont { $known }
error_level = { $game } n'a pas de niveau « { $name } » ; ses niveaux sont { $known }
error_stopped = la recherche a été arrêtée

owl_only-move_hint = Tu n'as qu'un seul coup ici : { $move }.
owl_only-move_comment = L'ordi n'avait qu'un seul coup : { $move }.
    .v2 = Pas le choix pour l'ordi : il devait jouer { $move }.
owl_only-move_nudge = Tu n'as qu'un seul coup ici. Le vois-tu ?

owl_solved-win_hint = J'ai tout vérifié : après { $move }, tu peux gagner, quoi que l'autre tente.
    .v2 = Joue { $move }, continue à bien jouer, et rien ne t'empêchera de gagner.
owl_solved-win_comment = Après { $move }, l'ordi est sûr de gagner, sauf s'il se trompe.
    .v2 = Avec { $move }, l'ordi est en route vers la victoire. Donne-lui du fil à retordre !
owl_solved-win_nudge = Tu peux gagner. Essaie chaque coup dans ta tête, et cherche la réponse de l'autre.

owl_solved-draw_hint = J'ai tout vérifié : avec { $move }, c'est partie nulle si vous jouez au mieux.
owl_solved-draw_comment = L'ordi joue { $move } : c'est partie nulle si vous jouez au mieux.
    .v2 = Avec { $move }, l'ordi peut s'assurer la nulle, et toi aussi.
owl_solved-draw_nudge = La nulle est encore possible. Essaie chaque coup dans ta tête, et cherche la réponse de l'autre.

owl_solved-loss_hint = L'autre gagne s'il ne rate rien, mais { $move } est ta meilleure chance.
owl_solved-loss_comment = L'ordi tente { $move }, mais tu as un moyen sûr de gagner. À toi de le trouver !
    .v2 = L'ordi résiste avec { $move }, mais si tu joues au mieux, tu gagnes.
owl_solved-loss_nudge = C'est un moment difficile. Cherche le coup qui donne le plus de travail à { $other }.

owl_lookahead_hint = J'ai réfléchi à la suite : des coups que j'ai essayés, { $move } te réussit le mieux.
    .v2 = Pas d'astuce toute simple ici, mais en pensant à la suite, j'aime bien { $move }.
owl_lookahead_comment = L'ordi a réfléchi à la suite, et il préfère { $move }.
    .v2 = Après réflexion, l'ordi choisit { $move }.
owl_lookahead_nudge = Avant de choisir, demande-toi ce que { $other } répondrait à chacun de tes coups.

owl_casual_comment = L'ordi joue { $move } sans trop réfléchir.
    .v2 = L'ordi joue { $move }, juste pour s'amuser.

owl_all-equal_hint = Ici, tous tes coups se valent à peu près : { $move } fera l'affaire.
owl_all-equal_lost = C'est difficile, et aucun coup ne fait bien mieux qu'un autre. Essaie { $move }.
owl_all-equal_nudge = Cette fois, tous tes coups se valent à peu près. Choisis celui qui te plaît !

owl_as-good_wins-now = Oui, { $move } gagne la partie !
owl_as-good_same = Oui, { $move }, c'est aussi mon choix !
owl_as-good_level = Rien à redire : { $move } vaut à peu près mon choix.
    .v2 = Oui, { $move }, c'est un bon coup aussi.
owl_as-good_win = Oui, { $move }, c'est bien aussi : en t'appliquant, tu gagnes.
owl_as-good_slower = Tu peux encore gagner après { $move }, mais c'est plus facile avec { $better }.
owl_as-good_lost = { $other } peut gagner quoi que tu joues, alors autant tenter { $move }.
owl_as-good_lost-sooner = { $other } peut gagner quoi que tu joues, mais tu résistes mieux avec { $better }.

owl_harm_solved-loss_warning = Après { $move }, { $other } a un moyen sûr de gagner, même s'il est bien caché.
owl_harm_solved-loss_review = Avec { $move }, { $side } offre à { $other } une victoire cachée ; { $better } valait mieux.
owl_harm_solved-loss_fault = Avec { $move }, { $side } offre à { $other } une victoire cachée.

owl_harm_solved-draw_warning = Après { $move }, { $other } peut tenir la nulle, et tu as un meilleur coup.
owl_harm_solved-draw_review = Avec { $move }, { $side } laisse { $other } s'en tirer par une nulle ; { $better } valait mieux.
owl_harm_solved-draw_fault = Avec { $move }, { $side } laisse { $other } s'en tirer par une nulle.

owl_harm_kept-win_warning = Tu peux encore gagner après { $move }, mais { $better }, c'est bien plus fort.
owl_harm_kept-win_review = { $side } peut encore gagner après { $move }, mais { $better }, c'était plus fort.
owl_harm_kept-win_fault = { $side } peut encore gagner après { $move }, mais il y avait plus fort.

owl_harm_kept-loss_warning = Avec { $move }, tu facilites la tâche à { $other } ; { $better } résiste mieux.
owl_harm_kept-loss_review = Avec { $move }, { $side } facilite la tâche à { $other } ; { $better } résistait mieux.
owl_harm_kept-loss_fault = Avec { $move }, { $side } facilite la tâche à { $other }.

owl_harm_lookahead_warning = Quand je regarde la suite, { $move } te réussit moins bien que { $better }.
owl_harm_lookahead_review = Pour la suite, { $move } réussit moins bien à { $side } que { $better }.
owl_harm_lookahead_fault = Pour la suite, { $side } avait mieux à jouer que { $move }.

owl_decided_won = Difficile de dire ce qui a tout décidé. L'analyse peut te montrer où tu as pris l'avantage.
owl_decided_lost = Difficile de dire ce qui a tout décidé. L'analyse peut te montrer où { $winner } a pris l'avantage.
owl_decided_named = Difficile de dire ce qui a tout décidé. L'analyse peut montrer où { $winner } a pris l'avantage.
owl_decided_draw = Personne ne l'emporte. L'analyse peut te montrer si quelqu'un en a eu l'occasion.
