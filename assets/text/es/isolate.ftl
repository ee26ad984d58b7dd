isolate_refusal_notation = { $move } no es un turno: un turno se escribe como d2xd6
isolate_refusal_off-board = { $move } se sale del tablero
isolate_refusal_still = { $move } deja quieto al pingüino, que tiene que dar un paso
isolate_refusal_far = { $move } queda demasiado lejos para un solo paso
isolate_refusal_sunk = { $move } necesita una casilla que ya se hundió
isolate_refusal_occupied = { $move } necesita una casilla donde hay un pingüino
isolate_turn = { $step } (hundiendo { $tile })

isolate_traps_hint = Ve a { $move-step } y hunde { $move-tile }: su pingüino se queda sin salida, ¡y ganas!
isolate_traps_nudge = Puedes atrapar a su pingüino ahora mismo. Mira sus salidas.
isolate_traps_comment = La máquina fue a { $move-step } y hundió { $move-tile }, y tu pingüino no tiene adónde ir.

isolate_forces-trap_hint = Ve a { $move-step } y hunde { $move-tile }: haga lo que haga, puedes atrapar a tu rival en { $turns } turnos, contando este.
isolate_forces-trap_nudge = Puedes atrapar a tu rival en { $turns } turnos, haga lo que haga. ¿Adónde podría escapar?
isolate_forces-trap_comment = La máquina fue a { $move-step } y hundió { $move-tile }: así empieza una trampa de { $turns } turnos.
isolate_forces-trap_review = { $side } fue a { $move-step } y hundió { $move-tile }, el comienzo de una trampa segura en { $turns } turnos.

isolate_last-exit_hint = Ve a { $move-step } y hunde { $move-tile }: tu rival tiene que huir a { $exit }, o podrás atrapar a su pingüino en tu próximo turno.
isolate_last-exit_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }: { $exit } será su única salida segura.
isolate_last-exit_nudge = Una de tus jugadas le deja a tu rival una sola salida segura.
isolate_last-exit_comment = La máquina fue a { $move-step } y hundió { $move-tile }, así que { $exit } es tu única salida segura.
isolate_last-exit_review = { $side } fue a { $move-step } y hundió { $move-tile }, así que { $exit } era la única salida segura de { $other }.

isolate_splits_hint =
    { $mine ->
        [one] Ve a { $move-step } y hunde { $move-tile } para partir el hielo: { $mine } casilla en tu lado y { $theirs } en el suyo.
       *[other] Ve a { $move-step } y hunde { $move-tile } para partir el hielo: { $mine } casillas en tu lado y { $theirs } en el suyo.
    }
isolate_splits_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para quedarte con el lado más grande.
isolate_splits_nudge = Puedes partir el hielo en dos y quedarte con el lado más grande.
isolate_splits_comment =
    { $mine ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }. El hielo se partió: { $mine } casilla para ella y { $theirs } para ti.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }. El hielo se partió: { $mine } casillas para ella y { $theirs } para ti.
    }
isolate_splits_review = { $side } fue a { $move-step } y hundió { $move-tile }: partió el hielo y se quedó con el trozo más grande.

isolate_cuts-bridge_hint = Ve a { $move-step } y hunde { $move-tile }, el puente que tu rival necesita para llegar a { $tiles } casillas más.
isolate_cuts-bridge_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }, su puente hacia { $tiles } casillas más.
isolate_cuts-bridge_nudge = Una casilla es el único puente de tu rival hacia más hielo. ¿La encuentras?
isolate_cuts-bridge_comment = La máquina fue a { $move-step } y hundió { $move-tile }, tu puente hacia { $tiles } casillas más.
isolate_cuts-bridge_review = { $side } fue a { $move-step } y hundió { $move-tile }, el puente de { $other } hacia { $tiles } casillas más.

isolate_guards-bridge_hint = Ve a { $move-step } y hunde { $move-tile }: así le tapas a tu rival su único camino hacia { $tiles } casillas más.
isolate_guards-bridge_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para vigilar su único puente.
isolate_guards-bridge_nudge = Tu pingüino puede ponerse en un puente que tu rival necesita.
isolate_guards-bridge_comment = La máquina fue a { $move-step } y hundió { $move-tile }, y ahora te tapa el camino hacia { $tiles } casillas más.
isolate_guards-bridge_review = { $side } fue a { $move-step } y hundió { $move-tile }, tapando el único camino de { $other } hacia { $tiles } casillas más.

isolate_avoids-trap_hint = Cuidado: en { $instead } tu rival podría atraparte enseguida, así que ve a { $move-step } y hunde { $move-tile }.
isolate_avoids-trap_lost = Tu rival gana si no falla, pero no pises { $instead }: ve a { $move-step } y hunde { $move-tile }.
isolate_avoids-trap_nudge = Cuidado: todos tus pasos menos uno llevan a una trampa.
isolate_avoids-trap_comment = Podías atrapar a la máquina en { $instead }, así que fue a { $move-step } y hundió { $move-tile }.
isolate_avoids-trap_review = { $side } fue a { $move-step } y hundió { $move-tile }, esquivando una trampa en { $instead }.

isolate_only-safe-step_hint = Ve a { $move-step } y hunde { $move-tile }: con cualquier otro paso, tu rival podría atraparte enseguida.
isolate_only-safe-step_lost = Tu rival gana si no falla, pero esquiva la trampa por ahora: ve a { $move-step } y hunde { $move-tile }.
isolate_only-safe-step_nudge = Cuidado: todos tus pasos menos uno llevan a una trampa.
isolate_only-safe-step_comment = La máquina fue a { $move-step } y hundió { $move-tile }: con cualquier otro paso, podías atraparla.
isolate_only-safe-step_review = { $side } encontró el único paso seguro, a { $move-step }, y hundió { $move-tile }.

isolate_room_hint = Ve a { $move-step } y hunde { $move-tile }: ningún paso te da más espacio, y tendrás { $exits } salidas.
isolate_room_lost = Tu rival gana si no falla, pero gana espacio: ve a { $move-step } y hunde { $move-tile }, y tendrás { $exits } salidas.
isolate_room_nudge = ¿Qué paso le da más salidas a tu pingüino?
isolate_room_comment = La máquina fue a { $move-step } y hundió { $move-tile }. Buscó donde hay más espacio: { $exits } salidas.
isolate_room_review = { $side } fue a { $move-step }, donde había más espacio, y hundió { $move-tile }.

isolate_claims-ice_hint = Compite por el hielo: ve a { $move-step }, tu mejor lugar para esa carrera, y hunde { $move-tile }.
isolate_claims-ice_lost = Tu rival gana si no falla, pero compite por el hielo: ve a { $move-step } y hunde { $move-tile }.
isolate_claims-ice_nudge = ¿Dónde puedes ponerte para tener mucho hielo más cerca que tu rival?
isolate_claims-ice_comment = La máquina fue a { $move-step }, su mejor lugar para llegar al hielo antes que tú, y hundió { $move-tile }.
isolate_claims-ice_review = { $side } fue a { $move-step }, el mejor lugar en la carrera por el hielo, y hundió { $move-tile }.

isolate_blocks-exit_hint =
    { $exits ->
        [one] Ve a { $move-step } y hunde { $move-tile }: le cortas el paso a tu rival, y le queda { $exits } salida.
       *[other] Ve a { $move-step } y hunde { $move-tile }: le cortas el paso a tu rival, y le quedan { $exits } salidas.
    }
isolate_blocks-exit_lost = Tu rival gana si no falla, pero córtale el paso: ve a { $move-step } y hunde { $move-tile }.
isolate_blocks-exit_nudge = Tu pingüino puede cortarle el paso al otro.
isolate_blocks-exit_comment =
    { $exits ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }: te corta el paso, y tienes { $exits } salida.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }: te corta el paso, y tienes { $exits } salidas.
    }
isolate_blocks-exit_review = { $side } le cortó el paso a { $other } en { $move-step } y hundió { $move-tile }.

isolate_takes-exit_hint =
    { $exits ->
        [one] Ve a { $move-step } y hunde { $move-tile }, justo al lado de tu rival, y le queda { $exits } salida.
       *[other] Ve a { $move-step } y hunde { $move-tile }, justo al lado de tu rival, y le quedan { $exits } salidas.
    }
isolate_takes-exit_lost =
    { $exits ->
        [one] Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para dejarle { $exits } salida.
       *[other] Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para dejarle { $exits } salidas.
    }
isolate_takes-exit_nudge =
    { $exits ->
        [one] Busca una jugada que le deje { $exits } salida a tu rival.
       *[other] Busca una jugada que le deje { $exits } salidas a tu rival.
    }
isolate_takes-exit_comment =
    { $exits ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, justo a tu lado, así que tienes { $exits } salida.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, justo a tu lado, así que tienes { $exits } salidas.
    }
    .v2 =
        { $exits ->
            [one] La máquina fue a { $move-step } y hundió { $move-tile }, y ese agujero te deja { $exits } salida.
           *[other] La máquina fue a { $move-step } y hundió { $move-tile }, y ese agujero te deja { $exits } salidas.
        }
isolate_takes-exit_review =
    { $exits ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, dejándole { $exits } salida a { $other }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, dejándole { $exits } salidas a { $other }.
    }

isolate_takes-exit-behind_hint =
    { $exits ->
        [one] Ve a { $move-step } y hunde { $move-tile }, la casilla que dejas, y a tu rival le queda { $exits } salida.
       *[other] Ve a { $move-step } y hunde { $move-tile }, la casilla que dejas, y a tu rival le quedan { $exits } salidas.
    }
isolate_takes-exit-behind_lost = Tu rival gana si no falla, pero cierra la puerta al salir: ve a { $move-step } y hunde { $move-tile }.
isolate_takes-exit-behind_comment =
    { $exits ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, la casilla que dejó, así que tienes { $exits } salida.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, la casilla que dejó, así que tienes { $exits } salidas.
    }

isolate_best-exit_hint =
    { $touches ->
        [one] Ve a { $move-step } y hunde { $move-tile }, la mejor salida de tu rival: lleva a { $touches } casilla.
       *[other] Ve a { $move-step } y hunde { $move-tile }, la mejor salida de tu rival: lleva a { $touches } casillas.
    }
isolate_best-exit_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }, su mejor salida.
isolate_best-exit_nudge = Piensa qué hundir: ¿qué salida de tu rival tiene más hielo alrededor?
isolate_best-exit_comment =
    { $touches ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, tu mejor salida, que llevaba a { $touches } casilla.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, tu mejor salida, que llevaba a { $touches } casillas.
    }
isolate_best-exit_review = { $side } fue a { $move-step } y hundió { $move-tile }, la mejor salida de { $other }.

isolate_link-exit_hint = Separa las salidas de tu rival: ve a { $move-step } y hunde { $move-tile }, justo en medio de ellas.
isolate_link-exit_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }, en medio de sus salidas.
isolate_link-exit_nudge = Mira las casillas que rodean a su pingüino. ¿Cuál está en medio de las demás?
isolate_link-exit_comment = La máquina fue a { $move-step } y hundió { $move-tile }: un agujero en medio de tus salidas.
isolate_link-exit_review = { $side } fue a { $move-step } y hundió { $move-tile }, justo en medio de las salidas de { $other }.

isolate_closes-in_hint = Empieza a cercar a tu rival: ve a { $move-step } y hunde { $move-tile }, a dos pasos de su pingüino.
isolate_closes-in_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }, una casilla de su camino.
isolate_closes-in_nudge = ¿Dónde quiere estar tu rival dentro de dos pasos? Puedes hundir antes esa casilla.
isolate_closes-in_comment = La máquina fue a { $move-step } y hundió { $move-tile }, una casilla a la que pronto podías llegar.
isolate_closes-in_review = { $side } fue a { $move-step } y hundió { $move-tile }, una casilla a dos pasos de { $other }.

isolate_waits_hint = Ten paciencia: ve a { $move-step } y hunde { $move-tile }, adonde nadie puede llegar, y deja que juegue tu rival.
isolate_waits_lost = Tu rival gana si no falla, pero espera un descuido: ve a { $move-step } y hunde { $move-tile }, bien lejos.
isolate_waits_nudge = Puedes esperar un turno si hundes una casilla a la que nadie puede llegar.
isolate_waits_comment = La máquina está esperando: fue a { $move-step } y hundió { $move-tile }, adonde nadie podía llegar.
isolate_waits_review = { $side } esperó: fue a { $move-step } y hundió { $move-tile }, adonde nadie podía llegar.

isolate_cramps_hint = Piensa adónde irá tu rival: ve a { $move-step } y hunde { $move-tile } para dejarle ahí el menor espacio posible.
isolate_cramps_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para dejarle el menor espacio tras su paso.
isolate_cramps_nudge = ¿Adónde querría ir ahora tu rival? Intenta arruinarle ese lugar.
isolate_cramps_comment = La máquina fue a { $move-step } y hundió { $move-tile } para dejarte el menor espacio tras tu próximo paso.
isolate_cramps_review = { $side } fue a { $move-step } y hundió { $move-tile }, dejándole a { $other } el menor espacio tras su siguiente paso.

isolate_few-roomy_hint = El hielo abierto ayuda a tu rival: ve a { $move-step } y hunde { $move-tile } para dejarle el mínimo de caminos hacia él.
isolate_few-roomy_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }: le dejas el mínimo de pasos al hielo abierto.
isolate_few-roomy_nudge = Un pingüino está más seguro en hielo abierto. ¿Cuántos caminos hacia él puedes quitarle a tu rival?
isolate_few-roomy_comment =
    { $roomy ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, y te deja { $roomy } camino al hielo abierto.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, y te deja { $roomy } caminos al hielo abierto.
    }
isolate_few-roomy_review = { $side } fue a { $move-step } y hundió { $move-tile }, dejándole a { $other } el mínimo de caminos al hielo abierto.

isolate_few-roomy-none_hint = Ve a { $move-step } y hunde { $move-tile }: vaya adonde vaya, tu rival tendrá muy poco espacio.
isolate_few-roomy-none_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para empujar a su pingüino a un lugar estrecho.
isolate_few-roomy-none_comment = La máquina fue a { $move-step } y hundió { $move-tile }: vayas adonde vayas, tendrás muy poco espacio.

isolate_fences-in_hint =
    { $tiles ->
        [one] Rodea a tu rival: ve a { $move-step } y hunde { $move-tile }, y solo tendrá { $tiles } casilla cerca.
       *[other] Rodea a tu rival: ve a { $move-step } y hunde { $move-tile }, y solo tendrá { $tiles } casillas cerca.
    }
isolate_fences-in_lost = Tu rival gana si no falla, pero rodea a su pingüino: ve a { $move-step } y hunde { $move-tile }.
isolate_fences-in_nudge = Mira el hielo que hay cerca de su pingüino. ¿Cómo puedes dejarle lo menos posible?
isolate_fences-in_comment = La máquina fue a { $move-step } y hundió { $move-tile } para dejarte el mínimo de hielo cerca.
    .v2 =
        { $tiles ->
            [one] La máquina fue a { $move-step } y hundió { $move-tile }: te va rodeando, y tienes { $tiles } casilla cerca.
           *[other] La máquina fue a { $move-step } y hundió { $move-tile }: te va rodeando, y tienes { $tiles } casillas cerca.
        }
isolate_fences-in_review = { $side } fue a { $move-step } y hundió { $move-tile }, dejando el mínimo de hielo cerca de { $other }.

isolate_short-walk_hint =
    { $steps ->
        [one] Ve a { $move-step } y hunde { $move-tile }: el paseo más largo de tu rival será de { $steps } paso, y luego tendrá que volver.
       *[other] Ve a { $move-step } y hunde { $move-tile }: el paseo más largo de tu rival será de { $steps } pasos, y luego tendrá que volver.
    }
isolate_short-walk_lost =
    { $steps ->
        [one] Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para acortar su paseo a { $steps } paso.
       *[other] Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para acortar su paseo a { $steps } pasos.
    }
isolate_short-walk_nudge = Sigue con el dedo el paseo más largo de tu rival. ¿Cuánto puedes acortarlo?
isolate_short-walk_comment =
    { $steps ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, así que tu paseo más largo es de { $steps } paso.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, así que tu paseo más largo es de { $steps } pasos.
    }
isolate_short-walk_review =
    { $steps ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, acortando el paseo más largo de { $other } a { $steps } paso.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, acortando el paseo más largo de { $other } a { $steps } pasos.
    }

isolate_keeps-roomy_hint =
    { $roomy ->
        [one] Quédate cerca del hielo abierto: ve a { $move-step } y hunde { $move-tile }, y tendrás { $roomy } camino hacia él.
       *[other] Quédate cerca del hielo abierto: ve a { $move-step } y hunde { $move-tile }, y tendrás { $roomy } caminos hacia él.
    }
isolate_keeps-roomy_lost = Tu rival gana si no falla, pero quédate cerca del hielo abierto: ve a { $move-step } y hunde { $move-tile }.
isolate_keeps-roomy_nudge = Piensa también en tu siguiente paso. ¿Dónde tendrías hielo abierto al lado?
isolate_keeps-roomy_comment =
    { $roomy ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, y conserva { $roomy } camino al hielo abierto.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, y conserva { $roomy } caminos al hielo abierto.
    }
isolate_keeps-roomy_review = { $side } fue a { $move-step } y hundió { $move-tile }, sin alejarse del hielo abierto.

isolate_territory_hint = Gana la carrera por el hielo: ve a { $move-step } y hunde { $move-tile }, y llegarás antes a más casillas que tu rival.
isolate_territory_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para estar más cerca de más hielo.
isolate_territory_nudge = ¿Puedes ponerte donde llegues antes a más hielo que tu rival?
isolate_territory_comment = La máquina fue a { $move-step } y hundió { $move-tile }, así que llega antes a más hielo que tú.
isolate_territory_review = { $side } fue a { $move-step } y hundió { $move-tile }, e iba delante en la carrera por el hielo.

isolate_room-and-exit_hint = Haz dos cosas: ve a { $move-step }, donde tienes más espacio, y hunde { $move-tile }, la mejor salida de tu rival.
isolate_room-and-exit_lost = Tu rival gana si no falla, pero gana espacio en { $move-step } y hunde { $move-tile }, su mejor salida.
isolate_room-and-exit_nudge = Primero busca dónde tiene más espacio tu pingüino. Luego, la mejor salida de tu rival.
isolate_room-and-exit_comment = La máquina fue a { $move-step }, donde tiene más espacio, y hundió { $move-tile }, tu mejor salida.
isolate_room-and-exit_review = { $side } fue a { $move-step }, donde había más espacio, y hundió { $move-tile }, la mejor salida de { $other }.

isolate_room-and-link_hint = Ve a { $move-step }, donde tienes más espacio, y hunde { $move-tile }, en medio de las salidas de tu rival.
isolate_room-and-link_lost = Tu rival gana si no falla, pero gana espacio en { $move-step } y hunde { $move-tile }, entre sus salidas.
isolate_room-and-link_nudge = Ve adonde tengas más espacio y luego haz un agujero en medio de las salidas de tu rival.
isolate_room-and-link_comment = La máquina buscó espacio en { $move-step } y hundió { $move-tile } para hacer un agujero en medio de tus salidas.
isolate_room-and-link_review = { $side } fue a { $move-step }, donde había más espacio, y hundió { $move-tile }, en medio de las salidas de { $other }.

isolate_ice-and-exit_hint = Haz dos cosas: ve a { $move-step } para competir por el hielo y hunde { $move-tile }, la mejor salida de tu rival.
isolate_ice-and-exit_lost = Tu rival gana si no falla, pero gana hielo en { $move-step } y hunde { $move-tile }, su mejor salida.
isolate_ice-and-exit_nudge = Compite por el hielo con tu paso y luego hunde la mejor salida de tu rival.
isolate_ice-and-exit_comment = La máquina fue a { $move-step } para competir por el hielo y hundió { $move-tile }, tu mejor salida.
isolate_ice-and-exit_review = { $side } fue a { $move-step } para ganar hielo y hundió { $move-tile }, la mejor salida de { $other }.

isolate_exits-both_hint =
    { $theirs ->
        [one] Ve a { $move-step } y hunde { $move-tile }: a tu rival le dejas solo { $theirs } salida, y tú conservas { $mine }.
       *[other] Ve a { $move-step } y hunde { $move-tile }: a tu rival le dejas solo { $theirs } salidas, y tú conservas { $mine }.
    }
isolate_exits-both_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para dejarle el mínimo de salidas.
isolate_exits-both_nudge = Déjale a tu rival el mínimo de salidas, y conserva todas las que puedas.
isolate_exits-both_comment =
    { $theirs ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }: te deja { $theirs } salida, y ella conserva { $mine }.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }: te deja { $theirs } salidas, y ella conserva { $mine }.
    }
    .v2 =
        { $theirs ->
            [one] La máquina fue a { $move-step } y hundió { $move-tile }: tú tienes { $theirs } salida, y ella, { $mine }.
           *[other] La máquina fue a { $move-step } y hundió { $move-tile }: tú tienes { $theirs } salidas, y ella, { $mine }.
        }
isolate_exits-both_review =
    { $theirs ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }: le dejó { $theirs } salida a { $other } y conservó { $mine }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }: le dejó { $theirs } salidas a { $other } y conservó { $mine }.
    }

isolate_roomy-both_hint = Déjale el mínimo de caminos al hielo abierto y quédate tú al lado: ve a { $move-step } y hunde { $move-tile }.
isolate_roomy-both_lost = Tu rival gana si no falla, pero quédate junto al hielo abierto y quítale espacio: ve a { $move-step } y hunde { $move-tile }.
isolate_roomy-both_nudge = Intenta alejar a tu rival del hielo abierto, y quédate tú al lado.
isolate_roomy-both_comment = La máquina fue a { $move-step } y hundió { $move-tile } para seguir junto al hielo abierto y dejarte el mínimo de pasos hacia él.
isolate_roomy-both_review = { $side } fue a { $move-step } y hundió { $move-tile }: siguió junto al hielo abierto y le quitó espacio a { $other }.

isolate_roomy-both-none_hint = Ve a { $move-step } y hunde { $move-tile }: después tú podrás pisar hielo abierto, y tu rival no.
isolate_roomy-both-none_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para empujar a su pingüino a un lugar estrecho.
isolate_roomy-both-none_comment = La máquina fue a { $move-step } y hundió { $move-tile }: después ella puede pisar hielo abierto, y tú no.

isolate_cramps-and-claims_hint = Déjale el menor espacio tras su próximo paso y compite por el hielo: ve a { $move-step } y hunde { $move-tile }.
isolate_cramps-and-claims_lost = Tu rival gana si no falla, pero quítale espacio y guárdate algo de hielo: ve a { $move-step } y hunde { $move-tile }.
isolate_cramps-and-claims_nudge = Arruina el lugar adonde quiere ir tu rival, y guárdate algo de hielo.
isolate_cramps-and-claims_comment = La máquina fue a { $move-step } y hundió { $move-tile } para dejarte el menor espacio tras tu próximo paso.
isolate_cramps-and-claims_review = { $side } fue a { $move-step } y hundió { $move-tile }: le quitó espacio a { $other } y se guardó algo de hielo.

isolate_fences-and-keeps_hint = Rodea a tu rival, pero cuida tus salidas: ve a { $move-step } y hunde { $move-tile }, y conservas { $exits }.
isolate_fences-and-keeps_lost =
    { $exits ->
        [one] Tu rival gana si no falla, pero rodea a su pingüino y conserva { $exits } salida: ve a { $move-step } y hunde { $move-tile }.
       *[other] Tu rival gana si no falla, pero rodea a su pingüino y conserva { $exits } salidas: ve a { $move-step } y hunde { $move-tile }.
    }
isolate_fences-and-keeps_nudge = Rodea a tu rival todo lo que puedas, sin perder tus propias salidas.
isolate_fences-and-keeps_comment =
    { $exits ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }: te va rodeando, y ella conserva { $exits } salida.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }: te va rodeando, y ella conserva { $exits } salidas.
    }
isolate_fences-and-keeps_review =
    { $exits ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, rodeando a { $other } y conservando { $exits } salida.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, rodeando a { $other } y conservando { $exits } salidas.
    }

isolate_roams-and-cramps_hint = Ten cerca todo el hielo que puedas e intenta quitarle espacio a tu rival: ve a { $move-step } y hunde { $move-tile }.
isolate_roams-and-cramps_lost = Tu rival gana si no falla, pero guárdate espacio para correr: ve a { $move-step } y hunde { $move-tile }.
isolate_roams-and-cramps_nudge = Ve adonde tengas más hielo alrededor y luego arruina el lugar adonde quiere ir tu rival.
isolate_roams-and-cramps_comment = La máquina fue a { $move-step } y hundió { $move-tile } para tener cerca todo el hielo posible.
isolate_roams-and-cramps_review = { $side } fue a { $move-step } y hundió { $move-tile }, conservando el mayor espacio para correr.

isolate_ice-race_hint =
    { $mine ->
        [one] Compite por el hielo: ve a { $move-step } y hunde { $move-tile }, y tendrás { $mine } casilla más cerca que tu rival.
       *[other] Compite por el hielo: ve a { $move-step } y hunde { $move-tile }, y tendrás { $mine } casillas más cerca que tu rival.
    }
isolate_ice-race_lost = Tu rival gana si no falla, pero compite por el hielo: ve a { $move-step } y hunde { $move-tile }.
isolate_ice-race_nudge = Es una carrera por el hielo: acércate a las casillas libres y hunde una en el camino de tu rival.
isolate_ice-race_comment = La máquina fue a { $move-step } y hundió { $move-tile }, una casilla cerca de ti, en la carrera por el hielo.
    .v2 =
        { $mine ->
            [one] La máquina fue a { $move-step } y hundió { $move-tile }, así que llega antes que tú a { $mine } casilla.
           *[other] La máquina fue a { $move-step } y hundió { $move-tile }, así que llega antes que tú a { $mine } casillas.
        }
isolate_ice-race_review = { $side } fue a { $move-step } y hundió { $move-tile }, cerca de { $other }, en la carrera por el hielo.

isolate_range_hint =
    { $theirs ->
        [one] Quítale hielo a tu rival: ve a { $move-step } y hunde { $move-tile }, y le quedará { $theirs } casilla cerca.
       *[other] Quítale hielo a tu rival: ve a { $move-step } y hunde { $move-tile }, y le quedarán { $theirs } casillas cerca.
    }
isolate_range_lost = Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile }, una casilla cerca de su pingüino.
isolate_range_nudge = Acércate al hielo abierto y hunde una casilla cerca de su pingüino.
isolate_range_comment =
    { $theirs ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, cerca de ti, así que te queda { $theirs } casilla a mano.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, cerca de ti, así que te quedan { $theirs } casillas a mano.
    }
isolate_range_review = { $side } fue a { $move-step } y hundió { $move-tile }, quitando hielo cerca de { $other }.

isolate_range-and-ice_hint =
    { $mine ->
        [one] El hielo cercano es espacio para correr: ve a { $move-step } y hunde { $move-tile }, y tendrás { $mine } casilla cerca.
       *[other] El hielo cercano es espacio para correr: ve a { $move-step } y hunde { $move-tile }, y tendrás { $mine } casillas cerca.
    }
isolate_range-and-ice_lost =
    { $mine ->
        [one] Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para conservar { $mine } casilla cerca.
       *[other] Tu rival gana si no falla, pero ve a { $move-step } y hunde { $move-tile } para conservar { $mine } casillas cerca.
    }
isolate_range-and-ice_nudge = Busca un lugar rodeado de hielo, e intenta no dejarle mucho a tu rival.
isolate_range-and-ice_comment =
    { $mine ->
        [one] La máquina fue a { $move-step } y hundió { $move-tile }, y tiene cerca { $mine } casilla adonde correr.
       *[other] La máquina fue a { $move-step } y hundió { $move-tile }, y tiene cerca { $mine } casillas adonde correr.
    }
    .v2 =
        { $mine ->
            [one] La máquina fue a { $move-step } y hundió { $move-tile }, y conserva { $mine } casilla cerca de su pingüino.
           *[other] La máquina fue a { $move-step } y hundió { $move-tile }, y conserva { $mine } casillas cerca de su pingüino.
        }
isolate_range-and-ice_review =
    { $mine ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, conservando { $mine } casilla cerca.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, conservando { $mine } casillas cerca.
    }

isolate_harm_no-exit_warning = Así tu pingüino se queda sin ninguna salida, y perderías.
isolate_harm_no-exit_review = { $side } fue a { $move-step } y hundió { $move-tile }, y se quedó sin salidas. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_no-exit_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y se quedó sin salidas.

isolate_harm_trapped-now_warning = Entonces { $other } va a { $reply-step } y hunde { $reply-tile }, y no tienes adónde ir.
isolate_harm_trapped-now_review = { $side } fue a { $move-step } y hundió { $move-tile }, y { $other } podía ganar enseguida con una trampa. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_trapped-now_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y { $other } podía ganar enseguida con una trampa.

isolate_harm_trapped_warning = Entonces { $other } va a { $reply-step } y hunde { $reply-tile }, y puede atraparte en { $turns } turnos, hagas lo que hagas.
isolate_harm_trapped_review = { $side } fue a { $move-step } y hundió { $move-tile }, y { $other } tenía una trampa segura en { $turns } turnos. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_trapped_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y { $other } tenía una trampa segura en { $turns } turnos.

isolate_harm_walled-in_warning = Entonces { $other } va a { $reply-step } y hunde { $reply-tile }, y te quedas en el trozo de hielo más pequeño.
isolate_harm_walled-in_review =
    { $mine ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y un muro podía dejarle solo { $mine } casilla. Mejor: ir a { $better-step } y hundir { $better-tile }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y un muro podía dejarle solo { $mine } casillas. Mejor: ir a { $better-step } y hundir { $better-tile }.
    }
isolate_harm_walled-in_fault =
    { $mine ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y un muro podía dejarle solo { $mine } casilla.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y un muro podía dejarle solo { $mine } casillas.
    }

isolate_harm_cornered_warning =
    { $exits ->
        [one] Entonces { $other } va a { $reply-step } y hunde { $reply-tile }, y te quedas con solo { $exits } salida.
       *[other] Entonces { $other } va a { $reply-step } y hunde { $reply-tile }, y te quedas con solo { $exits } salidas.
    }
isolate_harm_cornered_review =
    { $exits ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y podía quedarse con solo { $exits } salida. Mejor: ir a { $better-step } y hundir { $better-tile }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y podía quedarse con solo { $exits } salidas. Mejor: ir a { $better-step } y hundir { $better-tile }.
    }
isolate_harm_cornered_fault =
    { $exits ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y podía quedarse con solo { $exits } salida.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y podía quedarse con solo { $exits } salidas.
    }

isolate_harm_leaves-tile_warning = Entonces { $other } puede ir a { $tile }, una buena casilla que podías haber hundido.
isolate_harm_leaves-tile_review = { $side } fue a { $move-step } y hundió { $move-tile }, dejándole { $tile } a { $other }. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_leaves-tile_fault = { $side } fue a { $move-step } y hundió { $move-tile }, dejándole a { $other } una buena casilla adonde ir.

isolate_harm_loses-tile_warning = Entonces { $other } hunde { $tile }, la buena casilla donde podías haberte puesto.
isolate_harm_loses-tile_review = { $side } fue a { $move-step } y hundió { $move-tile }, y { $other } podía hundir { $tile }. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_loses-tile_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y { $other } podía hundir un lugar mejor donde ponerse.

isolate_harm_missed-trap-now_warning = Así dejas escapar a { $other }, cuando podrías ganar ahora mismo.
isolate_harm_missed-trap-now_review = { $side } fue a { $move-step } y hundió { $move-tile }, y no vio una trampa que ganaba al instante. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_missed-trap-now_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y no vio una trampa que ganaba al instante.

isolate_harm_missed-trap_warning = Así le das tiempo de huir a { $other }, cuando tienes una trampa segura en { $turns } turnos.
isolate_harm_missed-trap_review = { $side } fue a { $move-step } y hundió { $move-tile }, y no vio una trampa segura en { $turns } turnos. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_missed-trap_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y no vio una trampa segura en { $turns } turnos.

isolate_harm_missed-wall_warning = En vez de eso, podrías partir el hielo en dos y quedarte con el trozo más grande.
isolate_harm_missed-wall_review = { $side } fue a { $move-step } y hundió { $move-tile }, y no vio cómo encerrar a { $other } con un muro. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_missed-wall_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y no vio cómo encerrar a { $other } con un muro.

isolate_harm_sinks-own-exit_warning = Así hundes { $tile }, una de tus propias salidas, ¡y puede hacerte falta!
isolate_harm_sinks-own-exit_review = { $side } fue a { $move-step } y hundió { $move-tile }, una de sus propias salidas. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_sinks-own-exit_fault = { $side } fue a { $move-step } y hundió { $move-tile }, una de sus propias salidas.

isolate_harm_wrong-exit_warning = { $other } tiene una salida mejor que puedes hundir, con más hielo alrededor.
isolate_harm_wrong-exit_review = { $side } fue a { $move-step } y hundió { $move-tile }, que no era la mejor salida de { $other }. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_wrong-exit_fault = { $side } fue a { $move-step } y hundió { $move-tile }, que no era la mejor salida de { $other }.

isolate_harm_my-exits_warning =
    { $count ->
        [one] Así te quedas con { $count } salida, cuando podrías tener { $against }.
       *[other] Así te quedas con { $count } salidas, cuando podrías tener { $against }.
    }
isolate_harm_my-exits_review =
    { $count ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y se quedó con { $count } salida en vez de { $against }. Mejor: ir a { $better-step } y hundir { $better-tile }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y se quedó con { $count } salidas en vez de { $against }. Mejor: ir a { $better-step } y hundir { $better-tile }.
    }
isolate_harm_my-exits_fault =
    { $count ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y se quedó con { $count } salida en vez de { $against }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y se quedó con { $count } salidas en vez de { $against }.
    }

isolate_harm_my-roomy_warning = Quédate cerca del hielo abierto: hay una jugada mejor, que te da más caminos hacia él.
isolate_harm_my-roomy_review = { $side } fue a { $move-step } y hundió { $move-tile }, y conservó menos caminos al hielo abierto. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_my-roomy_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y conservó menos caminos al hielo abierto.

isolate_harm_my-roomy-none_warning = Entonces, vayas adonde vayas, tendrás muy poco espacio.
isolate_harm_my-roomy-none_review = { $side } fue a { $move-step } y hundió { $move-tile }, y solo podía ir a lugares estrechos. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_my-roomy-none_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y solo podía ir a lugares estrechos.

isolate_harm_my-range_warning = Date espacio para correr: hay una jugada mejor, que te deja más hielo cerca.
isolate_harm_my-range_review = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía guardarse más espacio para correr. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_my-range_fault = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía guardarse más espacio para correr.

isolate_harm_my-territory_warning = Es una carrera por el hielo, y con una jugada mejor llegas a más casillas antes que { $other }.
isolate_harm_my-territory_review = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía llegar antes a más hielo. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_my-territory_fault = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía llegar antes a más hielo.

isolate_harm_their-exits_warning =
    { $count ->
        [one] Así le dejas { $count } salida a { $other }, cuando podrías dejarle solo { $against }.
       *[other] Así le dejas { $count } salidas a { $other }, cuando podrías dejarle solo { $against }.
    }
isolate_harm_their-exits_review =
    { $count ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y le dejó a { $other } { $count } salida en vez de { $against }. Mejor: ir a { $better-step } y hundir { $better-tile }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y le dejó a { $other } { $count } salidas en vez de { $against }. Mejor: ir a { $better-step } y hundir { $better-tile }.
    }
isolate_harm_their-exits_fault =
    { $count ->
        [one] { $side } fue a { $move-step } y hundió { $move-tile }, y le dejó a { $other } { $count } salida en vez de { $against }.
       *[other] { $side } fue a { $move-step } y hundió { $move-tile }, y le dejó a { $other } { $count } salidas en vez de { $against }.
    }

isolate_harm_their-roomy_warning = Aleja a { $other } del hielo abierto: hay una jugada mejor, que le deja menos caminos hacia él.
isolate_harm_their-roomy_review = { $side } fue a { $move-step } y hundió { $move-tile }, y dio a { $other } más pasos al hielo abierto. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_their-roomy_fault = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía dejarle a { $other } menos caminos al hielo abierto.

isolate_harm_their-roomy-none_warning = Así { $other } puede pisar hielo abierto, cuando podrías dejarle solo lugares estrechos.
isolate_harm_their-roomy-none_review = { $side } fue a { $move-step } y hundió { $move-tile }, y dejó a { $other } un camino al hielo abierto. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_their-roomy-none_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y dejó a { $other } un camino al hielo abierto.

isolate_harm_their-range_warning = Rodea a { $other }: hay una jugada mejor, que deja menos hielo cerca de ese pingüino.
isolate_harm_their-range_review = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía dejarle menos espacio a { $other }. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_their-range_fault = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía dejarle menos espacio a { $other }.

isolate_harm_their-territory_warning = Así { $other } llega antes que tú a más hielo que con una jugada mejor.
isolate_harm_their-territory_review = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía dejarle menos hielo a { $other }. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_harm_their-territory_fault = { $side } fue a { $move-step } y hundió { $move-tile }, pero podía dejarle menos hielo a { $other }.

isolate_decided_no-exit_won = { $loser } hundió su propia última salida, { $tile }, y no tuvo adónde ir.
isolate_decided_no-exit_lost = Al hundir { $tile } te quitaste tu última salida. ¡La próxima vez, mira tus salidas antes de hundir!
isolate_decided_no-exit_named = { $loser } hundió su propia última salida, { $tile }, y no tuvo adónde ir.
isolate_decided_thrown_won = La partida cambió cuando { $loser } fue a { $step } y hundió { $tile }, y ya no la dejaste escapar.
isolate_decided_thrown_lost = Tenías una forma de ganar hasta que fuiste a { $step } y hundiste { $tile }.
isolate_decided_thrown_named = { $loser } tenía una forma de ganar hasta que fue a { $step } y hundió { $tile }.
isolate_decided_wall_won =
    { $more ->
        [one] El hielo se partió al hundirse { $tile }, y tu lado era el más grande: { $more } casilla contra { $fewer }.
       *[other] El hielo se partió al hundirse { $tile }, y tu lado era el más grande: { $more } casillas contra { $fewer }.
    }
isolate_decided_wall_lost =
    { $fewer ->
        [one] El hielo se partió al hundirse { $tile }, y tu lado era el más pequeño: { $fewer } casilla contra { $more }.
       *[other] El hielo se partió al hundirse { $tile }, y tu lado era el más pequeño: { $fewer } casillas contra { $more }.
    }
isolate_decided_wall_named =
    { $more ->
        [one] El hielo se partió al hundirse { $tile }, y el lado de { $winner } era el más grande: { $more } casilla contra { $fewer }.
       *[other] El hielo se partió al hundirse { $tile }, y el lado de { $winner } era el más grande: { $more } casillas contra { $fewer }.
    }
isolate_decided_last-tile_won = Se acabó el hielo, y tú diste el último paso.
isolate_decided_last-tile_lost = Se acabó el hielo, y { $winner } dio el último paso.
isolate_decided_last-tile_named = Se acabó el hielo, y { $winner } dio el último paso.
isolate_decided_edge_won = Atrapaste a { $loser } en { $tile }, en el borde, donde hay menos salidas.
isolate_decided_edge_lost = Te atraparon en { $tile }, en el borde. ¡En el centro hay más salidas!
isolate_decided_edge_named = { $winner } atrapó a { $loser } en { $tile }, en el borde, donde hay menos salidas.
isolate_decided_ring_won = Cerraste una a una las salidas alrededor de { $tile }, hasta que a { $loser } no le quedó ninguna.
isolate_decided_ring_lost = Las salidas alrededor de { $tile } se cerraron una a una. ¡La próxima vez, corre antes al hielo abierto!
isolate_decided_ring_named = Las salidas alrededor de { $tile } se cerraron una a una, hasta que a { $loser } no le quedó ninguna.

isolate_owl_solved-win_hint = Ve a { $move-step } y hunde { $move-tile }: revisé todas las respuestas, y puedes ganar haga lo que haga tu rival.
isolate_owl_solved-win_comment = La máquina fue a { $move-step } y hundió { $move-tile }, y tiene la victoria segura, si no falla.
isolate_owl_solved-loss_hint = Tu rival gana si no falla, pero tu mejor intento es ir a { $move-step } y hundir { $move-tile }.
isolate_owl_solved-loss_comment = La máquina fue a { $move-step } y hundió { $move-tile }, pero tienes una forma de ganar. ¿La encontrarás?
isolate_owl_lookahead_hint = Aquí no hay truco fácil, pero, pensando en lo que viene, yo iría a { $move-step } y hundiría { $move-tile }.
isolate_owl_lookahead_comment = La máquina pensó en lo que viene, fue a { $move-step } y hundió { $move-tile }.
    .v2 = Después de pensarlo, la máquina decidió ir a { $move-step } y hundir { $move-tile }.
isolate_owl_casual_comment = La máquina fue a { $move-step } y hundió { $move-tile } sin pensarlo mucho.
    .v2 = La máquina fue a { $move-step } y hundió { $move-tile }, sin ningún plan.
isolate_owl_all-equal_hint = Aquí todas tus jugadas son casi igual de buenas, así que ve a { $move-step } y hunde { $move-tile }.
isolate_owl_all-equal_lost = Tu rival gana si no falla, y ninguna jugada es mucho mejor que otra: ve a { $move-step } y hunde { $move-tile }.
isolate_owl_as-good_same = ¡Sí, yo también iría a { $move-step } y hundiría { $move-tile }!
isolate_owl_as-good_level = Sí, puedes ir a { $move-step } y hundir { $move-tile }: es casi tan bueno como mi idea.
isolate_owl_as-good_win = Sí, puedes ir a { $move-step } y hundir { $move-tile }: jugando con cuidado, así también ganas.
isolate_owl_as-good_wins-now = ¡Sí, ve a { $move-step } y hunde { $move-tile }, y ganas la partida!
isolate_owl_as-good_slower = Así aún puedes ganar, pero es más rápido ir a { $better-step } y hundir { $better-tile }.
isolate_owl_as-good_lost = { $other } puede ganar hagas lo que hagas, y ese es tan buen intento como cualquiera.
isolate_owl_as-good_lost-sooner = { $other } puede ganar hagas lo que hagas, pero para resistir más conviene ir a { $better-step } y hundir { $better-tile }.

isolate_owl_harm_solved-loss_warning = Entonces { $other } va a { $reply-step } y hunde { $reply-tile }, y tiene una forma segura de ganar, aunque cuesta verla.
isolate_owl_harm_solved-loss_review = { $side } fue a { $move-step } y hundió { $move-tile }, y le dio a { $other } una forma oculta de ganar. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_solved-loss_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y le dio a { $other } una forma oculta de ganar.

isolate_owl_harm_kept-win_warning = Así aún puedes ganar, pero es más rápido ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_kept-win_review = { $side } fue a { $move-step } y hundió { $move-tile }, una forma lenta de ganar. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_kept-win_fault = { $side } fue a { $move-step } y hundió { $move-tile }, una forma lenta de ganar.

isolate_owl_harm_kept-loss_warning = Así se lo pones más fácil a { $other }: para resistir más conviene ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_kept-loss_review = { $side } fue a { $move-step } y hundió { $move-tile }, y se lo puso más fácil a { $other }. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_kept-loss_fault = { $side } fue a { $move-step } y hundió { $move-tile }, y se lo puso más fácil a { $other }.

isolate_owl_harm_lookahead_warning = Si pienso en lo que viene, sale mejor ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_lookahead_review = { $side } fue a { $move-step } y hundió { $move-tile }, algo que parece peor unos turnos después. Mejor: ir a { $better-step } y hundir { $better-tile }.
isolate_owl_harm_lookahead_fault = { $side } fue a { $move-step } y hundió { $move-tile }, algo que parece peor unos turnos después.

isolate_review_prefers = Yo iría a { $better-step } y hundiría { $better-tile }.
isolate_review_ends_win = { $side } fue a { $move-step } y hundió { $move-tile }: atrapó a { $other } y ganó la partida.
isolate_review_keeps_win = { $side } fue a { $move-step } y hundió { $move-tile }, y podía ganar hiciera lo que hiciera { $other }.
isolate_review_keeps_loss = { $side } fue a { $move-step } y hundió { $move-tile }, en una partida que { $other } ya podía ganar.
isolate_review_keeps_unproven = { $side } fue a { $move-step } y hundió { $move-tile }, algo que sigue pareciendo bueno unos turnos después.
