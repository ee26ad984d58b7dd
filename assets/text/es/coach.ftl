grade_best = La mejor
grade_good = Buena
grade_inaccuracy = Imprecisión
grade_mistake = Error
grade_blunder = Error grave

date_shape = «{ $date }» no es una fecha escrita como AAAA-MM-DD
date_no-such-day = el día { $date } no existe en el calendario
error_theme = { $game } no tiene ningún tema de retos llamado «{ $name }»; sus temas son { $known }
error_difficulty = la dificultad de un reto va de 1 a 5, y no puede ser { $difficulty }
error_no-puzzle = no encontré un reto así; prueba con otro
review_no-move = la partida no tiene ninguna jugada que repasar en el turno { $ply }

summary_points =
    { $count ->
        [one] Encontré { $count } momento clave. ¿Vemos qué podía haber salido mejor?
       *[other] Encontré { $count } momentos clave. ¿Vemos qué podía haber salido mejor?
    }
summary_careful = No encontré ningún fallo de verdad que enseñarte. ¡Eso es jugar con cuidado!
summary_hastened = { $loser } tuvo una partida difícil, pero podía haber resistido más, sobre todo en la jugada { $number }.
summary_small-slips = { $loser } no tuvo fallos grandes, pero los pequeños se van sumando. Mira la jugada { $number }.
summary_outplayed = { $loser } encontró siempre mi jugada, así que recorre la partida y mira cómo lo logró { $winner }.

theme_lookahead = Piensa en lo que viene

flip_theme_corner = Toma la esquina
flip_theme_wins-corner = Gana una esquina
flip_theme_wedge = La cuña
flip_theme_safe-edge = Crece por el borde
flip_theme_safe-discs = Fichas que se quedan
flip_theme_few-replies = Deja pocas jugadas
flip_theme_no-safe-reply = Sin jugada segura

four_theme_double-threat = Dos formas de ganar
four_theme_stacked-threats = Huecos apilados
four_theme_seven = La forma de 7
four_theme_forcing-sequence = Obliga a bloquear
four_theme_forces-win = Demasiadas líneas
four_theme_odd-threat = Hueco en fila impar
four_theme_even-threat = Hueco en fila par
four_theme_zugzwang = Saber esperar
four_theme_follow-up = Juega encima

isolate_theme_forces-trap = La trampa
isolate_theme_last-exit = La última salida
isolate_theme_guards-bridge = Vigila el puente
isolate_theme_cuts-bridge = Hunde el puente
isolate_theme_room-and-exit = Las dos mitades cuentan
isolate_theme_short-walk = El paseo corto

caption_win = Gana
caption_draw = Empata
caption_loss = Pierde
caption_ahead =
    { $amount }
    más
caption_behind =
    { $amount }
    menos
caption_level = Igual
flip_caption_win =
    Gana
    por { $margin }
flip_caption_loss =
    Pierde
    por { $margin }
four_caption_win =
    Gana
    en { $moves }
four_caption_loss =
    Pierde
    en { $moves }
flip_caption_key = Cómo acaba cada jugada para { $side }, en fichas. Gana, Empata y Pierde son seguros; lo demás lo supongo.
four_caption_key = Cómo acaba cada jugada para { $side } si nadie falla, y en cuántos turnos, si pude contarlos.
isolate_caption_key = Cómo acaba cada turno para { $side }. Gana y Pierde son seguros; los números los supongo, en casillas.

review_prefers = Yo prefería { $better }.
review_only-move = { $side } no tenía más opción que { $move }.
review_ends_win = { $side } ganó la partida con { $move }.
review_ends_draw = { $side } jugó { $move }, y la partida terminó en empate.
review_ends_loss = { $side } terminó con { $move }, y la partida fue para { $other }.
review_keeps_win = Tras { $move }, { $side } podía ganar hiciera lo que hiciera { $other }.
    .v2 = Con { $move }, { $side } iba camino de la victoria.
review_keeps_draw = Tras { $move }, { $side } podía asegurarse el empate.
review_keeps_loss = { $side } resistió con { $move }, pero { $other } tenía una forma de ganar.
    .v2 = { $side } probó { $move }, en una partida que { $other } ya podía ganar.
review_keeps_unproven = { $side } eligió { $move }, que sigue pareciendo buena unas jugadas después.
    .v2 = { $side } hizo una elección sensata con { $move }.
