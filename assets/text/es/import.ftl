cli_long-line = la línea es demasiado larga: más de { $limit } KiB
cli_not-utf8 = la línea no es texto UTF-8 válido a partir del byte { $byte }
cli_progress = buscando: { $nodes } nodos en { $seconds } s
cli_error = error: { $cause }
cli_left-out = se omitió: { $cause }
cli_damaged = se omitió por daños: { $cause }
cli_out-of-nodes = la búsqueda no pudo terminar con { $limit } nodos, así que no se conoce el valor; permite más con --nodes
cli_nboard-game = nboard solo juega a Voltea Fichas

nboard_no-game = No tengo ninguna partida que mirar. Prepara una, por favor.
nboard_pass = Aquí no hay jugada, así que tienes que pasar.
nboard_over = La partida terminó.
nboard_refused = No puedo seguir esa partida: { $cause }

file_missing = no hay ningún archivo llamado { $file }
file_folder = { $file } es una carpeta; elige uno de sus archivos
file_forbidden = no tienes permiso para leer { $file }
file_unreadable = no se puede leer { $file }: { $cause }

import_too-big = esto es demasiado grande para abrirlo: ocupa más de { $limit } MiB
import_too-many = aquí hay más de { $limit } partidas, demasiadas para abrirlas a la vez
import_no-game = aquí no hay jugadas; prueba con un enlace a una partida, una partida guardada o jugadas como f5 d6 c3 o 4 4 5 3
import_none-left = no se pudo usar ninguna de estas { $count } partidas
import_first-cause = { $error }; el primer problema es este: { $first }
import_which-game = esto podría ser una partida de { $one } o de { $other }
import_packed = esto es una hoja de cálculo o un archivo zip; guarda la hoja como CSV, o descomprime el archivo, y abre el resultado
import_from-zero = parece que estas partidas cuentan las columnas desde 0, y aquí van del 1 al 7; suma 1 a cada una
import_wthor-header = este archivo WTHOR se cortó antes de su primera partida
import_wthor-short =
    { $count ->
        [one] este archivo WTHOR está cortado: debería tener { $count } partida, y tiene { $found }
       *[other] este archivo WTHOR está cortado: debería tener { $count } partidas, y tiene { $found }
    }
import_wthor-long =
    { $count ->
        [one] este archivo WTHOR está dañado: contiene algo más que su { $count } partida
       *[other] este archivo WTHOR está dañado: contiene algo más que sus { $count } partidas
    }
import_wthor-names = esto es una lista de nombres WTHOR; abre el archivo .wtb que la acompaña
import_at-line = línea { $line }, { $cause }
import_at-game = partida { $number }, { $cause }
import_other-game = esta es una partida de { $found }, no de { $wanted }
import_unknown-game = este es un registro de «{ $found }», que aquí no se juega
import_other-size = esta partida usa un tablero de tamaño { $size }, y Voltea Fichas se juega en uno de 8 por 8
import_other-rack = esto es { $run } en línea con { $columns } columnas y { $rows } filas, y Cuatro en Línea es 4 en línea con 7 y 6
import_picture-size =
    { $rows ->
        [one] este dibujo tiene { $rows } fila de { $columns }; un tablero de Cuatro en Línea tiene 6 filas de 7, y uno de Voltea Fichas, 8 de 8
       *[other] este dibujo tiene { $rows } filas de { $columns }; un tablero de Cuatro en Línea tiene 6 filas de 7, y uno de Voltea Fichas, 8 de 8
    }
import_bare-link = este enlace no contiene jugadas; ábrelo y copia las jugadas de su página
import_no-moves = esta partida no tiene jugadas anotadas
import_totals = esta fila es un total, no una partida
import_not-text = esto no es un archivo de texto ni un archivo de partidas que se pueda abrir aquí
import_long-line = esta línea tiene más de { $limit } palabras y jugadas, demasiadas para una partida
import_long-game = esto es demasiado largo para ser una sola partida
import_half-letter = el texto termina en mitad de una letra, así que está cortado
import_unclosed = este { $bracket } nunca se cierra, así que quizá la partida esté cortada
import_stray = «{ $found }» está fuera de lugar en este registro, así que el registro está dañado
import_late-setup = este registro pone o quita fichas del tablero entre jugadas
import_two-games = en esta línea se juntaron dos partidas
import_board = un tablero son 64 signos X, O y -, luego un espacio y luego X u O para el bando que juega
import_tags-only = después de estas etiquetas no hay jugadas, así que quizá la partida esté cortada
import_json = el JSON está dañado aquí, así que no se puede leer el resto de esta partida
import_json-short = el JSON termina a medias, así que está cortado
import_json-moves = en esta lista de jugadas hay algo que no es una jugada
import_connectx-turn = la repetición no le da la jugada { $number } a quien tiene el turno
import_not-a-game = «{ $found }» está donde deberían ir las jugadas, pero no es una partida
import_rounded = una hoja de cálculo tomó esta partida por un número y la redondeó a { $found }, así que se perdieron jugadas; da formato de Texto a la columna y escribe las jugadas otra vez
import_which-column = no está claro qué columna de esta tabla tiene las jugadas; escribe «moves» al principio de esa columna
import_uneven-row =
    { $count ->
        [one] esta fila tiene { $count } celda y la tabla tiene { $width }, así que no está claro cuál tiene las jugadas
       *[other] esta fila tiene { $count } celdas y la tabla tiene { $width }, así que no está claro cuál tiene las jugadas
    }
import_other-numbers = no está claro cuáles de estos números son jugadas; pon cada partida sola en su línea
import_picture-sign = no está claro qué significa «{ $found }» en este tablero
import_whose-turn = este tablero no dice a quién le toca; escribe debajo «Black to move» (juega Negro) o «White to move» (juega Blanco)
import_who-began = no está claro qué fichas empezaron en este tablero; escríbelas como X, y las otras como O
import_floating = ningún orden de jugadas lleva a este tablero, porque una ficha de la columna { $column } tiene un hueco debajo
import_disc-counts = ningún orden de jugadas lleva a este tablero: empieza Rojo y se juega por turnos, pero Rojo tiene { $red } y Amarillo tiene { $yellow }
import_no-order = ningún orden válido de jugadas, empezando Rojo, lleva a este tablero
import_at-move = la jugada { $number } ({ $move })
import_no-pass = { $move } no se permite, porque hay una jugada posible
import_wrong-side = { $move } está asignada al bando equivocado
import_wrong-row = { $move } no indica la fila donde cae una ficha en esa columna
import_wrong-number = { $move } no lleva el número que le toca, así que quizá falte o se repita alguna
import_mirrored = { $move } no voltea nada; parece que la partida sale de la posición reflejada, con Negro en d4 y e5, así que cambia a por h, b por g, etcétera
import_not-a-move = { $move } no es una jugada
import_move-or-note = { $move } podría ser una jugada o parte de una nota; empieza las notas con #
import_ambiguous = { $move } es ambigua: podría continuar la partida anterior o empezar otra; pon cada partida en una línea, con una línea en blanco entre partidas
