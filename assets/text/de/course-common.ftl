course_step_show = Schau zu: Schritt { $step } von { $steps }
course_step_find = Finde es: Schritt { $step } von { $steps }
course_step_play = Spiel es aus: Schritt { $step } von { $steps }
course_watch = Schau aufs Brett
course_done = Lektion geschafft!
course_moves-left =
    { $moves ->
        [one] Du bist dran: noch { $moves } Zug
       *[other] Du bist dran: noch { $moves } Züge
    }
course_again = Nochmal
course_map = Karte
course_won = Geschafft!
course_lost_first = Diesmal nicht. Es ging schon beim ersten Zug schief.
course_lost_later = Dein erster Zug war genau richtig, aber später ging etwas schief. Versuch es noch einmal!
