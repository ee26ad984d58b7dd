study_title = Revoir la partie
study_own = Revoir · { $seats }
study_opening = { $game } · { $opening }
study_welcome = Revois la partie coup par coup, ou joue sur le plateau pour essayer ta propre variante.
study_trying = C'est ta variante, et je la garde. Reviens à la partie quand tu veux.
study_reviewing = J'examine la partie, coup par coup.
study_progress =
    { $moves ->
        [one] Analyse : { $done } sur { $moves } coup
       *[other] Analyse : { $done } sur { $moves } coups
    }
study_accuracy = Précision : { $first } { $a } %, { $second } { $b } %
study_start = Le début de la partie
study_move = Coup { $number } : { $side } joue { $move }
study_graded = { $move } · { $grade }
study_comment = { $grade }. { $remark }
study_moves = Coups
study_tried-move = Ta variante, coup { $number } : { $side } joue { $move }
study_forget-line = Oublier la variante
study_all_best = Meilleurs coups
study_all_good = Bons coups
study_all_inaccuracy = Imprécisions
study_all_mistake = Erreurs
study_all_blunder = Gaffes
study_errors = { $side } : imprécisions { $slips }, erreurs { $mistakes }, gaffes { $blunders }

retry_title = Nouvel essai
retry_task = Ici, { $side } a joué { $move }. Peux-tu trouver mieux ?
retry_holds = Oui ! Ce coup tient bon. Tu peux continuer à partir d'ici.
retry_ends_win = Oui ! Ce coup gagne la partie.
retry_ends_draw = Oui ! Ce coup sauve la nulle.
retry_ends_loss = On ne pouvait pas faire mieux.
retry_same = C'est justement le coup qui a été joué.
retry_fails = Ce coup ne tient pas tout à fait.

revise_title = Mes erreurs
revise_place = { $game } · { $number } sur { $count }
revise_task = Dans une de tes parties, tu étais { $side } et tu as joué { $move } ici. Peux-tu trouver mieux ?
revise_holds = Oui ! Ce coup est meilleur que celui que tu avais joué.
revise_same = C'est le coup que tu as joué la dernière fois.
revise_fails = Pas celui-là. Regarde encore.
revise_skip = Passer
revise_next = Suivant
revise_finish = Terminer
revise_none-due = Aucune erreur ne t'attend aujourd'hui. Fais une partie, et j'en chercherai.
revise_done_all =
    { $count ->
        [one] Oui, et du premier coup ! Cette partie t'a appris quelque chose.
       *[other] Oui ! Tu as corrigé les { $count } du premier coup. Tes parties te font progresser.
    }
revise_done_some = Oui ! Tu en as corrigé { $solved } sur { $count } du premier coup. Nous reverrons le reste un autre jour.
revise_done_none = Tu as trouvé ! Ce n'était pas facile, alors nous reverrons ça demain.
