course_four_intro_title = Primeros pasos
course_four_intro_summary = Ganan cuatro en línea: en horizontal, en vertical o en diagonal.
course_four_intro_show-1 = Tus fichas son las rojas. Elige una columna, y tu ficha caerá hasta donde pueda.
course_four_intro_show-2 = ¡Pon cuatro fichas tuyas en línea, y ganas!
course_four_intro_play = Amarillo tiene tres apiladas. Suelta una ficha encima para frenarlo, ¡y luego busca tus cuatro!

course_four_block_title = ¡Bloquea!
course_four_block_summary = En cada turno, mira si Amarillo tiene tres y frénalo.
course_four_block_show-1 = Amarillo también quiere hacer cuatro. Si solo piensas en tus planes, pasa esto.
course_four_block_show-2 = Así que busca en cada turno los tríos de Amarillo, y tapa tú antes el hueco.
course_four_block_play = Bloquea a Amarillo cuando haga falta, y no pierdas de vista tus cuatro. ¡Puedes ganar!

course_four_centre_title = El centro
course_four_centre_summary = Las fichas cerca del centro forman parte de más líneas.
course_four_centre_show-1 = Una ficha en un lado solo puede formar parte de tres líneas de cuatro.
course_four_centre_show-2 = Una ficha en el centro puede estar en siete, y más arriba, en más todavía. ¡Juega cerca del centro!
course_four_centre_play = Toma la casilla que está en más líneas, y sigue hasta ganar.

course_four_above_title = Mira arriba
course_four_above_summary = Nunca le pongas a Amarillo un escalón hacia su hueco ganador.
course_four_above_show-1 = Amarillo tiene tres, pero su hueco está demasiado alto. ¡Una ficha justo debajo es el escalón que necesita!
course_four_above_show-2 = Así que, antes de soltar una ficha, mira la casilla de encima. Esta no le sirve a Amarillo.
course_four_above_play = No le pongas escalones a Amarillo, y tendrá que ponerte uno a ti. ¡Sigue y gana!

course_four_two-ways_title = Dos formas de ganar
course_four_two-ways_summary = Crea dos huecos ganadores a la vez: solo se puede bloquear uno.
course_four_two-ways_show-1 = Un solo trío es fácil de frenar. Amarillo lo bloquea, y ya está.
course_four_two-ways_show-2 = Pero este trío tiene un hueco en cada punta. Amarillo solo puede bloquear uno, ¡y tú tomas el otro!
course_four_two-ways_play = Crea dos formas de ganar con una sola ficha, y luego termina el trabajo.

course_four_traps_title = Descubre la trampa
course_four_traps_summary = Antes de cada jugada, piensa qué podría hacer Amarillo después.
course_four_traps_show-1 = Amarillo solo tiene dos seguidas, pero con espacio a ambos lados. ¡Si te distraes, tendrá dos formas de ganar!
course_four_traps_show-2 = Así que imagina cada jugada que puede hacer Amarillo, y arruina la trampa antes de que esté lista.
course_four_traps_play = Amarillo está a punto de tender una trampa. ¡Arruínala y podrás ganar!

course_four_idle_title = Tríos que valen
course_four_idle_summary = Crea huecos demasiado altos para bloquearlos, y nunca juegues debajo.
course_four_idle_show-1 = Da gusto alinear tres. Pero si Amarillo puede bloquear enseguida, adiós trío, y no ganaste nada.
course_four_idle_show-2 = Este trío tiene un hueco demasiado alto para bloquearlo. Dura, y Amarillo nunca debe jugar debajo.
course_four_idle_show-3 = Tampoco juegues tú debajo de tu hueco, o Amarillo podrá taparlo.
course_four_idle_play = Crea un hueco que dure, y no te metas debajo. ¡Sigue y gana!

course_four_stack_title = Apila tus huecos
course_four_stack_summary = Con dos huecos, uno sobre otro, no se pueden bloquear los dos.
course_four_stack_show-1 = Esta ficha crea dos huecos, uno sobre otro. ¡El bloqueo de Amarillo es tu escalón hacia el segundo!
course_four_stack_show-2 = Tres en horizontal y tres en diagonal parecen un 7. Esa figura apila dos huecos junto a su esquina.
course_four_stack_play = Apila dos huecos y luego llena esa columna hasta ganar.

course_four_forcing_title = Una cadena de tríos
course_four_forcing_summary = Amarillo tiene que bloquear cada trío, así que puedes planear muy lejos.
course_four_forcing_show-1 = Si alineas tres, ya sabes qué hará Amarillo: bloquear. ¡Aquí eso te ayuda a crear dos formas de ganar!
course_four_forcing_play = Obliga a Amarillo a bloquear con cada ficha, hasta que hagas cuatro.

course_four_zugzwang_title = Sin jugada segura
course_four_zugzwang_summary = Nadie puede saltarse un turno, así que toma la última jugada segura.
course_four_zugzwang_show-1 = Nadie puede saltarse un turno. ¡Toma la última jugada segura, y Amarillo tendrá que jugar bajo tu hueco!
course_four_zugzwang_play = Tienes un hueco ganador. Espera en otra columna hasta que a Amarillo se le acaben las jugadas seguras.

course_four_rows_title = Filas pares e impares
course_four_rows_summary = Si empiezas tú, busca huecos en las filas 3 y 5. Si no, en la 2, la 4 y la 6.
course_four_rows_show-1 = Cuenta desde abajo. Este hueco está en una fila par, y al llenarse el tablero, esas suelen ser de Amarillo.
course_four_rows_show-2 = Empezaste tú, así que crea un hueco en la fila 3 o 5. Luego juega siempre encima de Amarillo, ¡y será tuyo!
course_four_rows_play = Crea un hueco en una fila impar. Luego responde encima de cada ficha de Amarillo, hasta ganar.

course_four_count_title = Haz la cuenta
course_four_count_summary = Cuando queden pocas casillas, imagina cada jugada.
course_four_count_show-1 = Cerca del final, no adivines. Llena las casillas en tu cabeza: yo, Amarillo, yo, Amarillo. Por aquí, empate.
course_four_count_show-2 = Ahora cuenta el otro camino. ¡Esta vez la casilla que necesitas te toca a ti!
course_four_count_play = Quedan diez casillas. Tómate tu tiempo, cuenta cada camino hasta el final ¡y gana!

course_four_farewell = Esa fue mi última lección. ¡A ver si ahora le ganas al nivel Clásico!
course_four_answer = Prueba la columna marcada.

course_four_task_four = ¡Haz cuatro en línea! Puede ser en vertical, en horizontal o en diagonal.
course_four_nudge_four = Busca tres fichas rojas en una línea. La casilla vacía puede estar en una punta o en medio.
course_four_task_block = Amarillo está a punto de hacer cuatro. ¡Bloquéalo!
course_four_nudge_block = Busca tres fichas amarillas en una línea. Mira también las diagonales y los huecos de en medio.
course_four_task_most-lines = Encuentra la casilla que aún puede formar parte de más líneas de cuatro.
course_four_nudge_most-lines = Busca cerca del centro una casilla con pocas fichas amarillas alrededor.
course_four_task_above = Amarillo tiene un hueco al que aún no llega. Encuentra una jugada que no le ponga un escalón.
course_four_nudge_above = Imagina una ficha amarilla encima de la tuya. ¿Haría cuatro?
course_four_task_two-ways = Encuentra la ficha que te da dos formas de ganar a la vez.
course_four_nudge_two-ways = Busca un trío con las dos puntas libres, o una casilla donde se crucen dos parejas tuyas.
course_four_task_stop-trap = A Amarillo le falta una ficha para tener dos formas de ganar. ¡Arruina la trampa!
course_four_nudge_stop-trap = Imagina que le toca a Amarillo. ¿Qué ficha crearía dos huecos? Métete en su camino.
course_four_task_lasting = Haz un trío con el hueco tan alto que Amarillo no pueda bloquearlo.
course_four_nudge_lasting = Busca una línea que termine encima de una casilla vacía. Con las diagonales pasa mucho.
course_four_task_keep-gap = Tienes un hueco ganador en lo alto. Encuentra una jugada que no lo arruine.
course_four_nudge_keep-gap = Busca la casilla con la que harías cuatro, y no juegues en la que está justo debajo.
course_four_task_stack = Encuentra la ficha que te deja dos huecos, uno sobre otro.
course_four_nudge_stack = Busca dos líneas tuyas que terminen en la misma columna.
course_four_task_chain = Empieza una cadena de tríos que obligue a Amarillo a bloquear hasta que ganes.
course_four_nudge_chain = Imagina cada trío y añade el bloqueo de Amarillo. ¿Qué puedes hacer entonces?
course_four_task_no-safe-move = Encuentra la jugada que deja a Amarillo sin ninguna jugada segura.
course_four_nudge_no-safe-move = Busca tu hueco. ¿Dónde podría jugar aún Amarillo sin meterse debajo? Llega tú antes.
course_four_task_odd-gap = Crea un hueco ganador en una fila impar: la tercera o la quinta desde abajo.
course_four_nudge_odd-gap = Busca en la tercera y la quinta fila una casilla vacía en línea con dos fichas rojas.
course_four_task_count = Solo una jugada gana. ¡Cuenta cada una hasta el final!
course_four_nudge_count = Busca las casillas con las que harías cuatro. Luego imagina los turnos: ¿a quién le tocan?

course_four_right_four = ¡Sí! Con la columna { $move } haces cuatro en línea, y ganas.
course_four_wrong_four = La columna { $move } no completa una línea de cuatro, pero otra sí.
course_four_right_block = ¡Bloqueado! Amarillo necesitaba justo esa casilla de la columna { $move }.
course_four_wrong_block = Tras la columna { $move }, Amarillo juega en la { $reply } y hace cuatro.
course_four_right_above = ¡Sin peligro! Una ficha amarilla encima de la tuya en la columna { $move } no haría cuatro.
course_four_wrong_above = La columna { $move } pone un escalón: Amarillo cae encima de tu ficha y hace cuatro.
course_four_right_most-lines = ¡Sí! Esa ficha de la columna { $move } puede formar parte de { $count } líneas de cuatro.
course_four_wrong_most-lines =
    { $count ->
        [0] Esa ficha de la columna { $move } nunca podrá formar parte de una línea de cuatro.
        [one] Esa ficha de la columna { $move } solo puede formar parte de una línea. Otra casilla está en más.
       *[other] Esa ficha de la columna { $move } puede formar parte de { $count } líneas. Otra casilla está en más.
    }
course_four_right_two-ways = ¡Sí! La columna { $move } te da dos formas de ganar, y Amarillo solo puede bloquear una.
course_four_wrong_blocked = La columna { $move } hace un trío, pero Amarillo lo bloquea sin más en la { $reply }.
course_four_wrong_no-threat = Tras la columna { $move } no estás a punto de hacer cuatro, así que Amarillo no tiene nada que bloquear.
course_four_right_stop-trap = ¡Bien visto! Tras la columna { $move }, Amarillo no puede crear dos formas de ganar.
course_four_wrong_stop-trap = Tras la columna { $move }, Amarillo juega en la { $reply }, y no puedes bloquear sus dos huecos.
course_four_right_lasting = ¡Sí! Tu hueco de la columna { $column } está demasiado alto para bloquearlo, y Amarillo no debe meterse debajo.
course_four_wrong_no-gap = La columna { $move } no hace ningún trío nuevo, así que no te da otro hueco ganador.
course_four_right_keep-gap = ¡Bien! La columna { $move } deja tu hueco fuera del alcance de Amarillo.
course_four_wrong_keep-gap = Esa ficha de la columna { $move } queda justo debajo de tu propio hueco, así que Amarillo puede taparlo.
course_four_right_stack = ¡Apilados! Tienes dos huecos en la columna { $column }, y si te bloquean el de abajo, subes al de arriba.
course_four_wrong_stack = La columna { $move } hace un trío, pero tus huecos no quedan uno sobre otro.
course_four_right_chain = ¡Sí! Tras la columna { $move }, Amarillo tiene que bloquear cada vez, y ganas con { $count } fichas más.
course_four_wrong_chain = La columna { $move } hace un trío, pero si Amarillo bloquea en la { $reply }, ninguna cadena rápida gana.
course_four_right_no-safe-move = ¡Sí! Tras la columna { $move }, todas las jugadas que le quedan a Amarillo te dejan hacer cuatro.
course_four_wrong_no-safe-move = Tras la columna { $move }, Amarillo puede jugar sin peligro en la { $reply }.
course_four_right_odd-gap = ¡Sí! Tu hueco de la columna { $column } está en la fila { $row }, y las filas impares le convienen a quien empezó.
course_four_wrong_odd-gap = Ese hueco de la columna { $column } está en la fila { $row }. Las filas pares le convienen a Amarillo, que jugó segundo.
course_four_right_count = ¡Bien contado! Tras la columna { $move }, haces cuatro haga lo que haga Amarillo.
course_four_wrong_count = Tras la columna { $move }, Amarillo puede hacer cuatro hagas lo que hagas.
course_four_wrong_count-draw = Tras la columna { $move }, Amarillo puede frenar todas tus líneas, y la partida queda en empate.
