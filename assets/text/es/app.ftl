app_title = El Salón de la Lechuza
app_motto = Tres juegos y una lechuza que te explica por qué.

menu_flip = Llena el tablero de tu color
menu_four = Pon cuatro fichas en línea
menu_isolate = Deja al otro pingüino sin salida
menu_continue = Seguir con { $title }
menu_record = Ganadas { $wins } · Perdidas { $losses } · Empates { $draws }

page_help = Ayuda
page_help-for = Sobre { $title }
page_lessons = Curso
page_log = Lo que dijo la lechuza
page_past-games = Tus partidas
page_collection =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
page_players = ¿Quién juega?
page_records = Logros
page_settings = Ajustes

label_described = { $name }. { $detail }

button_another = Otro más
button_back = Volver
button_back-to-game = A la partida
button_back-to-review = Al repaso
button_change-game = Nivel y bando
button_close = Cerrar
button_continue = Seguir
button_copy-link = Copiar enlace
button_copy-text = Copiar texto
button_dismiss = Quitar este aviso: { $notice }
button_done = Listo
button_easier = Más fácil
button_first = Inicio
button_harder = Más difícil
button_hint = Pista
button_home = Juegos
button_last = Final
button_last-game = Última partida
button_last-move = Última jugada
button_log = Mensajes
button_new-game = Nueva partida
button_new-game-with = Nueva partida: { $seats }
button_next = Avanza
button_next-lesson = Próxima lección
button_past-games = Historial
button_open-file = Abrir archivo
button_paste-game = Pegar partida
button_pause = Menú
button_play = Jugar
button_play-again = Otra partida
button_play-on = Seguir
button_previous = Atrás
button_put-back = Devolver
button_quit = Salir
button_redo = Rehacer
button_resume = Volver al tablero
button_reveal = Dímelo
button_review = Repaso
button_save-pgn = Guardar PGN
button_send-move = Enviar jugada
button_show-me = Enséñame
button_skip = Saltar y jugar
button_step-through = Recorrer
button_stop = Parar
button_try-again = Otra vez
button_turning-point = Momento clave
button_undo = Deshacer
button_values = Valores
button_why-not = ¿Por qué no?

setup_first-lesson = ¿Primera vez? Aprende en un minuto
setup_opponent = Juegas contra
setup_side = Tu turno
setup_first = Primero, con { $side }
setup_second = Segundo, con { $side }
setup_hints = Pistas de la lechuza
setup_random-opening = Empezar con una apertura igualada, al azar
setup_more = Más opciones
setup_more-second = Más: empieza tu rival
setup_learn = Para mejorar

level_easy = Fácil
level_medium = Medio
level_normal = Normal
level_classic = Clásico
level_hard = Difícil
level_perfect = Perfecto
level_adaptive = A mi nivel

about_adaptive = La escalera · { $name }: { $habit }
about_flip_easy = Acapara fichas y nunca piensa en lo que viene.
about_flip_medium = Piensa tres jugadas por delante.
about_flip_hard = Hace las mismas jugadas que haría la lechuza.
about_four_easy = Ve cuatro en línea, y poco más.
about_four_classic = Piensa cinco jugadas por delante.
about_four_perfect = Nunca se equivoca.
about_isolate_easy = No tiene ningún plan. Ganarle da 10 puntos.
about_isolate_normal = Piensa en tu respuesta. Ganarle da 20 puntos.
about_isolate_hard = Planea varios turnos. Ganarle da 30 puntos.

seats_two-players = Dos jugadores
seats_practice = { $seats } · práctica, no cuenta
seats_rung = { $name }, peldaño { $rung } de { $rungs }
seats_best-visit =
    { $wins ->
        [one] { $seats } · Récord: { $wins } victoria en una visita
       *[other] { $seats } · Récord: { $wins } victorias en una visita
    }
seats_guest = Visitante
seats_you = Tú
seats_computer = Máquina

standing_exits =
    { $exits ->
        [one] { $exits } salida
       *[other] { $exits } salidas
    }
standing_wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }

status_thinking = La máquina está pensando…
status_named-thinking = { $name } está pensando…
status_you_flip = Te toca: pon una ficha
status_you_four = Te toca: suelta una ficha
status_you_isolate = Te toca: da un paso
status_you_isolate_half = Te toca: hunde una casilla
status_named_flip = { $name }: pon una ficha
status_named_four = { $name }: suelta una ficha
status_named_isolate = { $name }: da un paso
status_named_isolate_half = { $name }: hunde una casilla
status_checking = La lechuza está pensando…
status_ending = Esa fue la última jugada…
status_wrong = No del todo
status_stalled = La lechuza necesita otro intento
status_passed = ¡Muy bien!

result_win = Ganas tú
result_loss = Gana la máquina
result_draw = Empate
result_side = Gana { $side }
result_named = Gana { $name }
result_score = { $result }, { $a }–{ $b }
result_practice = { $result } (práctica)
result_helped = { $result } (con ayuda)

table_plays = { $side } juega { $move }
table_undone = Jugada deshecha.
table_redone = Jugada rehecha.
table_stalled = Perdí el hilo: { $cause }
pass_you = Tienes que pasar, así que la máquina juega otra vez.
pass_computer = La máquina tiene que pasar, así que te toca otra vez.
pass_side = { $side } tiene que pasar, así que { $other } juega otra vez.
owl_thinking = Mmm, déjame pensar…

why-not_invitation = ¿Con qué jugada tienes dudas? Elígela en el tablero. No se jugará de verdad.
why-not_pointing = Solo es una duda: elige jugada
why-not_half = Solo es una duda: hunde una casilla
why-not_looking-back = El tablero antes de esa jugada

show-me_start = Imagina: empieza aquí
show-me_move = Imagina, { $number } de { $moves }: { $side }, { $move }
show-me_move-and-pass = Imagina, { $number } de { $moves }: { $side }, { $move }. { $other } debe pasar

plain_flip_refusal_taken = En { $place } ya hay una ficha.
plain_flip_refusal_flips-nothing = En { $place } no volteas nada. Prueba en un punto.
plain_four_refusal_full = La columna { $place } está llena.
plain_isolate_refusal_still = Tu pingüino tiene que dar un paso.
plain_isolate_refusal_far = { $place } queda muy lejos para un solo paso.
plain_isolate_refusal_sunk = { $place } ya se hundió.
plain_isolate_refusal_occupied = En { $place } hay un pingüino.

place_square = { $place }, { $what }
place_column = Columna { $place }, { $what }
place_empty = vacía
place_playable = vacía, se puede jugar
place_ice = hielo
place_exit = hielo, a un paso
place_water = agua

greeting_flip = Encierra una línea de fichas entre dos tuyas y todas se voltean. ¡Pídeme una pista cuando quieras!
greeting_four = Alinea cuatro en horizontal, en vertical o en diagonal. ¡Pídeme una pista cuando quieras!
greeting_isolate = Da un paso y hunde una casilla. Pierde el pingüino que no puede moverse. ¡Pídeme pistas cuando quieras!
greeting_go-on = Tómate tu tiempo. Si quieres una pista, pídemela.
greeting_practice = Esta partida no empezó desde el principio, así que es de práctica y no cuenta en tus logros.
greeting_two = ¡Suerte a los dos bandos! Aplaudiré cada jugada ingeniosa.
greeting_head-start = { $name } empieza con ventaja. ¡Suerte a los dos bandos!
greeting_opening = Ya hice las primeras jugadas por ti. Nadie lleva ventaja, ¡así que adelante!
greeting_quiet = Miraré calladita. ¡A disfrutar!

closing_win = ¡Bien jugado!
    .v2 = ¡Uh, uh, hurra!
closing_points = ¡Ganas { $points } puntos!
    .v2 = ¡Uh, uh, hurra! Aquí tienes { $points } puntos.
closing_loss = Esta vez no pudo ser. ¿Otra?
closing_draw = ¡Empate!
closing_side = ¡Bien jugado por los dos bandos!

marks_title = Las marcas de la lechuza
marks_move = La jugada que le gusta
marks_sink = La casilla que hay que hundir
marks_avoid = Una jugada peor
marks_goal = Un premio para ti
marks_danger = Un premio para tu rival
marks_reply = Una jugada que podría hacer tu rival
marks_mine = Tu parte del tablero
marks_theirs = La parte de tu rival

log_none = Todavía no he dicho nada de esta partida.
log_start = Al empezar
log_after = Tras la jugada { $number }

puzzle_daily = Reto del día
puzzle_with-streak =
    { $days ->
        [one] Reto del día: { $days } día
       *[other] Reto del día: { $days } días
    }
puzzle_extra = Reto extra { $number }
puzzle_loading = Voy a buscarte uno bueno…
puzzle_task = Juegas con { $side } y puedes ganar, pero la mayoría de las jugadas no sirven. ¿Encuentras el camino?
puzzle_holds = ¡Sí! Ahora juega hasta el final.
    .v2 = ¡Por ahí es! Sigue así.
puzzle_fails = Así se te escapa la victoria.
puzzle_go-on = Aún puedes ganar. ¿Encuentras la siguiente jugada?
puzzle_lost = Esta vez se escapó la victoria. ¿Probamos de nuevo?
puzzle_difficulty = Dificultad { $level } de { $levels }
puzzle_solved = ¡Resuelto! Tu puntuación en retos es { $rating }.
puzzle_daily-solved = ¡Resuelto! Mañana habrá otro reto del día.
puzzle_theme = La idea: { $theme }

lesson_to-do = { $number }. { $title }
lesson_done = { $number }. { $title } (hecha)

settings_sound = Sonido
settings_volume = Volumen
settings_music = Música
settings_text-size = Tamaño del texto
settings_contrast = Alto contraste
settings_motion = Menos movimiento
settings_hint-at-once = La pista dice la jugada enseguida
settings_read-aloud = La lechuza lee en voz alta
settings_voice-test = ¡Hola! Te leeré mis frases en voz alta.
settings_progress = Tus partidas y logros
settings_back-up = Crear copia
settings_restore = Restaurar
settings_muted = El sonido está apagado. Con M se enciende.
settings_unmuted = El sonido está encendido.
settings_pace = Ritmo de la máquina
settings_full-screen = Pantalla completa
settings_percent = { $value } %
settings_less = Bajar { $setting }, ahora en { $value }
settings_more = Subir { $setting }, ahora en { $value }

pace_slow = Lento
pace_normal = Normal
pace_quick = Rápido

records_streak = Racha { $streak } · Mejor racha { $best }
records_streak-and-help = { $help } con ayuda · Racha { $streak } · Mejor racha { $best }
records_best-visit =
    { $wins ->
        [one] Récord: { $wins } victoria en una visita.
       *[other] Récord: { $wins } victorias en una visita.
    }
records_leaderboard = Clasificación
records_rank = { $rank }. { $name }
records_points = { $points } puntos
records_wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
records_how-points = Ganar en Aislados da 10 puntos en Fácil, 20 en Normal y 30 en Difícil.

keyboard_letters = abcdefghijklmnñopqrstuvwxyzáéíóúü-' àâäãåæçèêëìîïòôöõøœßùûý
keyboard_space = Espacio
keyboard_erase = Borrar

games_none = Aquí se guardarán tus partidas, para recorrerlas y repasarlas.
games_unfinished = Sin terminar
games_heading = { $title }: { $result }
games_past =
    { $moves ->
        [one] { $date } · { $seats } · { $moves } jugada
       *[other] { $date } · { $seats } · { $moves } jugadas
    }
games_numbered = Partida { $number }
games_players = { $first } contra { $second }
games_nobody = Sin nombre
games_moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
games_search = Buscar
games_searching = Buscar: { $words }_
games_found =
    { $found ->
        [one] { $words }: { $found } encontrada
       *[other] { $words }: { $found } encontradas
    }
games_none-found = Ningún jugador, torneo o fecha tiene todas esas palabras.
games_left-out =
    { $count ->
        [one] { $count } omitida
       *[other] { $count } omitidas
    }
games_more-left-out = Y { $count } más.
games_leaf = { $leaf } de { $leaves }
games_back = Página anterior
games_on = Página siguiente
games_far-back = Muchas páginas atrás
games_far-on = Muchas páginas adelante

share_copied-text = Copié la partida como texto.
share_copied-link = Copié un enlace a esta partida.
share_copied-move = Copié un enlace. Envíaselo a quien juega contigo, que hará la siguiente jugada.
share_computer = Máquina ({ $level })
share_saved = La guardé como { $path }
share_not-saved = No pude guardar el archivo: { $cause }
share_reading = Lo estoy leyendo…
share_closed = esas partidas ya no están abiertas. Ábrelas otra vez.
share_nothing = No hay nada que pegar. Copia primero las jugadas de una partida o su enlace.
share_no-clipboard = No puedo usar el portapapeles: { $cause }
share_unreadable = No pude leer eso: { $cause }

launch_refused = Ese enlace no abre una partida: { $cause }
launch_continued = Aquí está la partida que dejaste a medias. Nueva partida, en el menú, empieza otra con: { $seats }.
launch_no-game = falta el juego que va con su nivel, sus jugadas, su semilla o su bando
launch_seed = la semilla «{ $seed }» no es un número entero de 0 a 18446744073709551615
launch_side = no hay ningún bando llamado «{ $side }»; los bandos son first, second

date_today = Hoy
date_yesterday = Ayer
date_this-year = { $day } de { $month }
date_other-year = { $day } de { $month } de { $year }
date_months = enero
    .p2 = febrero
    .p3 = marzo
    .p4 = abril
    .p5 = mayo
    .p6 = junio
    .p7 = julio
    .p8 = agosto
    .p9 = septiembre
    .p10 = octubre
    .p11 = noviembre
    .p12 = diciembre

trouble_cannot-start = El Salón de la Lechuza no puede iniciarse: { $cause }
trouble_no-display = no hay ninguna pantalla donde abrir una ventana. Ejecútalo desde un escritorio, o revisa DISPLAY o WAYLAND_DISPLAY.
trouble_no-adapter = no hay ningún adaptador gráfico que pueda usar. Instala un controlador de Vulkan (en Debian o Ubuntu: mesa-vulkan-drivers).
trouble_lost-adapter = El Salón de la Lechuza perdió su adaptador gráfico y tiene que cerrarse. Tu partida está guardada: ábrelo otra vez para seguir.
trouble_no-voice = Este equipo no tiene ninguna voz que yo pueda usar, así que no puedo leer en voz alta. En Linux, instala espeak-ng.
trouble_no-keyboard-library = falta la biblioteca libxkbcommon-x11 (en Debian o Ubuntu: libxkbcommon-x11-0).

prompt_keyboard_move = Flechas
    .p2 = Mover
prompt_keyboard_choose = Enter
    .p2 = Elegir
prompt_keyboard_hint = ?
prompt_keyboard_why-not = W
prompt_keyboard_show-me = S
prompt_keyboard_undo = U
prompt_keyboard_redo = R
prompt_keyboard_pause = P
    .p2 = Menú
prompt_gamepad_move = Cruceta
    .p2 = Mover
prompt_gamepad_choose = A
    .p2 = Elegir
prompt_gamepad_hint = Y
prompt_gamepad_why-not = X
prompt_gamepad_show-me = RT
prompt_gamepad_undo = LB
prompt_gamepad_redo = RB
prompt_gamepad_pause = Start
    .p2 = Menú
prompt_mouse_menu = Haz clic en un juego para empezar
prompt_mouse_table = Apunta para ver una jugada y haz clic para jugarla
prompt_mouse_aside = Ahora tus clics no juegan de verdad
prompt_touch_aside = Ahora tus toques no juegan de verdad
prompt_mouse_over = Haz clic en un botón para seguir
prompt_touch_over = Toca un botón para seguir
prompt_touch_menu = Toca un juego para empezar
prompt_touch_table = Toca el tablero para jugar

controls_help = Controles
    .p2 = Ratón o pantalla táctil: haz clic o toca donde quieras jugar.
    .p3 = Teclado: mueve el cursor con las flechas o escribiendo una casilla o una columna. Enter o Espacio juega. ? o F1 pide una pista, W pregunta por qué no y S enseña lo que quiere decir la lechuza. U deshace y R rehace. N empieza otra partida, P abre el menú, M silencia, Esc vuelve atrás y F11 pone la pantalla completa.
    .p4 = Mando: la cruceta o la palanca mueve, A juega y B vuelve atrás. Y pide una pista, X pregunta por qué no y el gatillo derecho enseña lo que quiere decir la lechuza. Los botones superiores deshacen y rehacen, y Start abre el menú.
