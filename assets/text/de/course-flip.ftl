course_flip_intro_title = Erste Schritte
course_flip_intro_summary = Schließ Steine zwischen zwei von deinen ein, und sie drehen sich um.
course_flip_intro_show-1 = Du bist Schwarz. Schließ einen weißen Stein in einer Linie zwischen zwei von deinen ein, dann wird er schwarz.
course_flip_intro_play = Wer am Ende mehr Steine hat, gewinnt. Diese Partie ist fast vorbei, also dreh um, so viel du kannst!

course_flip_corners_title = Ecken
course_flip_corners_summary = Ein Stein in der Ecke wird nie umgedreht, also nimm sie.
course_flip_corners_show-1 = Ein Stein in der Mitte ist nur geliehen. Weiß kann ihn gleich zurückdrehen.
course_flip_corners_show-2 = Aber hinter eine Ecke kommt niemand. Ein Stein dort gehört dir bis zum Schluss.
course_flip_corners_play = Jetzt spiel die Partie zu Ende und gewinne. Eine Ecke ist mehr wert als viele umgedrehte Steine!

course_flip_diagonal_title = Die heikle Diagonale
course_flip_diagonal_summary = Meide das Feld schräg neben einer leeren Ecke.
course_flip_diagonal_show-1 = Dieses Feld liegt schräg neben einer leeren Ecke. Schau, wie Weiß es als Sprungbrett benutzt!
course_flip_diagonal_show-2 = Setz also woandershin, solange die Ecke leer ist. Jetzt hat Weiß nichts zum Überspringen.
course_flip_diagonal_play = Spiel die Partie zu Ende und gewinne. Vorsicht vor dem Sprungbrett an der leeren Ecke!

course_flip_look_title = Erst schauen, dann ziehen
course_flip_look_summary = Frag dich vor jedem Zug, was Weiß danach tun kann.
course_flip_look_show-1 = Dieser Zug sieht gut aus. Aber was kann Weiß danach tun? Oje, die Ecke!
course_flip_look_show-2 = Stell dir deinen Zug also erst vor und schau auf jede Ecke. Nach diesem hier erreicht Weiß keine.
course_flip_look_play = Spiel die Partie zu Ende und gewinne. Prüfe vor jedem Zug, ob er Weiß eine Ecke schenkt.

course_flip_edges_title = Sichere Steine
course_flip_edges_summary = Bau von deiner Ecke aus am Rand entlang. Diese Steine bleiben dir.
course_flip_edges_show-1 = Auch Randsteine, die an deine Ecke anschließen, werden nie umgedreht. Bau weiter, und alle sind sicher.
course_flip_edges_play = Spiel die Partie zu Ende und gewinne. Fang mit den Steinen an, die dir für immer bleiben.

course_flip_quiet_title = Leise Züge
course_flip_quiet_summary = Dreh Steine innen um, nicht außen.
course_flip_quiet_show-1 = Dieser Zug ist laut. Er dreht außen um, neben leeren Feldern, wo Weiß neue Züge bekommen kann.
course_flip_quiet_show-2 = Dieser Zug ist leise. Er dreht einen Stein um, der innen liegt, und öffnet darum kaum etwas.
course_flip_quiet_play = Mach weiter leise Züge, dann muss Weiß nachgeben. Erobere in höchstens drei Zügen eine Ecke!

course_flip_replies_title = Lass wenige Antworten
course_flip_replies_summary = Wer wenige Züge hat, muss bald einen schlechten machen.
course_flip_replies_show-1 = Am Anfang sind Züge wichtiger als Steine. Nach diesem hier hat Weiß eine große Auswahl.
course_flip_replies_show-2 = Nach diesem hat Weiß nur zwei. Wer wenige Züge hat, muss bald einen schlechten machen.
course_flip_replies_show-3 = Ein Freizug gibt Weiß gar keinen neuen Zug. Das ist, als würdest du sagen: „Bitte, nach dir!“
course_flip_replies_play = Lass Weiß jedes Mal so wenige Züge wie möglich. Erobere in höchstens drei Zügen eine Ecke!

course_flip_pass_title = Zweimal hintereinander
course_flip_pass_summary = Lass Weiß keinen Zug, dann bist du wieder dran.
course_flip_pass_show-1 = Wer nichts umdrehen kann, muss aussetzen. Nach diesem Zug sitzt Weiß fest, und du bist wieder dran!
course_flip_pass_play = Spiel die Partie zu Ende und gewinne. Schaffst du es, dass Weiß aussetzen muss?

course_flip_wedge_title = Keile
course_flip_wedge_summary = Schlüpf zwischen zwei Randsteine, dann kommt die Ecke.
course_flip_wedge_show-1 = Ein Stein zwischen zwei weißen am Rand ist ein Keil. Weiß kann ihn nicht umdrehen, und er bringt eine Ecke.
course_flip_wedge_show-2 = Fünf in Folge am Rand sind schwach. Lass Weiß die Ecke an der Lücke, setz den Keil und nimm die andere!
course_flip_wedge_play = Spiel die Partie zu Ende und gewinne. Such am Rand Platz für einen Keil.

course_flip_win-corner_title = Erobere eine Ecke
course_flip_win-corner_summary = Ziel so auf eine Ecke, dass Weiß dich nicht aufhalten kann.
course_flip_win-corner_show-1 = Weiß hat die ganze Diagonale zur Ecke. Unterbrich sie mit einem Stein, dann kannst du hineinspringen!
course_flip_win-corner_show-2 = Denk drei Züge voraus: deinen, den besten von Weiß, deinen. Du willst Ecken, mehr Züge, wenige Außensteine.
course_flip_win-corner_play = Spiel die Partie zu Ende und gewinne. Fang mit einem Zug an, der dir eine Ecke sichert.

course_flip_areas_title = Der letzte Zug
course_flip_areas_summary = Setz gegen Ende dort, wo eine ungerade Zahl von Lücken ist.
course_flip_areas_show-1 = Gegen Ende bilden die Lücken kleine Gebiete. Fängst du in einem mit zweien an, dreht Weiß dort zuletzt um.
course_flip_areas_show-2 = In einem Gebiet mit einer oder drei Lücken drehst du zuletzt um, wenn ihr euch abwechselt.
course_flip_areas_play = Spiel die Partie zu Ende und gewinne. Zähl die Lücken in jedem Gebiet und wähle ein ungerades.

course_flip_count_title = Rechne es aus
course_flip_count_summary = Bei höchstens acht Lücken: Spiel jeden Zug im Kopf und zähl mit.
course_flip_count_show-1 = Ganz am Ende wird nicht geraten. Zähl, was du umdrehst und was Weiß zurückdreht. So verlierst du.
course_flip_count_show-2 = Jetzt zähl den anderen Weg. Du drehst erst weniger um, behältst aber mehr. So gewinnst du!
course_flip_count_play = Sechs Lücken sind übrig. Lass dir Zeit, rechne jeden Weg bis zum Ende und gewinne!

course_flip_farewell = Das war meine letzte Lektion. Ob du jetzt die Stufe „Mittel“ schlägst?
course_flip_answer = Versuch das Feld mit dem Haken.
course_flip_task_any = Jetzt du! Setz einen Stein auf ein Feld mit Punkt.
course_flip_nudge_any = Such eine Linie mit deinem Stein, dann einem weißen, dann einem leeren Feld.
course_flip_task_most-flips = Eine ganze Linie dreht sich auf einmal um, manchmal sogar mehrere. Welcher Zug dreht am meisten um?
course_flip_nudge_most-flips = Schau von jedem Punkt zur Seite, nach oben, nach unten und schräg, und zähl die weißen Steine.
course_flip_task_corner = Finde den Zug, der nie umgedreht werden kann.
course_flip_nudge_corner = Schau dir alle vier Ecken an. Erreichst du eine?
course_flip_task_no-diagonal = Finde einen Zug, der Weiß kein Sprungbrett zu einer Ecke baut.
course_flip_nudge_no-diagonal = Such jede leere Ecke und meide das Feld schräg daneben.
course_flip_task_no-corner = Erst schauen, dann ziehen! Finde einen Zug, nach dem Weiß keine Ecke nehmen kann.
course_flip_nudge_no-corner = Dreh die Steine im Kopf um. Läuft dann eine schwarze Linie von einer leeren Ecke zu einem weißen Stein?
course_flip_task_safe-edge = Finde den Zug, der mehr Steine an deine Ecke anschließt.
course_flip_nudge_safe-edge = Beginne bei deiner Ecke und folge ihren beiden Rändern.
course_flip_task_quiet = Finde den leisesten Zug: Seine umgedrehten Steine berühren die wenigsten leeren Felder.
course_flip_nudge_quiet = Such den weißen Stein, der am weitesten innen liegt. Welcher Zug dreht nur ihn um?
course_flip_task_few-replies = Finde den Zug, der Weiß die wenigsten Antworten lässt.
course_flip_nudge_few-replies = Weiß braucht schwarze Außensteine zum Überspringen. Bei welchem Zug kommen die wenigsten dazu?
course_flip_task_spare = Finde einen Freizug: einen, der Weiß keinen neuen Zug gibt.
course_flip_nudge_spare = Such nah am Rand etwas zum Umdrehen, das Weiß nicht überspringen kann.
course_flip_task_pass = Finde den Zug, nach dem Weiß aussetzen muss.
course_flip_nudge_pass = Stell dir jeden Zug vor und probiere dann jede Lücke für Weiß. Gibt es etwas zum Umdrehen?
course_flip_task_wedge = Finde den Keil, der dir eine Ecke bringt.
course_flip_nudge_wedge = Such an jedem Rand eine einzelne Lücke mit weißen Steinen auf beiden Seiten.
course_flip_task_win-corner = Finde den Zug, der dir als Nächstes eine Ecke bringt, egal was Weiß tut.
course_flip_nudge_win-corner = Such einen weißen Stein neben einer leeren Ecke. Du brauchst einen schwarzen in der Linie dahinter.
course_flip_task_odd-area = Setz in ein Gebiet, in dem du zuletzt umdrehen wirst.
course_flip_nudge_odd-area = Lücken, die sich berühren, bilden ein Gebiet, auch schräg. Such eins mit einer oder drei Lücken.
course_flip_task_count = Nur ein Zug gewinnt. Rechne jeden bis zum Ende durch!
course_flip_nudge_count = Zähl dazu, was du umdrehst, und zieh ab, was Weiß zurückdreht. Der größte Zug gewinnt nicht immer.
course_flip_right_any = Ja! Mit { $move } hast du einen weißen Stein eingeschlossen, jetzt gehört er dir. Jeder Zug muss etwas umdrehen.
course_flip_right_most-flips = Ja, { $move } dreht { $count } Steine auf einmal um, und kein Zug schafft mehr!
course_flip_wrong_most-flips =
    { $count ->
        [one] { $move } dreht nur einen Stein um. Ein anderer Zug schafft mehr.
       *[other] { $move } dreht { $count } Steine um. Ein anderer Zug schafft mehr.
    }
course_flip_right_corner = Ja! Keine Linie kann { $move } einschließen, also gehört dir dieser Stein für immer.
course_flip_wrong_corner = Das Feld { $move } ist keine Ecke, und du kannst gerade eine Ecke nehmen.
course_flip_wrong_flipped-back = Weiß kann { $reply } spielen und deinen neuen Stein auf { $move } gleich wieder umdrehen.
course_flip_wrong_gives-corner = Nach { $move } nimmt Weiß die Ecke { $corner }.
course_flip_right_no-diagonal = Klug! Das Feld { $move } liegt nicht schräg neben einer leeren Ecke, ist also kein Sprungbrett.
course_flip_wrong_no-diagonal = Das Feld { $move } liegt schräg neben der leeren Ecke { $corner }, und jetzt kann Weiß sie erobern.
course_flip_right_no-corner = Gut geschaut! Nach { $move } kann Weiß in keine Ecke setzen.
course_flip_right_safe-edge = Ja! Mit { $move } hängen { $count } Steine an einer Ecke, und keiner davon kann je umgedreht werden.
course_flip_wrong_safe-edge = Der Stein auf { $move } hängt nicht am Rand mit deiner Ecke zusammen.
course_flip_right_quiet =
    { $count ->
        [0] So leise! Was { $move } umdreht, berührt kein einziges leeres Feld.
        [one] So leise! Was { $move } umdreht, berührt nur ein leeres Feld.
       *[other] So leise! Was { $move } umdreht, berührt nur { $count } leere Felder.
    }
course_flip_wrong_quiet =
    { $count ->
        [one] Was { $move } umdreht, berührt ein leeres Feld. Ein anderer Zug ist leiser.
       *[other] Was { $move } umdreht, berührt { $count } leere Felder. Ein anderer Zug ist leiser.
    }
course_flip_right_few-replies =
    { $count ->
        [one] Ja! Nach { $move } hat Weiß nur noch einen Zug.
       *[other] Ja! Nach { $move } hat Weiß nur noch { $count } Züge zur Wahl.
    }
course_flip_wrong_few-replies = Nach { $move } hat Weiß { $count } Züge zur Wahl. Es geht mit weniger.
course_flip_right_spare = Ja! Nach { $move } muss Weiß ziehen und hat nichts Neues zur Wahl.
course_flip_wrong_spare = Nach { $move } kann Weiß { $reply } spielen. Das ging vorher nicht.
course_flip_right_pass = Ja! Nach { $move } kann Weiß nichts umdrehen, also bist du wieder dran.
course_flip_wrong_pass = Nach { $move } kann Weiß noch { $reply } spielen.
course_flip_right_wedge = Ein Keil! Weiß kann { $move } nicht umdrehen, und du kannst danach eine Ecke nehmen, egal was Weiß tut.
course_flip_wrong_wedge = Das Feld { $move } liegt nicht zwischen zwei weißen Randsteinen, also ist das kein Keil.
course_flip_right_win-corner = Ja! Nach { $move } kannst du eine Ecke nehmen, egal was Weiß spielt.
course_flip_wrong_win-corner = Nach { $move } spielt Weiß { $reply }, und du erreichst keine Ecke.
course_flip_right_odd-area =
    { $count ->
        [one] Ja! Die Lücke { $move } war ganz allein, also kann Weiß dort nicht antworten.
       *[other] Ja! Das Gebiet um { $move } hatte { $count } Lücken: erst du, dann Weiß und zuletzt du.
    }
course_flip_wrong_odd-area = Das Gebiet um { $move } hatte { $count } Lücken, also kann Weiß dort zuletzt umdrehen.
course_flip_right_count = Gut gerechnet! Wenn ihr nach { $move } beide perfekt spielt, gewinnst du mit { $mine } zu { $theirs }.
course_flip_wrong_count = Wenn ihr nach { $move } beide perfekt spielt, hast du am Ende { $mine } und Weiß { $theirs }.
