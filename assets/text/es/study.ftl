study_title = Recorrido
study_own = Recorrido · { $seats }
study_opening = { $game } · { $opening }
study_welcome = Recorre la partida, o haz una jugada en el tablero para probar tu propia variante.
study_trying = Esta es tu variante, y te la guardaré. Vuelve a la partida cuando quieras.
study_reviewing = Estoy repasando la partida, jugada a jugada.
study_progress =
    { $moves ->
        [one] Repaso: { $done } de { $moves } jugada
       *[other] Repaso: { $done } de { $moves } jugadas
    }
study_accuracy = Precisión: { $first } { $a } %, { $second } { $b } %
study_start = El comienzo de la partida
study_move = Jugada { $number }: { $side } juega { $move }
study_graded = { $move } · { $grade }
study_comment = { $grade }. { $remark }
study_moves = Jugadas
study_tried-move = Tu variante, jugada { $number }: { $side } juega { $move }
study_forget-line = Olvidar variante
study_all_best = Las mejores
study_all_good = Buenas
study_all_inaccuracy = Imprecisiones
study_all_mistake = Errores
study_all_blunder = Errores graves
study_errors = { $side }: imprecisiones { $slips }, errores { $mistakes }, errores graves { $blunders }

retry_title = Otro intento
retry_task = Aquí { $side } jugó { $move }. ¿Encuentras algo mejor?
retry_holds = ¡Sí! Esa jugada funciona. Puedes seguir jugando desde aquí.
retry_ends_win = ¡Sí! Esa jugada gana la partida.
retry_ends_draw = ¡Sí! Esa jugada salva el empate.
retry_ends_loss = Era lo mejor que se podía hacer.
retry_same = Esa es justo la jugada que se hizo.
retry_fails = Esa jugada no acaba de funcionar.

revise_title = Mis errores
revise_place = { $game } · { $number } de { $count }
revise_task = En una partida tuya con { $side }, aquí jugaste { $move }. ¿Encuentras algo mejor?
revise_holds = ¡Sí! Esa jugada es mejor que la que hiciste.
revise_same = Esa es la jugada que hiciste la otra vez.
revise_fails = Esa no. Mira otra vez.
revise_skip = Saltar
revise_next = Siguiente
revise_finish = Terminar
revise_none-due = Hoy no te espera ningún error. Juega una partida y buscaré alguno.
revise_done_all =
    { $count ->
        [one] ¡Sí, y a la primera! Aprendiste de esa partida.
       *[other] ¡Sí! Corregiste los { $count } a la primera. Estás aprendiendo de tus partidas.
    }
revise_done_some = ¡Sí! Corregiste { $solved } de { $count } a la primera. Otro día practicaremos el resto.
revise_done_none = ¡Lo lograste! No era fácil, así que mañana practicaremos otra vez.
