four_column = la columna { $column }
four_refusal_full = { $move } cae en una columna llena
four_refusal_zero = { $move } no es una columna del 1 al 7; si estas columnas se cuentan desde 0, suma 1 a cada una
four_refusal_not-a-column = { $move } no es una columna del 1 al 7

four_wins-now_nudge = ¡Puedes ganar ahora mismo! Busca tres fichas tuyas en línea.
four_wins-now_hint = ¡Suelta tu ficha en { $move } y tendrás cuatro en línea!
four_wins-now_comment = La máquina hizo cuatro en línea en { $move }.

four_blocks_nudge = Cuidado: { $other } está a punto de hacer cuatro. ¿Ves dónde?
four_blocks_hint = Tu rival está a punto de hacer cuatro en { $move }. ¡Llega tú antes!
four_blocks_lost = Tu rival gana si no falla, pero bloquea sus cuatro en { $move } y sigue jugando.
four_blocks_comment = Podías hacer cuatro en { $move }, así que la máquina te bloqueó.
    .v2 = La máquina vio tus tres fichas y bloqueó { $move }.
four_blocks_review = { $side } bloqueó { $move }, donde { $other } podía hacer cuatro.

four_double-threat_nudge = Hay una jugada que te da dos formas de hacer cuatro a la vez. ¿La encuentras?
four_double-threat_hint = ¡Con { $move } puedes ganar en dos lugares, y tu rival solo puede bloquear uno!
four_double-threat_comment = Con { $move }, la máquina puede ganar en dos lugares, y tú solo puedes bloquear uno.
four_double-threat_review = Con { $move }, { $side } tenía dos formas de hacer cuatro: demasiadas para bloquearlas.

four_seven_nudge = ¿Puedes dibujar un siete con tus fichas, con una línea horizontal y otra diagonal?
four_seven_hint = Juega en { $move } y forma un 7, con dos huecos ganadores en la columna { $column }, uno sobre otro.
four_seven_lost = Tu rival gana si no falla, pero { $move } forma un 7, con dos huecos ganadores en la columna { $column }.
four_seven_comment = Con { $move }, la máquina forma un 7, con dos huecos ganadores en la columna { $column }, uno sobre otro.
four_seven_review = Con { $move }, { $side } formó un 7, con dos huecos ganadores en la columna { $column }.

four_stacked-threats_nudge = ¿Puedes conseguir dos huecos ganadores en una columna, uno sobre otro?
four_stacked-threats_hint = Jugar en { $move } te da dos huecos ganadores en la columna { $column }, uno sobre otro.
four_stacked-threats_lost = Tu rival gana si no falla, pero con { $move } apilas dos huecos ganadores en la columna { $column }.
four_stacked-threats_comment = Con { $move }, la máquina tiene dos huecos ganadores en la columna { $column }, uno sobre otro.
four_stacked-threats_review = Con { $move }, { $side } tenía un hueco ganador justo encima de otro en la columna { $column }.

four_forcing-sequence_nudge = Haz un trío que { $other } tenga que bloquear, y mira qué puedes hacer después.
four_forcing-sequence_hint = ¡Empieza en { $move }, obliga a tu rival a bloquear sin parar y ganas en { $moves } jugadas!
four_forcing-sequence_comment = Con { $move }, la máquina puede obligarte a bloquear sin parar hasta hacer cuatro.
four_forcing-sequence_review = Con { $move }, { $side } podía obligar a { $other } a bloquear sin parar y ganar en { $moves } jugadas.

four_forcing-trap_hint = ¡Juega en { $move }: tu rival tendrá que bloquear, y harás cuatro justo encima de su ficha!
four_forcing-trap_comment = Tras { $move } tienes que bloquear, y luego la máquina puede hacer cuatro encima de tu ficha.

four_forces-win_nudge = Puedes ganar en pocas jugadas. Busca una que ponga en marcha dos planes a la vez.
four_forces-win_hint = Juega en { $move } y, haga lo que haga tu rival, podrás hacer cuatro en { $moves } jugadas.
four_forces-win_comment = Con { $move }, la máquina tiene más líneas de las que puedes frenar, si no falla.
four_forces-win_review = Con { $move }, { $side } podía ganar en { $moves } jugadas: { $other } no podía frenar todas las líneas.

four_zugzwang_nudge = A { $other } se le acaban las jugadas seguras. ¿Y si solo esperas?
four_zugzwang_hint = Espera con { $move }: tu rival se quedará sin jugadas seguras y jugará bajo tu hueco ganador.
four_zugzwang_comment = La máquina espera con { $move }, porque se te acaban las jugadas seguras.
four_zugzwang_review = { $side } esperó con { $move }, y a { $other } se le acababan las jugadas seguras.

four_follow-up_nudge = ¿Y si jugaras siempre encima de { $other }? Busca la jugada con la que ese plan funciona.
four_follow-up_hint = Juega en { $move } y luego suelta siempre tu ficha encima de la suya: ¡así harás cuatro!
four_follow-up_comment = Tras { $move }, la máquina puede ganar con solo jugar encima de cada ficha tuya.
four_follow-up_review = Tras { $move }, { $side } podía impedir que { $other } hiciera cuatro con solo jugar siempre encima.

four_follow-up-draw_hint = Juega en { $move } y luego suelta siempre tu ficha encima de la suya: nunca podrá hacer cuatro.
four_follow-up-draw_comment = Tras { $move }, la máquina puede frenar todas tus líneas con solo jugar encima de tus fichas.

four_odd-threat_nudge = Empezaste tú, así que te convienen los huecos ganadores en las filas 3 y 5. ¿Puedes crear uno?
four_odd-threat_hint = { CAPITAL($move) } te da un hueco ganador en la fila { $row } de la columna { $column }. Empezaste tú: te convienen las impares.
four_odd-threat_lost = Tu rival gana si no falla, pero { $move } crea un hueco ganador en la columna { $column }, en buena fila.
four_odd-threat_comment = Con { $move }, la máquina crea un hueco ganador en la columna { $column }, fila { $row }. Le convienen las impares.
four_odd-threat_review = Con { $move }, { $side } creó un hueco ganador en la columna { $column }, fila { $row }. Le convenían las impares.

four_even-threat_nudge = Empezó tu rival, así que te convienen los huecos ganadores en las filas pares. ¿Puedes crear uno?
four_even-threat_hint = { CAPITAL($move) } te da un hueco ganador en la fila { $row } de la columna { $column }. No empezaste tú: te convienen las pares.
four_even-threat_lost = Tu rival gana si no falla, pero { $move } crea un hueco ganador en la columna { $column }, en buena fila.
four_even-threat_comment = Con { $move }, la máquina crea un hueco ganador en la columna { $column }, fila { $row }. Le convienen las pares.
four_even-threat_review = Con { $move }, { $side } creó un hueco ganador en la columna { $column }, fila { $row }. Le convenían las pares.

four_waiting-threat_nudge = Alinea tres de modo que el hueco quede tan alto que { $other } no pueda bloquearlo.
four_waiting-threat_hint = { CAPITAL($move) } te da un hueco ganador arriba, en la columna { $column }: si tu rival juega justo debajo, ganas.
four_waiting-threat_lost = Tu rival gana si no falla, pero { $move } te da un hueco ganador arriba, en la columna { $column }.
four_waiting-threat_comment = Con { $move }, la máquina alineó tres y tiene un hueco ganador arriba, en la columna { $column }.
four_waiting-threat_review = Con { $move }, { $side } creó en la columna { $column } un hueco ganador demasiado alto para bloquearlo.

four_undercuts_nudge = { $other } tiene un hueco ganador. ¿Puedes conseguir uno tuyo justo debajo?
four_undercuts_hint = { CAPITAL($move) } te da un hueco ganador en la columna { $column }, justo debajo del suyo: el tuyo llega antes.
four_undercuts_lost = Tu rival gana si no falla, pero { $move } te da un hueco ganador bajo el suyo en la columna { $column }.
four_undercuts_comment = Con { $move }, la máquina tiene un hueco ganador justo debajo del tuyo en la columna { $column }.
four_undercuts_review = Con { $move }, { $side } logró un hueco ganador justo debajo del de { $other } en la columna { $column }.

four_gains-time_nudge = Obliga a { $other } a bloquear, y usa tu siguiente jugada para crear un hueco ganador.
four_gains-time_hint = Juega en { $move }: tu rival tendrá que bloquear, y luego la columna { $then } te dará un hueco ganador.
four_gains-time_lost = Tu rival gana si no falla, pero { $move } le obliga a bloquear, y luego la { $then } crea un hueco ganador.
four_gains-time_review = Con { $move }, { $side } obligó a { $other } a bloquear, y luego podía crear un hueco ganador con la { $then }.

four_readies-threat_nudge = Piensa dos jugadas más allá: ¿dónde podrías alinear tres, con el hueco en una fila que te convenga?
four_readies-threat_hint = Juega en { $move }: otra ficha en la columna { $column } te daría un hueco ganador en una fila que te conviene.
four_readies-threat_lost = Tu rival gana si no falla, pero tras { $move }, una ficha en la { $column } te daría un hueco ganador.
four_readies-threat_comment = Tras { $move }, a la máquina le falta una ficha, en la columna { $column }, para tener un hueco ganador.
four_readies-threat_review = Tras { $move }, a { $side } le faltaba una ficha, en la columna { $column }, para tener un buen hueco ganador.

four_threat_nudge = ¿Puedes alinear tres fichas, con espacio para la cuarta?
four_threat_hint = Con { $move } alineas tres, y un hueco ganador te espera arriba, en la columna { $column }.
four_threat_lost = Tu rival gana si no falla, pero { $move } te da un hueco ganador arriba, en la columna { $column }.
four_threat_comment = Con { $move }, la máquina alineó tres y tiene un hueco ganador arriba, en la columna { $column }.
four_threat_review = Con { $move }, { $side } alineó tres, con un hueco ganador en la columna { $column }.

four_threat-now_hint = Con { $move } alineas tres, así que tu rival tiene que bloquearte en la columna { $column }.
four_threat-now_lost = Tu rival gana si no falla, pero con { $move } antes tendrá que bloquearte en la columna { $column }.
four_threat-now_comment = Cuidado: tras { $move }, la máquina está a punto de hacer cuatro en la columna { $column }.

four_threat-then-trap_hint = ¡Juega en { $move }: tu rival tendrá que bloquear, y luego la { $then } te da dos formas de hacer cuatro!
four_threat-then-trap_comment = Tras { $move } tienes que bloquear, y luego la máquina puede tender una trampa en la columna { $then }.

four_avoids-giveaway_nudge = Cuidado: hay una columna donde { $other } ganaría justo encima de tu ficha.
four_avoids-giveaway_hint = Juega en { $move } y evita la columna { $instead }: ahí tu rival ganaría justo encima de tu ficha.
four_avoids-giveaway_comment = La máquina eligió { $move }, porque en la columna { $instead } habrías ganado encima de su ficha.
four_avoids-giveaway_review = { $side } jugó en { $move } y no en la { $instead }, donde { $other } habría ganado encima.

four_only-safe-move_nudge = Todas tus jugadas menos una dejan que { $other } gane encima. Busca la segura.
four_only-safe-move_hint = Solo { $move } es segura: en cualquier otra, tu rival hace cuatro justo encima de tu ficha.
four_only-safe-move_lost = Tu rival gana si no falla, pero { $move } es la única jugada que no le deja ganar enseguida.
four_only-safe-move_comment = La máquina eligió { $move }, porque en cualquier otra habrías ganado encima de su ficha.
four_only-safe-move_review = { $side } encontró { $move }, la única jugada que no dejaba a { $other } ganar encima.

four_stops-trap_nudge = A { $other } le falta una jugada para tener dos formas de hacer cuatro. ¿Puedes estorbarle?
four_stops-trap_hint = Tu rival estaba a una jugada de una trampa imposible de bloquear, y { $move } la frena por ahora.
four_stops-trap_lost = Tu rival gana si no falla, pero { $move } frena la trampa que tenía lista.
four_stops-trap_comment = Te faltaba una jugada para tender una trampa, y la máquina la frena por ahora con { $move }.
four_stops-trap_review = { $other } tenía lista una trampa, y { $side } la frenó con { $move }.

four_avoids-trap_nudge = Cuidado: una de tus jugadas deja que { $other } consiga dos formas de hacer cuatro.
four_avoids-trap_hint = Juega en { $move } y no en la { $instead }, que dejaría a tu rival conseguir dos formas de hacer cuatro.
four_avoids-trap_comment = La máquina eligió { $move }, porque con la { $instead } te habría dejado tender una trampa.
four_avoids-trap_review = { $side } jugó en { $move }, porque con la { $instead } dejaba a { $other } tender una trampa.

four_avoids-attack_nudge = Cuidado: una de tus jugadas deja que { $other } empiece un ataque que no puedes frenar.
four_avoids-attack_hint = Juega en { $move } y no en la { $instead }, que deja a tu rival empezar un ataque que no puedes frenar.
four_avoids-attack_review = { $side } jugó en { $move }, porque la { $instead } le daba a { $other } una forma segura de hacer cuatro.

four_stops-attack_nudge = { $other } tiene listo un ataque que ganaría en pocas jugadas. ¿Puedes estorbarle?
four_stops-attack_hint = Tu rival tenía una forma segura de hacer cuatro en pocas jugadas, y { $move } le estorba.
four_stops-attack_lost = Tu rival gana si no falla, pero { $move } contiene el ataque que tenía listo.
four_stops-attack_comment = Tenías listo un ataque, y la máquina se interpuso con { $move }.
four_stops-attack_review = { $other } tenía una forma segura de hacer cuatro, y { $side } se interpuso con { $move }.

four_readies-trap_nudge = ¿Puedes quedar a una jugada de tener dos formas de hacer cuatro?
four_readies-trap_hint = Juega en { $move } y, si tu rival no lo impide, la columna { $column } te dará dos formas de hacer cuatro.
four_readies-trap_lost = Tu rival gana si no falla, pero { $move } prepara una trampa en la columna { $column }, y quizá no la vea.
four_readies-trap_comment = Cuidado: tras { $move }, la máquina tiene lista una trampa en la columna { $column }.
four_readies-trap_review = Con { $move }, { $side } preparó una trampa en la columna { $column }.

four_keeps-threat_nudge = Tienes un hueco ganador esperando. Busca una jugada que no deje a { $other } taparlo.
four_keeps-threat_hint = Juega en { $move } y no toques la columna { $instead }, o tu rival podría tapar ahí tu hueco ganador.
four_keeps-threat_review = { $side } jugó en { $move } y conservó un hueco ganador en la columna { $instead }.

four_takes-spot_nudge = ¿Dónde podría { $other } alinear tres ahora? Llega tú antes.
four_takes-spot_hint = Toma { $move } antes que tu rival, porque su ficha ahí crearía un hueco ganador.
four_takes-spot_lost = Tu rival gana si no falla, pero con { $move } le quitas un lugar donde crearía un hueco ganador.
four_takes-spot_comment = La máquina tomó { $move }, donde podías haber creado un hueco ganador.
four_takes-spot_review = { $side } tomó { $move }, donde { $other } podía crear un hueco ganador.

four_stops-threat_nudge = { $other } está a una jugada de un hueco ganador demasiado alto para bloquearlo. ¿Puedes arruinar su plan?
four_stops-threat_hint = Tu rival iba a crear un hueco ganador jugando en la columna { $column }, y { $move } le arruina el plan.
four_stops-threat_lost = Tu rival gana si no falla, pero { $move } arruina su plan de crear un hueco ganador jugando en la { $column }.
four_stops-threat_comment = Podías crear un hueco ganador con la columna { $column }, y la máquina te arruina el plan con { $move }.
four_stops-threat_review = Con { $move }, { $side } arruinó el plan de { $other } de crear un hueco ganador con la columna { $column }.

four_avoids-threat_nudge = Cuidado: algunas jugadas ayudan a { $other } a alinear tres. Busca una que no lo haga.
four_avoids-threat_hint = Juega en { $move }, porque la { $instead } dejaría a tu rival crear un hueco ganador en una fila que le conviene.
four_avoids-threat_review = { $side } jugó en { $move }, porque con la { $instead } dejaba a { $other } crear un hueco ganador.

four_most-lines_nudge = Busca el lugar donde te quedan abiertas más líneas de cuatro.
four_most-lines_hint = Juega en { $move }: ahí tu ficha puede formar parte de { $lines } líneas de cuatro, más que en ninguna otra.
four_most-lines_lost = Tu rival gana si no falla, pero { $move } es la que te da más espacio, con { $lines } líneas abiertas.
four_most-lines_comment = La máquina eligió { $move }, donde le quedan abiertas más líneas de cuatro.
    .v2 = La máquina jugó en { $move }, la que le ofrece más líneas de cuatro.
four_most-lines_review = { $side } eligió { $move }, con { $lines } líneas de cuatro abiertas: ninguna jugada tenía más.

four_centre_nudge = ¿Por qué columna pasan más líneas de cuatro?
four_centre_hint = Toma { $move }: por el centro pasan más líneas de cuatro que por ninguna otra columna.
four_centre_lost = Tu rival gana si no falla, pero prueba { $move }: por el centro pasan más líneas de cuatro.
four_centre_comment = La máquina tomó { $move }, donde se cruzan más líneas de cuatro.
    .v2 = A la máquina le gusta { $move }, porque por el centro pasan más líneas.
four_centre_review = { $side } jugó en { $move }, el centro, donde se cruzan más líneas de cuatro.

four_spoils-line_nudge = { $other } tiene dos fichas en una línea. ¿Puedes estorbarle?
four_spoils-line_hint = Con { $move } cortas una línea donde tu rival ya tiene dos fichas.
four_spoils-line_lost = Tu rival gana si no falla, pero { $move } corta una línea donde tiene dos fichas.
four_spoils-line_comment = Con { $move }, la máquina corta una línea donde tenías dos fichas.
four_spoils-line_review = Con { $move }, { $side } cortó una línea donde { $other } tenía dos fichas.

four_builds-line_nudge = Busca una línea donde tengas una ficha y espacio para tres más.
four_builds-line_hint = Con { $move } tienes dos fichas en una línea, con espacio para llegar a cuatro.
four_builds-line_lost = Tu rival gana si no falla, pero { $move } te da dos en línea, con espacio para cuatro.
four_builds-line_comment = Con { $move }, la máquina tiene dos fichas en una línea, con espacio para cuatro.
four_builds-line_review = Con { $move }, { $side } tenía dos fichas en una línea abierta.

four_harm_missed-block_warning = Si juegas en { $move }, { $other } hace cuatro en la columna { $column }, porque no la has bloqueado.
four_harm_missed-block_review = Con { $move }, { $side } dejó que { $other } pudiera hacer cuatro; { $better } lo habría bloqueado.
four_harm_missed-block_fault = { $side } jugó en { $move } y dejó que { $other } pudiera hacer cuatro.

four_harm_giveaway_warning = Una ficha en { $move } es un escalón para { $other }, que hace cuatro justo encima.
four_harm_giveaway_review = Con { $move }, { $side } dejó a { $other } hacer cuatro justo encima; era mejor { $better }.
four_harm_giveaway_fault = Con { $move }, { $side } dejó a { $other } hacer cuatro justo encima.

four_harm_allows-trap_warning = Tras { $move }, { $other } juega en la columna { $column } y tiene dos formas de hacer cuatro: no podrás con las dos.
four_harm_allows-trap_review = Con { $move }, { $side } le dio a { $other } dos formas de ganar jugando en la { $column }; era mejor { $better }.
four_harm_allows-trap_fault = Con { $move }, { $side } dejó que { $other } consiguiera dos formas de hacer cuatro.

four_harm_allows-forcing_warning = Tras { $move }, { $other } juega en { $reply }, te obliga a bloquear sin parar y gana en { $moves } jugadas.
four_harm_allows-forcing_review = Tras { $move }, { $other } podía ganar en { $moves } jugadas haciendo bloquear a { $side }; mejor { $better }.
four_harm_allows-forcing_fault = Tras { $move }, { $other } podía obligar a { $side } a bloquear sin parar y ganar en { $moves } jugadas.

four_harm_allows-zugzwang_warning = Tras { $move }, { $other } solo espera a que se te acaben las jugadas seguras, y luego hace cuatro.
four_harm_allows-zugzwang_review = Tras { $move }, { $side } se quedaba sin jugadas seguras antes que { $other }; era mejor { $better }.
four_harm_allows-zugzwang_fault = Tras { $move }, { $side } se quedaba sin jugadas seguras antes que { $other }.

four_harm_allows-attack_warning = Tras { $move }, { $other } juega en { $reply } y gana en { $moves } jugadas: no puedes frenar todas sus líneas.
four_harm_allows-attack_review = Tras { $move }, { $side } no podía evitar que { $other } ganara en { $moves } jugadas; era mejor { $better }.
four_harm_allows-attack_fault = Tras { $move }, { $side } no podía evitar que { $other } ganara en { $moves } jugadas.

four_harm_wastes-threat_warning = Una ficha en { $move } cae justo debajo de tu propio hueco ganador, y { $other } puede taparlo.
four_harm_wastes-threat_review = Con { $move }, { $side } dejó que { $other } le tapara su hueco ganador; era mejor { $better }.
four_harm_wastes-threat_fault = Con { $move }, { $side } dejó que { $other } le tapara su hueco ganador.

four_harm_wastes-threat-later_warning = Tras { $move }, { $other } juega en { $reply } y pronto logra tapar tu hueco ganador de la columna { $column }.
four_harm_wastes-threat-later_review = Tras { $move }, { $other } podía tapar pronto el hueco ganador de { $side } en la { $column }; mejor { $better }.
four_harm_wastes-threat-later_fault = Tras { $move }, { $other } podía tapar pronto el hueco ganador de { $side }.

four_harm_allows-stack_warning = Tras { $move }, { $other } juega en { $reply } y tiene dos huecos ganadores en la { $column }, uno sobre otro.
four_harm_allows-stack_review = Con { $move }, { $side } dejó a { $other } apilar dos huecos ganadores en la { $column }; era mejor { $better }.
four_harm_allows-stack_fault = Con { $move }, { $side } dejó a { $other } apilar dos huecos ganadores en una columna.

four_harm_allows-stack-later_warning = Tras { $move }, { $other } juega en { $reply } y luego puede apilar dos huecos ganadores en la columna { $column }.
four_harm_allows-stack-later_review = Tras { $move }, { $other } podía llegar a apilar dos huecos ganadores en la { $column }; era mejor { $better }.
four_harm_allows-stack-later_fault = Tras { $move }, { $other } podía llegar a apilar dos huecos ganadores.

four_harm_allows-threat_warning = Tras { $move }, { $other } juega en { $reply } y tiene en la { $column } un hueco ganador muy alto para bloquearlo.
four_harm_allows-threat_review = Con { $move }, { $side } dejó a { $other } crear un hueco ganador en lo alto de la { $column }; mejor { $better }.
four_harm_allows-threat_fault = Con { $move }, { $side } dejó a { $other } crear un hueco ganador demasiado alto para bloquearlo.

four_harm_allows-threat-later_warning = Tras { $move }, { $other } juega en { $reply } y luego puede crear un hueco ganador en lo alto de la { $column }.
four_harm_allows-threat-later_review = Tras { $move }, { $other } podía llegar a crear un hueco ganador arriba, en la { $column }; era mejor { $better }.
four_harm_allows-threat-later_fault = Tras { $move }, { $other } podía llegar a crear un hueco ganador demasiado alto para bloquearlo.

four_harm_allows-follow-up_warning = Tras { $move }, { $other } juega en { $reply } y puede acabar ganando con solo jugar encima de tus fichas.
four_harm_allows-follow-up_review = Tras { $move }, { $other } podía acabar ganando si jugaba encima de cada ficha; era mejor { $better }.
four_harm_allows-follow-up_fault = Tras { $move }, { $other } podía acabar ganando si jugaba encima de cada ficha.

four_harm_allows-follow-up-draw_warning = Tras { $move }, { $other } juega en { $reply } y puede frenar todas tus líneas jugando siempre encima.
four_harm_allows-follow-up-draw_review = Tras { $move }, { $other } podía empatar jugando encima de cada ficha; era mejor { $better }.
four_harm_allows-follow-up-draw_fault = Tras { $move }, { $other } podía empatar jugando encima de cada ficha.

four_harm_idle-three_warning = Tu trío con { $move } parece bueno, pero { $other } lo bloquea en la columna { $column }, y adiós trío.
four_harm_idle-three_review = Con { $move }, { $side } hizo un trío que { $other } podía bloquear sin más; era mejor { $better }.
four_harm_idle-three_fault = Con { $move }, { $side } hizo un trío que { $other } podía bloquear sin más.

four_harm_step-up_warning = Una ficha en { $move } es un escalón para { $other }, que juega encima y alinea tres.
four_harm_step-up_review = Con { $move }, { $side } le puso a { $other } un escalón para alinear tres; era mejor { $better }.
four_harm_step-up_fault = Con { $move }, { $side } le puso a { $other } un escalón para alinear tres.

four_harm_missed-win_warning = Con { $move } dejas escapar la victoria: ¡{ $better } hace cuatro ahora mismo!
four_harm_missed-win_review = { $side } jugó en { $move }, pero en { $better } habría hecho cuatro al instante.
four_harm_missed-win_fault = { $side } jugó en { $move }, pero podía haber ganado al instante.

four_harm_missed-trap_warning = Con { $move } dejas escapar una trampa: { $better } te da dos formas de hacer cuatro.
four_harm_missed-trap_review = { $side } jugó en { $move } y no vio { $better }, que daba dos formas de hacer cuatro.
four_harm_missed-trap_fault = { $side } jugó en { $move } y no vio una jugada con dos formas de hacer cuatro.

four_harm_missed-attack_warning = Con { $move } dejas escapar un ataque: si empiezas en { $better }, puedes hacer cuatro en { $moves } jugadas.
four_harm_missed-attack_review = { $side } jugó en { $move } y no vio una victoria segura en { $moves } jugadas, empezando en { $better }.
four_harm_missed-attack_fault = { $side } jugó en { $move } y no vio una forma segura de hacer cuatro en { $moves } jugadas.

four_harm_missed-stack_warning = Con { $move } pierdes una ocasión: con { $better } apilas dos huecos ganadores en la columna { $column }.
four_harm_missed-stack_review = { $side } jugó en { $move }, pero con { $better } habría apilado dos huecos ganadores en la columna { $column }.
four_harm_missed-stack_fault = { $side } jugó en { $move } y perdió la ocasión de apilar dos huecos ganadores.

four_harm_missed-threat_warning = Con { $move } pierdes una ocasión: { $better } te da un hueco ganador arriba, en la columna { $column }.
four_harm_missed-threat_review = { $side } jugó en { $move }, pero con { $better } habría creado un hueco ganador arriba, en la { $column }.
four_harm_missed-threat_fault = { $side } jugó en { $move } y no vio cómo crear un hueco ganador demasiado alto para bloquearlo.

four_harm_missed-follow-up_warning = Con { $move } te pierdes un plan: tras { $better } ganas con solo jugar encima de { $other }.
four_harm_missed-follow-up_review = { $side } jugó en { $move }, pero tras { $better } podía ganar jugando siempre encima de { $other }.
four_harm_missed-follow-up_fault = { $side } jugó en { $move } y no vio cómo ganar jugando siempre encima de { $other }.

four_harm_missed-centre_warning = Con { $move } le dejas el centro a { $other }, y por { $better } pasan más líneas de cuatro.
four_harm_missed-centre_review = { $side } jugó en { $move }, pero con { $better } tomaba el centro, donde se cruzan más líneas.
four_harm_missed-centre_fault = { $side } jugó en { $move }, pero por otra columna pasaban más líneas de cuatro.

four_harm_missed-spoil_warning = Con { $move } dejas crecer la línea de dos de { $other }, y { $better } la cortaría.
four_harm_missed-spoil_review = Con { $move }, { $side } dejó crecer la línea de dos de { $other }; { $better } la habría cortado.
four_harm_missed-spoil_fault = { $side } jugó en { $move } y dejó crecer la línea de dos de { $other }.

four_harm_fewer-lines_warning =
    { $lines ->
        [one] En { $move }, tu ficha está en { $lines } línea de cuatro abierta, pero en { $better } estaría en { $against }.
       *[other] En { $move }, tu ficha está en { $lines } líneas de cuatro abiertas, pero en { $better } estaría en { $against }.
    }
four_harm_fewer-lines_review =
    { $lines ->
        [one] { $side } jugó en { $move }, con { $lines } línea de cuatro abierta; { $better } tenía { $against }.
       *[other] { $side } jugó en { $move }, con { $lines } líneas de cuatro abiertas; { $better } tenía { $against }.
    }
four_harm_fewer-lines_fault = { $side } jugó en { $move }, donde había menos líneas de cuatro abiertas que en otro lugar.

four_decided_missed-win_won = ¡Por poco! { $loser } pudo hacer cuatro en la columna { $column } justo antes que tú.
four_decided_missed-win_lost = ¡Podías hacer cuatro en la columna { $column }! En cada turno, mira primero si puedes ganar tú.
four_decided_missed-win_named = { $loser } podía hacer cuatro en la columna { $column }, y no lo vio justo antes de que ganara { $winner }.
four_decided_double-threat_won = Tenías dos formas de hacer cuatro a la vez, y { $loser } solo podía bloquear una.
four_decided_double-threat_lost = { $winner } tenía dos formas de hacer cuatro a la vez. La próxima, busca esa trampa una jugada antes.
four_decided_double-threat_named = { $winner } tenía dos formas de hacer cuatro a la vez, y { $loser } solo podía bloquear una.
four_decided_stacked-threats_won = Tenías dos huecos ganadores en la columna { $column }: al bloquear uno, se abría el otro.
four_decided_stacked-threats_lost = { $winner } tenía dos huecos ganadores en la columna { $column }: al bloquear uno, se abría el otro.
four_decided_stacked-threats_named = { $winner } tenía dos huecos ganadores en la columna { $column }: al bloquear uno, se abría el otro.
four_decided_missed-block_won = Alineaste tres, y { $loser } no bloqueó la columna { $column }.
four_decided_missed-block_lost = { $winner } tenía tres en línea, y había que bloquear la columna { $column }. Fíjate en eso en cada turno.
four_decided_missed-block_named = { $winner } tenía tres en línea, y { $loser } no bloqueó la columna { $column }.
four_decided_zugzwang_won = Esperaste a que { $loser } se quedara sin jugadas seguras, y tu hueco de la columna { $column } hizo el resto.
four_decided_zugzwang_lost = Te quedaste sin jugadas seguras y tuviste que jugar bajo el hueco ganador de { $winner } en la columna { $column }.
four_decided_zugzwang_named = { $loser } se quedó sin jugadas seguras y tuvo que jugar bajo el hueco ganador de { $winner } en la columna { $column }.
four_decided_giveaway_won = { $loser } jugó bajo tu hueco ganador de la columna { $column }, y tú lo viste.
four_decided_giveaway_lost = Tu ficha en la columna { $column } fue un escalón para { $winner }. Antes de soltarla, mira la casilla de encima.
four_decided_giveaway_named = La ficha de { $loser } en la columna { $column } fue el escalón de { $winner } para hacer cuatro.
