course_flip_intro_title = Primeros pasos
course_flip_intro_summary = Encierra fichas entre dos tuyas, y se voltean.
course_flip_intro_show-1 = Tus fichas son las negras. Encierra una blanca en línea entre dos tuyas, y se voltea a tu color.
course_flip_intro_play = Gana quien tiene más fichas al final. Esta partida casi terminó, ¡así que voltea todas las que puedas!

course_flip_corners_title = Las esquinas
course_flip_corners_summary = Una ficha en una esquina nunca se voltea: ve a buscarla.
course_flip_corners_show-1 = Una ficha en el medio es solo prestada. Blanco puede voltearla de nuevo enseguida.
course_flip_corners_show-2 = Pero nadie puede ponerse detrás de una esquina. Una ficha ahí es tuya hasta el final.
course_flip_corners_play = Ahora termina esta partida y gana. ¡Una esquina vale más que voltear muchas fichas!

course_flip_diagonal_title = La diagonal peligrosa
course_flip_diagonal_summary = Evita la casilla que toca en diagonal una esquina vacía.
course_flip_diagonal_show-1 = Esta casilla toca en diagonal una esquina vacía. ¡Mira cómo Blanco la usa de trampolín!
course_flip_diagonal_show-2 = Así que juega en otra parte mientras esa esquina esté vacía. Ahora Blanco no tiene sobre qué saltar.
course_flip_diagonal_play = Termina esta partida y gana. ¡Cuidado con el trampolín junto a la esquina vacía!

course_flip_look_title = Mira antes de jugar
course_flip_look_summary = Antes de cada jugada, piensa qué podría hacer Blanco después.
course_flip_look_show-1 = Esta jugada parece buena. Pero ¿qué puede hacer Blanco después? ¡Ay, la esquina!
course_flip_look_show-2 = Así que imagina tu jugada y luego mira cada esquina. Después de esta, Blanco no llega a ninguna.
course_flip_look_play = Termina esta partida y gana. Antes de cada jugada, comprueba si le da una esquina a Blanco.

course_flip_edges_title = Fichas a salvo
course_flip_edges_summary = Crece por el borde desde tu esquina, y esas fichas nunca se voltean.
course_flip_edges_show-1 = Las fichas del borde unidas a tu esquina tampoco se voltean nunca. Alarga esa fila, y todas estarán a salvo.
course_flip_edges_play = Termina esta partida y gana. Empieza por las fichas que puedes conservar para siempre.

course_flip_quiet_title = Jugadas tranquilas
course_flip_quiet_summary = Voltea fichas de dentro, no de fuera.
course_flip_quiet_show-1 = Esta jugada es ruidosa. Voltea por fuera, junto a casillas vacías donde Blanco puede ganar jugadas nuevas.
course_flip_quiet_show-2 = Esta jugada es tranquila. Voltea una ficha escondida dentro, así que abre muy poco.
course_flip_quiet_play = Sigue con jugadas tranquilas, y Blanco tendrá que ceder. ¡Gana una esquina en tres jugadas o menos!

course_flip_replies_title = Deja pocas respuestas
course_flip_replies_summary = Quien tiene pocas jugadas pronto debe hacer una mala.
course_flip_replies_show-1 = Al principio, las jugadas importan más que las fichas. Después de esta, Blanco tiene muchas para elegir.
course_flip_replies_show-2 = Después de esta, Blanco solo tiene dos. Quien tiene pocas jugadas pronto debe hacer una mala.
course_flip_replies_show-3 = Una jugada de espera no le da a Blanco ninguna jugada nueva. Es como decir: «¡No, tú primero!».
course_flip_replies_play = Déjale cada vez a Blanco el mínimo de jugadas. ¡Gana una esquina en tres jugadas o menos!

course_flip_pass_title = Dos turnos seguidos
course_flip_pass_summary = Deja a Blanco sin jugadas, y te toca otra vez.
course_flip_pass_show-1 = Quien no puede voltear nada tiene que pasar. Tras esta jugada, Blanco no puede jugar, ¡y te toca otra vez!
course_flip_pass_play = Termina esta partida y gana. ¿Puedes hacer que Blanco tenga que pasar?

course_flip_wedge_title = Las cuñas
course_flip_wedge_summary = Métete entre dos fichas del borde, y luego viene la esquina.
course_flip_wedge_show-1 = Una ficha entre dos blancas en un borde es una cuña. Blanco no puede voltearla, y te da una esquina.
course_flip_wedge_show-2 = Cinco seguidas en un borde son débiles. ¡Déjale a Blanco la esquina del hueco, mete la cuña y toma la otra!
course_flip_wedge_play = Termina esta partida y gana. Busca una cuña por los bordes.

course_flip_win-corner_title = Gana una esquina
course_flip_win-corner_summary = Apunta a una esquina sin que Blanco pueda impedirlo.
course_flip_win-corner_show-1 = Blanco tiene toda la diagonal hasta una esquina. ¡Córtala con una ficha tuya y podrás saltar hasta ella!
course_flip_win-corner_show-2 = Piensa tres jugadas: la tuya, la mejor de Blanco y otra tuya. Busca esquinas, opciones y pocas fichas fuera.
course_flip_win-corner_play = Termina esta partida y gana. Empieza con una jugada que te asegure una esquina.

course_flip_areas_title = La última jugada
course_flip_areas_summary = Cerca del final, juega donde quede un número impar de huecos.
course_flip_areas_show-1 = Cerca del final, los huecos forman pequeñas zonas. Si empiezas en una de dos, Blanco voltea ahí el último.
course_flip_areas_show-2 = En una zona de uno o de tres, jugando por turnos, la última jugada es para ti.
course_flip_areas_play = Termina esta partida y gana. Cuenta los huecos de cada zona y elige una impar.

course_flip_count_title = Haz la cuenta
course_flip_count_summary = Con ocho huecos o menos, imagina cada jugada y cuenta.
course_flip_count_show-1 = Al final del todo, no adivines. Cuenta lo que volteas y luego lo que recupera Blanco. Por aquí se pierde.
course_flip_count_show-2 = Ahora cuenta el otro camino. Al principio volteas menos, pero conservas más. ¡Por aquí se gana!
course_flip_count_play = Quedan seis huecos. Tómate tu tiempo, cuenta cada camino hasta el final ¡y gana!

course_flip_farewell = Esa fue mi última lección. ¡A ver si ahora le ganas al nivel Medio!
course_flip_answer = Prueba la casilla marcada.

course_flip_task_any = ¡Ahora tú! Pon una ficha en cualquier casilla con un punto.
course_flip_nudge_any = Busca una línea con una ficha tuya, luego una blanca y luego una casilla vacía.
course_flip_task_most-flips = Se voltea toda una línea a la vez, y hasta varias líneas. ¿Qué jugada voltea más?
course_flip_nudge_most-flips = Desde cada punto, mira a los lados, arriba, abajo y en diagonal, y cuenta las fichas blancas.
course_flip_task_corner = Encuentra la jugada que nunca se puede voltear.
course_flip_nudge_corner = Mira las cuatro esquinas. ¿Llegas a alguna?
course_flip_task_no-diagonal = Encuentra una jugada que no le ponga a Blanco un trampolín hacia una esquina.
course_flip_nudge_no-diagonal = Busca cada esquina vacía y evita la casilla que la toca en diagonal.
course_flip_task_no-corner = Mira antes de jugar. Encuentra una jugada tras la cual Blanco no pueda tomar una esquina.
course_flip_nudge_no-corner = Imagina lo que volteas. ¿Queda una línea negra desde una esquina vacía hasta una ficha blanca?
course_flip_task_safe-edge = Encuentra la jugada que une más fichas a tu esquina.
course_flip_nudge_safe-edge = Empieza en tu esquina y sigue cada uno de sus dos bordes.
course_flip_task_quiet = Encuentra la jugada más tranquila: las fichas que voltea son las que tocan menos casillas vacías.
course_flip_nudge_quiet = Busca la ficha blanca más escondida. ¿Qué jugada voltea solo esa?
course_flip_task_few-replies = Encuentra la jugada que le deja menos respuestas a Blanco.
course_flip_nudge_few-replies = Blanco necesita fichas negras por fuera para saltar sobre ellas. ¿Qué jugada añade menos?
course_flip_task_spare = Encuentra una jugada de espera: una que no le dé a Blanco ninguna jugada nueva.
course_flip_nudge_spare = Busca cerca del borde algo que voltear sin que Blanco pueda saltar por encima.
course_flip_task_pass = Encuentra la jugada que obliga a Blanco a pasar.
course_flip_nudge_pass = Imagina cada jugada y luego prueba cada hueco para Blanco. ¿Tiene algo que voltear?
course_flip_task_wedge = Encuentra la cuña que te da una esquina.
course_flip_nudge_wedge = Busca en cada borde un hueco con una ficha blanca a cada lado.
course_flip_task_win-corner = Encuentra la jugada que gana una esquina en el próximo turno, haga lo que haga Blanco.
course_flip_nudge_win-corner = Busca una ficha blanca que toque una esquina vacía. Necesitas una negra en línea detrás de ella.
course_flip_task_odd-area = Juega en una zona donde la última jugada vaya a ser tuya.
course_flip_nudge_odd-area = Los huecos que se tocan forman una zona, también en diagonal. Busca una zona de uno o de tres.
course_flip_task_count = Solo una jugada gana. ¡Cuenta cada una hasta el final!
course_flip_nudge_count = Suma lo que volteas y resta lo que recupera Blanco. La jugada que más voltea quizá no gane.

course_flip_right_any = ¡Sí! Con { $move } encerraste una ficha blanca, y ahora es tuya. Cada jugada tiene que voltear algo.
course_flip_right_most-flips = ¡Sí, { $move } voltea { $count } fichas de una vez, y ninguna jugada voltea más!
course_flip_wrong_most-flips =
    { $count ->
        [one] La jugada { $move } voltea solo una ficha. Hay otra que voltea más.
       *[other] La jugada { $move } voltea { $count } fichas. Hay otra que voltea todavía más.
    }
course_flip_right_corner = ¡Sí! Ninguna línea puede encerrar { $move }, así que esa ficha es tuya para siempre.
course_flip_wrong_corner = La casilla { $move } no es una esquina, y hay una esquina que puedes tomar ahora mismo.
course_flip_wrong_flipped-back = Blanco puede jugar { $reply } y voltear enseguida tu nueva ficha de { $move }.
course_flip_wrong_gives-corner = Tras { $move }, Blanco toma la esquina { $corner }.
course_flip_right_no-diagonal = ¡Bien pensado! La casilla { $move } no toca en diagonal una esquina vacía, así que no es un trampolín.
course_flip_wrong_no-diagonal = La casilla { $move } toca en diagonal la esquina vacía { $corner }, y ahora Blanco puede ganar esa esquina.
course_flip_right_no-corner = ¡Bien visto! Tras { $move }, ninguna jugada de Blanco es una esquina.
course_flip_right_safe-edge = ¡Sí! Con { $move } hay { $count } fichas unidas a una esquina, y ninguna se podrá voltear jamás.
course_flip_wrong_safe-edge = La ficha de { $move } no está unida a tu esquina por un borde.
course_flip_right_quiet =
    { $count ->
        [0] ¡Qué tranquila! Lo que voltea { $move } no toca ninguna casilla vacía.
        [one] ¡Qué tranquila! Lo que voltea { $move } toca solo una casilla vacía.
       *[other] ¡Qué tranquila! Lo que voltea { $move } toca solo { $count } casillas vacías.
    }
course_flip_wrong_quiet =
    { $count ->
        [one] Lo que voltea { $move } toca una casilla vacía. Hay otra jugada aún más tranquila.
       *[other] Lo que voltea { $move } toca { $count } casillas vacías. Hay otra jugada más tranquila.
    }
course_flip_right_few-replies =
    { $count ->
        [one] ¡Sí! Tras { $move }, Blanco solo tiene una jugada.
       *[other] ¡Sí! Tras { $move }, Blanco solo tiene { $count } jugadas para elegir.
    }
course_flip_wrong_few-replies = Tras { $move }, Blanco tiene { $count } jugadas para elegir. Puedes dejarle menos.
course_flip_right_spare = ¡Sí! Tras { $move }, Blanco tiene que jugar y no tiene nada nuevo que elegir.
course_flip_wrong_spare = Tras { $move }, Blanco puede jugar { $reply }, y antes no podía.
course_flip_right_pass = ¡Sí! Tras { $move }, Blanco no tiene nada que voltear, así que te toca otra vez.
course_flip_wrong_pass = Tras { $move }, Blanco aún puede jugar { $reply }.
course_flip_right_wedge = ¡Una cuña! Blanco no puede voltear { $move } y, haga lo que haga, luego podrás tomar una esquina.
course_flip_wrong_wedge = La casilla { $move } no está entre dos fichas blancas de un borde, así que no es una cuña.
course_flip_right_win-corner = ¡Sí! Tras { $move }, todas las jugadas de Blanco te dejan tomar una esquina.
course_flip_wrong_win-corner = Tras { $move }, Blanco juega { $reply }, y no llegas a ninguna esquina.
course_flip_right_odd-area =
    { $count ->
        [one] ¡Sí! El hueco { $move } estaba solito, así que Blanco no puede responderte ahí.
       *[other] ¡Sí! La zona de { $move } tenía { $count } huecos: tú, luego Blanco y al final tú.
    }
course_flip_wrong_odd-area = La zona de { $move } tenía { $count } huecos, así que Blanco puede hacer ahí la última jugada.
course_flip_right_count = ¡Bien contado! Tras { $move }, si nadie falla, ganas por { $mine } a { $theirs }.
course_flip_wrong_count = Tras { $move }, si nadie falla, terminas con { $mine }, y Blanco, con { $theirs }.
