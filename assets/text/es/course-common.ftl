course_step_show = Mira: paso { $step } de { $steps }
course_step_find = Encuéntrala: paso { $step } de { $steps }
course_step_play = Juega: paso { $step } de { $steps }
course_watch = Mira el tablero
course_done = ¡Lección terminada!
course_moves-left =
    { $moves ->
        [one] Te toca: queda { $moves } jugada
       *[other] Te toca: quedan { $moves } jugadas
    }
course_again = Repetir
course_map = Mapa
course_won = ¡Lo lograste!
course_lost_first = Esta vez no. El fallo estuvo en tu primera jugada.
course_lost_later = Tu primera jugada fue perfecta, pero luego se te escapó. ¡Prueba otra vez!
