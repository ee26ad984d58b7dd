store_restored = Tus datos guardados estaban dañados, así que los aparté y usé la última copia buena.
store_started-afresh = Tus datos guardados estaban dañados y no había copia buena, así que los aparté y empecé de nuevo.
store_damaged = Uno de tus archivos guardados estaba dañado, así que lo aparté. Los demás están a salvo.
store_impossible-game = Una partida guardada no seguía las reglas, así que la aparté. Las demás están a salvo.
store_newer = Tus datos son de una versión más nueva del juego, así que no los toqué. Puedes jugar, pero no puedo guardar.
store_newer-past-game = Algunas partidas anteriores son de una versión más nueva del juego, así que no puedo mostrarlas.
store_dropped-old-games = No queda espacio, así que tus partidas más antiguas dejan lugar a las nuevas. Tus logros están a salvo.
store_full = No puedo guardar, porque no queda espacio. Aun así, puedes jugar.
store_cannot-save = No puedo guardar aquí ({ $cause }). Aun así, puedes jugar.
store_guest = Visitante
store_name-too-long = Ese nombre es demasiado largo. Puede tener hasta { $most } letras.
store_name-taken = Ya hay alguien que se llama { $name }. Prueba con otro nombre.
store_name-guest = Visitante es para quien no tiene nombre aquí. Prueba con otro nombre.
store_no-such-animal = No tengo ningún animal llamado { $animal }.
store_not-a-backup = Ese archivo no es una copia de seguridad de este juego, así que no cambié nada.
store_backup-damaged = Esa copia está dañada o cortada, así que no cambié nada.
store_backup-newer = Esa copia es de una versión más nueva, así que no cambié nada. Actualiza el juego y prueba otra vez.
store_backup-too-long = Esa copia ocupa más de { $megabytes } MB, que es más de lo que puedo leer, así que no cambié nada.
store_backup-restored =
    { $games ->
        [one] Restauré tu copia, con { $games } partida que yo no tenía.
       *[other] Restauré tu copia, con { $games } partidas que yo no tenía.
    }
store_backup-no-new-games = Restauré tu copia. Todas sus partidas ya estaban aquí.
store_backup-partly-restored =
    { $left ->
        [one] Restauré tus logros, pero no cupieron las jugadas de { $left } partida antigua. Conserva la copia.
       *[other] Restauré tus logros, pero no cupieron las jugadas de { $left } partidas antiguas. Conserva la copia.
    }
