page_ladder = La escalera
page_puzzles = Retos
page_mistakes = Mis errores
page_wardrobe = Sombreros y tableros

button_players = Jugadores
button_mistakes = Errores
today_puzzles = Retos del día
today_solved = { $solved } de { $all } resueltos
today_due = { $count } por probar

animal_cat = Gato
animal_dog = Perro
animal_panda = Panda
animal_lion = León
animal_koala = Koala
animal_mouse = Ratón
animal_pig = Cerdito
animal_elephant = Elefante

players_about = Cada cual tiene sus propias partidas, lecciones, retos y medallas.
players_new = Alguien nuevo
players_edit = Mi nombre y mi animal
players_animal = Elige tu animal
players_rename = Cambiar nombre
players_typing = Nombre: { $name }_
players_no-name = Escribe primero un nombre.
players_delete = Borrar
players_gone = Ese perfil se borró en otra ventana.
players_keep = Conservar
players_ask-to-delete = ¿Borrar a { $name }?
players_deleting = También se irán sus partidas, lecciones y medallas. Durante { $days } días podrás recuperarlo todo desde la lista de jugadores.
players_bring-back = Recuperar a { $name }

climb_rung = { $rung }. { $name }
climb_own = Peldaño { $rung }: { $name }. Estás aquí.
climb_beaten = Peldaño { $rung }: { $name }. Tienes su medalla.
climb_unbeaten = Peldaño { $rung }: { $name }.
climb_habit = { $name }: { $habit }
climb_casual = { $name } hizo esa jugada porque sí.
    .v2 = { $name } no lo pensó mucho. ¿Puedes aprovecharlo?
    .v3 = { $name } jugó sin ningún plan. ¿Y tú, tienes uno?
climb_play = Jugar contra { $name }
climb_about = Si ganas en tu peldaño, subes. Si pierdes, bajas. Gánale a cualquiera para llevarte su medalla.

map_title = Curso: { $done } de { $all }
map_next = Sigue: { $title }
map_finished = ¡Terminaste todas las lecciones!

puzzle_rating = Puntuación en retos: { $rating }
puzzle_count =
    { $count ->
        [0] Sube a medida que los resuelves.
        [one] { $count } reto resuelto a la primera
       *[other] { $count } retos resueltos a la primera
    }
puzzle_for-me = Un reto para mí
puzzle_by-idea = Practicar una idea

mistakes_none = Cuando una partida tuya se decide en una jugada, la lechuza la guarda aquí para que pruebes otra vez.
mistakes_due =
    { $count ->
        [one] Una jugada de tus partidas espera otro intento.
       *[other] { $count } jugadas de tus partidas esperan otro intento.
    }
mistakes_later =
    { $days ->
        [one] Hoy no hay nada que probar. La próxima vuelve mañana.
       *[other] Hoy no hay nada que probar. La próxima vuelve en { $days } días.
    }
mistakes_try = Otra vez
mistakes_ideas = Ideas para practicar
mistakes_missed =
    { $count ->
        [one] Se te escapó una vez. La enseña la lección { $number }.
       *[other] Se te escapó { $count } veces. La enseña la lección { $number }.
    }
mistakes_climb = Tu subida
mistakes_no-climb = Empiezas con { $name }. Juega en «A mi nivel» y aquí verás tu subida.
mistakes_climbed =
    { $games ->
        [one] En tu última partida pasaste del peldaño { $from } al { $to }.
       *[other] En tus últimas { $games } partidas pasaste del peldaño { $from } al { $to }.
    }

records_medals = Medallas: { $medals } de { $all }
records_no-medals = Gánale a un rival para llevarte su medalla.
records_results = Resultados
card_medal = ¡Medalla nueva!
card_unlocked = ¡Medalla nueva! Te abre una sorpresa en Logros.
card_next = Sigue: { $name }
wardrobe_about =
    { $medals ->
        [0] Gánale a un rival y tendrás una medalla. Las medallas dan sombreros y tableros.
        [one] Tienes { $medals } medalla. Las medallas dan sombreros y tableros.
       *[other] Tienes { $medals } medallas. Las medallas dan sombreros y tableros.
    }
wardrobe_price =
    { $medals ->
        [one] { $medals } medalla
       *[other] { $medals } medallas
    }
wardrobe_hats = El sombrero de la lechuza

hat_none = Sin sombrero
hat_party = De fiesta
hat_pirate = De pirata
hat_top = De copa
hat_wizard = De mago
hat_crown = Corona

board_flip_0 = Fieltro verde
board_flip_1 = Terciopelo azul
board_flip_2 = Arce
board_four_0 = Azul
board_four_1 = Madera
board_four_2 = Noche estrellada
board_isolate_0 = Día
board_isolate_1 = Laguna
board_isolate_2 = Aurora boreal

match_terms =
    { $games ->
        [one] Contra { $name }, partida a partida
       *[other] Contra { $name }, al mejor de { $games }
    }
match_terms-with-start =
    { $games ->
        [one] Contra { $name }, con ventaja
       *[other] Contra { $name }, al mejor de { $games }, con ventaja
    }
match_length = Cuántas partidas
match_best-of =
    { $games ->
        [one] Una
       *[other] Mejor de { $games }
    }
match_head-start = Ventaja para
match_nobody = Nadie
match_start_1 = Poca
match_start_2 = Más
match_start_3 = Mucha
match_start_flip = Empieza con una, dos o tres esquinas.
match_start_four = Empieza con fichas en los mejores lugares.
match_start_isolate = Empieza con más hielo.
match_score = { $first } { $a }–{ $b } { $second }
match_standing = Al mejor de { $games }: { $score }
match_won = ¡{ $name } gana el duelo, { $a }–{ $b }!
match_next-game = Próxima partida
match_other-pad = Le toca al otro mando.
