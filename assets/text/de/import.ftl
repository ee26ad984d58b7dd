cli_long-line = die Zeile ist zu lang: über { $limit } KiB
cli_not-utf8 = die Zeile ist ab Byte { $byte } kein gültiger UTF-8-Text
cli_progress = Suche läuft: { $nodes } Knoten in { $seconds } s
cli_error = Fehler: { $cause }
cli_left-out = ausgelassen: { $cause }
cli_damaged = beschädigt und ausgelassen: { $cause }
cli_out-of-nodes = die Suche wurde mit { $limit } Knoten nicht fertig, also ist der Wert unbekannt; erlaube mehr mit --nodes
cli_nboard-game = nboard spielt nur Wendesteine

nboard_no-game = Ich habe keine Partie zum Anschauen. Bitte bau eine auf.
nboard_pass = Hier gibt es keinen Zug, also musst du aussetzen.
nboard_over = Die Partie ist vorbei.
nboard_refused = Dieser Partie kann ich nicht folgen: { $cause }

file_missing = es gibt keine Datei namens { $file }
file_folder = { $file } ist ein Ordner; wähle eine Datei darin
file_forbidden = du hast keine Berechtigung, { $file } zu lesen
file_unreadable = { $file } lässt sich nicht lesen: { $cause }

import_too-big = das ist zu groß zum Öffnen: über { $limit } MiB
import_too-many = das sind über { $limit } Partien, zu viele auf einmal
import_no-game = hier stehen keine Züge; versuch einen Link zu einer Partie, eine gespeicherte Partie oder Züge wie f5 d6 c3 oder 4 4 5 3
import_none-left = keine der { $count } Partien war brauchbar
import_first-cause = { $error }; das erste Problem: { $first }
import_which-game = das könnte eine Partie { $one } oder eine Partie { $other } sein
import_packed = das ist eine Tabelle oder eine ZIP-Datei; speichere die Tabelle als CSV oder entpacke die Datei, und öffne dann das Ergebnis
import_from-zero = diese Partien zählen die Spalten wohl ab 0, hier gehen sie aber von 1 bis 7; zähle überall 1 dazu
import_wthor-header = diese WTHOR-Datei bricht vor der ersten Partie ab
import_wthor-short =
    { $count ->
        [one] diese WTHOR-Datei bricht zu früh ab: Sie sollte { $count } Partie haben und hat { $found }
       *[other] diese WTHOR-Datei bricht zu früh ab: Sie sollte { $count } Partien haben und hat { $found }
    }
import_wthor-long =
    { $count ->
        [one] diese WTHOR-Datei ist beschädigt: Sie enthält mehr als ihre { $count } Partie
       *[other] diese WTHOR-Datei ist beschädigt: Sie enthält mehr als ihre { $count } Partien
    }
import_wthor-names = das ist eine WTHOR-Namensliste; öffne die zugehörige .wtb-Datei
import_at-line = Zeile { $line }, { $cause }
import_at-game = Partie { $number }, { $cause }
import_other-game = das ist eine Partie { $found }, keine Partie { $wanted }
import_unknown-game = das ist eine Partie „{ $found }“, und das wird hier nicht gespielt
import_other-size = diese Partie hat die Brettgröße { $size }, Wendesteine spielt man aber auf 8 mal 8 Feldern
import_other-rack = hier gewinnen { $run } in einer Linie, bei { $columns } Spalten und { $rows } Reihen; bei Vier gewinnt sind es 4, bei 7 Spalten und 6 Reihen
import_picture-size =
    { $rows ->
        [one] dieses Bild hat { $rows } Reihe zu { $columns } Feldern; Vier gewinnt hat 6 Reihen zu 7 und Wendesteine 8 zu 8
       *[other] dieses Bild hat { $rows } Reihen zu { $columns } Feldern; Vier gewinnt hat 6 Reihen zu 7 und Wendesteine 8 zu 8
    }
import_bare-link = dieser Link enthält keine Züge; öffne ihn und kopiere die Züge von der Seite
import_no-moves = zu dieser Partie sind keine Züge notiert
import_totals = diese Zeile ist eine Summe, keine Partie
import_not-text = das ist keine Textdatei und auch keine Partiendatei, die sich hier öffnen lässt
import_long-line = diese Zeile hat über { $limit } Wörter und Züge, zu viele für eine Partie
import_long-game = das ist viel zu lang für eine einzige Partie
import_half-letter = der Text endet mitten in einem Buchstaben, ist also abgeschnitten
import_unclosed = { $bracket } wird hier nie geschlossen, vielleicht ist die Partie abgeschnitten
import_stray = „{ $found }“ gehört nicht an diese Stelle, die Aufzeichnung ist also beschädigt
import_late-setup = diese Aufzeichnung legt zwischen den Zügen Steine aufs Brett oder nimmt welche weg
import_two-games = in dieser Zeile sind zwei Partien zusammengerutscht
import_board = ein Brett besteht aus 64 Zeichen X, O und -, dann einem Leerzeichen, dann X oder O für die Seite am Zug
import_tags-only = nach diesen Tags kommen keine Züge, vielleicht ist die Partie abgeschnitten
import_json = das JSON ist hier beschädigt, der Rest der Partie lässt sich nicht lesen
import_json-short = das JSON endet mittendrin, ist also abgeschnitten
import_json-moves = etwas in dieser Zugliste ist kein Zug
import_connectx-turn = die Aufzeichnung gibt Zug { $number } nicht der Seite, die dran ist
import_not-a-game = „{ $found }“ steht an der Stelle der Züge, ist aber keine Partie
import_rounded = ein Tabellenprogramm hat diese Partie für eine Zahl gehalten und auf { $found } gerundet, dabei gingen Züge verloren; stell die Spalte auf Text und gib die Züge neu ein
import_which-column = es ist unklar, in welcher Spalte der Tabelle die Züge stehen; schreib „moves“ über diese Spalte
import_uneven-row =
    { $count ->
        [one] diese Zeile hat { $count } Zelle und die Tabelle { $width }, also ist unklar, wo die Züge stehen
       *[other] diese Zeile hat { $count } Zellen und die Tabelle { $width }, also ist unklar, wo die Züge stehen
    }
import_other-numbers = es ist unklar, welche dieser Zahlen Züge sind; schreib jede Partie allein in eine Zeile
import_picture-sign = es ist unklar, was „{ $found }“ auf diesem Brett bedeutet
import_whose-turn = bei diesem Brett steht nicht, wer dran ist; schreib „Black to move“ (Schwarz) oder „White to move“ (Weiß) darunter
import_who-began = es ist unklar, welche Steine auf diesem Brett angefangen haben; schreib sie als X und die anderen als O
import_floating = keine Zugfolge führt zu diesem Brett, denn unter einem Stein in Spalte { $column } ist eine Lücke
import_disc-counts = keine Zugfolge führt zu diesem Brett: Rot fängt an, dann geht es abwechselnd, aber Rot hat { $red } und Gelb { $yellow }
import_no-order = keine erlaubte Zugfolge, bei der Rot anfängt, führt zu diesem Brett
import_at-move = Zug { $number } ({ $move })
import_no-pass = { $move } ist nicht erlaubt, weil es einen Zug gibt
import_wrong-side = { $move } steht bei der falschen Seite
import_wrong-row = { $move } nennt nicht die Reihe, in der ein Stein in dieser Spalte landet
import_wrong-number = { $move } hat die falsche Nummer, vielleicht fehlt ein Zug oder steht doppelt da
import_mirrored = { $move } dreht nichts um; die Partie beginnt wohl gespiegelt, mit Schwarz auf d4 und e5, also tausche a mit h, b mit g und so weiter
import_not-a-move = { $move } ist kein Zug
import_move-or-note = { $move } könnte ein Zug oder Teil einer Notiz sein; beginne Notizen mit #
import_ambiguous = { $move } ist mehrdeutig: Er könnte die Partie darüber fortsetzen oder eine neue beginnen; schreib jede Partie in eine Zeile, mit einer Leerzeile dazwischen
