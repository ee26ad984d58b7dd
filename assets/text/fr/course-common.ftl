course_step_show = Regarde : étape { $step } sur { $steps }
course_step_find = Trouve : étape { $step } sur { $steps }
course_step_play = Joue : étape { $step } sur { $steps }
course_watch = Regarde le plateau
course_done = Leçon terminée !
course_moves-left =
    { $moves ->
        [one] À toi : encore { $moves } coup
       *[other] À toi : encore { $moves } coups
    }
course_again = Revoir
course_map = Carte
course_won = Tu as réussi !
course_lost_first = Pas cette fois. C'est ton premier coup qui n'allait pas.
course_lost_later = Ton premier coup était le bon, mais la suite t'a échappé. Essaie encore !
