course_isolate_intro_title = Primeros pasos
course_isolate_intro_summary = Da un paso y hunde una casilla. Pierde el pingüino que no puede moverse.
course_isolate_intro_show-1 = Tú eres Gorrito. En cada turno das un paso a una casilla vecina y luego hundes cualquier casilla vacía.
course_isolate_intro_show-2 = Las casillas que rodean a un pingüino son sus salidas. ¡Hunde la última salida de Copete, y ganas!
course_isolate_intro_play = Ahora juega hasta el final. ¡Hunde en cada turno una casilla junto a Copete, hasta que no pueda moverse!

course_isolate_room_title = Espacio para moverte
course_isolate_room_summary = Ve a la casilla con más salidas.
course_isolate_room_show-1 = Los bordes y los agujeros te quitan salidas. En esta casilla tendrías muy pocas.
course_isolate_room_show-2 = Esta casilla está rodeada de hielo. Cuantas más salidas tienes, más cuesta atraparte.
course_isolate_room_play = Quédate en las casillas con más espacio y no dejes de hundir las salidas de Copete. ¡Sigue y gana!

course_isolate_exits_title = Quita la mejor salida
course_isolate_exits_summary = Hunde la salida que le daría más espacio a Copete.
course_isolate_exits_show-1 = No todas las salidas son iguales. Esta no lleva casi a ningún lado, así que a Copete no le hará falta.
course_isolate_exits_show-2 = Esta lleva a mucho hielo. Si la hundes, a Copete solo le quedan casillas con poco espacio.
course_isolate_exits_play = Cuida tu espacio y hunde en cada turno la mejor salida de Copete. ¡Sigue y gana!

course_isolate_block_title = Corta el paso
course_isolate_block_summary = Ponte en una salida y hunde otra: dos en un turno.
course_isolate_block_show-1 = Copete no puede pisar tu casilla. Así que ponte en una salida y hunde la otra: ¡dos en un turno!
course_isolate_block_play = ¡Córtale el paso a Copete, quítale dos salidas a la vez y gana!

course_isolate_look_title = Mira antes de pisar
course_isolate_look_summary = Antes de cada turno, piensa qué podría hacer Copete después.
course_isolate_look_show-1 = ¡Copete también puede atraparte! Si después de tu turno tienes una sola salida, pasa esto.
course_isolate_look_show-2 = Así que cuenta antes tus salidas. Necesitas dos, o tres si Copete está tan cerca que puede pisar una.
course_isolate_look_play = Cuidado: solo un paso es seguro. ¡Encuéntralo y sigue hasta ganar!

course_isolate_dead-ends_title = Esquinas y callejones
course_isolate_dead-ends_summary = Mira dos pasos más allá, y ve hacia el hielo abierto.
course_isolate_dead-ends_show-1 = Mira un paso más allá. Esto es un callejón sin salida: hasta con dos pasos llegas a muy pocas casillas.
course_isolate_dead-ends_show-2 = Este camino se abre. Desde aquí puedes ir a muchos más lugares.
course_isolate_dead-ends_play = Evita los callejones y no dejes de hundir las salidas de Copete. ¡Sigue y gana!

course_isolate_ice_title = Quédate con el hielo
course_isolate_ice_summary = Las casillas a las que llegas antes son tuyas. Consigue más que Copete.
course_isolate_ice_show-1 = Una casilla es tuya si llegas a ella antes que Copete. Si te alejas, casi todo el hielo es para Copete.
course_isolate_ice_show-2 = En cambio, si te acercas a Copete, todo el hielo que queda detrás de ti es tuyo.
course_isolate_ice_play = Quédate con todo el hielo que puedas, y luego acorrala a Copete hasta ganar.

course_isolate_walls_title = Cerrar el muro
course_isolate_walls_summary = Cierra un muro de agujeros solo cuando tu lado sea el más grande.
course_isolate_walls_show-1 = Los agujeros forman muros. ¡Cuenta antes los dos lados! Si el tuyo es menor, al cerrar el muro te encierras.
course_isolate_walls_show-2 = Mejor ciérralo aquí, y Copete se queda en el lado pequeño. Ahora se le acabará antes el hielo.
course_isolate_walls_play = Encierra a Copete en el lado más pequeño, y luego hunde sus salidas hasta ganar.

course_isolate_bridges_title = Hunde el puente
course_isolate_bridges_summary = Una sola casilla puede cortar el paso a mucho hielo.
course_isolate_bridges_show-1 = La isla de Copete tiene un puente de una casilla de ancho. ¡Húndelo, y perderá todo el hielo del otro lado!
course_isolate_bridges_play = Hunde el puente y luego atrapa a Copete antes de que se acabe tu hielo.

course_isolate_two-turns_title = Trampa en dos turnos
course_isolate_two-turns_summary = Déjale a Copete solo salidas donde luego puedas atraparlo.
course_isolate_two-turns_show-1 = Imagina a Copete en cada una de sus salidas. Hunde aquella donde estaría a salvo, ¡y la otra es una trampa!
course_isolate_two-turns_play = Puedes atrapar a Copete en dos turnos. ¡Planea los dos y gana!

course_isolate_wait_title = Un turno de espera
course_isolate_wait_summary = Cuando necesites todas las casillas cercanas, hunde una lejana.
course_isolate_wait_show-1 = En una islita compartida, la casilla que hundes puede ser una que te haga falta a ti.
course_isolate_wait_show-2 = Puedes hundir cualquier casilla, así que elige una lejana y espera. Ahora es Copete quien se queda sin hielo.
course_isolate_wait_play = Empieza con un turno de espera, y atrapa a Copete cuando se quede sin espacio.

course_isolate_count_title = Haz la cuenta
course_isolate_count_summary = Cuando queden pocas casillas, imagina cada turno.
course_isolate_count_show-1 = El final es una carrera, y se pierde por malgastar un turno. Cuenta cuántos pasos le quedan a cada pingüino.
course_isolate_count_show-2 = La forma importa más que el tamaño. Copete tiene más casillas, ¡pero si hundes esta, duras más tú!
course_isolate_count_play = Hay ocho casillas al alcance. Tómate tu tiempo, cuenta cada camino hasta el final ¡y gana!

course_isolate_farewell = Esa fue mi última lección. ¡A ver si ahora le ganas al nivel Normal!
course_isolate_answer = Ve a la casilla marcada y luego hunde la que tiene la flecha.

course_isolate_task_any = ¡Ahora tú! Da un paso a una casilla vecina y luego elige una casilla para hundirla.
course_isolate_nudge_any = Elige primero una casilla que toque a Gorrito. Después, cualquier casilla vacía.
course_isolate_task_exit = Da un paso y luego hunde una de las salidas de Copete.
course_isolate_nudge_exit = Toda casilla que toca a Copete es una salida, también en diagonal.
course_isolate_task_trap = A Copete le queda una salida. ¡Da un paso y luego húndela!
course_isolate_nudge_trap = Mira alrededor de Copete, también en diagonal. Un pingüino puede colarse entre dos agujeros.
course_isolate_task_room = Ve a la casilla con más salidas y luego hunde una casilla junto a Copete.
course_isolate_nudge_room = Para cada paso, cuenta las casillas de alrededor. La que dejas también cuenta.
course_isolate_task_best-exit = Ve a la casilla con más salidas y luego hunde la mejor salida de Copete.
course_isolate_nudge_best-exit = Imagina a Copete en cada una de sus salidas, y cuenta las casillas que tendría alrededor.
course_isolate_task_block = Quítale a Copete dos salidas en un turno.
course_isolate_nudge_block = Busca una casilla que toque a los dos pingüinos y ponte en ella. Luego hunde otra salida.
course_isolate_task_safe = Encuentra el paso con el que Copete no puede atraparte, y luego hunde una casilla a su lado.
course_isolate_nudge_safe = Cuenta tus salidas después de cada paso. Copete puede hundir una, y quizá ponerse en otra.
course_isolate_task_range = Ve adonde, con dos pasos más, llegues a más casillas. Luego hunde una junto a Copete.
course_isolate_nudge_range = Sigue cada camino con la vista. ¿Cuál se abre?
course_isolate_task_ice = Ve adonde le quites más hielo a Copete. Luego hunde una casilla a su lado.
course_isolate_nudge_ice = Busca el hielo al que llegan los dos pingüinos, y ponte entre ese hielo y Copete.
course_isolate_task_wall = Cierra el muro de modo que tengas más hielo que Copete.
course_isolate_nudge_wall = Busca la única casilla que une los dos lados. Cuando la hundas, debes estar en el más grande.
course_isolate_task_bridge = Da un paso y luego hunde la casilla que le deje menos hielo a Copete.
course_isolate_nudge_bridge = Sigue el hielo de Copete hasta donde tiene una casilla de ancho. Quizá el puente no esté a su lado.
course_isolate_task_two-turns = Encuentra la jugada que te deja atrapar a Copete en el próximo turno, haga lo que haga.
course_isolate_nudge_two-turns = ¿En qué salida tendría Copete todavía dos formas de escapar? Quítale esa.
course_isolate_task_wait = Necesitas todas las casillas de esta isla. Encuentra un turno de espera que gane.
course_isolate_nudge_wait = Ve adonde Copete no pueda encerrarte, y hunde una casilla a la que no llegue nadie.
course_isolate_task_count = Cuenta la carrera hasta el final, y encuentra una jugada que la gane.
course_isolate_nudge_count = Imagina los turnos: tú pisas y hundes, Copete pisa y hunde. ¿Quién se queda antes sin salida?

course_isolate_right_any = Eso es un turno entero: fuiste a { $move } y hundiste { $sunk }. ¡Esa casilla ya no vuelve!
course_isolate_wrong_trapped = Si vas a { $move } y hundes { $sunk }, Copete puede dejarte sin salida.
course_isolate_right_exit = ¡Bien! Sin { $sunk }, Copete tiene un lugar menos adonde ir.
course_isolate_wrong_no-exit = El paso a { $move } está bien, pero { $sunk } no era una salida de Copete.
course_isolate_right_trap = Sin { $sunk }, Copete no tiene adónde ir, ¡así que ganas!
course_isolate_wrong_trap = Hundiste { $sunk }, pero Copete aún puede ir a { $reply }.
course_isolate_right_room = ¡Sí! La casilla { $move } te da { $count } salidas, y ningún paso te da más.
course_isolate_wrong_room =
    { $count ->
        [one] La casilla { $move } te da solo una salida. Con otro paso tienes más espacio.
       *[other] La casilla { $move } te da { $count } salidas. Con otro paso tienes más espacio.
    }
course_isolate_right_best-exit = ¡Sí! En { $sunk }, Copete habría tenido { $count } salidas. Ahora ese camino está cerrado.
course_isolate_wrong_best-exit =
    { $count ->
        [one] En { $sunk }, Copete habría tenido solo una salida. Tiene un lugar mejor adonde ir.
       *[other] En { $sunk }, Copete habría tenido { $count } salidas. Tiene un lugar mejor adonde ir.
    }
course_isolate_right_block =
    { $count ->
        [0] Estás en { $move } y hundiste { $sunk }, así que Copete no puede moverse. ¡Ganas!
        [one] ¡Dos a la vez! Estás en { $move } y hundiste { $sunk }, así que a Copete le queda una salida.
       *[other] ¡Dos a la vez! Estás en { $move } y hundiste { $sunk }, así que a Copete le quedan { $count } salidas.
    }
course_isolate_wrong_block =
    { $count ->
        [one] Si vas a { $move } y hundes { $sunk }, Copete aún tiene una salida.
       *[other] Si vas a { $move } y hundes { $sunk }, Copete aún tiene { $count } salidas.
    }
course_isolate_right_safe = ¡A salvo! En { $move } tienes más salidas de las que Copete puede quitarte en un turno.
course_isolate_right_range = ¡Sí! Desde { $move }, con dos pasos llegas a { $count } casillas. Eso no es un callejón.
course_isolate_wrong_range =
    { $count ->
        [one] Desde { $move }, con dos pasos llegas a una sola casilla. Hay otro camino que se abre más.
       *[other] Desde { $move }, con dos pasos llegas a { $count } casillas. Hay otro camino que se abre más.
    }
course_isolate_right_ice = ¡Sí! El paso a { $move } reparte el hielo: { $count } para ti y { $theirs } para Copete.
course_isolate_wrong_ice = El paso a { $move } reparte el hielo: { $count } para ti y { $theirs } para Copete. Puedes hacerlo mejor.
course_isolate_right_wall = ¡El muro se cierra en { $sunk }, y vas ganando en hielo por { $count } a { $theirs }!
course_isolate_wrong_wall = Así cierras el muro, pero cuenta las casillas: { $count } para ti y { $theirs } para Copete.
course_isolate_wrong_open = Si vas a { $move } y hundes { $sunk }, Copete aún puede pasar a tu hielo.
course_isolate_right_bridge =
    { $count ->
        [one] ¡Sí! Sin el puente { $sunk }, a Copete solo le queda una casilla.
       *[other] ¡Sí! Sin el puente { $sunk }, a Copete solo le quedan { $count } casillas.
    }
course_isolate_wrong_bridge = Sin { $sunk }, Copete aún llega a { $count } casillas. Puedes quitarle más.
course_isolate_right_two-turns = ¡Sí! Sin { $sunk }, podrás atrapar a Copete en el próximo turno, vaya adonde vaya.
course_isolate_wrong_two-turns = Hundiste { $sunk }, así que Copete puede ir a { $reply }, y no podrás atraparlo en el próximo turno.
course_isolate_right_wait = ¡Qué bien esperaste! No necesitabas { $sunk }, y ahora Copete se queda antes sin espacio.
course_isolate_wrong_wait = La casilla { $sunk } era parte de tu isla, y sin ella te quedas tú antes sin espacio.
course_isolate_right_count = ¡Bien contado! Si vas a { $move } y hundes { $sunk }, Copete se queda antes sin salida, haga lo que haga.
course_isolate_wrong_count = Si vas a { $move } y hundes { $sunk }, Copete puede hacer que se te acaben antes los pasos.
