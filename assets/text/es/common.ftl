### Glossary. Owl: la lechuza. Computer: la máquina (neither ordenador nor computadora). They: tu rival.
### Disc: ficha. Flip: voltear. Square, cell, tile: casilla. Move: jugada. Game played: partida. Hint: pista.
### Corner: esquina. Edge: borde. Wedge: cuña. Quiet: tranquila. Area: zona. Rung: peldaño. Puzzle: reto.
### Winning gap: hueco ganador. A three: trío. Exit: salida. Sink: hundir. Hole: agujero. Wall: muro.
### Sides are names, with no article. Say "tú", and "tomar", never "coger".

flip_title = Voltea Fichas
four_title = Cuatro en Línea
isolate_title = Aislados
flip_first = Negro
flip_second = Blanco
four_first = Rojo
four_second = Amarillo
isolate_first = Gorrito
isolate_second = Copete

refusal_game-over = { $move } llega cuando la partida ya terminó
refusal_other-game = { $move } es de otro juego

error_move = la jugada { $number } ({ $move })
error_that-move = esa jugada
error_game-over = la partida terminó, así que no hay nada que jugar
error_not-over = la partida no ha terminado, así que nada la ha decidido aún
error_no-last-move = la partida no tiene jugadas por las que preguntar
error_game = no hay ningún juego llamado «{ $name }»; los juegos son { $known }
error_level = { $game } no tiene ningún nivel llamado «{ $name }»; sus niveles son { $known }
error_stopped = se detuvo la búsqueda

owl_only-move_hint = Aquí solo tienes una jugada: { $move }.
owl_only-move_comment = La máquina solo tenía una jugada: { $move }.
    .v2 = La máquina no tuvo más remedio que jugar { $move }.
owl_solved-win_hint = Revisé todas las respuestas: con { $move } puedes ganar, haga lo que haga tu rival.
    .v2 = Juega { $move }, sigue jugando bien y nada te impedirá ganar.
owl_solved-win_comment = Con { $move }, la máquina tiene la victoria segura, si no falla.
    .v2 = La máquina eligió { $move } y va camino de ganar. ¡Que le cueste!
owl_solved-draw_hint = Revisé todas las respuestas: con { $move } empatas, si nadie falla.
owl_solved-draw_comment = La máquina jugó { $move }. Si nadie falla, será un empate.
    .v2 = Con { $move }, la máquina puede asegurarse el empate, y tú también.
owl_solved-loss_hint = Tu rival gana si no falla, pero { $move } es tu mejor intento.
    .v2 = Tu rival tiene una forma de ganar, pero no te rindas: prueba { $move }.
owl_solved-loss_comment = La máquina probó { $move }, pero tienes una forma segura de ganar. ¿La encontrarás?
    .v2 = La máquina resiste con { $move }, pero si juegas con cuidado, ganas tú.
owl_lookahead_hint = Pensé en lo que viene y, de las jugadas que probé, { $move } es la que más te conviene.
    .v2 = Aquí no hay truco fácil, pero, pensando en lo que viene, me gusta { $move }.
owl_lookahead_comment = La máquina pensó en lo que viene y prefirió { $move }.
    .v2 = La máquina estudió sus jugadas y eligió { $move }.
owl_casual_comment = La máquina eligió { $move } sin pensarlo mucho.
    .v2 = La máquina jugó { $move } porque sí.
    .v3 = La máquina no tenía ningún plan al elegir { $move }.
owl_all-equal_hint = Aquí todas tus jugadas son casi igual de buenas, así que { $move } sirve.
owl_all-equal_lost = Está difícil y ninguna jugada es mucho mejor que otra, así que prueba { $move }.
owl_only-move_nudge = Aquí solo tienes una jugada. ¿La encuentras?
owl_all-equal_nudge = Esta vez todas tus jugadas son parecidas: elige la que más te guste.
owl_solved-win_nudge = Desde aquí puedes ganar. Imagina cada jugada y busca la respuesta de tu rival.
owl_solved-draw_nudge = Aún puedes empatar. Imagina cada jugada y busca la respuesta de tu rival.
owl_solved-loss_nudge = Está difícil. Busca la jugada que le dé más trabajo a { $other }.
owl_lookahead_nudge = Antes de elegir, piensa qué haría { $other } después de cada jugada tuya.

owl_as-good_wins-now = ¡Sí, con { $move } se gana la partida!
owl_as-good_same = ¡Sí, yo también elijo { $move }!
owl_as-good_level = Jugar { $move } no tiene nada de malo: es casi tan bueno como mi idea.
    .v2 = Sí, { $move } también es una buena jugada.
owl_as-good_win = Sí, { $move } también sirve: jugando con cuidado, gana.
owl_as-good_slower = Con { $move } aún puedes ganar, aunque con { $better } es más fácil.
owl_as-good_lost = { $other } puede ganar juegues lo que juegues, y { $move } es tan buen intento como cualquiera.
owl_as-good_lost-sooner = { $other } puede ganar juegues lo que juegues, pero con { $better } resistes más.

owl_harm_solved-loss_warning = Si juegas { $move }, { $other } tiene una forma segura de ganar, aunque cuesta verla.
owl_harm_solved-loss_review = Con { $move }, { $side } le dio a { $other } una forma oculta de ganar; era mejor { $better }.
owl_harm_solved-loss_fault = Con { $move }, { $side } le dio a { $other } una forma oculta de ganar.

owl_harm_solved-draw_warning = Si juegas { $move }, { $other } puede lograr el empate, y tienes una jugada mejor.
owl_harm_solved-draw_review = Con { $move }, { $side } dejó que { $other } se escapara con un empate; era mejor { $better }.
owl_harm_solved-draw_fault = Con { $move }, { $side } dejó que { $other } se escapara con un empate.

owl_harm_kept-win_warning = Con { $move } aún puedes ganar, pero { $better } es mucho más fuerte.
owl_harm_kept-win_review = { $side } aún podía ganar con { $move }, pero { $better } era más fuerte.
owl_harm_kept-win_fault = { $side } aún podía ganar con { $move }, pero tenía una jugada más fuerte.

owl_harm_kept-loss_warning = Con { $move } se lo pones más fácil a { $other }; con { $better } resistes más.
owl_harm_kept-loss_review = Con { $move }, { $side } se lo puso más fácil a { $other }; con { $better } resistía más.
owl_harm_kept-loss_fault = Con { $move }, { $side } le puso más fácil la victoria a { $other }.

owl_harm_lookahead_warning = Si pienso en lo que viene, te va peor con { $move } que con { $better }.
owl_harm_lookahead_review = Pensando en lo que venía, a { $side } le iba peor con { $move } que con { $better }.
owl_harm_lookahead_fault = Pensando en lo que venía, { $side } tenía algo mejor que { $move }.

owl_decided_won = Es difícil señalar una sola cosa. El repaso puede mostrarte dónde tomaste ventaja.
owl_decided_lost = Es difícil señalar una sola cosa. El repaso puede mostrarte dónde tomó ventaja { $winner }.
owl_decided_named = Es difícil señalar una sola cosa. El repaso puede mostrar dónde tomó ventaja { $winner }.
owl_decided_draw = Nadie terminó por delante. El repaso puede mostrar si alguien tuvo la ocasión.
