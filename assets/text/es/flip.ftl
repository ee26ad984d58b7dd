flip_refusal_not-a-square = { $move } no es una casilla
flip_refusal_taken = { $move } cae donde ya hay una ficha
flip_refusal_flips-nothing = { $move } no voltea nada
flip_refusal_cannot-pass = { $move } no se permite mientras haya una jugada posible
flip_error_board-size = un tablero necesita 64 casillas, y este tiene { $count }
flip_error_board-mark = el tablero tiene { $mark } en { $square }, donde debe ir X, O o -
flip_error_board-mover = después del tablero van un espacio y el bando que juega, X u O

flip_corner_hint = ¡Toma la esquina { $move }! Ahí nadie podrá voltear tu ficha.
    .v2 = Juega { $move }: es una esquina, y una esquina es tuya para siempre.
flip_corner_lost = Tu rival gana si no falla, pero la esquina { $move } será tuya para siempre: tómala.
flip_corner_comment = La máquina tomó la esquina { $move }, donde nadie puede voltear su ficha.
    .v2 = Con { $move }, la máquina tiene una esquina para siempre.
flip_corner_nudge = Hay una casilla donde nadie podría voltear tu ficha. ¿La encuentras?
flip_corner_review = { $side } tomó la esquina { $move }, que nunca se puede voltear.

flip_corner-and-edge_hint = ¡Toma la esquina { $move }! Nunca se voltea, y además protege { $secures } de tus fichas del borde.
flip_corner-and-edge_lost = Tu rival gana si no falla, pero la esquina { $move } protege { $secures } de tus fichas del borde.
flip_corner-and-edge_comment = La máquina tomó la esquina { $move }, que además protege { $secures } de sus fichas del borde.

flip_wedge_hint = Métete en { $move }, entre sus fichas del borde, y no podrá impedir que luego tomes la esquina { $corner }.
flip_wedge_lost = Tu rival gana si no falla, pero métete entre sus fichas en { $move } y luego podrás tomar la esquina { $corner }.
flip_wedge_comment = La máquina se metió en { $move }, entre tus fichas del borde, y luego puede tomar la esquina { $corner }.
flip_wedge_nudge = Busca en un borde un hueco entre dos fichas de tu rival.
flip_wedge_review = { $side } se metió en { $move }, entre dos fichas del borde, y se aseguró el camino a la esquina { $corner }.

flip_wins-corner_hint = Juega { $move } y nada impedirá que ganes la esquina { $corner } en { $within } jugadas más, o antes.
flip_wins-corner_lost = Tu rival gana si no falla, pero { $move } te da la esquina { $corner } en { $within } jugadas más, o antes.
flip_wins-corner_comment = Tras { $move }, la máquina puede ganar la esquina { $corner } en { $within } jugadas más, o antes, hagas lo que hagas.
flip_wins-corner_nudge = Una de tus jugadas te da una esquina, haga lo que haga { $other }. ¿Ves cómo?
flip_wins-corner_review = Cuando { $side } jugó { $move }, { $other } ya no tenía forma de salvar la esquina { $corner }.

flip_corner-next_hint = ¡Juega { $move } y, responda lo que responda, luego podrás tomar la esquina { $corner }!
flip_corner-next_lost = Tu rival gana si no falla, pero tras { $move } no puede impedir que tomes la esquina { $corner }.
flip_corner-next_comment = Tras { $move }, la máquina puede tomar la esquina { $corner } en su próximo turno, respondas lo que respondas.

flip_best-way-to-corner_hint =
    { $replies ->
        [one] Busca la esquina { $corner }: { $move } es tu camino más rápido para ganarla, y le deja { $replies } jugada a tu rival.
       *[other] Busca la esquina { $corner }: { $move } es tu camino más rápido para ganarla, y le deja { $replies } jugadas a tu rival.
    }
flip_best-way-to-corner_lost = Tu rival gana si no falla, pero { $move } es tu camino más rápido para ganar la esquina { $corner }.
flip_best-way-to-corner_comment = La máquina jugó { $move }, su camino más rápido para ganar la esquina { $corner }.
flip_best-way-to-corner_nudge = Hay varias formas de ganar una esquina. ¿Cuál es la más rápida y le deja pocas jugadas a { $other }?
flip_best-way-to-corner_review = { $side } jugó { $move }, el camino más rápido para ganar la esquina { $corner }.

flip_no-safe-reply_hint = Juega { $move }: tu rival tiene que jugar, y todas sus jugadas te dejan tomar una esquina.
flip_no-safe-reply_lost = Tu rival gana si no falla, pero tras { $move } todas sus jugadas te dejan tomar una esquina.
flip_no-safe-reply_comment = La máquina jugó { $move }, y todas tus jugadas le dejan tomar una esquina.
flip_no-safe-reply_nudge = ¿Puedes dejarle a { $other } solo jugadas que te den una esquina?
flip_no-safe-reply_review = { $side } jugó { $move }, y todas las jugadas de { $other } regalaban una esquina.

flip_unbalanced-edge_hint = Juega { $move } como cebo: si tu rival toma la esquina { $corner }, te metes en { $gap } y ganas la esquina { $prize }.
flip_unbalanced-edge_lost = Tu rival gana si no falla, pero prueba { $move }: si toma { $corner }, juegas { $gap } y ganas la esquina { $prize }.
flip_unbalanced-edge_comment = La máquina pone un cebo en { $move }: si tomas la esquina { $corner }, puede jugar { $gap } y ganar la esquina { $prize }.
flip_unbalanced-edge_nudge = { $other } tiene cinco fichas en un borde, con un hueco en una punta. ¿Y si una esquina fuera el cebo?
flip_unbalanced-edge_review = { $side } puso un cebo en { $move }: si { $other } tomaba la esquina { $corner }, { $side } podía jugar { $gap } y ganar la esquina { $prize }.

flip_corner-trade_hint = Juega { $move } y ofrece un cambio: si tu rival toma la esquina { $corner }, tú puedes ganar la esquina { $prize }.
flip_corner-trade_lost = Tu rival gana si no falla, pero { $move } le ofrece un cambio: la esquina { $corner } por la esquina { $prize } para ti.
flip_corner-trade_comment = Con { $move }, la máquina ofrece un cambio: si tomas la esquina { $corner }, ella puede ganar la esquina { $prize }.
flip_corner-trade_nudge = A veces conviene regalar una esquina para ganar otra.
flip_corner-trade_review = Con { $move }, { $side } ofreció cambiar la esquina { $corner } por la esquina { $prize }.

flip_gives-corner_hint = Con { $move } le dejas tomar la esquina { $corner }, pero pensé en lo que viene y aun así es mi favorita.
flip_gives-corner_comment = La máquina jugó { $move }, y ahora puedes tomar la esquina { $corner }.
    .v2 = Mira: con { $move }, la máquina te abrió la esquina { $corner }.
flip_gives-corner_nudge = Esta es una de esas raras veces en que conviene dejar que { $other } llegue a una esquina.
flip_gives-corner_review = { $side } ofreció la esquina { $corner } con { $move }, y no veo nada mucho mejor.

flip_corner-can-wait_hint = Juega primero { $move }: responda lo que responda, aún podrás tomar la esquina { $corner } en tu próximo turno.
flip_corner-can-wait_lost = Tu rival gana si no falla, pero juega primero { $move }: la esquina { $corner } puede esperar un turno.
flip_corner-can-wait_comment = La máquina jugó primero { $move }, porque aún podrá tomar la esquina { $corner }, respondas lo que respondas.
flip_corner-can-wait_nudge = Podrías tomar una esquina ahora, pero ¿hay prisa?
flip_corner-can-wait_review = { $side } jugó primero { $move }, porque la esquina { $corner } podía esperar un turno.

flip_saves-corner_hint = Tu rival está a punto de tomar la esquina { $corner }. Juega { $move } y le cierras el paso por ahora.
flip_saves-corner_lost = Tu rival gana si no falla, pero { $move } le impide tomar la esquina { $corner } en su próximo turno.
flip_saves-corner_comment = Estabas a punto de tomar la esquina { $corner }, y la máquina lo impidió con { $move }.
flip_saves-corner_nudge = { $other } está a punto de tomar una esquina. ¿Puedes impedirlo?
flip_saves-corner_review = { $other } estaba a punto de tomar la esquina { $corner }, y { $side } lo impidió con { $move }.

flip_spares-corner_hint = Juega { $move }, porque si eliges { $instead }, tu rival puede tomar la esquina { $corner }.
    .v2 = Cuidado: { $instead } le dejaría la esquina { $corner } a tu rival. Es más seguro jugar { $move }.
flip_spares-corner_lost = Tu rival gana si no falla, pero prueba { $move }, porque { $instead } le deja tomar la esquina { $corner }.
flip_spares-corner_nudge = Algunas de tus jugadas ponen en peligro una esquina. Busca una que no lo haga.
flip_spares-corner_review = { $side } jugó { $move } y evitó { $instead }, que ponía en peligro la esquina { $corner }.

flip_shuns-diagonal_hint = Juega { $move } y no { $instead }: una ficha tan cerca de la esquina vacía { $corner } podría ayudar a tu rival a tomarla.
flip_shuns-diagonal_lost = Tu rival gana si no falla, pero con { $move } evitas { $instead }, que está pegada a la esquina vacía { $corner }.

flip_guards-corners_hint = Juega { $move }, que cuida las esquinas por ahora: tras { $instead } no podrías salvar la esquina { $corner }.
flip_guards-corners_lost = Tu rival gana si no falla, pero prueba { $move }, porque tras { $instead } no podrías salvar la esquina { $corner }.
flip_guards-corners_nudge = Una jugada que parece segura deja que { $other } gane pronto una esquina. Piensa en la respuesta a cada una.
flip_guards-corners_review = { $side } eligió { $move } y no { $instead }, que le habría permitido a { $other } ganar la esquina { $corner }.

flip_cuts-diagonal_hint = Apunta a la esquina { $corner }: con { $move } consigues una ficha en la gran diagonal que lleva hasta ella.
flip_cuts-diagonal_lost = Tu rival gana si no falla, pero { $move } te da una ficha en la gran diagonal que lleva a la esquina { $corner }.
flip_cuts-diagonal_comment = Con { $move }, la máquina apunta a la esquina { $corner } por la gran diagonal.
flip_cuts-diagonal_nudge = Mira las grandes diagonales, de esquina a esquina. ¿Podrías tener una ficha en alguna?
flip_cuts-diagonal_review = Con { $move }, { $side } apuntó a la esquina { $corner } por la gran diagonal.

flip_holds-diagonal_hint = Puedes arriesgarte con { $move }: tu rival no tiene fichas en esa diagonal y aún no llega a la esquina { $corner }.
flip_holds-diagonal_lost = Tu rival gana si no falla, pero puedes arriesgarte con { $move }: aún no llega a la esquina { $corner }.
flip_holds-diagonal_comment = La máquina se arriesgó con { $move }: no tienes fichas en esa diagonal y aún no llegas a la esquina { $corner }.
flip_holds-diagonal_nudge = Una casilla junto a una esquina puede ser segura si a { $other } no le quedan fichas en la gran diagonal.
flip_holds-diagonal_review = { $side } podía arriesgarse con { $move }, porque { $other } no tenía fichas en la diagonal de la esquina { $corner }.

flip_safe-edge_hint = Juega { $move }: se une a tu esquina { $corner } por el borde, así que nunca se podrá voltear.
    .v2 = Crece desde tu esquina { $corner } con { $move }, y tu nueva ficha del borde estará a salvo para siempre.
flip_safe-edge_lost = Tu rival gana si no falla, pero { $move } se une a tu esquina { $corner }, y esa ficha queda a salvo para siempre.
flip_safe-edge_comment = La máquina jugó { $move }, que se une a su esquina { $corner } por el borde y nunca se podrá voltear.
    .v2 = Con { $move }, la máquina creció desde su esquina { $corner }, y esas fichas del borde están a salvo para siempre.
flip_safe-edge_nudge = Las fichas unidas a tu esquina por un borde nunca se voltean. ¿Puedes añadir una?
flip_safe-edge_review = { $side } unió { $move } a la esquina { $corner } por el borde: a salvo para siempre.

flip_few-replies_hint =
    { $replies ->
        [one] Juega { $move } y le dejas solo { $replies } jugada a tu rival.
       *[other] Juega { $move } y le dejas solo { $replies } jugadas a tu rival.
    }
flip_few-replies_lost =
    { $replies ->
        [one] Tu rival gana si no falla, pero { $move } le deja solo { $replies } jugada.
       *[other] Tu rival gana si no falla, pero { $move } le deja solo { $replies } jugadas.
    }
flip_few-replies_comment =
    { $replies ->
        [one] Con { $move }, la máquina te deja solo { $replies } jugada.
       *[other] Con { $move }, la máquina te deja solo { $replies } jugadas.
    }
    .v2 =
        { $replies ->
            [one] La máquina te quita opciones: tras { $move } solo tienes { $replies } casilla donde jugar.
           *[other] La máquina te quita opciones: tras { $move } solo tienes { $replies } casillas donde jugar.
        }
flip_few-replies_nudge = Cuenta dónde podría jugar { $other } tras cada jugada tuya. ¡Cuantas menos casillas, mejor!
flip_few-replies_review =
    { $replies ->
        [one] { $side } jugó { $move } y dejó a { $other } con { $replies } jugada.
       *[other] { $side } jugó { $move } y dejó a { $other } con { $replies } jugadas.
    }

flip_fewest-replies_hint =
    { $replies ->
        [one] Juega { $move } y tu rival tendrá { $replies } jugada: no puedes dejarle menos.
       *[other] Juega { $move } y tu rival tendrá { $replies } jugadas: no puedes dejarle menos.
    }
flip_fewest-replies_lost =
    { $replies ->
        [one] Tu rival gana si no falla, pero { $move } le deja { $replies } jugada, lo mínimo posible.
       *[other] Tu rival gana si no falla, pero { $move } le deja { $replies } jugadas, lo mínimo posible.
    }
flip_fewest-replies_comment =
    { $replies ->
        [one] La máquina jugó { $move } para dejarte lo mínimo posible: { $replies } jugada.
       *[other] La máquina jugó { $move } para dejarte lo mínimo posible: { $replies } jugadas.
    }
    .v2 =
        { $replies ->
            [one] Con { $move }, la máquina reduce tus opciones a { $replies } jugada.
           *[other] Con { $move }, la máquina reduce tus opciones a { $replies } jugadas.
        }

flip_replies-over-greed_hint = Voltear mucho no siempre es lo mejor: { $move } le deja a tu rival menos jugadas que { $instead }.
flip_replies-despite-corner_hint =
    { $replies ->
        [one] Es arriesgado tan cerca de la esquina { $despite }, pero { $move } deja a tu rival con { $replies } jugada.
       *[other] Es arriesgado tan cerca de la esquina { $despite }, pero { $move } deja a tu rival con { $replies } jugadas.
    }
flip_replies-despite-corner_comment =
    { $replies ->
        [one] Con { $move }, la máquina se arriesga cerca de la esquina { $despite } para dejarte con { $replies } jugada.
       *[other] Con { $move }, la máquina se arriesga cerca de la esquina { $despite } para dejarte con { $replies } jugadas.
    }
flip_fewer-replies_nudge = La jugada que más voltea le da muchas opciones a { $other }. Busca una que voltee menos.
flip_fewer-replies_review = { $side } no quiso voltear más con { $instead }, porque { $move } le dejaba menos jugadas a { $other }.

flip_safe-and-few-replies_hint =
    { $replies ->
        [one] De tus jugadas que cuidan las esquinas, { $move } es la que menos le deja a tu rival: { $replies } jugada.
       *[other] De tus jugadas que cuidan las esquinas, { $move } es la que menos le deja a tu rival: { $replies } jugadas.
    }
flip_safe-and-few-replies_lost =
    { $replies ->
        [one] Tu rival gana si no falla, pero { $move } no arriesga ninguna esquina y le deja { $replies } jugada.
       *[other] Tu rival gana si no falla, pero { $move } no arriesga ninguna esquina y le deja { $replies } jugadas.
    }
flip_safe-and-few-replies_comment =
    { $replies ->
        [one] Con { $move }, la máquina no arriesga ninguna esquina y te deja { $replies } jugada.
       *[other] Con { $move }, la máquina no arriesga ninguna esquina y te deja { $replies } jugadas.
    }
flip_safe-and-few-replies_nudge = Descarta las jugadas que arriesgan una esquina. De las demás, ¿cuál le deja menos opciones a { $other }?
flip_safe-and-few-replies_review =
    { $replies ->
        [one] Con { $move }, { $side } no arriesgó ninguna esquina y le dejó { $replies } jugada a { $other }.
       *[other] Con { $move }, { $side } no arriesgó ninguna esquina y le dejó { $replies } jugadas a { $other }.
    }

flip_few-safe-replies_hint = Empuja a tu rival al peligro: tras { $move }, todas sus jugadas menos { $replies } están junto a una esquina vacía.
flip_few-safe-replies_lost =
    { $replies ->
        [one] Tu rival gana si no falla, pero { $move } le deja solo { $replies } jugada lejos de las esquinas vacías.
       *[other] Tu rival gana si no falla, pero { $move } le deja solo { $replies } jugadas lejos de las esquinas vacías.
    }
flip_few-safe-replies_comment =
    { $replies ->
        [one] Con { $move }, la máquina te deja { $replies } jugada segura; las demás están junto a una esquina vacía.
       *[other] Con { $move }, la máquina te deja { $replies } jugadas seguras; las demás están junto a una esquina vacía.
    }
flip_few-safe-replies_nudge = Jugar junto a una esquina vacía es arriesgado. ¿Puedes dejarle a { $other } pocas opciones más?
flip_few-safe-replies_review = Con { $move }, { $side } le dejó a { $other } el mínimo de jugadas lejos de las esquinas vacías.

flip_only-risky-replies_hint = Juega { $move }, y todas las jugadas de tu rival quedan pegadas a una esquina vacía.
flip_only-risky-replies_lost = Tu rival gana si no falla, pero tras { $move } tiene que jugar junto a una esquina vacía.
flip_only-risky-replies_comment = La máquina jugó { $move }, y todas tus jugadas están pegadas a una esquina vacía.

flip_spare-move_hint = Tienes una jugada de espera en { $move }: no le abre ninguna casilla nueva a tu rival, y luego le toca.
flip_spare-move_lost = Tu rival gana si no falla, pero { $move } no le abre ninguna casilla nueva.
flip_spare-move_comment = La máquina tenía una jugada de espera en { $move }: no te abre ninguna casilla nueva.
flip_spare-move_nudge = Busca una jugada que no le abra ninguna casilla nueva a { $other }.
flip_spare-move_review = { $side } hizo una jugada de espera en { $move }: no le abrió ninguna casilla nueva a { $other }.

flip_keeps-moves_hint = Conserva tus opciones con { $move }: responda lo que responda, tendrás al menos { $moves } jugadas para elegir.
flip_keeps-moves_lost = Tu rival gana si no falla, pero { $move } te deja al menos { $moves } jugadas para el próximo turno.
flip_keeps-moves_comment = Con { $move }, la máquina se asegura al menos { $moves } jugadas para su próximo turno.
flip_keeps-moves_nudge = Piensa en tu próximo turno. ¿Qué jugada te deja más casillas donde jugar?
flip_keeps-moves_review = Con { $move }, { $side } se aseguró al menos { $moves } jugadas para su siguiente turno.

flip_more-moves_hint = Es bueno tener más opciones: tras { $move } tienes { $moves } casillas donde jugar, y tu rival, { $replies }.
flip_more-moves_lost = Tu rival gana si no falla, pero tras { $move } tú tienes { $moves } jugadas, y tu rival, { $replies }.
flip_more-moves_comment = Tras { $move }, la máquina tiene { $moves } casillas donde jugar, y tú, { $replies }.
flip_more-moves_nudge = Intenta tener más casillas donde jugar que { $other }.
flip_more-moves_review = Tras { $move }, { $side } tenía { $moves } casillas donde jugar, y { $other }, { $replies }.

flip_quiet_hint =
    { $flips ->
        [one] Voltea fichas bien escondidas: { $move } voltea la que tiene menos casillas vacías alrededor.
       *[other] Voltea fichas bien escondidas: { $move } voltea las que tienen menos casillas vacías alrededor.
    }
    .v2 = Entra de puntillas con { $move }: ninguna otra jugada voltea fichas más escondidas.
flip_quiet_lost = Tu rival gana si no falla, pero { $move } voltea las fichas más escondidas.
flip_quiet_comment =
    { $flips ->
        [one] La máquina hizo una jugada tranquila, { $move }: volteó la ficha con menos casillas vacías alrededor.
       *[other] La máquina hizo una jugada tranquila, { $move }: volteó las fichas con menos casillas vacías alrededor.
    }
    .v2 =
        { $flips ->
            [one] La máquina entró de puntillas con { $move } y volteó la ficha más escondida.
           *[other] La máquina entró de puntillas con { $move } y volteó las fichas más escondidas.
        }
flip_quiet_nudge = Busca una jugada tranquila: voltea fichas escondidas, con pocas casillas vacías al lado.
flip_quiet_review = { $side } hizo una jugada tranquila, { $move }: volteó las fichas más escondidas.

flip_silent_hint =
    { $flips ->
        [one] Tu jugada { $move } es tranquilísima: la ficha que voltea no toca ninguna casilla vacía.
       *[other] Tu jugada { $move } es tranquilísima: las fichas que voltea no tocan ninguna casilla vacía.
    }
flip_silent_lost = Tu rival gana si no falla, pero { $move } solo voltea fichas escondidas del todo.
flip_silent_comment =
    { $flips ->
        [one] La máquina hizo una jugada tranquilísima, { $move }: la ficha que volteó no toca ninguna casilla vacía.
       *[other] La máquina hizo una jugada tranquilísima, { $move }: las fichas que volteó no tocan ninguna casilla vacía.
    }
    .v2 = La máquina entró de puntillas con { $move }: lo que volteó no tiene ninguna casilla vacía al lado.

flip_quiet-over-greed_hint = Voltear mucho no siempre es lo mejor: { $instead } voltea más, pero lo que voltea { $move } está más escondido.
flip_silent-over-greed_hint = Con { $instead } volteas más, pero lo que voltea { $move } está bien adentro, sin tocar ninguna casilla vacía.
flip_quiet-despite-corner_hint = Es arriesgado tan cerca de la esquina { $despite }, pero { $move } voltea las fichas más escondidas.
flip_quiet-despite-corner_comment = La máquina se arriesgó con { $move }, cerca de la esquina { $despite }, para voltear las fichas más escondidas.

flip_safe-and-quiet_hint = Primero cuida las esquinas y luego voltea lo más escondido: por eso tu jugada es { $move }.
flip_safe-and-quiet_lost = Tu rival gana si no falla, pero { $move } es la jugada más tranquila de las que no arriesgan una esquina.
flip_safe-and-quiet_comment = La máquina eligió { $move }, su jugada más tranquila de las que no arriesgan una esquina.
flip_safe-and-quiet_nudge = Descarta lo que arriesga una esquina. ¿Qué otra jugada voltea fichas con pocas casillas vacías al lado?
flip_safe-and-quiet_review = { $side } eligió { $move }, la jugada más tranquila de las que no arriesgaban una esquina.

flip_takes-their-square_hint = Llega a { $move } antes que tu rival: también le serviría como casilla buena y segura.
flip_takes-their-square_lost = Tu rival gana si no falla, pero llega tú antes a { $move }, que le serviría como casilla segura.
flip_takes-their-square_comment = La máquina llegó antes a { $move }, una casilla segura que podías haber usado tú.
flip_takes-their-square_nudge = ¿Dónde querría jugar { $other } ahora? Quizá puedas llegar antes.
flip_takes-their-square_review = { $side } llegó antes a { $move }, donde { $other } tenía una buena jugada tranquila.

flip_shared-square_hint = Tu rival también podría jugar { $move } sin peligro, así que tómala mientras puedas.
flip_shared-square_lost = Tu rival gana si no falla, pero toma { $move } mientras puedas, porque también podría jugar ahí.
flip_shared-square_comment = Tú también podías jugar { $move } sin peligro, así que la máquina se adelantó.
flip_shared-square_nudge = Busca una casilla segura donde puedas jugar tú y también tu rival.
flip_shared-square_review = Los dos bandos podían jugar { $move } sin peligro, y { $side } llegó antes.

flip_no-quiet-reply_hint = Juega { $move }, y tu rival tendrá que voltear una ficha de fuera o arriesgar una esquina.
flip_no-quiet-reply_lost = Tu rival gana si no falla, pero tras { $move } debe voltear una ficha de fuera o arriesgar una esquina.
flip_no-quiet-reply_comment = La máquina jugó { $move }, y tienes que voltear una ficha de fuera o arriesgar una esquina.
flip_no-quiet-reply_nudge = A { $other } le gustaría voltear fichas escondidas. ¿Puedes ponérselo difícil?
flip_no-quiet-reply_review = { $side } jugó { $move }, y { $other } tenía que voltear una ficha de fuera o arriesgar una esquina.

flip_stays-inside_hint = Escóndete en medio del montón: { $move } es la jugada que te deja menos fichas por fuera.
flip_stays-inside_lost = Tu rival gana si no falla, pero { $move } es la jugada que te deja menos fichas por fuera.
flip_stays-inside_comment = Con { $move }, la máquina se queda escondida, con el mínimo de fichas por fuera.
flip_stays-inside_nudge = Las fichas junto a casillas vacías le dan jugadas a { $other }. Intenta tener muy pocas así.
flip_stays-inside_review = Con { $move }, { $side } se quedó bien adentro, con el mínimo de fichas por fuera.

flip_few-openings_hint = Tu rival solo puede jugar junto a tus fichas, y { $move } es la que deja ahí menos casillas vacías.
flip_few-openings_lost = Tu rival gana si no falla, pero { $move } es la que deja menos casillas vacías junto a tus fichas.
flip_few-openings_comment = Con { $move }, la máquina deja el mínimo de casillas vacías junto a sus fichas.
flip_few-openings_nudge = { $other } solo puede jugar junto a tus fichas. Intenta dejar ahí pocas casillas vacías.
flip_few-openings_review = Con { $move }, { $side } le dejó a { $other } el mínimo de casillas vacías a las que apuntar.

flip_most-flips_comment =
    { $flips ->
        [one] La máquina jugó { $move } solo para voltear todo lo posible: { $flips } ficha.
       *[other] La máquina jugó { $move } solo para voltear todo lo posible: { $flips } fichas.
    }
    .v2 =
        { $flips ->
            [one] La máquina se llevó { $flips } ficha con { $move }, sin pensar en lo que viene.
           *[other] La máquina se llevó { $flips } fichas con { $move }, sin pensar en lo que viene.
        }

flip_first-move_hint = Las cuatro primeras jugadas son igual de buenas, así que puedes empezar con { $move }.
flip_first-move_comment = La máquina abrió con { $move }, aunque las cuatro primeras jugadas son igual de buenas.
    .v2 = Las cuatro primeras jugadas forman la misma figura, y la máquina eligió { $move }.
flip_first-move_nudge = Las cuatro primeras jugadas forman la misma figura: elige cualquiera.
flip_first-move_review = { $side } abrió con { $move }; las cuatro primeras jugadas son igual de buenas.

flip_finishes_hint = ¡Juega { $move }: la partida termina y ganas tú!
flip_finishes_comment = Con { $move }, la máquina termina la partida, y tiene más fichas.
flip_finishes_nudge = ¡Puedes ganar la partida con esta misma jugada!

flip_wins-early_hint =
    { $within ->
        [one] ¡Juega { $move } y, haga lo que haga tu rival, podrás terminar y ganar con { $within } jugada más!
       *[other] ¡Juega { $move } y, haga lo que haga tu rival, podrás terminar y ganar con { $within } jugadas más!
    }
flip_wins-early_comment =
    { $within ->
        [one] Tras { $move }, la máquina puede terminar y ganar con { $within } jugada más, hagas lo que hagas.
       *[other] Tras { $move }, la máquina puede terminar y ganar con { $within } jugadas más, hagas lo que hagas.
    }
flip_wins-early_nudge = { $other } está en un buen lío. ¿Encuentras la forma de terminar la partida antes de tiempo?
flip_wins-early_review =
    { $within ->
        [one] Tras { $move }, { $side } podía terminar y ganar con { $within } jugada más.
       *[other] Tras { $move }, { $side } podía terminar y ganar con { $within } jugadas más.
    }

flip_forces-pass_hint = Tras { $move }, tu rival no tiene ninguna jugada, ¡así que te toca otra vez!
flip_forces-pass_lost = Tu rival gana si no falla, pero { $move } le obliga a pasar, y te toca otra vez.
flip_forces-pass_comment = Con { $move }, la máquina te deja sin jugadas, así que le toca otra vez.
    .v2 = Tras { $move } tienes que pasar, y la máquina juega dos veces seguidas.
flip_forces-pass_nudge = Una de tus jugadas deja a { $other } sin poder jugar.
flip_forces-pass_review = Con { $move }, { $side } dejó a { $other } sin jugadas y volvió a jugar.

flip_pass-coming_hint =
    { $within ->
        [one] Juega { $move } y, haga lo que haga tu rival, podrás hacerle pasar con tu próxima jugada.
       *[other] Juega { $move } y, haga lo que haga tu rival, podrás hacerle pasar en dos jugadas más, o antes.
    }
flip_pass-coming_lost = Tu rival gana si no falla, pero tras { $move } pronto podrás hacerle pasar.
flip_pass-coming_comment =
    { $within ->
        [one] Tras { $move }, la máquina puede hacerte pasar con su próxima jugada.
       *[other] Tras { $move }, la máquina puede hacerte pasar en dos jugadas más, o antes.
    }
flip_pass-coming_nudge = A { $other } se le acaban las jugadas. ¿Puedes hacer un plan para no dejarle ninguna?
flip_pass-coming_review = Tras { $move }, { $side } tenía una forma segura de hacer pasar a { $other }.

flip_last-move_hint = Empieza con { $move } y podrás hacer la última jugada de todas, que ya nadie puede voltear.
flip_last-move_lost = Tu rival gana si no falla, pero con { $move } puedes asegurarte la última jugada de todas.
flip_last-move_comment = Tras { $move }, la máquina puede asegurarse la última jugada de la partida.
flip_last-move_nudge = Cuenta los huecos. ¿Cómo puedes asegurarte la última jugada de todas?
flip_last-move_review = Tras { $move }, { $side } podía asegurarse la última jugada de todas.

flip_last-in-area_hint = Empieza con { $move }: su zona tiene { $size } huecos, así que, si se llenan por turnos, el último es tuyo.
flip_last-in-area_lost = Tu rival gana si no falla, pero con { $move } puedes aspirar al último de los { $size } huecos de esa zona.
flip_last-in-area_comment = La máquina jugó { $move } en una zona de { $size } huecos, y espera hacer ahí la última jugada.
    .v2 = La zona de { $move } tenía { $size } huecos: si se llenan por turnos, el último es de la máquina.
flip_last-in-area_nudge = Cuenta los huecos de cada zona vacía. Conviene empezar donde el número es impar.
flip_last-in-area_review =
    { $size ->
        [one] Con { $move }, { $side } llenó el último hueco de esa zona.
       *[other] Con { $move }, { $side } empezó en una zona impar, para ser también quien la terminara.
    }

flip_last-square_hint = Llena { $move }, el último hueco de su zona, y tu rival no podrá responderte ahí.
flip_last-square_lost = Tu rival gana si no falla, pero { $move } te da la última jugada de esa zona.
flip_last-square_comment = La máquina llenó { $move }, el último hueco de su zona, así que no puedes responder ahí.
    .v2 = Con { $move }, la máquina hizo la última jugada de esa zona.

flip_both-gaps_hint = Juega { $move }: tu rival no puede entrar en el hueco de al lado, así que también puedes quedarte con { $gap }.
flip_both-gaps_lost = Tu rival gana si no falla, pero con { $move } también puedes quedarte con { $gap }, donde no puede entrar.
flip_both-gaps_comment = La máquina tomó { $move } y también puede quedarse con { $gap }, porque tú no puedes entrar ahí.
flip_both-gaps_nudge = Busca dos huecos juntos donde puedas quedarte con los dos.
flip_both-gaps_review = { $side } tomó { $move }, y { $other } no podía responder en el hueco { $gap }.

flip_keeps-gap_hint = Juega { $move } y guarda { $gap } para tu próximo turno, porque tu rival no puede entrar ahí ahora.
flip_keeps-gap_lost = Tu rival gana si no falla, pero juega { $move } y guarda { $gap }, donde ahora no puede entrar.
flip_keeps-gap_comment = La máquina jugó { $move } y se guarda { $gap }, donde ahora no puedes entrar.
flip_keeps-gap_nudge = Un hueco donde solo puedes entrar tú es una jugada guardada para después.
flip_keeps-gap_review = { $side } jugó { $move } y se guardó { $gap }, donde { $other } no podía entrar.

flip_even-areas_hint = Juega { $move }: tu rival tendrá que empezar en una zona par, y tú podrás buscar su último hueco.
flip_even-areas_lost = Tu rival gana si no falla, pero tras { $move } debe empezar en una zona con un número par de huecos.
flip_even-areas_comment = Tras { $move }, debes empezar en una zona con un número par de huecos, y quizá la máquina llene el último.
flip_even-areas_nudge = Cuenta los huecos de cada zona vacía. ¿Puedes dejarle a { $other } solo zonas pares?
flip_even-areas_review = { $side } jugó { $move }, y { $other } tenía que empezar en una zona con un número par de huecos.

flip_safe-discs_hint = Juega { $move } y tendrás { $discs } fichas más a salvo para siempre.
flip_safe-discs_lost = Tu rival gana si no falla, pero { $move } pone { $discs } fichas tuyas más a salvo para siempre.
flip_safe-discs_comment = Con { $move }, la máquina aseguró { $discs } fichas que ya nunca se podrán voltear.
flip_safe-discs_nudge = Busca la jugada que te dé más fichas imposibles de voltear.
flip_safe-discs_review = Con { $move }, { $side } aseguró { $discs } fichas que ya no se podían voltear.

flip_no-flip-back_hint = Juega { $move }: ninguna respuesta de tu rival puede recuperar las fichas que ganas.
flip_no-flip-back_lost = Tu rival gana si no falla, pero en su turno no podrá recuperar lo que ganes con { $move }.
flip_no-flip-back_comment = Ninguna de tus jugadas puede recuperar las fichas que la máquina ganó con { $move }.
flip_no-flip-back_nudge = Busca fichas que { $other } no pueda recuperar enseguida.
flip_no-flip-back_review = { $other } no tenía ninguna respuesta que recuperara lo que { $side } ganó con { $move }.

flip_harm_wipe-out_warning = Tras { $move }, { $other } puede voltear todas tus fichas, y ahí termina la partida.
flip_harm_wipe-out_review = Con { $move }, { $side } dejó que { $other } le volteara hasta la última ficha; era mejor { $better }.
flip_harm_wipe-out_fault = Con { $move }, { $side } dejó que { $other } le volteara hasta la última ficha.

flip_harm_gives-corner_review = Con { $move }, { $side } dejó que { $other } tomara la esquina { $corner }; había que jugar { $better }.
flip_harm_gives-corner_warning = Tras { $move }, { $other } puede tomar la esquina { $corner } enseguida.
flip_harm_gives-corner_fault = Con { $move }, { $side } dejó que { $other } tomara una esquina enseguida.

flip_harm_wedge_review = Con { $move }, { $side } le abrió a { $other } un hueco del borde y, desde ahí, la esquina { $corner }; { $better } era más segura.
flip_harm_wedge_warning = Tras { $move }, { $other } puede meterse entre tus fichas en { $square } y, desde ahí, llegar a la esquina { $corner }.
flip_harm_wedge_fault = Con { $move }, { $side } le abrió a { $other } un hueco del borde y, desde ahí, una esquina.

flip_harm_corner-trap_review = { $side } jugó { $move }, y { $other } tenía una forma segura de ganar la esquina { $corner }; { $better } era más prudente.
flip_harm_corner-trap_warning = Tras { $move }, { $other } juega { $square }, y ya no puedes salvar la esquina { $corner }.
flip_harm_corner-trap_fault = Con { $move }, { $side } dejó que { $other } tendiera una trampa que gana una esquina.

flip_harm_loses-corner_review = { $side } jugó { $move } y, con buen juego, { $other } acababa ganando la esquina { $corner }; { $better } era más segura.
flip_harm_loses-corner_warning = Si nadie falla después de { $move }, { $other } acaba ganando la esquina { $corner }.
flip_harm_loses-corner_fault = { $side } jugó { $move } y, con buen juego, { $other } acababa ganando una esquina.

flip_harm_must-pass_review = Tras { $move }, { $side } podía quedarse sin jugadas y tener que pasar; era mejor { $better }.
flip_harm_must-pass_fault = Tras { $move }, { $side } podía quedarse sin jugadas y tener que pasar.
flip_harm_must-pass_warning = Tras { $move } te quedas sin jugadas: cuando { $other } juegue { $square }, tendrás que pasar.

flip_harm_even-area_review = Con { $move }, { $side } empezó en una zona de { $size } huecos y le dejó el último a { $other }; era mejor { $better }.
flip_harm_even-area_fault = Con { $move }, { $side } empezó en una zona de { $size } huecos y le dejó el último a { $other }.
flip_harm_even-area_warning = Con { $move } empiezas en una zona de { $size } huecos, y { $other } se queda con el último, { $square }.

flip_harm_loses-last-move_review = Con { $move }, { $side } le dejó a { $other } la última jugada de todas; con { $better }, era para { $side }.
flip_harm_loses-last-move_warning = Tras { $move }, { $other } hace la última jugada de todas, en { $square }, y ya no puedes recuperar nada.
flip_harm_loses-last-move_fault = Con { $move }, { $side } le dejó a { $other } la última jugada de todas.

flip_harm_safe-discs_review = Con { $move }, { $side } dejó que { $other } asegurara { $discs } fichas para siempre; { $better } regalaba menos.
flip_harm_safe-discs_warning = Tras { $move }, { $other } juega { $square } y asegura { $discs } fichas que nunca podrás voltear.
flip_harm_safe-discs_fault = Con { $move }, { $side } dejó que { $other } asegurara { $discs } fichas para siempre.

flip_harm_loses-edge_review = Con { $move }, { $side } dejó que { $other } volteara { $discs } fichas del borde; era mejor { $better }.
flip_harm_loses-edge_fault = Con { $move }, { $side } dejó que { $other } volteara { $discs } fichas del borde.
flip_harm_loses-edge_warning = Tras { $move }, { $other } juega { $square } y voltea { $discs } de tus fichas del borde.

flip_harm_flipped-back_review = Con { $move }, { $side } dejó que { $other } volteara { $discs } fichas cerca del final; { $better } regalaba menos.
flip_harm_flipped-back_warning = Tras { $move }, { $other } juega { $square } y voltea { $discs } de tus fichas, y queda poco tiempo para recuperarlas.
flip_harm_flipped-back_fault = Con { $move }, { $side } dejó que { $other } volteara { $discs } fichas cerca del final.

flip_harm_diagonal_review = Con { $move }, { $side } le puso a { $other } un trampolín hacia la esquina vacía { $corner }; era mejor { $better }.
flip_harm_diagonal_fault = Con { $move }, { $side } le puso a { $other } un trampolín hacia la esquina vacía { $corner }.
flip_harm_diagonal_warning = Tu ficha en { $move } es un trampolín para que { $other } llegue a la esquina vacía { $corner }.

flip_harm_more-replies_review = Con { $move }, { $side } le dio a { $other } { $replies } jugadas para elegir; { $better } le habría dejado { $against }.
flip_harm_more-replies_warning = Con { $move } le das a { $other } { $replies } jugadas para elegir, y con { $better } le dejas { $against }.
flip_harm_more-replies_fault = Con { $move }, { $side } le dio a { $other } { $replies } jugadas para elegir, más de las necesarias.

flip_harm_few-moves_review =
    { $moves ->
        [one] Tras { $move }, { $other } podía dejar a { $side } con solo { $moves } jugada; { $better } conservaba más opciones.
       *[other] Tras { $move }, { $other } podía dejar a { $side } con solo { $moves } jugadas; { $better } conservaba más opciones.
    }
flip_harm_few-moves_warning =
    { $moves ->
        [one] Tras { $move }, { $other } juega { $square } y te quedas con solo { $moves } jugada.
       *[other] Tras { $move }, { $other } juega { $square } y te quedas con solo { $moves } jugadas.
    }
flip_harm_few-moves_fault =
    { $moves ->
        [one] Tras { $move }, { $other } podía dejar a { $side } con solo { $moves } jugada.
       *[other] Tras { $move }, { $other } podía dejar a { $side } con solo { $moves } jugadas.
    }

flip_harm_loses-square_review = Con { $move }, { $side } dejó que { $other } llegara antes a { $better }, una casilla que los dos querían.
flip_harm_loses-square_warning = Si juegas { $move }, { $other } llega antes a { $square }, que es la casilla que tú quieres.
flip_harm_loses-square_fault = Con { $move }, { $side } dejó que { $other } llegara antes a una casilla que los dos querían.

flip_harm_opens-square_review = Con { $move }, { $side } le abrió a { $other } una buena jugada en { $square }; { $better } la dejaba cerrada.
flip_harm_opens-square_warning = Con { $move } abres { $square }, una buena jugada que { $other } no tenía antes.
flip_harm_opens-square_fault = Con { $move }, { $side } le abrió a { $other } una buena jugada nueva.

flip_harm_loud_review = Con { $move }, { $side } volteó por fuera; lo que volteaba { $better } estaba más escondido.
flip_harm_loud_warning = Con { $move } volteas por fuera; lo que voltea { $better } está más escondido.
flip_harm_loud_fault = Con { $move }, { $side } volteó por fuera, cuando podía voltear algo más escondido.

flip_harm_beside-corner_review = { $side } jugó { $move }, justo al lado de la esquina vacía { $corner }; con { $better } no se acercaba a ella.
flip_harm_beside-corner_warning = Tu ficha en { $move } queda pegada a la esquina vacía { $corner }, y podría ayudar a { $other } a alcanzarla.
flip_harm_beside-corner_fault = { $side } jugó { $move }, justo al lado de la esquina vacía { $corner }.

flip_harm_missed-win_review = { $side } jugó { $move }, pero con { $better } habría ganado la partida al instante.
flip_harm_missed-win_warning = Con { $move } pierdes la ocasión de ganar la partida ahora mismo con { $better }.
flip_harm_missed-win_fault = Con { $move }, { $side } perdió la ocasión de ganar la partida al instante.

flip_harm_missed-early-win_review = { $side } jugó { $move }, pero { $better } era una forma segura de terminar y ganar en pocas jugadas.
flip_harm_missed-early-win_warning = Con { $move } dejas escapar a { $other }: con { $better } podrías terminar y ganar en pocas jugadas.
flip_harm_missed-early-win_fault = Con { $move }, { $side } dejó escapar una forma segura de ganar en pocas jugadas.

flip_harm_missed-corner_review = { $side } jugó { $move } y dejó escapar la esquina { $better }, que nunca se podría voltear.
flip_harm_missed-corner_warning = Con { $move } dejas escapar la esquina { $better }, que nunca se podría voltear.
flip_harm_missed-corner_fault = Con { $move }, { $side } dejó escapar una casilla donde nadie podría voltear su ficha.

flip_harm_missed-corner-win_review = { $side } jugó { $move }, pero tras { $better }, { $other } no habría podido salvar la esquina { $corner }.
flip_harm_missed-corner-win_warning = Con { $move } pierdes tu ocasión: tras { $better }, { $other } no podría salvar la esquina { $corner }.
flip_harm_missed-corner-win_fault = Con { $move }, { $side } dejó escapar una forma segura de ganar una esquina.

flip_harm_missed-pass_review = { $side } jugó { $move }, pero con { $better } habría hecho pasar a { $other }.
flip_harm_missed-pass_warning = Tras { $move }, { $other } aún puede jugar, pero con { $better } le obligas a pasar.
flip_harm_missed-pass_fault = Con { $move }, { $side } perdió la ocasión de hacer pasar a { $other }.

flip_harm_missed-safe-discs_review = { $side } jugó { $move }, pero con { $better } habría asegurado { $against } fichas para siempre.
flip_harm_missed-safe-discs_warning = Con { $move } pierdes la ocasión de asegurar { $against } fichas para siempre con { $better }.
flip_harm_missed-safe-discs_fault = Con { $move }, { $side } perdió la ocasión de asegurar { $against } fichas para siempre.

flip_harm_missed-spare-move_review =
    { $replies ->
        [one] Con { $move }, { $side } le abrió { $replies } casilla nueva a { $other }; { $better } no abría ninguna.
       *[other] Con { $move }, { $side } le abrió { $replies } casillas nuevas a { $other }; { $better } no abría ninguna.
    }
flip_harm_missed-spare-move_warning =
    { $replies ->
        [one] Con { $move } le abres { $replies } casilla nueva a { $other }, y con { $better }, ninguna.
       *[other] Con { $move } le abres { $replies } casillas nuevas a { $other }, y con { $better }, ninguna.
    }
flip_harm_missed-spare-move_fault =
    { $replies ->
        [one] Con { $move }, { $side } le abrió { $replies } casilla nueva a { $other } sin necesidad.
       *[other] Con { $move }, { $side } le abrió { $replies } casillas nuevas a { $other } sin necesidad.
    }

flip_decided_wipe-out_won = ¡Volteaste todas las fichas de tu rival!
flip_decided_wipe-out_lost =
    { $count ->
        [one] Te voltearon la última ficha. La próxima vez, guarda algunas donde sea difícil llegar.
       *[other] Te voltearon las últimas fichas. La próxima vez, guarda algunas donde sea difícil llegar.
    }
flip_decided_wipe-out_named = { $winner } volteó todas las fichas de { $loser }.
flip_decided_last-move_won =
    { $count ->
        [one] Todo se decidió en la última jugada: con { $move } volteaste { $count } ficha y pasaste al frente.
       *[other] Todo se decidió en la última jugada: con { $move } volteaste { $count } fichas y pasaste al frente.
    }
flip_decided_last-move_lost = Todo se decidió en la última jugada, { $move }. La próxima vez, intenta guardarte el último hueco.
flip_decided_last-move_named =
    { $count ->
        [one] Todo se decidió en la última jugada: con { $move }, { $winner } volteó { $count } ficha.
       *[other] Todo se decidió en la última jugada: con { $move }, { $winner } volteó { $count } fichas.
    }
flip_decided_corners_won =
    { $count ->
        [one] Ganaste { $count } esquina, y las fichas de al lado tuvieron un apoyo seguro.
       *[other] Ganaste { $count } esquinas, y las fichas de al lado tuvieron un apoyo seguro.
    }
flip_decided_corners_lost =
    { $count ->
        [one] { $winner } ganó { $count } esquina. La próxima vez, cuidado con las casillas junto a una esquina vacía.
       *[other] { $winner } ganó { $count } esquinas. La próxima vez, cuidado con las casillas junto a una esquina vacía.
    }
flip_decided_corners_named = { $winner } ganó más esquinas que { $loser }, y las esquinas nunca se voltean.
flip_decided_passes_won =
    { $count ->
        [one] Hiciste pasar a { $loser } { $count } vez, y jugar de más se notó.
       *[other] Hiciste pasar a { $loser } { $count } veces, y jugar de más se notó.
    }
flip_decided_passes_lost =
    { $count ->
        [one] Tuviste que pasar { $count } vez. En la próxima partida, intenta conservar más casillas donde jugar.
       *[other] Tuviste que pasar { $count } veces. En la próxima partida, intenta conservar más casillas donde jugar.
    }
flip_decided_passes_named =
    { $count ->
        [one] { $loser } se quedó sin jugadas y tuvo que pasar { $count } vez.
       *[other] { $loser } se quedó sin jugadas y tuvo que pasar { $count } veces.
    }
flip_decided_edges_won = Terminaste con { $count } de las 28 casillas del borde, donde cuesta voltear las fichas.
flip_decided_edges_lost = { $winner } terminó con { $count } de las 28 casillas del borde, donde cuesta voltear las fichas.
flip_decided_edges_named = { $winner } terminó con { $count } de las 28 casillas del borde, donde cuesta voltear las fichas.
